"""Answers to questions: from a graph, then from an FAQ, or else none."""

from assistant.answer.answerer import Answerer
from assistant.answer.result import Answer

__all__ = ["Answer", "Answerer"]
