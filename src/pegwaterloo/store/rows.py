"""Writing one row of `games` or of `records`."""

import sqlite3

from pegwaterloo.control.archive import SavedGame
from pegwaterloo.store.schema import GAME_COLUMNS, slots

GAME_SLOTS = slots(SavedGame._fields)
# A record may have outlived its game in a damaged store, and must not be taken for a new game's.
_NEW_ID = """1 + max(
    (SELECT coalesce(max(id), 0) FROM games), (SELECT coalesce(max(game_id), 0) FROM records))"""


def write_row(
    store: sqlite3.Connection, row: int | None, token: str, saved: SavedGame
) -> int | None:
    return store.execute(
        f"""REPLACE INTO games (id, token, touched, {GAME_COLUMNS}) VALUES (
            coalesce(?, {_NEW_ID}), ?,
            (SELECT coalesce(max(touched), 0) + 1 FROM games WHERE result = ''), {GAME_SLOTS})
        """,
        (row, token, *saved),
    ).lastrowid


def write_record(
    store: sqlite3.Connection, game_id: int | None, ending: SavedGame, now: int
) -> None:
    query = f"REPLACE INTO records (game_id, ended, {GAME_COLUMNS}) VALUES (?, ?, {GAME_SLOTS})"
    store.execute(query, (game_id, now, *ending))
