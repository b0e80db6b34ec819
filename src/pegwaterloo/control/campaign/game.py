"""A campaign in progress. Recruit and Classic answer at once; the screen asks the others."""

from pegwaterloo.control.archive import Archive, SavedGame
from pegwaterloo.control.campaign.keys import RULES
from pegwaterloo.control.game import resumable
from pegwaterloo.control.screen import Context
from pegwaterloo.control.waterloo.contest import TWO_PLAYERS, Contest
from pegwaterloo.engine.campaign.levels import BY_RULE, LEVELS, Request, by_rule
from pegwaterloo.engine.campaign.notation import SQUARE_NAMED, read_bomb
from pegwaterloo.engine.campaign.theatre import Theatre, name
from pegwaterloo.engine.dice import Dice
from pegwaterloo.engine.errors import IllegalMoveError, NotationError
from pegwaterloo.engine.waterloo.field import COMPUTER, PLAYER, bomb_words

_MIDDLE = 40  # the middle square of the middle field


class Campaign(Contest[Theatre]):
    kind = "campaign"
    heading = "Campaign"
    command = "campaign"
    rules = RULES
    levels = LEVELS

    @classmethod
    def last(cls, context: Context) -> "Campaign":
        """The unfinished campaign played last, or else one against the next level to beat."""
        resumed = next(resumable(context, [cls]), None)
        return resumed or cls.new(context, level_to_beat(context.archive), "you")

    def set_up(self, saved: SavedGame) -> Theatre:
        self.cursor = _MIDDLE
        return Theatre(self.muster(saved))

    def read_move(self, position: Theatre, name: str) -> int:
        if name not in SQUARE_NAMED:
            raise NotationError("it names a square that is not in any field")
        return SQUARE_NAMED[name]

    def write_move(self, move: int) -> str:
        return name(move)

    def read_moves(self, text: str) -> list[int]:
        words = bomb_words(text)
        if len(words) > 1 and self.opponent not in (*BY_RULE, TWO_PLAYERS):
            raise IllegalMoveError(
                f"lay one bomb at a time, as {self.armies[COMPUTER]} must answer"
            )
        return self.tried(len(words), lambda theatre, at: read_bomb(theatre, words[at]))

    @property
    def theatre(self) -> Theatre:
        return self.history.now

    @property
    def armies(self) -> dict[int, str]:
        if self.opponent == TWO_PLAYERS:
            return super().armies
        return {PLAYER: "You", COMPUTER: self.opponent.title()}

    def play(self, move: int) -> None:
        if self.is_computers_turn:
            raise IllegalMoveError(f"it is {self.armies[COMPUTER]}'s turn")
        super().play(move)

    @property
    def request(self) -> Request | None:
        """What the computer must be asked for its next bomb, if it is to move."""
        return (
            Request(self.theatre, self.opponent, self.dice_seed) if self.is_computers_turn else None
        )

    def answer(self, square: int) -> None:
        """Lay the computer's bomb."""
        self._arrive(self.history.play(square), square)

    def reply(self) -> None:
        if self.is_computers_turn and self.opponent in BY_RULE:
            square = Dice(self.dice_seed).pick(by_rule(self.theatre, self.opponent))
            self.history = self.history.play(square)
        self.bring_cursor_into_play()
        super().reply()

    def bring_cursor_into_play(self, field: int | None = None) -> None:
        """Put it on a square that may be bombed, the middle if that is free."""
        squares = self.theatre.legal if field is None else self.theatre.free_in(field)
        if squares and self.cursor not in squares:
            self.cursor = min(squares, key=lambda square: (square % 9 != 4, square // 9 != 4))

    @staticmethod
    def listing(saved: SavedGame) -> tuple[str, dict[str, object]]:
        _, fields = Contest.listing(saved)
        return "campaigns", fields

    @classmethod
    def totals(cls, archive: Archive) -> dict[str, str]:
        return {f"{level}, campaign": line for level, line in super().totals(archive).items()}


def levels_beaten(archive: Archive) -> list[str]:
    """Only a win with no help counts."""
    return [level for level in LEVELS if archive.tally(Campaign.kind, level).won]


def level_to_beat(archive: Archive) -> str:
    beaten = levels_beaten(archive)
    return next((level for level in LEVELS if level not in beaten), LEVELS[-1])
