"""The campaign's searching opponents: their proofs, their dice and their rules."""

from functools import cache
from itertools import product
from random import Random

import numpy as np
import pytest

from campaign_endgames import built_endgame, known_endgames, played_endgame, random_positions
from pegwaterloo.analysis import read_data
from pegwaterloo.engine.campaign import batch, net
from pegwaterloo.engine.campaign.endgame import Endgame
from pegwaterloo.engine.campaign.levels import LEVELS, SCOUT, Request, by_rule
from pegwaterloo.engine.campaign.opponents import STYLES, advise
from pegwaterloo.engine.campaign.rules import Theatre
from pegwaterloo.engine.campaign.search import UNPROVED, Tree
from pegwaterloo.engine.waterloo.field import PLAYER
from pegwaterloo.engine.waterloo.tactics import DRAW, LOSS, WIN

SEARCHING = LEVELS[2:]


def ask(theatre, level, seed="", spend=lambda work: None):
    """Get advice, and check what is promised of all advice."""
    advice = advise(Request(theatre, level, seed), spend, read_data)
    if advice.outlook is None:
        assert -1 < advice.estimate < 1
    else:
        assert advice.estimate == advice.outlook
    assert advice.line[0] == advice.move
    for square in advice.line:
        theatre = theatre.after(square)  # an illegal one raises
    return advice


@cache
def brute_force(theatre):
    """The outlook for the side to move, by the plain rules alone."""
    if theatre.is_over:
        return theatre.winner * theatre.turn
    best = LOSS
    for square in theatre.legal:
        best = max(best, -brute_force(theatre.after(square)))
        if best == WIN:
            break
    return best


def small_endgames():
    random = Random(1)
    return [make(random, 8) for make in (played_endgame, built_endgame) for _ in range(30)]


def winning_squares(theatre):
    return [square for square in theatre.legal if theatre.after(square).winner == theatre.turn]


def test_the_emperor_proves_and_keeps_every_known_endgame():
    for number, (theatre, outlook, keeps) in enumerate(known_endgames()):
        advice = ask(theatre, "emperor", str(number))
        assert advice.outlook == outlook
        assert advice.move in keeps


def test_the_exact_search_alone_knows_every_move_of_the_known_endgames():
    for theatre, outlook, keeps in known_endgames():
        secures = Endgame(lambda work: None).secures
        assert {each for each in theatre.legal if secures(theatre, each, outlook)} == set(keeps)
        if outlook != WIN:
            assert not any(secures(theatre, each, outlook + 1) for each in theatre.legal)


def test_the_exact_search_agrees_with_brute_force():
    for theatre in small_endgames():
        secures = Endgame(lambda work: None).secures
        for square, outlook in product(theatre.legal, (WIN, DRAW, LOSS)):
            truth = -brute_force(theatre.after(square))
            assert secures(theatre, square, outlook) == (truth >= outlook)


@pytest.mark.parametrize("level", STYLES)
def test_what_a_level_calls_proved_is_true_and_its_move_keeps_it(level):
    for theatre in small_endgames():
        advice = ask(theatre, level)
        if advice.outlook is not None or level in ("emperor", SCOUT):
            assert advice.outlook == brute_force(theatre)
            assert advice.outlook == -brute_force(theatre.after(advice.move))


def test_when_the_tree_proves_nothing_the_exact_search_gives_a_whole_line_of_best_play(monkeypatch):
    monkeypatch.setitem(STYLES, "emperor", STYLES["emperor"]._replace(visits=1))
    for theatre in small_endgames():
        advice = ask(theatre, "emperor")
        outlook = advice.outlook
        for square in advice.line:
            theatre = theatre.after(square)
            outlook = -outlook
            assert brute_force(theatre) == outlook


@pytest.mark.parametrize("level", STYLES)
def test_a_win_in_one_is_taken(level):
    chances = [theatre for theatre in random_positions(Random(2), 10) if winning_squares(theatre)]
    assert chances
    for theatre in chances:
        assert ask(theatre, level).move in winning_squares(theatre)


def test_a_lost_emperor_does_not_allow_a_win_in_one_if_he_can_help_it():
    lost = [theatre for theatre in small_endgames() if brute_force(theatre) == LOSS]
    assert lost
    for theatre in lost:
        resisting = [each for each in theatre.legal if not winning_squares(theatre.after(each))]
        assert ask(theatre, "emperor").move in (resisting or theatre.legal)


@pytest.mark.parametrize("level", SEARCHING)
def test_a_seed_repeats_its_advice_and_other_seeds_vary(level):
    theatre = Theatre().after(40)
    first = ask(theatre, level, "any words")
    assert any(ask(theatre, level, str(seed)).move != first.move for seed in range(20))
    assert ask(theatre, level, "any words") == first


def test_the_scout_ignores_the_seed():
    assert len({ask(Theatre().after(40), SCOUT, seed) for seed in "abc"}) == 1


def test_a_search_stops_early_only_once_its_favourite_cannot_be_caught():
    shipped = net.from_bytes(read_data(net.FILE_NAME))
    random = Random(4)
    spared = []
    for _ in range(20):
        tree = Tree(shipped, played_endgame(random, 55), lambda work: None)
        tree.grow(300)
        root = tree.root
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

    visits = STYLES["marshal"].visits
    assert most_work(75) <= visits / 4 < visits / 2 <= most_work(55) <= visits


def test_spending_can_cancel_either_search():
    def cancel(work):
        raise TimeoutError

    with pytest.raises(TimeoutError):
        ask(Theatre(), "emperor", spend=cancel)
    with pytest.raises(TimeoutError):
        Endgame(cancel).secures(Theatre(), 40, WIN)


def test_the_rules_by_table_agree_with_the_theatre():
    theatres = list(random_positions(Random(2), 12))
    moves = batch.moves_of(np.array([batch.encode(theatre) for theatre in theatres]))
    survey = batch.survey(moves.children)
    legal = [(row, square) for row, theatre in enumerate(theatres) for square in theatre.legal]
    assert list(zip(moves.parents, moves.squares, strict=True)) == legal
    for index, (row, square) in enumerate(legal):
        child = theatres[row].after(square)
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
        theatre = Theatre()
        while not theatre.is_over:
            if theatre.turn == PLAYER:
                theatre = theatre.after(ask(theatre, "colonel", str(game)).move)
            else:
                theatre = theatre.after(random.choice(by_rule(theatre, "classic")))
        wins += theatre.winner == PLAYER
    assert wins >= 9
