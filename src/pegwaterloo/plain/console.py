"""Standard input and output, as lines: from a pipe, or typed on a terminal."""

import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from io import TextIOWrapper

from pegwaterloo.control.events import Resize
from pegwaterloo.terminal import signals

LONGEST_LINE = 2**16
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
