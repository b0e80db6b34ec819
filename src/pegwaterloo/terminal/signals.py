"""Signals. They are only noted as they come, so that none can land in the middle of a save."""

import os
import signal
import sys

CAN_STOP = sys.platform != "win32"

_ENDING = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")


class Signals:
    def __init__(self) -> None:
        self.exit_status: int | None = None
        self.wants_stop = False
        self.was_continued = False
        for name in (*_ENDING, "SIGTSTP", "SIGCONT"):
            if hasattr(signal, name):
                signal.signal(getattr(signal, name), self._note)

    def _note(self, number: int, frame: object) -> None:
        name = signal.Signals(number).name
        self.wants_stop |= name == "SIGTSTP"
        self.was_continued |= name == "SIGCONT"
        if name in _ENDING:
            self.exit_status = 0 if name == "SIGINT" else 128 + number

    def stop(self, whole_job: bool) -> None:
        """Sleep until `fg`. With no shell to say that, the system does not let us stop."""
        if sys.platform != "win32":
            signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            os.kill(0 if whole_job else os.getpid(), signal.SIGTSTP)
            signal.signal(signal.SIGTSTP, self._note)
        self.wants_stop, self.was_continued = False, True
