"""Skipping the networks while the room holds nothing but steady noise."""

import numpy as np

from assistant.audio.format import RATE, Samples
from assistant.wake.front import STEP

# Each band has its own floor, since a hiss or a hum may be louder than the voice and yet leave a band clear.
BAND_EDGES = np.array([200, 800, 1700, 3600]) * STEP // RATE
WINDOW = np.hanning(STEP).astype(np.float32)
OPENS_AT = 2.8  # Times the floor's power. Steady noise stays below it.
FLOOR_RISE, FLOOR_FALL = 1.04, 0.3  # For each block: up by 1 dB a second, and down by this share of the gap.
SILENCE = 1e-7
STAYS_OPEN = 4  # Blocks: long enough for the end of a phrase to pass through the front.


class Gate:
    def __init__(self) -> None:
        self._floors: list[float] = []
        self._blocks_left = STAYS_OPEN + 1

    def passes(self, block: Samples) -> bool:
        spectrum = np.fft.rfft(block.reshape(-1, STEP) * WINDOW)[:, : BAND_EDGES[-1]]
        bands = np.add.reduceat(np.square(spectrum.view(spectrum.real.dtype)), 2 * BAND_EDGES[:-1], axis=1).T.tolist()
        means = [sum(powers) / len(powers) + SILENCE for powers in bands]
        floors = self._floors or means
        if any(max(powers) > OPENS_AT * floor for powers, floor in zip(bands, floors, strict=True)):
            self._blocks_left = STAYS_OPEN + 1
        self._floors = [
            min(floor * FLOOR_RISE, floor + FLOOR_FALL * (mean - floor), 2 * mean)
            for floor, mean in zip(floors, means, strict=True)
        ]
        self._blocks_left = max(self._blocks_left - 1, 0)
        return self._blocks_left > 0
