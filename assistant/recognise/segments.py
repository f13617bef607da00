"""Cutting a recording of any length at its pauses, in constant memory."""

from collections.abc import Iterable, Iterator

import numpy as np

from assistant.audio.format import FRAME, RATE, Samples

SHORTEST = 8 * RATE
LONGEST = 20 * RATE  # Attention's cost grows with the square of this.
PAUSE_FRAMES = 15


def segments(blocks: Iterable[Samples]) -> Iterator[tuple[float, Samples]]:
    """Each stretch of sound, with the second at which it starts."""
    held, start = np.zeros(0, np.float32), 0
    for block in blocks:
        held = np.concatenate([held, block]) if len(held) else block
        while len(held) > LONGEST:
            power = np.square(held[SHORTEST:LONGEST]).reshape(-1, FRAME).mean(axis=1)
            quietest = int(np.convolve(power, np.ones(PAUSE_FRAMES), "valid").argmin())
            cut = SHORTEST + (quietest + PAUSE_FRAMES // 2) * FRAME
            yield start / RATE, held[:cut]
            held, start = held[cut:], start + cut
    if len(held):
        yield start / RATE, held
