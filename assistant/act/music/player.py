"""Plays whatever the `Playback` record says, whichever process wrote it."""

import uuid
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from assistant.act.music.playback import Playback
from assistant.act.skill import Job

if TYPE_CHECKING:
    import numpy as np

    from assistant.act.music.stream import Stream

FRESH_SECONDS = 30  # Music asked for longer than this before we started stays paused: a reboot at 3 am is silent.
MOST_FAILURES = 3  # In a row. Then the disk is probably gone.


class Player:
    def __init__(self) -> None:
        self._stream: Stream | None = None
        self._audible: Stream | None = None
        self._take: str | None = None
        self._started = False
        self._failures = 0

    def read(self, samples: int) -> "np.ndarray | None":
        stream = self._audible
        return stream.read(samples) if stream else None

    def advance(self, job: Job) -> list[str]:
        """Move the record on if its track has ended. Returns what there is to announce."""
        playback, first, self._started = job.records.first(Playback), not self._started, True
        if playback and first and not 0 <= job.now - playback.asked < FRESH_SECONDS:
            job.records.put(replace(playback, paused=True))
        if not (playback and self._stream and self._stream.ended and playback.take == self._take):
            return []
        self._failures = self._failures + 1 if self._stream.failed else 0
        if playback.radio or self._failures >= MOST_FAILURES or playback.place + 1 == len(playback.order):
            job.records.delete(playback)
        else:
            job.records.put(replace(playback, place=playback.place + 1, take=uuid.uuid4().hex))
        if playback.radio:
            return [job.say("music.lost", what=playback.title)]
        return [job.say("music.failed", what=playback.title)] if self._failures else []

    def follow(self, job: Job) -> None:
        """A paused track keeps its place. A paused station is disconnected."""
        playback = job.records.first(Playback)
        if not playback or playback.take != self._take or (playback.radio and playback.paused):
            self.close()
        if playback and not playback.paused and not self._stream and self._started:
            from assistant.act.music.stream import Stream

            station = str(job.settings.stations.get(playback.source, "http://"))
            self._stream, self._take = Stream(station if playback.radio else Path(playback.source)), playback.take
        self._audible = self._stream if playback and not playback.paused else None

    def close(self) -> None:
        if self._stream:
            self._stream.close()
        self._stream = self._audible = self._take = None
