"""`assistant train wake`: a wake word from its text."""

from pathlib import Path
from typing import Annotated

import typer

from assistant.cli.options import ConfigFile, Json, Language, emit


def wake(
    phrase: Annotated[str, typer.Argument(help="What to say. Three or four syllables work best.")],
    recording: Annotated[list[Path] | None, typer.Option(help="You, saying the phrase once. May be repeated.")] = None,
    voice: Annotated[
        list[str] | None, typer.Option(help="A further Piper voice's .onnx file. May be repeated.")
    ] = None,
    out: Annotated[Path | None, typer.Option(help="A folder to write to, in place of installing the phrase.")] = None,
    effort: Annotated[float, typer.Option(min=0.05, max=5, help="Scales the speech made and the training.")] = 1.0,
    as_json: Json = False,
    language: Language = None,
    config: ConfigFile = None,
) -> None:
    """Train a wake phrase on synthesised voices, and install it for --wake-word."""
    from assistant.config import load_config
    from assistant.training.wake import train_wake
    from assistant.training.wake_report import plot, summary
    from assistant.wake.phrase import file_name, owners_folder

    settings, folder = load_config(config, language=language), out or owners_folder()
    report = train_wake(phrase, settings, folder, recording or [], voice or [], effort)
    model = folder / file_name(phrase, settings.language)
    plot(report, model.with_suffix(".png"))
    record = {"phrase": report.phrase, "model": model, "plot": model.with_suffix(".png")} | report.figures()
    lines = [summary(report), f"Model: {model}", f"Plot: {record['plot']}"]
    emit(as_json, record, "\n".join(lines if out else [*lines, f'Use it: assistant run --wake-word "{report.phrase}"']))


def register(app: typer.Typer) -> None:
    app.command()(wake)
