"""The states of a peg screen. Each screen's `_after` has the ways from one to another."""

from dataclasses import dataclass

from pegwaterloo.control.keys import Binding
from pegwaterloo.engine.pegs.board import Jump


@dataclass(frozen=True)
class Idle:
    pass


@dataclass(frozen=True)
class Holding:
    peg: int
    jumps: tuple[Jump, ...]  # where it may go
    is_fork: bool = False  # an arrow fitted two slants, and Left or Right must pick one
    hint: Jump | None = None  # still marked


@dataclass(frozen=True)
class Hinting:
    hint: Jump


@dataclass(frozen=True)
class Showing:
    is_playing: bool = True
    steps: int = 0  # asked for, but not made


@dataclass(frozen=True)
class Waiting:
    """For the solver, to do what a key asked."""

    wish: Binding
    presses: int = 1


Mode = Idle | Holding | Hinting | Showing | Waiting


def hint_of(mode: Mode) -> Jump | None:
    return mode.hint if isinstance(mode, Holding | Hinting) else None
