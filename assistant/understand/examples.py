"""Sentences with their meaning marked, as the network learns them and as it returns them."""

from dataclasses import dataclass
from typing import Any

OUT_OF_SCOPE = "oos"  # In files, the intent of a sentence that should be declined.

Fixed = tuple[tuple[str, Any], ...]  # Slots that the wording as a whole implies, such as `domain: light`. Sorted.


@dataclass(frozen=True)
class Mention:
    """The characters of a sentence that give a slot. `end` is exclusive."""

    name: str
    start: int
    end: int


@dataclass(frozen=True)
class Example:
    text: str
    intent: str | None  # None: to be declined.
    mentions: tuple[Mention, ...] | None = None  # In order. None: not labelled.
    fixed: Fixed | None = None  # None: not labelled.
