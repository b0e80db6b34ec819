"""One drill of the campaign's lesson in progress."""

from pegwaterloo.content.drills import DRILLS
from pegwaterloo.control.archive import WON, Archive, SavedGame
from pegwaterloo.control.campaign.game import MIDDLE, cursor_among
from pegwaterloo.control.waterloo.contest import Contest
from pegwaterloo.engine.campaign.levels import by_rule
from pegwaterloo.engine.campaign.notation import read_bomb
from pegwaterloo.engine.campaign.theatre import Theatre, name
from pegwaterloo.engine.errors import IllegalMoveError, NewerReleaseError
from pegwaterloo.engine.waterloo.field import COMPUTER, PLAYER, bomb_words
from pegwaterloo.engine.wording import quoted

LESSON = "campaign"


class Practice(Contest[Theatre]):
    """A bomb that cannot meet the aim is refused, so the drill is always on course."""

    kind = "drill"
    rules = ()
    opponent = "classic"
    seed = 0

    def set_up(self, saved: SavedGame) -> Theatre:
        numbers = {f"{LESSON} {number}": number for number in range(1, len(DRILLS) + 1)}
        if saved.start not in numbers:
            raise NewerReleaseError(f"the lesson {quoted(saved.start)}")
        self.number = numbers[saved.start]
        self.drill = DRILLS[self.number - 1]
        self.cursor = MIDDLE
        return self.drill.start

    def read_move(self, position: Theatre, name: str) -> int:
        return read_bomb(position, name)

    def write_move(self, move: int) -> str:
        return name(move)

    def read_moves(self, text: str) -> list[int]:
        words = bomb_words(text)
        return self.tried(len(words), lambda theatre, at: read_bomb(theatre, words[at]))

    @property
    def armies(self) -> dict[int, str]:
        return {PLAYER: "You", COMPUTER: "Napoleon"}

    @property
    def is_over(self) -> bool:
        theatre = self.history.now
        return theatre.turn == COMPUTER and self.drill.aim(theatre)

    @property
    def _bombs_left(self) -> int:
        return self.drill.bombs - self.history.at // 2

    @property
    def hint(self) -> int:
        return self.drill.ways(self.history.now, self._bombs_left)[0]

    def play(self, move: int) -> None:
        after = self.history.now.after(move)
        if not self.is_over and not self.drill.keeps(after, self._bombs_left - 1):
            raise IllegalMoveError(f"{name(move)} {self._objection(after)}. Try another")
        super().play(move)

    def _objection(self, after: Theatre) -> str:
        where = "a free choice" if after.sent_to is None else f"field {after.sent_to + 1}"
        escape = self.drill.escape(after, self._bombs_left - 1) if self._bombs_left > 1 else None
        if escape is not None:
            return f"gives him {where}, and he escapes with {name(escape)}"
        return f"only gives him {where}"

    def reply(self) -> None:
        if self.is_computers_turn:
            self.history = self.history.play(by_rule(self.history.now, self.opponent)[0])
        self.cursor = cursor_among(self.history.now.legal, self.cursor)

    def next_game(self) -> SavedGame:
        return SavedGame(self.kind, LESSON, f"{LESSON} {self.number}")

    def saved(self) -> SavedGame:
        return self.next_game()._replace(
            moves=" ".join(map(name, self.history.moves)),
            played=self.history.at,
            result=WON if self.is_over else "",
        )

    @classmethod
    def title(cls, saved: SavedGame) -> str:
        return f"Lesson, {saved.name}"

    @classmethod
    def totals(cls, archive: Archive) -> dict[str, str]:
        return {}

    def is_new_record(self, ending: SavedGame, record: SavedGame | None) -> bool:
        return False

    def is_new_best(self, ending: SavedGame, best: SavedGame | None) -> bool:
        return best is None  # which is how progress is remembered

    def note_help(self) -> None:
        """A lesson is all help, so it has no mark for that."""
