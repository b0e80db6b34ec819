"""The app, given its store, its clock and its dice."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from typing import TYPE_CHECKING

from pegwaterloo.control import games
from pegwaterloo.control.app import App
from pegwaterloo.control.destinations import Page
from pegwaterloo.control.friends.folder import EVERYONE
from pegwaterloo.control.screen import Context, Open, Screen
from pegwaterloo.control.screens import build
from pegwaterloo.engine.errors import InputError
from pegwaterloo.engine.wording import printable
from pegwaterloo.shipped import read_data
from pegwaterloo.store.changes import NewSettings, Save
from pegwaterloo.store.location import store_path
from pegwaterloo.store.store import Store

if TYPE_CHECKING:  # few starts need it
    from pegwaterloo.store.post import Post


class Session:
    """The app, and the store and the friends' folder behind it."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self._watcher: Screen | None = None  # the screen in front at the last poll
        context = Context(
            store,
            read_data,
            fresh_seed=lambda: int.from_bytes(os.urandom(4), "big"),
            today=_today,
            now=time.time,
            local_time=lambda seconds: time.strftime("%Y-%m-%d %H:%M", time.localtime(seconds)),
            open_folder=lambda: self.post,
        )
        self.app = App(context, store, build, Open(Page.TITLE))

    @cached_property
    def post(self) -> "Post | None":
        """Nothing is shared unless the folder is named."""
        folder = os.environ.get("PEGWATERLOO_FRIENDS")
        if not folder:
            return None
        from pegwaterloo.store.post import Post

        return Post(folder, self.store, _today)

    def listen(self) -> bool:
        """Send what is unsent to the friends, and hear from them.

        Returns whether the screen in front is watching them, and needs a Refresh.
        """
        app = self.app
        if not self.post:
            return False
        has_changed = self.post.poll(app.effect.watches, app.context.now())
        app.notice = self.post.outbox.news
        app.call = self.post.calls.words
        is_new = self._watcher is not app.screen
        self._watcher = app.screen
        return app.effect.watches is not None and (has_changed or is_new)

    def take_ring(self) -> bool:
        """Whether the bell is to ring now."""
        if not (self.post and self.post.rings):
            return False
        self.post.rings = False
        return self.app.context.settings.bell

    @property
    def seconds_between_polls(self) -> float:
        """Watching one friend is cheap, and watching everyone is not."""
        return 1.0 if self.app.effect.watches in (None, EVERYONE) else 0.12


def _today() -> str:
    return time.strftime("%Y-%m-%d")


@contextmanager
def open_session() -> Iterator[Session]:
    """A session to play in. On the way out it says what could not be sent or saved.

    If anything could be saved nowhere, it then raises InputError.
    """
    store = Store(store_path())
    session = Session(store)
    try:
        yield session
    finally:
        lost = store.close()
        if session.post and session.post.outbox.news:
            _say(session.post.outbox.news)  # as there may have been no screen to say it on
        for change in lost or ():
            _say(f"not saved: {_in_full(change)}")
    if session.post and (cause := session.post.send_at_last()):
        _say(f"your friends have not been sent your last move: {cause}")
    trouble = store.database.write_trouble
    if lost:
        raise InputError(f"nothing could be saved, as {trouble}")
    if store.database.has_backlog:
        _say(f"{trouble}, so your play is kept in a second file for the next start")


def _in_full(change: Save | NewSettings) -> str:
    """Enough to set it up again by hand."""
    if isinstance(change, NewSettings):
        return "; ".join(f"{name} {value}" for name, value in change.values.items())
    saved = change.saved
    outcome = games.outcome(saved) + (", assisted" if saved.assisted else "")
    moves = " ".join(saved.moves_played) or "none"
    return f"{games.title(saved)}, {outcome}; start: {saved.start}; moves: {moves}"


def _say(line: str) -> None:
    if sys.stderr:
        with suppress(OSError):  # the terminal may be gone, and no buffer must be left to fail
            os.write(sys.stderr.fileno(), f"pegwaterloo: {printable(line)}\n".encode())
