"""A room in which the microphone hears the speaker."""

from collections.abc import Callable, Iterator

import numpy as np

from assistant.audio.files import frames
from assistant.audio.format import FRAME, OUTPUT_FRAME, OUTPUT_RATE, RATE, Samples
from assistant.loop.events import Event
from assistant.loop.replay import StreamTime
from assistant.loop.room import Room

DEVICE_DELAY = 60 * RATE // 1000
DISTORTION = 1.2  # A small speaker is not quite linear.


def echoing(
    room: Room, voice: Samples, response: Samples, clock: StreamTime, each_frame: Callable[[], None] = lambda: None
) -> Iterator[Event]:
    """Feed `voice` to the room, together with whatever the room plays, through `response`."""
    echo, reference = np.zeros(DEVICE_DELAY + len(response) + 2 * FRAME, np.float32), None
    for frame in frames([voice]):
        each_frame()
        clock.samples += FRAME
        yield from room.feed(frame + echo[:FRAME], reference)
        echo = np.concatenate([echo[FRAME:], np.zeros(FRAME, np.float32)])
        sound, reference = room.mixer.pull(OUTPUT_FRAME)
        if sound is not None:
            played = np.tanh(DISTORTION * sound.reshape(-1, OUTPUT_RATE // RATE).mean(axis=1)) / DISTORTION
            echo[DEVICE_DELAY : DEVICE_DELAY + FRAME + len(response) - 1] += np.convolve(played, response)
