"""Who answers a person's move: nobody, a second person, the computer or a friend."""

from collections.abc import Callable
from typing import Generic, Protocol

from pegwaterloo.control.history import History, M, P
from pegwaterloo.control.play.answers import Wait


class Opponent(Protocol[P, M]):
    @property
    def name(self) -> str: ...

    @property
    def is_undo_help(self) -> bool:
        """Whether taking a move back is help, because its answer may have been seen."""

    def is_to_move(self, position: P) -> bool:
        """Whether the next move is his to make, and not one to take from the keyboard."""

    def reply(self, start: str, history: History[P, M]) -> M | Wait | None:
        """His move, or what he must think about first. None if he has no way to choose."""


class Nobody(Generic[P, M]):
    """A puzzle is played alone."""

    name = ""
    is_undo_help = False

    def is_to_move(self, position: P) -> bool:
        return False

    def reply(self, start: str, history: History[P, M]) -> None:
        return None


class SecondPerson(Generic[P, M]):
    """Both sides' moves come from the keyboard."""

    name = ""
    is_undo_help = True

    def is_to_move(self, position: P) -> bool:
        return False

    def reply(self, start: str, history: History[P, M]) -> None:
        return None


class Computer(Generic[P, M]):
    def __init__(
        self,
        name: str,
        has_turn: Callable[[P], bool],
        choose: Callable[[str, History[P, M]], M | Wait | None],
        is_undo_help: bool = True,
    ) -> None:
        self.name = name
        self._has_turn = has_turn
        self._choose = choose
        self.is_undo_help = is_undo_help

    def is_to_move(self, position: P) -> bool:
        return self._has_turn(position)

    def reply(self, start: str, history: History[P, M]) -> M | Wait | None:
        return self._choose(start, history)


class Friend(Generic[P, M]):
    """His moves come from outside, and the game follows them."""

    is_undo_help = True

    def __init__(self, name: str, has_turn: Callable[[P], bool]) -> None:
        self.name = name
        self._has_turn = has_turn

    def is_to_move(self, position: P) -> bool:
        return self._has_turn(position)

    def reply(self, start: str, history: History[P, M]) -> None:
        return None
