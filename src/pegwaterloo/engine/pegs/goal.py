"""Goals: whether a position wins, the positions that do, and the words for them."""

from typing import NamedTuple

from pegwaterloo.engine.pegs.board import Board
from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.engine.pegs.position_class import class_of, possible_finishes
from pegwaterloo.engine.wording import counted


class Goal(NamedTuple):
    board: Board
    pegs: int = 0  # the holes that must end full; with none, one peg anywhere

    @classmethod
    def at(cls, board: Board, hole: int | None) -> "Goal":
        return cls(board, 0 if hole is None else 1 << hole)

    @classmethod
    def named(cls, board: Board, text: str) -> "Goal":
        """Read a goal: a cell, a figure's cells parted by commas, or "any"."""
        if text.lower() == "any":
            return cls(board)
        names = text.replace(",", " ").split() or [text]
        return cls(board, sum({1 << board.hole(name) for name in names}))

    @classmethod
    def default_for(cls, position: Position) -> "Goal":
        """The centre, if there is one and the class allows it; else any hole."""
        centre = position.board.centre
        return cls.at(position.board, centre if centre in possible_finishes(position) else None)

    @property
    def holes(self) -> list[int]:
        return self.board.holes_in(self.pegs)

    @property
    def size(self) -> int:
        return max(1, self.pegs.bit_count())

    @property
    def is_figure(self) -> bool:
        return self.size > 1

    @property
    def name(self) -> str:
        return ",".join(map(self.board.name, self.holes)) or "any"

    @property
    def label(self) -> str:
        """A name short enough for a title: a figure's is its number of pegs."""
        return f"{self.size} pegs" if self.is_figure else self.name

    @property
    def where(self) -> str:
        if self.is_figure:
            return f"as a figure of {self.size} pegs"
        return f"in {self.name}" if self.pegs else "anywhere"

    @property
    def words(self) -> str:
        return f"the figure of {self.size} pegs" if self.is_figure else f"one peg {self.where}"

    def is_met(self, position: Position) -> bool:
        return position.pegs == self.pegs if self.pegs else position.pegs_left == 1

    def ends_play(self, position: Position) -> bool:
        """Whether no jump is left, or another would leave too few pegs."""
        return position.pegs_left <= self.size or not position.jumps()

    def dead_end(self, position: Position) -> str:
        """Say why play has ended without a win."""
        if position.jumps():
            return "Too few pegs are left to make the figure."
        return f"No jumps left, with {counted(position.pegs_left, 'peg')} on the board."

    def endings(self, position: Position) -> list[int]:
        """The pegs of each winning position that this one's class does not rule out."""
        if not self.pegs:
            return [1 << hole for hole in possible_finishes(position)]
        if class_of(Position(self.board, self.pegs)) == class_of(position):
            return [self.pegs]
        return []
