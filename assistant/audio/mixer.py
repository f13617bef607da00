"""Everything that is played: speech, the chime, the ring and music."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np

from assistant.audio.format import OUTPUT_RATE, Samples
from assistant.audio.tones import chime, ring

DUCKED = 0.12  # Music and ringing, while someone speaks or is being listened to.
DUCK_RELEASE = OUTPUT_RATE // 2  # Samples over which they come back.
MUSIC_GAIN = 0.6  # Mastered music is much denser than speech.
RING_GAINS = (0.2, 0.9)  # Whatever the volume, ringing grows from the one to the other
RING_GROWTH_SECONDS = 30.0  # over this long.
ANNOUNCEMENT_VOLUME = 0.5  # At least.


@dataclass(eq=False)
class Line:
    """Something to say. Its sound arrives a sentence at a time."""

    text: str
    announcement: bool = False
    held: bool = False  # Prepared, or paused.
    sound: deque[Samples] = field(default_factory=deque)
    complete: bool = False  # All of its sound has arrived.
    started: bool = False

    @property
    def over(self) -> bool:
        return self.complete and not self.sound


class Mixer:
    """`pull` may be called from an audio thread. The other side only sets attributes and appends to deques."""

    def __init__(self, music: Callable[[int], Samples | None]) -> None:
        self.line: Line | None = None
        self.volume = 0.7
        self.ringing_seconds: float | None = None
        self.ducked = False
        self._music = music
        self._chime: deque[Samples] = deque(maxlen=1)
        self._ring, self._rung = ring(OUTPUT_RATE), 0
        self._duck = 1.0

    def chime(self) -> None:
        self._chime.append(chime(OUTPUT_RATE))

    def pull(self, size: int) -> tuple[Samples | None, Samples | None]:
        """The next samples to play, and the part of them to cancel the echo of. None is silence.

        The chime and the ring are not cancelled. The canceller would damage words spoken over them, and pure tones
        hide little from the recogniser.
        """
        gain, line = self.volume**2, self.line
        voices: list[np.ndarray] = []
        tones: list[np.ndarray] = []
        if line and not line.held and line.sound:
            line.started = True
            voices.append(_take(line.sound, size) * max(gain, line.announcement * ANNOUNCEMENT_VOLUME**2))
        before, self._duck = self._duck, DUCKED if self.ducked or voices else min(self._duck + size / DUCK_RELEASE, 1)
        if (music := self._music(size)) is not None:
            voices.append(music * np.linspace(before, self._duck, size) * (gain * MUSIC_GAIN))
        if (seconds := self.ringing_seconds) is None:
            self._rung = 0
        else:
            notes = self._ring.take(np.arange(self._rung, self._rung + size), mode="wrap")
            loudness = np.interp(seconds, (0, RING_GROWTH_SECONDS), RING_GAINS)
            tones.append(notes * np.linspace(before, self._duck, size) * loudness)
            self._rung = (self._rung + size) % len(self._ring)
        if self._chime:
            tones.append(_take(self._chime, size) * gain)
        return _sum(voices + tones), _sum(voices)


def _sum(parts: list[np.ndarray]) -> Samples | None:
    return np.sum(parts, axis=0, dtype=np.float32).clip(-1, 1) if parts else None


def _take(sounds: deque[Samples], size: int) -> Samples:
    taken, filled = np.zeros(size, np.float32), 0
    while sounds and filled < size:
        head = sounds[0][: size - filled]
        taken[filled : filled + len(head)] = head
        filled += len(head)
        if len(head) == len(sounds[0]):
            sounds.popleft()
        else:
            sounds[0] = sounds[0][len(head) :]
    return taken
