"""What is known of a campaign's positions, and what to ask about next."""

from typing import NamedTuple

from pegwaterloo.engine.campaign.levels import CLOSE_LOOK, QUICK_LOOK, Advice, NoAdvice, Request
from pegwaterloo.engine.campaign.rules import Campaign
from pegwaterloo.engine.waterloo.tactics import WIN

EMPEROR = "emperor"
_LONGEST_SEQUEL = 9  # bombs, where the end is not proved


class Worth(NamedTuple):
    """What a position is worth to one army."""

    estimate: float
    outlook: int | None = None  # WIN, DRAW or LOSS, if that is proved

    def to_enemy(self) -> "Worth":
        return Worth(0 - self.estimate, None if self.outlook is None else -self.outlook)


class Findings:
    """Advice is filed under its request, so none can be shown for another position."""

    def __init__(self) -> None:
        self._advice: dict[Request, Advice] = {}
        self.trouble = ""  # why no advice can be had; then nothing more is asked

    def learn(self, request: Request, answer: Advice | NoAdvice) -> None:
        if isinstance(answer, NoAdvice):
            self.trouble = answer.cause
        else:
            self._advice[request] = answer

    def answer(self, request: Request) -> Advice | None:
        return self._advice.get(request)

    def advice(self, campaign: Campaign, level: str = CLOSE_LOOK) -> Advice | None:
        """What the quick look has proved needs no close look."""
        quick = self._advice.get(Request(campaign, QUICK_LOOK))
        if level == CLOSE_LOOK and quick and quick.outlook is not None:
            return quick
        return self._advice.get(Request(campaign, level))

    def ask(self, campaign: Campaign, level: str = CLOSE_LOOK) -> Request | None:
        """The request to send, or None if there is no need."""
        if self.trouble or self.advice(campaign, level) or campaign.is_over:
            return None
        quick = self.ask(campaign, QUICK_LOOK) if level == CLOSE_LOOK else None
        return quick or Request(campaign, level)

    def worth(self, campaign: Campaign, side: int, level: str = CLOSE_LOOK) -> Worth | None:
        if advice := self.advice(campaign, level):
            worth = Worth(advice.estimate or 0.0, advice.outlook)
            return worth if side == campaign.turn else worth.to_enemy()
        return Worth(campaign.winner * side, campaign.winner * side) if campaign.is_over else None

    def change(self, before: Campaign, square: int) -> tuple[Worth, Worth]:
        """What a position was worth to the army that bombed, and what it is worth after."""
        was = self.worth(before, before.turn)
        now = self.worth(before.after(square), before.turn)
        if was is None or now is None:
            raise LookupError("both positions must be asked about first")
        return was, now

    def sequel(self, start: Campaign, side: int) -> tuple[list[int], Request | None]:
        """The play expected until that army takes a field, or to the end of its proved win.

        With it comes the request that would make it longer, if it is not yet whole.
        """
        worth = self.worth(start, side)
        is_won = worth is not None and worth.outlook == WIN
        campaign = start
        line: list[int] = []
        expected: list[int] = []
        while not campaign.is_over:
            has_taken = campaign.taken(side) != start.taken(side)
            if not is_won and (has_taken or len(line) == _LONGEST_SEQUEL):
                break
            if not expected:
                level = CLOSE_LOOK if is_won or not line else QUICK_LOOK
                advice = self.advice(campaign, level)
                if advice is None:
                    return line, self.ask(campaign, level)
                expected = list(advice.line or [advice.move])
            line.append(expected.pop(0))
            campaign = campaign.after(line[-1])
        return line, None
