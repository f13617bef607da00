"""Between a sentence's slots and its tokens' tags."""

from collections.abc import Iterable, Sequence

import numpy as np

from assistant.understand.inventory import FORBIDDEN
from assistant.understand.meaning import Span
from assistant.understand.tokens import Tokens


def to_tags(tokens: Tokens, spans: Iterable[Span], names: Sequence[str]) -> list[int]:
    tags = [0] * len(tokens)
    for span in spans:
        begin = 2 * names.index(span.name) + 1
        inside = [at for at, (start, end) in enumerate(tokens.offsets) if start < span.end and end > span.start]
        for at in inside:
            tags[at] = begin + (at != inside[0])
    return tags


def to_spans(tokens: Tokens, tags: Iterable[int], names: Sequence[str]) -> list[Span]:
    spans: list[Span] = []
    for tag, (start, end) in zip(tags, tokens.offsets, strict=True):
        if tag:
            spans.append(Span(names[(tag - 1) // 2], start if tag % 2 else spans.pop().start, end))
    return spans


def grammar(count: int) -> np.ndarray:
    """[from, to]: forbids continuing a slot that was not begun. A sentence starts as if after tag 0."""
    before, after = np.indices((count, count))
    allowed = (after == 0) | (after % 2 == 1) | (before == after) | (before == after - 1)
    return np.where(allowed, 0, FORBIDDEN).astype(np.float32)


def viterbi(emissions: np.ndarray, transitions: np.ndarray, continues: Sequence[bool]) -> list[int]:
    """The best tags for `emissions` [tokens, tags]. No slot starts or ends within a word."""
    tags = np.flatnonzero(emissions.max(0) > FORBIDDEN / 2)
    emissions, transitions = emissions[:, tags], transitions[np.ix_(tags, tags)]
    within_word = transitions + np.where(tags == (tags + tags % 2)[:, None], 0, FORBIDDEN)
    score = transitions[0] + emissions[0]
    pointers = []
    for emission, continuing in zip(emissions[1:], continues[1:], strict=True):
        paths = score[:, None] + (within_word if continuing else transitions)
        pointers.append(paths.argmax(0))
        score = paths.max(0) + emission
    best = [score.argmax()]
    for back in reversed(pointers):
        best.append(back[best[-1]])
    return tags[best[::-1]].tolist()
