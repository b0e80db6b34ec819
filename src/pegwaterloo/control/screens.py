"""The one module that knows every screen: it builds the one for a place."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pegwaterloo.control.games import AnyGame, restore
from pegwaterloo.control.keys import Manual
from pegwaterloo.control.pages.help import Help
from pegwaterloo.control.pages.scoreboard import Scoreboard
from pegwaterloo.control.pages.settings import SettingsPage
from pegwaterloo.control.pages.title import SavedGames, Title
from pegwaterloo.control.pegs.calendar import Calendar
from pegwaterloo.control.pegs.editor import Editor
from pegwaterloo.control.pegs.exercise import Exercise
from pegwaterloo.control.pegs.game import PegGame
from pegwaterloo.control.pegs.judge import PegJudge
from pegwaterloo.control.pegs.lesson import Lesson
from pegwaterloo.control.pegs.menus import BoardMenu, CourseMenu, LadderMenu
from pegwaterloo.control.pegs.play import PegScreen
from pegwaterloo.control.places import Edit, Page, Review
from pegwaterloo.control.review import ReviewScreen
from pegwaterloo.control.screen import Context, Screen
from pegwaterloo.control.waterloo.battle import Battle
from pegwaterloo.control.waterloo.judge import BattleJudge
from pegwaterloo.control.waterloo.menu import NewBattle
from pegwaterloo.control.waterloo.play import BattleScreen

_PAGES: dict[Page, Callable[[Context], Screen]] = {
    Page.TITLE: Title,
    Page.BOARDS: BoardMenu,
    Page.PATTERNS: partial(BoardMenu, kind="pattern"),
    Page.FIGURES: partial(BoardMenu, kind="figure"),
    Page.LADDER: LadderMenu,
    Page.COURSE: CourseMenu,
    Page.CALENDAR: Calendar,
    Page.NEW_BATTLE: NewBattle,
    Page.SAVED_GAMES: SavedGames,
    Page.SCOREBOARD: Scoreboard,
    Page.SETTINGS: SettingsPage,
}


def build(context: Context, place: Page | AnyGame | Edit | Review | Manual) -> Screen:
    match place:
        case Page():
            return _PAGES[place](context)
        case Exercise():
            return Lesson(place)
        case PegGame():
            return PegScreen(place)
        case Battle():
            return BattleScreen(place)
        case Edit(puzzle):
            return Editor(context, puzzle)
        case Review(saved, known, column):
            game = restore(context, saved._replace(moves=" ".join(saved.moves_played)))
            judge: Any = BattleJudge if isinstance(game, Battle) else PegJudge
            return ReviewScreen(judge(game, known), column)
        case Manual():
            return Help(context, place)
