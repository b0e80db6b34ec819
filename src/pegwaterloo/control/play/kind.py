"""An entry in the table of games. It loads with every start, so its parts are imported late."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, NamedTuple

from pegwaterloo.control.archive import TWO_PLAYERS, SavedGame
from pegwaterloo.control.destinations import Start
from pegwaterloo.control.keys import Block
from pegwaterloo.control.lists import Item
from pegwaterloo.control.play.lesson_parts import LessonParts
from pegwaterloo.control.play.parts import Parts
from pegwaterloo.control.play.practice_records import PracticeRecords
from pegwaterloo.control.play.records import Records
from pegwaterloo.control.play.rules import Rules
from pegwaterloo.control.scene import Row
from pegwaterloo.control.screen import Context, Play
from pegwaterloo.engine.errors import InputError
from pegwaterloo.engine.wording import printable

AnyParts = Parts[Any, Any] | LessonParts[Any, Any]


class Written(NamedTuple):
    """A game, as it was read from its line."""

    saved: SavedGame
    spelling: str = ""  # of its moves, if that is not our own
    remark: str = ""  # which says so


class Kind(ABC):
    """A kind of saved game: a whole game, a practice puzzle or a lesson's exercise."""

    is_for_two = False  # people, at one keyboard or as friends

    def __init__(self, records: Records) -> None:
        self.records = records

    @abstractmethod
    def parts(self, context: Context, saved: SavedGame) -> AnyParts: ...

    def lessons(self, saved: SavedGame) -> Sequence[str]:
        """The lessons of the course that teach this game, in order."""
        return ()

    def as_whole_game(self, saved: SavedGame) -> SavedGame:
        """For a puzzle that is a part of a game, that game."""
        return saved


class PracticeKind(Kind):
    """Puzzles that are made for the player, in grades. `content/orders.py` has their makers."""

    records: PracticeRecords

    @abstractmethod
    def about(self, grade: int) -> str:
        """A sentence for the page of practice."""


class GameKind(Kind):
    """A whole game, which has a row on the title, a line and a review."""

    @abstractmethod
    def rules(self, saved: SavedGame) -> Rules[Any, Any]: ...

    def title_item(self, context: Context) -> Item | None:
        saved = SavedGame(self.records.kind, next(iter(self.records.levels), ""), "you 0")
        return Item(Row(self.records.heading), lambda: Play(Start(saved, resumes=True)))

    def explanation(self) -> tuple[Block, ...]:
        """Its rules in words, for the help of the menus."""
        return ()

    def write_line(self, saved: SavedGame) -> list[str]:
        """The words of a game's line, after the first."""
        return saved.moves_played

    def may_be_line(self, text: str) -> bool:
        """Whether text that begins with this game's name is its line, and no other kind of text."""
        return True

    def read_line(self, moves: str, result: str) -> Written:
        """Read what follows the first word of a line, less its tags and its closing result."""
        blank = self.between_people([])
        rules = self.rules(blank)
        position = rules.start(blank)
        names = rules.split_moves(position, moves)
        for number, name in enumerate(names, 1):
            try:
                position = position.after(rules.read_move(position, name))
            except InputError as error:
                raise type(error)(f"move {number}, {printable(name)}: {error}") from None
        return Written(self.between_people(names))

    def between_people(self, moves: list[str]) -> SavedGame:
        """A game with these moves. A line does not say who played, so all are taken for people."""
        name = TWO_PLAYERS if self.is_for_two else ""
        return SavedGame(self.records.kind, name, "you 0", " ".join(moves), len(moves))
