"""The states of a peg screen. Each screen's `_after` has the ways from one to another."""

from typing import NamedTuple

from pegwaterloo.control.sentences import Words
from pegwaterloo.engine.pegs.board import Jump


class Idle(NamedTuple):
    remark: Words = ""  # on what brought the game here


class Holding(NamedTuple):
    peg: int
    jumps: tuple[Jump, ...]  # where it may go
    is_fork: bool = False  # an arrow fitted two slants, and Left or Right must pick one
    hint: Jump | None = None  # still marked


class Hinting(NamedTuple):
    hint: Jump


class Showing(NamedTuple):
    is_playing: bool = True
    steps: int = 0  # asked for, but not made


class AwaitingHint(NamedTuple):
    presses: int = 1  # each second one plays the hint


class AwaitingRewind:
    """The solver is finding the last position that can be won."""


class AwaitingWhy:
    """The solver is finding a reason."""


class AwaitingPlan:
    """The solver is finding a plan."""


Waiting = AwaitingHint | AwaitingRewind | AwaitingWhy | AwaitingPlan
Mode = Idle | Holding | Hinting | Showing | Waiting


def remark_of(mode: Mode) -> Words:
    return mode.remark if isinstance(mode, Idle) else ""


def hint_of(mode: Mode) -> Jump | None:
    return mode.hint if isinstance(mode, Holding | Hinting) else None
