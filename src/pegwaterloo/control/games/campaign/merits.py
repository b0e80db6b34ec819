"""What sets a good bomb apart from the others, and what a bad one overlooked.

Each merit is a plain fact about the board, which the player can check.
"""

from collections.abc import Iterator
from functools import lru_cache

from pegwaterloo.control.games.armies.words import Fault
from pegwaterloo.engine.campaign.levels import taking, winning
from pegwaterloo.engine.campaign.rules import Campaign, field_of, name
from pegwaterloo.engine.waterloo.tactics import DRAW, WIN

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


def fault(enemy: str, campaign: Campaign, slip: int, better: int) -> Fault | None:
    """What a slip overlooked, and the better bomb does not. The weightiest comes first."""
    bad = campaign.after(slip)
    good = campaign.after(better)
    if good.winner:
        rule = "first look for a field that would give you three in a row."
        return Fault("missed a win", "It missed a bomb that wins at once.", rule)
    if (wins := winning(bad)) and not winning(good):
        rule = "before each bomb, check that it leaves no reply that wins."
        return Fault("let a reply win", f"It lets {enemy} win with {name(wins[0])}.", rule)
    if bad.is_over or good.is_over:
        return None
    if bad.sent_to is None and good.sent_to is not None:
        rule = "avoid squares that point to a closed field."
        return Fault("gave a free choice away", f"It gave {enemy} a free choice of field.", rule)
    if (takes := _taking(bad)) and not _taking(good):
        said = f"It sent {enemy} where {name(takes[0])} takes a field."
        rule = "look which field a bomb points to, and whether it can be taken."
        return Fault("pointed to a field that could be taken", said, rule)
    if better in _taking(campaign) and slip not in _taking(campaign):
        said = f"It missed taking field {field_of(better) + 1}."
        return Fault("missed a field", said, "look for a field that you can take.")
    blocks = taking(campaign, -campaign.turn)
    if better in blocks and slip not in blocks and bad.taking(bad.turn, field_of(better)):
        said = f"It missed a block in field {field_of(better) + 1}."
        return Fault(
            "missed a block", said, "look for a line that needs blocking in the field in play."
        )
    return None
