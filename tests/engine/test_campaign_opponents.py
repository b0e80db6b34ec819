"""The campaign's searching opponents: their proofs, their dice and their rules."""

from functools import cache, reduce
from itertools import product
from random import Random

import numpy as np
import pytest

from campaign_endgames import (
    SQUARES,
    built_endgame,
    known_endgames,
    played_endgame,
    random_positions,
)
from pegwaterloo.engine.campaign import LEVELS, batch, bits, net, search
from pegwaterloo.engine.campaign.endgame import Endgame
from pegwaterloo.engine.campaign.levels import CLOSE_LOOK, QUICK_LOOK, Request, by_rule
from pegwaterloo.engine.campaign.opponents import STYLES, Exact, Style, Visits, advise
from pegwaterloo.engine.campaign.rules import Campaign
from pegwaterloo.engine.campaign.search import UNPROVED, Node, Tree
from pegwaterloo.engine.waterloo.field import PLAYER
from pegwaterloo.engine.waterloo.tactics import DRAW, LOSS, WIN
from pegwaterloo.shipped import read_data
from sweeps import exhaustive, only

SEARCHING = LEVELS[2:]
G6_WINS = (
    "a7 b1 e1 e2 d5 c5 g5 b4 d1 a1 c1 i3 g8 a6 c9 i7 h1 d2 "
    "a5 b6 e9 f8 g4 b2 d6 b8 d4 b3 d9 c8 i6 i9 i8 i5 i4 i2"
)


def ask(campaign, level, seed="", spend=lambda work: None):
    """Get advice, and check what is promised of all advice."""
    advice = advise(Request(campaign, level, seed), spend, read_data)
    if advice.outlook is None:
        assert -1 < advice.estimate < 1
    else:
        assert advice.estimate == advice.outlook
    assert advice.line[0] == advice.move
    for square in advice.line:
        campaign = campaign.after(square)  # an illegal one raises
    return advice


def after(bombs):
    return reduce(Campaign.after, map(SQUARES.get, bombs.split()), Campaign())


def grown(campaign, visits, merges=True, patience=1):
    """The root of a tree."""
    tree = Tree(net.from_bytes(read_data(net.FILE_NAME)), campaign, lambda work: None, merges)
    tree.grow(visits, patience)
    return tree.root


def nodes_below(campaign, node):
    """A node for each position of a tree."""
    nodes = {campaign: node}
    for index, child in node.children.items():
        nodes |= nodes_below(campaign.after(node.squares[index]), child)
    return nodes


@cache
def brute_force(campaign):
    """The outlook for the side to move, by the plain rules alone."""
    if campaign.is_over:
        return campaign.winner * campaign.turn
    best = LOSS
    for square in campaign.legal:
        best = max(best, -brute_force(campaign.after(square)))
        if best == WIN:
            break
    return best


@cache
def small_endgames():
    random = Random(1)
    return [make(random, 8) for make in (played_endgame, built_endgame) for _ in range(30)]


def winning_squares(campaign):
    return [square for square in campaign.legal if campaign.after(square).winner == campaign.turn]


@pytest.mark.parametrize("step", [8, exhaustive(1)])
def test_the_emperor_proves_and_keeps_every_known_endgame(step):
    for number, (campaign, outlook, keeps) in list(enumerate(known_endgames()))[::step]:
        advice = ask(campaign, "emperor", str(number))
        assert advice.outlook == outlook
        assert advice.move in keeps


def test_the_exact_search_alone_knows_every_move_of_the_known_endgames():
    for campaign, outlook, keeps in known_endgames():
        secures = Endgame(lambda work: None).secures
        assert {each for each in campaign.legal if secures(campaign, each, outlook)} == set(keeps)
        if outlook != WIN:
            assert not any(secures(campaign, each, outlook + 1) for each in campaign.legal)


@pytest.mark.parametrize("step", [4, exhaustive(1)])
def test_the_exact_search_agrees_with_brute_force(step):
    for campaign in small_endgames()[::step]:
        secures = Endgame(lambda work: None).secures
        for square, outlook in product(campaign.legal, (WIN, DRAW, LOSS)):
            truth = -brute_force(campaign.after(square))
            assert secures(campaign, square, outlook) == (truth >= outlook)


@pytest.mark.parametrize("level", STYLES)
@pytest.mark.parametrize("step", [8, exhaustive(1)])
def test_what_a_level_calls_proved_is_true_and_its_move_keeps_it(level, step):
    for campaign in small_endgames()[::step]:
        advice = ask(campaign, level)
        if advice.outlook is not None or level in ("emperor", QUICK_LOOK):
            assert advice.outlook == brute_force(campaign)
            assert advice.outlook == -brute_force(campaign.after(advice.move))


def test_when_the_tree_proves_nothing_the_exact_search_gives_a_whole_line_of_best_play(monkeypatch):
    monkeypatch.setitem(STYLES, "emperor", STYLES["emperor"]._replace(visits=Visits(1, 1, 1, 1)))
    for campaign in small_endgames():
        advice = ask(campaign, "emperor")
        outlook = advice.outlook
        for square in advice.line:
            campaign = campaign.after(square)
            outlook = -outlook
            assert brute_force(campaign) == outlook


@pytest.mark.parametrize("level", STYLES)
def test_a_win_in_one_is_taken(level):
    chances = [
        campaign for campaign in random_positions(Random(2), 10) if winning_squares(campaign)
    ]
    assert chances
    for campaign in chances:
        assert ask(campaign, level).move in winning_squares(campaign)


def test_a_lost_emperor_does_not_allow_a_win_in_one_if_he_can_help_it():
    lost = [campaign for campaign in small_endgames() if brute_force(campaign) == LOSS]
    assert lost
    for campaign in lost:
        resisting = [each for each in campaign.legal if not winning_squares(campaign.after(each))]
        assert ask(campaign, "emperor").move in (resisting or campaign.legal)


@pytest.mark.parametrize("level", only(SEARCHING, *SEARCHING[:-1]))
def test_a_seed_repeats_its_advice_and_other_seeds_vary(level):
    campaign = Campaign().after(40)
    first = ask(campaign, level, "any words")
    assert any(ask(campaign, level, str(seed)).move != first.move for seed in range(20))
    assert ask(campaign, level, "any words") == first


@pytest.mark.parametrize("look", [QUICK_LOOK, CLOSE_LOOK])
def test_a_look_ignores_the_seed(look):
    assert len({ask(Campaign().after(40), look, seed) for seed in "abc"}) == 1


def test_the_close_look_proves_a_win_with_35_free_squares():
    advice = ask(after(G6_WINS), CLOSE_LOOK)
    assert (advice.move, advice.outlook) == (SQUARES["g6"], WIN)


def test_the_tree_guides_the_exact_search_to_a_shorter_proof():
    campaign = after(G6_WINS)
    guide = grown(campaign, 3000).choices()[SQUARES["g6"]]
    guided, alone = Endgame(lambda work: None), Endgame(lambda work: None)
    assert guided.secures(campaign, SQUARES["g6"], WIN, guide)
    assert alone.secures(campaign, SQUARES["g6"], WIN)
    assert guided.searched < 0.75 * alone.searched


@pytest.fixture
def advice_with(monkeypatch):
    """Advice from the net's ranking and so many positions of the exact search."""

    def advice(campaign, positions):
        style = Style(Visits(1, 1, 1, 1), noise=0, exact=Exact(0, 81, positions))
        monkeypatch.setitem(STYLES, "emperor", style)
        return ask(campaign, "emperor")

    return advice


def test_an_exact_search_that_runs_out_of_work_still_shuns_the_losers_that_it_found(advice_with):
    rescues = 0
    for campaign, outlook, _ in known_endgames():
        favourite = advice_with(campaign, 0).move
        endgame = Endgame(lambda work: None)
        if outlook != LOSS and not endgame.secures(campaign, favourite, DRAW):
            advice = advice_with(campaign, endgame.searched)
            assert advice.move != favourite
            rescues += advice.outlook is None
    assert rescues


def test_a_move_that_is_proved_safe_is_not_estimated_below_a_draw(advice_with):
    raised = 0
    for campaign, _, _ in known_endgames():
        guess = advice_with(campaign, 0)
        endgame = Endgame(lambda work: None)
        if guess.estimate < 0 and endgame.secures(campaign, guess.move, DRAW):
            advice = advice_with(campaign, endgame.searched)
            assert advice.estimate >= 0
            raised += advice.outlook is None
    assert raised


def test_a_proof_is_as_long_as_the_winners_quickest_way_against_the_longest_defence():
    def node(proof, *children):
        count = len(children)
        made = Node(list(range(count)), None, [proof] * count, [1] * count, [proof] * count)
        made.children = {index: child for index, child in enumerate(children) if child}
        return made

    wins_in_three = node(WIN, node(LOSS, None))
    wins_at_once = node(WIN, node(LOSS, None), None)
    lost = node(LOSS, wins_at_once, wins_in_three)
    assert [lost.length_of_proof(index) for index in (0, 1)] == [2, 4]
    assert lost.ranking() == [1, 0]
    assert node(WIN, lost).length_of_proof(0) == 5


@pytest.mark.parametrize("step", [10, exhaustive(1)])
def test_every_proof_in_a_merged_tree_is_true(step):
    random = Random(6)
    for campaign in [played_endgame(random, 18) for _ in range(40)][::step]:
        secures = Endgame(lambda work: None).secures
        for position, node in nodes_below(campaign, grown(campaign, 300)).items():
            for square, proof in zip(node.squares, node.proofs, strict=True):
                if proof != UNPROVED:
                    assert secures(position, square, proof)
                    assert proof == WIN or not secures(position, square, proof + 1)


@pytest.mark.parametrize("merges", [True, False])
def test_lines_that_meet_share_a_node_only_in_a_merged_tree(merges):
    nodes = [grown(after(G6_WINS), 3000, merges)]
    positions = {}
    for node in nodes:
        for index, child in node.children.items():
            if child not in positions:
                positions[child] = tuple(node.after[index])
                nodes.append(child)
    assert (len(set(positions.values())) == len(positions)) == merges


def test_positions_that_differ_only_in_a_blocked_bomb_are_one_to_both_searches():
    def both(picture):
        player, computer = (sum(1 << at for at in range(9) if picture[at] == mark) for mark in "XO")
        campaign = Campaign(PLAYER, player, computer)
        return bits.position_of(campaign), batch.SIMPLEST[batch.encode(campaign)].tolist()

    assert both("XXOOOXX..") != both("XXOOOXO..")
    assert both("XOXXOOOX.") == both("OXOOXXXO.")
    assert both("XXXOO....") == both("O.XO.X..X") != both("OOOXX....")
    assert batch.SIMPLEST[:10].tolist() == list(range(10))


def test_a_tree_stops_once_it_has_valued_its_most_positions(monkeypatch):
    monkeypatch.setattr(search, "MOST_VALUED", 500)
    assert grown(Campaign(), 5000).visits < 100


def test_less_patience_stops_a_search_sooner():
    campaign = after(G6_WINS)
    assert grown(campaign, 1000, patience=0.3).visits < grown(campaign, 1000).visits


def test_a_search_stops_early_only_once_its_favourite_cannot_be_caught():
    random = Random(4)
    spared = []
    for _ in range(20):
        root = grown(played_endgame(random, 55), 300, merges=False)
        if root.outlook == UNPROVED:
            favourite, *others = root.ranking()
            spared.append(300 - root.visits)
            for other in others:
                is_behind = root.counts[other] + spared[-1] <= root.counts[favourite]
                assert is_behind or root.proofs[other] == LOSS
    assert min(spared) >= 0
    assert max(spared) > 50


def test_the_opening_gets_a_quarter_of_the_work_of_the_middle_game():
    def most_work(free_squares):
        random = Random(5)
        games = [[] for _ in range(5)]
        for work in games:
            ask(played_endgame(random, free_squares), "marshal", spend=work.append)
        return max(map(sum, games))

    visits = STYLES["marshal"].visits.middle_game
    assert most_work(75) <= visits / 4 < visits / 2 <= most_work(55) <= visits


def test_spending_can_cancel_either_search():
    def cancel(work):
        raise TimeoutError

    with pytest.raises(TimeoutError):
        ask(Campaign(), "emperor", spend=cancel)
    with pytest.raises(TimeoutError):
        Endgame(cancel).secures(Campaign(), 40, WIN)


def test_the_rules_by_table_agree_with_the_campaign():
    campaigns = list(random_positions(Random(2), 12))
    moves = batch.moves_of(np.array([batch.encode(campaign) for campaign in campaigns]))
    survey = batch.survey(moves.children)
    legal = [(row, square) for row, campaign in enumerate(campaigns) for square in campaign.legal]
    assert list(zip(moves.parents, moves.squares, strict=True)) == legal
    for index, (row, square) in enumerate(legal):
        child = campaigns[row].after(square)
        assert moves.children[index].tolist() == batch.encode(child).tolist()
        assert survey.lost[index] == (child.winner == -child.turn)
        assert survey.drawn[index] == (child.is_over and not child.winner)
        if child.taken(child.turn).bit_count() >= 2:
            assert survey.won_in_one[index] == bool(winning_squares(child))
        else:
            assert not survey.won_in_one[index]
    assert survey.lost.any()
    assert survey.drawn.any()
    assert survey.won_in_one.any()


def test_the_net_has_learned_to_beat_classic():
    random = Random(3)
    wins = 0
    for game in range(10):
        campaign = Campaign()
        while not campaign.is_over:
            if campaign.turn == PLAYER:
                campaign = campaign.after(ask(campaign, "colonel", str(game)).move)
            else:
                campaign = campaign.after(random.choice(by_rule(campaign, "classic")))
        wins += campaign.winner == PLAYER
    assert wins >= 9
