"""Options and output that the commands share."""

import json
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Annotated, Any

import typer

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
