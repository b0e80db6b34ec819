"""Where a screen can ask to go, besides to a game or to a manual. `screens` builds each."""

from enum import Enum, auto
from typing import NamedTuple

from pegwaterloo.control.archive import SavedGame
from pegwaterloo.engine.pegs.puzzle import Puzzle


class Page(Enum):
    TITLE = auto()
    BOARDS = auto()
    PATTERNS = auto()
    FIGURES = auto()
    LADDER = auto()
    COURSE = auto()
    CALENDAR = auto()
    NEW_BATTLE = auto()
    SAVED_GAMES = auto()
    SCOREBOARD = auto()
    SETTINGS = auto()


class Edit(NamedTuple):
    puzzle: Puzzle | None = None  # by default, the one that the editor last showed


class Review(NamedTuple):
    saved: SavedGame
    known: object = None  # what the coach learnt during a game that has just ended
    column: int = 0  # which of the review's lines to open on
