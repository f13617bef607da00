"""Feeding a room from a microphone, and playing it on a speaker."""

import queue
import time
from collections import deque
from collections.abc import Iterator
from contextlib import ExitStack, suppress

import numpy as np
import soxr

from assistant.audio import devices
from assistant.audio.format import FRAME, FRAME_MS, OUTPUT_FRAME, RATE, Samples, mono
from assistant.config.hearing import Audio
from assistant.loop.events import Event
from assistant.loop.replay import Sink
from assistant.loop.room import Room

MAX_BACKLOG = 5000 // FRAME_MS
MAX_UNPAIRED = 10  # Frames played and not yet matched with a recorded one. The two devices' clocks drift.
STALLED_SECONDS = 3.0
RETRY_SECONDS = 1.0


class Live:
    """The audio callbacks only copy samples. The loop runs on the thread that iterates over `events`."""

    def __init__(self, settings: Audio, sink: Sink | None = None) -> None:
        """With a `sink`, output goes there and not to a speaker."""
        self._settings, self._sink = settings, sink
        self._inbox: queue.Queue[tuple[np.ndarray, Samples | None] | None] = queue.Queue(MAX_BACKLOG)
        self._played: deque[Samples | None] = deque(maxlen=MAX_UNPAIRED)
        self._lost = 0

    def wake_up(self) -> None:
        with suppress(queue.Full):
            self._inbox.put_nowait(None)

    def events(self, room: Room) -> Iterator[Event]:
        """Runs until it is closed. A device that fails later is reported, and opened again when it returns."""
        fault: str | None = None
        started = False
        while True:
            try:
                with ExitStack() as streams:
                    microphone = streams.enter_context(devices.recording(self._settings.microphone, self._record))
                    if not self._sink:
                        streams.enter_context(devices.playing(self._settings.speaker, lambda: self._pull(room)))
                    started = True
                    for frame, played in self._frames(microphone.samplerate):
                        if fault and frame is not None:
                            fault = None
                            room.notice("the audio devices are back")
                        yield from room.settle() if frame is None else self._feed(room, frame, played)
            except devices.NoDevice as error:
                if not started:
                    raise
                if not fault:
                    fault = str(error)
                    room.notice(f"{fault}; trying again every second")
                yield from room.settle()
                time.sleep(RETRY_SECONDS)
                devices.rescan()

    def _feed(self, room: Room, frame: Samples, played: Samples | None) -> list[Event]:
        if self._lost:
            room.notice(f"the machine is too busy: {self._lost * FRAME_MS} ms of sound were lost")
            self._lost = 0
        if self._sink:
            self._sink(room.mixer.pull(OUTPUT_FRAME)[0])
        return room.feed(frame, played)

    def _pull(self, room: Room) -> Samples | None:
        line = room.mixer.line
        waiting = line is not None and not line.started
        sound, reference = room.mixer.pull(OUTPUT_FRAME)
        self._played.append(reference)
        if waiting and line and line.started:
            self.wake_up()
        return sound

    def _record(self, block: np.ndarray) -> None:
        try:
            self._inbox.put_nowait((block, self._played.popleft() if self._played else None))
        except queue.Full:
            self._lost += 1

    def _frames(self, rate: float) -> Iterator[tuple[Samples | None, Samples | None]]:
        """Each frame with what was being played. None stands for a worker's call to settle."""
        resampler = None if rate == RATE else soxr.ResampleStream(rate, RATE, 1, quality="LQ")
        held, deadline = np.zeros(0, np.float32), time.monotonic() + STALLED_SECONDS
        references: deque[Samples | None] = deque(maxlen=MAX_UNPAIRED)
        while True:
            try:
                recorded = self._inbox.get(timeout=max(deadline - time.monotonic(), 0.1))
            except queue.Empty:
                raise devices.NoDevice("the microphone has stopped sending sound") from None
            if recorded is None:
                yield None, None
                continue
            deadline = time.monotonic() + STALLED_SECONDS
            references.append(recorded[1])
            block = mono(recorded[0])
            held = np.concatenate([held, resampler.resample_chunk(block) if resampler else block])
            while len(held) >= FRAME:
                yield held[:FRAME], references.popleft() if references else None
                held = held[FRAME:]
