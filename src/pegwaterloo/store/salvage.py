"""Keeping a copy of a damaged store, and writing what can be read of it back in its place.

The store is never renamed. It is locked and then rewritten in one SQLite transaction, so a kill, a
full disk or another copy of the program finds it either as it was or wholly salvaged.
"""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, suppress
from itertools import count
from typing import Any

from pegwaterloo.store import schema

_SMALLEST_ROW = 32  # bytes, and well under any game's


def is_sign_of_damage(error: Exception) -> bool:
    """Only a sign, since SQLite reports a passing read error as corruption too."""
    # Python 3.10 gives no error codes. Corruption alone is raised as the plain base class,
    # unless SQLite's message quotes the garbage and fails to decode.
    is_corrupt = type(error) is sqlite3.DatabaseError or isinstance(error, UnicodeDecodeError)
    return is_corrupt or "unsupported file format" in str(error)


def _is_damaged(store: sqlite3.Connection) -> bool:
    try:
        schema.version(store)  # a newer store is not ours to judge, however it looks
        schema.is_ready(store)
        return store.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]
    except (sqlite3.Error, UnicodeError) as error:
        if not is_sign_of_damage(error):
            raise
        return True


def _read_through(path: str) -> None:
    """Raise OSError if it is the disk or the network that fails, and not the file."""
    with open(path, "rb") as file:
        while file.read(2**20):
            pass


def is_pending(path: str) -> bool:
    """Whether a salvage was begun that the player may not have heard of."""
    return os.path.exists(_marker(path))


def forget(path: str) -> None:
    with suppress(OSError):
        os.remove(_marker(path))


def mend(path: str, patience: float) -> str | None:
    """Leave the store sound, or raise. Returns the name of the copy, if there was damage."""
    was_pending = is_pending(path)
    with closing(schema.connect(path, patience)) as store:
        is_damaged = _is_damaged(store)
    if is_damaged:
        _read_through(path)
        # The marker is a lock too, as a store with no header cannot be locked itself.
        with closing(schema.connect(_marker(path), patience)) as marker:
            marker.execute("PRAGMA journal_mode = OFF")
            marker.execute("BEGIN EXCLUSIVE")
            is_damaged = _rewrite(path, patience)
    copies = _copies(path)[:-1]
    return copies[-1] if copies and (is_damaged or was_pending) else None


def _marker(path: str) -> str:
    return f"{path}.salvage"


def _copies(path: str) -> list[str]:
    """The names of the copies so far, and then a free one."""
    names = []
    for number in count(1):
        names.append(f"{path}.damaged-{number}")
        if not os.path.lexists(names[-1]):
            break
    return names


def _rewrite(path: str, patience: float) -> bool:
    """False if the store proves sound after all."""
    draft = f"{path}.draft"
    with ExitStack() as stack:
        # Closed after the store, since on POSIX closing any handle on a file drops its locks.
        file = stack.enter_context(open(path, "r+b"))
        store = stack.enter_context(closing(schema.connect(path, patience)))
        is_held = _hold(store)
        data = file.read()
        stack.callback(_remove, draft)
        _write(draft, data)
        # The copy is judged and read, since the store's own read errors would pass for damage.
        with closing(schema.connect(draft)) as copy:
            if not _is_damaged(copy):
                return False
        fresh = stack.enter_context(closing(schema.connect(":memory:")))
        with closing(schema.connect(draft)) as copy:
            if _hold(copy) != is_held:
                raise sqlite3.OperationalError("disk I/O error")
            if is_held:
                _copy_rows(copy, fresh, len(data) // _SMALLEST_ROW)
        *kept, free = _copies(path)
        if is_held:
            if not (kept and _is_same(kept[-1], data)):  # from a try that was cut short
                os.rename(draft, free)
            fresh.backup(store)
        else:
            os.rename(draft, free)
            file.truncate(0)  # with no header, SQLite can read no row, and nobody can add one
    return True


def _hold(store: sqlite3.Connection) -> bool:
    """Lock it until it is closed. False if SQLite does not take it for a database at all."""
    try:
        store.execute("PRAGMA writable_schema = ON")  # so that a file cut short still opens
        store.execute("BEGIN EXCLUSIVE")
        store.execute("PRAGMA locking_mode = EXCLUSIVE")
        store.execute("ROLLBACK")
    except sqlite3.Error as error:
        if not is_sign_of_damage(error):
            raise
        return False
    return True


def _write(path: str, data: bytes) -> None:
    with open(path, "wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def _remove(path: str) -> None:
    with suppress(FileNotFoundError):
        os.remove(path)


def _is_same(path: str, data: bytes) -> bool:
    with suppress(OSError), open(path, "rb") as file:
        return file.read() == data
    return False


def _copy_rows(old: sqlite3.Connection, new: sqlite3.Connection, reach: int) -> None:
    schema.prepare(new)
    _lend_definitions(old, new)
    for table, columns in schema.TABLES.items():
        slots = ", ".join("?" * len(columns.split()))
        rows = _rows(old, f"SELECT rowid, {columns} FROM {table}", reach)
        new.executemany(f"INSERT OR IGNORE INTO {table} VALUES ({slots})", rows)


def _lend_definitions(old: sqlite3.Connection, new: sqlite3.Connection) -> None:
    """Read the old tables as ours, even if a column's name is spoilt. It is never committed."""
    ours = new.execute("SELECT sql, name FROM sqlite_master WHERE type = 'table'")
    with suppress(sqlite3.Error, UnicodeError):
        old.execute("PRAGMA journal_mode = MEMORY")
        old.execute("BEGIN")
        old.executemany("UPDATE sqlite_master SET sql = ? WHERE name = ?", ours)
        old.execute("PRAGMA writable_schema = RESET")
        old.execute("PRAGMA writable_schema = ON")


def _rows(old: sqlite3.Connection, select: str, reach: int) -> Iterator[tuple[Any, ...]]:
    """Each row is sought by its id, since a scan ends at the first bad page.

    A table whose last page is bad has no known end, so `reach` ids in a row may fail.
    """
    query = f"{select} WHERE rowid >= ? ORDER BY rowid LIMIT 1"
    wanted, misses = 1, 0
    while wanted < 2**63:
        try:
            row = old.execute(query, (wanted,)).fetchone()
        except (sqlite3.Error, UnicodeError) as error:
            if "no such" in str(error):
                return
            if not is_sign_of_damage(error):
                raise
            row = ()
        if row is None:
            return
        # A far id may be garbage, so the ids before it are tried first.
        if row and (row[0] == wanted or (row[0] > wanted and misses > reach)):
            yield row[1:]
            wanted, misses = row[0] + 1, 0
        elif misses > reach:
            return
        else:
            wanted, misses = wanted + 1, misses + 1
