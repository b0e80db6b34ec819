"""Damaged stores, against what SQLite gives when asked for each row in turn."""

import errno
import os
import random
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress

import pytest

from pegwaterloo.control.archive import Settings
from pegwaterloo.store import rescue, salvage, schema, snapshot
from pegwaterloo.store.location import FILE_NAME
from pegwaterloo.store.store import Store
from sweeps import one_in, only

PAGE = 4096
RECORDS = 1000
TOLD = f"The store was damaged. It is kept as {FILE_NAME}.damaged-1."
COPY = f"{FILE_NAME}.damaged-1"


def build(path):
    """Some games are longer than a page, and the records' ids have gaps."""
    with closing(schema.connect(str(path))) as store:
        store.execute("BEGIN")
        schema.prepare(store)
        slots = ", ?" * 9
        for n in range(1, RECORDS + 1):
            moves = "d2-d4 " * (900 if n % 400 == 0 else n % 12)
            game = ("pegs", "english", f"start {n}", moves, 1, 0, "won", 1, 1)
            store.execute(f"INSERT INTO games VALUES (?, ?, ?{slots})", (n, f"t{n}", n, *game))
            store.execute(f"INSERT INTO records VALUES (?, ?, ?{slots})", (n + n // 9, n, n, *game))
            if n % 10 == 0:
                store.execute(f"INSERT INTO bests VALUES (?{slots})", (n, *game))
        store.execute("INSERT INTO settings VALUES ('look', 'ascii')")
        store.execute("COMMIT")
    return path.read_bytes()


def readable(path):
    rows = set()
    with closing(sqlite3.connect(path)) as store:
        for table, last in {"games": 1000, "records": 1111, "bests": 100, "settings": 1}.items():
            for rowid in range(1, last + 1):
                with suppress(sqlite3.DatabaseError):
                    query = f"SELECT '{table}', * FROM {table} WHERE rowid = ?"
                    rows.update(store.execute(query, (rowid,)))
    return rows


def zeroed(data, *pages):
    data = bytearray(data)
    for page in pages:
        data[page * PAGE : (page + 1) * PAGE] = bytes(PAGE)
    return bytes(data)


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    return build(tmp_path_factory.mktemp("sound") / FILE_NAME)


@pytest.fixture
def path(home):
    home.mkdir()
    return home / FILE_NAME


@pytest.fixture
def expected(path, sound):
    """Spoils two pages of records, far apart, and gives the rows that are left."""
    pages = [sound.index(b"start %dd" % n) // PAGE for n in (101, 901)]
    pages += [sound.rindex(b"start %dd" % n) // PAGE for n in (101, 901)]
    path.write_bytes(zeroed(sound, *pages))
    rows = readable(path)
    assert 1800 < len(rows) < 2101
    return rows


def visit(path):
    """Open the scoreboard and leave. Returns the notice."""
    store = Store(str(path))
    store.records()
    notice = store.notice
    store.close()
    return notice


@pytest.mark.parametrize("seed", one_in(3, range(12)))
def test_two_zeroed_pages_cost_no_row_that_can_be_read(path, sound, seed):
    damaged = zeroed(sound, *random.Random(seed).sample(range(len(sound) // PAGE), 2))
    path.write_bytes(damaged)
    rows = readable(path)
    salvage.mend(str(path), 0)
    assert readable(path) == rows
    assert path.with_name(COPY).read_bytes() == damaged
    with closing(sqlite3.connect(path)) as store:
        assert store.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def test_the_player_is_told_once(path, expected):
    assert [visit(path), visit(path)] == [TOLD, ""]
    assert readable(path) == expected
    assert sorted(os.listdir(path.parent)) == [FILE_NAME, COPY]


@pytest.mark.parametrize("name", [b"pegs_left", b"id INTEGER", b"name TEXT", b"result", b"value"])
@pytest.mark.parametrize("byte", only(b"x('\xff", ord("x")))
def test_a_changed_byte_in_a_columns_name_costs_nothing(path, sound, name, byte):
    path.write_bytes(sound)
    rows, damaged = readable(path), bytearray(sound)
    damaged[sound.rindex(name, 0, PAGE) + 1] = byte
    path.write_bytes(damaged)
    assert visit(path) == TOLD
    assert readable(path) == rows
    assert path.with_name(COPY).read_bytes() == damaged


KILLED = """
import os, sys
from pegwaterloo.store import rescue, salvage, snapshot
from pegwaterloo.store.store import Store
module, name = sys.argv[2].split(".")
step = getattr(globals()[module], name)
setattr(globals()[module], name, lambda *arguments: (step(*arguments), os._exit(9)))
Store(sys.argv[1]).records()
"""
MODULES = {"rescue": rescue, "salvage": salvage, "snapshot": snapshot}
STEPS = ["salvage._hold", "snapshot.write", "rescue.copy_rows", "snapshot.keep", "salvage._rewrite"]


@pytest.mark.parametrize("step", STEPS)
def test_the_next_start_finishes_a_salvage_that_was_killed(path, expected, step):
    assert subprocess.run([sys.executable, "-c", KILLED, path, step]).returncode == 9
    store = Store(str(path))
    assert (store.notice, readable(path)) == (TOLD, expected)
    store.close()
    assert sorted(os.listdir(path.parent)) == [FILE_NAME, COPY]


def no_room(descriptor):
    raise OSError(errno.ENOSPC, "No space left on device")


def test_a_full_disk_puts_the_salvage_off(path, expected, monkeypatch):
    damaged = path.read_bytes()
    with monkeypatch.context() as full:
        full.setattr(os, "fsync", no_room)
        assert visit(path) == "The store is damaged, and not yet salvaged: the disk is full."
    assert path.read_bytes() == damaged
    assert (visit(path), readable(path)) == (TOLD, expected)


@pytest.mark.parametrize("step", STEPS)
def test_a_second_copy_may_save_during_a_salvage(path, expected, monkeypatch, step):
    module, name = step.split(".")
    other = Store(str(path))
    real = getattr(MODULES[module], name)

    def and_save(*arguments):
        monkeypatch.setattr(MODULES[module], name, real)
        result = real(*arguments)
        other.save_settings(Settings(coach=False), Settings(coach=True))
        return result

    monkeypatch.setattr(MODULES[module], name, and_save)
    assert visit(path) == TOLD
    assert other.close() is None
    assert (readable(path), other.settings().coach) == (expected, True)


def test_the_salvage_is_done_as_soon_as_there_is_room(path, expected, monkeypatch):
    store = Store(str(path))
    with monkeypatch.context() as full:
        full.setattr(os, "fsync", no_room)
        store.records()
    store.database.catch_up()
    assert (store.notice, readable(path)) == (TOLD, expected)


@pytest.mark.parametrize("errors", range(1, 9))
def test_read_errors_in_a_row_are_not_damage(path, sound, monkeypatch, errors):
    path.write_bytes(sound)
    is_ready, left = schema.is_ready, [None] * errors

    def flaky(connection):
        if left and connection.execute("PRAGMA database_list").fetchone()[2].endswith(FILE_NAME):
            left.pop()
            raise sqlite3.DatabaseError("database disk image is malformed")
        return is_ready(connection)

    monkeypatch.setattr(schema, "is_ready", flaky)
    while left:
        assert "kept as" not in visit(path)
    assert visit(path) == ""
    assert (os.listdir(path.parent), path.read_bytes()) == ([FILE_NAME], sound)
