"""Reading examples from JSONL: `{"text", "intent", "slots": [{"name", "value", "start", "end"}]}` on each line."""

from itertools import pairwise
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, StringConstraints, ValidationError

from assistant.errors import AssistantError
from assistant.understand.examples import OUT_OF_SCOPE, Example
from assistant.understand.meaning import Span

MAX_BYTES = 50_000_000  # About 200,000 sentences, which is hours of training on a laptop.

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


class SlotRow(BaseModel):
    name: Name
    value: Any = None
    start: int | None = None
    end: int | None = None


class Row(BaseModel):
    text: str
    intent: Name | None
    slots: list[SlotRow] | None = None


def read_examples(path: Path) -> list[Example]:
    if path.stat().st_size > MAX_BYTES:
        raise AssistantError(f"{path} is over {MAX_BYTES // 1_000_000} MB: use a sample of it")
    try:
        lines = path.read_text("utf-8-sig").split("\n")
    except UnicodeDecodeError:
        raise AssistantError(f"{path} is not UTF-8 text: save it as UTF-8") from None
    return [_example(line, f"{path}, line {number}") for number, line in enumerate(lines, 1) if line.strip()]


def _example(line: str, where: str) -> Example:
    try:
        row = Row.model_validate_json(line)
    except ValidationError as error:
        problem = error.errors()[0]
        cause = f"{'.'.join(map(str, problem['loc']))}: {problem['msg']}" if problem["loc"] else "not one JSON object"
        raise AssistantError(f"{where}: {cause}") from None
    if not row.text.strip():
        raise AssistantError(f"{where}: the text is empty")
    intent = None if row.intent == OUT_OF_SCOPE else row.intent
    if row.slots is None:
        return Example(row.text, intent)
    found = [_span(row.text, slot, where) for slot in row.slots]
    spans = sorted(filter(None, found), key=lambda span: span.start)
    if any(before.end > after.start for before, after in pairwise(spans)):
        raise AssistantError(f"{where}: two slots overlap")
    return Example(row.text, intent, tuple(spans) if all(found) else None)


def _span(text: str, slot: SlotRow, where: str) -> Span | None:
    """Without offsets, the value is looked for. Unless it is there just once, only the intent is learned."""
    value = str(slot.value).lower()
    if slot.start is None or slot.end is None:
        start = text.lower().find(value)
        return Span(slot.name, start, start + len(value)) if text.lower().count(value) == 1 else None
    if not 0 <= slot.start < slot.end <= len(text):
        raise AssistantError(f"{where}: the slot {slot.name} runs from {slot.start} to {slot.end}, outside the text")
    said = text[slot.start : slot.end]
    if slot.value is not None and value in text.lower() and value not in said.lower():
        raise AssistantError(f"{where}: the offsets of the slot {slot.name} give {said!r}, not {slot.value!r}")
    return Span(slot.name, slot.start, slot.end)
