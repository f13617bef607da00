"""Clean speech as a microphone in a home would hear it: other sizes of speaker, rooms, noise and levels."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from scipy import fft, signal

from assistant.audio.files import read_audio
from assistant.audio.format import RATE, Samples, resample
from assistant.audio.tones import chime
from assistant.training.corpus import manifest
from assistant.training.snr import mix

MADE_NOISES = 48
MADE_ROOMS = 64


class Scene:
    """Draws conditions at random. It makes up its own noises and rooms, and uses recorded ones too if given any."""

    def __init__(
        self,
        random: np.random.Generator,
        speech: Sequence[Samples],
        noises: Sequence[Samples] = (),
        rooms: Sequence[Samples] = (),
    ) -> None:
        self.random = random
        self._speech = speech
        makers = (self._hum, self._clatter, self._notes)
        self._made = [makers[number % 3](10 * RATE) for number in range(MADE_NOISES)]
        self._recorded = noises or self._made
        lengths = np.sqrt([len(noise) for noise in self._recorded])
        self._shares = lengths / lengths.sum()
        self._rooms = [*rooms, *(self._room() for _ in range(MADE_ROOMS))]

    @classmethod
    def recorded(cls, random: np.random.Generator, speech: Sequence[Samples], audio: Path) -> "Scene":
        """With the `train` rows of the `noise` and `rir` sets, less the noises that hold speech."""
        noises = [row for row in manifest(audio / "noise", split="train") if "false-wakes" not in row["path"]]
        rooms = manifest(audio / "rir", split="train")
        return cls(random, speech, *([read_audio(row["path"]) for row in rows] for rows in (noises, rooms)))

    def resize(self, speech: Samples) -> Samples:
        """Change speed and pitch together."""
        return resample(speech, RATE * int(self.random.integers(17, 24)) / 20, RATE)

    def hear(self, speech: Samples, snr_db: tuple[float, float] = (2, 24), talk: bool = True) -> Samples:
        """The same length and timing. Silence in gives noise out. Without `talk`, no one else speaks clearly."""
        random, length = self.random, len(speech)
        silent = not speech.any()
        if random.random() < 0.4 and not silent:
            speech = self._reverberate(speech)
        if silent:
            speech = self.noise(length)
        elif random.random() < 0.85:
            speech = mix(speech, self.noise(length), random.uniform(*snr_db))
        if talk and not silent and random.random() < 0.12:  # A television.
            speech = mix(speech, self._stretch(self._pick(self._speech), length), random.uniform(9, 22))
        if random.random() < 0.6:
            speech = self._colour(speech, 5)
        speech = speech * np.float32(10 ** (random.uniform(-34, 1) / 20) / max(np.abs(speech).max(), 1e-6))
        if random.random() < 0.1:
            tone = chime(RATE)[:length] * np.abs(speech).max() * random.uniform(0.3, 4)
            start = random.integers(min(length - len(tone), 2 * RATE) + 1)
            speech[start : start + len(tone)] += tone
        return speech.clip(-1, 1)

    def noise(self, length: int) -> Samples:
        random, kind = self.random, self.random.random()
        if kind < 0.17:  # A cafe.
            voices = [self._stretch(self._pick(self._speech), length) for _ in range(random.integers(5, 9))]
            noise = np.sum([voice / (voice.std() + np.float32(1e-5)) for voice in voices], axis=0)
        elif kind < 0.45:
            noise = self._stretch(self._pick(self._made), length)
        else:
            speed = int(random.integers(7, 15)) / 10
            source = self._recorded[int(random.choice(len(self._recorded), p=self._shares))]
            noise = resample(self._stretch(source, int(length * speed) + 16), RATE * speed, RATE)[:length]
        if random.random() < 0.25:
            noise = mix(noise, self._stretch(self._pick(self._made), length), random.uniform(0, 15))
        return self._colour(noise, 7) if random.random() < 0.4 else noise

    def _pick(self, sounds: Sequence[Samples]) -> Samples:
        return sounds[int(self.random.integers(len(sounds)))]

    def _stretch(self, sound: Samples, length: int) -> Samples:
        """`length` samples from anywhere in `sound`, going round if need be."""
        start = self.random.integers(len(sound))
        return np.resize(np.concatenate([sound[start : start + length], sound[: min(start, length)]]), length)

    def _reverberate(self, speech: Samples) -> Samples:
        return signal.fftconvolve(speech, self._pick(self._rooms)[: RATE * 6 // 10])[: len(speech)]

    def _colour(self, sound: Samples, spread_db: float) -> Samples:
        """Pass through a random, smooth frequency response."""
        size = fft.next_fast_len(len(sound), real=True)
        knots = np.array([0, 150, 400, 900, 1800, 3200, 5000, 6500, 8000]) * size / RATE
        gains = np.interp(np.arange(size // 2 + 1), knots, 10 ** (self.random.normal(0, spread_db, len(knots)) / 20))
        return fft.irfft(fft.rfft(sound, size) * gains.astype(np.float32), size)[: len(sound)]

    def _white(self, length: int) -> Samples:
        return self.random.standard_normal(length, np.float32)

    def _hum(self, length: int) -> Samples:
        """Fans, water and motors."""
        noise = signal.lfilter([1], [1, -self.random.uniform(0, 0.99)], self._white(length)).astype(np.float32)
        swell = np.interp(np.arange(length), np.linspace(0, length, 40), self.random.normal(0, 0.25, 40))
        return self._colour(noise, 8) * np.exp(swell * self.random.uniform(0, 2)).astype(np.float32)

    def _clatter(self, length: int) -> Samples:
        """Dishes and knocks."""
        sound = self._hum(length)
        sound *= np.float32(0.03 / sound.std())
        time = np.arange(RATE // 2) / RATE
        for start in self.random.integers(length - len(time), size=self.random.integers(10, 60)):
            partials = np.sin(2 * np.pi * self.random.uniform(200, 7500, (6, 1)) * time).mean(axis=0)
            body = partials + self._white(len(time)) * self.random.uniform(0, 0.6)
            decay = np.exp(-time / self.random.uniform(0.005, 0.09))
            sound[start : start + len(time)] += body * decay * self.random.uniform(0.1, 1)
        return sound

    def _notes(self, length: int) -> Samples:
        """Something like music."""
        sound = np.zeros(length, np.float32)
        time = np.arange(RATE) / RATE
        harmonics = np.arange(1, 7)[:, None]
        timbre = self.random.uniform(0, 1, (6, 1)) / harmonics
        for start in self.random.integers(length - RATE, size=50):
            pitch = 110 * 2 ** (self.random.integers(40) / 12)
            note = (timbre * np.sin(2 * np.pi * pitch * harmonics * time)).sum(axis=0)
            sound[start : start + RATE] += note * np.exp(-time / self.random.uniform(0.05, 0.4))
        return sound

    def _room(self) -> Samples:
        """The direct sound, and a tail that dies away."""
        time = np.arange(RATE * 6 // 10) / RATE
        tail = self._colour(self._white(len(time)), 4) * 10 ** (-3 * time / self.random.uniform(0.15, 0.9))
        tail[: self.random.integers(16, 200)] = 0
        tail *= 10 ** (self.random.uniform(-12, 5) / 20) / np.linalg.norm(tail)
        tail[0] = 1
        return tail.astype(np.float32)
