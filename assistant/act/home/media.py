"""The hub's media players, for commands that are not about this speaker."""

from collections.abc import Callable
from typing import Any

from assistant.act.home.reversal import reversal
from assistant.act.home.targets import (
    available,
    connected,
    names_of,
    on_hub,
    own_area,
    pick,
    place_named,
    send,
    targets,
)
from assistant.act.skill import Job, Outcome, ServiceCall
from assistant.understand.home import Entity


def is_elsewhere(job: Job) -> bool:
    """It names a player, or a place other than the speaker's room."""
    said = {slot for slot, _, _ in job.meaning.spans} | job.slots.keys()
    area = job.slots.get("area")
    another_room = "area" in said and (not area or (place_named(job, "area", area) or area) != own_area(job))
    return (
        another_room
        or bool(said & {"name", "floor"})
        or any(key.startswith("media_player.") for key in job.command.chosen)
    )


def _in_room(job: Job, state: str) -> list[Entity]:
    hub, area = job.world.hub, own_area(job)
    players = hub.entities("media_player") if hub and not hub.problem and area else []
    return [player for player in players if player.area == area and player.state == state]


def nearby(job: Job, state: str) -> bool:
    return bool(_in_room(job, state))


def _players(job: Job, state: str = "playing") -> list[Entity]:
    if not is_elsewhere(job):
        return pick(job, _in_room(job, state))
    players = targets(job, "media_player", asking=True)
    return available(job, pick(job, [player for player in players if player.state == state] or players))[0]


def control(job: Job, service: str, **data: Any) -> Outcome:
    players = _players(job, "paused" if service == "media_play" else "playing")
    return send(job, [ServiceCall("media_player", service, (one.id,), data) for one in players], job.say("home.done"))


def set_volume(job: Job, change: Callable[[float], float]) -> Outcome:
    """`change` takes the present level to the new one, both from 0 to 100."""
    players = _players(job)
    levels = [round(min(max(change(100 * (one.attributes.get("volume_level") or 0)), 0), 100)) for one in players]
    calls = [
        ServiceCall("media_player", "volume_set", (player.id,), {"volume_level": level / 100})
        for player, level in zip(players, levels, strict=True)
    ]
    text = job.say("home.set", names=names_of(job, players), value=job.say("home.percent", value=levels[0]))
    return send(job, calls, text, reversal(job, players))


def search_and_play(job: Job) -> Outcome:
    if not (query := job.slots.get("search_query")):
        return control(job, "media_play")
    hub, player = connected(job), _players(job)[0]
    classes = {"media_filter_classes": [job.slots["media_class"]]} if "media_class" in job.slots else {}

    def work() -> Outcome:
        answer = hub.call(
            ServiceCall("media_player", "search_media", (player.id,), {"search_query": query, **classes}), True
        )
        best = next(iter(answer[player.id]["result"]), None) or job.refuse("music.not_found", query=query)
        wanted = {key: best[key] for key in ("media_content_id", "media_content_type")}
        hub.call(ServiceCall("media_player", "play_media", (player.id,), wanted))
        return Outcome(job.say("music.playing", what=best["title"]), subject=(player.id,), reversible=False)

    return on_hub(job, work)
