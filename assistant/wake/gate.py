"""Skipping the networks while the room holds nothing but steady noise."""

from assistant.audio.format import Samples
from assistant.wake.front import STEP

OPENS_AT = 2.0  # Times the floor's power, which is 3 dB. Steady noise stays below it.
FLOOR_RISE = 1.04  # For each block: about 1 dB a second.
SILENCE = 1e-10
STAYS_OPEN = 4  # Blocks: long enough for the end of a phrase to pass through the front.


class Gate:
    def __init__(self) -> None:
        self._floor = SILENCE
        self._blocks_left = 0
        self._started = False

    def passes(self, block: Samples) -> bool:
        steps = block.reshape(-1, STEP)
        slopes = steps[:, 2:] - steps[:, :-2]  # Leaves out rumble, whose power wanders.
        powers = ((slopes * slopes).sum(axis=1) / STEP).tolist()
        mean = sum(powers) / len(powers)
        if max(powers) > OPENS_AT * self._floor:
            self._blocks_left = STAYS_OPEN + 1
        self._floor = max(min(self._floor * FLOOR_RISE, mean) if self._started else mean, SILENCE)
        self._started = True
        self._blocks_left = max(self._blocks_left - 1, 0)
        return self._blocks_left > 0
