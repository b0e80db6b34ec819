"""A copy of the store in memory, to read from while the file is locked or cannot be written."""

import os
import sqlite3
from contextlib import closing, suppress

from pegwaterloo.store import schema

_PARTS = ("", "-journal", "-wal")  # SQLite needs the last two to tell what was committed
_TRIES = 3


def copy_of(store: sqlite3.Connection) -> sqlite3.Connection:
    store.execute("BEGIN")
    schema.is_ready(store)  # this takes the lock or raises; a backup would wait for ever
    copy = schema.connect(":memory:")
    store.backup(copy)
    return copy


def from_bytes(path: str) -> sqlite3.Connection | None:
    """Copy it with no lock, whatever its format number. None unless it has our tables."""
    import tempfile  # slow to load, and seldom needed

    with suppress(*schema.FAILURES), tempfile.TemporaryDirectory() as folder:
        draft = os.path.join(folder, "store")
        for ending, data in _at_rest(os.path.realpath(path)).items():
            with open(draft + ending, "wb") as file:
                file.write(data)
        with closing(schema.connect(draft)) as store:
            store.execute("PRAGMA synchronous = OFF")
            store.execute(f"PRAGMA user_version = {schema.FORMAT}")
            return copy_of(store)
    return None


def _at_rest(path: str) -> dict[str, bytes]:
    """The store's files, once two readings agree, and so no write came between their parts."""
    before = _read(path)
    for _ in range(_TRIES):
        if (now := _read(path)) == before and "" in now:
            return now
        before = now
    raise BlockingIOError


def _read(path: str) -> dict[str, bytes]:
    parts = {}
    for ending in _PARTS:
        with suppress(FileNotFoundError), open(path + ending, "rb") as file:
            parts[ending] = file.read()
    return parts
