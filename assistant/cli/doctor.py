"""`assistant doctor`."""

from dataclasses import asdict

import typer

from assistant.cli.options import ConfigFile, Json, Language, emit, open_assistant


def doctor(as_json: Json = False, language: Language = None, config: ConfigFile = None) -> None:
    """Check audio devices, levels, models and speed, and say what to fix."""
    from assistant.loop.checkup import check_up

    healthy = True
    for finding in check_up(open_assistant(config, language).engines):
        emit(as_json, asdict(finding), f"{'ok ' if finding.ok else 'FIX'}  {finding.check:<11}{finding.detail}")
        healthy &= finding.ok
    if not healthy:
        raise typer.Exit(1)


def register(app: typer.Typer) -> None:
    app.command()(doctor)
