"""Stretches of a room's sound in which a wake phrase is, or is not, said."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from assistant.audio.format import RATE, Samples
from assistant.training.augment import Scene
from assistant.wake.front import BLOCK

LENGTH = 24 * BLOCK


@dataclass(frozen=True)
class Take:
    samples: Samples
    end: int  # Of the phrase or near miss.
    wakes: bool


def take(
    scene: Scene, said: Samples | None, talk: Sequence[Samples], wakes: bool, snr_db: tuple[float, float] = (-3, 24)
) -> Take:
    """`said` at a random moment, perhaps with talk running into it or on from it. None gives other talk alone."""
    random = scene.random
    samples = np.zeros(LENGTH, np.float32)

    def other() -> Samples:
        return scene.resize(talk[int(random.integers(len(talk)))]) * np.float32(random.uniform(0.5, 1.1))

    if said is None:
        if random.random() < 0.93:
            samples = np.concatenate([other() for _ in range(8)])[:LENGTH]
        return Take(scene.hear(np.pad(samples, (0, LENGTH - len(samples))), snr_db), LENGTH, False)
    said = scene.resize(said)[: LENGTH - RATE]
    start = int(random.integers(RATE // 5, LENGTH - len(said) - RATE * 3 // 4 + 1))
    end = start + len(said)
    samples[start:end] = said
    if random.random() < 0.3:
        before = other()[-start:][int(random.integers(RATE // 5)) :]
        samples[: len(before)] = before
    if random.random() < 0.4:
        resume = end + int(random.integers(RATE // 3))
        after = other()[: LENGTH - resume]
        samples[resume : resume + len(after)] = after
    return Take(scene.hear(samples, snr_db), end, wakes)
