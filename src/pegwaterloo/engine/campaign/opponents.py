"""The five opponents that search, and the two looks. They differ only in their `Style`."""

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from random import Random
from typing import NamedTuple

from pegwaterloo.engine.campaign import net
from pegwaterloo.engine.campaign.endgame import Endgame, OutOfWorkError
from pegwaterloo.engine.campaign.levels import CLOSE_LOOK, QUICK_LOOK, Advice, Request, winning
from pegwaterloo.engine.campaign.rules import Campaign
from pegwaterloo.engine.campaign.search import UNPROVED, Node, Tree
from pegwaterloo.engine.waterloo.tactics import DRAW, LOSS, WIN

SUREST_ESTIMATE = 0.99  # only a proof may say more
LONGEST_LINE = 8
POSITIONS_FOR_LINE = 2000  # of the exact search, once the move is chosen
OPENING_BOMBS = 6
OPENING_NOISE = 0.02  # the least that an opponent has then, so that his games differ

# The most free squares that each stage of a campaign has, after the opening.
MIDDLE_GAME = 60
LATE_GAME = 38
ENDING = 24


class Visits(NamedTuple):
    """Of the tree search, at most, in each stage. With 1, it looks one move ahead."""

    opening: int
    middle_game: int
    late_game: int
    ending: int

    def at(self, free_squares: int) -> int:
        if free_squares > MIDDLE_GAME:
            return self.opening
        if free_squares > LATE_GAME:
            return self.middle_game
        return self.late_game if free_squares > ENDING else self.ending


class Exact(NamedTuple):
    """The work of the exact search, which follows the tree's."""

    perfect_from: int  # with so few free squares, it runs to its end
    tried_from: int  # with so few, it may look at some positions
    positions: int


class Style(NamedTuple):
    visits: Visits
    noise: float  # the deviation of what is added to each move's value
    exact: Exact | None = None
    merges: bool = False  # the tree is stronger for it, so the calibrated levels do without
    patience: float = 1  # with less, the tree search settles for its favourite sooner


STYLES = {
    "sergeant": Style(Visits(1, 1, 1, 1), noise=0.24),
    "captain": Style(Visits(1, 1, 1, 1), noise=0.07),
    "colonel": Style(Visits(5, 20, 20, 5), noise=0.06),
    "marshal": Style(Visits(150, 600, 600, 150), noise=0.03),
    # More visits hardly improve his opening, and in the late game the exact search finds more.
    "emperor": Style(
        Visits(2000, 14_000, 7000, 2000),
        noise=0.005,
        exact=Exact(perfect_from=18, tried_from=LATE_GAME, positions=30_000),
        merges=True,
        patience=0.55,
    ),
    QUICK_LOOK: Style(
        Visits(4, 60, 100, 60),
        noise=0,
        exact=Exact(perfect_from=16, tried_from=ENDING, positions=800),
        merges=True,
    ),
    CLOSE_LOOK: Style(
        Visits(300, 700, 1000, 300),
        noise=0,
        exact=Exact(perfect_from=16, tried_from=LATE_GAME, positions=4500),
        merges=True,
    ),
}

_load_net = lru_cache(maxsize=1)(net.from_bytes)


def advise(
    request: Request, spend: Callable[[int], None], read_data: Callable[[str], bytes]
) -> Advice:
    """Choose a move. `spend` is called often with the work done, and may raise to cancel."""
    campaign = request.campaign
    style = STYLES[request.level]
    free_squares = campaign.free_count
    tree = Tree(_load_net(read_data(net.FILE_NAME)), campaign, spend, style.merges)
    root = tree.root
    spend(1)
    # A forced move is searched too, for the sake of the estimate.
    tree.grow(style.visits.at(free_squares), style.patience)
    ranking = _ranking_with_noise(root, _noise(style, campaign), Random(request.seed))
    if root.outlook != UNPROVED:
        keeping = next(index for index in ranking if root.proofs[index] == root.outlook)
        return _proved(campaign, root.line_from(keeping), root.outlook)
    if style.exact and free_squares <= style.exact.tried_from:
        endgame = Endgame(spend)
        if free_squares > style.exact.perfect_from:
            endgame.allowance = style.exact.positions
        return _solve(endgame, campaign, root, ranking)
    return _estimated(campaign, root.line_from(ranking[0]), root.values[root.ranking()[0]])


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
    """Prove the outlook, and take the first move of the ranking that keeps it.

    Safety is proved first, so that a search which runs out of work has still weeded out losers.
    """

    def secures(index: int, outlook: int) -> bool:
        return endgame.secures(campaign, root.squares[index], outlook, root.children.get(index))

    def proved(index: int, outlook: int) -> Advice:
        line = _best_play(endgame, campaign, outlook, root.squares[index], root.children.get(index))
        return _proved(campaign, line, outlook)

    for index in ranking:
        estimate = root.values[index]
        try:
            if secures(index, DRAW):
                estimate = max(estimate, DRAW)
                win = next((each for each in ranking if secures(each, WIN)), None)
                return proved(index, DRAW) if win is None else proved(win, WIN)
        except OutOfWorkError:
            return _estimated(campaign, root.line_from(index), estimate)
    return proved(ranking[0], LOSS)


def _best_play(
    endgame: Endgame, campaign: Campaign, outlook: int, first: int, guide: Node | None
) -> list[int]:
    """A line in which each bomb keeps the outlook. It follows the tree's line while that does."""
    endgame.allowance = endgame.searched + POSITIONS_FOR_LINE
    line = [first]
    with suppress(OutOfWorkError):
        while len(line) < LONGEST_LINE:
            campaign = campaign.after(line[-1])
            outlook = -outlook
            if campaign.is_over:
                break
            guides = guide.choices() if guide else {}
            square = next(
                each
                for each in (*winning(campaign), *guides, *campaign.legal)
                if endgame.secures(campaign, each, outlook, guides.get(each))
            )
            line.append(square)
            guide = guides.get(square)
    return line


def _estimated(campaign: Campaign, line: list[int], value: float) -> Advice:
    estimate = min(max(value, -SUREST_ESTIMATE), SUREST_ESTIMATE)
    return Advice(line[0], None, float(estimate), _finished(campaign, line))


def _proved(campaign: Campaign, line: list[int], outlook: int) -> Advice:
    return Advice(line[0], outlook, float(outlook), _finished(campaign, line))


def _finished(campaign: Campaign, line: list[int]) -> tuple[int, ...]:
    """Cut a line short, or add the winning bomb, which the tree sees without playing it."""
    for square in line:
        campaign = campaign.after(square)
    return tuple(line + winning(campaign)[:1])[:LONGEST_LINE]
