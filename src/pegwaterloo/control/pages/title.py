"""The title screen. Its order never changes; only the selection does."""

from collections.abc import Iterator
from datetime import date
from functools import partial

from pegwaterloo.content.catalogue import BUILT_IN, built_in
from pegwaterloo.control import games, keys, progress, saved_games
from pegwaterloo.control.destinations import Edit, Page, Review
from pegwaterloo.control.events import Click, Event, Paste
from pegwaterloo.control.friends.folder import EVERYONE
from pegwaterloo.control.games.armies.records import CAMPAIGNS
from pegwaterloo.control.games.pegs import daily_wins
from pegwaterloo.control.games.pegs.climb import Climb
from pegwaterloo.control.games.pegs.keys import VARY
from pegwaterloo.control.games.pegs.rules import play_puzzle
from pegwaterloo.control.keys import Keymap
from pegwaterloo.control.lists import Item, Menu
from pegwaterloo.control.scene import Listing, Row
from pegwaterloo.control.screen import Effect, Open, Play
from pegwaterloo.engine.errors import InputError
from pegwaterloo.engine.pegs.notation import read_pasted
from pegwaterloo.engine.wording import capitalised, counted, quoted

_LAST = 1  # in plain mode, for a row that comes and goes
_UNDER_PEGS: dict[str, Page | Edit] = {"puzzle ladder": Page.LADDER, "board editor": Edit()}


def _item(label: str, page: Page, about: str, *statuses: str, order: int = 0) -> Item:
    """A narrow window shows only the first of the statuses."""
    status = "; ".join(filter(None, statuses))
    return Item(
        Row(label, status, status.partition(";")[0], order=order), partial(Open, page), about
    )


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
        solved = f"{Climb(archive).in_short()} puzzles"
        yield _item("Peg solitaire", Page.BOARDS, "Nine boards, puzzles, and an editor", solved)
        yield _item("Waterloo", Page.NEW_BATTLE, "A quick battle of bombs", "three in a row")
        yield self._campaign()
        yield self._daily()
        yield self._learn()
        yield _item("Friends", Page.FRIENDS, "Play someone who shares a folder", self._turns())
        continued = last.token if last else None
        if any(each.token != continued for each in saved_games.begun(self.context)):
            about = "Every game that you left unfinished"
            yield _item("Saved games", Page.SAVED_GAMES, about, order=_LAST)
        yield _item("Scoreboard", Page.SCOREBOARD, "Records, and reviews of finished games")
        yield _item("Settings", Page.SETTINGS, "Looks and animation")

    def _campaign(self) -> Item:
        level = CAMPAIGNS.level_to_beat(self.context.archive)
        onward = "" if level == CAMPAIGNS.levels[0] else f"next, {capitalised(level)}"
        about = "Waterloo on nine fields, against seven opponents"
        return _item("The campaign", Page.NEW_CAMPAIGN, about, "ultimate tic-tac-toe", onward)

    def _daily(self) -> Item:
        archive = self.context.archive
        today = date.fromisoformat(self.context.today())
        done = "done today" if daily_wins.days_won(archive, [today]) else ""
        run = daily_wins.run_of_days(archive, today)
        running = f"{counted(run, 'day')} running" if run else ""
        about = "The same for everyone, and new tomorrow"
        return _item("Daily puzzle", Page.CALENDAR, about, done, running)

    def _learn(self) -> Item:
        lessons = [each.is_done for each in progress.lessons(self.context.archive).values()]
        status = f"{sum(lessons)} of {len(lessons)} lessons" if any(lessons) else ""
        about = "From the first jump to planning any start"
        return _item("Learn to win", Page.COURSE, about, status)

    def _turns(self) -> str:
        """The first listing does without, and the watch on the folder soon brings another."""
        if not self.items or not self.context.friends:
            return ""
        from pegwaterloo.control.friends import situations

        latest = situations.latest(self.context.archive, self.context.friends)
        count = sum(situation.wants_you for situation in latest)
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
