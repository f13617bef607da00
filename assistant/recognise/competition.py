"""When a sentence of the grammar is believed over free text.

Free text always scores at least as well, since it may be any sentence. In noise it gains a little on many words, by
guessing. When the speaker really left the grammar it gains a lot in one place. So the grammar is given an allowance
for each of its own words, and a limit wherever the two sentences differ.
"""

from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import NamedTuple

from assistant.language.profile import profile
from assistant.recognise.ctc import Lattice
from assistant.recognise.transcript import Hypothesis
from assistant.recognise.units import Units

# Chosen on orders in noise, against the same orders with a word taken out of the grammar, and against read speech.
PHONEME_WEIGHT = 0.4
ALLOWANCE = 1.0
ALLOWANCE_PER_WORD = 2.0
ALLOWANCE_PER_DOUBT = 0.5  # More, as free text itself scores worse.
SOUNDS_ALIKE = 3.0  # A stretch that the phonemes mind no more than this is only spelt another way, as a name may be.
LOCAL_LIMIT = 9.0
DECISIVE_LIMIT = 3.0  # In its place, where free text has a word such as "off" or "not".


class Difference(NamedTuple):
    """What free text gains over one stretch."""

    attention: float
    phonemes: float
    decisive: bool


def merit(hypothesis: Hypothesis) -> float:
    return hypothesis.attention + PHONEME_WEIGHT * hypothesis.phonemes


def differences(held: Hypothesis, free: Hypothesis, phonemes: Lattice, units: Units) -> Iterator[Difference]:
    decisive = set(profile(units.language).decisive)
    for kind, a, b, c, d in SequenceMatcher(None, held.words, free.words, autojunk=False).get_opcodes():
        if kind != "equal":
            changed = [*held.words[:a], *free.words[c:d], *held.words[b:]]
            yield Difference(
                sum(free.by_word[c : d + 1]) - sum(held.by_word[a : b + 1]),
                phonemes.score(units.sound(changed)) - held.phonemes,
                bool(decisive & {*free.words[c:d]} - {*held.words[a:b]}),
            )


def prevails(held: Hypothesis, own_words: int, free: Hypothesis, phonemes: Lattice, units: Units) -> bool:
    doubt = -ALLOWANCE_PER_DOUBT * merit(free)
    if merit(free) - merit(held) > ALLOWANCE + ALLOWANCE_PER_WORD * own_words + doubt:
        return False
    for gain in differences(held, free, phonemes, units):
        limit = DECISIVE_LIMIT if gain.decisive else LOCAL_LIMIT + doubt
        if (gain.decisive or gain.phonemes > SOUNDS_ALIKE) and gain.attention + PHONEME_WEIGHT * gain.phonemes > limit:
            return False
    return True
