"""How a game with a friend is stored. It has one row, which never forks."""

import sqlite3
from contextlib import suppress

from pegwaterloo.control.archive import SavedGame
from pegwaterloo.control.friends.matches import Match, merged
from pegwaterloo.engine.errors import InputError
from pegwaterloo.store.rows import write_record, write_row
from pegwaterloo.store.schema import FRIENDS_TOKEN, GAME_COLUMNS, READABLE


def save_match(store: sqlite3.Connection, saved: SavedGame, now: int) -> None:
    """Merge a save into its game's row. Of two copies, the first to save its move stands."""
    match = Match.of(saved)
    query = f"SELECT {GAME_COLUMNS} FROM games WHERE token = ? AND {READABLE}"
    for fields in store.execute(query, (FRIENDS_TOKEN + match.key,)).fetchall():
        with suppress(InputError):  # a spoilt row is replaced
            match = merged(Match.of(SavedGame(*fields)), match)
    write_match(store, match, now)


def write_match(store: sqlite3.Connection, match: Match, now: int) -> None:
    """Replace a game's row. Its record follows it, as a resignation may come after the ending."""
    token = FRIENDS_TOKEN + match.key
    saved = match.saved()
    row = store.execute("SELECT id FROM games WHERE token = ?", (token,)).fetchone()
    game_id = write_row(store, row[0] if row else None, token, saved)
    query = "SELECT moves, result FROM records WHERE game_id = ?"
    if not match.is_scored:
        store.execute("DELETE FROM records WHERE game_id = ?", (game_id,))
    elif store.execute(query, (game_id,)).fetchone() != (saved.moves, saved.result):
        write_record(store, game_id, saved, now)
