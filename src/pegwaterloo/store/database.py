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
from typing import TypeVar

from pegwaterloo.store import damage, location, salvage, schema, second_file, stand_in
from pegwaterloo.store.backlog import Backlog
from pegwaterloo.store.changes import Change
from pegwaterloo.store.schema import FAILURES, Rows

T = TypeVar("T")

_LOCKED = "another program has locked the store"
_NEWER = "the store is from a newer pegwaterloo"
_UNWRITABLE = "the data folder cannot be written"
_UNOPENED = "the store cannot be opened"
# The seconds to wait for a lock: between two keys, and where there is no other way to go on.
_BLINK = 0.03
_PATIENCE = 2.0
_QUIET_SECONDS = 1.0  # other copies lock the file for a moment with every move


class Database:
    def __init__(self, path: str, is_in_play: bool) -> None:
        self._path = path
        self._is_in_play = is_in_play  # else it may wait, but must leave damage as it is
        self._news = ""
        self.read_trouble = ""
        self.write_trouble = "" if location.can_write(path) else self._cause(PermissionError())
        self._failing_since = 0.0
        self._retry_at = 0.0
        self._backlog = Backlog(path)
        self.helped = self._backlog.helped
        # It answers reads while the file cannot, or lacks the backlog.
        self._stand_in: sqlite3.Connection | None = None
        self._is_blind = False  # the stand-in has the backlog, but nothing from the file
        self._has_waited = False  # in vain, for the lock that still stands
        self._salvage_trouble = ""
        self._is_mended = False
        self._is_odd_but_sound = False  # so its header need not set off another check
        if is_in_play and (salvage.is_pending(path) or self._is_suspect()):
            with suppress(*FAILURES):
                self._mend(_PATIENCE)
        if is_in_play:
            second_file.remove_drafts(path)
        self._backlog.take_in()
        self._note_the_time()
        self._flush(_BLINK if is_in_play else _PATIENCE)

    @property
    def notice(self) -> str:
        def shown(trouble: str) -> str:
            return "" if trouble == _LOCKED and self._is_passing else trouble

        trouble = shown(self.write_trouble)
        if trouble and not self._backlog.can_be_kept:
            return f"Nothing is being saved: {trouble}."
        if trouble or self.read_trouble == _NEWER:
            return f"Saving to a second file: {trouble or _NEWER}."
        if self._salvage_trouble:
            return f"The store is damaged, and not yet salvaged: {self._salvage_trouble}."
        is_harmless = self.read_trouble == _LOCKED and not (self._stand_in and self._is_blind)
        if shown(self.read_trouble) and not is_harmless:
            return f"Saved games cannot be read: {self.read_trouble}."
        return self._news

    @property
    def _is_passing(self) -> bool:
        return time.monotonic() - self._failing_since < _QUIET_SECONDS

    @property
    def retry_seconds(self) -> float:
        return 0.01 if self._is_passing else 1.0

    @property
    def has_backlog(self) -> bool:
        return bool(self._backlog)

    @property
    def is_behind(self) -> bool:
        return bool(self._backlog or self.read_trouble or self._salvage_trouble)

    def read(self, query: str, *values: object) -> Rows:
        """The rows as they will be once the backlog is written."""
        if not self.is_behind:
            self._note_the_time()
        if not self._backlog:
            patience = _BLINK if self._is_in_play else _PATIENCE
            rows = self._from_file(
                lambda file: schema.fetch(file, query, values), 0 if self.read_trouble else patience
            )
            if rows is not None:
                return rows
            if not self.read_trouble or not self._is_in_play:
                return []
        try:
            self._stand_in = self._stand_in or self._make_stand_in()
            return schema.fetch(self._stand_in, query, values)
        except FAILURES as error:
            self._drop_stand_in()
            self.read_trouble = self._cause(error, _UNOPENED)
            return []

    def write(self, change: Change) -> None:
        if not self.is_behind:
            self._note_the_time()
        patience = 0 if self._backlog else _BLINK
        self._backlog.take_in()  # another copy may have taken a hint that the store refused
        self._backlog.add(change)
        self._flush(patience)
        if self._stand_in:
            try:
                self._backlog.apply(self._stand_in)
            except FAILURES:
                self._drop_stand_in()

    def locked(self, work: Callable[[sqlite3.Connection], T]) -> T | None:
        """Do some work while no other copy can save. None if the store is not ready for that."""

        def in_a_transaction(file: sqlite3.Connection) -> T:
            schema.is_ready(file)  # not even a lock may be taken on a newer store
            file.execute("BEGIN IMMEDIATE")
            schema.prepare(file)
            result = work(file)
            file.execute("COMMIT")
            return result

        if self.is_behind:
            return None
        try:
            location.make_folder(os.path.dirname(self._path))
            return self._attempt(in_a_transaction, _BLINK)
        except FAILURES:
            return None

    def catch_up_when_due(self) -> bool:
        """Catch up, unless there is no need or that has just failed. Returns whether it tried."""
        if not self.is_behind or time.monotonic() < self._retry_at:
            return False
        self.catch_up()
        self._retry_at = time.monotonic() + self.retry_seconds
        return True

    def catch_up(self) -> None:
        """Try again whatever the file has refused."""
        if self._salvage_trouble:
            with suppress(*FAILURES):
                self._mend(0)
        self._flush(0)
        self.read_trouble = ""
        self._from_file(schema.is_ready, 0)
        if not self.read_trouble:
            self._has_waited = False
            if self._is_blind or not self._backlog:
                self._drop_stand_in()

    def close(self) -> list[Change]:
        """Write what is waiting, and return what neither the store nor a second file has."""
        self._flush(_PATIENCE)
        if self._is_mended and self.notice == self._news:  # so the player has been told
            salvage.forget(self._path)
        self._drop_stand_in()
        return self._backlog.unkept

    def _note_the_time(self) -> None:
        """If what comes next fails, the trouble began now."""
        self._failing_since = time.monotonic()

    def _from_file(self, work: Callable[[sqlite3.Connection], T], patience: float) -> T | None:
        """None if there is no file yet, or if it fails, which `read_trouble` then says."""
        try:
            if not self._is_in_play and self._is_suspect():
                damage.refuse_damaged(self._path, patience)
            if location.exists(self._path):
                return self._attempt(work, patience)
        except FAILURES as error:
            self.read_trouble = self._cause(error, _UNOPENED)
        return None

    def _make_stand_in(self) -> sqlite3.Connection:
        copy = self._from_file(stand_in.copy_of, 0)
        if not copy and self._is_in_play and self.read_trouble in (_LOCKED, _NEWER):
            copy = stand_in.from_bytes(self._path)
            if not copy and self.read_trouble == _LOCKED and not self._has_waited:
                copy = self._from_file(stand_in.copy_of, _PATIENCE)
                self._has_waited = not copy
        self._is_blind = not copy and bool(self.read_trouble)
        copy = copy or schema.connect(":memory:")
        self._backlog.apply(copy)
        return copy

    def _drop_stand_in(self) -> None:
        if self._stand_in:
            self._stand_in.close()
            self._stand_in = None

    def _flush(self, patience: float) -> None:
        if not self._backlog:
            return
        try:
            location.make_folder(os.path.dirname(self._path))
            if self._is_suspect():
                if self._is_in_play:
                    self._mend(patience)
                else:
                    damage.refuse_damaged(self._path, patience)
            self._attempt(self._commit, patience)
        except FAILURES as error:
            self.write_trouble = self._cause(error)
            self._backlog.keep()
        else:
            self._backlog.clear()
            self.write_trouble = ""
            self._drop_stand_in()

    def _commit(self, file: sqlite3.Connection) -> None:
        schema.is_ready(file)  # not even a lock may be taken on a newer store
        file.execute("PRAGMA synchronous = EXTRA")  # or a power cut could bring the journal back
        file.execute("BEGIN IMMEDIATE")
        self._backlog.apply(file, is_for_good=True)
        file.execute("COMMIT")

    def _attempt(self, work: Callable[[sqlite3.Connection], T], patience: float) -> T:
        def on_a_new_connection() -> T:
            with closing(schema.connect(self._path, patience)) as file:
                return work(file)

        try:
            return on_a_new_connection()
        except FAILURES as error:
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
        except FAILURES as error:
            if salvage.is_pending(self._path):
                self._salvage_trouble = self._cause(error)
            raise
        self._is_mended = True
        self._salvage_trouble = ""
        self._is_odd_but_sound = damage.has_odd_header(self._path)
        if copy:
            self._news = f"The store was damaged. It is kept as {os.path.basename(copy)}."

    def _cause(self, error: Exception, if_out_of_reach: str = "") -> str:
        """The trouble in our own words."""
        text = str(error)
        if isinstance(error, schema.NewerFormatError):
            return _NEWER
        if damage.is_sign_of_damage(error):
            return "the store is damaged"
        if isinstance(error, sqlite3.Error) and "locked" in text:
            return _LOCKED
        is_full = getattr(error, "errno", None) == errno.ENOSPC or "disk is full" in text
        # With no room, SQLite may also say that it cannot open a file, or only "disk I/O error".
        if is_full or location.is_disk_full(self._path):
            return "the disk is full"
        if isinstance(error, OSError) or "unable to open" in text or "readonly" in text:
            is_folder_free = location.can_write(f"{self._path}.other")
            return if_out_of_reach or (
                "the store cannot be written" if is_folder_free else _UNWRITABLE
            )
        return "the disk gives errors" if "disk I/O" in text else text
