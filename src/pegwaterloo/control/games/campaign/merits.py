"""What sets a good bomb apart from the others, and what a bad one overlooked.

Each merit is a plain fact about the board, which the player can check.
"""

from collections.abc import Iterator
from functools import lru_cache

from pegwaterloo.engine.campaign.levels import taking, winning
from pegwaterloo.engine.campaign.rules import Campaign, field_of, name, place_of
from pegwaterloo.engine.waterloo.tactics import DRAW, WIN

LOOK_AHEAD = "before you bomb, look at the replies, and where each would send you."
_PROVES = {WIN: "forces a win", DRAW: "holds the draw"}


@lru_cache(maxsize=8)
def apart(
    enemy: str, campaign: Campaign, square: int, outlook: int | None = None, slip: int | None = None
) -> str:
    """Set a bomb against the slip, or else against all the others. `outlook` is what it proves."""
    if campaign.after(square).winner:
        return "It wins the campaign."
    others = [each for each in campaign.legal if each != square] if slip is None else [slip]
    if not others:
        return "No other bomb can be laid."
    theirs = [_merits(enemy, campaign, each) for each in others]
    sharing = {
        merit: sum(merit in each for each in theirs) for merit in _merits(enemy, campaign, square)
    }
    merit = min(sharing, key=sharing.__getitem__, default=None)
    proof = _PROVES.get(outlook) if outlook is not None else None
    if merit is None or sharing[merit] == len(others):
        return _where_it_sends(enemy, campaign, square, proof, slip)
    if slip is not None:
        contrast = f"unlike {name(slip)}"
    elif sharing[merit]:
        contrast = f"unlike {len(others) - sharing[merit]} of the others"
    else:
        contrast = "as no other bomb does"
    return f"It {proof}, and {merit}, {contrast}." if proof else f"It {merit}, {contrast}."


def _where_it_sends(
    enemy: str, campaign: Campaign, square: int, proof: str | None, slip: int | None
) -> str:
    """With no plain merit of its own, a bomb differs only in what follows."""
    sends = f"It {_sending(enemy, campaign, square)}"
    if slip is not None and _sending(enemy, campaign, slip) != _sending(enemy, campaign, square):
        elsewhere = campaign.after(slip).sent_to
        sends += ", not to any field" if elsewhere is None else f", not to field {elsewhere + 1}"
    return f"{sends}, and {proof}." if proof else f"{sends}."


def _sending(enemy: str, campaign: Campaign, square: int) -> str:
    field = campaign.after(square).sent_to
    return (
        f"gives {enemy} a free choice" if field is None else f"sends {enemy} to field {field + 1}"
    )


def _merits(enemy: str, campaign: Campaign, square: int) -> list[str]:
    """The weightiest first."""
    field = field_of(square)
    side = campaign.turn
    after = campaign.after(square)
    facts = {
        f"leaves {enemy} no bomb that wins": not winning(after),
        f"leaves {enemy} only replies that let you win": all(map(winning, _replies(after))),
        f"takes field {field + 1}": after.owner(field) == side,
        f"blocks {enemy} in field {field + 1}": square in campaign.taking(-side, field),
        f"sends {enemy} where nothing can be taken": not _taking(after),
        f"leaves {enemy} only replies that give you a field": all(map(_taking, _replies(after))),
        f"denies {enemy} a free choice": after.sent_to is not None,
        f"threatens to take field {field + 1}": len(after.taking(side, field))
        > len(campaign.taking(side, field)),
    }
    return [] if after.is_over else [merit for merit, holds in facts.items() if holds]


def _replies(campaign: Campaign) -> Iterator[Campaign]:
    return map(campaign.after, campaign.legal)


def _taking(campaign: Campaign) -> list[int]:
    return taking(campaign, campaign.turn)


def habit(campaign: Campaign, slip: int, better: int) -> str:
    """The question that would have stopped this slip."""
    bad = campaign.after(slip)
    good = campaign.after(better)
    if good.winner:
        return "first look for a field that would give you three in a row."
    if bad.sent_to is None and good.sent_to is not None:
        return "avoid squares that point to a closed field, as they give a free choice."
    if _taking(bad) and not _taking(good):
        return "look which field a bomb points to, and whether it can be taken."
    if better in _taking(campaign) and slip not in _taking(campaign):
        return "take a field when that bomb points to a safe one."
    if slip in _taking(campaign) and place_of(slip) != place_of(better):
        return "before you take a field, look which field that bomb points to."
    return LOOK_AHEAD
