"""When to recognise, and when the turn is over. All times are sample counts."""

from dataclasses import dataclass
from enum import Enum

from assistant.audio.format import FRAME, RATE
from assistant.config.hearing import Turn

MS = RATE // 1000
PAUSE = 80 * MS  # Work starts after this much silence.
SECOND_LOOK = 300 * MS  # A sentence that is not complete is heard again: its soft ending may have been missed.
PARTIAL = 600 * MS  # Between partial transcripts, when there is no pause.
MASKED_LOOK = 200 * MS  # Between hearings, when the background hides soft words from the voice detector.
MASKED_WAIT = 350 * MS
ONSET = 3 * FRAME  # Of voice, before a turn that has ended is reopened: less is a click.
LONGEST = 15 * RATE


class Shape(Enum):
    """How finished a sentence looks."""

    EMPTY = "empty"
    COMPLETE = "complete"
    UNSURE = "unsure"
    UNFINISHED = "unfinished"


@dataclass(frozen=True)
class Hearing:
    until: int  # The end of the audio that was recognised.
    words_end: int
    shape: Shape


class Endpoint:
    def __init__(self, settings: Turn, start: int) -> None:
        self.now = self.start = start
        self.voice_end: int | None = None
        self.hearing: Hearing | None = None
        self.masked = False
        self._settings = settings
        self._first_voice = start
        self._run = 0

    def advance(self, voiced: bool, ended: bool = False) -> None:
        """Count one frame."""
        self.now += FRAME
        self._run = self._run + FRAME if voiced else 0
        if self._run >= (ONSET if ended else FRAME):
            if self.voice_end is None or (self.hearing and self.hearing.shape is Shape.EMPTY and self.settled):
                self._first_voice = self.now
            self.voice_end = self.now

    @property
    def quiet_since(self) -> int:
        voice_end = self.voice_end or self.start
        return max(voice_end, self.hearing.words_end) if self.hearing and self.masked else voice_end

    @property
    def paused(self) -> bool:
        return self.now - (self.voice_end or self.start) >= (MASKED_LOOK if self.masked else PAUSE)

    @property
    def settled(self) -> bool:
        """The last hearing covers all that has been said."""
        if self.hearing is None:
            return self.voice_end is None
        return self.hearing.until - self.quiet_since >= (MASKED_WAIT if self.masked else PAUSE) or self._too_long_heard

    @property
    def wants_hearing(self) -> bool:
        if self.voice_end is None or self._too_long_heard:
            return False
        silence = self.now - self.quiet_since
        since = self.now - (self.hearing.until if self.hearing else self._first_voice)
        if self.now - self._first_voice >= LONGEST:
            return True
        if not self.settled:
            return (self.paused and (since >= MASKED_LOOK or not self.masked)) or since >= PARTIAL
        assert self.hearing is not None
        again = self._wait if self.masked else SECOND_LOOK
        looked = self.hearing.until - self.quiet_since >= again
        return self.hearing.shape not in (Shape.COMPLETE, Shape.EMPTY) and not looked and silence >= again

    @property
    def over(self) -> bool:
        """Something was said, and the person has finished."""
        if not self.hearing or self.hearing.shape is Shape.EMPTY or not self.settled or self.wants_hearing:
            return False
        return self.now - self.quiet_since >= self._wait or self._too_long_heard

    @property
    def given_up(self) -> bool:
        """Nothing was said."""
        nothing = self.hearing is None or self.hearing.shape is Shape.EMPTY
        waited = self.now - self.start - self._settings.wait_seconds * RATE
        return nothing and waited >= (0 if self.settled else LONGEST)

    @property
    def _too_long_heard(self) -> bool:
        return self.hearing is not None and self.hearing.until - self._first_voice >= LONGEST

    @property
    def _wait(self) -> int:
        settings, shape = self._settings, self.hearing.shape if self.hearing else Shape.UNSURE
        waits = {Shape.COMPLETE: settings.complete_ms, Shape.UNFINISHED: settings.unfinished_ms}
        return waits.get(shape, settings.unsure_ms) * MS
