"""Problems: a vacancy and a finish on a full board. Those that are the same turned are one."""

from typing import NamedTuple

from pegwaterloo.engine.pegs.board import Board
from pegwaterloo.engine.pegs.goal import Goal
from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.engine.pegs.position_class import possible_finishes
from pegwaterloo.engine.pegs.puzzle import Puzzle
from pegwaterloo.engine.pegs.standard import board_name, standard_game
from pegwaterloo.engine.pegs.variations import with_goal, with_vacancy


class Problem(NamedTuple):
    vacancy: int
    finish: int

    def turned(self, symmetry: tuple[int, ...]) -> "Problem":
        return Problem(symmetry[self.vacancy], symmetry[self.finish])

    def first_form(self, board: Board) -> "Problem":
        """Of all its turns and flips, the first in reading order. That one stands for them all."""
        return min(map(self.turned, board.symmetries))

    def name(self, board: Board) -> str:
        return f"{board.name(self.vacancy)} to {board.name(self.finish)}"

    def puzzle(self, board: Board) -> Puzzle:
        """On a standard board, named as the command line would name it."""
        usual = standard_game(board_name(board) or "")
        puzzle = with_goal(with_vacancy(usual, self.vacancy), Goal.at(board, self.finish))
        return usual if puzzle.is_same(usual) else puzzle


def allowed_by_parity(board: Board) -> list[Problem]:
    """Each in its first form, and in order. No other problem can be won."""
    return sorted(
        {
            Problem(vacancy, finish).first_form(board)
            for vacancy in board.holes
            for finish in possible_finishes(Position.full_but(board, vacancy))
        }
    )
