"""What a screen can ask of the app."""

from enum import Enum, auto
from typing import TYPE_CHECKING

from pegwaterloo.engine.pegs.position import Puzzle

if TYPE_CHECKING:
    from pegwaterloo.control.screens import AnyScreen


class Open:
    # Not a named tuple: one with a quoted type starts Python's compiler, which takes 2 ms.
    def __init__(self, screen: "AnyScreen") -> None:
        self.screen = screen


class Edit:
    """Open the editor. It opens games, so a game cannot import it."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle


class Share:
    """Text to show, to let the mouse select, and to send to the clipboard."""

    def __init__(self, text: str, label: str = "") -> None:
        self.text, self.label = text, label


class Go(Enum):
    BACK = auto()
    HELP = auto()
    QUIT = auto()


Request = Open | Edit | Share | Go
