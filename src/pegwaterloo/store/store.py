"""Games, records and settings, in and out of the database."""

import time
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

from pegwaterloo.control.archive import (
    ALL,
    LOOKS,
    Attempt,
    Record,
    SavedGame,
    Settings,
    Tally,
    Unsaved,
)
from pegwaterloo.control.games import is_with_friend
from pegwaterloo.store import branches, changes
from pegwaterloo.store.changes import HELPED, SET_ASIDE, Mark, NewSettings, Save
from pegwaterloo.store.database import Database
from pegwaterloo.store.schema import DATED, FRIENDS_TOKEN, GAME_COLUMNS, READABLE, Rows, slots

_FIRST_FEW = 4


class Store:
    """The Archive that controllers read, and the Keeper that the app writes to."""

    def __init__(self, path: str, is_in_play: bool = True) -> None:
        self.database = Database(path, is_in_play)
        self.saves = 0  # of games, by this copy

    @property
    def notice(self) -> str:
        return self.database.notice

    def close(self) -> list[Save | NewSettings] | None:
        """Close the store. Returns the last state of whatever could be written nowhere."""
        return changes.latest(self.database.close()) or None

    def unfinished(
        self, kinds: Collection[str], start: str | None = None, counts_set_aside: bool = True
    ) -> Iterator[tuple[str, SavedGame]]:
        # A plus keeps SQLite off the index by kind, where another gives the order with no sort.
        kind = "+game" if start or len(kinds) > 2 else "game"
        query = f"""
            SELECT token, {GAME_COLUMNS} FROM games
            WHERE result = '' AND {"start = ?" if start else "? IS NULL"}
            AND {kind} IN ({slots(kinds)}) AND {READABLE}
            {"" if counts_set_aside else "AND touched > 0"}
            ORDER BY touched DESC LIMIT ? OFFSET ?
        """
        # Most callers stop at the first, so more are fetched only if asked for.
        fetched = 0
        limit = _FIRST_FEW
        while True:
            rows = self.database.read(query, start, *kinds, limit, fetched)
            for token, *fields in rows:
                yield token, SavedGame(*fields)
            if len(rows) < limit:
                return
            fetched += limit
            limit *= 16

    def records(self) -> list[Record]:
        """Every finished game, oldest first."""
        return list(self._records(f"records WHERE {DATED} ORDER BY id"))

    def recent(self, kinds: Collection[str], most: int = ALL) -> Sequence[Record]:
        source = f"records WHERE +game IN ({slots(kinds)}) AND {DATED} ORDER BY id DESC LIMIT ?"
        return self._records(source, *kinds, most)

    def attempts(self, kind: str, most: int = ALL) -> list[Attempt]:
        """A record stands, whatever help the game has had since."""
        # No index has all the games of a kind, but two have them between them.
        query = f"""
            SELECT token, coalesce(
                (SELECT result = 'won' AND assisted = 0 FROM records WHERE game_id = games.id),
                CASE WHEN assisted THEN 0 END
            ), {GAME_COLUMNS} FROM games WHERE id IN (
                SELECT id FROM games WHERE result = '' AND game = ?
                UNION SELECT game_id FROM records WHERE game = ?
            ) AND game = ? AND {READABLE} ORDER BY id DESC LIMIT ?
        """
        return [
            Attempt(token, None if is_clean is None else bool(is_clean), SavedGame(*fields))
            for token, is_clean, *fields in self.database.read(query, kind, kind, kind, most)
        ]

    def bests(self, starts: Collection[str] | None = None) -> list[Record]:
        if starts is None:
            return list(self._records(f"bests WHERE {DATED} ORDER BY ended DESC"))
        return list(self._records(f"bests WHERE start IN ({slots(starts)}) AND {DATED}", *starts))

    def _records(self, source: str, *values: object) -> Sequence[Record]:
        return _Records(self.database.read(f"SELECT ended, {GAME_COLUMNS} FROM {source}", *values))

    def unaided_wins(self, game: str, played: int) -> list[SavedGame]:
        wins = f"game = ? AND played = ? AND result = 'won' AND assisted = 0 AND {READABLE}"
        query = " UNION ".join(
            f"SELECT {GAME_COLUMNS} FROM {table} WHERE {wins}" for table in ("records", "bests")
        )
        return [SavedGame(*fields) for fields in self.database.read(query, *[game, played] * 2)]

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
        """Save the game with this token, or if there is none, a new game.

        Returns the token for the next save.
        """
        token, saved, is_fresh, sets_aside = unsaved
        new_token = branches.next_token(None if is_fresh else token)
        saved = saved._replace(assisted=bool(saved.assisted))  # SQLite gives it back as a number
        self.database.write(Save(token or "", new_token, int(time.time()), saved))
        if sets_aside:
            self.database.write(Mark(SET_ASIDE, sets_aside))
        self.saves += 1
        return new_token

    def note_help(self, explained: SavedGame) -> None:
        """Mark as helped the stored games that this one may be.

        Those are any with its moves, and any from its start whose ending has been undone. A record
        stays as it is, so help after the end counts only if the player goes back and plays on.
        That can only be so of the latest few.
        """
        query = f"""
            SELECT token FROM games LEFT JOIN records ON game_id = games.id
            WHERE games.game = ? AND games.start = ? AND games.assisted = 0
            AND (? IN (games.moves, records.moves) OR (games.result = '' AND game_id IS NOT NULL))
            AND typeof(token) = 'text'
            ORDER BY games.result = '' DESC, games.id DESC LIMIT {_FIRST_FEW}
        """
        if not is_with_friend(explained):
            for (token,) in self.database.read(
                query, explained.game, explained.start, explained.moves
            ):
                self.database.write(Mark(HELPED, token))

    def games_with_friends(self) -> list[SavedGame]:
        query = f"""SELECT {GAME_COLUMNS} FROM games
            WHERE token BETWEEN ? AND ? AND {READABLE} ORDER BY +id"""
        rows = self.database.read(query, FRIENDS_TOKEN, f"{FRIENDS_TOKEN}~")
        return [SavedGame(*fields) for fields in rows]

    def has_played(self, kinds: Collection[str]) -> bool:
        query = f"SELECT 1 FROM games WHERE game IN ({slots(kinds)}) AND moves != '' LIMIT 1"
        return bool(self.database.read(query, *kinds))

    def has_help(self, token: str | None) -> bool:
        return token in self.database.helped

    def settings(self) -> Settings:
        query = f"SELECT name, value FROM settings WHERE name IN ({slots(Settings._fields)})"
        rows = self.database.read(query, *Settings._fields)
        stored = {row[0]: row[1] for row in rows}
        return Settings(
            look=stored["look"] if stored.get("look", "") in LOOKS else LOOKS[0],
            animation=stored.get("animation") != "off",
            coach=stored.get("coach") == "on",
            bell=stored.get("bell") != "off",
            draft=str(stored.get("draft", "")),
            battle_rules=str(stored.get("battle_rules", "")),
            battle_level=str(stored.get("battle_level", "")),
            campaign_level=str(stored.get("campaign_level", "")),
        )

    def save_settings(self, old: Settings, new: Settings) -> None:
        """Write only what changed, so that two copies do not undo each other's choices."""
        values = {
            name: _as_stored(value)
            for name, was, value in zip(Settings._fields, old, new, strict=True)
            if was != value
        }
        self.database.write(NewSettings(values))

    def notes(self, topic: str) -> dict[str, str]:
        """They are kept among the settings, where an earlier release passes them over."""
        query = "SELECT name, value FROM settings WHERE name BETWEEN ? AND ?"
        rows = self.database.read(query, f"{topic} ", f"{topic}!")
        return {name: str(value) for name, value in rows}

    def save_notes(self, notes: Mapping[str, str]) -> None:
        self.database.write(NewSettings(dict(notes)))


def _as_stored(setting: object) -> str:
    if isinstance(setting, str):
        return setting
    return "on" if setting else "off"


class _Records(Sequence[Record]):
    """There may be many thousands and few are shown, so each is made when it is asked for."""

    def __init__(self, rows: Rows) -> None:
        self._rows = rows

    def __len__(self) -> int:
        return len(self._rows)

    def __getitem__(self, at: Any) -> Any:
        if isinstance(at, slice):
            return _Records(self._rows[at])
        ended, *fields = self._rows[at]
        return Record(ended, SavedGame(*fields))
