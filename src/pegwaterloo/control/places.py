"""Where a screen can ask to go, besides to a game or to a manual. `screens` builds each."""

from enum import Enum
from typing import NamedTuple

from pegwaterloo.control.archive import SavedGame
from pegwaterloo.engine.pegs.puzzle import Puzzle


class Page(Enum):
    """Each has the name of its screen's class, for `load`."""

    TITLE = "pages.title.Title"
    BOARDS = "pages.peg_menus.BoardMenu"
    PATTERNS = "pages.peg_menus.PatternMenu"
    FIGURES = "pages.peg_menus.FigureMenu"
    LADDER = "pages.peg_menus.LadderMenu"
    COURSE = "pages.peg_menus.CourseMenu"
    CALENDAR = "pages.calendar.Calendar"
    NEW_BATTLE = "pages.new_battle.NewBattle"
    SAVED_GAMES = "pages.title.SavedGames"
    SCOREBOARD = "pages.scoreboard.Scoreboard"
    SETTINGS = "pages.settings.SettingsPage"


class Edit(NamedTuple):
    puzzle: Puzzle | None = None  # by default, the one that the editor last showed


class Review(NamedTuple):
    saved: SavedGame
    known: object = None  # what the coach learnt during a game that has just ended
    column: int = 0  # which of the review's lines to open on
