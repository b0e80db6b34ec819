"""Where a screen can ask to go. `screens.py` builds the screen for each."""

from enum import Enum, auto
from typing import NamedTuple

from pegwaterloo.control.archive import Record, SavedGame
from pegwaterloo.control.events import Solved
from pegwaterloo.control.keys import Manual
from pegwaterloo.control.scene import Takeaway
from pegwaterloo.engine.pegs.puzzle import Puzzle

SLIPS = "slips"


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


class Slip(NamedTuple):
    """One of the player's own, to practise."""

    name: str  # the same wherever the same move was made in the same game's line
    at: int  # the place before it
    record: Record


class Review(NamedTuple):
    saved: SavedGame
    answers: list[Solved]  # what has been worked out about it; the review adds to these
    column: int = 0  # which of the review's lines to open on
    slip: Slip | None = None  # the only one to go through, from its try


class AfterReview(NamedTuple):
    """A review's last page."""

    saved: SavedGame
    takeaway: Takeaway
    again: SavedGame | None  # the next game, unless that is for a friend to agree to
    played_on: SavedGame | None = None  # up to and with the better move
    slip: Slip | None = None  # that was practised


class Practise(NamedTuple):
    """The page of practice. Given a kind, it goes straight on to a puzzle or a slip."""

    kind: str = ""  # the name of a game, or SLIPS
    grade: int | None = None
    seed: int | None = None
    after: str = ""  # the start of the puzzle, or the name of the slip, that has just been left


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
    Page
    | Start
    | Review
    | AfterReview
    | Practise
    | Edit
    | ProblemsOf
    | OneFriend
    | DayTable
    | Manual
)
