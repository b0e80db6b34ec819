"""How a game with a friend is stored. It has one row, which never forks."""

import sqlite3
from contextlib import suppress

from pegwaterloo.control.archive import SavedGame
from pegwaterloo.control.friends.matches import Match, merged
from pegwaterloo.engine.errors import InputError
from pegwaterloo.store.schema import FRIENDS_TOKEN, GAME_COLUMNS, READABLE


def row_for(store: sqlite3.Connection, saved: SavedGame) -> tuple[int | None, str, Match]:
    """The id and the token of its row, and the game as this save leaves it."""
    match = Match.of(saved)
    token = FRIENDS_TOKEN + match.key
    query = f"SELECT id, {GAME_COLUMNS} FROM games WHERE token = ? AND {READABLE}"
    for row, *fields in store.execute(query, (token,)):
        with suppress(InputError):  # a spoilt row is replaced
            match = merged(Match.of(SavedGame(*fields)), match)
        return row, token, match
    return None, token, match
