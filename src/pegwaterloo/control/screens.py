"""Every screen that can be opened. mypy checks that `render.views` draws each."""

from pegwaterloo.control.games import AnyGame, GamePage
from pegwaterloo.control.menu import Menu
from pegwaterloo.control.pages.help import Help
from pegwaterloo.control.pages.replay import Replay
from pegwaterloo.control.pages.scoreboard import Scoreboard
from pegwaterloo.control.pages.settings import SettingsPage
from pegwaterloo.control.pages.title import Title

AnyScreen = AnyGame | GamePage | Title | Menu | Help | Scoreboard | Replay | SettingsPage
