"""A thread that runs jobs in order of priority, and lets them be cancelled."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count
from queue import PriorityQueue
from typing import Any

from onnxruntime import RunOptions

from assistant.inference.session import running

MAX_WAITING = 64


@dataclass(order=True)
class Job:
    priority: int  # Lower runs first.
    number: int
    work: Callable[[], Any] | None = field(compare=False)
    finished: Callable[["Job"], None] = field(compare=False)
    options: RunOptions = field(default_factory=RunOptions, compare=False)
    result: Any = field(default=None, compare=False)
    error: Exception | None = field(default=None, compare=False)

    def cancel(self) -> None:
        """A waiting job never starts, and a running model stops at its next operator."""
        self.options.terminate = True

    @property
    def cancelled(self) -> bool:
        return bool(self.options.terminate)


class Worker:
    def __init__(self, name: str, inline: bool = False) -> None:
        """An `inline` worker runs each job as it is submitted, so a replay always gives the same events."""
        self._numbers = count()
        self._waiting: PriorityQueue[Job] = PriorityQueue(MAX_WAITING)
        self._thread = None if inline else threading.Thread(target=self._serve, name=name, daemon=True)
        if self._thread:
            self._thread.start()

    def submit(self, work: Callable[[], Any], finished: Callable[[Job], None], priority: int = 0) -> Job:
        """`finished` is called on the worker's thread, whether the job worked, failed or was cancelled."""
        job = Job(priority, next(self._numbers), work, finished)
        if self._thread:
            self._waiting.put(job)
        else:
            _run(job)
        return job

    def close(self) -> None:
        """Finish the jobs that are waiting, and stop."""
        if self._thread:
            self._waiting.put(Job(2**30, 0, None, lambda _: None))
            self._thread.join()

    def _serve(self) -> None:
        while (job := self._waiting.get()).work is not None:
            _run(job)


def _run(job: Job) -> None:
    token = running.set(job.options)
    try:
        if job.work and not job.cancelled:
            job.result = job.work()
    except Exception as error:  # Handed to whoever asked for the job.
        job.error = error
    finally:
        running.reset(token)
    job.finished(job)
