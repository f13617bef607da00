"""Feeding a room from a file or a pipe."""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence

import numpy as np

from assistant.audio.files import frames
from assistant.audio.format import FRAME, FRAME_MS, OUTPUT_FRAME, RATE, Samples
from assistant.loop.events import Event
from assistant.loop.room import Room

MIN_TAIL_FRAMES = 600 // FRAME_MS  # Silence after the input: a wake phrase may be its last sound.
MAX_TAIL_FRAMES = 120_000 // FRAME_MS

Sink = Callable[[Samples | None], None]  # Takes each output frame. None is silence.


class StreamTime:
    """Clocks that follow the samples, so a timer set in a recording rings in it."""

    def __init__(self, live: bool = False) -> None:
        """A `live` stream's clock never falls behind the real one."""
        self.samples = 0
        self._live, self._wall, self._monotonic = live, time.time(), time.monotonic()

    def monotonic(self) -> float:
        return max(self.samples / RATE, time.monotonic() - self._monotonic if self._live else 0)

    def wall(self) -> float:
        return (time.time() - (time.monotonic() - self._monotonic) if self._live else self._wall) + self.monotonic()


def replay(room: Room, blocks: Iterable[Samples], clock: StreamTime, sinks: Sequence[Sink] = ()) -> Iterator[Event]:
    """Runs on after the input ends, until the last turn has been answered."""

    def with_tail() -> Iterator[Samples]:
        yield from frames(blocks, silence_after=MIN_TAIL_FRAMES)
        for _ in range(MAX_TAIL_FRAMES):
            if room.idle:
                break
            yield np.zeros(FRAME, np.float32)

    yield from room.settle()
    reference = None
    for frame in with_tail():
        clock.samples += FRAME
        yield from room.feed(frame, reference)
        sound, reference = room.mixer.pull(OUTPUT_FRAME)
        for sink in sinks:
            sink(sound)
        if sound is not None:
            yield from room.settle()
