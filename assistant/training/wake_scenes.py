"""Stretches of a room's sound in which a wake phrase is, or is not, said."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from assistant.audio.format import RATE, Samples
from assistant.training.augment import Scene
from assistant.training.wake_speech import Said
from assistant.wake.front import BLOCK

LENGTH = 24 * BLOCK


@dataclass(frozen=True)
class Take:
    samples: Samples
    end: int  # Of the phrase or near miss.
    wakes: bool


def take(
    scene: Scene, said: Said | None, talk: Sequence[Samples], wakes: bool, snr_db: tuple[float, float] = (-3, 24)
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
    clip = scene.resize(said.samples)
    phrase_length, clip = said.end * len(clip) // len(said.samples), clip[: LENGTH - RATE]
    start = 0 if random.random() < 0.08 else int(random.integers(RATE // 5, LENGTH - len(clip) - RATE * 3 // 4 + 1))
    end = start + len(clip)
    samples[start:end] = clip
    if start and random.random() < 0.3:
        before = other()[-start:][int(random.integers(RATE // 5)) :]
        samples[: len(before)] = before
    if random.random() < 0.4:
        resume = end + int(random.integers(RATE // 3))
        after = other()[: LENGTH - resume]
        samples[resume : resume + len(after)] = after
    return Take(scene.hear(samples, snr_db), start + min(phrase_length, len(clip)), wakes)
