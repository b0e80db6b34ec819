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
    board = puzzle.board
    for turn in board.symmetries:
        start = Position(board, board.turned(puzzle.start.pegs, turn))
        goal = Goal(board, board.turned(puzzle.goal.pegs, turn))
        if shipped := LINES.get(sharecode.encode(Puzzle("", start, goal))):
            is_proved, line = shipped
            turned_back = tuple(Jump(*map(turn.index, jump)) for jump in board.jumps_named(line))
            return turned_back, is_proved
    return None
