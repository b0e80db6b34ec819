"""The player's own file in the friends' folder, kept in step with the store."""

import os
import sqlite3
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from hashlib import blake2b

from pegwaterloo.control.archive import SavedGame
from pegwaterloo.control.friends import letters, situations
from pegwaterloo.control.friends.letters import GAMES_KEPT, LARGEST, Letter
from pegwaterloo.control.friends.matches import Match
from pegwaterloo.control.games.pegs import daily_table
from pegwaterloo.engine.errors import InputError
from pegwaterloo.store.letter_files import SUFFIX, Fault, LetterFiles, Stamp
from pegwaterloo.store.matches import write_match
from pegwaterloo.store.store import Store

_STORE_ID, _KEY = "store id", "friends key"  # rows of the settings
_RETRY_SECONDS = 1.0


class Outbox:
    def __init__(
        self, files: LetterFiles, archive: Store, me: str, today: Callable[[], str]
    ) -> None:
        self._files = files
        self._archive = archive
        self._me = me
        self._today = today
        self.file = me + SUFFIX
        self.store = ""
        self._key = ""  # for the seals. It is a secret, and never leaves the store.
        self.is_taken = False  # the name is somebody else's
        self.failure = ""
        self.news = ""
        self._written: tuple[int, Stamp] | None = None  # the count of saves, and the file, then
        self._retry_at = 0.0
        self._games_in = lru_cache(maxsize=1)(self._proved_games)
        self._read_identity()

    def seal(self, text: str) -> str:
        return blake2b(text.encode(), key=self._key.encode()[:64], digest_size=12).hexdigest()

    def sent(self) -> list[SavedGame]:
        return self._games_in(self._files.state(self.file), self._key)

    def _proved_games(self, state: object, key: str) -> list[SavedGame]:
        """The games in the file, if it bears our seal. The arguments only key the cache."""
        there = self._files.letter(self.file)
        if not (key and isinstance(there, Letter) and there.name == self._me):
            return []
        games = []
        for entry in there.entries if there.proof == self._sealed(there).proof else ():
            with suppress(InputError):
                games.append(Match.of_own(entry).saved())
        return games

    def _sealed(self, letter: Letter) -> Letter:
        return letter._replace(proof=self.seal(letters.written(letter._replace(proof="")).decode()))

    @property
    def is_stale(self) -> bool:
        return self._written != (self._archive.saves, self._files.stamp(self.file))

    def has_unsent_games(self) -> bool:
        stored = self._stored()
        sent = situations.read_matches(self.sent(), self._me)
        latest = (games[-1] for games in situations.in_order(stored.values()).values())
        return any(sent.get(match.key) != match for match in latest)

    def send(self, is_last_try: bool = False) -> None:
        """Bring the file into line with the store, unless that has just failed."""
        if not self.is_stale or (time.monotonic() < self._retry_at and not is_last_try):
            return
        database = self._archive.database
        if not self._read_identity():
            database.locked(self._write_identity)  # committed before any file speaks of it
        if self._read_identity() and database.locked(self._write):
            self._written = self._archive.saves, self._files.stamp(self.file)
        elif self.is_taken or self.failure:
            self._retry_at = time.monotonic() + _RETRY_SECONDS

    def _read_identity(self) -> bool:
        """Read the store's id and its key. Returns whether it has both."""
        query = "SELECT name, value FROM settings WHERE name IN (?, ?)"
        rows = {
            name: str(value) for name, value in self._archive.database.read(query, _STORE_ID, _KEY)
        }
        self.store = rows.get(_STORE_ID, self.store)
        self._key = rows.get(_KEY, self._key)
        return len(rows) == 2

    def _write_identity(self, store: sqlite3.Connection) -> None:
        """Another copy may have been first. If a backup has lost them, ours are put back."""
        rows = (_STORE_ID, self.store or _new_store_id()), (_KEY, self._key or os.urandom(16).hex())
        store.executemany("INSERT OR IGNORE INTO settings VALUES (?, ?)", rows)

    def _stored(self) -> dict[str, Match]:
        return situations.read_matches(self._archive.games_with_friends(), self._me)

    def _write(self, store: sqlite3.Connection) -> bool:
        """Take back what the file is ahead by, and write it. False if that must wait."""
        there = self._files.letter(self.file) if self._files.stamp(self.file) else None
        self.is_taken = self._is_anothers(there)
        stored = self._stored()
        known = situations.with_sent(stored, situations.read_matches(self.sent(), self._me))
        letter = self._letter(known)
        if self.is_taken or self._archive.database.is_behind:
            return False
        for key, match in known.items():
            if match != stored.get(key):
                write_match(store, match, int(time.time()))
        try:
            self._replace(there, letters.written(letter))
        except OSError:
            self.failure = "the friends' folder is missing: make it again, and your moves go out"
            if os.path.isdir(self._files.folder):
                self.failure = (
                    "the friends' folder cannot be written, so your moves wait in the store"
                )
            return False
        self.failure = ""
        return True

    def _is_anothers(self, there: Letter | Fault | None) -> bool:
        """A letter is known by its store's id. Owners count only for a file that does not parse."""
        if not isinstance(there, Fault):
            return there is not None and there.store != self.store
        is_ours = sys.platform == "win32" or self._files.owner(self.file) == os.geteuid()
        return there.may_be_letter or not is_ours

    def _replace(self, there: Letter | Fault | None, data: bytes) -> None:
        if isinstance(there, Fault):
            kept = self._files.set_aside(self.file)
            self.news = f"{self.file} was no game's file. It is kept as {kept}."
        if not self._written:
            self._files.remove_drafts(self.file)
        if not isinstance(there, Letter) or letters.written(there) != data:
            self._files.replace(self.file, data)

    def _letter(self, known: dict[str, Match]) -> Letter:
        """The last games of each pair, as many as fit. At the least it has the unfinished ones."""
        pairs = situations.in_order(known.values()).values()
        entries = [[match.entry(self.seal) for match in games[-GAMES_KEPT:]] for games in pairs]
        letter = Letter(self.store, (), daily_table.own(self._archive, self._today()), self._me)
        for depth in range(GAMES_KEPT, -1, -1):
            kept = (
                entry
                for games in entries
                for at, entry in enumerate(games)
                if at >= len(games) - depth or not (entry.is_over or entry.ending)
            )
            letter = self._sealed(letter._replace(entries=tuple(kept)))
            if len(letters.written(letter)) <= LARGEST:
                break
        return letter


def _new_store_id() -> str:
    return os.urandom(8).hex()
