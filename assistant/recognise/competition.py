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
ALLOWANCE = 2.0
ALLOWANCE_PER_WORD = 2.0
ALLOWANCE_PER_DOUBT = 0.5  # More, as free text itself scores worse.
SOUNDS_ALIKE = 5.5  # A stretch that the phonemes mind no more than this is only spelt another way, as a name may be.
LOCAL_PHONEME_WEIGHT = 0.15
LOCAL_LIMITS = (7.0, 10.5)  # From where free text is sure of itself to where it is guessing.
OPENING_EXTRA = 5.0  # Whisper finds any uncommon first word unlikely, however clearly it is said.
DECISIVE_LIMIT = 2.5  # Where a word such as "off" or "not" would be dropped, or changed to another of its kind.


class Difference(NamedTuple):
    """What free text gains over one stretch."""

    attention: float
    phonemes: float
    decisive: bool
    opening: bool


def merit(hypothesis: Hypothesis) -> float:
    return hypothesis.attention + PHONEME_WEIGHT * hypothesis.phonemes


def differences(held: Hypothesis, free: Hypothesis, phonemes: Lattice, units: Units) -> Iterator[Difference]:
    decisive, negations = set(profile(units.language).decisive), set(profile(units.language).negations)
    for kind, a, b, c, d in SequenceMatcher(None, held.words, free.words, autojunk=False).get_opcodes():
        if kind != "equal":
            changed = [*held.words[:a], *free.words[c:d], *held.words[b:]]
            ours, theirs = set(held.words[a:b]), set(free.words[c:d])
            yield Difference(
                sum(free.by_word[c : d + 1]) - sum(held.by_word[a : b + 1]),
                phonemes.score(units.sound(changed)) - held.phonemes,
                bool(negations & theirs - ours)
                or (bool(decisive & theirs - ours) and (not ours or bool(decisive & ours - theirs))),
                a == 0 and bool(ours),
            )


def prevails(held: Hypothesis, own_words: int, free: Hypothesis, phonemes: Lattice, units: Units) -> bool:
    doubt = -ALLOWANCE_PER_DOUBT * merit(free)
    if merit(free) - merit(held) > ALLOWANCE + ALLOWANCE_PER_WORD * own_words + doubt:
        return False
    usual = min(LOCAL_LIMITS[0] + doubt, LOCAL_LIMITS[1])
    for gain in differences(held, free, phonemes, units):
        limit = DECISIVE_LIMIT if gain.decisive else usual + OPENING_EXTRA * gain.opening
        local = gain.attention + LOCAL_PHONEME_WEIGHT * gain.phonemes
        if (gain.decisive or gain.phonemes > SOUNDS_ALIKE) and local > limit:
            return False
    return True
