"""Where a screen can ask to go. `screens.py` builds the screen for each."""

from enum import Enum, auto
from typing import NamedTuple

from pegwaterloo.control.archive import SavedGame
from pegwaterloo.control.events import Solved
from pegwaterloo.control.keys import Manual
from pegwaterloo.control.scene import Takeaway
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
    NEW_CAMPAIGN = auto()
    FRIENDS = auto()
    SAVED_GAMES = auto()
    SCOREBOARD = auto()
    SETTINGS = auto()


class Start(NamedTuple):
    """A game to play, from where it stands."""

    saved: SavedGame
    token: str | None = None  # if it is in the store
    resumes: bool = False  # an unfinished game with the same start is opened in its destination


class Review(NamedTuple):
    saved: SavedGame
    answers: list[Solved]  # what has been worked out about it; the review adds to these
    column: int = 0  # which of the review's lines to open on


class AfterReview(NamedTuple):
    """A review's last page."""

    saved: SavedGame
    takeaway: Takeaway
    again: SavedGame | None  # the next game, unless that is for a friend to agree to
    played_on: SavedGame | None = None  # up to and with the better move


class Edit(NamedTuple):
    puzzle: Puzzle | None = None  # by default, the one that the editor last showed


class ProblemsOf(NamedTuple):
    board: str  # a standard one, by name


class OneFriend(NamedTuple):
    name: str


class DayTable(NamedTuple):
    """How the friends did at one daily puzzle."""

    day: str


Destination = (
    Page | Start | Review | AfterReview | Edit | ProblemsOf | OneFriend | DayTable | Manual
)
