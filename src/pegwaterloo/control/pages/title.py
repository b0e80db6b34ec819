"""The title screen. Its order never changes; only the selection does."""

from collections.abc import Iterator
from datetime import date
from functools import partial

from pegwaterloo.content.catalogue import BUILT_IN, built_in
from pegwaterloo.control import games, keys, progress, saved_games
from pegwaterloo.control.destinations import Edit, Page, Practise, Review
from pegwaterloo.control.events import Click, Event, Paste
from pegwaterloo.control.friends.folder import EVERYONE
from pegwaterloo.control.games.pegs import daily_wins
from pegwaterloo.control.games.pegs.keys import VARY
from pegwaterloo.control.games.pegs.rules import play_puzzle
from pegwaterloo.control.keys import Keymap
from pegwaterloo.control.lists import Item, Menu, page_item
from pegwaterloo.control.scene import Listing, Row
from pegwaterloo.control.screen import Effect, Open, Play
from pegwaterloo.engine.errors import InputError
from pegwaterloo.engine.pegs.notation import read_pasted
from pegwaterloo.engine.wording import counted, quoted

_LAST = 1  # in plain mode, for a row that comes and goes
_UNDER_PEGS: dict[str, Page | Edit] = {"puzzle ladder": Page.LADDER, "board editor": Edit()}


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
        if last:
            name = games.title(last.saved)
            row = Row("Continue", f"{name}; {games.outcome(last.saved)}", name, order=_LAST)
            yield Item(row, partial(Play, last), "The game that you played last")
        elif not archive.has_played(games.GAMES):
            row = Row("Start", "the classic peg game", "the classic peg game", order=_LAST)
            about = "Jump the pegs over one another, and leave only one"
            yield Item(row, lambda: play_puzzle(built_in("english")), about)
        kinds = games.whole_games().values()
        yield from filter(None, (kind.title_item(self.context) for kind in kinds))
        yield self._daily()
        about = "New puzzles at your own level, and your own slips"
        yield Item(Row("Practice"), lambda: Open(Practise()), about)
        yield self._learn()
        yield page_item("Friends", Page.FRIENDS, "Play someone who shares a folder", self._turns())
        continued = last.token if last else None
        if any(each.token != continued for each in saved_games.begun(self.context)):
            about = "Every game that you left unfinished"
            yield page_item("Saved games", Page.SAVED_GAMES, about, order=_LAST)
        yield page_item("Scoreboard", Page.SCOREBOARD, "Records, and reviews of finished games")
        yield page_item("Settings", Page.SETTINGS, "Looks and animation")

    def _daily(self) -> Item:
        archive = self.context.archive
        today = date.fromisoformat(self.context.today())
        done = "done today" if daily_wins.days_won(archive, [today]) else ""
        run = daily_wins.run_of_days(archive, today)
        running = f"{counted(run, 'day')} running" if run else ""
        about = "The same for everyone, and new tomorrow"
        return page_item("Daily puzzle", Page.CALENDAR, about, done, running)

    def _learn(self) -> Item:
        lessons = [each.is_done for each in progress.lessons(self.context.archive).values()]
        status = f"{sum(lessons)} of {len(lessons)} lessons" if any(lessons) else ""
        about = "From the first jump to planning any start"
        return page_item("Learn to win", Page.COURSE, about, status)

    def _turns(self) -> str:
        """Say how many friends' games want the player.

        The first frame must not wait for the folder, so it gets nothing. A Refresh soon follows.
        """
        if not self.items or not self.context.friends:
            return ""
        from pegwaterloo.control.friends import situations

        pairs = situations.by_pair(self.context.archive, self.context.friends).values()
        count = sum(situations.current(games).wants_you for games in pairs)
        return f"your turn in {counted(count, 'game')}" if count else ""

    def keymap(self) -> Keymap:
        return super().keymap()._replace(hidden=(keys.PAGE, keys.PASTE))

    def update(self, event: Event) -> Effect:
        match event:
            case Paste(text):
                return Effect(_opened_by(text))
            case Click(Page() | Edit() as destination):
                return Effect(Open(destination))
        return super().update(event)._replace(watches=EVERYONE)

    def listing(self) -> Listing:
        return super().listing()._replace(ornament="title", unlisted=_UNDER_PEGS)
