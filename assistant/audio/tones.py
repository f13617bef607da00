"""The assistant's own sounds."""

import numpy as np

from assistant.audio.format import Samples


def _bell(hertz: float, seconds: float, rate: int) -> Samples:
    time = np.arange(int(seconds * rate)) / rate
    envelope = np.minimum(time / 0.005, 1) * (1 - time / seconds) ** 2
    return (envelope * np.sin(2 * np.pi * hertz * time)).astype(np.float32)


def chime(rate: int) -> Samples:
    """Short, soft and pure, so that it does not hide a command spoken over it."""
    return np.concatenate([_bell(1047, 0.07, rate), _bell(1568, 0.11, rate)]) * np.float32(0.25)


def ring(rate: int) -> Samples:
    """One cycle of a timer's ring. The silence after the notes leaves room to say "stop"."""
    notes = np.concatenate([_bell(hertz, 0.16, rate) for hertz in (1319, 1568, 2093)]) * np.float32(0.7)
    return np.pad(notes, (0, int(1.6 * rate) - len(notes)))
