"""What a sentence means."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple


class Span(NamedTuple):
    """Where a slot was said. Offsets count characters, and `end` is exclusive."""

    name: str
    start: int
    end: int


@dataclass(frozen=True)
class Meaning:
    text: str
    intent: str | None = None  # None if declined.
    slots: Mapping[str, Any] = field(default_factory=dict)  # Values that JSON can hold.
    spans: Sequence[Span] = ()
    uncertainty: float = 0.0
    suggestion: "Meaning | None" = None  # When declined: a near miss that is worth asking about.
    exact: bool = False  # A template matched word for word, so the wording needs no second look.
    response: str | None = None  # The template's hint at the kind of reply, such as "any" or "how_many".
    domain: str | None = None  # Of the device that the `name` slot matched.
    free_words: int = 0  # How many of its words a template's wildcards took.
    everywhere: bool = False  # It names no place and means the whole home, not the speaker's room.
