"""`assistant ask`: typed turns, by the same path as spoken ones."""

from contextlib import closing

import typer

from assistant.cli.options import ConfigFile, Json, Language, Text, emit, sentences


def register(app: typer.Typer) -> None:
    app.command()(ask)


def ask(text: Text = None, as_json: Json = False, language: Language = None, config: ConfigFile = None) -> None:
    """Type a request and read the reply. Timers ring and music plays in `assistant run`."""
    from assistant.config import load_config
    from assistant.dialogue.conversation import Conversation

    with closing(Conversation(load_config(config, language=language), name="typed")) as conversation:
        for sentence in sentences(text):
            reply = conversation.ask(sentence)
            record = {
                "text": sentence,
                "reply": reply.text,
                "intent": reply.intent,
                "slots": dict(reply.slots),
                "answers": list(reply.answers),
                "source": reply.source,
            }
            emit(as_json, record, reply.text)
