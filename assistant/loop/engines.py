"""The audio models. They keep no state between calls, so any number of rooms can share them."""

import threading
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from assistant.config import Config
from assistant.language.profile import profile
from assistant.recognise.recogniser import Recogniser
from assistant.wake.front import Front
from assistant.wake.phrase import Phrase, load_phrase

if TYPE_CHECKING:
    from assistant.speak.voice import Voice


class Engines:
    """Each is loaded when first used."""

    def __init__(self, config: Config) -> None:
        self.config = config
        self._voice: Voice | None = None
        self._loading = threading.Lock()

    @cached_property
    def phrases(self) -> dict[Phrase, Front]:
        """Each active wake phrase, with the front that it listens through."""
        wake, language = self.config.wake, self.config.language
        loaded = [
            load_phrase(text, language, wake.sensitivity) for text in wake.phrases or [profile(language).wake_phrase]
        ]
        fronts: dict[Path, Front] = {path: Front(path) for path in {phrase.front for phrase in loaded}}
        return {phrase: fronts[phrase.front] for phrase in {phrase.text: phrase for phrase in loaded}.values()}

    @cached_property
    def recogniser(self) -> Recogniser:
        return Recogniser(self.config)

    @property
    def voice(self) -> "Voice":
        from assistant.speak.voice import Voice

        with self._loading:
            self._voice = self._voice or Voice(self.config.speech.voice, self.config.language, self.config.threads)
            return self._voice

    def load(self, names: Iterable[str] = ("phrases", "recogniser", "voice")) -> None:
        for name in names:
            getattr(self, name)
