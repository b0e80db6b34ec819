"""The app, given its store, its clock and its dice."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from pegwaterloo.control import games
from pegwaterloo.control.app import App
from pegwaterloo.control.destinations import Page
from pegwaterloo.control.friends.folder import EVERYONE, Folder
from pegwaterloo.control.screen import Context, Open
from pegwaterloo.control.screens import build
from pegwaterloo.engine.errors import InputError
from pegwaterloo.engine.wording import printable
from pegwaterloo.shipped import read_data
from pegwaterloo.store.changes import NewSettings, Save
from pegwaterloo.store.location import store_path
from pegwaterloo.store.store import Store


def new_app(store: Store) -> App:
    return App(new_context(store), store, build, Open(Page.TITLE))


def new_context(store: Store) -> Context:
    return Context(
        store,
        read_data,
        fresh_seed=lambda: int.from_bytes(os.urandom(4), "big"),
        today=_today,
        local_time=lambda seconds: time.strftime("%Y-%m-%d %H:%M", time.localtime(seconds)),
        open_folder=lambda: _friends_folder(store),
    )


def _today() -> str:
    return time.strftime("%Y-%m-%d")


def _friends_folder(store: Store) -> Folder | None:
    """Nothing is shared unless the folder is named."""
    folder = os.environ.get("PEGWATERLOO_FRIENDS")
    if not folder:
        return None
    from pegwaterloo.store.post import Post

    return Post(folder, store, _today)


def listen(app: App) -> bool:
    """Send what is unsent to the friends. Returns whether the screen has news of them to hear."""
    folder = app.context.friends
    if not folder:
        return False
    has_changed = folder.poll(app.effect.watches)
    is_news = folder.news != app.notice
    app.notice = folder.news
    return has_changed or is_news


def seconds_between_polls(app: App) -> float:
    """Watching one friend is cheap, and watching everyone is not."""
    return 1.0 if app.effect.watches in (None, EVERYONE) else 0.12


@contextmanager
def open_app() -> Iterator[tuple[App, Store]]:
    """The app and its store. On the way out it says what could not be sent or saved.

    If anything could be saved nowhere, it then raises InputError.
    """
    store = Store(store_path())
    app = new_app(store)
    try:
        yield app, store
    finally:
        lost = store.close()
        if app.context.friends and app.context.friends.news:
            _say(app.context.friends.news)  # as there may have been no screen to say it on
        for change in lost or ():
            _say(f"not saved: {_in_full(change)}")
    if (folder := app.context.friends) and (cause := folder.send_at_last()):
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
