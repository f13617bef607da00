"""The last few seconds of a stream, addressed by sample count. It is all the audio that is ever kept."""

import numpy as np

from assistant.audio.format import RATE, Samples

SECONDS = 30


class History:
    def __init__(self) -> None:
        self._ring = np.zeros(SECONDS * RATE, np.float32)
        self.now = 0

    @property
    def oldest(self) -> int:
        return max(self.now - len(self._ring), 0)

    def append(self, samples: Samples) -> None:
        """At most `SECONDS` at a time."""
        at = self.now % len(self._ring)
        head = samples[: len(self._ring) - at]
        self._ring[at : at + len(head)] = head
        if len(head) < len(samples):
            self._ring[: len(samples) - len(head)] = samples[len(head) :]
        self.now += len(samples)

    def between(self, start: int, end: int | None = None) -> Samples:
        """A copy of as much of that span as is still held."""
        start, size = max(start, self.oldest), len(self._ring)
        length = max((self.now if end is None else min(end, self.now)) - start, 0)
        head = self._ring[start % size :][:length]
        return np.concatenate([head, self._ring[: length - len(head)]])
