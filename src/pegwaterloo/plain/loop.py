"""The loop of plain mode: read a line, and print the reply."""

import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from pegwaterloo import analysis
from pegwaterloo.control.events import Refresh, Solved
from pegwaterloo.control.screen import Context, Open
from pegwaterloo.engine.wording import counted
from pegwaterloo.plain import console, pastes
from pegwaterloo.plain.dialogue import Dialogue
from pegwaterloo.plain.pager import Pager
from pegwaterloo.session import Session, open_session
from pegwaterloo.terminal.signals import Interrupt, Signals


def play(first_screen: Callable[[Context], Open]) -> int:
    signals = Signals(handles_stops=False)
    with open_session() as session:
        status = None
        with suppress(Interrupt), signals.insisting():
            session.app.go(first_screen(session.app.context))
            status = _Loop(session, signals).run()
    return status or signals.exit_status or 0


class _Loop:
    """Reads lines and prints replies. Whenever it waits, it heeds signals and retries saves."""

    def __init__(self, session: Session, signals: Signals) -> None:
        self._session = session
        self._app = session.app
        self._database = session.store.database
        self._signals = signals
        self._pager = Pager(console.window if console.is_terminal() else None)
        self._dialogue = Dialogue(session, self._answer, self._pager)
        self._lines = console.Lines()
        self._ahead: deque[str] = deque()  # lines that were taken before their turn

    def run(self) -> int:
        self._print(self._dialogue.begin())
        while not self._app.has_quit:
            was_behind = self._database.is_behind
            try:
                with self._waiting(is_idle=console.is_terminal()):
                    line = self._ahead.popleft() if self._ahead else self._lines.next()
            except OSError:  # the terminal has vanished
                return self._signals.exit_status or 1
            if line is None:
                break
            if was_behind:
                self._database.catch_up()
                self._app.update(Refresh())
            self._tell_news(self._print)
            self._print(self._reply(line) if console.is_terminal() else self._dialogue.reply(line))
            # On a terminal the news comes by itself, and so the player can go on typing.
            while self._app.effect.is_waiting and not console.is_terminal():
                self._rest(self._session.seconds_between_polls)
                self._tell_news(self._print)
        return self._signals.exit_status or 0

    def _tell_news(self, write: Callable[[list[str]], None]) -> None:
        write(self._dialogue.news())
        if self._session.take_ring() and console.is_terminal():
            console.ring()

    def _reply(self, line: str) -> list[str]:
        """On a terminal, a line may be the first of a paste."""
        dialogue = self._dialogue
        if dialogue.takes_boards and pastes.may_begin_board(line, dialogue.is_word):
            lines = [line, *self._take_all()]
            if rows := pastes.rows_of_board(lines, dialogue.is_word):
                self._put_back(lines[rows:])
                return dialogue.reply_to_board("\n".join(lines[:rows]))
            self._put_back(lines[1:])
        reply = dialogue.reply(line)
        if dialogue.has_refused_move:
            reply += self._drop_moves()
        return reply

    def _drop_moves(self) -> list[str]:
        """The moves after a wrong one were meant for another position. Words still act."""
        *whole, begun = self._take_all()
        is_word = self._dialogue.is_word
        is_typing = begun.isalpha()
        self._put_back([*filter(is_word, whole), begun if is_typing else ""])
        rest = whole if is_typing else [*whole, begun]
        dropped = sum(1 for line in rest if line.strip() and not is_word(line))
        return self._pager.rows(f"Skipped {counted(dropped, 'line')} after it.") if dropped else []

    def _take_all(self) -> list[str]:
        """The lines that have come and not acted. The last is unfinished, and most often empty."""
        with self._signals.interrupting():
            first, *others = self._lines.waiting()
        lines = [*self._ahead, self._lines.begun + first, *others]
        self._put_back([])
        return lines

    def _put_back(self, lines: list[str]) -> None:
        self._ahead = deque(lines[:-1])
        self._lines.begun = lines[-1] if lines else ""

    def _answer(self, question: Any) -> object:
        with self._waiting():
            return analysis.answer(question, lambda examined: True)

    def _rest(self, seconds: float) -> None:
        self._retry()
        with self._signals.interrupting():
            time.sleep(seconds)

    def _print(self, rows: list[str]) -> None:
        with self._signals.interrupting():
            console.write(rows)

    @contextmanager
    def _waiting(self, is_idle: bool = False) -> Iterator[None]:
        """A read cannot be given a time limit on every system, so a thread works meanwhile."""
        is_done = threading.Event()
        meanwhile = threading.Thread(target=self._meanwhile, args=[is_done, is_idle])
        has_work = self._database.is_behind or (is_idle and self._app.effect.idle_job)
        if has_work or self._app.context.friends:
            meanwhile.start()
        try:
            with self._signals.interrupting():
                yield
        finally:
            is_done.set()
            if meanwhile.is_alive():
                meanwhile.join()

    def _meanwhile(self, is_done: threading.Event, is_idle: bool) -> None:
        """Save and send what is waiting. While the player is idle, also think and tell the news."""
        app = self._app
        while not is_done.is_set():
            is_behind = self._database.is_behind
            if is_idle and not is_behind and (question := app.effect.idle_job):
                answer = analysis.answer(question, lambda examined: not is_done.is_set())
                if not is_done.is_set():
                    app.update(Solved(question, answer))
            elif not (is_behind or app.context.friends):
                return
            elif not is_done.wait(
                self._database.retry_seconds if is_behind else self._session.seconds_between_polls
            ):
                self._retry()
                if is_idle:
                    with suppress(OSError):
                        self._tell_news(console.write)
                elif self._session.post:
                    self._session.post.send()

    def _retry(self) -> None:
        if self._database.catch_up_when_due() and (notice := self._dialogue.fresh_notice()):
            with suppress(OSError):
                console.write(self._pager.rows(notice))
