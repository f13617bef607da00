"""Loading what a turn needs while the room is already listening, and keeping its grammar current."""

import threading
from concurrent.futures import Future
from typing import Any

from assistant.dialogue.contract import Dialogue
from assistant.loop.engines import Engines
from assistant.recognise.grammar import Grammar


class Preparation:
    """Saying the wake phrase and a command takes longer than this does. A turn that comes sooner waits for it."""

    def __init__(self, engines: Engines, dialogue: Dialogue) -> None:
        self._engines, self._dialogue = engines, dialogue
        self._compiled: tuple[Any, Any, Grammar] | None = None
        self._done: Future[None] = Future()
        self._thread = threading.Thread(target=self._prepare, name="preparation", daemon=True)
        self._thread.start()

    def grammar(self) -> Grammar:
        self._done.result()
        assert self._compiled is not None
        return self._compiled[2]

    def check(self) -> None:
        """Raise what went wrong, if anything has."""
        if self._done.done():
            self._done.result()

    def refresh(self) -> None:
        """Take in names that have changed."""
        if self._done.done():
            self._compile()

    def close(self) -> None:
        self._thread.join()

    def _prepare(self) -> None:
        try:
            self._dialogue.warm()
            self._compile()
            self._engines.voice.warm()
        except Exception as error:  # Raised again on the loop's thread.
            self._done.set_exception(error)
        else:
            self._done.set_result(None)

    def _compile(self) -> None:
        intents, lists = self._dialogue.grammar()
        if self._compiled is None or self._compiled[0] is not intents or self._compiled[1] is not lists:
            grammar = Grammar(intents, lists, self._engines.config.language)
            grammar.warm()
            self._compiled = intents, lists, grammar
