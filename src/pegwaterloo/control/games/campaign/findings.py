"""What is known of a campaign's positions, and what to ask about next."""

from typing import NamedTuple

from pegwaterloo.control.history import History
from pegwaterloo.engine.campaign.levels import QUICK_LOOK, Advice, NoAdvice, Request
from pegwaterloo.engine.campaign.rules import Campaign
from pegwaterloo.engine.waterloo.tactics import LOSS, WIN

_EMPEROR = "emperor"
_LEAST_COST = 0.1  # a smaller drop in the estimate may be only its own unsteadiness
_SUSPECTS = 2  # of the costliest bombs, for the Emperor to check; each takes him a second or two
_LONGEST_SEQUEL = 9  # bombs, where the end is not proved


class Worth(NamedTuple):
    """What a position is worth to one army."""

    estimate: float
    outlook: int | None = None  # WIN, DRAW or LOSS, if that is proved

    def to_enemy(self) -> "Worth":
        return Worth(-self.estimate, None if self.outlook is None else -self.outlook)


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

    def advice(self, campaign: Campaign) -> Advice | None:
        """The Emperor's, or failing that the quick look's."""
        known = (self._advice.get(Request(campaign, level)) for level in (_EMPEROR, QUICK_LOOK))
        return next(filter(None, known), None)

    def worth(self, campaign: Campaign, side: int) -> Worth | None:
        if campaign.is_over:
            return Worth(campaign.winner * side, campaign.winner * side)
        advice = self.advice(campaign)
        if advice is None:
            return None
        worth = Worth(advice.estimate or 0.0, advice.outlook)
        return worth if side == campaign.turn else worth.to_enemy()

    def change(self, before: Campaign, square: int) -> tuple[Worth, Worth]:
        """What a position was worth to the army that bombed, and what it is worth after."""
        was = self.worth(before, before.turn)
        now = self.worth(before.after(square), before.turn)
        if was is None or now is None:
            raise LookupError("both positions must be asked about first")
        return was, now

    def ask(self, campaign: Campaign, level: str = _EMPEROR) -> Request | None:
        """The request to send, or None if there is no need."""
        request = Request(campaign, level)
        return None if campaign.is_over or self.trouble or request in self._advice else request

    def sequel(self, campaign: Campaign) -> list[int]:
        """The play expected until the army to move takes a field, or to the end of a proved win."""
        return self._walk(campaign)[0]

    def ask_sequel(self, campaign: Campaign) -> Request | None:
        return self.ask(campaign) or self._walk(campaign)[1]

    def _walk(self, start: Campaign) -> tuple[list[int], Request | None]:
        worth = self.worth(start, start.turn)
        is_won = worth is not None and worth.outlook == WIN
        campaign = start
        line: list[int] = []
        expected: list[int] = []
        while not campaign.is_over:
            has_taken = campaign.taken(start.turn) != start.taken(start.turn)
            if not is_won and (has_taken or len(line) == _LONGEST_SEQUEL):
                break
            if not expected:
                advice = self.advice(campaign)
                if advice is None:
                    return line, self.ask(campaign, _EMPEROR if is_won else QUICK_LOOK)
                expected = list(advice.line or [advice.move])
            line.append(expected.pop(0))
            campaign = campaign.after(line[-1])
        return line, None


class Opinion:
    """What a coach can say of the bombs that people laid in one history."""

    def __init__(
        self, findings: Findings, history: History[Campaign, int], turns: list[int]
    ) -> None:
        self._findings = findings
        self._positions = history.positions[: history.at + 1]
        self._moves = history.moves
        self._turns = turns  # the places where a bomb is open to blame

    def ask_worst(self) -> Request | None:
        """The quick look looks at every position, and then the Emperor at the likeliest bombs."""
        findings = self._findings
        for campaign in reversed(self._positions):
            if not findings.advice(campaign) and (request := findings.ask(campaign, QUICK_LOOK)):
                return request
        for at in self._by_cost()[:_SUSPECTS]:
            if request := findings.ask(self._positions[at]) or findings.ask(
                self._positions[at + 1]
            ):
                return request
        return None

    @property
    def worst(self) -> int | None:
        """The place before the bomb that cost most, once that is known, and if any cost much."""
        if self.ask_worst() or self._findings.trouble:
            return None
        return next(iter(self._by_cost()), None)

    def _by_cost(self) -> list[int]:
        costs = {at: self._cost(at) for at in self._turns}
        return sorted((at for at in costs if costs[at] >= _LEAST_COST), key=lambda at: -costs[at])

    def _cost(self, at: int) -> float:
        campaign = self._positions[at]
        advice = self._findings.advice(campaign)
        before = self._findings.worth(campaign, campaign.turn)
        after = self._findings.worth(self._positions[at + 1], campaign.turn)
        if not (advice and before and after) or before.outlook == LOSS:
            return 0.0
        return 0.0 if advice.move == self._moves[at] else before.estimate - after.estimate
