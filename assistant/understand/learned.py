"""All that is learned rather than written as templates: the networks, and the owner's corrections."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from assistant.understand.caution import Caution, Verdict
from assistant.understand.guess import Guess, Guesser
from assistant.understand.meaning import Meaning, Span
from assistant.understand.network import IntentNetwork
from assistant.understand.suggestion import describe
from assistant.understand.teaching.history import Correction
from assistant.understand.teaching.lessons import Lessons
from assistant.understand.templates import Templates

NEAR_MISS = (
    0.25  # The least belief that earns a "Did you mean": see `tools/benchmark_intents.py` for how often it is right.
)
OVERRULE = 0.8  # The least belief that overrules a template. Chosen on SLURP's dev split.

open_network = lru_cache(maxsize=2)(IntentNetwork)  # The shipped one and the owner's outlive a change of home.


class Learned:
    """Immutable: when the home or the teaching changes, make another."""

    def __init__(self, folders: Sequence[Path], corrections: Sequence[Correction], templates: Templates) -> None:
        """Corrections are learned on the features of the first network."""
        self._language = templates.language
        self._guessers = [Guesser(open_network(folder), templates) for folder in folders]
        self._slots = templates.slots
        self._caution = Caution(self._language)
        self.lessons = Lessons(corrections, self._guessers[0].network)

    @property
    def intents(self) -> set[str]:
        return {intent for guesser in self._guessers for intent in guesser.network.intents}

    def corrected(self, text: str) -> Meaning | None:
        """What the owner said that these very words mean."""
        correction = self.lessons.exact(text)
        return replace(self._taught(text, correction), exact=correction.intent is not None) if correction else None

    def second_opinion(self, text: str, rivals: Collection[str]) -> Meaning | None:
        """For a sentence that a template took with a wildcard: one of `rivals`, if the network is all but certain."""
        meaning = self.understand(text)
        return meaning if meaning.intent in rivals and 1 - meaning.uncertainty >= OVERRULE else None

    def slots_for(self, text: str, intent: str) -> dict[str, Any]:
        """The slots that `text` has if its intent is `intent`, in the form of a correction's."""
        guesser = self._knowing(intent)
        if not (guess := guesser and guesser.guess(text, intent)):
            return {}
        return guess.fixed | {span.name: text[span.start : span.end] for span in guess.meaning.spans}

    def understand(self, text: str) -> Meaning:
        if found := self.lessons.similar(text):
            meaning = replace(self._taught(text, found[0]), uncertainty=round(1 - found[1], 4))
            if self._caution.judge(meaning, self._intent_of) is Verdict.ACT:
                return meaning
        if not (guess := self._best(text)):
            return Meaning(text, uncertainty=1.0)
        meaning = guess.meaning
        near = guess.sure or 1 - meaning.uncertainty >= NEAR_MISS
        verdict = self._caution.judge(meaning, self._intent_of) if near and guess.built_in else Verdict.ACT
        if guess.sure and verdict is Verdict.ACT:
            return meaning
        words = near and verdict is not Verdict.DECLINE and describe(meaning, self._language, guess.built_in)
        doubt = max(meaning.uncertainty, 1 - NEAR_MISS) if guess.sure else meaning.uncertainty
        return Meaning(text, uncertainty=doubt, suggestion=replace(meaning, text=words, spans=()) if words else None)

    def _best(self, text: str) -> Guess | None:
        """The owner's network goes first if it is sure, since it knows intents that the shipped one does not."""
        guesses = [guess for guesser in reversed(self._guessers) if (guess := guesser.guess(text))]
        sure = next((guess for guess in guesses if guess.sure), None)
        return sure or min(guesses, key=lambda guess: guess.meaning.uncertainty, default=None)

    def _intent_of(self, text: str) -> str | None:
        if found := self.lessons.similar(text):
            return found[0].intent
        guess = self._best(text)
        return guess.meaning.intent if guess and guess.sure else None

    def _taught(self, text: str, correction: Correction) -> Meaning:
        """The correction's slots where they apply to `text`, and for the others what a network finds."""
        if correction.intent is None:
            return Meaning(text, uncertainty=1.0)
        implied = {name: words for name, words in correction.slots.items() if not _find(name, words, correction.text)}
        spans = [span for name, words in correction.slots.items() if (span := _find(name, words, text))]
        guesser = self._knowing(correction.intent)
        if guesser and not self.lessons.exact(text) and (guess := guesser.guess(text, correction.intent)):
            spans += [
                span
                for span in guess.meaning.spans
                if all(span.name != own.name and (span.end <= own.start or own.end <= span.start) for own in spans)
                and not (span.name in implied and self._is_unknown_name(span, text))
            ]
        spans.sort(key=lambda span: span.start)
        return (guesser or self._guessers[0]).resolve(text, correction.intent, spans, implied)

    def _is_unknown_name(self, span: Span, text: str) -> bool:
        names = self._slots.names.get(span.name)
        return names is not None and not names.get(text[span.start : span.end])

    def _knowing(self, intent: str) -> Guesser | None:
        return next((guesser for guesser in reversed(self._guessers) if intent in guesser.network.intents), None)


def _find(name: str, words: object, text: str) -> Span | None:
    found = re.search(rf"(?<![a-z]){re.escape(str(words))}(?![a-z])", text, re.IGNORECASE)
    return Span(name, *found.span()) if found else None
