"""The states of a peg screen. Each screen's `_after` has the ways from one to another."""

from typing import NamedTuple

from pegwaterloo.control.keys import Binding
from pegwaterloo.control.scene import Diagram, Message
from pegwaterloo.engine.pegs.board import Jump


class Idle:
    pass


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


class Waiting(NamedTuple):
    """For the solver, to do what a key asked."""

    wish: Binding
    presses: int = 1


class Explaining(NamedTuple):
    """A picture stands in for the board until the next key."""

    diagram: Diagram
    message: Message
    headline: str = ""


class Planning(NamedTuple):
    """So does one of the plan's maps."""

    number: int = 0


Mode = Idle | Holding | Hinting | Showing | Waiting | Explaining | Planning


def hint_of(mode: Mode) -> Jump | None:
    return mode.hint if isinstance(mode, Holding | Hinting) else None
