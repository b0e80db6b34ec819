"""The title screen, and the list of unfinished games behind it."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from pegwaterloo.control import games
from pegwaterloo.control.archive import SavedGame
from pegwaterloo.control.game import resumable
from pegwaterloo.control.menu import Item, Menu
from pegwaterloo.control.pages.scoreboard import Scoreboard
from pegwaterloo.control.pages.settings import SettingsPage
from pegwaterloo.control.pegs import progress
from pegwaterloo.control.pegs.calendar import Calendar
from pegwaterloo.control.pegs.editor import Editor
from pegwaterloo.control.pegs.game import PegGame
from pegwaterloo.control.pegs.menus import BoardMenu, CourseMenu, LadderMenu
from pegwaterloo.control.requests import Open
from pegwaterloo.control.screen import Context
from pegwaterloo.control.waterloo.menu import NewBattle
from pegwaterloo.engine.pegs.notation import read_pasted

if TYPE_CHECKING:
    from pegwaterloo.control.screens import AnyScreen


class Title(Menu):
    is_home = True

    def list_items(self) -> Iterator[Item]:
        archive = self.context.archive
        last = next(resumable(self.context, games.GAMES.values()), None)
        learn = self._learn()
        has_won = archive.tally(PegGame.kind).won > 0
        if not has_won:
            yield learn
        if last:
            about = f"{last.title(last.saved())}: {last.outcome(last.saved())}"
            yield Item("Continue", partial(Open, last), about=about)
        yield self._item("Peg solitaire", BoardMenu, "The classic boards and patterns")
        yield self._item("Waterloo", NewBattle, "Three bombs in a row, with or without fuses")
        yield self._ladder()
        yield self._item("Daily puzzle", Calendar, "The same for everyone, and new tomorrow")
        yield self._item("Board editor", Editor, "Set up your own board, or open a share code")
        if has_won:
            yield learn
        if last and any(token != last.last_save.token for token, _ in games.begun(self.context)):
            yield self._item("Saved games", SavedGames, "Every game that you left unfinished")
        yield self._item("Scoreboard", Scoreboard, "Records, and replays of finished games")
        yield self._item("Settings", SettingsPage, "Looks and animation")

    def _learn(self) -> Item:
        lessons = [done == of for done, of in progress.lessons_done(self.context.archive).values()]
        status = f"{sum(lessons)} of {len(lessons)}" if any(lessons) else ""
        return self._item("Learn to win", CourseMenu, "A short course on the English board", status)

    def _ladder(self) -> Item:
        climb = progress.Climb(self.context.archive)
        about = climb.in_full() if climb.wins else "From three jumps to the full board"
        return self._item("Puzzle ladder", LadderMenu, about, climb.in_short())

    def on_front(self) -> None:
        is_new = not self.items
        super().on_front()
        if is_new:
            self.selected = next((at for at in (0, 1) if self.items[at].label == "Continue"), 0)

    def on_paste(self, text: str) -> Open:
        return Open(Editor(self.context, read_pasted(text)))

    def _item(
        self, label: str, screen: Callable[[Context], "AnyScreen"], about: str, status: str = ""
    ) -> Item:
        return Item(label, lambda: Open(screen(self.context)), status, about, status)


class SavedGames(Menu):
    heading = "Saved games", ""

    def list_items(self) -> Iterator[Item]:
        for token, saved in games.begun(self.context):
            yield Item(
                games.title(saved), partial(self._resume, saved, token), games.outcome(saved)
            )
        yield Item("Start a new game", lambda: Open(BoardMenu(self.context)))

    def _resume(self, saved: SavedGame, token: str) -> Open:
        return Open(games.restore(self.context, saved, token))
