"""The owner's sentences that any model must get right before it is put in use."""

from dataclasses import dataclass
from pathlib import Path

from assistant import paths
from assistant.errors import AssistantError
from assistant.understand.examples import OUT_OF_SCOPE
from assistant.understand.outline import Outline


@dataclass(frozen=True)
class Case:
    text: str
    intents: list[str]  # Any of them will do.
    line: int

    def accepts(self, intent: str | None) -> bool:
        return (intent or OUT_OF_SCOPE).casefold() in map(str.casefold, self.intents)


def must_pass_path() -> Path:
    return paths.home() / "must_pass.yaml"


def read_cases(path: Path) -> list[Case]:
    """Lines of `sentence: intent` or `sentence: [intent, ...]`."""
    cases = []
    for sentence, wanted in Outline.read(path).pairs("'sentence: intent'"):
        intents = [intent.text() for intent in wanted.items()]
        if not intents:
            raise AssistantError(f"{sentence.where}: give an intent, or {OUT_OF_SCOPE} if it should be declined")
        cases.append(Case(sentence.text(), intents, sentence.line))
    return cases
