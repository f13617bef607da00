"""Music and radio. The skill only writes down what should be playing; the process that has the speaker plays it."""

import random
import uuid
from collections.abc import Sequence
from dataclasses import dataclass, replace

from assistant.act.home import media
from assistant.act.music.library import Track
from assistant.act.music.playback import Playback
from assistant.act.records import Countdown
from assistant.act.ringing import silence
from assistant.act.skill import Job, Outcome, skill, watch
from assistant.language.words import lexicon
from assistant.understand.names import Names

LONGEST_QUEUE = 500  # Tracks: more than a day of music.


@dataclass(frozen=True, kw_only=True)
class SleepTimer(Countdown):
    key: str = "sleep"


def _current(job: Job) -> Playback:
    return job.records.first(Playback) or job.refuse("music.nothing")


def _is_for_hub(job: Job, state: str) -> bool:
    """Names another player; or we have nothing to act on, and one of the hub's in this room has."""
    ours = job.records.first(Playback)
    return media.is_elsewhere(job) or (not (ours and ours.paused == (state == "paused")) and media.nearby(job, state))


def _go_to(job: Job, playback: Playback, place: int) -> None:
    job.records.put(replace(playback, place=place, paused=False, take=uuid.uuid4().hex, asked=job.now))


def _start(job: Job, what: str, queue: list[list[str]], place: int = 0, radio: bool = False) -> Outcome:
    _go_to(job, Playback(queue=queue, order=list(range(len(queue))), radio=radio), place)
    if seconds := job.slots.get("duration"):
        job.records.put(SleepTimer(**job.after(seconds)))
        return job.reply("music.playing_for", what=what, duration=job.say.duration(seconds))
    return job.reply("music.playing", what=what)


def _title(job: Job, track: Track) -> str:
    return job.say("music.by", title=track.title, artist=track.artist) if track.artist else track.title


def _stations(job: Job, query: str) -> list[str]:
    names = Names(((name, name) for name in job.settings.stations), job.language)
    return names.find(query) or names.find(job.say("music.station", name=query))


def _tune(job: Job, station: str) -> Outcome:
    """The queue holds names, not addresses: those may hold a password, and may change."""
    names = list(job.settings.stations)
    return _start(job, station, [[name, name] for name in names], names.index(station), radio=True)


@skill("HassMediaSearchAndPlay")
def play(job: Job) -> Outcome:
    query, small = job.slots.get("search_query", ""), lexicon(job.language)
    if media.is_elsewhere(job):
        # The room may be part of a title, as in "Toys in the Attic".
        spans, ours = job.meaning.spans, job.world.library and job.world.library.index()
        query = job.meaning.text[spans[0].start : spans[-1].end] if spans else ""
        if not (ours and ours.search(query)):
            return media.search_and_play(job)
    if stations := _stations(job, query):
        return _tune(job, stations[0])
    library = job.world.library or job.refuse("music.no_folder")
    if (index := library.index()) is None:
        job.refuse("music.scanning")
    if not index.tracks:
        job.refuse("music.no_tracks")
    found = index.search(query, job.slots.get("media_class"))
    if not found and small.without("music_padding", small.split(query)):
        library.refresh()
        job.refuse("music.not_found", query=query)
    what, tracks = found or (job.say("music.everything"), index.tracks)
    outcome = _start(job, _title(job, tracks[0]) if len(tracks) == 1 else what, _queue(job, tracks))
    if not found or job.slots.get("shuffle"):
        playback = _current(job)
        job.records.put(replace(playback, order=random.sample(playback.order, len(playback.order))))
    return outcome


def _queue(job: Job, tracks: Sequence[Track]) -> list[list[str]]:
    kept = sorted(random.sample(range(len(tracks)), min(len(tracks), LONGEST_QUEUE)))
    return [[tracks[place].path, _title(job, tracks[place])] for place in kept]


@skill("PlayRadio")
def play_radio(job: Job) -> Outcome:
    names, last = list(job.settings.stations) or job.refuse("music.no_stations"), job.records.first(Playback)
    if query := job.slots.get("station"):
        partly = Names(((name, name) for name in names), job.language).containing(query)
        names = _stations(job, query) or partly or job.refuse("music.no_station", query=query)
    elif last and last.radio and last.source in names:
        names = [last.source]
    return _tune(job, job.choose("music.which_station", {name: name for name in names}, str)[0])


@skill("HassMediaPause", "StopMusic")
def pause(job: Job) -> Outcome:
    if not media.is_elsewhere(job) and silence(job) and not job.records.first(Playback):
        return Outcome()
    if _is_for_hub(job, "playing"):
        return media.control(job, "media_pause")
    job.records.put(replace(_current(job), paused=True))
    return job.reply("conversation.ok")


@skill("Stop")
def stop(job: Job) -> Outcome:
    """The ringing if there is any, and otherwise the music. The reply is silence."""
    if not silence(job) and (playback := job.records.first(Playback)):
        job.records.put(replace(playback, paused=True))
    return Outcome()


@skill("HassMediaUnpause")
def resume(job: Job) -> Outcome:
    if _is_for_hub(job, "paused"):
        return media.control(job, "media_play")
    job.records.put(replace(_current(job), paused=False, asked=job.now))
    return job.reply("conversation.ok")


@skill("HassMediaNext", "HassMediaPrevious", "RestartTrack")
def skip(job: Job) -> Outcome:
    step = {"HassMediaNext": 1, "HassMediaPrevious": -1}.get(str(job.meaning.intent), 0)
    if step and _is_for_hub(job, "playing"):
        return media.control(job, "media_next_track" if step > 0 else "media_previous_track")
    playback = _current(job)
    place = (playback.place + step) % len(playback.order) if playback.radio else max(playback.place + step, 0)
    if place >= len(playback.order):
        job.refuse("music.last")
    _go_to(job, playback, place)
    return job.reply("music.playing", what=_current(job).title)


@skill("Shuffle")
def shuffle(job: Job) -> Outcome:
    """The track that is playing goes on."""
    playback = job.records.first(Playback)
    if not playback or playback.radio:
        return play(job) if job.slots.get("state") != "off" else job.refuse("music.nothing")
    now, others = (
        playback.order[playback.place],
        playback.order[: playback.place] + playback.order[playback.place + 1 :],
    )
    if job.slots.get("state") == "off":
        job.records.put(replace(playback, order=sorted(playback.order), place=now))
        return job.reply("music.in_order")
    job.records.put(replace(playback, order=[now, *random.sample(others, len(others))], place=0))
    return job.reply("music.shuffled")


@skill("SleepTimer")
def sleep_timer(job: Job) -> Outcome:
    if job.slots.get("state") == "off":
        job.records.delete(*job.records.all(SleepTimer))
        return job.reply("music.no_sleep")
    seconds = job.need("duration", "music.ask_duration")
    job.records.put(SleepTimer(**job.after(seconds)))
    return job.reply("music.sleep", duration=job.say.duration(seconds))


@skill("NowPlaying")
def now_playing(job: Job) -> Outcome:
    title = _current(job).title
    return job.reply("music.this_is", title, what=title)


@watch
def fall_asleep(job: Job) -> list[str]:
    if (timer := job.records.first(SleepTimer)) and timer.due <= job.now:
        job.records.delete(timer)
        if playback := job.records.first(Playback):
            job.records.put(replace(playback, paused=True))
    return []
