"""Judging a sentence that may not be over."""

from rapidfuzz import fuzz

from assistant.dialogue.contract import Plan
from assistant.language.profile import profile
from assistant.language.transcript import spoken_words
from assistant.recognise.grammar import Grammar
from assistant.turn.endpoint import Shape

ALIKE = 75  # Out of 100, by rapidfuzz's ratio.


def without_fillers(text: str, language: str) -> str:
    fillers = profile(language).fillers
    return " ".join(word for word in text.split() if "".join(spoken_words(word, language)) not in fillers)


def shape_of(plan: Plan, grammar: Grammar, language: str) -> Shape:
    words = spoken_words(plan.text, language)
    if not words:
        return Shape.EMPTY
    dangling = words[-1] in profile(language).dangling
    if plan.complete:  # What cannot be undone waits longer, since it could still take a qualifier.
        return Shape.COMPLETE if plan.reversible and not dangling else Shape.UNSURE
    begun = plan.intent is None and grammar.walk(words, wildcards=False) and not grammar.accepts(words)
    return Shape.UNFINISHED if dangling or begun else Shape.UNSURE


def adds_nothing(before: str, after: str, interruptions: list[str], language: str) -> bool:
    """Whether `after` is `before` again, perhaps followed by the start of one of the `interruptions`."""
    first, second = spoken_words(before, language), spoken_words(after, language)
    if first == second:
        return True
    added = second[len(first) :]
    added = added[1:] if added[1:] and added[0] in profile(language).greetings else added
    tail = " ".join(added)
    starts = (" ".join(spoken_words(text, language)) for text in interruptions)
    return bool(tail) and any(fuzz.ratio(tail[: len(start)], start[: len(tail)]) >= ALIKE for start in starts)
