"""The sentences of a grammar that best fit the CTC head's phonemes."""

import heapq
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from assistant.recognise.ctc import Lattice
from assistant.recognise.grammar import Grammar, State
from assistant.recognise.lexicon import Sounds
from assistant.recognise.units import BLANK, Units


class Effort(NamedTuple):
    beam: int
    gap: float  # How far behind the best a path may fall.
    quiet: float  # No phoneme begins in a frame where every one scores below this.


# The first finds what was clearly said. The second finds the right order in noise six times in a hundred more.
QUICK, THOROUGH = Effort(24, 14, -8), Effort(100, 32, -12)
WILDCARD_COST = 1.0  # For each free word, so that a word is taken as the template's own when it can be.


@dataclass(frozen=True)
class Sentence:
    words: tuple[str, ...]
    score: float
    free_words: int


# The words so far, how many were free, the grammar's state, the place in the next word, whether that word is free,
# and the unit of the last frame.
Token = tuple[tuple[str, ...], int, State, Sounds | None, bool, int]


def search_grammar(
    phonemes: Lattice, grammar: Grammar, units: Units, floor: float, effort: Effort, free: Sequence[str] = ()
) -> list[Sentence]:
    """Sentences that score above `floor`, best first. Wildcards are filled from the words in `free`."""
    fillers = Sounds.of(set(free), units).next
    active = phonemes.scores[:, BLANK + 1 :].max(axis=1) > effort.quiet
    live: dict[Token, float] = {((), 0, grammar.start, None, False, BLANK): 0.0}
    previous = -1
    found: dict[tuple[str, ...], Sentence] = {}
    rest = [*np.cumsum(phonemes.scores[::-1, BLANK])[::-1].tolist(), 0.0]  # The score of silence from each frame on.
    for frame in np.flatnonzero(active).tolist():
        if frame > previous + 1:
            live = _after_blank(live)
        previous, row = frame, phonemes.scores[frame].tolist()
        least = max(max(live.values()) - effort.gap, floor)
        grown: dict[Token, float] = {}
        offers: list[tuple[Token, float]] = []
        for token, score in live.items():
            words, count, state, place, is_free, last = token
            offers.append(((words, count, state, place, is_free, BLANK), score + row[BLANK]))
            if last != BLANK:
                offers.append((token, score + row[last]))
            branches = [(place.next, is_free)] if place else [(grammar.sounds(state), False)]
            if not place and fillers and state.open:
                branches.append((fillers, True))
            for sounds, is_free in branches:
                for sound in sounds:
                    unit = sound.unit
                    if (reached := score + row[unit]) < least or unit == last:
                        continue
                    if sound.next:
                        offers.append(((words, count, state, sound, is_free, unit), reached))
                    for word in sound.ends:
                        after = grammar.follow(state, "" if is_free else word)
                        ended = ((*words, word), count + is_free, after, None, False, unit)
                        offers.append((ended, reached - WILDCARD_COST * is_free))
        for token, score in offers:
            if score >= grown.get(token, least):
                grown[token] = score
        if not grown:
            break
        live = (
            grown
            if len(grown) <= effort.beam
            else dict(heapq.nlargest(effort.beam, grown.items(), key=lambda item: item[1]))
        )
        # A whole sentence is noted at once, since what follows it may push it out of the beam.
        for (words, count, state, place, _, last), score in live.items():
            if last != BLANK and state.final and not place:
                whole = score + rest[frame + 1]
                if whole >= (found[words].score if words in found else floor):
                    found[words] = Sentence(words, whole, count)
    return sorted(found.values(), key=lambda sentence: -sentence.score)


def _after_blank(live: dict[Token, float]) -> dict[Token, float]:
    merged: dict[Token, float] = {}
    for token, score in live.items():
        rested = (*token[:5], BLANK)
        merged[rested] = max(score, merged.get(rested, score))
    return merged
