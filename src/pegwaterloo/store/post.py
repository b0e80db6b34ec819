"""The friends' folder in use: the player's own letter goes out, and the others' are watched."""

import getpass
import os
import time
from collections.abc import Callable, Sequence
from contextlib import suppress

from pegwaterloo.control.archive import SavedGame, Unsaved
from pegwaterloo.control.friends import letters, situations
from pegwaterloo.control.friends.calls import Calls
from pegwaterloo.control.friends.folder import EVERYONE, Watch
from pegwaterloo.control.friends.letters import Letter
from pegwaterloo.engine.wording import quoted
from pegwaterloo.store.letter_files import SUFFIX, UNREAD, Fault, LetterFiles
from pegwaterloo.store.outbox import Outbox
from pegwaterloo.store.store import Store

_LISTING_SECONDS = 1.0  # while one friend's file is watched closely, the rest are this often


class Post:
    """The Folder that screens read."""

    def __init__(self, folder: str, store: Store, today: Callable[[], str]) -> None:
        self._archive = store
        name = os.environ.get("PEGWATERLOO_NAME") or _login_name()
        self.me = name.lower()
        self._bad_name = ""
        if fault := letters.fault_of_name(self.me if name.isascii() else name):
            self._bad_name = f"{quoted(name)} cannot name a file, as {fault}: set PEGWATERLOO_NAME"
        self._files = LetterFiles(os.path.expanduser(folder), self.me)
        self.outbox = Outbox(self._files, store, self.me, today)
        self.calls = Calls()
        self.rings = False  # until whoever has the terminal has rung
        self._states: dict[str, object] = {}  # of the files, by name
        self._listed_at: float | None = None
        self._letters: dict[str, Letter] = {}
        self._passed_over: dict[str, str] = {}
        self._polled: object = None  # all that the last poll saw
        self._watched: object = None

    @property
    def store(self) -> str:
        return self.outbox.store

    @property
    def owner(self) -> int | None:
        return self._files.owner(self.outbox.file)

    @property
    def refusal(self) -> str:
        if self.outbox.is_taken:
            taken = f"the name {self.me} belongs to another account or store"
            return f"{taken}: set PEGWATERLOO_NAME, or delete {self.outbox.file} to free the name"
        return self._bad_name

    @property
    def trouble(self) -> str:
        return self.refusal or self.outbox.failure

    def seal(self, text: str) -> str:
        return self.outbox.seal(text)

    def sent(self) -> Sequence[SavedGame]:
        return self.outbox.sent()

    def letter(self, friend: str) -> Letter | None:
        return self.letters().get(friend)

    def letters(self) -> dict[str, Letter]:
        if self._listed_at is None:
            self._look(None)
        return self._letters

    def passed_over(self) -> dict[str, str]:
        self.letters()
        return self._passed_over

    def send(self) -> None:
        if not self._bad_name:
            self.outbox.send()

    def send_at_last(self) -> str:
        """Try once more to send what is unsent. Returns why a game's news is still held back."""
        if self._bad_name:
            return ""
        self.outbox.send(is_last_try=True)
        is_held_back = self.outbox.is_stale and self.outbox.has_unsent_games()
        return (self.trouble or "the store is busy") if is_held_back else ""

    def poll(self, watch: Watch | None, now: float) -> bool:
        """Send what is unsent, and look at the folder. Returns whether anything has changed."""
        if self._bad_name:
            return False
        self.send()
        if self._watched != (watched := (watch, self._archive.saves)):
            self._watched = watched
            self.calls.start_waiting(watch, now)
        self._look(watch)
        # A save that could not be sent changes no file.
        unsent = self._archive.saves if self.outbox.is_stale else None
        polled = self._states, self.trouble, self.store, unsent
        if polled == self._polled:
            return False
        self._polled = polled
        pairs = situations.by_pair(self._archive, self).values()
        self.rings |= self.calls.hear(map(situations.current, pairs), now)
        for games in pairs:
            for match in situations.to_save_unseen(games, self):
                self._archive.save(Unsaved(None, match.saved()))
                if match.has_lost_a_move and not games[-1].seen.result:
                    self.outbox.news = (
                        f"A game with {match.friend} is called off. {situations.MOVE_LOST}"
                    )
        self.send()
        return True

    def _look(self, watch: Watch | None) -> None:
        """Read whichever files have changed."""
        now = time.monotonic()
        is_listed = self._listed_at is not None and now - self._listed_at < _LISTING_SECONDS
        if watch and watch != EVERYONE and is_listed:
            close = self.outbox.file, watch.friend + SUFFIX
            if all(self._states.get(file) == self._files.state(file) for file in close):
                return
        self._listed_at = now
        states: dict[str, object] = {file: self._files.state(file) for file in self._files.names()}
        if states != self._states:
            self._sort_files(list(states))
            self._states = states

    def _sort_files(self, files: list[str]) -> None:
        """Part the friends' letters from the files that are passed over."""
        found = {file: self._files.letter(file) for file in files}
        own = found.pop(self.outbox.file, None)
        causes = {file: each.cause for file, each in found.items() if isinstance(each, Fault)}
        read = {
            file.removesuffix(SUFFIX): each
            for file, each in found.items()
            if isinstance(each, Letter)
        }
        played = {saved.friend for saved in self._archive.games_with_friends()}
        for name in letters.copies_among(read, self.store, played):
            del read[name]
            causes[name + SUFFIX] = "is a sync tool's copy of another"
        # Without our own file, an answer to a move that only it has would call the game off.
        self._letters = {} if own is UNREAD else dict(sorted(read.items()))
        self._passed_over = dict(sorted(causes.items()))


def _login_name() -> str:
    with suppress(OSError, KeyError, ImportError):
        return getpass.getuser()
    return ""
