"""The loop of plain mode: read a line, and print the reply."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from pegwaterloo import analysis
from pegwaterloo.control.app import App
from pegwaterloo.control.events import Front
from pegwaterloo.control.screen import Context, Open
from pegwaterloo.plain import console
from pegwaterloo.plain.dialogue import Dialogue
from pegwaterloo.plain.pager import Pager
from pegwaterloo.session import new_app, open_store
from pegwaterloo.store.database import Database
from pegwaterloo.terminal.signals import Interrupt, Signals


def play(first_place: Callable[[Context], Open]) -> int:
    signals = Signals(handles_stops=False)
    with open_store() as store:
        app = new_app(store)
        app.go(first_place(app.context))
        with suppress(Interrupt):
            return _Session(app, store.database, signals).run()
    return signals.exit_status or 0


class _Session:
    """Reads lines and prints replies. Whenever it waits, it heeds signals and retries saves."""

    def __init__(self, app: App, database: Database, signals: Signals) -> None:
        self._app = app
        self._database = database
        self._signals = signals
        self._pager = Pager(console.window if console.is_terminal() else None)
        self._dialogue = Dialogue(app, self._answer, self._pager)

    def run(self) -> int:
        lines = console.lines()
        self._print(self._dialogue.begin())
        while not self._app.has_quit:
            was_behind = self._database.is_behind
            try:
                with self._waiting():
                    line = next(lines, None)
            except OSError:  # the terminal has vanished
                return self._signals.exit_status or 1
            if line is None:
                break
            if was_behind:
                self._database.catch_up()
                self._app.update(Front())
            self._print(self._dialogue.reply(line))
        return self._signals.exit_status or 0

    def _answer(self, question: Any) -> object:
        with self._waiting():
            return analysis.answer(question, lambda examined: True)

    def _print(self, rows: list[str]) -> None:
        with self._signals.interrupting():
            console.write(rows)

    @contextmanager
    def _waiting(self) -> Iterator[None]:
        """A read cannot be given a time limit on every system, so a thread does the retrying."""
        is_done = threading.Event()
        retrying = threading.Thread(target=self._retry, args=[is_done])
        if self._database.is_behind:
            retrying.start()
        try:
            with self._signals.interrupting():
                yield
        finally:
            is_done.set()
            if retrying.is_alive():
                retrying.join()

    def _retry(self, is_done: threading.Event) -> None:
        while self._database.is_behind and not is_done.wait(self._database.retry_seconds):
            self._database.catch_up()
            if notice := self._dialogue.fresh_notice():
                with suppress(OSError):
                    console.write(self._pager.rows(notice))
