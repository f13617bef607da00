"""The floors, areas and devices of a home, and the JSON file that describes one."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from assistant.errors import AssistantError
from assistant.language.words import lexicon


@dataclass(frozen=True)
class Place:
    """A floor, or an area with the name of its floor."""

    name: str
    aliases: tuple[str, ...] = ()
    floor: str | None = None
    id: str | None = None


@dataclass(frozen=True)
class Entity:
    name: str
    domain: str = ""
    id: str = ""
    area: str | None = None
    aliases: tuple[str, ...] = ()
    state: Any = field(default=None, compare=False)
    attributes: Mapping[str, Any] = field(default_factory=dict, compare=False)

    @property
    def kind(self) -> str:
        return self.domain or self.id.partition(".")[0]


@dataclass(frozen=True)
class Home:
    """Two homes are equal if they have the same names in the same places, whatever is switched on."""

    floors: tuple[Place, ...] = ()
    areas: tuple[Place, ...] = ()
    entities: tuple[Entity, ...] = ()


def read_home(path: Path) -> Home:
    try:
        return TypeAdapter(Home).validate_json(path.read_text("utf-8-sig"))
    except OSError as error:
        raise AssistantError(f"cannot read {path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise AssistantError(f"{path} is not JSON text: save it as UTF-8") from error
    except ValidationError as error:
        problem = error.errors()[0]
        where = ".".join(map(str, problem["loc"]))
        raise AssistantError(f"{path} does not describe a home: {where}{': ' * bool(where)}{problem['msg']}") from None


def parse_home(description: Mapping[str, Any]) -> Home:
    return TypeAdapter(Home).validate_python(description)


def typical_home(language: str) -> Home:
    """Common rooms and devices, so that a command for the home is known for one even with no hub."""
    typical = lexicon(language).data["typical_home"]
    return Home(
        floors=tuple(map(Place, typical["floors"])),
        areas=tuple(map(Place, typical["areas"])),
        entities=tuple(Entity(name, domain) for domain, names in typical["devices"].items() for name in names),
    )
