"""What a campaign says: what just happened, how it stands, and what a bomb is good for."""

from pegwaterloo.control.games.armies.words import Armies, victory, whose
from pegwaterloo.control.games.campaign.findings import Worth
from pegwaterloo.control.games.campaign.rules import CampaignHistory
from pegwaterloo.control.scene import Phrase
from pegwaterloo.control.sentences import joined
from pegwaterloo.engine.campaign.rules import Campaign, field_of, in_lines, name
from pegwaterloo.engine.waterloo.field import EMPTY
from pegwaterloo.engine.waterloo.tactics import DRAW, LOSS, WIN
from pegwaterloo.engine.wording import listed

ASKS_FOR = "a square"
_PROVED: dict[int, Phrase] = {
    WIN: ("Won, with best play", "good"),
    DRAW: ("Drawn, with best play", "text"),
    LOSS: ("Lost, against best play", "bad"),
}
_CLEAR_LEAD = 0.15


def bombed(armies: Armies, before: Campaign, square: int) -> str:
    field = field_of(square)
    has_taken = before.after(square).owner(field) != EMPTY
    end = f", and took field {field + 1}." if has_taken else "."
    return f"{armies[before.turn]} bombed {name(square)}{end}"


def last_bomb(armies: Armies, history: CampaignHistory) -> str:
    if history.last_move is None:
        return ""
    return bombed(armies, history.positions[history.at - 1], history.last_move)


def bombs(armies: Armies, history: CampaignHistory) -> list[str]:
    """What each bomb so far did."""
    laid = zip(history.positions, history.played, strict=False)
    return [bombed(armies, before, square) for before, square in laid]


def where_to_bomb(campaign: Campaign) -> str:
    return "in any open field" if campaign.sent_to is None else f"in field {campaign.sent_to + 1}"


def turn(armies: Armies, campaign: Campaign) -> str:
    return f"{whose(armies[campaign.turn])} turn, {where_to_bomb(campaign)}."


def result(armies: Armies, campaign: Campaign) -> Phrase:
    if campaign.winner == EMPTY:
        return "A draw: no field is left open.", "strong"
    return victory(armies, campaign.winner, "campaign")


def ending(armies: Armies, history: CampaignHistory) -> Phrase:
    """The result, and the bomb that won."""
    campaign = history.now
    said, tone = result(armies, campaign)
    if campaign.winner == EMPTY:
        return said, tone
    fields = listed([str(field + 1) for field in in_lines(campaign.taken(campaign.winner))])
    return joined(said, f"{name(history.played[-1])} completed fields {fields}."), tone


def figure(estimate: float) -> str:
    """Without a proof it is never rounded to the whole way, nor is a zero given a sign."""
    rounded = max(-0.99, min(round(estimate, 2), 0.99))
    return f"{rounded:+.2f}" if rounded else "0.00"


def verdict(worth: Worth) -> Phrase:
    if worth.outlook is not None:
        return _PROVED[worth.outlook]
    if abs(worth.estimate) < _CLEAR_LEAD:
        return f"Estimate {figure(worth.estimate)}: about level", "text"
    return (
        f"Estimate {figure(worth.estimate)}: {'ahead' if worth.estimate > 0 else 'behind'}",
        "text",
    )


def in_short(worth: Worth) -> str:
    """A position's worth, in words for the middle of a sentence."""
    if worth.outlook is None:
        return f"an estimate of {figure(worth.estimate)}"
    return {WIN: "a proved win", DRAW: "a proved draw", LOSS: "a proved loss"}[worth.outlook]
