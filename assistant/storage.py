"""The owner's SQLite stores: private, versioned, and synced at every commit."""

import sqlite3
from collections.abc import Sequence
from pathlib import Path

from filelock import FileLock

from assistant.errors import AssistantError


def open_store(path: Path, migrations: Sequence[str]) -> sqlite3.Connection:
    """Open a store, bringing it up to date. Script `migrations[n]` takes format version n to n + 1.

    The connection may be used from any thread, by one at a time.
    """
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with FileLock(path.with_suffix(".lock")):
            if not path.exists():
                path.touch(mode=0o600)
            store = sqlite3.connect(path, timeout=10, check_same_thread=False)
            store.execute("PRAGMA journal_mode = WAL")
            store.execute("PRAGMA synchronous = FULL")
            (version,) = store.execute("PRAGMA user_version").fetchone()
            if version > len(migrations):
                raise AssistantError(f"{path} has format {version}, from a newer release: upgrade the assistant")
            for reached, script in enumerate(migrations[version:], version + 1):
                store.executescript(f"BEGIN; {script}; PRAGMA user_version = {reached}; COMMIT")
    except (OSError, sqlite3.Error) as error:
        raise AssistantError(f"cannot open {path}: {error}") from error
    return store
