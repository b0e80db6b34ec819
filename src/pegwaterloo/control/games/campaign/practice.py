"""One drill of the campaign's lesson in progress."""

from pegwaterloo.content.campaign_exercises import EXERCISES
from pegwaterloo.control.archive import WON, Archive, SavedGame
from pegwaterloo.control.games.campaign.theatre_game import MIDDLE, TheatreGame, cursor_among
from pegwaterloo.engine.campaign.levels import by_rule
from pegwaterloo.engine.campaign.rules import Campaign, name
from pegwaterloo.engine.errors import IllegalMoveError, NewerReleaseError
from pegwaterloo.engine.waterloo.field import COMPUTER, PLAYER
from pegwaterloo.engine.wording import quoted

LESSON = "campaign"


class Practice(TheatreGame):
    """A bomb that cannot meet the aim is refused, so the drill is always on course."""

    kind = "drill"
    rules = ()
    opponent = "classic"
    seed = 0

    def set_up(self, saved: SavedGame) -> Campaign:
        numbers = {f"{LESSON} {number}": number for number in range(1, len(EXERCISES) + 1)}
        if saved.start not in numbers:
            raise NewerReleaseError(f"the lesson {quoted(saved.start)}")
        self.number = numbers[saved.start]
        self.drill = EXERCISES[self.number - 1]
        self.cursor = MIDDLE
        return self.drill.start

    @property
    def armies(self) -> dict[int, str]:
        return {PLAYER: "You", COMPUTER: "Napoleon"}

    @property
    def is_over(self) -> bool:
        campaign = self.campaign
        return campaign.turn == COMPUTER and self.drill.aim(campaign)

    @property
    def _bombs_left(self) -> int:
        return self.drill.bombs - self.history.at // 2

    @property
    def hint(self) -> int:
        return self.drill.ways(self.campaign, self._bombs_left)[0]

    def play(self, move: int) -> None:
        after = self.campaign.after(move)
        if not self.is_over and not self.drill.keeps(after, self._bombs_left - 1):
            raise IllegalMoveError(f"{name(move)} {self._objection(after)}. Try another")
        super().play(move)

    def _objection(self, after: Campaign) -> str:
        where = "a free choice" if after.sent_to is None else f"field {after.sent_to + 1}"
        escape = self.drill.escape(after, self._bombs_left - 1) if self._bombs_left > 1 else None
        if escape is not None:
            return f"gives him {where}, and he escapes with {name(escape)}"
        return f"only gives him {where}"

    def reply(self) -> None:
        if self.is_computers_turn:
            self.history = self.history.play(by_rule(self.campaign, self.opponent)[0])
        self.cursor = cursor_among(self.campaign.legal, self.cursor)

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
