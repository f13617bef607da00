"""The evaluation sets, as the benchmarks use them."""

import json
import re
from pathlib import Path
from typing import Any

import numpy as np

from assistant.audio.files import read_audio
from assistant.audio.format import RATE, Samples
from assistant.training.corpus import manifest
from assistant.training.snr import mix
from assistant.yaml_file import read_yaml

KITCHEN = ("dishwasher", "running tap", "vacuuming")


class Noise:
    """The `dev` noises end to end, with a seeded stretch for each clip."""

    def __init__(self, data: Path, kitchen_only: bool = False) -> None:
        rows = manifest(data / "audio/noise", split="dev")
        sounds = [read_audio(row["path"]) for row in rows if not kitchen_only or row["text"] in KITCHEN]
        self.samples = np.concatenate([sound / np.abs(sound).max() for sound in sounds])

    def under(self, speech: Samples, snr_db: float, seed: int) -> Samples:
        start = np.random.default_rng(seed).integers(len(self.samples) - len(speech))
        mixed = mix(speech, self.samples[start : start + len(speech)], snr_db)
        return mixed / max(np.abs(mixed).max(), np.float32(1))


def trim(samples: Samples, below_db: float = 30, margin: int = RATE // 10) -> Samples:
    """From the first 100 ms that is within `below_db` of the loudest to the last, with a margin."""
    power = np.convolve(
        np.square(samples[: len(samples) // 160 * 160]).reshape(-1, 160).mean(axis=1), np.ones(10), "same"
    )
    loud = np.flatnonzero(power >= power.max() * 10 ** (-below_db / 10))
    return samples[max(loud[0] * 160 - margin, 0) : (loud[-1] + 1) * 160 + margin]


def orders(data: Path) -> list[tuple[Samples, dict[str, str]]]:
    """Each coffee order, with its slots."""
    return [
        (read_audio(row["path"]), {name: value.strip() for name, value in json.loads(row["label"])["slots"].items()})
        for row in manifest(data / "audio/commands-dev")
    ]


def coffee_sentences(data: Path) -> dict[str, Any]:
    """The orders' grammar, rewritten from Rhino's format to hassil's."""
    context = read_yaml(data / "audio/commands-dev/coffee_maker.yaml")["context"]

    def rewrite(expression: str) -> str:
        expression = re.sub(r"\[(.*?)\]", lambda found: f"({found[1].replace(', ', '|')})", expression)
        return re.sub(r"\$(\w+):\w+", r"{\1}", expression)

    return {
        "language": "en",
        "intents": {
            name: {"data": [{"sentences": [*map(rewrite, all_)]}]} for name, all_ in context["expressions"].items()
        },
        "lists": {name: {"values": values} for name, values in context["slots"].items()},
    }
