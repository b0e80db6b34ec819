"""A game's rules, as the shared screens need them. P is its position, and M its move."""

from abc import ABC, abstractmethod
from typing import Generic

from pegwaterloo.control.archive import SavedGame
from pegwaterloo.control.history import History, M, P


class Rules(ABC, Generic[P, M]):
    """A position's own `after` makes a move, and refuses an illegal one with InputError."""

    @abstractmethod
    def start(self, saved: SavedGame) -> P: ...

    @abstractmethod
    def read_move(self, position: P, name: str) -> M: ...

    @abstractmethod
    def result(self, position: P) -> str:
        """WON, LOST or DRAWN, as the player sees it. It is empty until the game is over."""

    def is_over(self, position: P) -> bool:
        return bool(self.result(position))

    def is_opponents_turn(self, position: P) -> bool:
        return False

    def write_move(self, move: M) -> str:
        return str(move)

    def split_moves(self, position: P, text: str) -> list[str]:
        """Part what a person typed into names for `read_move`."""
        return text.split()

    def scored(self, saved: SavedGame, history: History[P, M]) -> SavedGame:
        """The saved game, with its result and its counts filled in."""
        return saved._replace(result=self.result(history.now), move_count=saved.played)

    def next_game(self, saved: SavedGame) -> SavedGame:
        """The game that starting again gives."""
        return SavedGame(saved.game, saved.name, saved.start)
