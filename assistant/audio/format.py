"""The shape of audio inside the assistant: mono float32, from -1 to 1."""

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float32]

RATE = 16_000  # What is heard.
OUTPUT_RATE = 48_000  # What is played.
FRAME_MS = 20
FRAME = RATE * FRAME_MS // 1000
OUTPUT_FRAME = OUTPUT_RATE * FRAME_MS // 1000


def resample(samples: Samples, rate: float, to_rate: float) -> Samples:
    import soxr

    return samples if rate == to_rate else soxr.resample(samples, rate, to_rate)


def mono(block: np.ndarray) -> Samples:
    """Mix [samples, channels] down, and make safe whatever a faulty device or file holds."""
    return np.nan_to_num(block, nan=0.0, posinf=1.0, neginf=-1.0).mean(axis=1, dtype=np.float32).clip(-4, 4)


def to_pcm(samples: Samples) -> bytes:
    return (samples.clip(-1, 1) * 32767).astype("<i2").tobytes()


def level_db(samples: Samples) -> float:
    """Mean power, in decibels below full scale."""
    return float(10 * np.log10(float(samples @ samples) / max(len(samples), 1) + 1e-10))
