"""What the solver is asked, what it may spend, and what it answers."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from pegwaterloo.engine.pegs.board import Jump
from pegwaterloo.engine.pegs.position import Position, Puzzle

Verdict = Literal["winnable", "lost", "unknown"]
ReadData = Callable[[str], bytes]  # a shipped table, by the name of its file


class Question(NamedTuple):
    """Can the puzzle be won from this position, which legal play from its start has reached?"""

    puzzle: Puzzle
    position: Position


class Answer(NamedTuple):
    verdict: Verdict
    reason: str
    jumps: tuple[Jump, ...] = ()


class OutOfTimeError(Exception):
    pass


class Budget(NamedTuple):
    memory: int  # bytes for the search's own arrays
    # Told often how many more positions were examined; raises OutOfTimeError to end the search.
    spend: Callable[[int], None]
