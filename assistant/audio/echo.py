"""Taking the assistant's own voice and music out of what the microphone hears."""

import numpy as np
from pywebrtc_audio import EchoCanceller

from assistant.audio.format import FRAME_MS, OUTPUT_RATE, RATE, Samples

TAIL_FRAMES = 1000 // FRAME_MS  # An echo may arrive for this long after the speaker falls silent.
FACTOR = OUTPUT_RATE // RATE
LOW_PASS = (np.sinc(np.arange(-24, 25) * 0.95 / FACTOR) * np.hamming(49) * 0.95 / FACTOR).astype(np.float32)


class Echo:
    """WebRTC's AEC3. It runs only while something is playing, so a quiet room costs nothing and is not altered."""

    def __init__(self, cancel: bool) -> None:
        self._canceller = EchoCanceller(RATE) if cancel else None
        self._held = np.zeros(len(LOW_PASS) - 1, np.float32)
        self._frames_left = 0

    @property
    def active(self) -> bool:
        return self._frames_left > 0

    def process(self, heard: Samples, played: Samples | None) -> tuple[Samples, Samples]:
        """A microphone frame without the echo of `played`, and `played` at the microphone's rate."""
        self._frames_left = TAIL_FRAMES if played is not None else max(self._frames_left - 1, 0)
        if played is None:
            reference = np.zeros_like(heard)
        else:  # A fixed filter, because a general resampler holds samples back and the reference must not be late.
            joined = np.concatenate([self._held, played])
            self._held = joined[-len(self._held) :]
            reference = np.ascontiguousarray(np.convolve(joined, LOW_PASS, "valid")[::FACTOR], np.float32)
        if self._canceller and self.active:
            heard = self._canceller.process(heard.clip(-1, 1), reference)
        return heard, reference
