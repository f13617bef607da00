"""The recogniser's models: Whisper base, filled with the hub's weights, and our CTC heads."""

from pathlib import Path
from typing import Literal

import numpy as np

from assistant import paths
from assistant.inference.build import build

SOURCE = "whisper-base"


def whisper_model(part: Literal["encoder", "memory", "decoder"], tokens: np.ndarray | None = None) -> Path:
    """`tokens` are the ids that the decoder keeps."""
    rows = None if tokens is None else {"model.decoder.embed_tokens.weight": tokens}
    return build(paths.shipped("models") / "graphs" / f"whisper-{part}.onnx", SOURCE, rows)


def ctc_head_path(language: str) -> Path:
    return paths.shipped("models") / "ctc" / f"{language}.onnx"
