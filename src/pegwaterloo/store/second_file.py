"""The files beside the store that hold what it refused: a line of JSON for each change.

A file never changes. A longer batch gets a new name, so a copy of the program that removes the
file it has read cannot remove a change that it has not seen.
"""

import os
from contextlib import suppress
from typing import NamedTuple

from pegwaterloo.control.archive import SavedGame
from pegwaterloo.store import snapshot
from pegwaterloo.store.changes import HELPED, SET_ASIDE, Change, Mark, NewSettings, Save, is_sound

_MARK = ".waiting-"
_DRAFT = ".draft"
_SAVE_TYPES = [str, str, int, str, str, str, str, int, bool, str, int, int]


class Batch(NamedTuple):
    path: str
    name: str
    changes: dict[int, Change]  # by their lines, from 1
    is_whole: bool


def path_of(store_path: str, name: str, length: int) -> str:
    return f"{store_path}{_MARK}{name}-{length}"


def write(store_path: str, name: str, changes: list[Change]) -> None:
    import json  # slow to load, and seldom needed

    rows = map(_row, changes)
    path = path_of(store_path, name, len(changes))
    draft = path + _DRAFT
    try:
        snapshot.write_file(draft, "".join(f"{json.dumps(row)}\n" for row in rows).encode())
        os.replace(draft, path)
    finally:
        with suppress(OSError):
            os.remove(draft)
    snapshot.sync_folder(path)


def _row(change: Change) -> object:
    if isinstance(change, Save):
        return [*change[:3], *change.saved]
    return change.values if isinstance(change, NewSettings) else change


def remove_drafts(store_path: str) -> None:
    """Remove what a kill left half written. A copy that is still writing its draft tries again."""
    for file in _files(store_path):
        if file.endswith(_DRAFT):
            with suppress(OSError):
                os.remove(file)


def _files(store_path: str) -> list[str]:
    folder, start = os.path.split(store_path + _MARK)
    with suppress(OSError):
        files = sorted(file for file in os.listdir(folder) if file.startswith(start))
        return [os.path.join(folder, file) for file in files]
    return []


def read_all(store_path: str) -> list[Batch]:
    """The oldest first. One that cannot be read now is left for a later start."""
    batches = []
    for file in _files(store_path):
        name, _, length = file.rpartition(_MARK)[2].partition("-")
        if name.isalnum() and length.isdecimal():
            with suppress(OSError):
                batches.append(_read(file, name, int(length)))
    return batches


def retire(batch: Batch) -> None:
    """Remove a file that the store has taken in. One with a spoilt line is only set aside."""
    with suppress(OSError):  # another copy may have been quicker
        if batch.is_whole:
            os.remove(batch.path)
        else:
            os.replace(batch.path, f"{batch.path}.damaged")


def _read(path: str, name: str, length: int) -> Batch:
    with open(path, "rb") as file:
        read = {number: _change(line) for number, line in enumerate(file, 1)}
    changes = {number: change for number, change in read.items() if change}
    return Batch(path, name, changes, len(changes) == length)


def _change(line: bytes) -> Change | None:
    import json

    try:
        row = json.loads(line)
        json.dumps(row, ensure_ascii=False).encode()  # SQLite takes no half of a character
    except (ValueError, RecursionError):
        return None
    if isinstance(row, dict) and all(isinstance(value, str) for value in row.values()):
        return NewSettings(row)
    if isinstance(row, list) and len(row) == 2 and row[0] in (HELPED, SET_ASIDE):
        return Mark(*row) if isinstance(row[1], str) else None
    if not isinstance(row, list) or [type(field) for field in row] != _SAVE_TYPES:
        return None
    save = Save(row[0], row[1], row[2], SavedGame(*row[3:]))
    is_in_range = all(0 <= field < 2**63 for field in row if isinstance(field, int))
    return save if is_in_range and is_sound(save.saved) else None
