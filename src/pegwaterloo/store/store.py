"""Games, records and settings, in and out of the database."""

import os
import sqlite3
import time
from collections.abc import Collection, Iterator

from pegwaterloo.control.archive import LOOKS, Record, SavedGame, Settings, Tally, Unsaved
from pegwaterloo.store.database import Database
from pegwaterloo.store.schema import GAME_COLUMNS


def _slots(values: Collection[str]) -> str:
    return ", ".join("?" * len(values))


_GAME_SLOTS = _slots(SavedGame._fields)
# A row that some other hand has spoilt is passed over.
_READABLE = """
    typeof(game) = 'text' AND result IN ('', 'won', 'lost', 'drawn') AND assisted IN (0, 1)
    AND typeof(name) = 'text' AND typeof(start) = 'text' AND typeof(moves) = 'text'
    AND typeof(played) = 'integer' AND typeof(pegs_left) = 'integer'
    AND typeof(move_count) = 'integer'
"""
_DATED = f"{_READABLE} AND result != '' AND typeof(ended) = 'integer' AND ended BETWEEN 0 AND 3e10"
_FIRST_FEW = 4
# A record may have outlived its game in a damaged store, and must not be taken for a new game's.
_NEW_ID = """1 + max(
    (SELECT coalesce(max(id), 0) FROM games), (SELECT coalesce(max(game_id), 0) FROM records))"""


class Store:
    """The Archive that controllers read, and the Keeper that the app writes to."""

    def __init__(self, path: str, is_in_play: bool = True) -> None:
        self.database = Database(path, is_in_play)
        # By token, what was saved since the file was last up to date; None once saved over.
        self._recent: dict[str | None, SavedGame | None] = {}

    @property
    def notice(self) -> str:
        return self.database.notice

    def close(self) -> list[SavedGame] | None:
        """Close the store. Returns None if everything was written, else the games that were not."""
        return None if self.database.close() else list(filter(None, self._recent.values()))

    def unfinished(
        self, kinds: Collection[str], start: str | None = None
    ) -> Iterator[tuple[str, SavedGame]]:
        # A plus keeps SQLite off the index by kind, where another gives the order with no sort.
        kind = "+game" if start or len(kinds) > 2 else "game"
        query = f"""
            SELECT token, {GAME_COLUMNS} FROM games
            WHERE result = '' AND {"start = ?" if start else "? IS NULL"}
            AND {kind} IN ({_slots(kinds)}) AND {_READABLE}
            ORDER BY touched DESC LIMIT ? OFFSET ?
        """
        # Most callers stop at the first, so more are fetched only if asked for.
        fetched = 0
        limit = _FIRST_FEW
        while True:
            rows = self.database.read(query, start, *kinds, limit, fetched)
            for token, *fields in rows:
                is_saved_over = token in self._recent and self._recent[token] is None
                if not is_saved_over:
                    yield token, SavedGame(*fields)
            if len(rows) < limit:
                return
            fetched += limit
            limit *= 16

    def records(self) -> list[Record]:
        return self._records(f"records WHERE {_DATED} ORDER BY id")

    def bests(self, starts: Collection[str] | None = None) -> list[Record]:
        if starts is not None:
            return self._records(f"bests WHERE start IN ({_slots(starts)}) AND {_DATED}", *starts)
        return self._records(f"bests WHERE {_DATED} ORDER BY ended DESC")

    def _records(self, source: str, *values: object) -> list[Record]:
        rows = self.database.read(f"SELECT ended, {GAME_COLUMNS} FROM {source}", *values)
        return [Record(ended, SavedGame(*fields)) for ended, *fields in rows]

    def tally(self, game: str, name: str | None = None) -> Tally:
        query = f"""
            SELECT assisted, result, count(*) FROM records
            WHERE game = ? AND {"name = ?" if name else "? IS NULL"}
            GROUP BY name, assisted, result
        """
        counts = dict.fromkeys(Tally._fields, 0)
        for assisted, result, games in self.database.read(query, game, name):
            if result in counts:
                counts["assisted" if assisted else result] += games
        return Tally(**counts)

    def save(self, unsaved: Unsaved) -> str:
        """Save over the game with this token, or if there is none, as a new game.

        Returns the token for the next save.
        """
        token, saved, _ = unsaved
        new_token = os.urandom(8).hex()
        now = int(time.time())

        def change(connection: sqlite3.Connection) -> None:
            game_id = connection.execute(
                f"""REPLACE INTO games (id, token, touched, {GAME_COLUMNS}) VALUES (
                    coalesce((SELECT id FROM games WHERE token = ?), {_NEW_ID}), ?,
                    (SELECT coalesce(max(touched), 0) + 1 FROM games WHERE result = ''),
                    {_GAME_SLOTS})
                """,
                (token, new_token, *saved),
            ).lastrowid
            if saved.result and saved.played:
                _keep_ending(connection, game_id, unsaved, now)

        if not self.database.is_behind:
            self._recent.clear()
        self._recent |= {token: None, new_token: saved}
        self.database.write(change)
        return new_token

    def settings(self) -> Settings:
        """Read the settings. That happens once, before any key, so it may wait for a lock."""
        rows = self.database.read_patiently("SELECT name, value FROM settings")
        stored = {row[0]: row[1] for row in rows}
        return Settings(
            look=stored["look"] if stored.get("look", "") in LOOKS else LOOKS[0],
            animation=stored.get("animation") != "off",
            coach=stored.get("coach") == "on",
            draft=str(stored.get("draft", "")),
        )

    def save_settings(self, old: Settings, new: Settings) -> None:
        """Write only what changed, so that two copies do not undo each other's choices."""
        changes = [
            (name, _as_stored(value))
            for name, was, value in zip(Settings._fields, old, new, strict=True)
            if was != value
        ]
        query = "REPLACE INTO settings VALUES (?, ?)"
        self.database.write(lambda connection: connection.executemany(query, changes))


def _as_stored(setting: object) -> str:
    if isinstance(setting, str):
        return setting
    return "on" if setting else "off"


def _keep_ending(
    connection: sqlite3.Connection, game_id: int | None, unsaved: Unsaved, now: int
) -> None:
    _, ending, scoring = unsaved

    def kept(source: str, *values: object) -> SavedGame | None:
        query = f"SELECT {GAME_COLUMNS} FROM {source} AND {_DATED}"
        row = connection.execute(query, values).fetchone()
        return SavedGame._make(row) if row else None

    if scoring.is_new_record(ending, kept("records WHERE game_id = ?", game_id)):
        query = f"""REPLACE INTO records (game_id, ended, {GAME_COLUMNS})
            VALUES (?, ?, {_GAME_SLOTS})"""
        connection.execute(query, (game_id, now, *ending))
    best = kept("bests WHERE start = ? AND assisted = ?", ending.start, ending.assisted)
    if scoring.is_new_best(ending, best):
        query = f"REPLACE INTO bests (ended, {GAME_COLUMNS}) VALUES (?, {_GAME_SLOTS})"
        connection.execute(query, (now, *ending))
