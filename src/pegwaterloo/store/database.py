"""One SQLite file, shared with other copies of the program, that may fail in any way.

No failure gets out of here: play goes on, and `notice` says what happened. The file is opened
for each transaction, so it can be moved, replaced or upgraded between any two.
"""

import errno
import os
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from typing import Any, TypeVar

from pegwaterloo.store import damage, location, salvage, schema

T = TypeVar("T")
Write = Callable[[sqlite3.Connection], object]
Rows = list[tuple[Any, ...]]

_FAILURES = (sqlite3.Error, OSError, schema.NewerFormatError, UnicodeError)
_LOCKED = "another program has locked the store"
_UNWRITABLE = "the data folder cannot be written"
# The seconds to wait for a lock: between two keys, and on the way in or out.
_BLINK = 0.03
_PATIENCE = 2.0
_QUIET_SECONDS = 1.0  # other copies lock the file for a moment with every move


class Database:
    def __init__(self, path: str, is_in_play: bool) -> None:
        self._path = path
        self._is_in_play = is_in_play  # else it may wait, but must leave damage as it is
        self._news = ""
        self.read_trouble = ""
        self.write_trouble = "" if location.can_write(path) else _UNWRITABLE
        self._failing_since = 0.0
        # Writes that the file has not taken yet, and a database in memory that has.
        self._backlog: list[Write] = []
        self._spare: sqlite3.Connection | None = None
        self._salvage_trouble = ""
        self._is_mended = False
        self._is_odd_but_sound = False  # so its header need not set off another check
        if is_in_play and (salvage.is_pending(path) or self._is_suspect()):
            with suppress(*_FAILURES):
                self._mend(_PATIENCE)

    @property
    def notice(self) -> str:
        if self.write_trouble and not (self.write_trouble == _LOCKED and self._is_passing):
            return f"Nothing is being saved: {self.write_trouble}."
        if self._salvage_trouble:
            return f"The store is damaged, and not yet salvaged: {self._salvage_trouble}."
        if self.read_trouble:
            return f"Saved games cannot be read: {self.read_trouble}."
        return self._news

    @property
    def _is_passing(self) -> bool:
        return time.monotonic() - self._failing_since < _QUIET_SECONDS

    @property
    def retry_seconds(self) -> float:
        return 0.01 if self._is_passing else 1.0

    @property
    def is_behind(self) -> bool:
        return bool(self._backlog or self.read_trouble or self._salvage_trouble)

    def read(self, query: str, *values: object, patience: float | None = None) -> Rows:
        """The rows that still wait to be written, and then the file's."""

        def fetch(file: sqlite3.Connection) -> Rows:
            return file.execute(query, values).fetchall() if schema.is_ready(file) else []

        if patience is None:
            patience = _BLINK if self._is_in_play else _PATIENCE
        rows = []
        try:
            if not self._is_in_play and self._is_suspect():
                damage.refuse_damaged(self._path, patience)
            if location.exists(self._path):
                rows = self._attempt(fetch, 0 if self.read_trouble else patience)
        except _FAILURES as error:
            self.read_trouble = _cause(error, "the store cannot be opened")
        return (fetch(self._spare) if self._spare else []) + rows

    def read_patiently(self, query: str) -> Rows:
        return self.read(query, patience=_PATIENCE)

    def write(self, change: Write) -> None:
        patience = 0 if self._backlog else _BLINK
        if not self._backlog:
            self._failing_since = time.monotonic()
        self._backlog.append(change)
        self._flush(patience)
        if self._backlog:
            self._spare = self._spare or schema.connect(":memory:")
            schema.prepare(self._spare)
            change(self._spare)

    def catch_up(self) -> None:
        """Try again whatever the file has refused."""
        if self._salvage_trouble:
            with suppress(*_FAILURES):
                self._mend(0)
        self._flush(0)
        self.read_trouble = ""
        self.read("SELECT 1", patience=0)

    def close(self) -> bool:
        """Write what is waiting, and return whether everything was written."""
        self._flush(_PATIENCE)
        if self._is_mended and self.notice == self._news:  # so the player has been told
            salvage.forget(self._path)
        self._drop_spare()
        return not self._backlog

    def _flush(self, patience: float) -> None:
        if not self._backlog:
            return
        try:
            location.make_folder(os.path.dirname(self._path))
            if self._is_in_play and self._is_suspect():
                self._mend(patience)
            self._attempt(partial(_commit, self._backlog), patience)
        except _FAILURES as error:
            self.write_trouble = _cause(error)
        else:
            self._backlog.clear()
            self.write_trouble = ""
            self._drop_spare()

    def _drop_spare(self) -> None:
        if self._spare:
            self._spare.close()
            self._spare = None

    def _attempt(self, work: Callable[[sqlite3.Connection], T], patience: float) -> T:
        def on_a_new_connection() -> T:
            with closing(schema.connect(self._path, patience)) as file:
                return work(file)

        try:
            return on_a_new_connection()
        except _FAILURES as error:
            if not damage.is_sign_of_damage(error):
                raise
        if self._is_in_play:
            self._mend(patience)
        return on_a_new_connection()

    def _is_suspect(self) -> bool:
        return not self._is_odd_but_sound and damage.has_odd_header(self._path)

    def _mend(self, patience: float) -> None:
        try:
            copy = salvage.mend(self._path, patience)
        except _FAILURES as error:
            if salvage.is_pending(self._path):
                self._salvage_trouble = _cause(error)
            raise
        self._is_mended = True
        self._salvage_trouble = ""
        self._is_odd_but_sound = damage.has_odd_header(self._path)
        if copy:
            self._news = f"The store was damaged. It is kept as {os.path.basename(copy)}."


def _commit(changes: list[Write], file: sqlite3.Connection) -> None:
    schema.is_ready(file)  # not even a lock may be taken on a newer store
    file.execute("PRAGMA synchronous = EXTRA")  # or a power cut could bring the journal back
    file.execute("BEGIN IMMEDIATE")
    schema.prepare(file)
    for change in changes:
        change(file)
    file.execute("COMMIT")


def _cause(error: Exception, if_out_of_reach: str = _UNWRITABLE) -> str:
    if isinstance(error, schema.NewerFormatError):
        return "the store is from a newer pegwaterloo"
    if damage.is_sign_of_damage(error):
        return "the store is damaged"
    if isinstance(error, OSError) and error.errno == errno.ENOSPC:
        return "the disk is full"
    if isinstance(error, OSError) or "unable to open" in str(error) or "readonly" in str(error):
        return if_out_of_reach
    return _LOCKED if "locked" in str(error) else str(error)
