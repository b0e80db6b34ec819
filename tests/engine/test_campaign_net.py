"""The campaign's net: what it is told, what it answers, and how it learns."""

from itertools import permutations, product
from random import Random
from statistics import mean

import numpy as np
import pytest

from campaign_endgames import known_endgames, random_positions
from campaign_learner import Learner, gradients
from campaign_self_play import play, targets_of
from pegwaterloo.engine.campaign import batch, features, net
from pegwaterloo.engine.campaign.rules import Campaign, has_line, row_and_column, square_at
from pegwaterloo.engine.waterloo.tactics import LOSS, WIN
from pegwaterloo.shipped import read_data

THEATRES = list(random_positions(Random(2), 3))


def shipped():
    return net.from_bytes(read_data(net.FILE_NAME))


def encoded(campaigns):
    return np.array([batch.encode(campaign) for campaign in campaigns])


def chances(layers, campaigns):
    return net.chances_of(layers, batch.survey(encoded(campaigns)))


def turned(row, column):
    return column, 8 - row


def flipped(row, column):
    return row, 8 - column


def image(campaign, motion):
    def moved(square):
        return square_at(*motion(*row_and_column(square)))

    def all_moved(bombs):
        return sum(1 << moved(square) for square in range(81) if bombs >> square & 1)

    sent_to = None if campaign.sent_to is None else moved(9 * campaign.sent_to) // 9
    return Campaign(
        campaign.turn, all_moved(campaign.player), all_moved(campaign.computer), sent_to
    )


def i_take_it(picture, order, is_mine):
    bombs = {mark: sum(1 << at for at in range(9) if picture[at] == mark) for mark in "XO"}
    for place, mine in zip(order, is_mine, strict=True):
        bombs["X" if mine else "O"] |= 1 << place
        if has_line(bombs["X"]) or has_line(bombs["O"]):
            break
    return has_line(bombs["X"])


@pytest.mark.parametrize("picture", ["XX.OO....", "X...O.X.O", "XOXXOOOX.", "XOXOXO..."])
def test_the_prospects_of_a_field_are_the_share_of_all_its_endings(picture):
    free = [place for place in range(9) if picture[place] == "."]
    endings = product(permutations(free), product((True, False), repeat=len(free)))
    share = mean(i_take_it(picture, *ending) for ending in endings)
    code = sum(".XO".index(mark) * 3**place for place, mark in enumerate(picture))
    assert features.MY_PROSPECTS[code] == pytest.approx(share)


def test_the_net_is_small_and_fills_its_file():
    data = read_data(net.FILE_NAME)
    assert len(data) <= 500_000
    assert net.to_bytes(net.from_bytes(data)) == data


def test_the_net_alone_tells_most_won_endgames_from_lost_ones():
    decided = [(each, outlook) for each, outlook, _ in known_endgames() if outlook in (WIN, LOSS)]
    campaigns, outlooks = zip(*decided, strict=True)
    values = net.values_of(chances(shipped(), campaigns))
    assert mean((np.sign(values) == outlooks).tolist()) > 0.8


@pytest.mark.parametrize("motion", [turned, flipped])
def test_the_net_is_blind_to_turns_and_flips_and_learning_keeps_it_so(motion):
    learner = Learner(np.random.default_rng(0))
    learner.learn(*play(learner.net, games=2, seed=0), pace=1)
    images = [image(campaign, motion) for campaign in THEATRES]
    for layers in (shipped(), learner.net):
        assert chances(layers, images) == pytest.approx(chances(layers, THEATRES), abs=0.002)


def cross_entropy(layers, positions, targets):
    found = net.activations(layers, features.inputs_of(batch.survey(positions)))[-1]
    return -(targets * np.log(found)).sum(axis=1).mean()


def test_the_gradients_are_the_slopes_of_the_error():
    layers = [net.Layer(*(part.astype(float) for part in layer)) for layer in shipped()]
    positions = encoded(THEATRES[20:30])
    targets = np.tile([0.7, 0.2, 0.1], (10, 1))
    before = cross_entropy(layers, positions, targets)
    for layer, slopes in zip(layers, gradients(layers, positions, targets), strict=True):
        for part, slope in zip(layer, slopes, strict=True):
            steepest = np.abs(slope).argmax()
            part.flat[steepest] += 1e-7
            rise = cross_entropy(layers, positions, targets) - before
            part.flat[steepest] -= 1e-7
            assert rise / 1e-7 == pytest.approx(slope.flat[steepest], rel=0.001)


def test_learning_lowers_the_error():
    learner = Learner(np.random.default_rng(0))
    lesson = play(shipped(), games=4, seed=0)
    before = cross_entropy(learner.net, *lesson)
    for _ in range(10):
        learner.learn(*lesson, pace=1)
    assert cross_entropy(learner.net, *lesson) < before - 0.02


def test_a_target_is_the_best_moves_chances_moved_by_how_the_chosen_one_turned_out():
    def turn(best, chosen, goes_on):
        return None, np.array([best]), np.array([chosen]), np.array([goes_on])

    first = turn([0.2, 0.4, 0.4], [0.5, 0.3, 0.2], goes_on=True)
    winning_reply = turn([0.0, 0.0, 1.0], [0.0, 0.0, 1.0], goes_on=False)
    # The loss is a surprise of 0.5, -0.3 and -0.2, and 0.7 of that counts.
    expected = np.array([[0.55, 0.19, 0.26], [0, 0, 1]])
    assert targets_of([first, winning_reply]) == pytest.approx(expected)
