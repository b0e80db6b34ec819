"""Standard input and output, as lines: from a pipe, or typed on a terminal."""

import os
import select
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from io import TextIOWrapper

from pegwaterloo.control.events import Resize
from pegwaterloo.engine.wording import printable
from pegwaterloo.terminal import signals

LONGEST_LINE = 2**16
_ROW_SECONDS = 0.03
_GAP_SECONDS = 0.02  # the lines of a paste come closer together than this
_STALL_SECONDS = 0.2  # but a long one may come in pieces
_USUAL = Resize(80, 24)


def is_terminal() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


def window() -> Resize:
    """The terminal's size now. One that does not know it is taken to be of the usual size."""
    try:
        width, height = os.get_terminal_size(sys.stdout.fileno())
    except OSError:
        return _USUAL
    return Resize(width or _USUAL.width, height or _USUAL.height)


def write(rows: list[str]) -> None:
    """On a terminal the rows come one by one, with a moment between.

    A screen reader that compares one screen with the next skips lines that stood on both. If the
    screen scrolls by only a row at a time, it cannot take a new line for an old one.
    """
    for number, row in enumerate(rows):
        if number and is_terminal():
            time.sleep(_ROW_SECONDS)
        print(f"{row}\n", end="", flush=True)  # with its end, or the line is heard as blank


def ring() -> None:
    print("\a", end="", flush=True)


class Lines:
    """The lines of standard input."""

    def __init__(self) -> None:
        if isinstance(sys.stdin, TextIOWrapper):
            sys.stdin.reconfigure(errors="replace")
        self.begun = ""  # the start of the next line, if `waiting` has taken that
        self._is_typed = is_terminal()
        self._piped = _piped()
        if self._is_typed:
            with suppress(ImportError):
                _set_up_editing()
                signals.restore_modes_while_stopped()
                signals.watch_for_hang_up()

    def next(self) -> str | None:
        """None at the end of the input."""
        if not self._is_typed:
            return next(self._piped, None)
        begun, self.begun = self.begun, ""
        with suppress(EOFError), signals.waking():
            return begun + input(printable(begun))
        return None

    def waiting(self) -> list[str]:
        """Take all that has come on a terminal. The last is what stands after the last Enter."""
        text = _waiting_text() if self._is_typed else ""
        return text.replace("\r\n", "\n").replace("\r", "\n").split("\n")


def _set_up_editing() -> None:
    """Give `input` editing and recall, but nothing that shows a guest the account's files."""
    import readline

    if sys.platform != "win32":
        readline.set_completer(lambda text, state: None)
        if "libedit" not in (readline.__doc__ or ""):
            for key in ("~", "&", r"\C-j", r"\C-m"):  # they expand a tilde, or lead to vi's keys
                readline.parse_and_bind(rf'"\e{key}": ""')


def _waiting_text() -> str:
    if sys.platform == "win32":
        import msvcrt

        text = ""
        time.sleep(_GAP_SECONDS)
        while msvcrt.kbhit():
            text += msvcrt.getwch()
            if not msvcrt.kbhit():
                time.sleep(_STALL_SECONDS)
        return text
    import termios

    data = b""
    with suppress(termios.error, OSError):  # the terminal has vanished
        usual = termios.tcgetattr(0)
        modes = termios.tcgetattr(0)
        modes[3] &= ~termios.ICANON  # or a last row with no Enter would be held back
        modes[6][termios.VMIN], modes[6][termios.VTIME] = 1, 0
        try:
            termios.tcsetattr(0, termios.TCSANOW, modes)
            while select.select([0], [], [], _STALL_SECONDS if data else _GAP_SECONDS)[0]:
                if not (piece := os.read(0, LONGEST_LINE)):
                    break
                data = (data + piece)[: 4 * LONGEST_LINE]  # still too long, if it was
        finally:
            termios.tcsetattr(0, termios.TCSANOW, usual)
    return data.decode(sys.stdin.encoding, "replace")


def _piped() -> Iterator[str]:
    while line := sys.stdin.readline(LONGEST_LINE + 1) if sys.stdin else "":
        yield line
        while len(line) > LONGEST_LINE and not line.endswith("\n"):  # the rest of a refused line
            line = sys.stdin.readline(LONGEST_LINE + 1)
