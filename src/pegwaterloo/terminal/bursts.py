"""Pastes on a terminal that does not mark them, known by coming faster than anyone types."""

import time
from collections.abc import Callable
from itertools import groupby

from pegwaterloo.control.events import Key, Paste
from pegwaterloo.terminal.keyboard import LONGEST_PASTE, Input

_KEYS_A_SECOND = 15
_GAP_SECONDS = 0.005  # every key waits this long, to see whether it comes alone
_STALL_SECONDS = 0.05  # a long paste comes in pieces
_BLANKS = {"enter": "\n", "space": " ", "tab": "\t"}


class Bursts:
    """Stands in front of a terminal's `read`."""

    def __init__(self, read: Callable[[float], list[Input] | None], encoding: str) -> None:
        self._read = read
        self._encoding = encoding  # that turns the names of keys into UTF-8
        self._listened_at = time.monotonic()

    def read(self, seconds: float) -> list[Input] | None:
        # Keys that were typed while the program was busy also come all at once.
        typable = 1 + int((time.monotonic() - self._listened_at) * _KEYS_A_SECOND)
        burst = self._read(0)
        if burst is None:
            typable = 1
            burst = self._read(seconds)
        if burst:
            self._gather(burst, _GAP_SECONDS)
            if _strokes(burst) > typable:
                self._gather(burst, _STALL_SECONDS)
                burst = self._as_paste(burst)
        self._listened_at = time.monotonic()
        return burst

    def _gather(self, burst: list[Input], quiet: float) -> None:
        """Add to it until nothing comes for so long, or something comes that is not text."""
        while _text(burst[-1]):
            more = self._read(0)
            if more is None:
                time.sleep(quiet)  # a console's own wait is far coarser
                more = self._read(0)
            if more is None:
                return
            burst += more
            del burst[LONGEST_PASTE:-1]

    def _as_paste(self, burst: list[Input]) -> list[Input]:
        data = "".join(map(_text, burst)).encode(self._encoding, "replace")
        return [Paste(data.decode(errors="replace")), *(each for each in burst if not _text(each))]


def _text(item: Input) -> str:
    """The character that a key stands for, if any."""
    if not isinstance(item, Key):
        return ""
    return item.name if len(item.name) == 1 else _BLANKS.get(item.name, "")


def _strokes(burst: list[Input]) -> int:
    """A held key counts once, and an Enter or Space that is rolled into a key not at all."""
    return len(list(groupby("".join(map(_text, burst)).strip())))
