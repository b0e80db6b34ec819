"""The friends' folder in use: the player's own letter goes out, and the others' are watched."""

import getpass
import os
import sqlite3
import time
from collections.abc import Callable
from contextlib import suppress

from pegwaterloo.control.archive import Unsaved
from pegwaterloo.control.friends import letters, situations
from pegwaterloo.control.friends.folder import EVERYONE
from pegwaterloo.control.friends.letters import Letter
from pegwaterloo.control.friends.matches import Match
from pegwaterloo.control.games.pegs import daily_table
from pegwaterloo.engine.wording import quoted
from pegwaterloo.store.letter_files import SUFFIX, Fault, LetterFiles, Stamp
from pegwaterloo.store.store import Store

_STORE_ID = "store id"  # a row of the settings
_RETRY_SECONDS = 1.0


class Post:
    """The Folder that screens read."""

    def __init__(self, folder: str, store: Store, today: Callable[[], str]) -> None:
        self._archive = store
        self._today = today
        name = os.environ.get("PEGWATERLOO_NAME") or _login_name()
        self.me = name.lower()
        self._files = LetterFiles(os.path.expanduser(folder), self.me)
        self.store = ""
        self.news = ""
        self._bad_name = ""
        if fault := letters.fault_of_name(self.me if name.isascii() else name):
            self._bad_name = f"{quoted(name)} cannot name a file, as {fault}: set PEGWATERLOO_NAME"
        self._is_taken = False
        self._failure = ""
        self._sent: tuple[int, Stamp] | None = None  # the count of saves, and the file, at the time
        self._retry_at = 0.0
        self._seen: object = None

    @property
    def refusal(self) -> str:
        if self._is_taken:
            taken = f"the name {self.me} belongs to another account or store"
            return f"{taken}: set PEGWATERLOO_NAME, or delete {self.me}{SUFFIX} to free the name"
        return self._bad_name

    @property
    def trouble(self) -> str:
        return self.refusal or self._failure

    def letter(self, friend: str) -> Letter | None:
        found = self._files.letter(friend + SUFFIX)
        return found if isinstance(found, Letter) and friend != self.me else None

    def letters(self) -> dict[str, Letter]:
        names = (file.removesuffix(SUFFIX) for file in self._files.names() if file.endswith(SUFFIX))
        return {name: letter for name in sorted(names) if (letter := self.letter(name))}

    def passed_over(self) -> dict[str, str]:
        found = {file: self._files.letter(file) for file in self._files.names()}
        return {file: each.cause for file, each in found.items() if isinstance(each, Fault)}

    def poll(self, watched: str | None) -> bool:
        if self._bad_name:
            return False
        self.send()
        own = self.me + SUFFIX
        files = self._files.names() if watched == EVERYONE else [own, f"{watched}{SUFFIX}"]
        seen = watched, self.trouble, self.store, files, list(map(self._files.state, files))
        if seen == self._seen:
            return False
        self._seen = seen
        self._take_resignations()
        return watched is not None

    @property
    def _is_stale(self) -> bool:
        now = self._archive.saves, self._files.stamp(self.me + SUFFIX)
        return not self._bad_name and self._sent != now

    def send(self) -> None:
        if self._is_stale and time.monotonic() >= self._retry_at:
            self._send()

    def send_at_last(self) -> str:
        if self._is_stale:
            self._send()
        if not self._is_stale:
            return ""
        there = self._files.letter(self.me + SUFFIX)
        sent = there.entries if isinstance(there, Letter) else ()
        is_unsent = any(match.entry() not in sent for match in self._current())
        return (self.trouble or "the store is busy") if is_unsent else ""

    def _send(self) -> None:
        database = self._archive.database
        if not self.store:
            known = database.read("SELECT value FROM settings WHERE name = ?", _STORE_ID)
            self.store = str(known[0][0]) if known else database.locked(_new_store_id) or ""
        is_sent = database.locked(lambda _: self._write()) if self.store else False
        if is_sent:
            self._sent = self._archive.saves, self._files.stamp(self.me + SUFFIX)
        elif self.trouble:
            self._retry_at = time.monotonic() + _RETRY_SECONDS

    def _write(self) -> bool:
        """Bring the file into line with the store, which is locked. False if that must wait."""
        file = self.me + SUFFIX
        there = self._files.letter(file) if self._files.stamp(file) else None
        is_foreign = isinstance(there, Letter) and there.store != self.store
        is_unknown = isinstance(there, Fault) and there.may_be_letter
        self._is_taken = is_foreign or is_unknown or self._files.is_anothers(file)
        entries = tuple(match.entry() for match in self._current())
        letter = Letter(self.store, entries, daily_table.own(self._archive, self._today()))
        if self._is_taken or self._archive.database.is_behind:
            return False
        try:
            if isinstance(there, Fault):
                self.news = (
                    f"{file} was no game's file. It is kept as {self._files.set_aside(file)}."
                )
            if not self._sent:
                self._files.remove_drafts(file)
            if not (isinstance(there, Letter) and there._replace(owner=0) == letter):
                self._files.replace(file, letters.written(letter))
        except OSError:
            state = "cannot be written" if os.path.isdir(self._files.folder) else "is missing"
            self._failure = f"the friends' folder {state}, so your moves wait in the store"
            return False
        self._failure = ""
        return True

    def _current(self) -> list[Match]:
        """A game stays in the letter until the friend has played in a later one."""
        kept: dict[tuple[str, str], list[Match]] = {}
        for match in situations.stored(self._archive, self.me):
            games = kept.setdefault((match.friend, match.kind), [])
            if match.has_their_part:
                games.clear()
            games.append(match)
        return [match for games in kept.values() for match in games]

    def _take_resignations(self) -> None:
        """One that crossed the last bomb changes a game that nobody would open again."""
        for match in situations.stored(self._archive, self.me):
            if match.result:
                now = situations.situation(match, self.letter(match.friend), self.store).now
                if now != match:
                    self._archive.save(Unsaved(None, now.saved()))


def _login_name() -> str:
    with suppress(OSError, KeyError, ImportError):
        return getpass.getuser()
    return ""


def _new_store_id(store: sqlite3.Connection) -> str:
    """Another copy may have made one first."""
    store.execute("INSERT OR IGNORE INTO settings VALUES (?, ?)", (_STORE_ID, os.urandom(8).hex()))
    return str(
        store.execute("SELECT value FROM settings WHERE name = ?", (_STORE_ID,)).fetchone()[0]
    )
