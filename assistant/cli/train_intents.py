"""`assistant train intents`: a joint intent and slot network, from the owner's data."""

import tempfile
from pathlib import Path
from typing import Annotated

import typer

from assistant import paths
from assistant.cli import options
from assistant.errors import AssistantError


def register(app: typer.Typer) -> None:
    app.command("intents")(train_intents)


def train_intents(
    data: Annotated[
        list[Path] | None,
        typer.Argument(help="JSONL, hassil YAML, or a folder of train.jsonl or YAML. Left out: your own skills."),
    ] = None,
    out: Annotated[Path | None, typer.Option(help="Write the model here, and do not put it in use.")] = None,
    slot_type: Annotated[list[str] | None, typer.Option(help="A slot's coarse type, as chef=person.")] = None,
    epochs: Annotated[int | None, typer.Option(min=1, max=100, help="Passes over the data.")] = None,
    as_json: options.Json = False,
    language: options.Language = None,
    config_file: options.ConfigFile = None,
) -> None:
    """Train an int8 intent model, and put it in use if your must-pass sentences still pass."""
    from assistant.cli.owner import owner_understander
    from assistant.config import load_config
    from assistant.training.intents.owner import owner_recipe
    from assistant.understand.inventory import check_destination, copy_model
    from assistant.understand.teaching.teacher import Teacher

    config = load_config(config_file, language=language)
    skills = paths.home() / "skills"
    if not data and not skills.is_dir():
        raise AssistantError(f"there are no skills of your own in {skills}: name a JSONL or YAML file to learn")
    if out:
        check_destination(out)
    teacher = None if out else Teacher(owner_understander(config))  # A slip in its files shows before the long wait.
    types = {slot.strip(): kind.strip() for slot, _, kind in (pair.partition("=") for pair in slot_type or ())}
    recipe = owner_recipe(data or [skills], config.language, types, epochs)

    from assistant.training.intents.train import train

    with tempfile.TemporaryDirectory() as scratch:
        inventory = train(recipe, Path(scratch), config.threads)
        if out:
            copy_model(Path(scratch), out)
        elif teacher:
            teacher.install(Path(scratch))
    record = {"model": out, "in_use": not out, "intents": list(inventory.intents), "threshold": inventory.accept}
    where = f"written to {out}" if out else "in use. To undo that: assistant intents rollback"
    options.emit(as_json, record, f"A model of {len(inventory.intents)} intents is {where}")
