"""Swapping the home's own names for ones that the network knows, so that new rooms and devices need no training."""

from dataclasses import dataclass
from typing import Any

from assistant.language.words import lexicon
from assistant.understand.meaning import Span
from assistant.understand.names import name_words
from assistant.understand.settings import language_file
from assistant.understand.slots import Slots


def example_values(language: str) -> dict[str, Any]:
    return language_file(language, "training/values.yaml")


@dataclass(frozen=True)
class Rewritten:
    text: str
    swaps: tuple[tuple[Span, Span], ...] = ()  # Each stand-in, and the name that it replaced in the original.

    def original(self, span: Span) -> Span:
        """A span that touches a stand-in covers the whole of the name."""
        start, end = span.start, span.end
        for new, old in self.swaps:
            if new.start <= span.start:
                start = old.start if span.start < new.end else span.start + old.end - new.end
            if new.start < span.end:
                end = old.end + max(0, span.end - new.end)
        return Span(span.name, start, end)


def with_stand_ins(text: str, slots: Slots, language: str) -> Rewritten:
    """Where names overlap, the longest is taken."""
    known, words = example_values(language), name_words(lexicon(language).split(text), language)
    found = [
        (Span(slot, start, end), options[0])
        for slot, names in slots.names.items()
        for start, end, entries in names.spot(words)
        if (options := known["devices"].get(entries[0][2]) if slot == "name" else known["lists"][slot])
    ]
    chosen: list[tuple[Span, str]] = []
    for span, stand_in in sorted(found, key=lambda one: one[0].start - one[0].end):
        if all(span.end <= other.start or other.end <= span.start for other, _ in chosen):
            chosen.append((span, stand_in))
    rewritten, swaps, done = "", [], 0
    for span, stand_in in sorted(chosen, key=lambda one: one[0].start):
        rewritten += text[done : span.start] + stand_in
        swaps.append((Span(span.name, len(rewritten) - len(stand_in), len(rewritten)), span))
        done = span.end
    return Rewritten(rewritten + text[done:], tuple(swaps))
