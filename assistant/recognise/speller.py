"""Turning the CTC head's rough spelling into words that the decoder knows."""

import json
from bisect import bisect_left
from itertools import groupby
from pathlib import Path

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import Indel

from assistant.inference.build import cached
from assistant.recognise.ctc import Lattice
from assistant.recognise.units import Units
from assistant.recognise.vocabulary import Vocabulary

WORDS = 12_000  # The commonest. Rarer ones keep their rough spelling, and the decoder mends it.
RARITY_COST = 0.45  # In edits, for each step up in the log of a word's rank.
MAX_EDITS = 0.42  # As a share of the letters and phonemes.
MARGIN_FRAMES = 2


class Speller:
    def __init__(self, vocabulary: Vocabulary, units: Units) -> None:
        self._units = units
        self._words = vocabulary.words()[:WORDS]

        def pronounce(folder: Path) -> None:
            (folder / "keys.json").write_text(json.dumps([_key(word, units.sound([word])) for word in self._words]))

        folder = cached("speller", json.dumps([self._words, units.phonemes]).encode(), pronounce)
        self._keys: list[str] = json.loads((folder / "keys.json").read_bytes())
        self._known = {word for word in self._words[: WORDS // 2] if len(word) > 3}
        self._costs = (RARITY_COST * np.log(np.arange(len(self._words)) + 100)).astype(np.float32)

    def words(self, letters: Lattice, phonemes: Lattice) -> list[tuple[str, int]]:
        """The likeliest path's words, each with the frame of its middle letter."""
        runs = groupby(letters.best_path(), key=lambda found: found[0] == self._units.space)
        spans = [list(run) for is_space, run in runs if not is_space]
        words = ["".join(self._units.letters[unit] for unit, _ in span) for span in spans]
        doubtful = [
            at for at, word in enumerate(words) if word not in self._known and "'" not in word and len(word) > 1
        ]
        if doubtful:
            sounds = phonemes.best_path()
            starts = [bisect_left(sounds, span[0][1] - MARGIN_FRAMES, key=lambda found: found[1]) for span in spans]
            starts.append(len(sounds))
            keys = [_key(words[at], [unit for unit, _ in sounds[starts[at] : starts[at + 1]]]) for at in doubtful]
            edits = process.cdist(keys, self._keys, scorer=Indel.distance, dtype=np.uint8)
            for at, key, row, best in zip(doubtful, keys, edits, (edits + self._costs).argmin(axis=1), strict=True):
                if row[best] <= MAX_EDITS * (len(key) + len(self._keys[best])):
                    words[at] = self._words[best]
        return [(word, span[len(span) // 2][1]) for word, span in zip(words, spans, strict=True)]


def _key(word: str, sounds: list[int]) -> str:
    """Spelling and sound in one string, so that one edit distance weighs both."""
    return word + "".join(chr(128 + unit) for unit in sounds)
