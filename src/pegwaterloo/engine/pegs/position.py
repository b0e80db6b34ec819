"""The rules of peg solitaire."""

from collections.abc import Sequence
from functools import reduce
from itertools import pairwise
from typing import NamedTuple

from pegwaterloo.engine.errors import IllegalMoveError
from pegwaterloo.engine.pegs.board import Board, Cell, Jump, board_of
from pegwaterloo.engine.pegs.grid import SQUARE, Grid, Step

PEG, HOLE, OFF_BOARD = "*", "o", " "
GRID_SIDE = 9


class Position(NamedTuple):
    board: Board
    pegs: int

    @classmethod
    def full_but(cls, board: Board, vacancy: int) -> "Position":
        return cls(board, board.full ^ 1 << vacancy)

    @classmethod
    def from_picture(cls, picture: Sequence[str], grid: Grid = SQUARE) -> "Position":
        marks = {
            Cell(row, column): mark
            for row, line in enumerate(picture)
            for column, mark in enumerate(line)
            if mark != OFF_BOARD
        }
        pegs = sum(1 << hole for hole, mark in enumerate(marks.values()) if mark == PEG)
        return cls(board_of(marks, grid), pegs)

    @property
    def pegs_left(self) -> int:
        return self.pegs.bit_count()

    @property
    def peg_holes(self) -> list[int]:
        return self.board.holes_in(self.pegs)

    @property
    def vacancy(self) -> int | None:
        """The only empty hole, if just one is empty."""
        empty = self.pegs ^ self.board.full
        return empty.bit_length() - 1 if empty.bit_count() == 1 else None

    def has_peg(self, hole: int) -> bool:
        return bool(self.pegs >> hole & 1)

    def jumps(self) -> list[Jump]:
        pegs = self.pegs
        return [
            jump
            for jump in self.board.jumps
            if pegs >> jump.source & pegs >> jump.over & ~pegs >> jump.landing & 1
        ]

    def jumps_from(self, hole: int) -> list[Jump]:
        return [jump for jump in self.jumps() if jump.source == hole]

    def after(self, jump: Jump) -> "Position":
        return Position(self.board, self.pegs ^ jump.mask)

    def after_all(self, jumps: Sequence[Jump]) -> "Position":
        return reduce(Position.after, jumps, self)

    def jump_towards(self, source: int, step: Step) -> Jump:
        """The legal jump that way, or an error that says why there is none."""
        name = self.board.name
        jump = self.board.jump(source, step)
        if not self.has_peg(source):
            raise IllegalMoveError(f"there is no peg in {name(source)}")
        if jump is None:
            raise IllegalMoveError(f"{name(source)} would jump off the board")
        if not self.has_peg(jump.over):
            raise IllegalMoveError(f"there is no peg in {name(jump.over)} to jump over")
        if self.has_peg(jump.landing):
            raise IllegalMoveError(f"{name(jump.landing)} is not empty")
        return jump

    def jump_between(self, source: int, landing: int) -> Jump:
        """The legal jump from one hole to another, or an error that says why there is none."""
        board = self.board
        for step in board.grid.steps:
            if board.neighbour(source, step, 2) == landing:
                return self.jump_towards(source, step)
        raise IllegalMoveError(
            f"{board.name(landing)} is not two holes from {board.name(source)} in a straight line"
        )

    def grid(self) -> tuple[str, ...]:
        """The position as characters, from a1, padded with off-board cells to at least 9 by 9."""
        board = self.board
        marks = {cell: PEG if self.has_peg(hole) else HOLE for cell, hole in board.hole_at.items()}
        side = range(max(GRID_SIDE, board.height, board.width))
        return tuple(
            "".join(marks.get(Cell(row, column), OFF_BOARD) for column in side) for row in side
        )

    def picture(self) -> list[str]:
        """The grid, cut to the board."""
        return [row.rstrip() for row in self.grid()[: self.board.height]]


def count_moves(jumps: Sequence[Jump]) -> int:
    """Count as the literature does: one peg's run of jumps is one move."""
    return len(jumps) - sum(first.landing == then.source for first, then in pairwise(jumps))


def move_ends(jumps: Sequence[Jump]) -> list[int]:
    """The start, and after how many jumps each move ends."""
    breaks = [at for at in range(1, len(jumps)) if jumps[at - 1].landing != jumps[at].source]
    return [0, *breaks, len(jumps)] if jumps else [0]
