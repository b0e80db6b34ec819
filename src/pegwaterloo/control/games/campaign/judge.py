"""The one judge of a campaign's bombs.

The quick look values every position. Where a bomb seems to have cost something, the close look
values the positions on both sides of it. The order is fixed, so a game always gets the same slips.
"""

from collections.abc import Sequence
from typing import NamedTuple

from pegwaterloo.control.games.campaign.findings import Findings, Worth
from pegwaterloo.control.games.campaign.rules import CampaignHistory
from pegwaterloo.control.play.answers import Judged, Judgement
from pegwaterloo.engine.campaign.levels import CLOSE_LOOK, QUICK_LOOK, Request
from pegwaterloo.engine.waterloo.field import PLAYER
from pegwaterloo.engine.waterloo.tactics import LOSS

SLIP = 0.3  # a fall in the estimate
_NEAR_ENOUGH = 0.1


class Opinion(NamedTuple):
    judgement: Judgement
    worths: Sequence[Worth | None]  # of each position to the first army, as far as is known


def opinion_of(findings: Findings, history: CampaignHistory) -> Opinion:
    positions = history.positions[: history.at + 1]
    levels = [QUICK_LOOK] * len(positions)
    judged: list[Judged] = []
    request: Request | None = None
    while (at := len(judged)) < history.at:
        before, after = positions[at : at + 2]
        was = findings.worth(before, before.turn, levels[at])
        now = findings.worth(after, before.turn, levels[at + 1])
        advice = findings.advice(before, levels[at])
        if not (was and now and advice):
            request = findings.ask(before, levels[at]) or findings.ask(after, levels[at + 1])
            break
        if not _is_suspect(was, now) or levels[at] == levels[at + 1] == CLOSE_LOOK:
            judged.append(_judged(was, now, history.moves[at], advice.move))
            continue
        if levels[at] == QUICK_LOOK and judged:
            judged.pop()  # the bomb before led to this position, so it is judged again
        levels[at] = levels[at + 1] = CLOSE_LOOK
    worths = [
        findings.worth(position, PLAYER, level) or findings.worth(position, PLAYER, QUICK_LOOK)
        for position, level in zip(positions, levels, strict=True)
    ]
    return Opinion(Judgement(judged, request, findings.trouble), worths)


def _is_suspect(was: Worth, now: Worth) -> bool:
    """A rise shows that the position before was misjudged, and perhaps the bomb before that."""
    return abs(was.estimate - now.estimate) >= SLIP or _has_lost_its_proof(was, now)


def _has_lost_its_proof(was: Worth, now: Worth) -> bool:
    return was.outlook not in (None, LOSS) and now.outlook is None


def _judged(was: Worth, now: Worth, square: int, best: int) -> Judged:
    has_fallen = was.estimate - now.estimate >= SLIP
    is_slip: bool | None = has_fallen
    if square == best and was.outlook is not None:
        is_slip = False  # the proof goes through this bomb
    elif square == best and has_fallen:
        is_slip = None  # the judge knows no better one
    elif not has_fallen and _has_lost_its_proof(was, now):
        is_slip = None
    return Judged(is_slip, best if is_slip else None, now.outlook, now.estimate)


def passes(best: Worth, tried: Worth) -> bool:
    """Whether a try keeps a proved result or, short of a proof, is near enough to the best."""
    if best.outlook is not None and tried.outlook is not None:
        return tried.outlook >= best.outlook
    return tried.outlook != LOSS and best.estimate - tried.estimate <= _NEAR_ENOUGH
