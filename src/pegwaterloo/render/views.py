"""What draws each screen. Each `match` must be exhaustive, so mypy finds a missing view."""

from pegwaterloo.control.games import AnyGame
from pegwaterloo.control.menu import Menu
from pegwaterloo.control.pages.help import Help
from pegwaterloo.control.pages.replay import Replay
from pegwaterloo.control.pages.scoreboard import Scoreboard
from pegwaterloo.control.pages.settings import SettingsPage
from pegwaterloo.control.pages.title import Title
from pegwaterloo.control.pegs.calendar import Calendar
from pegwaterloo.control.pegs.editor import Editor
from pegwaterloo.control.pegs.game import PegGame
from pegwaterloo.control.pegs.lesson import Lesson
from pegwaterloo.control.pegs.menus import PuzzleMenu
from pegwaterloo.control.pegs.setup import Setup
from pegwaterloo.control.screens import AnyScreen
from pegwaterloo.control.waterloo.battle import Battle
from pegwaterloo.control.waterloo.menu import NewBattle
from pegwaterloo.render import lists
from pegwaterloo.render.canvas import Area, Canvas
from pegwaterloo.render.pages import help, scoreboard, settings, title
from pegwaterloo.render.pegs import calendar, editor, lesson, setup
from pegwaterloo.render.pegs import game as peg_game
from pegwaterloo.render.pegs import menu as peg_menu
from pegwaterloo.render.waterloo import battle
from pegwaterloo.render.waterloo import menu as waterloo_menu


def draw(canvas: Canvas, body: Area, screen: AnyScreen) -> None:
    match screen:
        case PegGame():
            peg_game.draw(canvas, body, screen)
        case Lesson():
            lesson.draw(canvas, body, screen)
        case Editor():
            editor.draw(canvas, body, screen)
        case PuzzleMenu():
            peg_menu.draw(canvas, body, screen)
        case Calendar():
            calendar.draw(canvas, body, screen)
        case Setup():
            setup.draw(canvas, body, screen)
        case Battle():
            battle.draw(canvas, body, screen)
        case NewBattle():
            waterloo_menu.draw(canvas, body, screen)
        case Title():
            title.draw(canvas, body, screen)
        case Menu():
            lists.draw_menu(canvas, body, screen)
        case Help():
            help.draw(canvas, body, screen)
        case Scoreboard():
            scoreboard.draw(canvas, body, screen)
        case SettingsPage():
            settings.draw(canvas, body, screen)
        case Replay():
            _draw_replay(canvas, body, screen.game)


def _draw_replay(canvas: Canvas, body: Area, game: AnyGame) -> None:
    match game:
        case PegGame() | Lesson():
            peg_game.draw_replay(canvas, body, game)
        case Battle():
            battle.draw_replay(canvas, body, game)
