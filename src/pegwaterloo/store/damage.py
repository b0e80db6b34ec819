"""Telling whether a store is damaged: it lacks a column, fails SQLite's check or bans writing.

It is checked when a query meets corruption and, if its header is odd, at the start and before a
save.
"""

import os
import sqlite3
from contextlib import closing

from pegwaterloo.store import header, schema


def is_sign_of_damage(error: Exception) -> bool:
    """Whether an error suggests damage. SQLite reports a passing read error as corruption too."""
    # Python 3.10 gives no error codes. Corruption alone is raised as the plain base class,
    # unless SQLite's message quotes the garbage and fails to decode.
    is_corrupt = type(error) is sqlite3.DatabaseError or isinstance(error, UnicodeDecodeError)
    return is_corrupt or "unsupported file format" in str(error)


def has_odd_header(path: str) -> bool:
    """A quick check for the kind of damage that SQLite would write on through."""
    try:
        return header.is_odd(_read_header(path), os.path.getsize(path))
    except OSError:
        return False  # there is no store yet, or else the next query will name the trouble


def is_damaged(path: str, patience: float = 0) -> bool:
    """Check the whole file. A newer store is not ours to judge, and raises NewerFormatError."""
    try:
        with closing(schema.connect(path, patience)) as store:
            schema.version(store)
            schema.is_ready(store)
            is_sound = store.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]
    except (sqlite3.Error, UnicodeError) as error:
        if not is_sign_of_damage(error):
            raise
        is_sound = False
    first_bytes = _read_header(path)
    schema.refuse_newer(header.user_version(first_bytes))  # SQLite may not have got so far
    return not is_sound or header.forbids_writing(first_bytes)


def refuse_damaged(path: str, patience: float) -> None:
    if is_damaged(path, patience):
        raise sqlite3.DatabaseError("the store is damaged")


def _read_header(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read(header.SIZE)
