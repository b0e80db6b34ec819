"""The app, given its store, its clock and its dice."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from pegwaterloo.analysis import read_data
from pegwaterloo.control import games
from pegwaterloo.control.app import App
from pegwaterloo.control.places import Page
from pegwaterloo.control.screen import Context, Open
from pegwaterloo.control.screens import build
from pegwaterloo.engine.wording import printable
from pegwaterloo.store.location import store_path
from pegwaterloo.store.store import Store


def new_app(store: Store) -> App:
    context = Context(
        store,
        read_data,
        fresh_seed=lambda: int.from_bytes(os.urandom(4), "big"),
        today=lambda: time.strftime("%Y-%m-%d"),
        local_time=lambda seconds: time.strftime("%Y-%m-%d %H:%M", time.localtime(seconds)),
    )
    return App(context, store, build, Open(Page.TITLE))


@contextmanager
def open_store() -> Iterator[Store]:
    """On the way out, it names whatever could not be saved."""
    store = Store(store_path())
    try:
        yield store
    finally:
        if (lost := store.close()) is not None:
            what = "; ".join(f"{games.title(saved)}, {games.outcome(saved)}" for saved in lost)
            line = (
                f"{store.database.write_trouble}, so this was not saved: {what or 'your settings'}"
            )
            with suppress(OSError):
                print(f"pegwaterloo: {printable(line)}", file=sys.stderr)
