"""Synthesised training speech: a few Piper speakers, stretched into many."""

from collections.abc import Sequence

import numpy as np
from piper import SynthesisConfig

from assistant.audio.format import RATE, Samples, resample
from assistant.language.profile import profile
from assistant.speak.voice import Voice, hub_voices

SLOW_VOICE_SHARE = 0.15  # A "high" voice costs about six times a "medium" one, so it is drawn less often.


class Speakers:
    """Each call to `say` draws a voice, an accent, a pace, an intonation and a size of speaker."""

    def __init__(self, language: str, voices: Sequence[str] = ()) -> None:
        self.names = [name for name in hub_voices() if name.startswith(language)] + list(voices)
        self._voices = [Voice(name, language) for name in self.names]
        shares = np.array([SLOW_VOICE_SHARE if name.endswith("-high") else 1.0 for name in self.names])
        self._shares = shares / shares.sum()
        self._accents = profile(language).accents

    def say(self, text: str, random: np.random.Generator, pace: tuple[float, float] = (0.8, 1.3)) -> Samples:
        voice = self._voices[random.choice(len(self._voices), p=self._shares)]
        accent = self._accents[0] if random.random() < 0.65 else str(random.choice(self._accents))
        # Playing faster raises pitch and formants together, as a smaller speaker's are: up to a child's.
        size = random.uniform(0.86, 1.14) if random.random() < 0.8 else random.uniform(1.14, 1.32)
        style = SynthesisConfig(
            speaker_id=int(random.integers(voice.speakers)),
            length_scale=random.uniform(*pace) * size,
            noise_scale=random.uniform(0.4, 0.9),
            noise_w_scale=random.uniform(0.5, 1.1),
        )
        spoken = [voice.render(phonemes, style) for phonemes in voice.sentences(text, accent)]
        return trim(resample(np.concatenate(spoken), voice.rate * size, RATE))


def trim(samples: Samples, below_db: float = 35) -> Samples:
    """Drop the ends that are `below_db` quieter than the loudest 10 ms."""
    power = np.square(samples[: len(samples) // 160 * 160]).reshape(-1, 160).mean(axis=1)
    loud = np.flatnonzero(power >= power.max() * 10 ** (-below_db / 10))
    return samples[loud[0] * 160 : (loud[-1] + 1) * 160]
