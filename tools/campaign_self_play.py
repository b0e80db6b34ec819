"""Games of the campaign's net against itself, looking one move ahead, and what they teach.

A position's target is a blend of the chances that followed it in its game: TD(lambda).
"""

import numpy as np

from pegwaterloo.engine.campaign import batch
from pegwaterloo.engine.campaign.net import chances_of, values_of
from pegwaterloo.engine.campaign.rules import Campaign

LAMBDA = 0.7

# Noise is added to the value of each move, so that the net sees many kinds of position.
OPENING_BOMBS = 6
OPENING_NOISE = 0.2
NOISE = 0.04
SLIP_CHANCE = 0.03  # that a later bomb is chosen with far more noise
SLIP_NOISE = 0.5


def best_of_each(scores, parents):
    """For each parent, the index of its move with the highest score."""
    firsts = np.flatnonzero(np.diff(parents, prepend=-1))
    best = np.flatnonzero(scores == np.maximum.reduceat(scores, firsts)[parents])
    return best[np.searchsorted(best, firsts)]


def for_the_enemy(chances):
    return chances[:, ::-1]


def play(net, games, seed):
    """Play games side by side. Return their positions, and a target for each."""
    random = np.random.default_rng(seed)
    positions = np.tile(batch.encode(Campaign()), (games, 1))
    turns = []
    while len(positions):
        moves = batch.moves_of(positions)
        survey = batch.survey(moves.children)
        chances = for_the_enemy(chances_of(net, survey))
        values = values_of(chances)
        usual = OPENING_NOISE if len(turns) < OPENING_BOMBS else NOISE
        noise = np.where(random.random(len(positions)) < SLIP_CHANCE, SLIP_NOISE, usual)
        scores = values + noise[moves.parents] * random.standard_normal(len(values))
        chosen = best_of_each(scores, moves.parents)
        best = best_of_each(values, moves.parents)
        going_on = ~(survey.lost | survey.drawn | survey.won_in_one)[chosen]
        turns.append((positions, chances[best], chances[chosen], going_on))
        positions = moves.children[chosen[going_on]]
    return np.concatenate([turn[0] for turn in turns]), targets_of(turns)


def targets_of(turns):
    """Work back from the ends of the games.

    A target is the chances after the best move, corrected by how the chosen move then turned out.
    So a noisy choice does not count against the position that it was made in.
    """
    targets = []
    later = np.zeros((0, 3), np.float32)
    for _, best, chosen, going_on in reversed(turns):
        surprise = np.zeros_like(best)
        surprise[going_on] = for_the_enemy(later) - chosen[going_on]
        later = np.maximum(best + LAMBDA * surprise, 0)
        later /= later.sum(axis=1, keepdims=True)
        targets.append(later)
    return np.concatenate(targets[::-1])
