"""Signals. They are only noted as they come, so that none can land in the middle of a save."""

import _thread
import os
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

CAN_STOP = sys.platform != "win32"

_ENDING = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")
_WAKING_SECONDS = 1
GRACE_SECONDS = 3.0  # longer than a save takes, even one that waits for a lock


class Interrupt(BaseException):
    """Ends a wait. Like KeyboardInterrupt, it passes through `except Exception`."""


class Signals:
    def __init__(self, handles_stops: bool = True) -> None:
        """Without `handles_stops`, stopping and continuing are left to the system."""
        self.exit_status: int | None = None
        self.wants_stop = False
        self.was_continued = False
        self._is_interrupting = False
        self._is_insisting = False
        for name in (*_ENDING, "SIGTSTP", "SIGCONT") if handles_stops else _ENDING:
            if hasattr(signal, name):
                signal.signal(getattr(signal, name), self._note)

    def _note(self, number: int, frame: object) -> None:
        name = signal.Signals(number).name
        self.wants_stop |= name == "SIGTSTP"
        self.was_continued |= name == "SIGCONT"
        if name in _ENDING:
            self.exit_status = 0 if name == "SIGINT" else 128 + number
            self._interrupt()
            if self._is_insisting:
                # Not `threading`, whose locks the interrupted code may hold.
                _thread.start_new_thread(self._insist, (signal.Signals(number),))

    def _insist(self, number: signal.Signals) -> None:
        time.sleep(GRACE_SECONDS)
        if self._is_insisting:
            self._is_interrupting = True
            _thread.interrupt_main(number)

    @contextmanager
    def insisting(self) -> Iterator[None]:
        """Around any work: a signal to end that stays unheeded raises Interrupt after all."""
        self._is_insisting = True
        try:
            yield
        finally:
            self._is_insisting = self._is_interrupting = False

    def _interrupt(self) -> None:
        if self._is_interrupting and self.exit_status is not None:
            self._is_interrupting = False  # a second signal must not land in the last save
            raise Interrupt

    @contextmanager
    def interrupting(self) -> Iterator[None]:
        """Around a wait that has no time limit: a signal to end raises Interrupt."""
        self._is_interrupting = True
        try:
            self._interrupt()
            yield
        finally:
            self._is_interrupting = False

    def stop(self, whole_job: bool) -> None:
        """Sleep until `fg`. With no shell to say that, the system does not let us stop."""
        if sys.platform != "win32":
            signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            os.kill(0 if whole_job else os.getpid(), signal.SIGTSTP)
            signal.signal(signal.SIGTSTP, self._note)
        self.wants_stop, self.was_continued = False, True


@contextmanager
def waking() -> Iterator[None]:
    """Around a wait in readline, which overlooks a signal that comes just before it sleeps."""
    if sys.platform != "win32":
        signal.signal(signal.SIGALRM, lambda number, frame: None)
        signal.setitimer(signal.ITIMER_REAL, _WAKING_SECONDS, _WAKING_SECONDS)
    try:
        yield
    finally:
        if sys.platform != "win32":
            signal.setitimer(signal.ITIMER_REAL, 0)


def watch_for_hang_up() -> None:
    """Make sure that a vanished terminal ends a wait in readline.

    libedit reads such a terminal for ever, and Python heeds a signal there only while it sleeps.
    So it is given an empty pipe to sleep on.
    """
    if sys.platform != "win32":
        reader = _thread.get_ident()

        def watch() -> None:
            while os.isatty(0):
                time.sleep(_WAKING_SECONDS)
            os.dup2(os.pipe()[0], 0)
            signal.pthread_kill(reader, signal.SIGHUP)

        _thread.start_new_thread(watch, ())


def restore_modes_while_stopped() -> None:
    """On Ctrl-Z give the terminal the modes that it has now, which readline would not do."""
    if sys.platform != "win32":
        import termios

        usual = termios.tcgetattr(sys.stdin)

        def stop(number: int, frame: object) -> None:
            with suppress(termios.error):  # the terminal has vanished
                editing = termios.tcgetattr(sys.stdin)
                termios.tcsetattr(sys.stdin, termios.TCSANOW, usual)
                signal.signal(signal.SIGTSTP, signal.SIG_DFL)
                signal.raise_signal(signal.SIGTSTP)
                signal.signal(signal.SIGTSTP, stop)
                termios.tcsetattr(sys.stdin, termios.TCSANOW, editing)

        signal.signal(signal.SIGTSTP, stop)
