"""Both wake stages over one stream."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial

from assistant.audio.files import frames
from assistant.audio.format import RATE, Samples
from assistant.audio.history import History
from assistant.loop.engines import Engines
from assistant.recognise.spotting import USUAL_LOGIT, clip_length, spot
from assistant.wake.detector import Candidate, Detector
from assistant.wake.front import BLOCK

ECHO_DELAY = RATE // 2  # The longest that our own sound takes to come back, wireless speakers included.
SAME_WAKE = RATE // 4  # A phrase that ends this soon after the last one is that one again.


@dataclass(frozen=True)
class Woken:
    phrase: str
    start: int  # In samples of the stream.
    end: int


class Waking:
    def __init__(self, engines: Engines, heard: History, played: History | None = None) -> None:
        self._engines, self._heard, self._played = engines, heard, played
        self._detector = Detector(engines.phrases, heard)
        self._last_end = -RATE

    def checks(self) -> list[Callable[[], Woken | None]]:
        """For each new candidate, the work of verifying it. They must be run in order."""
        checks: list[Callable[[], Woken | None]] = []
        for candidate in self._detector.advance():
            start = candidate.end - clip_length(self._engines.recogniser, candidate.phrase.text)
            played = self._played.between(start - ECHO_DELAY, candidate.end) if self._played else None
            checks.append(partial(self._verify, candidate, self._heard.between(start, candidate.end), played))
        return checks

    def _verify(self, candidate: Candidate, clip: Samples, played: Samples | None) -> Woken | None:
        recogniser, phrase = self._engines.recogniser, candidate.phrase
        if candidate.end - self._last_end < SAME_WAKE + 2 * BLOCK:
            return None
        found = spot(recogniser, clip, phrase.text, candidate.logit, phrase.verify)
        if found is None or candidate.end - found.end - self._last_end < SAME_WAKE:
            return None
        if played is not None and played.any() and spot(recogniser, played, phrase.text, USUAL_LOGIT, phrase.verify):
            return None  # It was in what we played ourselves.
        self._last_end = candidate.end - found.end
        return Woken(phrase.text, candidate.end - found.start, self._last_end)


def detect(engines: Engines, blocks: Iterable[Samples]) -> Iterator[Woken]:
    """Every wake in a recording."""
    history = History()
    waking = Waking(engines, history)
    for block in frames(blocks, BLOCK, silence_after=3):
        history.append(block)
        yield from filter(None, (check() for check in waking.checks()))
