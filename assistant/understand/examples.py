"""Sentences with their meaning marked, as the network learns them and as it returns them."""

from dataclasses import dataclass
from typing import Any

from assistant.understand.meaning import Span

OUT_OF_SCOPE = "oos"  # In files, the intent of a sentence that should be declined.

# Slots that the wording as a whole implies, such as `domain: light`, sorted.
Fixed = tuple[tuple[str, Any], ...]
RESPONSE, EVERYWHERE = "_response", "_everywhere"  # Kept among them, but they are fields of `Meaning`.


@dataclass(frozen=True)
class Example:
    text: str
    intent: str | None  # None: to be declined.
    spans: tuple[Span, ...] | None = None  # In order. None: not labelled.
    fixed: Fixed | None = None  # None: not labelled.
    sampled: bool = False  # Drawn from a template, so its slots vary already.
