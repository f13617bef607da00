"""The loop for one room: a state machine that takes audio frames and yields events. Its clock is the sample count."""

import logging
from collections.abc import Callable
from enum import Enum
from typing import Any

import numpy as np

from assistant.audio.echo import Echo
from assistant.audio.format import FRAME, RATE, Samples, level_db
from assistant.audio.history import History
from assistant.audio.mixer import Line, Mixer
from assistant.dialogue.contract import Dialogue
from assistant.errors import AssistantError
from assistant.loop import events
from assistant.loop.engines import Engines
from assistant.loop.exchange import Context, Exchange
from assistant.loop.jobs import Jobs, Kind
from assistant.loop.mouth import Mouth
from assistant.loop.preparation import Preparation
from assistant.loop.waking import Waking, Woken

log = logging.getLogger(__name__)

POLL = RATE // 10


class State(Enum):
    ASLEEP = "asleep"
    LISTENING = "listening"
    SPEAKING = "speaking"
    RINGING = "ringing"


class Room:
    def __init__(
        self, engines: Engines, dialogue: Dialogue, cancel_echo: bool = False, wake_up: Callable[[], None] | None = None
    ) -> None:
        """Without `wake_up`, each call waits for its work, so the same frames always give the same events.

        With it, work runs on other threads, and `wake_up` asks for `settle` to be called.
        """
        self.mixer = Mixer(dialogue.music)
        self._engines, self._dialogue = engines, dialogue
        self._heard, self._played, self._echo = History(), History(), Echo(cancel_echo)
        # The canceller may suppress a voice along with the echo, so the wake phrase is also sought in its input.
        self._uncancelled = History() if cancel_echo else None
        self._waking = Waking(engines, [self._heard, *filter(None, [self._uncancelled])], self._played)
        self._jobs = Jobs(self._failed, wake_up)
        self._mouth = Mouth(engines, self._jobs, self.mixer, lambda *said: self._emit(events.Speaking, *said))
        self._preparation = Preparation(engines, dialogue)
        self._context = Context(
            engines, dialogue, self._jobs, self._mouth, self._heard, self._preparation.grammar, self._emit
        )
        self._events: list[events.Event] = []
        self._exchange: Exchange | None = None
        self._announcements: list[str] = []
        self._asker: Exchange | None = None
        self._last_spoke = -RATE
        self._polling = False
        self._emit(events.Ready, [phrase.text for phrase in engines.phrases])

    @property
    def state(self) -> State:
        if self._listening:
            return State.LISTENING
        if self._mouth.busy:
            return State.SPEAKING
        return State.ASLEEP if self.mixer.ringing_seconds is None else State.RINGING

    @property
    def idle(self) -> bool:
        """No turn is open, and nothing is waiting to be said."""
        turn = self._exchange is not None and not self._exchange.overheard
        return not (turn or self._mouth.busy or self._announcements or self._asker)

    @property
    def level_db(self) -> float:
        return level_db(self._heard.between(self._heard.now - POLL))

    def feed(self, frame: Samples, played: Samples | None = None) -> list[events.Event]:
        """20 ms from the microphone, and the reference that the mixer gave while it was recorded."""
        raw, (frame, reference) = frame, self._echo.process(frame, played)
        if self._uncancelled:
            self._uncancelled.append(raw if self._echo.active else np.zeros_like(raw))
        self._heard.append(frame)
        self._played.append(reference)
        if self._exchange:
            self._exchange.feed(frame, self._echo.active)
        for check in self._waking.checks(replying=bool(self.mixer.line and self.mixer.line.started)):
            self._jobs.submit(Kind.VERIFY, check, self._woken)
        if self._heard.now % POLL == 0 and not self._polling:
            self._polling = True
            self._jobs.submit(Kind.DIALOGUE, self._poll, self._polled, self._polled)
        return self.settle()

    def settle(self) -> list[events.Event]:
        """Take in finished work, and return what has happened since the last call."""
        self._preparation.check()
        while True:
            self._advance()
            if not self._jobs.deliver():
                break
        sound = self._dialogue.sound()
        self.mixer.volume, self.mixer.ringing_seconds = sound.volume, sound.ringing_seconds
        self.mixer.ducked = self._listening
        happened, self._events = self._events, []
        return happened

    def notice(self, text: str) -> None:
        self._emit(events.Notice, text)

    def announce(self, text: str) -> None:
        """Say something unasked, once nobody is being listened to."""
        self._announcements.append(text)

    def close(self) -> None:
        if self._exchange:
            self._exchange.close()
        self._mouth.drop()
        self._jobs.close()
        self._preparation.close()

    @property
    def _listening(self) -> bool:
        return self._exchange is not None and not self._exchange.overheard and self._exchange.ended_at is None

    def _advance(self) -> None:
        if exchange := self._exchange:
            exchange.advance()
            if exchange.reply:
                self._last_spoke = exchange.endpoint.quiet_since
            asking = bool(exchange.reply and exchange.reply.listen and exchange.ended_at is not None)
            if asking and not self._mouth.busy:
                exchange.close()
            if exchange.closed:
                self._exchange, self._asker = None, exchange if asking else None
                if not exchange.reply and not exchange.overheard:
                    self._jobs.submit(Kind.DIALOGUE, self._dialogue.abandon, lambda _: None)
        if not self._listening and self._announcements:
            for text in self._announcements:
                self._emit(events.Reply, text)
                self._mouth.say(Line(text, announcement=True), self._dialogue.sound().speech_rate, {})
            self._announcements = []
        self._mouth.advance()
        ringing = self._dialogue.sound().ringing_seconds is not None
        if self._exchange is None and (not self._mouth.busy if self._asker else ringing):
            self._open(self._heard.now)

    def _woken(self, woken: Woken | None) -> None:
        if woken is None or (self._exchange and self._exchange.holds(woken)):
            return
        if self._exchange:
            self._exchange.close()
        self._mouth.drop()
        self._emit(events.Wake, woken.phrase)
        if self._engines.config.audio.chime:
            self.mixer.chime()
        self._open(woken.end, woken)

    def _open(self, start: int, woken: Woken | None = None) -> None:
        """Start a turn, and let it catch up with what has been heard since `start`."""
        start = self._heard.now - (self._heard.now - start) // FRAME * FRAME
        self._exchange, self._asker = Exchange(self._context, start, woken, self._asker, self._last_spoke), None
        for frame in self._heard.between(start).reshape(-1, FRAME):
            self._exchange.feed(frame, echo=False)

    def _poll(self) -> list[str]:
        self._preparation.refresh()
        return self._dialogue.poll()

    def _polled(self, announcements: list[str] | None = None) -> None:
        self._polling = False
        self._announcements += announcements or []

    def _emit(self, kind: type[events.Event], *fields: Any) -> None:
        self._events.append(kind(round(self._heard.now / RATE, 3), *fields))

    def _failed(self, error: Exception) -> None:
        log.debug("A job failed", exc_info=error)
        self.notice(str(error) if isinstance(error, AssistantError) else f"{type(error).__name__}: {error}")
