"""Options and output that the commands share."""

import json
import sys
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from assistant.errors import BadAudio

if TYPE_CHECKING:
    from assistant.api import Assistant

Json = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]
Language = Annotated[str | None, typer.Option("--language", help="Language code, such as en.")]
ConfigFile = Annotated[Path | None, typer.Option("--config", help="A YAML configuration to use in place of yours.")]
Text = Annotated[str | None, typer.Argument(help="A sentence. Left out: one a line, from standard input.")]


def emit(as_json: bool, record: Mapping[str, Any], plain: str) -> None:
    print(json.dumps(record, ensure_ascii=False, default=str) if as_json else plain, flush=True)


def sentences(text: str | None) -> Iterator[str]:
    """The sentence given, or else each line of standard input that is not blank."""
    if text is not None:
        yield text
        return
    sys.stdin.reconfigure(encoding="utf-8-sig")  # type: ignore[union-attr]
    yield from filter(None, map(str.strip, sys.stdin))


WakeWords = Annotated[
    list[str] | None,
    typer.Option("--wake-word", help="A wake phrase, in place of the configured ones. May be repeated."),
]


def open_assistant(config: Path | None, language: str | None, wake_words: list[str] | None = None) -> "Assistant":
    from assistant.api import Assistant
    from assistant.config import load_config

    loaded = load_config(config, language=language)
    if wake_words:
        loaded = loaded.model_copy(update={"wake": loaded.wake.model_copy(update={"phrases": tuple(wake_words)})})
    return Assistant(loaded)


def each_file(files: list[Path], handle: Callable[[Path], None]) -> None:
    """One bad file does not stop the others, but the exit status tells of it."""
    failed = False
    for file in files:
        try:
            handle(file)
        except BadAudio as error:
            print(f"error: {error}", file=sys.stderr)
            failed = True
    if failed:
        raise typer.Exit(1)
