"""The changes that the store has not taken yet: this copy's, and any that others left behind.

They wait in batches, one for each copy that was refused, and each batch has a second file beside
the store. Any copy may write a batch to the store. The same transaction notes how many of its
changes are now there, so none is written twice.
"""

import os
import sqlite3
import time
from contextlib import suppress

from pegwaterloo.store import changes, location, schema, second_file
from pegwaterloo.store.changes import Change, Mark, NewSettings


class Backlog:
    def __init__(self, store_path: str) -> None:
        self._path = store_path
        self._left: list[second_file.Batch] = []  # by other copies
        self._own: list[Change] = []
        self._name = ""  # of our own batch
        self._kept = 0  # how many of our own changes its file has
        self._has_failed = False  # to write that file
        self.helped: set[str] = set()  # the tokens of saves that found their game assisted

    def __bool__(self) -> bool:
        return bool(self._left or self._own)

    @property
    def unkept(self) -> list[Change]:
        return self._own[self._kept :]

    @property
    def can_be_kept(self) -> bool:
        return not self._has_failed and location.can_write(f"{self._path}.other")

    def take_in(self) -> None:
        """Read the second files that other copies have written."""
        batches = second_file.read_all(self._path)
        self._left = [batch for batch in batches if batch.name != self._name]

    def add(self, change: Change) -> None:
        if not self._own:
            self._name = f"{time.time_ns():016x}{os.urandom(4).hex()}"  # they sort by age
        self._own.append(change)

    def keep(self) -> None:
        """Put our own changes in a second file, if that can be done."""
        if not self.unkept:
            return
        try:
            second_file.write(self._path, self._name, self._own)
        except OSError:
            self._has_failed = True
        else:
            self._remove_own_file()
            self._kept = len(self._own)
            self._has_failed = False

    def apply(self, store: sqlite3.Connection, is_for_good: bool = False) -> None:
        """Make the changes that this store, or this stand-in for it, does not have yet."""
        schema.prepare(store)
        for batch in self._left:
            self._apply_once(store, batch.name, batch.changes)
        if is_for_good and not self._kept:
            for change in self._own:  # an ordinary save, which no other copy can know of
                self._make(store, change)
        else:
            self._apply_once(store, self._name, dict(enumerate(self._own, 1)))

    def clear(self) -> None:
        """The store has it all."""
        for batch in self._left:
            second_file.retire(batch)
        self._remove_own_file()
        self._left, self._own = [], []
        self._kept = 0
        self._has_failed = False

    def _apply_once(self, store: sqlite3.Connection, name: str, batch: dict[int, Change]) -> None:
        note = f"taken {name}"
        query = "SELECT coalesce(max(CAST(value AS INTEGER)), 0) FROM settings WHERE name = ?"
        [taken] = store.execute(query, (note,)).fetchone()
        if numbers := [number for number in batch if number > taken]:
            for number in numbers:
                self._make(store, batch[number])
            changes.write_settings(store, {note: str(numbers[-1])})

    def _make(self, store: sqlite3.Connection, change: Change) -> None:
        if isinstance(change, NewSettings):
            changes.write_settings(store, change.values)
        elif isinstance(change, Mark):
            changes.write_mark(store, change)
        elif changes.write_game(store, change):
            self.helped.add(change.new_token)

    def _remove_own_file(self) -> None:
        if self._kept:
            with suppress(OSError):  # another copy may have taken it in
                os.remove(second_file.path_of(self._path, self._name, self._kept))
