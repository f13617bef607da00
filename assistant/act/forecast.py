"""Forecasts from Open-Meteo and from Home Assistant, in one shape."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import date, datetime
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import urlopen

from assistant.act.home.hub import Hub
from assistant.act.skill import ServiceCall
from assistant.config.jobs import OpenMeteo
from assistant.understand.home import Entity

LONGEST_REPLY_BYTES = 1_000_000
_DAILY = (
    "weather_code",
    "temperature_2m_max",
    "temperature_2m_min",
    "precipitation_probability_max",
    "wind_speed_10m_max",
)
# WMO codes, under Home Assistant's names for conditions.
_SKIES = {
    "sunny": (0, 1),
    "partlycloudy": (2,),
    "cloudy": (3,),
    "fog": (45, 48),
    "rainy": (51, 53, 55, 61, 63, 80, 81),
    "pouring": (65, 82),
    "snowy-rainy": (56, 57, 66, 67),
    "snowy": (71, 73, 75, 77, 85, 86),
    "lightning-rainy": (95, 96, 99),
}
_FORECAST_FEATURES = {1: "daily", 4: "twice_daily", 2: "hourly"}


@dataclass(frozen=True)
class Day:
    sky: str
    high: float | None
    low: float | None
    chance: float | None  # Of rain or snow, in percent.
    wind: float | None


@dataclass(frozen=True)
class Forecast:
    source: str
    sky: str
    temperature: float | None
    wind_unit: str
    days: Mapping[date, Day]


class WeatherError(Exception):
    """Its arguments are the key of a reply, and the service's reason."""


def _sky(code: int | None) -> str:
    return next((name for name, codes in _SKIES.items() if code in codes), "exceptional")


def _number(value: Any) -> float | None:
    return None if value is None else float(value)


def from_open_meteo(place: OpenMeteo, imperial: bool, timeout: float) -> Forecast:
    """It is told the place to about a kilometre, and nothing else."""
    query = {
        "latitude": round(place.latitude, 2),
        "longitude": round(place.longitude, 2),
        "current": "temperature_2m,weather_code,is_day",
        "daily": ",".join(_DAILY),
        "timezone": "auto",
        "forecast_days": 14,
        **({"temperature_unit": "fahrenheit", "wind_speed_unit": "mph"} if imperial else {}),
    }
    try:
        try:
            with urlopen(f"{place.url}{'&' if place.url.query else '?'}{urlencode(query)}", timeout=timeout) as reply:
                body = json.loads(reply.read(LONGEST_REPLY_BYTES))
        except HTTPError as error:
            with error:
                raise WeatherError(
                    "refused", str(json.loads(error.read(LONGEST_REPLY_BYTES))["reason"])[:200]
                ) from None
        rows = zip(*(body["daily"][name] for name in ("time", *_DAILY)), strict=True)
        days = {date.fromisoformat(day): Day(_sky(code), *map(_number, rest)) for day, code, *rest in rows}
        now = body["current"]
        sky = (
            "clear-night"
            if now.get("is_day") == 0 and now["weather_code"] in _SKIES["sunny"]
            else _sky(now["weather_code"])
        )
        return Forecast("Open-Meteo", sky, _number(now["temperature_2m"]), "mph" if imperial else "km/h", days)
    except (OSError, HTTPException):
        raise WeatherError("unreachable", "") from None
    except (ValueError, KeyError, TypeError):
        raise WeatherError("garbled", "") from None


def from_hub(hub: Hub, entity: Entity, local: Callable[[float], datetime]) -> Forecast:
    features = entity.attributes.get("supported_features", 0)
    kind = next((kind for bit, kind in _FORECAST_FEATURES.items() if features & bit), None)
    periods: dict[date, list[Mapping[str, Any]]] = {}
    if kind:
        answer = hub.call(ServiceCall("weather", "get_forecasts", (entity.id,), {"type": kind}), respond=True)
        for period in answer[entity.id]["forecast"]:
            periods.setdefault(local(datetime.fromisoformat(period["datetime"]).timestamp()).date(), []).append(period)
    days = {day: _whole_day(parts) for day, parts in periods.items()}
    temperature, wind_unit = entity.attributes.get("temperature"), entity.attributes.get("wind_speed_unit", "km/h")
    return Forecast("Home Assistant", entity.state, _number(temperature), wind_unit, days)


def _whole_day(periods: list[Mapping[str, Any]]) -> Day:
    def every(name: str) -> list[float]:
        return [period[name] for period in periods if period.get(name) is not None]

    wettest = max(periods, key=lambda period: period.get("precipitation_probability") or 0)
    lows = every("templow") or (every("temperature") if len(periods) > 1 else [])
    high, chance, wind = (
        max(every(n), default=None) for n in ("temperature", "precipitation_probability", "wind_speed")
    )
    return Day(wettest.get("condition") or "exceptional", high, min(lows, default=None), chance, wind)
