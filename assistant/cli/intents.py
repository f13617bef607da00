"""`assistant intents`: look into the intent model, and change which one is in use."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from assistant.cli import options
from assistant.errors import AssistantError

if TYPE_CHECKING:
    from assistant.understand.teaching.history import Change

SURVEY_PER_TEMPLATE = 8  # A couple of thousand sentences.
MIN_SURVEY = 10


def register(app: typer.Typer) -> None:
    intents = typer.Typer(help="Inspect the intent model, put one in use, or roll back.", no_args_is_help=True)
    for command in (history, rollback, use, confusions):
        intents.command()(command)
    app.add_typer(intents, name="intents")


def history(
    as_json: options.Json = False, language: options.Language = None, config_file: options.ConfigFile = None
) -> None:
    """List your corrections and trained models, oldest first."""
    from assistant.config import load_config
    from assistant.understand.teaching.history import History

    for change in History(load_config(config_file, language=language).language).changes():
        _show(change, as_json, "")


def rollback(
    as_json: options.Json = False, language: options.Language = None, config_file: options.ConfigFile = None
) -> None:
    """Undo your latest correction or trained model. A running assistant follows at once."""
    from assistant.config import load_config
    from assistant.understand.teaching.history import History

    _show(History(load_config(config_file, language=language).language).roll_back(), as_json, "Undone: ")


def use(
    model: Annotated[Path, typer.Argument(help="A folder that 'train intents --out' wrote.")],
    language: options.Language = None,
    config_file: options.ConfigFile = None,
) -> None:
    """Put a trained model in use beside the shipped one, if your must-pass sentences still pass."""
    from assistant.cli.owner import owner_understander
    from assistant.config import load_config
    from assistant.understand.teaching.teacher import Teacher

    Teacher(owner_understander(load_config(config_file, language=language))).install(model)
    print("The model is in use. To undo that: assistant intents rollback")


def confusions(
    data: Annotated[Path | None, typer.Argument(help="Labelled JSONL. Left out: sentences from the templates.")] = None,
    model: Annotated[Path | None, typer.Option(help="A trained model, in place of the shipped one.")] = None,
    plot: Annotated[Path | None, typer.Option(help="Also draw a t-SNE map, as a .png, .svg or .pdf.")] = None,
    top: Annotated[int, typer.Option(min=1, help="How many pairs to list.")] = 15,
    as_json: options.Json = False,
    language: options.Language = None,
    config_file: options.ConfigFile = None,
) -> None:
    """List the pairs of intents that the network confuses most."""
    from assistant.config import load_config
    from assistant.training.intents.built_in import commands
    from assistant.understand.confusions import Survey
    from assistant.understand.example_file import read_examples
    from assistant.understand.network import IntentNetwork, shipped_network

    code = load_config(config_file, language=language).language
    if model and not data:
        raise AssistantError("give the labelled sentences to try the model on, as JSONL")
    if plot and (plot.suffix.lower() not in (".png", ".svg", ".pdf") or not plot.parent.is_dir()):
        raise AssistantError(f"cannot write {plot}: name a .png, .svg or .pdf file in a folder that exists")
    examples = read_examples(data) if data else commands(code, SURVEY_PER_TEMPLATE)
    if plot and len(examples) < MIN_SURVEY:
        raise AssistantError(f"a map needs at least {MIN_SURVEY} sentences")
    survey = Survey(IntentNetwork(model or shipped_network(code)), examples)
    for pair in survey.confusions()[:top]:
        options.emit(as_json, vars(pair), f"{pair.errors:4} errors  {' / '.join(pair.intents)}: {pair.example}")
    if plot:
        survey.plot(plot)


def _show(change: "Change", as_json: bool, prefix: str) -> None:
    if isinstance(change, Path):
        options.emit(as_json, {"model": change}, f"{prefix}the trained model {change}")
    else:
        record = {"text": change.text, "intent": change.intent, "slots": change.slots}
        options.emit(
            as_json, record, f"{prefix}{change.text!r} means {change.intent or 'nothing'} {change.slots or ''}"
        )
