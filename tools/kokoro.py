"""Kokoro's voices. No model of ours has trained on them, so they stand in for strangers in tests and benchmarks."""

import json
from pathlib import Path

import numpy as np
from huggingface_hub import hf_hub_download

from assistant.audio.format import RATE, Samples, resample
from assistant.inference.session import open_session
from assistant.language.pronounce import phonetic
from assistant.training.synthesis import trim

REPOSITORY = "onnx-community/Kokoro-82M-v1.0-ONNX"
KOKORO_RATE = 24_000


class Kokoro:
    def __init__(self, voices: Path) -> None:
        """`voices` is a folder of Kokoro's voice files, such as af_heart.bin."""
        self._session = open_session(Path(hf_hub_download(REPOSITORY, "onnx/model.onnx")))
        self._ids = json.loads(Path(hf_hub_download(REPOSITORY, "tokenizer.json")).read_bytes())["model"]["vocab"]
        self._folder = voices
        self.voices = sorted(path.stem for path in voices.glob("[ab][fm]_*.bin"))

    def say(self, text: str, voice: str, speed: float = 1.0) -> Samples:
        sentences = phonetic(text, "en" if voice.startswith("b") else "en-us")
        ids = [self._ids[sound] for sound in " ".join(map("".join, sentences)) if sound in self._ids]
        style = np.fromfile(self._folder / f"{voice}.bin", np.float32).reshape(-1, 1, 256)[len(ids)]
        inputs = {"input_ids": np.array([[0, *ids, 0]]), "style": style, "speed": np.array([speed], np.float32)}
        samples = trim(resample(self._session.run(None, inputs)[0][0], KOKORO_RATE, RATE), 45)
        return samples * np.float32(0.5 / np.abs(samples).max())
