"""Settings for the skills and the home."""

import re
from datetime import time
from pathlib import Path
from typing import Annotated, Any, Literal, Self
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from pydantic import AfterValidator, BeforeValidator, Field, HttpUrl, SecretStr, field_validator, model_validator

from assistant.config.section import Section


def _time_of_day(value: Any) -> Any:
    """YAML reads an unquoted 22:30 as the number 1350, and 22 is an hour."""
    if isinstance(value, int):
        return time(value) if value < 24 else time(*divmod(value, 60))
    return value.strip().zfill(5) if isinstance(value, str) and re.fullmatch(r"\s*\d:\d\d\s*", value) else value


TimeOfDay = Annotated[time, BeforeValidator(_time_of_day)]
OwnersPath = Annotated[Path, AfterValidator(Path.expanduser)]


class OpenMeteo(Section):
    latitude: float = Field(ge=-90, le=90)
    longitude: float = Field(ge=-180, le=180)
    place: str | None = None
    url: HttpUrl = HttpUrl("https://api.open-meteo.com/v1/forecast")


class Skills(Section):
    timezone: str | None = None
    units: Annotated[Literal["metric", "imperial"], BeforeValidator(lambda word: str(word).lower())] = "metric"
    ring_seconds: float = Field(default=300, ge=5, le=3600)
    snooze_minutes: float = Field(default=9, ge=1, le=120)
    night_start: TimeOfDay = time(22)
    night_end: TimeOfDay = time(7)
    night_volume: int = Field(default=40, ge=0, le=100)
    deadline_seconds: float = Field(default=8, gt=0, le=60)
    music_folder: OwnersPath | None = None
    stations: dict[str, HttpUrl] = Field(default_factory=dict)
    weather: OpenMeteo | None = None

    @field_validator("timezone")
    @classmethod
    def _known_zone(cls, name: str) -> str:
        try:
            ZoneInfo(name)
        except (ZoneInfoNotFoundError, ValueError, OSError):
            raise ValueError(f"{name!r} is not a time zone such as Europe/London") from None
        return name

    @field_validator("stations", mode="before")
    @classmethod
    def _named_in_text(cls, stations: Any) -> Any:
        return {str(name): url for name, url in stations.items()} if isinstance(stations, dict) else stations


class HomeAssistant(Section):
    url: HttpUrl | None = None
    token: SecretStr | None = None
    token_file: OwnersPath | None = None

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if bool(self.url) != bool(self.token or self.token_file):
            raise ValueError("give both a url and a token (or token_file)")
        return self
