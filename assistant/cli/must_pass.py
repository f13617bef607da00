"""`assistant test`: the owner's must-pass sentences."""

from pathlib import Path
from typing import Annotated

import typer

from assistant.cli import options
from assistant.errors import AssistantError


def register(app: typer.Typer) -> None:
    app.command("test")(must_pass)


def must_pass(
    file: Annotated[Path | None, typer.Argument(help="In place of must_pass.yaml in your data folder.")] = None,
    model: Annotated[Path | None, typer.Option(help="Try this trained model as if it were in use.")] = None,
    as_json: options.Json = False,
    language: options.Language = None,
    config_file: options.ConfigFile = None,
) -> None:
    """Check the sentences that must be understood. Exits with 1 if any is not."""
    from assistant.cli.owner import owner_understander
    from assistant.config import load_config
    from assistant.understand.examples import OUT_OF_SCOPE
    from assistant.understand.teaching.must_pass import must_pass_path, read_cases

    path = file or must_pass_path()
    if not (cases := read_cases(path) if file or path.exists() else []):
        raise AssistantError(f"there are no sentences to test: write lines of 'sentence: Intent' in {path}")
    understander = owner_understander(load_config(config_file, language=language))
    understander = understander.trying(model) if model else understander
    failed = 0
    for case in cases:
        intent = understander.understand(case.text).intent
        passed = case.accepts(intent)
        failed += not passed
        wanted = "" if passed else f", not {' or '.join(case.intents)} (line {case.line})"
        record = {"text": case.text, "intent": intent, "expected": case.intents, "passed": passed}
        options.emit(as_json, record, f"{'ok  ' if passed else 'FAIL'} {case.text}: {intent or OUT_OF_SCOPE}{wanted}")
    if failed:
        raise AssistantError(f"{failed} of {len(cases)} sentences failed")
