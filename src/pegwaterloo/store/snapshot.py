"""A store's bytes at one moment, and the copies of them that are written beside it."""

import os
import sys
from contextlib import suppress
from itertools import count
from typing import BinaryIO, NamedTuple

_LOG = "-wal"
_SIDE_FILES = ("-journal", _LOG, "-shm")


class Snapshot(NamedTuple):
    data: bytes
    log: bytes  # the latest saves, if another program has switched the store to WAL


def take(file: BinaryIO) -> Snapshot:
    """Read through an open file, since on POSIX closing any handle on it drops its locks."""
    file.seek(0)
    data = file.read()
    try:
        with open(os.path.realpath(file.name) + _LOG, "rb") as log:
            return Snapshot(data, log.read())
    except FileNotFoundError:
        return Snapshot(data, b"")


def write(path: str, snapshot: Snapshot) -> None:
    remove(path)  # or SQLite would play an old journal into the new file
    write_file(path, snapshot.data)
    if snapshot.log:
        write_file(path + _LOG, snapshot.log)


def remove(path: str) -> None:
    """Remove a database, and whatever SQLite has left beside it."""
    remove_side_files(path)
    with suppress(FileNotFoundError):
        os.remove(path)


def remove_side_files(path: str) -> None:
    for ending in _SIDE_FILES:
        with suppress(FileNotFoundError):
            os.remove(path + ending)


def copies(store_path: str) -> list[str]:
    """The names of the damaged copies so far, and then a free one."""
    names = []
    for number in count(1):
        names.append(f"{store_path}.damaged-{number}")
        if not os.path.lexists(names[-1]):
            break
    return names


def keep(store_path: str, snapshot: Snapshot, draft: str) -> str | None:
    """Keep it as the next damaged copy, and return the name. None if the last copy is the same.

    It is written under the name `draft` first, so that no copy is ever half there.
    """
    *kept, free = copies(store_path)
    if kept and is_in(kept[-1], snapshot):
        return None
    write(draft, snapshot)
    if snapshot.log:
        os.replace(draft + _LOG, free + _LOG)
    os.rename(draft, free)
    sync_folder(free)
    return free


def sync_folder(path: str) -> None:
    """Make a file's new name outlast a power cut, on the systems that can sync a folder."""
    with suppress(OSError):
        folder = os.open(os.path.dirname(path), os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def write_file(path: str, data: bytes) -> None:
    with open(path, "wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
        if sys.platform == "darwin":  # where fsync leaves it in the drive's cache
            import fcntl

            with suppress(OSError):  # not every file system can do more
                fcntl.fcntl(file, fcntl.F_FULLFSYNC)


def is_in(path: str, snapshot: Snapshot) -> bool:
    """Whether the file at this path has just these bytes."""
    with suppress(OSError), open(path, "rb") as file:
        return take(file) == snapshot
    return False
