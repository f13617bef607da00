"""Scores and alignments over one of the CTC head's outputs.

Every score is the log ratio between the best path that spells a sequence and the best path of all. So 0 is perfect,
and the score of an unfinished sequence bounds the score of whatever it grows into.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from assistant.recognise.units import BLANK

NEVER = -1e9
FLOOR = -13.0  # The head is not trusted when it is surer than this that a unit is absent from a frame.


class Prefix(NamedTuple):
    """Best scores of a sequence after 0, 1, ... frames."""

    on_unit: np.ndarray  # The path's last frame is the sequence's last unit.
    on_blank: np.ndarray
    last: int

    @property
    def so_far(self) -> float:
        """If anything may follow."""
        return float(self.on_unit.max())

    @property
    def frame(self) -> int:
        """Where the last unit most likely ends."""
        return int(self.on_unit.argmax())

    @property
    def whole(self) -> float:
        """If nothing follows."""
        return float(max(self.on_unit[-1], self.on_blank[-1]))


class Lattice:
    def __init__(self, log_probs: np.ndarray) -> None:
        """`log_probs` is [frames, units]."""
        self.log_probs = log_probs
        self.scores = np.maximum(log_probs - log_probs.max(axis=1, keepdims=True), FLOOR)
        self._sums = np.zeros((log_probs.shape[1], len(log_probs) + 1))
        np.cumsum(self.scores.T, axis=1, out=self._sums[:, 1:])

    def __len__(self) -> int:
        return len(self.scores)

    def best_path(self) -> list[tuple[int, int]]:
        """Each unit of the likeliest path, with its first frame."""
        best = self.scores.argmax(axis=1)
        starts = np.flatnonzero((best != BLANK) & (np.diff(best, prepend=BLANK) != 0))
        return list(zip(best[starts].tolist(), starts.tolist(), strict=True))

    def start(self, anywhere: bool = False) -> Prefix:
        """The empty sequence. With `anywhere`, whatever comes before it is free."""
        on_unit = np.full(len(self) + 1, NEVER)
        on_unit[0] = 0
        return Prefix(on_unit, np.zeros(len(self) + 1) if anywhere else self._sums[BLANK], BLANK)

    def extend(self, prefix: Prefix, units: Iterable[int]) -> Prefix:
        for unit in units:
            entry = prefix.on_blank if unit == prefix.last else np.maximum(prefix.on_unit, prefix.on_blank)
            on_unit = self._dwell(entry, unit)
            prefix = Prefix(on_unit, self._dwell(on_unit, BLANK), unit)
        return prefix

    def score(self, units: Sequence[int]) -> float:
        return self.extend(self.start(), units).whole

    def align(self, units: Sequence[int], anywhere: bool = False) -> tuple[float, list[int]]:
        """The score of `units`, and a frame for each. With `anywhere`, they may be a part of what was said."""
        prefixes = [self.start(anywhere)]
        for unit in units:
            prefixes.append(self.extend(prefixes[-1], [unit]))
        score = prefixes[-1].so_far if anywhere else prefixes[-1].whole
        frames, end = [], len(self)
        after = np.zeros(end + 1) if anywhere else self._sums[BLANK, end] - self._sums[BLANK]
        for before, prefix in reversed(list(pairwise(prefixes))):
            end = max(int((prefix.on_unit + after)[: end + 1].argmax()) - 1, 0)
            frames.append(end)
            # The unit before ends where it is best to go on from it, through blanks and then this unit.
            rest = self._sums[prefix.last, end] - self._sums[prefix.last, : end + 1] + self._sums[BLANK, : end + 1]
            after = np.full(len(self) + 1, NEVER)
            gap = int(before.last == prefix.last)  # A blank must part a unit from its double.
            after[: end + 1 - gap] = np.maximum.accumulate(rest[::-1])[::-1][gap:] - self._sums[BLANK, : end + 1 - gap]
        return score, frames[::-1]

    def _dwell(self, entry: np.ndarray, unit: int) -> np.ndarray:
        """The best score of entering from `entry` and then staying on `unit` for a frame or more."""
        scores = np.empty(len(entry))
        scores[0] = NEVER
        sums = self._sums[unit]
        np.add(np.maximum.accumulate(entry[:-1] - sums[:-1]), sums[1:], out=scores[1:])
        return scores
