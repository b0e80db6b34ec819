"""A campaign in progress. Recruit and Classic answer at once; the screen asks the others."""

from pegwaterloo.control.archive import Archive, SavedGame
from pegwaterloo.control.game import resumable
from pegwaterloo.control.games.battle.contest import TWO_PLAYERS, Contest
from pegwaterloo.control.games.campaign.keys import RULES
from pegwaterloo.control.games.campaign.theatre_game import MIDDLE, TheatreGame, cursor_among
from pegwaterloo.control.screen import Context
from pegwaterloo.engine.campaign.levels import BY_RULE, LEVELS, Request, by_rule
from pegwaterloo.engine.campaign.notation import typed_bombs
from pegwaterloo.engine.campaign.rules import Campaign
from pegwaterloo.engine.dice import Dice
from pegwaterloo.engine.errors import IllegalMoveError
from pegwaterloo.engine.waterloo.field import COMPUTER, PLAYER


class OldCampaign(TheatreGame):
    kind = "campaign"
    heading = "Campaign"
    command = "campaign"
    rules = RULES
    levels = LEVELS

    @classmethod
    def last(cls, context: Context) -> "OldCampaign":
        """The unfinished campaign played last, or else one against the next level to beat."""
        resumed = next(resumable(context, [cls]), None)
        return resumed or cls.new(context, level_to_beat(context.archive), "you")

    def set_up(self, saved: SavedGame) -> Campaign:
        self.cursor = MIDDLE
        return Campaign(self.muster(saved))

    def read_moves(self, text: str) -> list[int]:
        if len(typed_bombs(text)) > 1 and self.opponent not in (*BY_RULE, TWO_PLAYERS):
            raise IllegalMoveError(
                f"lay one bomb at a time, as {self.armies[COMPUTER]} must answer"
            )
        return super().read_moves(text)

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
            Request(self.campaign, self.opponent, self.dice_seed)
            if self.is_computers_turn
            else None
        )

    def answer(self, square: int) -> None:
        """Lay the computer's bomb."""
        self._arrive(self.history.play(square), square)

    def reply(self) -> None:
        if self.is_computers_turn and self.opponent in BY_RULE:
            square = Dice(self.dice_seed).pick(by_rule(self.campaign, self.opponent))
            self.history = self.history.play(square)
        self.cursor = cursor_among(self.campaign.legal, self.cursor)
        super().reply()

    @staticmethod
    def listing(saved: SavedGame) -> tuple[str, dict[str, object]]:
        _, fields = Contest.listing(saved)
        return "campaigns", fields

    @classmethod
    def totals(cls, archive: Archive) -> dict[str, str]:
        return {f"{level}, campaign": line for level, line in super().totals(archive).items()}


def levels_beaten(archive: Archive) -> list[str]:
    """Only a win with no help counts."""
    return [level for level in LEVELS if archive.tally(OldCampaign.kind, level).won]


def level_to_beat(archive: Archive) -> str:
    beaten = levels_beaten(archive)
    return next((level for level in LEVELS if level not in beaten), LEVELS[-1])
