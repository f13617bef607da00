"""`assistant say`: text to speech."""

from pathlib import Path
from typing import Annotated

import typer

from assistant.cli.options import ConfigFile, Json, Language, Text, emit, open_assistant, sentences


def say(
    text: Text = None,
    output: Annotated[Path | None, typer.Option(help="Write a WAV, FLAC, Ogg or MP3 file, and play nothing.")] = None,
    as_json: Json = False,
    language: Language = None,
    config: ConfigFile = None,
) -> None:
    """Text to speech."""
    assistant = open_assistant(config, language)
    for line in ["\n".join(sentences(text))] if output else sentences(text):
        assistant.say(line, output)
        if as_json:
            emit(True, {"text": line, "file": output}, "")


def register(app: typer.Typer) -> None:
    app.command()(say)
