"""A puzzle: where play starts, and what wins."""

from typing import NamedTuple

from pegwaterloo.engine.pegs.board import Board
from pegwaterloo.engine.pegs.goal import Goal
from pegwaterloo.engine.pegs.position import Position

OWN = "your own"  # the name of a puzzle that the player set up


class Puzzle(NamedTuple):
    name: str
    start: Position
    goal: Goal

    @property
    def board(self) -> Board:
        return self.start.board

    @property
    def clears_the_board(self) -> bool:
        """Whether it goes from one empty hole to one peg."""
        return self.start.vacancy is not None and not self.goal.is_figure

    def turned(self, symmetry: tuple[int, ...]) -> "Puzzle":
        board = self.board
        start = Position(board, board.turned(self.start.pegs, symmetry))
        return Puzzle(self.name, start, Goal(board, board.turned(self.goal.pegs, symmetry)))

    def is_same(self, other: "Puzzle") -> bool:
        """Whether both set the same task, under whatever name."""
        return (self.start, self.goal) == (other.start, other.goal)
