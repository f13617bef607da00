"""`model.json`: what the outputs of a trained network stand for, and when to believe them."""

import os
import shutil
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, Self

import numpy as np
from pydantic import BaseModel, ValidationError

from assistant import paths
from assistant.errors import AssistantError

NETWORK_FILE = "network.onnx"
INVENTORY_FILE = "model.json"
FORBIDDEN = -1e4  # Added to the score of a tag or wording that cannot occur.


class IntentLabels(BaseModel):
    slots: list[str]
    wordings: list[int]  # Indices into `Inventory.fixed`.


class Inventory(BaseModel):
    """Tag 0 is outside any slot. Tag 2n + 1 begins slot n, and tag 2n + 2 continues it."""

    format: Literal[1] = 1
    language: str
    intents: dict[str, IntentLabels]
    slots: dict[str, str]  # Name to coarse type.
    types: list[str]
    fixed: list[dict[str, Any]]  # Each set of slots that some wording implies.
    # From the owner's templates: what the entries of each slot's list stand for, and the slots that hold a number.
    values: dict[str, dict[str, Any]] = {}
    numeric: list[str] = []
    accept: float = 0.5  # The least belief that is acted on. Training replaces it if it can hold sentences out.

    @cached_property
    def tag_masks(self) -> np.ndarray:
        """[intents, tags]: 0 for the tags of each intent's own slots."""
        allowed = [[True, *np.repeat([slot in own.slots for slot in self.slots], 2)] for own in self.intents.values()]
        return np.where(allowed, 0, FORBIDDEN).astype(np.float32)

    @cached_property
    def wording_masks(self) -> np.ndarray:
        """[intents, fixed]: 0 for the sets of implied slots that each intent can have."""
        allowed = [np.isin(range(len(self.fixed)), own.wordings) for own in self.intents.values()]
        return np.where(allowed, 0, FORBIDDEN).astype(np.float32)

    def save(self, folder: Path) -> None:
        (folder / INVENTORY_FILE).write_text(self.model_dump_json() + "\n", encoding="utf-8")

    @classmethod
    def load(cls, folder: Path) -> Self:
        path = folder / INVENTORY_FILE
        if not (path.is_file() and (folder / NETWORK_FILE).is_file()):
            raise AssistantError(f"{folder} is not an intent model: it needs {INVENTORY_FILE} and {NETWORK_FILE}")
        try:
            return cls.model_validate_json(path.read_bytes())
        except ValidationError as error:
            if error.errors()[0]["loc"] == ("format",):
                raise AssistantError(f"{path} is from a newer release: upgrade the assistant") from None
            raise AssistantError(f"{path} is damaged: train the model again") from None


def check_destination(folder: Path) -> None:
    """Raise if a model could not be written to `folder`, or would overwrite a file that is not a model's."""
    nearest = next(path for path in (folder.absolute(), *folder.absolute().parents) if path.exists())
    if not nearest.is_dir() or not os.access(nearest, os.W_OK):
        raise AssistantError(f"cannot write a model to {folder}: {nearest} is not a folder that you can write to")
    if (folder / INVENTORY_FILE).exists() != (folder / NETWORK_FILE).exists():
        raise AssistantError(
            f"{folder} has a {INVENTORY_FILE} or {NETWORK_FILE} of something else: name another folder"
        )


def copy_model(source: Path, folder: Path) -> None:
    """Both files are written in full before either takes its place."""
    folder.mkdir(parents=True, exist_ok=True)
    with paths.replacing(folder / INVENTORY_FILE) as inventory, paths.replacing(folder / NETWORK_FILE) as network:
        shutil.copyfile(source / INVENTORY_FILE, inventory)
        shutil.copyfile(source / NETWORK_FILE, network)
