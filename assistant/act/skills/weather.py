"""The weather at home, from Open-Meteo if the owner has set a place, and otherwise from Home Assistant."""

from collections.abc import Callable
from datetime import date, timedelta

from assistant.act.dates import resolve_date
from assistant.act.forecast import Day, Forecast, WeatherError, from_hub, from_open_meteo
from assistant.act.home.targets import connected, on_hub
from assistant.act.skill import Job, Outcome, skill
from assistant.understand.names import Names

SKIES_WITH = {
    "rain": {"rainy", "pouring", "snowy-rainy", "lightning-rainy", "hail"},
    "snow": {"snowy", "snowy-rainy"},
    "sun": {"sunny", "clear-night", "partlycloudy"},
}
LIKELY_PERCENT = 50


def _source(job: Job) -> Callable[[], Forecast]:
    place, ours = job.slots.get("name") or job.slots.get("place"), job.settings.weather
    if ours and (not place or Names([(ours.place or "", ours)], job.language).containing(place)):
        return lambda: from_open_meteo(ours, job.settings.units == "imperial", job.settings.deadline_seconds * 0.8)
    if not job.world.hub:
        job.refuse("weather.elsewhere" if ours else "weather.not_set_up", place=place)
    hub = connected(job)
    entities = [one for one in hub.entities() if one.kind == "weather" and one.state != "unavailable"]
    if place and (entities or ours):
        names = Names(((label, one) for one in entities for label in (one.name, *one.aliases)), job.language)
        entities = names.find(place) or names.containing(place) or job.refuse("weather.elsewhere", place=place)
    entity = entities[0] if entities else job.refuse("weather.not_exposed")
    return lambda: from_hub(hub, entity, job.world.local)


def _sky(job: Job, sky: str) -> str:
    skies = job.say.entry("weather.skies")
    return str(skies.get(sky, skies["exceptional"]))


def _describe(job: Job, when: date, day: Day, wind_unit: str) -> list[str]:
    named, condition = job.say.day(when, job.local.date()), job.slots.get("condition")
    if condition == "wind" and day.wind is not None:
        unit = job.say.entry("weather.wind_units").get(wind_unit, wind_unit)
        return [job.say.sentence("weather.wind", day=named, speed=round(day.wind), unit=unit)]
    key = "weather.day" if day.low is not None else "weather.day_without_low"
    said = [
        job.say.sentence(key, day=named, sky=_sky(job, day.sky), high=round(day.high or 0), low=round(day.low or 0))
    ]
    if day.chance is not None and condition in ("rain", "snow") and "span" not in job.slots.get("date", {}):
        said.append(job.say("weather.chance", chance=round(day.chance)))
    return said


def _report(job: Job, forecast: Forecast) -> Outcome:
    asked, condition = job.slots.get("date", {}), job.slots.get("condition")
    first = resolve_date(asked, job.local.date()) or job.refuse("calendar.no_such_date")
    span = [first + timedelta(ahead) for ahead in range(asked.get("span", 1))]
    days = {when: day for when in span if (day := forecast.days.get(when)) and day.high is not None}
    said, skies = [], {day.sky for day in days.values()}
    if not asked and forecast.temperature is not None:
        said.append(job.say("weather.now", temperature=round(forecast.temperature), sky=_sky(job, forecast.sky)))
        skies.add(forecast.sky)
    said += [sentence for when, day in days.items() for sentence in _describe(job, when, day, forecast.wind_unit)]
    if not said:
        job.refuse("weather.no_forecast")
    if condition in SKIES_WITH:
        wet = any((day.chance or 0) >= LIKELY_PERCENT and day.sky != "snowy" for day in days.values())
        said.insert(
            0,
            job.say("weather.yes" if skies & SKIES_WITH[condition] or (wet and condition == "rain") else "weather.no"),
        )
    return Outcome(" ".join(said), source=forecast.source)


@skill("HassGetWeather")
def weather(job: Job) -> Outcome:
    fetch = _source(job)

    def report() -> Outcome:
        try:
            return _report(job, fetch())
        except WeatherError as error:
            job.refuse(f"weather.{error.args[0]}", reason=error.args[1])

    return on_hub(job, report, reversible=True)
