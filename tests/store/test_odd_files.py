"""Salvage where the header is wrong, the file is laid out otherwise, or SQLite is built so."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress

import pytest

from pegwaterloo.control.archive import Settings
from pegwaterloo.store import damage, header, rescue, salvage, schema
from pegwaterloo.store.location import FILE_NAME
from pegwaterloo.store.store import Store
from sweeps import only

PAGE = 4096
RECORDS = 120
COPY = f"{FILE_NAME}.damaged-1"
TOLD = f"The store was damaged. It is kept as {COPY}."
NEWER = "Saving to a second file: the store is from a newer pegwaterloo."
FORMAT_BYTE = 63
LONG_DRAFT = "*" * 9000  # saving it takes new pages


def build(path, *pragmas):
    """Make a store in which some games are longer than a page, and return its bytes."""
    with closing(schema.connect(str(path))) as store:
        for pragma in pragmas:
            store.execute(f"PRAGMA {pragma}")
        store.execute("BEGIN")
        schema.prepare(store)
        slots = ", ?" * 9
        for n in range(1, RECORDS + 1):
            # At this length, SQLite misreads a game with no error if byte 20 is out by one.
            moves = "d2-d4 " * (1375 if n % 60 == 0 else 30)
            game = ("pegs", "english", f"start {n}", moves, 1, 0, "won", 1, 1)
            store.execute(f"INSERT INTO games VALUES (?, ?, ?{slots})", (n, f"t{n}", n, *game))
            store.execute(f"INSERT INTO records VALUES (?, ?, ?{slots})", (n, n, n, *game))
        store.execute("COMMIT")
    return path.read_bytes()


def rows(path):
    with closing(sqlite3.connect(path)) as store:
        query = "SELECT * FROM games UNION ALL SELECT * FROM records"
        return set(store.execute(query))


def changed(data, offset, value):
    return data[:offset] + bytes([value]) + data[offset + 1 :]


def save_draft(store, draft=LONG_DRAFT):
    store.save_settings(Settings(), Settings(draft=draft))


def visit(path):
    """Save something, open the scoreboard and leave. Returns the notice."""
    store = Store(str(path))
    save_draft(store)
    store.records()
    notice = store.notice
    store.close()
    return notice


def files(path):
    return sorted(os.listdir(path.parent))


@pytest.fixture
def path(home):
    home.mkdir()
    return home / FILE_NAME


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    path = tmp_path_factory.mktemp("original") / FILE_NAME
    build(path)
    return path


@pytest.fixture
def sound(original):
    return original.read_bytes()


@pytest.fixture
def no_writable_schema(monkeypatch):
    """Defensive mode as Python 3.10 and 3.11 meet it, with no way to turn it off."""
    connect = schema.connect

    def judge(action, name, *_):
        is_barred = action == sqlite3.SQLITE_PRAGMA and name == "writable_schema"
        return sqlite3.SQLITE_IGNORE if is_barred else sqlite3.SQLITE_OK

    def guarded(*arguments):
        connection = connect(*arguments)
        connection.set_authorizer(judge)
        return connection

    monkeypatch.setattr(schema, "connect", guarded)


@pytest.fixture
def defensive(monkeypatch):
    if sys.version_info < (3, 12):
        pytest.skip("setconfig came with Python 3.12")
    connect = schema.connect

    def guarded(*arguments):
        connection = connect(*arguments)
        connection.setconfig(sqlite3.SQLITE_DBCONFIG_DEFENSIVE, True)
        return connection

    monkeypatch.setattr(schema, "connect", guarded)


@pytest.mark.parametrize("offset", only(range(header.SIZE), 0, 16, 18, 20, 28, 44, FORMAT_BYTE))
def test_no_byte_of_the_header_costs_a_row(path, original, sound, offset):
    was = sound[offset]
    for value in {0, 2, 5, 32, 255, (was - 1) % 256} - {was}:
        damaged = changed(sound, offset, value)
        path.write_bytes(damaged)
        notice = visit(path)
        if offset == FORMAT_BYTE and value > schema.FORMAT:
            assert (notice, path.read_bytes()) == (NEWER, damaged)
            continue
        assert rows(path) == rows(original), value
        assert Store(str(path)).settings().draft == LONG_DRAFT, value
        assert (notice, files(path)) in [("", [FILE_NAME]), (TOLD, [FILE_NAME, COPY])], value
        path.with_name(COPY).unlink(missing_ok=True)


@pytest.mark.parametrize(("offset", "value"), [(0, 0), (18, 5), (31, 5), (55, 5), (60, 5)])
@pytest.mark.parametrize("is_running", [False, True])
def test_a_spoilt_header_is_called_damage(path, original, sound, offset, value, is_running):
    damaged = changed(sound, offset, value)
    path.write_bytes(sound if is_running else damaged)
    store = Store(str(path))
    if is_running:
        path.write_bytes(damaged)
    save_draft(store)
    assert (store.notice, store.close(), rows(path)) == (TOLD, None, rows(original))
    assert path.with_name(COPY).read_bytes() == damaged


@pytest.mark.parametrize("is_in_play", [True, False])
@pytest.mark.parametrize("reserved", [1, 5, 12, 32])
def test_wrong_reserved_bytes_garble_no_long_game(path, original, sound, reserved, is_in_play):
    path.write_bytes(changed(sound, 20, reserved))
    store = Store(str(path), is_in_play)
    records = store.records()
    if is_in_play:
        assert (records, store.notice) == (Store(str(original)).records(), TOLD)
    else:
        assert store.notice == "Saved games cannot be read: the store is damaged."
        assert (records, files(path)) == ([], [FILE_NAME])


@pytest.mark.parametrize("page_size", [512, 1024, 4096, 8192, 65536])
def test_a_header_that_is_gone_costs_nothing_at_any_page_size(path, original, page_size):
    data = build(path, f"page_size = {page_size}")
    path.write_bytes(bytes(header.SIZE) + data[header.SIZE :])
    assert (visit(path), rows(path)) == (TOLD, rows(original))


@pytest.mark.parametrize("start", [0, header.SIZE])
def test_a_first_page_that_is_gone_costs_nothing(path, original, sound, start):
    path.write_bytes(sound[:start].ljust(PAGE, b"\0") + sound[PAGE:])
    assert (visit(path), rows(path), files(path)) == (TOLD, rows(original), [FILE_NAME, COPY])


def test_a_spoilt_definition_costs_nothing_though_it_cannot_be_changed(
    path, original, sound, no_writable_schema
):
    path.write_bytes(changed(sound, sound.rindex(b"pegs_left", 0, PAGE), ord("(")))
    assert (visit(path), rows(path)) == (TOLD, rows(original))


def test_a_newer_store_is_left_alone_even_if_damaged(path, sound):
    damaged = changed(sound, FORMAT_BYTE, 2)[: 20 * PAGE]
    path.write_bytes(damaged)
    assert (visit(path), path.read_bytes()) == (NEWER, damaged)
    assert COPY not in files(path)


def test_an_odd_but_sound_store_is_checked_once(path, monkeypatch):
    build(path, "auto_vacuum = FULL")
    store = Store(str(path))
    monkeypatch.delattr(damage, "is_damaged")
    save_draft(store)
    assert (store.notice, store.close(), files(path)) == ("", None, [FILE_NAME])


def spoil_index(path, page_size=PAGE):
    """Zero the index of tallies, which costs no row and stops no save of a setting."""
    with closing(sqlite3.connect(path)) as store:
        query = "SELECT rootpage FROM sqlite_master WHERE name = 'tallies'"
        [page] = store.execute(query).fetchone()
    with open(path, "r+b") as file:
        file.seek((page - 1) * page_size)
        file.write(bytes(page_size))


@pytest.mark.parametrize("page_size", [1024, 4096, 8192])
@pytest.mark.parametrize("mode", ["WAL", "DELETE"])
def test_a_store_that_was_switched_is_salvaged(path, original, page_size, mode):
    build(path, f"page_size = {page_size}", f"journal_mode = {mode}")
    spoil_index(path, page_size)
    store = Store(str(path))
    assert store.tally("pegs").won == RECORDS
    assert (store.notice, store.close(), rows(path)) == (TOLD, None, rows(original))
    assert files(path) == [FILE_NAME, COPY]


SAVE = """
import os, sqlite3, sys
store = sqlite3.connect(sys.argv[1], timeout=0, isolation_level=None)
store.execute("INSERT INTO settings VALUES ('coach', 'on')")
os._exit(0)  # the row stays in the log
"""


@pytest.mark.parametrize(("step", "is_saved"), [("_read_through", True), ("_hold", False)])
def test_a_save_to_the_log_is_kept_or_refused(path, monkeypatch, step, is_saved):
    build(path, "journal_mode = WAL")
    spoil_index(path)
    real = getattr(salvage, step)

    def and_save(*arguments):
        result = real(*arguments)
        other = subprocess.run([sys.executable, "-c", SAVE, path], capture_output=True)
        assert (other.returncode == 0) == is_saved
        return result

    monkeypatch.setattr(salvage, step, and_save)
    salvage.mend(str(path), 0)
    assert Store(str(path)).settings().coach == is_saved
    assert path.with_name(f"{COPY}-wal").exists() == is_saved


def test_a_salvage_that_keeps_failing_leaves_no_heap_of_copies(path, original, sound, monkeypatch):
    class Cramped(sqlite3.Connection):
        def backup(self, target):
            raise sqlite3.OperationalError("database or disk is full")

    path.write_bytes(sound)
    spoil_index(path)
    store = Store(str(path))
    connect = sqlite3.connect
    with monkeypatch.context() as full:
        full.setattr(sqlite3, "connect", lambda *a, **k: connect(*a, **k, factory=Cramped))
        for draft in "abc":
            save_draft(store, draft)
            store.tally("pegs")
        assert store.notice.endswith("not yet salvaged: the disk is full.")
    store.database.catch_up()
    assert (store.notice, store.close(), rows(path)) == (TOLD, None, rows(original))
    assert files(path) == [FILE_NAME, COPY]


@pytest.mark.parametrize("mode", [None, "no_writable_schema", "defensive"])
@pytest.mark.parametrize("pages", [3, 9, 20, 30])
def test_a_store_cut_short_keeps_the_rows_before_the_cut(
    path, original, sound, request, mode, pages
):
    if mode:
        request.getfixturevalue(mode)
    path.write_bytes(sound[: pages * PAGE])
    assert (visit(path), files(path)) == (TOLD, [FILE_NAME, COPY])
    # The same pages, in a file of full length, are read by SQLite with no help.
    padded = path.with_name("padded")
    padded.write_bytes(sound[: pages * PAGE].ljust(len(sound), b"\0"))
    assert rows(path) == sought(padded)


def sought(path):
    found = set()
    with closing(sqlite3.connect(path)) as store:
        for table in ("games", "records"):
            for n in range(1, RECORDS + 1):
                with suppress(sqlite3.DatabaseError):
                    found.update(store.execute(f"SELECT * FROM {table} WHERE id = ?", (n,)))
    return found


def test_a_table_is_read_though_the_others_are_cut_off(path, no_writable_schema):
    with closing(schema.connect(str(path))) as store:
        schema.prepare(store)
        store.execute("INSERT INTO games VALUES (1, 't', 1, 'pegs', '', '', '', 0, 0, '', 1, 1)")
    before = rows(path)
    path.write_bytes(path.read_bytes()[: 2 * PAGE])  # the other tables began after this
    assert (visit(path), rows(path)) == (TOLD, before)


def test_defensive_mode_is_turned_off_to_mend_a_columns_name(path, original, sound, defensive):
    path.write_bytes(changed(sound, sound.rindex(b"pegs_left", 0, PAGE), ord("(")))
    assert (visit(path), rows(path)) == (TOLD, rows(original))


@pytest.mark.parametrize("ending", ["-journal", "-wal", "-shm"])
def test_nothing_of_the_draft_stays_behind(path, sound, monkeypatch, ending):
    path.write_bytes(sound)
    spoil_index(path)
    copy_rows = rescue.copy_rows

    def untidy(draft, new):
        copy_rows(draft, new)
        path.with_name(f"{FILE_NAME}.draft{ending}").write_bytes(b"left by SQLite")

    monkeypatch.setattr(rescue, "copy_rows", untidy)
    salvage.mend(str(path), 0)
    assert files(path) == [FILE_NAME, COPY, f"{FILE_NAME}.salvage"]


def test_a_rename_that_fails_loses_nothing(path, original, sound, monkeypatch):
    def refuse(*_):
        raise PermissionError

    damaged = changed(sound, 0, 0)
    path.write_bytes(damaged)
    with monkeypatch.context() as busy:
        busy.setattr(os, "replace", refuse)
        visit(path)
    assert path.read_bytes() == damaged
    assert (visit(path), rows(path), files(path)) == (TOLD, rows(original), [FILE_NAME, COPY])


@pytest.mark.skipif(os.name == "nt", reason="links and modes are POSIX")
def test_a_store_that_is_replaced_keeps_its_link_and_mode(path, original, sound, tmp_path):
    target = tmp_path / "elsewhere.db"
    target.write_bytes(changed(sound, 0, 0))
    target.chmod(0o600)
    path.symlink_to(target)
    assert (visit(path), rows(target)) == (TOLD, rows(original))
    assert (path.is_symlink(), target.stat().st_mode & 0o777) == (True, 0o600)
