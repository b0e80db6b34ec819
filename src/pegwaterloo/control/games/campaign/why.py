"""What comes of a bomb: the replies, and the field or the line that one army gains."""

from itertools import accumulate

from pegwaterloo.control.games.armies.words import Armies, does, mid_sentence
from pegwaterloo.control.games.campaign import words
from pegwaterloo.control.games.campaign.findings import Findings
from pegwaterloo.control.games.campaign.scene import CampaignScene
from pegwaterloo.control.scene import Drawing, Phrase
from pegwaterloo.engine.campaign.levels import Request
from pegwaterloo.engine.campaign.rules import FIELDS, Campaign, field_of, in_lines, name
from pegwaterloo.engine.waterloo.tactics import WIN
from pegwaterloo.engine.wording import listed


def ask(findings: Findings, before: Campaign, square: int, side: int) -> Request | None:
    """What `pages` must know first."""
    after = before.after(square)
    return findings.ask(before) or findings.ask(after) or findings.sequel(after, side)[1]


def pages(
    findings: Findings,
    armies: Armies,
    before: Campaign,
    square: int,
    side: int,
    verdict: Phrase,
    merit: str = "",
) -> list[Drawing]:
    """The bomb with what that army gains after it, and then that play, a bomb to a page."""
    start = before.after(square)
    line, _ = findings.sequel(start, side)
    campaigns = list(accumulate(line, Campaign.after, initial=start))
    gains = _gains(start, campaigns[-1], side)
    board = CampaignScene(
        start, armies, square, framed=start.fields_in_play, last=square, lit=gains
    )
    worth = findings.worth(start, side)
    is_proved = bool(worth and worth.outlook == WIN)
    gain = _gain(armies[side], line, gains, campaigns[-1].winner == side, is_proved)
    cause = merit or ("" if start.is_over else _sending(armies, start))
    # A small window shows only the message, so that has whichever says more.
    board = board._replace(text=cause if gain else _expected(line))
    first = board._replace(hint=line[0] if line else None)
    drawings = [Drawing(first, [verdict, (gain or cause, "text")])]
    for at, bomb in enumerate(line):
        after = campaigns[at + 1]
        step = board._replace(campaign=after, focus=bomb, framed=after.fields_in_play, last=bomb)
        said = f"{at + 1} of {len(line)}: {_step(armies, campaigns[at], bomb)}"
        drawings.append(Drawing(step, [(said, "text")]))
    return drawings


def _gains(start: Campaign, end: Campaign, side: int) -> list[int]:
    """The fields that an army comes to take, or its winning line."""
    if end.winner == side:
        return in_lines(end.taken(side))
    return [field for field in FIELDS if end.owner(field) == side != start.owner(field)]


def cost(findings: Findings, before: Campaign, square: int) -> str:
    was, now = findings.change(before, square)
    if was.outlook is None and now.outlook is None:
        change = f"from {words.figure(was.estimate)} to {words.figure(now.estimate)}"
        return f"{name(square)} took the estimate {change}."
    if was == now:
        return f"{name(square)} changed nothing: it was {words.in_short(was)} already."
    return f"{name(square)} turned {words.in_short(was)} into {words.in_short(now)}."


def _sending(armies: Armies, start: Campaign) -> str:
    enemy = mid_sentence(armies[start.turn])
    if start.sent_to is None:
        return f"It gave {enemy} a free choice."
    return f"It sent {enemy} to field {start.sent_to + 1}."


def _expected(line: list[int]) -> str:
    return f"The coach expects {name(line[0])} next." if line else ""


def _gain(army: str, line: list[int], gains: list[int], wins: bool, is_proved: bool) -> str:
    if not (line and gains):
        return ""
    fields = listed([str(field + 1) for field in gains])
    gain = f"{does(army, 'take')} field {fields}"
    if wins:
        gain = f"{does(army, 'win')} with fields {fields}"
    if len(line) == 1:
        return f"With {name(line[0])} {gain}."
    if is_proved:
        return f"{len(line)} bombs on, {gain}."
    return f"The coach expects that {len(line)} bombs on, {gain}."


def _step(armies: Armies, before: Campaign, square: int) -> str:
    said = f"{does(armies[before.turn], 'bomb')} {name(square)}"
    after = before.after(square)
    if after.winner:
        return f"{said}, for three fields in a row."
    if after.taken(before.turn) != before.taken(before.turn):
        return f"{said}, taking field {field_of(square) + 1}."
    return f"{said}."
