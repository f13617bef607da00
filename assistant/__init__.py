"""An offline voice assistant. `Assistant` is the Python API."""

import os
from typing import TYPE_CHECKING, Any

# Nothing leaves the device. ONNX Runtime reports to its makers unless this is set before it is first imported.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")

from assistant.errors import AssistantError

if TYPE_CHECKING:
    from assistant.api import Assistant

__all__ = ["Assistant", "AssistantError"]


def __getattr__(name: str) -> Any:
    """Import the API when it is first used, so that the command line starts quickly."""
    if name != "Assistant":
        raise AttributeError(f"module 'assistant' has no attribute '{name}'")
    from assistant.api import Assistant

    return Assistant
