"""Standard input and output, as lines: from a pipe, or typed on a terminal."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from io import TextIOWrapper

from pegwaterloo.control.events import Resize
from pegwaterloo.terminal import signals

LONGEST_LINE = 2**16
_ROW_SECONDS = 0.03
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


def lines() -> Iterator[str]:
    if isinstance(sys.stdin, TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    if not is_terminal():
        return _piped()
    with suppress(ImportError):
        import_module("readline")  # which gives `input` editing and recall
        signals.restore_modes_while_stopped()
    return _typed()


def _typed() -> Iterator[str]:
    with suppress(EOFError):
        while True:
            with signals.waking():
                line = input()
            yield line


def _piped() -> Iterator[str]:
    while line := sys.stdin.readline(LONGEST_LINE + 1) if sys.stdin else "":
        yield line
        while len(line) > LONGEST_LINE and not line.endswith("\n"):  # the rest of a refused line
            line = sys.stdin.readline(LONGEST_LINE + 1)
