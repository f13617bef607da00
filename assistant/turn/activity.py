"""Which frames hold the voice of the person who woke the assistant."""

from collections import deque

import numpy as np
import webrtcvad

from assistant.audio.format import FRAME, RATE, Samples, level_db, to_pcm

# webrtcvad calls any speech speech, a television's too, and runs on after it ends. So a frame must also be loud enough.
QUIETEST_DB = -68.0
BELOW_VOICE_DB = 32.0  # The softest sounds of a sentence are about this far below its loudest.
ABOVE_FLOOR_DB = 6.0
ABOVE_BACKGROUND_DB = 2.5
NEAREST_DB = 7.0  # However loud the background, sounds this close to the voice's peak count.
MASKED_DB = 20.0  # A threshold this close to the peak hides the softer words.
OVER_ECHO_DB = 12.0  # While the assistant speaks, what is left of its echo is further than this below the voice.
FLOOR_FRAMES = 75
NOTHING = np.zeros(0, np.float32)


def levels_db(samples: Samples) -> list[float]:
    return [_level(frame) for frame in samples[: len(samples) // FRAME * FRAME].reshape(-1, FRAME)]


def _level(frame: Samples) -> float:
    return level_db(frame - frame.mean())


class Activity:
    def __init__(self, background: Samples = NOTHING, wake_phrase: Samples = NOTHING) -> None:
        """`background` is what was heard before the person began."""
        self._vad = webrtcvad.Vad(1)
        before = levels_db(background)
        self._background = float(np.percentile(before, 97)) + ABOVE_BACKGROUND_DB if len(before) >= 5 else QUIETEST_DB
        self._recent = deque(before or [QUIETEST_DB], FLOOR_FRAMES)
        self._wake_peak = max(levels_db(wake_phrase), default=None)
        self._peak = QUIETEST_DB

    @property
    def voice_db(self) -> float:
        return self._peak if self._wake_peak is None else max(self._peak, self._wake_peak)

    @property
    def threshold_db(self) -> float:
        noise = max(self._background, min(self._recent) + ABOVE_FLOOR_DB)
        if self._wake_peak is not None or self._peak > noise:
            noise = min(noise, self.voice_db - NEAREST_DB)
        return max(noise, self._peak - BELOW_VOICE_DB, QUIETEST_DB)

    @property
    def masked(self) -> bool:
        return self.threshold_db > self.voice_db - MASKED_DB

    def voiced(self, frame: Samples, echo: bool = False) -> bool:
        level = _level(frame)
        self._recent.append(level)
        # Quiet speech is raised to where webrtcvad expects it.
        gain = 10 ** (np.clip(-20 - max(self.voice_db, level), 0, 40) / 20)
        speech = self._vad.is_speech(to_pcm(frame * gain), RATE)
        if not speech or level <= self.threshold_db or (echo and level < self.voice_db - OVER_ECHO_DB):
            return False
        self._peak = max(self._peak, level)
        return True

    def ignore(self, samples: Samples) -> None:
        """These held no words, so nothing as quiet counts from now on."""
        self._background = max(self._background, max(levels_db(samples), default=QUIETEST_DB) + 1)
