"""Goals: whether a position wins, the positions that do, and the words for them."""

from typing import NamedTuple

from pegwaterloo.engine.pegs.board import Board
from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.engine.pegs.position_class import class_of, possible_finishes


class Goal(NamedTuple):
    board: Board
    pegs: int = 0  # the holes that must end full; with none, one peg anywhere

    @classmethod
    def at(cls, board: Board, hole: int | None) -> "Goal":
        return cls(board, 0 if hole is None else 1 << hole)

    @classmethod
    def named(cls, board: Board, text: str) -> "Goal":
        return cls(board) if text.lower() == "any" else cls.at(board, board.hole(text))

    @classmethod
    def default_for(cls, position: Position) -> "Goal":
        """The centre, if there is one and the class allows it; else any hole."""
        centre = position.board.centre
        return cls.at(position.board, centre if centre in possible_finishes(position) else None)

    @property
    def holes(self) -> list[int]:
        return self.board.holes_in(self.pegs)

    @property
    def name(self) -> str:
        return ",".join(map(self.board.name, self.holes)) or "any"

    @property
    def where(self) -> str:
        return f"in {self.name}" if self.pegs else "anywhere"

    @property
    def words(self) -> str:
        return f"one peg {self.where}"

    def is_met(self, position: Position) -> bool:
        return position.pegs == self.pegs if self.pegs else position.pegs_left == 1

    def endings(self, position: Position) -> list[int]:
        """The pegs of each winning position that this one's class does not rule out."""
        if not self.pegs:
            return [1 << hole for hole in possible_finishes(position)]
        return (
            [self.pegs] if class_of(Position(self.board, self.pegs)) == class_of(position) else []
        )
