"""The Friends screen, and behind it one friend's games and one day's table."""

from collections.abc import Iterator
from datetime import date
from functools import partial

from pegwaterloo.content.daily import daily_puzzle
from pegwaterloo.control import games
from pegwaterloo.control.archive import WITH, SavedGame
from pegwaterloo.control.destinations import DayTable, OneFriend, Page, Review
from pegwaterloo.control.events import Event
from pegwaterloo.control.friends import situations
from pegwaterloo.control.friends.folder import EVERYONE
from pegwaterloo.control.friends.letters import Letter
from pegwaterloo.control.friends.situations import Situation
from pegwaterloo.control.games.pegs import daily_table
from pegwaterloo.control.games.pegs.daily_table import Result
from pegwaterloo.control.games.pegs.rules import play_puzzle
from pegwaterloo.control.lists import Item, Menu
from pegwaterloo.control.scene import Row, Scene
from pegwaterloo.control.screen import Context, Effect, Go, Open
from pegwaterloo.engine.errors import InputError
from pegwaterloo.engine.pegs import sharecode
from pegwaterloo.engine.wording import counted, quoted, sentence

_HOW_TO_BEGIN = (
    "Friends share a folder, on one host or synced between machines. To begin, start the game "
    "with PEGWATERLOO_FRIENDS set to that folder. You go by your login name, or by "
    "PEGWATERLOO_NAME. Whoever can read the folder can read your moves."
)
_PLACES_SHOWN = 3  # of a day, on the Friends screen


class Watching(Menu):
    """A menu that is listed again whenever the folder changes."""

    def update(self, event: Event) -> Effect:
        return super().update(event)._replace(watches=EVERYONE)

    def scene(self) -> Scene:
        folder = self.context.friends
        trouble = sentence(folder.trouble) if folder and folder.trouble else ""
        scene = super().scene()
        return scene._replace(message=[(trouble, "bad")]) if trouble else scene


class Friends(Watching):
    heading = "Friends", ""

    def list_items(self) -> Iterator[Item]:
        folder = self.context.friends
        if not folder or folder.refusal:
            row = Row("Play at one keyboard")
            yield Item(row, partial(Open, Page.NEW_BATTLE), _HOW_TO_BEGIN)
            return
        pairs = situations.by_pair(self.context.archive, folder)
        latest = list(map(situations.current, pairs.values()))
        yield from (_game(self.context, each) for each in latest if each.wants_you)
        waiting = {each.now.friend for each in latest if each.turn == "friend"}
        letters = folder.letters()
        for name in sorted({*letters, *waiting}):
            age = _ago(self.context.now() - letters[name].changed) if name in letters else "no file"
            turn = "their turn; " if name in waiting else ""
            about = f"Play {name}. You are {folder.me}."
            if name in letters:
                about += f" Their file changed {age}."
            yield Item(Row(name, turn + age, age), partial(Open, OneFriend(name)), about)
        yield from self._days(folder.me, letters)
        for name, cause in folder.passed_over().items():
            about = f"The file {quoted(name)} {cause}"
            yield Item(Row(quoted(name), "passed over"), partial(_refuse, about), sentence(about))

    def _days(self, me: str, letters: dict[str, Letter]) -> Iterator[Item]:
        today = self.context.today()
        own = daily_table.own(self.context.archive, today)
        for day in map(date.isoformat, daily_table.week(today)):
            results = daily_table.table(day, me, own.get(day), letters)
            places = [f"{each.name} {each.moves}{'+' * each.assisted}" for each in results]
            label = "Today's daily" if day == today else f"{date.fromisoformat(day):%A}'s daily"
            status = ", ".join(places[:_PLACES_SHOWN]) or "not won yet"
            row = Row(label, status, f"{len(results)} won" if results else status)
            about = "The fewest moves come first, and + marks a win with help."
            if not letters:
                about = f"You are {me}. Nobody else has joined the folder yet."
            if results or day == today:
                yield Item(row, partial(Open, DayTable(day)), about)


class FriendsGames(Watching):
    def __init__(self, context: Context, friend: str) -> None:
        super().__init__(context)
        self._friend = friend

    def list_items(self) -> Iterator[Item]:
        context = self.context
        assert context.friends, "only its list leads here"
        pairs = situations.by_pair(context.archive, context.friends)
        for kind, entry in games.for_two().items():
            played = pairs.get((self._friend, kind))
            status = _status(situations.current(played)) if played else ""
            play = partial(situations.play_with, context, self._friend, kind)
            yield Item(
                Row(entry.records.heading, status), play, _score(context, self._friend, kind)
            )

    def scene(self) -> Scene:
        return super().scene()._replace(section="Friends", title=self._friend)


class Day(Watching):
    def __init__(self, context: Context, day: str) -> None:
        super().__init__(context)
        self._day = day
        self._puzzle = daily_puzzle(day)

    def list_items(self) -> Iterator[Item]:
        folder = self.context.friends
        assert folder, "only its list leads here"
        mine = daily_table.own(self.context.archive, self.context.today()).get(self._day)
        locked = "Win this day's puzzle first, and then you can see the others' lines."
        if not mine:
            yield Item(Row("Play it"), partial(play_puzzle, self._puzzle), locked)
        for result in daily_table.table(self._day, folder.me, mine, folder.letters()):
            row = Row(result.name, counted(result.moves, "move") + " with help" * result.assisted)
            if mine:
                yield Item(row, partial(self._review, result), "Go through this line.")
            else:
                yield Item(row, partial(_refuse, locked), locked)

    def _review(self, result: Result) -> Open:
        saved = SavedGame("pegs", self._puzzle.name, sharecode.encode(self._puzzle))
        return Open(
            Review(saved._replace(moves=result.jumps, played=len(result.jumps.split())), [])
        )

    def scene(self) -> Scene:
        return super().scene()._replace(section="Friends", title=f"Daily of {self._day}")


def _game(context: Context, situation: Situation) -> Item:
    match = situation.now
    row = Row(games.title(match.saved()), _status(situation))
    play = partial(situations.play_with, context, match.friend, match.kind)
    return Item(row, play, f"Open this game with {match.friend}.")


def _status(situation: Situation) -> str:
    if situation.trouble or situation.now.is_void:
        return "in trouble" if situation.trouble else "called off"
    if situation.turn:
        return "your turn" if situation.turn == "you" else "their turn"
    return situation.now.result if situation.seen.result else "it has ended"


def _ago(seconds: float) -> str:
    for unit, length in ("day", 86_400), ("hour", 3600), ("minute", 60):
        if seconds >= length:
            return f"{counted(int(seconds // length), unit)} ago"
    return "just now"


def _score(context: Context, friend: str, kind: str) -> str:
    tally = context.archive.tally(kind, WITH + friend).in_words()
    return f"So far: {tally}." if tally else "You have not finished one yet."


def _refuse(cause: str) -> Go:
    raise InputError(cause)
