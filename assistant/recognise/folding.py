"""Whisper without its 30 seconds of padding.

Past the end of the sound, the convolutions give one constant vector. So the positions that are left are split into
runs, and one frame stands for each run: that vector at the run's middle, with the log of the run's length added to
every attention score for it.
"""

import numpy as np

from assistant.audio.format import FRAME, Samples

POSITIONS = 1500  # Of 20 ms each.
DENSE_PAD = 12
RUNS = 128
EDGE = 4  # Whisper parks attention on its last positions, so they are kept as they are.
MAX_FRAMES = POSITIONS - 60
PEAK = 0.5  # Whisper's features depend on the level, so every clip is brought to the same one.
MAX_GAIN = 300


def fold(samples: Samples, runs: int = RUNS, dense_pad: int = DENSE_PAD) -> dict[str, np.ndarray]:
    """The encoder's inputs for at most `MAX_FRAMES` frames of sound."""
    dense = -(-len(samples) // FRAME) + dense_pad
    bounds = np.unique(np.linspace(dense, POSITIONS - EDGE, runs + 1).round().astype(np.int64))
    positions = np.concatenate([np.arange(dense), (bounds[:-1] + bounds[1:]) // 2, np.arange(-EDGE, 0) + POSITIONS])
    bias = np.zeros(len(positions), np.float32)
    bias[dense:-EDGE] = np.log(np.diff(bounds))
    frames = np.minimum(positions, dense)
    frames[-1] = dense + 1  # The last frame differs: it sees the convolutions' own padding.
    padded = np.pad(samples - samples.mean(), (0, (dense + 2) * FRAME - len(samples)))
    padded *= PEAK / max(np.abs(padded).max(), PEAK / MAX_GAIN)
    return {"samples": padded, "frames": frames, "positions": positions, "bias": bias}
