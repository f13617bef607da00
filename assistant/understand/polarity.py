"""A check on guesses: sentences with opposite meanings are near neighbours to any encoder."""

from collections.abc import Mapping, Sequence
from typing import Any

from assistant.language.words import lexicon
from assistant.understand.settings import language_settings


class Polarity:
    def __init__(self, language: str) -> None:
        self._phrase = lexicon(language).phrase
        self._pairs = language_settings(language)["opposites"]

    def sides(self, words: Sequence[str], intent: str, slots: Mapping[str, Any], domain: str | None) -> list[bool]:
        """For each of `words` that takes a side, whether it agrees with this meaning."""
        labels = {intent, *(f"{name}={value}" for name, value in slots.items())}
        if isinstance(step := slots.get("volume_step"), int | float):
            labels.add(f"volume_step={'up' if step > 0 else 'down'}")
        pairs = [(own, other) for pair in self._pairs for own, other in (pair, pair[::-1]) if labels & {*own["means"]}]
        special = [pair for pair in pairs if domain and pair[0].get("domain") == domain]
        return [
            word in own["words"]
            for own, other in special or [pair for pair in pairs if "domain" not in pair[0]]
            for word in words
            if word in own["words"] or word in other["words"]
        ]

    def opposed(self, text: str, other: str) -> bool:
        """Whether one sentence has a word of some side where the other has a word of its opposite."""
        ours, theirs = set(self._phrase(text)), set(self._phrase(other))
        return any(
            (ours - theirs) & {*one["words"]} and (theirs - ours) & {*two["words"]}
            for pair in self._pairs
            for one, two in (pair, pair[::-1])
        )
