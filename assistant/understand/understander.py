"""From a sentence to its meaning."""

from collections.abc import Sequence
from pathlib import Path

from hassil import Intents

from assistant.config import Config
from assistant.understand.home import Home
from assistant.understand.meaning import Meaning
from assistant.understand.sentences import read_sentences
from assistant.understand.templates import Templates


class Understander:
    """Cheap to make: templates are parsed at first use, or by `warm`."""

    def __init__(
        self,
        config: Config,
        sentences: Sequence[Path | Intents] = (),
        home: Home | None = None,
        area: str | None = None,
    ) -> None:
        extra = [read_sentences(one, config.language) if isinstance(one, Path) else one for one in sentences]
        self.templates = Templates(config.language, extra, home, area or config.area)

    def set_home(self, home: Home | None) -> None:
        """The hub's names have changed."""
        self.templates = Templates(self.templates.language, self.templates.extra, home, self.templates.area)

    def warm(self) -> None:
        self.templates.warm()

    def understand(self, text: str) -> Meaning:
        return self.templates.match(text) or self.templates.match_loosely(text) or Meaning(text, uncertainty=1.0)
