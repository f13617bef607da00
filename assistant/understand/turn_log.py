"""The log of turns that `assistant review` shows: text only, for the owner's eyes, and not kept for long."""

import json
import logging
import sqlite3
import time
from collections.abc import Callable, Mapping
from contextlib import closing
from dataclasses import dataclass
from typing import Any

from assistant import paths
from assistant.config import Config
from assistant.errors import AssistantError
from assistant.storage import open_store

log = logging.getLogger(__name__)

KEEP_SECONDS = 30 * 24 * 3600
EXPIRY_INTERVAL_SECONDS = 3600
MAX_CHARACTERS = 1000
MIGRATIONS = [
    """
    CREATE TABLE turns (time REAL, language TEXT, text TEXT, intent TEXT, slots TEXT, doubt REAL, seen INT DEFAULT 0);
    CREATE INDEX turns_by_time ON turns (time)
    """
]


@dataclass(frozen=True)
class Turn:
    text: str
    intent: str | None
    slots: dict[str, Any]
    doubt: float
    times: int  # How often it was said.


class TurnLog:
    """Opens its store for each call, so any thread may use it and there is nothing to close."""

    def __init__(self, config: Config, clock: Callable[[], float] = time.time) -> None:
        self._path = paths.home() / "turns.sqlite"
        self._language = config.language
        self._enabled = config.understanding.log_turns
        self._clock = clock
        self._expired_at = float("-inf")

    def record(self, text: str, intent: str | None, slots: Mapping[str, Any], doubt: float) -> None:
        """Log a turn that was performed. It does not raise: a turn matters more than its log.

        `doubt` runs from 0 (a template matched, or a question was answered) to 1 (not understood at all).
        """
        if self._enabled and text.strip():
            said = text[:MAX_CHARACTERS].encode(errors="replace").decode()
            row = (self._clock(), self._language, said, intent, json.dumps(dict(slots), default=str), doubt)
            self._try("INSERT INTO turns VALUES (?, ?, ?, ?, ?, ?, 0)", *row)
        self.expire()

    def retract(self, text: str) -> None:
        """The turn just logged was only the start of a sentence."""
        if self._enabled:
            self._try("DELETE FROM turns WHERE rowid = (SELECT max(rowid) FROM turns WHERE text = ?)", text)

    def expire(self) -> None:
        """Erase old turns. Cheap enough to call at every poll, so that an idle assistant forgets too."""
        if abs(self._clock() - self._expired_at) >= EXPIRY_INTERVAL_SECONDS:
            self._expired_at = self._clock()
            if self._path.exists():
                self._try("DELETE FROM turns WHERE time < ?", self._clock() - KEEP_SECONDS)

    def unreviewed(self) -> list[Turn]:
        """Each sentence once, as it was last understood, the most doubtful first."""
        self.expire()
        query = """
            SELECT text, intent, slots, doubt, count(*), max(time) FROM turns WHERE language = ? AND NOT seen
            GROUP BY lower(text) ORDER BY round(doubt, 1) DESC, count(*) DESC, max(time) DESC
        """
        rows = self._run(query, self._language) if self._path.exists() else []
        return [Turn(text, intent, json.loads(slots), doubt, times) for text, intent, slots, doubt, times, _ in rows]

    def mark_reviewed(self, text: str) -> None:
        if self._path.exists():
            self._run("UPDATE turns SET seen = 1 WHERE language = ? AND lower(text) = lower(?)", self._language, text)

    def erase(self) -> None:
        self._run("DELETE FROM turns")

    def _try(self, statement: str, *values: object) -> None:
        try:
            self._run(statement, *values)
        except AssistantError as error:
            log.warning("The log of turns is not being kept: %s", error)

    def _run(self, statement: str, *values: object) -> list[Any]:
        try:
            with closing(open_store(self._path, MIGRATIONS)) as store, store:
                store.execute("PRAGMA secure_delete = ON")  # Erased text is overwritten, not left in free pages.
                return store.execute(statement, values).fetchall()
        except sqlite3.Error as error:
            raise AssistantError(f"cannot use {self._path}: {error}") from error
