"""`assistant understand`: the meaning of a sentence, with nothing done about it."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from assistant.cli import options
from assistant.errors import AssistantError

if TYPE_CHECKING:
    from assistant.config import Config
    from assistant.understand.meaning import Meaning
    from assistant.understand.understander import Understander


def register(app: typer.Typer) -> None:
    app.command()(understand)


def understand(
    text: Annotated[
        list[str] | None, typer.Argument(help="A sentence. Left out: one a line, from standard input.")
    ] = None,
    audio: Annotated[list[Path] | None, typer.Option(help="Recordings, in place of text.")] = None,
    sentences: Annotated[list[Path] | None, typer.Option(help="More templates, in hassil's format.")] = None,
    model: Annotated[Path | None, typer.Option(help="Use only this trained model, and any --sentences.")] = None,
    home: Annotated[Path | None, typer.Option(help="A JSON file of the floors, areas and entities.")] = None,
    area: Annotated[str | None, typer.Option(help="The room that the speaker is in.")] = None,
    as_json: options.Json = False,
    language: options.Language = None,
    config_file: options.ConfigFile = None,
) -> None:
    """Show what a sentence means. Does nothing about it."""
    from assistant.act.own import own_skills
    from assistant.config import load_config
    from assistant.understand.home import read_home
    from assistant.understand.understander import Understander

    config = load_config(config_file, language=language)
    own = () if model else own_skills(config.language).intents
    understander = Understander(config, [*(sentences or ()), *own], read_home(home) if home else None, area, model)
    if model:
        understander.learned()  # A folder that is no model is reported even if a template matches every sentence.
    if not audio:
        for sentence in options.sentences(" ".join(text) if text else None):
            _show(understander.understand(sentence), as_json, {})
        return
    files = [*audio, *map(Path, text or ())]  # As the shell expands `--audio *.wav`.
    if missing := [file for file in files if not file.exists()]:
        raise AssistantError(f"cannot read {missing[0]}: there is no such file")
    for file, heard in _transcripts(files, understander, config):
        _show(understander.understand(heard), as_json, {"file": str(file)})


def _transcripts(files: list[Path], understander: "Understander", config: "Config") -> Iterator[tuple[Path, str]]:
    from assistant.audio.files import read_audio
    from assistant.dialogue.grammar import active_grammar
    from assistant.recognise.grammar import Grammar
    from assistant.recognise.recogniser import Recogniser

    grammar, recogniser = Grammar(*active_grammar(understander.templates, {}), config.language), Recogniser(config)
    for file in files:
        yield file, recogniser.recognise(read_audio(file), grammar).text


def _show(meaning: "Meaning", as_json: bool, source: dict[str, Any]) -> None:
    record = source | {
        "text": meaning.text,
        "intent": meaning.intent,
        "slots": dict(meaning.slots),
        "spans": [span._asdict() for span in meaning.spans],
        "uncertainty": meaning.uncertainty,
        "suggestion": meaning.suggestion and meaning.suggestion.text,
    }
    plain = [meaning.intent or "declined", *(f"{name}={value!r}" for name, value in meaning.slots.items())]
    plain += [f"(did you mean: {meaning.suggestion.text}?)"] if meaning.suggestion else []
    heard = f"{source['file']}: {meaning.text!r}: " if source else ""
    options.emit(as_json, record, f"{heard}{' '.join(plain)}  uncertainty {meaning.uncertainty:.2f}")
