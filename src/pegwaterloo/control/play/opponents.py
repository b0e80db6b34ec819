"""Who answers a person's move: nobody, a second person or the computer.

A friend is an opponent too, in `friends/friend.py`.
"""

from collections.abc import Callable
from typing import Generic, NamedTuple

from pegwaterloo.control.archive import SavedGame
from pegwaterloo.control.events import Event
from pegwaterloo.control.history import History, M, P
from pegwaterloo.control.keys import Keymap
from pegwaterloo.control.play.answers import Wait
from pegwaterloo.control.scene import Scene
from pegwaterloo.control.screen import Effect, Go


class Reaction(NamedTuple):
    """What came of an event that the opponent took."""

    now: SavedGame | None = None  # the game, if he has changed it
    remark: str = ""
    go: Go | None = None


class Opponent(Generic[P, M]):
    """As it stands, this is nobody: a puzzle is played alone."""

    name = ""
    takes_turns = False  # whose moves do not come from the keyboard
    shares_keyboard = False
    is_undo_help = False  # because an answer may have been seen
    allows_help = True  # before the end, and playing on from a review after it

    @property
    def result(self) -> str:
        """How the game has ended, where its board may not show that."""
        return ""

    def reply(self, start: str, history: History[P, M]) -> M | Wait | None:
        """His move, or what he must think about first. None if he has none to give now."""
        return None

    # An opponent who is elsewhere has a say in the play screen.

    def react(self, event: Event) -> Reaction | None:
        """Take an event before the screen does. None leaves it to the screen."""
        return None

    def note_moves(self, saved: SavedGame) -> None:
        """Hear that the moves have changed."""

    def keymap(self, usual: Keymap) -> Keymap:
        return usual

    def scene(self, usual: Scene) -> Scene:
        return usual

    def effect(self, usual: Effect) -> Effect:
        return usual


class SecondPerson(Opponent[P, M]):
    shares_keyboard = True
    is_undo_help = True


class Computer(Opponent[P, M]):
    takes_turns = True

    def __init__(
        self,
        name: str,
        choose: Callable[[str, History[P, M]], M | Wait | None],
        is_undo_help: bool = True,
    ) -> None:
        self.name = name
        self._choose = choose
        self.is_undo_help = is_undo_help

    def reply(self, start: str, history: History[P, M]) -> M | Wait | None:
        return self._choose(start, history)
