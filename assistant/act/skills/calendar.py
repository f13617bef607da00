"""The time, here and elsewhere, and dates."""

from datetime import date, datetime, time, timedelta, tzinfo

from assistant.act.dates import resolve_date, times_of
from assistant.act.skill import Job, Outcome, skill
from assistant.act.zones import zone_of


def _zone(job: Job, slot: str) -> tzinfo | None:
    """Of the place in a slot, or our own if there is none."""
    if place := job.slots.get(slot):
        return zone_of(place, job.language) or job.refuse("calendar.unknown_place", place=place)
    return job.local.tzinfo


def _day(job: Job) -> date:
    return resolve_date(job.slots.get("date", {}), job.local.date()) or job.refuse("calendar.no_such_date")


@skill("HassGetCurrentTime")
def tell_time(job: Job) -> Outcome:
    if seconds := job.slots.get("duration"):
        then = job.say.time(job.world.local(job.now + min(seconds, 1e10)))
        return job.reply("calendar.time_then", then, time=then)
    there = datetime.fromtimestamp(job.now, _zone(job, "place"))
    key = "time" if "place" not in job.slots else "time_in" if there.date() == job.local.date() else "time_in_other_day"
    now, weekday = job.say.time(there), job.say.weekday(there.weekday())
    return job.reply(f"calendar.{key}", now, time=now, place=job.slots.get("place"), weekday=weekday)


@skill("ConvertTime")
def convert_time(job: Job) -> Outcome:
    if "origin" not in job.slots:
        job.need("place", "calendar.ask_place")
    daytime = min(times_of(job.need("time", "alarms.ask_time")), key=lambda time: (time < "07:00", time))
    moment = datetime.combine(job.local.date(), time.fromisoformat(daytime), _zone(job, "origin"))
    there = job.say.time(moment.astimezone(_zone(job, "place")))
    key = "calendar.converted" if "place" in job.slots else "calendar.converted_here"
    return job.reply(key, there, time=there, place=job.slots.get("place"))


@skill("TimeDifference")
def time_difference(job: Job) -> Outcome:
    place = job.need("place", "calendar.ask_place")
    there, here = (
        datetime.fromtimestamp(job.now, _zone(job, slot)).replace(tzinfo=None) for slot in ("place", "origin")
    )
    key = "ahead" if there > here else "behind" if there < here else "same_time"
    duration = job.say.duration(abs(there - here).total_seconds())
    return job.reply(f"calendar.{key}", duration, place=place, duration=duration)


@skill("HassGetCurrentDate")
def tell_date(job: Job) -> Outcome:
    day, today = _day(job), job.local.date()
    parts = {"year": str(day.year), "month": job.say.month(day.month)}
    written = parts.get(job.slots.get("part", "")) or job.say.full_date(day, with_year=True)
    key = "future" if day > today else "past" if day < today else "today"
    key = "date_and_time" if job.slots.get("part") == "time" else key
    return job.reply(f"calendar.{key}", written, date=written, time=job.say.time(job.local))


@skill("DaysUntil")
def days_until(job: Job) -> Outcome:
    job.need("date", "calendar.ask_date")
    day = _day(job)
    days = (day - job.local.date()) // timedelta(1)
    key = "days_until" if days > 0 else "past" if days else "is_today"
    return job.reply(f"calendar.{key}", str(days), count=days, date=job.say.full_date(day, not 0 < days < 365))
