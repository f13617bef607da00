"""What the loop reports. `time` is seconds into the stream."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any


@dataclass(frozen=True)
class Event:
    time: float

    @property
    def event(self) -> str:
        return type(self).__name__.lower()

    def as_dict(self) -> dict[str, Any]:
        """With the keys that every event has, null where they do not apply."""
        return {"event": self.event, "time": self.time, "text": None, "intent": None, "slots": {}} | asdict(self)


@dataclass(frozen=True)
class Ready(Event):
    """It is listening for the wake phrases."""

    phrases: Sequence[str]


@dataclass(frozen=True)
class Wake(Event):
    text: str


@dataclass(frozen=True)
class Partial(Event):
    text: str


@dataclass(frozen=True)
class Transcript(Event):
    text: str


@dataclass(frozen=True)
class Intent(Event):
    text: str
    intent: str | None
    slots: Mapping[str, Any]


@dataclass(frozen=True)
class Reply(Event):
    text: str
    intent: str | None = None
    slots: Mapping[str, Any] = field(default_factory=dict)
    answers: Sequence[str] = ()
    source: str | None = None


@dataclass(frozen=True)
class Speaking(Event):
    """The reply's first sample has been handed to the output."""

    text: str
    stages_ms: Mapping[str, float]


@dataclass(frozen=True)
class Retracted(Event):
    """The sentence went on, so what was done for its first part has been undone."""

    text: str


@dataclass(frozen=True)
class Notice(Event):
    """Something went wrong, or came right again."""

    text: str
