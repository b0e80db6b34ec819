"""What the solver is asked, what it may spend, and what it answers."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Literal, NamedTuple

from pegwaterloo.engine.pegs.board import Jump
from pegwaterloo.engine.pegs.packages import Package
from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.engine.pegs.puzzle import Puzzle
from pegwaterloo.engine.pegs.reasons import Reason

Verdict = Literal["winnable", "lost", "unknown"]
ReadData = Callable[[str], bytes]  # a shipped table, by the name of its file


class Aim(Enum):
    VERDICT = auto()
    FEWEST_MOVES = auto()
    FEWEST_PEGS = auto()  # anywhere, where no win is known; never for a figure
    REASON = auto()  # a plain one, that the position is lost; it may not be
    DILEMMA = auto()  # the same, where there is no plain one
    PLAN = auto()  # a win in packages


class Question(NamedTuple):
    """A question about a position that legal play from the puzzle's start has reached."""

    puzzle: Puzzle
    position: Position
    aim: Aim = Aim.VERDICT
    win: tuple[Jump, ...] = ()  # for the fewest moves or a plan, the line to beat


class Answer(NamedTuple):
    verdict: Verdict  # only a verdict, a reason and a dilemma ever say "lost"
    summary: str  # the verdict's grounds, in a sentence
    jumps: tuple[Jump, ...] = ()  # a win, or else the line to the fewest pegs found
    is_proved: bool = False  # that no line meets the aim better
    reason: Reason | None = None
    plan: tuple[Package, ...] = ()


class OutOfTimeError(Exception):
    pass


class Budget(NamedTuple):
    memory: int  # bytes for the search's own arrays
    # Told often how many more positions were examined; raises OutOfTimeError to end the search.
    spend: Callable[[int], None]
