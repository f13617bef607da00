"""Timers: several at once, with names, and commands put off for a while."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from assistant.act.records import Countdown
from assistant.act.ringing import LATE_SECONDS, ring, ringing, silence
from assistant.act.skill import Command, Job, Outcome, skill, watch
from assistant.understand.meaning import Meaning
from assistant.understand.names import Names
from assistant.understand.values import UNIT_SECONDS

LONGEST_SECONDS = 7 * 86_400
MOST_TIMERS = 100


@dataclass(frozen=True, kw_only=True)
class Timer(Countdown):
    seconds: float  # As it was set.
    name: str | None = None
    area: str | None = None
    command: str | None = None  # To carry out, in place of ringing.
    paused_left: float | None = None

    def left(self, now: float) -> float:
        return max(0, self.due - now) if self.paused_left is None else self.paused_left


def seconds_in(slots: Mapping[str, Any], prefix: str = "") -> float | None:
    parts = [slots[prefix + unit] * size for unit, size in UNIT_SECONDS.items() if prefix + unit in slots]
    return sum(parts) if parts else None


def _duration(job: Job, question: str) -> float:
    seconds = seconds_in(job.slots)
    if seconds is None:
        job.ask(question, "duration")
    return _within_limits(job, seconds)


def _within_limits(job: Job, seconds: float) -> float:
    if not 1 <= seconds <= LONGEST_SECONDS:
        job.refuse("timers.too_long", duration=job.say.duration(LONGEST_SECONDS))
    return seconds


def _label(job: Job, timer: Timer) -> str:
    if timer.command:
        return job.say("timers.for_command", command=timer.command)
    return job.say("timers.labelled", label=timer.name or job.say.duration(timer.seconds, True))


def _matching(job: Job) -> list[Timer]:
    timers, length = job.records.all(Timer), seconds_in(job.slots, "start_")
    if not timers:
        job.refuse("timers.none")
    if name := job.slots.get("name") or job.slots.get("area"):
        names = Names(
            ((label, one) for one in timers for label in (one.name, one.command, one.area) if label), job.language
        )
        timers = names.find(name) or names.containing(name)
    timers = [timer for timer in timers if length in (None, timer.seconds)]
    if not timers:
        job.refuse(
            "timers.unknown", timer=job.say("timers.labelled", label=name or job.say.duration(length or 0, True))
        )
    return timers


def _picked(job: Job, paused: bool | None = None) -> list[Timer]:
    timers = _matching(job)
    timers = [timer for timer in timers if paused in (None, timer.paused_left is not None)] or timers
    return job.choose("timers.which", {timer.key: timer for timer in timers}, lambda timer: _label(job, timer))


def _report(job: Job, key: str, timers: list[Timer]) -> Outcome:
    lefts = [job.say.duration(timer.left(job.now)) for timer in timers]
    texts = [
        job.say.sentence(
            "timers.paused" if timer.paused_left is not None else key if timer.due > job.now else "timers.finished",
            timer=_label(job, timer),
            left=left,
        )
        for timer, left in zip(timers, lefts, strict=True)
    ]
    return Outcome(" ".join(texts), lefts, subject=tuple(timer.key for timer in timers))


def _set_left(job: Job, timer: Timer, left: float, paused: bool) -> Timer:
    timer = replace(timer, paused_left=left if paused else None, **job.after(left))
    job.records.put(timer)
    return timer


@skill("HassStartTimer")
def start(job: Job) -> Outcome:
    seconds, name, command = (
        _duration(job, "timers.ask_duration"),
        job.slots.get("name"),
        job.slots.get("conversation_command"),
    )
    if len(job.records.all(Timer)) >= MOST_TIMERS:
        job.refuse("timers.too_many", count=MOST_TIMERS)
    timer = Timer(seconds=seconds, name=name, area=job.world.config.area, command=command, **job.after(seconds))
    job.records.put(timer)
    key = "timers.delayed" if command else "timers.started_named" if name else "timers.started"
    return replace(job.reply(key, duration=job.say.duration(seconds), name=name), subject=(timer.key,))


@skill("HassCancelTimer")
def cancel(job: Job) -> Outcome:
    """While one rings, "stop the timer" means that one, and not another that is still running."""
    name = job.slots.get("name")
    sounding = Names(((one.label or "", one) for one in ringing(job)), job.language)
    if (sounding.find(name) if name else not job.slots) and silence(job):
        return Outcome()
    timers = _picked(job)
    job.records.delete(*timers)
    return Outcome(" ".join(job.say("timers.cancelled", timer=_label(job, timer)) for timer in timers))


@skill("HassCancelAllTimers")
def cancel_all(job: Job) -> Outcome:
    if silence(job) and not job.records.all(Timer):
        return Outcome()
    timers = _matching(job)
    job.records.delete(*timers)
    return job.reply("timers.cancelled_all", count=len(timers))


@skill("HassPauseTimer", "HassUnpauseTimer")
def pause_or_resume(job: Job) -> Outcome:
    pausing = job.meaning.intent == "HassPauseTimer"
    timers = _picked(job, paused=not pausing)
    return _report(job, "timers.left", [_set_left(job, timer, timer.left(job.now), pausing) for timer in timers])


@skill("RestartTimer")
def restart(job: Job) -> Outcome:
    return _report(job, "timers.changed", [_set_left(job, timer, timer.seconds, False) for timer in _picked(job)])


@skill("HassIncreaseTimer", "HassDecreaseTimer")
def change(job: Job) -> Outcome:
    adding = job.meaning.intent == "HassIncreaseTimer"
    if adding and "name" not in job.slots and ringing(job):
        seconds = _duration(job, "timers.ask_change")
        again = [Timer(seconds=seconds, name=one.label, **job.after(seconds)) for one in silence(job)]
        return _report(job, "timers.changed", [_set_left(job, timer, seconds, False) for timer in again])
    changed = []
    for timer in _picked(job):
        left = timer.left(job.now) + _duration(job, "timers.ask_change") * (1 if adding else -1)
        if left < 1:
            job.refuse("timers.too_short", timer=_label(job, timer), left=job.say.duration(timer.left(job.now)))
        changed.append(_set_left(job, timer, _within_limits(job, left), timer.paused_left is not None))
    return _report(job, "timers.changed", changed)


@skill("HassTimerStatus")
def status(job: Job) -> Outcome:
    return _report(job, "timers.left", sorted(_matching(job), key=lambda timer: timer.left(job.now))[:10])


@watch
def finished(job: Job) -> list[str | Command]:
    due: list[str | Command] = []
    for timer in job.records.all(Timer):
        if timer.paused_left is None and (late := job.now - timer.due) >= 0:
            job.records.delete(timer)
            if not timer.command:
                ring(job, "timer", timer.name, late)
                key = "timers.finished" if late < LATE_SECONDS else "timers.missed"
                due.append(job.say(key, timer=_label(job, timer), ago=job.say.duration(late // 60 * 60)))
            elif late < LATE_SECONDS:
                due.append(Command(Meaning(timer.command)))
            else:
                due.append(job.say("timers.missed_command", command=timer.command))
    return due
