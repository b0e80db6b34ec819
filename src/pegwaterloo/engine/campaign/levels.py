"""The seven opponents, what they are asked and what they answer. None of this needs numpy."""

from typing import NamedTuple

from pegwaterloo.engine.campaign import LEVELS
from pegwaterloo.engine.campaign.rules import Campaign

BY_RULE = LEVELS[:2]  # the others search, with the net
# These are no opponents, but the review's judge. The first values every position, and the second
# checks each bomb that looks like a slip.
QUICK_LOOK = "quick look"
CLOSE_LOOK = "close look"


class Request(NamedTuple):
    """For advice on a position that is not over."""

    campaign: Campaign
    level: str
    seed: str = ""  # for the dice


class Advice(NamedTuple):
    """All of it is for the side to move."""

    move: int
    outlook: int | None = None  # WIN, DRAW or LOSS, if that is proved
    estimate: float | None = None  # from -1 to 1
    line: tuple[int, ...] = ()  # the play that is expected, from `move` on


class NoAdvice(NamedTuple):
    cause: str  # a sentence


def by_rule(campaign: Campaign, level: str) -> list[int]:
    """The squares that Recruit or Classic would be equally glad to bomb."""
    if wins := winning(campaign):
        return wins
    if level != "classic":
        return taking(campaign, campaign.turn) or campaign.legal
    safe = [square for square in campaign.legal if not winning(campaign.after(square))]
    choices = safe or campaign.legal
    takes = [square for square in taking(campaign, campaign.turn) if square in choices]
    blocks = [square for square in taking(campaign, -campaign.turn) if square in choices]
    return takes or blocks or choices


def taking(campaign: Campaign, side: int) -> list[int]:
    """The squares in play with which an army would take a field."""
    return [square for field in campaign.fields_in_play for square in campaign.taking(side, field)]


def winning(campaign: Campaign) -> list[int]:
    """The squares that win the campaign at once."""
    return [square for square in taking(campaign, campaign.turn) if campaign.after(square).winner]
