"""Undo and redo for every game: a line of positions, and a place in it."""

from collections.abc import Callable, Iterable
from typing import Any, Generic, Protocol, TypeVar

M = TypeVar("M")
Self = TypeVar("Self")


class Playable(Protocol):
    def after(self: Self, move: Any, /) -> Self: ...


P = TypeVar("P", bound=Playable)


class History(Generic[P, M]):
    """Immutable. `positions[n]` is the position after n of the `moves`."""

    def __init__(self, positions: tuple[P, ...], moves: tuple[M, ...] = (), at: int = 0) -> None:
        self.positions = positions
        self.moves = moves
        self.at = at

    @classmethod
    def replayed(
        cls, start: P, names: Iterable[str], read_move: Callable[[P, str], M]
    ) -> "History[P, M]":
        """A whole line from its moves' names. Playing them one by one would copy it each time."""
        positions = [start]
        moves = []
        for name in names:
            moves.append(read_move(positions[-1], name))
            positions.append(positions[-1].after(moves[-1]))
        return cls(tuple(positions), tuple(moves), len(moves))

    @property
    def now(self) -> P:
        return self.positions[self.at]

    @property
    def played(self) -> tuple[M, ...]:
        return self.moves[: self.at]

    @property
    def last_move(self) -> M | None:
        return self.moves[self.at - 1] if self.at else None

    @property
    def can_redo(self) -> bool:
        return self.at < len(self.moves)

    def play(self, move: M) -> "History[P, M]":
        """Make a move. What could be redone is given up, unless this is its first move."""
        if self.can_redo and self.moves[self.at] == move:
            return self.seek(self.at + 1)
        positions = (*self.positions[: self.at + 1], self.now.after(move))
        return History(positions, (*self.played, move), self.at + 1)

    def shares_with(self, other: "History[P, M]") -> int:
        """How many moves the two lines begin with alike."""
        pairs = list(zip(self.moves, other.moves, strict=False))
        return next((at for at, (ours, theirs) in enumerate(pairs) if ours != theirs), len(pairs))

    def cut(self, at: int) -> "History[P, M]":
        """The same line, ending at that place."""
        return History(self.positions[: at + 1], self.moves[:at], at)

    def seek(self, at: int) -> "History[P, M]":
        return History(self.positions, self.moves, max(0, min(at, len(self.moves))))
