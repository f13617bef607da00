"""`model.json`: what the outputs of a trained network stand for, and when to believe them."""

from functools import cached_property
from pathlib import Path
from typing import Any, Literal, Self

import numpy as np
from pydantic import BaseModel, ValidationError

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
