"""Lines waiting to be said, synthesised a sentence ahead of the speaker."""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from assistant.audio.format import OUTPUT_RATE, Samples, resample
from assistant.audio.mixer import Line, Mixer
from assistant.inference.worker import Job
from assistant.loop.engines import Engines
from assistant.loop.jobs import Jobs, Kind

MAX_LINES = 32


@dataclass
class Waiting:
    line: Line
    sentences: Iterator[Samples]
    stages_ms: dict[str, float]
    job: Job | None = None
    reported: bool = False


class Mouth:
    def __init__(self, engines: Engines, jobs: Jobs, mixer: Mixer, began: Callable[[str, dict[str, float]], None]):
        self._engines, self._jobs, self._mixer, self._began = engines, jobs, mixer, began
        self._waiting: deque[Waiting] = deque(maxlen=MAX_LINES)

    @property
    def busy(self) -> bool:
        return bool(self._waiting)

    def say(self, line: Line, speed: float, stages_ms: dict[str, float]) -> None:
        def sentences() -> Iterator[Samples]:
            voice = self._engines.voice
            yield from (resample(sound, voice.rate, OUTPUT_RATE) for sound in voice.speak(line.text, speed))

        self._waiting.append(Waiting(line, sentences(), stages_ms))

    def drop(self, line: Line | None = None) -> None:
        """Stop saying `line`, or everything but the announcements that have not begun."""
        for waiting in list(self._waiting):
            if waiting.line is line or (line is None and (waiting.line.started or not waiting.line.announcement)):
                self._waiting.remove(waiting)
                if waiting.job:
                    waiting.job.cancel()
        self.advance()

    def advance(self) -> None:
        while self._waiting:
            first = self._waiting[0]
            if first.line.started and not first.reported:
                first.reported = True
                self._began(first.line.text, first.stages_ms)
            if not first.line.over:
                break
            self._waiting.popleft()
        self._mixer.line = self._waiting[0].line if self._waiting else None
        if self._waiting:
            self._synthesise(self._waiting[0])

    def _synthesise(self, waiting: Waiting) -> None:
        line = waiting.line

        def arrived(sound: Samples | None = None) -> None:
            waiting.job = None
            waiting.stages_ms.setdefault("speak", round(self._jobs.elapsed_ms, 1))
            if sound is None:
                line.complete = True
            else:
                line.sound.append(sound)

        # The second sentence waits until the first has begun, so that it cannot delay it.
        if not (line.complete or waiting.job) and len(line.sound) <= waiting.reported:
            waiting.job = self._jobs.submit(Kind.SPEAK, lambda: next(waiting.sentences, None), arrived, arrived)
