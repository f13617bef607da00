"""What a skill is given, and what it gives back.

A skill is a quick function of a `Job`. It changes only the job's draft, so it can be run to see what a sentence would
do. Whatever may block, or reaches outside, it returns as `Outcome.later`.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property
from typing import TYPE_CHECKING, Any, NoReturn, TypeVar
from zoneinfo import ZoneInfo

from assistant.act.clock import Clock
from assistant.act.records import Draft
from assistant.config import Config
from assistant.language.phrasebook import Phrasebook
from assistant.understand.meaning import Meaning

if TYPE_CHECKING:
    from assistant.act.home.hub import Hub
    from assistant.act.music.library import Library
    from assistant.understand.slots import Slots


@dataclass(frozen=True)
class Command:
    """A meaning, and what the conversation has settled about it since."""

    meaning: Meaning
    chosen: tuple[str, ...] = ()  # Keys picked from a question's choices, or what "it" stands for.
    confirmed: bool = False
    corrects: bool = False  # It takes the place of what the turn before it did.


@dataclass(frozen=True)
class Question:
    """Asks for any of some slots, for one of some choices (labels by key), or with neither for a yes or no."""

    slots: tuple[str, ...] = ()
    choices: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class ServiceCall:
    """Of Home Assistant."""

    domain: str
    service: str
    entity_ids: tuple[str, ...]
    data: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Outcome:
    text: str = ""
    answers: Sequence[str] = ()
    source: str | None = None
    question: Question | None = None
    subject: tuple[str, ...] = ()  # Keys of what was acted on, for a following "it".
    later: "Callable[[], Outcome] | None" = None  # Run under a deadline. Its outcome replaces this one.
    reversible: bool = True  # False if `later` changes something.
    reversal: tuple[ServiceCall, ...] = ()  # What would undo that.
    refused: bool = False


class Halt(Exception):
    """Ends a skill early, with its draft thrown away."""

    def __init__(self, outcome: Outcome) -> None:
        self.outcome = outcome


@dataclass(frozen=True)
class World:
    """What the skills of one conversation share."""

    config: Config
    clock: Clock
    hub: "Hub | None"
    library: "Library | None"
    slots: "Callable[[], Slots]"

    @cached_property
    def say(self) -> Phrasebook:
        return Phrasebook(self.config.language)

    def local(self, moment: float) -> datetime:
        """With no zone configured it is naive, which Python reads by the system's own rules for summer time."""
        zone = self.config.skills.timezone
        return datetime.fromtimestamp(moment, ZoneInfo(zone) if zone else None)


Option = TypeVar("Option")


class Job:
    def __init__(self, world: World, records: Draft, command: Command | None = None) -> None:
        self.world, self.records, self.say = world, records, world.say
        self.command = command or Command(Meaning(""))
        self.meaning = self.command.meaning
        self.slots = self.meaning.slots
        self.settings, self.language = world.config.skills, world.config.language
        self.now = world.clock.wall()

    @property
    def local(self) -> datetime:
        return self.world.local(self.now)

    def without(self, slot: str) -> "Job":
        """The same job, as if one slot had not been said."""
        slots = {name: value for name, value in self.slots.items() if name != slot}
        meaning = replace(self.meaning, slots=slots, spans=())
        return Job(self.world, self.records, replace(self.command, meaning=meaning))

    def after(self, seconds: float) -> dict[str, Any]:
        """The fields of a `Countdown` that ends so long from now."""
        return {"due": self.now + seconds, "epoch": self.world.clock.epoch()}

    def reply(self, key: str, answer: str | None = None, /, **values: Any) -> Outcome:
        return Outcome(self.say.sentence(key, **values), () if answer is None else (answer,))

    def refuse(self, key: str, /, **values: Any) -> NoReturn:
        raise Halt(Outcome(self.say.sentence(key, **values), refused=True))

    def ask(self, key: str, /, *slots: str) -> NoReturn:
        raise Halt(Outcome(self.say.sentence(key), question=Question(slots)))

    def need(self, slot: str, question: str) -> Any:
        if self.slots.get(slot) is None:
            self.ask(question, slot)
        return self.slots[slot]

    def confirm(self, key: str, subject: Sequence[str] = (), /, **values: Any) -> None:
        """Go on only after a yes. The yes then holds for `subject` and nothing else."""
        if not self.command.confirmed:
            raise Halt(Outcome(self.say.sentence(key, **values), question=Question(), subject=tuple(subject)))

    def suggest(self, key: str, choice: str, /, **values: Any) -> NoReturn:
        """Offer one choice. A yes picks it, and confirms nothing else."""
        raise Halt(Outcome(self.say.sentence(key, **values), question=Question(choices={choice: ""})))

    def choose(self, question: str, options: Mapping[str, Option], label: Callable[[Option], str]) -> list[Option]:
        """The only option, or those that the speaker picks when asked."""
        if picked := [options[key] for key in self.command.chosen if key in options]:
            return picked
        if len(options) == 1 and not self.command.chosen:
            return list(options.values())
        labels = {key: label(option) for key, option in options.items()}
        text = self.say.sentence(question, choices=self.say.listing(list(labels.values()), "values.or", most=5))
        raise Halt(Outcome(text, question=Question(choices=labels)))


Skill = Callable[[Job], Outcome]
SKILLS: dict[str, Skill] = {}
WATCHES: list[Callable[[Job], Sequence[str | Command]]] = []


def skill(*intents: str) -> Callable[[Skill], Skill]:
    def register(function: Skill) -> Skill:
        SKILLS.update(dict.fromkeys(intents, function))
        return function

    return register


def watch(function: Callable[[Job], Sequence[str | Command]]) -> Callable[[Job], Sequence[str | Command]]:
    """Have a function called at every poll. It returns announcements, and commands whose time has come."""
    WATCHES.append(function)
    return function
