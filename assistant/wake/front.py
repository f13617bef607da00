"""The front that every wake phrase shares: samples to features of their sounds, with explicit state."""

from pathlib import Path

import numpy as np

from assistant import paths
from assistant.audio.format import Samples
from assistant.inference.session import open_session

STEP = 640  # Samples to one feature vector: 40 ms.
BLOCK = 4 * STEP  # What one call takes. Calls cost more than arithmetic does, so there are few of them.
CONTEXT = 880  # Earlier samples that a step's spectrogram frames reach into.


def front_path() -> Path:
    return paths.shipped("models") / "wake" / "front.onnx"


class Front:
    def __init__(self, path: Path) -> None:
        self._session = open_session(path)
        self._shapes = {value.name: value.shape for value in self._session.get_inputs()[1:]}
        self._outputs = [value.name for value in self._session.get_outputs()]

    def fresh(self) -> dict[str, np.ndarray]:
        state = {name: np.zeros(shape, np.float32) for name, shape in self._shapes.items()}
        return state | {"samples": np.zeros((1, CONTEXT), np.float32)}

    def listen(self, samples: Samples, state: dict[str, np.ndarray]) -> np.ndarray:
        """Features [1, steps, width] for a whole number of steps. `state` is brought up to date."""
        state["samples"] = np.concatenate([state["samples"][:, -CONTEXT:], samples[None]], axis=1)
        features, *after = self._session.run(self._outputs, state)
        state.update(zip(self._shapes, after, strict=True))
        return np.asarray(features)
