"""Keeping a copy of a damaged store, and writing what can be read of it back in its place.

The store changes in one step: a SQLite transaction, or a rename if SQLite cannot write to it. So a
kill, a full disk or another copy of the program finds it either as it was or wholly salvaged.

The store is locked first, so other copies put their moves in second files. Its rows are read from
a throwaway draft, and its bytes are kept before they are replaced. A start that finds the marker
finishes the salvage and tells the player.
"""

import os
import sqlite3
from contextlib import ExitStack, closing, suppress

from pegwaterloo.store import damage, header, rescue, schema, snapshot


def is_pending(path: str) -> bool:
    """Whether a salvage was begun that the player may not have heard of."""
    return os.path.exists(_marker(path))


def forget(path: str) -> None:
    with suppress(OSError):
        os.remove(_marker(path))


def mend(path: str, patience: float) -> str | None:
    """Leave the store sound, or raise. Returns the name of the copy, if there was damage."""
    was_pending = is_pending(path)
    is_damaged = damage.is_damaged(path, patience)
    if is_damaged:
        _read_through(path)
        # The marker is a lock too, as a store with no header cannot be locked itself.
        with closing(schema.connect(_marker(path), patience)) as marker:
            marker.execute("PRAGMA journal_mode = MEMORY")  # defensive mode ignores OFF
            marker.execute("BEGIN EXCLUSIVE")
            is_damaged = _rewrite(path, patience)
    copies = snapshot.copies(path)[:-1]
    return copies[-1] if copies and (is_damaged or was_pending) else None


def _marker(path: str) -> str:
    return f"{path}.salvage"


def _read_through(path: str) -> None:
    """Raise OSError if it is the disk or the network that fails, and not the file."""
    with open(path, "rb") as file:
        while file.read(2**20):
            pass


def _rewrite(path: str, patience: float) -> bool:
    """Salvage the store in place. Returns False if it proves sound after all."""
    draft = f"{path}.draft"
    with ExitStack() as stack:
        stack.callback(snapshot.remove, draft)
        fresh = stack.enter_context(closing(schema.connect(":memory:")))
        # Closed after the store, since on POSIX closing any handle on a file drops its locks.
        file = stack.enter_context(open(path, "r+b"))
        store = stack.enter_context(closing(schema.connect(path, patience)))
        is_held = _hold(store)
        damaged = snapshot.take(file)
        # The draft is judged and read, since the store's own read errors would pass for damage.
        snapshot.write(draft, damaged)
        if not damage.is_damaged(draft):
            return False
        if header.forbids_writing(damaged.data):
            is_held = False  # some releases of SQLite take a reader's lock and say nothing
        elif not is_held and _can_hold(draft):
            raise sqlite3.OperationalError("disk I/O error")
        if is_held:
            # A store in WAL mode takes pages of its own size only.
            [page_size] = store.execute("PRAGMA page_size").fetchone()
            fresh.execute(f"PRAGMA page_size = {page_size}")
        rescue.copy_rows(draft, fresh)
        new_copy = snapshot.keep(path, damaged, draft)
        try:
            if is_held:
                fresh.backup(store)
            else:
                store.close()  # Windows replaces no file that is open
                file.close()
                _replace(path, fresh)
        except (sqlite3.Error, OSError):
            store.close()
            # Moves may yet be saved to the damaged store, and each try would leave one more copy.
            if new_copy and snapshot.is_in(path, damaged):
                snapshot.remove(new_copy)
            raise
    return True


def _hold(store: sqlite3.Connection) -> bool:
    """Lock it until it is closed. False if it is too damaged for SQLite to write to."""
    try:
        store.execute("BEGIN EXCLUSIVE")
        store.execute("PRAGMA locking_mode = EXCLUSIVE")
        store.execute("ROLLBACK")
        # In WAL mode, only a transaction begun after the pragma keeps its lock.
        store.execute("BEGIN EXCLUSIVE")
        store.execute("ROLLBACK")
    except (sqlite3.Error, UnicodeError) as error:
        if not (damage.is_sign_of_damage(error) or "readonly" in str(error)):
            raise
        return False
    return True


def _can_hold(path: str) -> bool:
    with closing(schema.connect(path)) as store:
        return _hold(store)


def _replace(path: str, fresh: sqlite3.Connection) -> None:
    """Put a new file in the store's place. Nobody can be saving to one that SQLite refuses."""
    target = os.path.realpath(path)  # a link to the store must stay a link
    draft = f"{target}.draft"
    snapshot.remove(draft)
    try:
        with closing(schema.connect(draft)) as new:
            fresh.backup(new)
        os.chmod(draft, os.stat(target).st_mode)
        snapshot.remove_side_files(target)
        os.replace(draft, target)
    finally:
        snapshot.remove(draft)
    snapshot.sync_folder(target)
