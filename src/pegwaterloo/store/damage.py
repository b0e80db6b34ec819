"""Recognising a damaged store, setting it aside, and saving what can be saved of it."""

import os
import sqlite3
from contextlib import closing, suppress
from itertools import count

from pegwaterloo.store import schema


def is_sign(error: Exception) -> bool:
    # Python 3.10 gives no error codes. Corruption alone is raised as the plain base class,
    # unless SQLite's message quotes the garbage and fails to decode.
    is_corrupt = type(error) is sqlite3.DatabaseError or isinstance(error, UnicodeDecodeError)
    return is_corrupt or "unsupported file format" in str(error)


def identity(path: str) -> int | None:
    try:
        return os.stat(path).st_ino
    except OSError:
        return None


def read_through(path: str) -> None:
    """Raise OSError if it is the disk or the network that fails, and not the file."""
    with suppress(FileNotFoundError), open(path, "rb") as file:
        while file.read(2**20):
            pass


def set_aside(path: str, was: int | None) -> str | None:
    """Its new name, unless another copy of the program has just renamed it."""
    names = (f"{path}.damaged-{number}" for number in count(1))
    aside = next(name for name in names if not os.path.lexists(name))
    with suppress(FileNotFoundError):
        if identity(path) == was:
            os.rename(path, aside)
            with suppress(OSError):
                os.rename(f"{path}-journal", f"{aside}-journal")
            return aside
    return None


def salvage(path: str, new: sqlite3.Connection) -> None:
    """Copy each table from both ends, without its indexes, as far as it can be read."""
    with suppress(sqlite3.Error, UnicodeError), closing(schema.connect(path)) as old:
        old.execute("PRAGMA writable_schema = ON")  # so that a file cut short still opens
        for table in schema.TABLES:
            for order in ("ASC", "DESC"):
                with suppress(sqlite3.Error):
                    for row in old.execute(f"SELECT * FROM {table} ORDER BY rowid {order}"):
                        slots = ",".join("?" * len(row))
                        new.execute(f"INSERT OR IGNORE INTO {table} VALUES ({slots})", row)
