"""Make the campaign's net, which learns from nothing but games against itself.

    OPENBLAS_NUM_THREADS=1 python tools/make_campaign_net.py

Each round plays a few hundred games, looking one move ahead, while the net learns from the rounds
before. A position's target is a blend of the values that followed it in its game: TD(lambda).
Every run is seeded alike, but another processor or numpy may round differently, and so make a
different net.
"""

import argparse
import copy
import time
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from pathlib import Path

import numpy as np

from pegwaterloo.analysis import DATA_FOLDER
from pegwaterloo.engine.campaign import batch
from pegwaterloo.engine.campaign.net import (
    FILE_NAME,
    WIDTHS,
    Layer,
    activations,
    inputs_of,
    to_bytes,
    values_of,
)
from pegwaterloo.engine.campaign.theatre import Theatre

ROUNDS = 760
PLAYERS = 2  # threads, each with its own games
GAMES = 256  # for each player in a round
REMEMBERED = 8  # rounds
STEPS = 96  # of learning in a round
BATCH_SIZE = 512
LEARNING_RATE = 0.0015  # at first; it falls to nothing
LAMBDA = 0.7

# Noise is added to the value of each move, so that the net sees many kinds of position.
OPENING_BOMBS = 6
OPENING_NOISE = 0.2
NOISE = 0.04
SLIP_CHANCE = 0.03  # that a later bomb is chosen with far more noise
SLIP_NOISE = 0.5

_GRID = np.arange(9).reshape(3, 3)
SYMMETRIES = [np.rot90(grid, turns).ravel() for grid in (_GRID, _GRID.T) for turns in range(4)]
TURNED_CODES = [batch.DIGITS[:, order] @ batch.POWERS for order in SYMMETRIES]


def turned(positions, symmetry):
    """The same positions, turned or flipped in one of the eight ways."""
    order = SYMMETRIES[symmetry]
    codes = TURNED_CODES[symmetry][positions[:, order]]
    sent_to = np.append(np.argsort(order), batch.ANYWHERE)[positions[:, batch.SENT_TO]]
    return np.column_stack([codes, sent_to])


def untrained_net(random):
    net = []
    for inputs, outputs in pairwise(WIDTHS):
        weights = random.normal(0, inputs**-0.5, (inputs, outputs))
        net.append(Layer(weights.astype(np.float32), np.zeros(outputs, np.float32)))
    return net


def best_of_each(scores, parents):
    """For each parent, the index of its move with the highest score."""
    firsts = np.flatnonzero(np.diff(parents, prepend=-1))
    best = np.flatnonzero(scores == np.maximum.reduceat(scores, firsts)[parents])
    return best[np.searchsorted(best, firsts)]


def play(net, seed):
    """Play GAMES games side by side. Return their positions, and a target for each."""
    random = np.random.default_rng(seed)
    positions = np.tile(batch.encode(Theatre()), (GAMES, 1))
    turns = []
    while len(positions):
        moves = batch.moves_of(positions)
        survey = batch.survey(moves.children)
        values = -values_of(net, moves.children, survey)
        usual = OPENING_NOISE if len(turns) < OPENING_BOMBS else NOISE
        noise = np.where(random.random(len(positions)) < SLIP_CHANCE, SLIP_NOISE, usual)
        scores = values + noise[moves.parents] * random.standard_normal(len(values))
        chosen = best_of_each(scores, moves.parents)
        best = best_of_each(values, moves.parents)
        going_on = ~(survey.lost | survey.drawn | survey.won_in_one)[chosen]
        turns.append((positions, values[best], values[chosen], going_on))
        positions = moves.children[chosen[going_on]]
    return np.concatenate([turn[0] for turn in turns]), targets_of(turns)


def targets_of(turns):
    """Work back from the ends of the games.

    A target is the value of the best move, corrected by how the chosen move then turned out.
    So a noisy choice does not count against the position that it was made in.
    """
    targets = []
    later = np.zeros(0, np.float32)
    for _, best, chosen, going_on in reversed(turns):
        surprise = np.zeros_like(best)
        surprise[going_on] = -later - chosen[going_on]
        later = np.clip(best + LAMBDA * surprise, -1, 1)
        targets.append(later)
    return np.concatenate(targets[::-1])


def gradients(net, positions, targets):
    """Of the cross-entropy of values and targets, for each layer's weights and then its biases."""
    signals = activations(net, inputs_of(positions, batch.survey(positions)))
    error = (signals.pop() - targets[:, None]) / len(targets)
    found = []
    for layer, signal in zip(reversed(net), reversed(signals), strict=True):
        found = [signal.T @ error, error.sum(axis=0), *found]
        if layer is not net[0]:
            error = (error @ layer.weights.T) * (signal > 0)
    return found


class Adam:
    """The optimiser of Kingma and Ba. It changes the net in place."""

    def __init__(self, net):
        self.parts = [part for layer in net for part in layer]
        self.means = [np.zeros_like(part) for part in self.parts]
        self.squares = [np.zeros_like(part) for part in self.parts]

    def step(self, slopes, rate):
        for part, mean, square, slope in zip(
            self.parts, self.means, self.squares, slopes, strict=True
        ):
            slope += 1e-12  # or an idle unit's averages decay to subnormal numbers, which are slow
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope * slope - square)
            part -= rate * mean / (np.sqrt(square) + 1e-8)


def learn(net, optimiser, memory, rate, random):
    positions = np.concatenate([positions for positions, _ in memory])
    targets = np.concatenate([targets for _, targets in memory])
    for step in range(STEPS):
        rows = random.integers(len(targets), size=BATCH_SIZE)
        seen = turned(positions[rows], step % len(SYMMETRIES))
        optimiser.step(gradients(net, seen, targets[rows]), rate)


def train(rounds):
    random = np.random.default_rng(1815)
    net = untrained_net(random)
    optimiser = Adam(net)
    memory = deque(maxlen=REMEMBERED * PLAYERS)
    started = time.perf_counter()
    with ThreadPoolExecutor(PLAYERS) as pool:
        for done in range(rounds):
            # The players get a copy, so that the outcome does not depend on the threads' timing.
            frozen = copy.deepcopy(net)
            games = [pool.submit(play, frozen, (done, player)) for player in range(PLAYERS)]
            if memory:
                learn(net, optimiser, memory, LEARNING_RATE * (1 - done / rounds), random)
            memory.extend(each.result() for each in games)
            if (done + 1) % 20 == 0:
                seconds = time.perf_counter() - started
                print(f"{(done + 1) * PLAYERS * GAMES:,} games in {seconds:.0f} s", flush=True)
    return net


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=ROUNDS)
    parser.add_argument("--output", type=Path, default=Path(DATA_FOLDER, FILE_NAME))
    options = parser.parse_args()
    options.output.write_bytes(to_bytes(train(options.rounds)))


if __name__ == "__main__":
    main()
