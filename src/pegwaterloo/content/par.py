"""Par: the fewest moves known to win a puzzle."""

from typing import NamedTuple

from pegwaterloo.content.par_lines import LINES
from pegwaterloo.engine.pegs import sharecode
from pegwaterloo.engine.pegs.board import Jump
from pegwaterloo.engine.pegs.goal import Goal
from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.engine.pegs.puzzle import Puzzle


class Par(NamedTuple):
    moves: int
    is_proved: bool  # else it is only the best known

    def __str__(self) -> str:
        return f"{self.moves}" if self.is_proved else f"{self.moves} (best known)"


# By share code, for the built-in games, the ladder and the English board's problems.
PARS = {code: Par(line.count(" ") + 1, is_proved) for code, (is_proved, line) in LINES.items()}


def shipped_win(puzzle: Puzzle) -> tuple[tuple[Jump, ...], bool] | None:
    """A win at par, and whether that is proved. It may be shipped turned or flipped."""
    _, start, goal = puzzle
    board = puzzle.board
    for turn in board.symmetries:
        pegs, finish = (board.turned(bits, turn) for bits in (start.pegs, goal.pegs))
        image = Puzzle("", Position(board, pegs), Goal(board, finish))
        if shipped := LINES.get(sharecode.encode(image)):
            is_proved, line = shipped
            return tuple(
                Jump(*map(turn.index, jump)) for jump in board.jumps_named(line)
            ), is_proved
    return None
