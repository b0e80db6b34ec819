"""The title screen, and the list of unfinished games behind it."""

from collections.abc import Iterator
from functools import partial

from pegwaterloo.content.catalogue import BUILT_IN, built_in
from pegwaterloo.control import games, keys, progress, saved_games
from pegwaterloo.control.events import Event, Paste, Press
from pegwaterloo.control.games.pegs.keys import VARY
from pegwaterloo.control.keys import Keymap
from pegwaterloo.control.lists import Item, Menu
from pegwaterloo.control.places import Edit, Page, Review
from pegwaterloo.control.play.parts import Parts
from pegwaterloo.control.scene import Listing, Row
from pegwaterloo.control.screen import Effect, Open, Play
from pegwaterloo.engine.errors import InputError
from pegwaterloo.engine.pegs.notation import read_pasted
from pegwaterloo.engine.wording import quoted

_FIRST = -1  # in plain mode, wherever the row stands on the screen
_LAST = 1  # for a row that comes and goes


def _item(
    label: str, place: Page | Edit, about: str = "", status: str = "", order: int = 0
) -> Item:
    return Item(Row(label, status, status, order=order), partial(Open, place), about)


def _opened_by(text: str) -> Open:
    """A game's line opens its review. A board opens in the editor."""
    from pegwaterloo.control import game_lines  # the title should not wait for every game's reader

    if game_lines.is_line(text):
        line = game_lines.read(text)
        return Open(Review(line.saved, []), line.remark)
    verb, _, name = text.strip().partition(" ")
    if verb != VARY.word:
        return Open(Edit(read_pasted(text)))
    if name not in BUILT_IN:
        raise InputError(f"there is no built-in board called {quoted(name)}")
    return Open(Edit(built_in(name)))


class Title(Menu):
    def list_items(self) -> Iterator[Item]:
        archive = self.context.archive
        last = saved_games.last_unfinished(self.context)
        learn = self._learn()
        has_won = archive.tally("pegs").won > 0
        if not has_won:
            yield learn
        if last:
            about = f"{games.title(last.saved)}: {games.outcome(last.saved)}"
            yield Item(Row("Continue", order=_LAST), partial(Play, last), about)
        yield _item("Peg solitaire", Page.BOARDS, "Boards, patterns and figures")
        yield _item(
            "Waterloo",
            Page.NEW_BATTLE,
            "Three bombs in a row: a battle, or a campaign of nine fields",
        )
        yield self._ladder()
        yield _item("Daily puzzle", Page.CALENDAR, "The same for everyone, and new tomorrow")
        yield _item("Board editor", Edit(), "Set up your own board, or open a share code")
        if has_won:
            yield learn
        continued = last.token if last else None
        if any(each.token != continued for each in saved_games.begun(self.context)):
            about = "Every game that you left unfinished"
            yield _item("Saved games", Page.SAVED_GAMES, about, order=_LAST)
        yield _item("Scoreboard", Page.SCOREBOARD, "Records, and reviews of finished games")
        yield _item("Settings", Page.SETTINGS, "Looks and animation")

    def _learn(self) -> Item:
        lessons = [done == of for done, of in progress.lessons_done(self.context.archive).values()]
        status = f"{sum(lessons)} of {len(lessons)}" if any(lessons) else ""
        return _item(
            "Learn to win", Page.COURSE, "From the first jump to planning any start", status, _FIRST
        )

    def _ladder(self) -> Item:
        climb = progress.Climb(self.context.archive)
        about = climb.in_full() if climb.wins else "From three jumps to the full board"
        return _item("Puzzle ladder", Page.LADDER, about, climb.in_short())

    def refresh(self) -> None:
        is_new = not self.items
        super().refresh()
        if is_new and self.items[1].row.label == "Continue":
            self.selected = 1

    def keymap(self) -> Keymap:
        return super().keymap()._replace(hidden=(keys.PAGE, keys.PASTE))

    def update(self, event: Event) -> Effect:
        if isinstance(event, Paste):
            return Effect(_opened_by(event.text))
        return super().update(event)

    def listing(self) -> Listing:
        return super().listing()._replace(ornament="title")


class SavedGames(Menu):
    heading = "Saved games", ""
    own_keys = (keys.REVIEW_SAVED,)

    def list_items(self) -> Iterator[Item]:
        self._games = list(saved_games.begun(self.context))
        for game in self._games:
            row = Row(games.title(game.saved), games.outcome(game.saved))
            yield Item(row, partial(Play, game))
        yield _item("Start a new game", Page.BOARDS, order=_FIRST)

    def update(self, event: Event) -> Effect:
        match event:
            case Press(keys.REVIEW_SAVED):
                return self._review()
        return super().update(event)

    def _review(self) -> Effect:
        if self.selected == len(self._games):
            raise InputError("Select a game to review.")
        saved, token, _ = self._games[self.selected]
        game, parts = saved_games.opened(self.context, saved, token)
        if not isinstance(parts, Parts):
            raise InputError("A lesson has no review.")
        game.note_help()
        return Effect(Open(Review(game.saved(), [])), game.unsaved())
