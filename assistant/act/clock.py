"""The two clocks, which tests and replays replace."""

import time
from collections.abc import Callable
from dataclasses import dataclass


def _uptime() -> float:
    """Linux's usual monotonic clock stands still while a laptop sleeps, and a timer must not."""
    return time.clock_gettime(time.CLOCK_BOOTTIME) if hasattr(time, "CLOCK_BOOTTIME") else time.monotonic()


@dataclass(frozen=True)
class Clock:
    monotonic: Callable[[], float] = _uptime
    wall: Callable[[], float] = time.time  # Seconds since 1970.

    def epoch(self) -> float:
        """The wall time at which the monotonic clock read zero. It changes only when the wall clock is set."""
        return self.wall() - self.monotonic()
