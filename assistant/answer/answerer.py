"""The cascade of answerers."""

from functools import cached_property
from typing import Protocol

from assistant import paths
from assistant.answer.result import Answer
from assistant.config import Config

MAX_QUESTION_CHARACTERS = 300  # Several times the longest wording that any answerer knows.


class Source(Protocol):
    def answer(self, question: str) -> Answer | None: ...


class Answerer:
    """Loads nothing until it is warmed or asked. Asking has no side effect, and is safe from any thread."""

    def __init__(self, config: Config) -> None:
        self._language = config.language

    def warm(self) -> None:
        """Fetch and build whatever is missing, and load it."""
        _ = self._sources

    def answer(self, question: str) -> Answer | None:
        """None if the answer is not known."""
        if not question.strip() or len(question) > MAX_QUESTION_CHARACTERS:
            return None
        return next(filter(None, (source.answer(question) for source in self._sources)), None)

    @cached_property
    def _sources(self) -> list[Source]:
        from assistant.answer.faq import Faq
        from assistant.answer.geography import geography
        from assistant.answer.graph_questions import GraphQuestions

        folder = paths.shipped("configs") / self._language
        return [
            GraphQuestions(geography(self._language), folder / "questions.yaml", self._language),
            Faq(folder / "faq.yaml", self._language),
        ]
