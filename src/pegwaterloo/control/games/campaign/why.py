"""What a bomb gave away: the reply, and the field or the line that follows."""

from collections.abc import Mapping
from itertools import accumulate

from pegwaterloo.control.games.armies.words import mid_sentence
from pegwaterloo.control.games.campaign import words
from pegwaterloo.control.games.campaign.findings import Findings
from pegwaterloo.control.games.campaign.scene import CampaignScene
from pegwaterloo.control.scene import Drawing
from pegwaterloo.control.sentences import Worded, joined
from pegwaterloo.engine.campaign.levels import Request
from pegwaterloo.engine.campaign.rules import FIELDS, Campaign, field_of, in_lines, name
from pegwaterloo.engine.waterloo.tactics import LOSS
from pegwaterloo.engine.wording import counted, listed


def ask(findings: Findings, before: Campaign, square: int) -> Request | None:
    return findings.ask(before) or findings.ask_sequel(before.after(square))


def pages(
    findings: Findings, armies: Mapping[int, str], before: Campaign, square: int
) -> list[Drawing]:
    """The bomb with what comes of it, and then that play a bomb at a time."""
    start = before.after(square)
    line = findings.sequel(start)
    if not line:
        return []
    campaigns = list(accumulate(line, Campaign.after, initial=start))
    gains = _gains(start, campaigns[-1])
    table = CampaignScene(
        start, armies, square, framed=start.fields_in_play, last=square, lit=gains
    )
    sending = Worded("", _sending(armies, start))  # on the screen, the frames show it
    sequel = _sequel(findings, armies, start, line, campaigns[-1])
    drawings = [
        Drawing(
            table._replace(hint=line[0]),
            [(joined(cost(findings, before, square), sending, sequel), "text")],
        )
    ]
    for at, bomb in enumerate(line):
        after = campaigns[at + 1]
        step = table._replace(campaign=after, focus=bomb, framed=after.fields_in_play, last=bomb)
        said = f"{at + 1} of {len(line)}: {_step(armies, campaigns[at], bomb)}"
        drawings.append(Drawing(step, [(said, "text")]))
    return drawings


def _gains(start: Campaign, end: Campaign) -> list[int]:
    """The fields that the army to move comes to take, or its winning line."""
    side = start.turn
    if end.winner == side:
        return in_lines(end.taken(side))
    return [field for field in FIELDS if end.owner(field) == side != start.owner(field)]


def _does(armies: Mapping[int, str], side: int, verb: str) -> str:
    who = mid_sentence(armies[side])
    return f"{who} {verb}" if who == "you" else f"{who} {verb}s"


def cost(findings: Findings, before: Campaign, square: int) -> str:
    was, now = findings.change(before, square)
    if was.outlook is None and now.outlook is None:
        change = f"from {words.figure(was.estimate)} to {words.figure(now.estimate)}"
        return f"{name(square)} took the estimate {change}."
    if was == now:
        return f"{name(square)} changed nothing: it was {words.in_short(was)} already."
    return f"{name(square)} turned {words.in_short(was)} into {words.in_short(now)}."


def _sending(armies: Mapping[int, str], start: Campaign) -> str:
    enemy = mid_sentence(armies[start.turn])
    if start.sent_to is None:
        return f"It gave {enemy} a free choice."
    return f"It sent {enemy} to field {start.sent_to + 1}."


def _sequel(
    findings: Findings, armies: Mapping[int, str], start: Campaign, line: list[int], end: Campaign
) -> str:
    side = start.turn
    fields = listed([str(field + 1) for field in _gains(start, end)])
    if not fields:
        return f"The coach expects {name(line[0])}, and sees no field fall soon."
    if end.winner == side:
        gain = f"{_does(armies, side, 'win')} with fields {fields}"
    else:
        gain = f"{_does(armies, side, 'take')} field {fields}"
    if len(line) == 1:
        return f"With {name(line[0])} {gain}."
    worth = findings.worth(start, -side)
    if worth and worth.outlook == LOSS:
        return f"After {name(line[0])}, {gain}."
    return f"The coach expects {name(line[0])}; {counted(len(line) - 1, 'bomb')} later {gain}."


def _step(armies: Mapping[int, str], before: Campaign, square: int) -> str:
    said = f"{_does(armies, before.turn, 'bomb')} {name(square)}"
    after = before.after(square)
    if after.winner:
        return f"{said}, for three fields in a row."
    if after.taken(before.turn) != before.taken(before.turn):
        return f"{said}, taking field {field_of(square) + 1}."
    return f"{said}."
