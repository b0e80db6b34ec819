"""Reading every row that can be read from a draft: a throwaway copy of a damaged store."""

import os
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing
from typing import Any

from pegwaterloo.store import header, schema, snapshot
from pegwaterloo.store.damage import is_sign_of_damage

_SMALLEST_ROW = 32  # bytes, and well under any game's
_BLANK_PAGES = 32  # more than a store has tables and indexes


def copy_rows(draft: str, new: sqlite3.Connection) -> None:
    """Make our tables in `new`, and fill them from the draft, which is altered on the way."""
    reach = os.path.getsize(draft) // _SMALLEST_ROW
    layout = _renew_header(draft)
    schema.prepare(new)
    _lend_definitions(draft, new)
    if unnamed := _copy_tables(draft, new, list(schema.TABLES), reach):
        _lend_first_page(draft, layout.page_size)
        _copy_tables(draft, new, unnamed, reach)


def _copy_tables(draft: str, new: sqlite3.Connection, tables: list[str], reach: int) -> list[str]:
    """Returns those that the draft's first page does not describe."""
    unnamed = []
    with closing(_connect(draft)) as old:
        for table in tables:
            columns = schema.TABLES[table]
            select = f"SELECT rowid, {columns} FROM {table}"
            if _is_understood(old, select):
                insert = f"INSERT OR IGNORE INTO {table} VALUES ({schema.slots(columns.split())})"
                new.executemany(insert, _rows(old, select, reach))
            else:
                unnamed.append(table)
    return unnamed


def _connect(draft: str) -> sqlite3.Connection:
    """A connection that passes over spoilt definitions of tables, if SQLite allows that."""
    old = schema.connect(draft)
    if sys.version_info >= (3, 12):
        # Apple's SQLite starts in defensive mode, where the pragma below does nothing.
        old.setconfig(sqlite3.SQLITE_DBCONFIG_DEFENSIVE, False)
    old.execute("PRAGMA writable_schema = ON")
    return old


def _renew_header(draft: str) -> header.Layout:
    with open(draft, "r+b") as file:
        layout = header.layout_of(file.read(header.LARGEST_PAGE))
        # SQLite reads no table if one begins past the end of the file, as in a store cut short.
        pages = os.path.getsize(draft) // layout.page_size + _BLANK_PAGES
        file.seek(0)
        file.write(header.build(layout))
        file.truncate(pages * layout.page_size)
    return layout


def _is_understood(old: sqlite3.Connection, select: str) -> bool:
    """Whether SQLite knows the query's table and columns."""
    try:
        old.execute(f"EXPLAIN {select}").close()
    except (sqlite3.Error, UnicodeError) as error:
        if not (is_sign_of_damage(error) or "no such" in str(error)):
            raise
        return False
    return True


def _lend_definitions(draft: str, new: sqlite3.Connection) -> None:
    """Have the next connection read the old tables as ours, even if a column's name is spoilt."""
    ours = new.execute("SELECT sql, name FROM sqlite_master WHERE type = 'table'").fetchall()
    try:
        with closing(_connect(draft)) as old:
            for sql, name in ours:
                query = "UPDATE sqlite_master SET sql = ? WHERE name = ? AND sql IS NOT ?"
                old.execute(query, (sql, name, sql))
    except (sqlite3.Error, UnicodeError) as error:
        if not (is_sign_of_damage(error) or "may not be modified" in str(error)):
            raise


def _lend_first_page(draft: str, page_size: int) -> None:
    """Give it a new store's first page. The tables of every store begin on the same pages."""
    model = f"{draft}.model"
    snapshot.remove(model)
    try:
        with closing(schema.connect(model)) as empty:
            empty.execute(f"PRAGMA page_size = {page_size}")
            empty.execute("PRAGMA synchronous = OFF")
            schema.prepare(empty)
        with open(model, "rb") as source, open(draft, "r+b") as file:
            file.write(source.read(page_size))
    finally:
        snapshot.remove(model)
    _renew_header(draft)


def _rows(old: sqlite3.Connection, select: str, reach: int) -> Iterator[tuple[Any, ...]]:
    """Each row is sought by its id, since a scan ends at the first bad page.

    A table whose last page is bad has no known end, so `reach` ids in a row may fail.
    """
    query = f"{select} WHERE rowid >= ? ORDER BY rowid LIMIT 1"
    wanted = 1
    misses = 0
    while wanted < 2**63:
        try:
            row = old.execute(query, (wanted,)).fetchone()
        except (sqlite3.Error, UnicodeError) as error:
            if not is_sign_of_damage(error):
                raise
            row = ()
        if row is None:
            return
        # A far id may be garbage, so the ids before it are tried first.
        if row and (row[0] == wanted or (row[0] > wanted and misses > reach)):
            yield row[1:]
            wanted = row[0] + 1
            misses = 0
        elif misses > reach:
            return
        else:
            wanted += 1
            misses += 1
