"""Signal-to-noise ratio as Picovoice's benchmarks define it: from the peak energy of 2,048-sample frames."""

import numpy as np

from assistant.audio.format import Samples

SNR_FRAME = 2048


def peak_energy(samples: Samples) -> float:
    whole = np.pad(samples, (0, -len(samples) % SNR_FRAME)).reshape(-1, SNR_FRAME)
    return max(float(np.einsum("ij,ij->i", whole, whole).max()), 1e-12)


def mix(speech: Samples, noise: Samples, snr_db: float) -> Samples:
    """`speech` at its own level, with `noise` of the same length scaled to `snr_db` below it."""
    return speech + noise * np.float32(np.sqrt(peak_energy(speech) / peak_energy(noise) / 10 ** (snr_db / 10)))
