"""Torch modules to ONNX: with our own weights in int8, or with none, for the hub's to be filled in."""

import io
import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path

import onnx
import torch

from assistant import paths
from assistant.inference.quantise import quantise

OPSET = 20

Axes = Mapping[str, Mapping[int, str]]


def trace(
    module: torch.nn.Module,
    inputs: Mapping[str, torch.Tensor],
    outputs: Sequence[str],
    axes: Axes,
    *,
    weights: bool = True,
) -> onnx.ModelProto:
    """A float graph. Without `weights`, each parameter is an input that has its name in the state dict."""
    buffer = io.BytesIO()
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            module.eval(),
            tuple(inputs.values()),
            buffer,  # type: ignore[arg-type]
            input_names=list(inputs),
            output_names=list(outputs),
            dynamic_axes={name: dict(varying) for name, varying in axes.items()},
            opset_version=OPSET,
            export_params=weights,
            do_constant_folding=weights,
            dynamo=False,
        )
    return onnx.load_from_string(buffer.getvalue())


def save(model: onnx.ModelProto, path: Path, metadata: Mapping[str, str] | None = None) -> None:
    """Quantise whatever weights `model` holds, and write it."""
    quantise(model)
    onnx.helper.set_model_props(model, dict(metadata or {}))
    path.parent.mkdir(parents=True, exist_ok=True)
    with paths.replacing(path) as scratch:
        scratch.write_bytes(model.SerializeToString())
