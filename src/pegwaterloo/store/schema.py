"""The format of the store. Every later release must open what this one wrote."""

import sqlite3
from collections.abc import Collection, Sequence
from typing import Any

Rows = list[tuple[Any, ...]]

FORMAT = 1  # kept in SQLite's user_version
_LAST_FORMAT = 255  # no release will go past it, so a higher number is damage

# These follow the fields of SavedGame, and are the same in all three tables of games.
GAME_COLUMNS = "game, name, start, moves, played, assisted, result, pegs_left, move_count"
_GAME = """
    game TEXT NOT NULL, name TEXT NOT NULL, start TEXT NOT NULL, moves TEXT NOT NULL,
    played INTEGER NOT NULL, assisted INTEGER NOT NULL, result TEXT NOT NULL,
    pegs_left INTEGER NOT NULL, move_count INTEGER NOT NULL
"""
TABLES = {
    "games": f"id, token, touched, {GAME_COLUMNS}",
    "records": f"id, game_id, ended, {GAME_COLUMNS}",
    "bests": f"ended, {GAME_COLUMNS}",
    "settings": "name, value",
}

FRIENDS_TOKEN = "friend "  # begins the token of a game with a friend

# A row that some other hand has spoilt is passed over.
READABLE = """
    typeof(game) = 'text' AND result IN ('', 'won', 'lost', 'drawn') AND assisted IN (0, 1)
    AND typeof(name) = 'text' AND typeof(start) = 'text' AND typeof(moves) = 'text'
    AND typeof(played) = 'integer' AND typeof(pegs_left) = 'integer'
    AND typeof(move_count) = 'integer'
"""
DATED = f"{READABLE} AND result != '' AND typeof(ended) = 'integer' AND ended BETWEEN 0 AND 3e10"

_STATEMENTS = (
    # Each game as it now stands. `branches.py` says what its token is made of.
    f"""CREATE TABLE games (
        id INTEGER PRIMARY KEY, token TEXT NOT NULL UNIQUE, touched INTEGER NOT NULL, {_GAME})""",
    "CREATE INDEX unfinished ON games (touched) WHERE result = ''",
    "CREATE INDEX unfinished_by_game ON games (game, touched) WHERE result = ''",
    "CREATE INDEX unfinished_by_start ON games (start, touched) WHERE result = ''",
    # Each game's ending, which undo leaves in place.
    f"""CREATE TABLE records (
        id INTEGER PRIMARY KEY, game_id INTEGER NOT NULL UNIQUE, ended INTEGER NOT NULL,
        {_GAME})""",
    "CREATE INDEX tallies ON records (game, name, assisted, result)",
    # Each puzzle's best ending, which outlives a record that is replaced.
    f"CREATE TABLE bests (ended INTEGER NOT NULL, {_GAME}, PRIMARY KEY (start, assisted))",
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    f"PRAGMA user_version = {FORMAT}",
)


class NewerFormatError(Exception):
    pass


FAILURES = (sqlite3.Error, OSError, NewerFormatError, UnicodeError)


def slots(values: Collection[object]) -> str:
    return ", ".join("?" * len(values))


def connect(path: str, patience: float = 0) -> sqlite3.Connection:
    # Plain mode retries from a thread, but only while the main one waits.
    connection = sqlite3.connect(
        path, timeout=patience, isolation_level=None, check_same_thread=False
    )
    connection.text_factory = _leniently
    connection.execute("PRAGMA fullfsync = ON")  # on macOS, a plain sync leaves it in the drive
    return connection


def _leniently(text: bytes) -> str:
    return text.decode(errors="replace")


def fetch(connection: sqlite3.Connection, query: str, values: Sequence[object]) -> Rows:
    """All the rows. Lenient decoding is slow, so it is kept for text that needs it."""
    if not is_ready(connection):
        return []
    connection.text_factory = str
    try:
        return connection.execute(query, values).fetchall()
    except sqlite3.OperationalError as error:
        if "decode" not in str(error):
            raise
    finally:
        connection.text_factory = _leniently
    return connection.execute(query, values).fetchall()


def version(connection: sqlite3.Connection) -> int:
    number: int = connection.execute("PRAGMA user_version").fetchone()[0]
    refuse_newer(number)
    return number


def refuse_newer(number: int) -> None:
    if FORMAT < number <= _LAST_FORMAT:
        raise NewerFormatError


def is_ready(connection: sqlite3.Connection) -> bool:
    """Whether the tables are there. False for an empty database; an error for a foreign one."""
    # In this order, since another copy may be making the tables and setting the version.
    has_tables = connection.execute("SELECT 1 FROM sqlite_master WHERE type = 'table'").fetchall()
    is_ours = version(connection) == FORMAT
    if has_tables and not (is_ours and all(_has_columns(connection, table) for table in TABLES)):
        raise sqlite3.DatabaseError("not a store of games")
    return bool(has_tables)


def _has_columns(connection: sqlite3.Connection, table: str) -> bool:
    found = {column[1] for column in connection.execute(f"PRAGMA table_info({table})")}
    return found.issuperset(TABLES[table].split(", "))


def prepare(connection: sqlite3.Connection) -> None:
    if not is_ready(connection):
        for statement in _STATEMENTS:
            connection.execute(statement)
