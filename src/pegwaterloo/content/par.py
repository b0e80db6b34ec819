"""Par: the fewest moves known to win a puzzle."""

from typing import NamedTuple

from pegwaterloo.content.par_lines import LINES
from pegwaterloo.engine.pegs import sharecode
from pegwaterloo.engine.pegs.board import Jump
from pegwaterloo.engine.pegs.position import count_moves
from pegwaterloo.engine.pegs.puzzle import Puzzle
from pegwaterloo.engine.pegs.standard import board_name


class Par(NamedTuple):
    moves: int
    is_proved: bool  # else it is only the best found

    def __str__(self) -> str:
        return f"{self.moves}" if self.is_proved else f"{self.moves} (best found)"


def shipped_par(puzzle: Puzzle) -> Par:
    """The par of a built-in game or a rung, each of which has one."""
    shipped = shipped_win(puzzle)
    assert shipped, "tools/make_pars.py ships them all"
    jumps, is_proved = shipped
    return Par(count_moves(jumps), is_proved)


def shipped_win(puzzle: Puzzle) -> tuple[tuple[Jump, ...], bool] | None:
    """A win at par, and whether that is proved. It may be shipped turned or flipped."""
    board = puzzle.board
    for look_up in (_listed, _as_problem):
        for turn in board.symmetries:
            if shipped := look_up(puzzle.turned(turn)):
                is_proved, line = shipped
                jumps = board.jumps_named(line)
                return tuple(Jump(*map(turn.index, jump)) for jump in jumps), is_proved
    return None


def _listed(puzzle: Puzzle) -> tuple[bool, str] | None:
    return LINES.get(sharecode.encode(puzzle))


def _as_problem(puzzle: Puzzle) -> tuple[bool, str] | None:
    _, start, goal = puzzle
    if start.vacancy is None or len(goal.holes) != 1 or not (name := board_name(start.board)):
        return None
    from pegwaterloo.content.problems import solutions  # few games need them
    from pegwaterloo.engine.pegs.problems import Problem

    found = solutions(name).get(Problem(start.vacancy, goal.holes[0]))
    return (found.is_proved, found.line) if found and found.line else None
