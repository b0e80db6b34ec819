"""Telling a damaged store from a failing disk, and from a failed query."""

import sqlite3

from pegwaterloo.store import schema


def is_sign(error: Exception) -> bool:
    """Only a sign, since SQLite reports a passing read error as corruption too."""
    # Python 3.10 gives no error codes. Corruption alone is raised as the plain base class,
    # unless SQLite's message quotes the garbage and fails to decode.
    is_corrupt = type(error) is sqlite3.DatabaseError or isinstance(error, UnicodeDecodeError)
    return is_corrupt or "unsupported file format" in str(error)


def is_found(store: sqlite3.Connection) -> bool:
    try:
        schema.version(store)  # a newer store is not ours to judge, however it looks
        schema.is_ready(store)
        return store.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]
    except (sqlite3.Error, UnicodeError) as error:
        if not is_sign(error):
            raise
        return True


def read_through(path: str) -> None:
    """Raise OSError if it is the disk or the network that fails, and not the file."""
    with open(path, "rb") as file:
        while file.read(2**20):
            pass
