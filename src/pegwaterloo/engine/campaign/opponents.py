"""The five opponents that search, and the two looks. They differ only in their `Style`."""

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from math import inf
from random import Random
from typing import NamedTuple

from pegwaterloo.engine.campaign import net
from pegwaterloo.engine.campaign.endgame import Endgame, OutOfWorkError
from pegwaterloo.engine.campaign.levels import CLOSE_LOOK, QUICK_LOOK, Advice, Request
from pegwaterloo.engine.campaign.rules import Campaign
from pegwaterloo.engine.campaign.search import UNPROVED, Node, Tree
from pegwaterloo.engine.waterloo.tactics import DRAW, LOSS, WIN

SUREST_ESTIMATE = 0.99  # only a proof may say more
LONGEST_LINE = 8
POSITIONS_FOR_LINE = 2000  # of the exact search, once the move is chosen
OPENING_BOMBS = 6
OPENING_NOISE = 0.02  # the least that an opponent has then, so that his games differ
HOPEFUL_SQUARES = 28  # with more free squares than this, an exact search seldom ends in time

# In free squares. Campaigns are decided here, so the tree gets its full visits. Later, each visit
# costs more, and the exact search needs the time.
MIDDLE_GAME = range(25, 61)


class Style(NamedTuple):
    visits: int  # of the tree search, at most; with 1, it looks one move ahead
    noise: float  # the deviation of what is added to each move's value
    perfect_from: int = 0  # with so few free squares, the exact search runs to its end
    exact_positions: int = 0  # what it may try before then


STYLES = {
    "sergeant": Style(visits=1, noise=0.24),
    "captain": Style(visits=1, noise=0.07),
    "colonel": Style(visits=20, noise=0.06),
    "marshal": Style(visits=600, noise=0.03),
    "emperor": Style(visits=20_000, noise=0.005, perfect_from=18, exact_positions=40_000),
    QUICK_LOOK: Style(visits=900, noise=0, perfect_from=16, exact_positions=4000),
    CLOSE_LOOK: Style(visits=5000, noise=0, perfect_from=16, exact_positions=15_000),
}

_load_net = lru_cache(maxsize=1)(net.from_bytes)


def advise(
    request: Request, spend: Callable[[int], None], read_data: Callable[[str], bytes]
) -> Advice:
    """Choose a move. `spend` is called often with the work done, and may raise to cancel."""
    campaign = request.campaign
    style = STYLES[request.level]
    tree = Tree(_load_net(read_data(net.FILE_NAME)), campaign, spend)
    root = tree.root
    spend(1)
    # A forced move is searched too, for the sake of the estimate.
    tree.grow(style.visits if campaign.free_count in MIDDLE_GAME else style.visits // 4)
    ranking = _ranking_with_noise(root, _noise(style, campaign), Random(request.seed))
    if root.outlook != UNPROVED:
        keeping = next(index for index in ranking if root.proofs[index] == root.outlook)
        return _proved(campaign, root.line_from(keeping), root.outlook)
    if style.exact_positions and campaign.free_count <= HOPEFUL_SQUARES:
        endgame = Endgame(spend)
        is_perfect = campaign.free_count <= style.perfect_from
        endgame.allowance = inf if is_perfect else style.exact_positions
        with suppress(OutOfWorkError):
            return _solve(endgame, campaign, root, ranking)
    estimate = min(max(root.values[root.ranking()[0]], -SUREST_ESTIMATE), SUREST_ESTIMATE)
    line = _finished(campaign, root.line_from(ranking[0]))
    return Advice(line[0], None, estimate, line)


def _noise(style: Style, campaign: Campaign) -> float:
    bombs = (campaign.player | campaign.computer).bit_count()
    if style.noise and bombs < OPENING_BOMBS:
        return max(style.noise, OPENING_NOISE)
    return style.noise


def _ranking_with_noise(root: Node, noise: float, random: Random) -> list[int]:
    """The indexes of the root's moves, in the order that an opponent would choose them."""
    ranking = root.ranking()
    if root.outlook in (WIN, LOSS):
        return ranking
    # The value of a move that the search has hardly visited is not to be trusted.
    enough = root.counts[ranking[0]] // 4
    trusted = [
        index
        for index in ranking
        if root.proofs[index] == DRAW
        or (root.proofs[index] == UNPROVED and root.counts[index] >= enough)
    ]
    trusted.sort(key=lambda index: root.values[index] + random.gauss(0, noise), reverse=True)
    return trusted + [index for index in ranking if index not in trusted]


def _solve(endgame: Endgame, campaign: Campaign, root: Node, ranking: list[int]) -> Advice:
    """Prove the outlook, and take the first move of the ranking that keeps it."""
    for outlook in (WIN, DRAW, LOSS):
        for index in ranking:
            if endgame.secures(campaign, root.squares[index], outlook):
                line = _best_play(endgame, campaign, outlook, root.line_from(index))
                return _proved(campaign, line, outlook)
    raise AssertionError("every move secures at least a loss")


def _best_play(
    endgame: Endgame, campaign: Campaign, outlook: int, expected: list[int]
) -> list[int]:
    """A line in which each bomb keeps the outlook. It follows the tree's line while that does."""
    endgame.allowance = endgame.searched + POSITIONS_FOR_LINE
    line = expected[:1]
    with suppress(OutOfWorkError):
        while len(line) < LONGEST_LINE:
            campaign = campaign.after(line[-1])
            outlook = -outlook
            if campaign.is_over:
                break
            following = expected[len(line) :] if expected[: len(line)] == line else []
            choices = _winning_at_once(campaign) + following[:1] + campaign.legal
            line.append(next(each for each in choices if endgame.secures(campaign, each, outlook)))
    return line


def _proved(campaign: Campaign, line: list[int], outlook: int) -> Advice:
    return Advice(line[0], outlook, float(outlook), _finished(campaign, line))


def _finished(campaign: Campaign, line: list[int]) -> tuple[int, ...]:
    """Cut a line short, or add the winning bomb, which the tree sees without playing it."""
    for square in line:
        campaign = campaign.after(square)
    return tuple(line + _winning_at_once(campaign)[:1])[:LONGEST_LINE]


def _winning_at_once(campaign: Campaign) -> list[int]:
    side = campaign.turn
    taking = [
        square for field in campaign.fields_in_play for square in campaign.taking(side, field)
    ]
    return [square for square in taking if campaign.after(square).winner == side]
