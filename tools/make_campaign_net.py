"""Make the campaign's net, which learns from nothing but games against itself.

    OPENBLAS_NUM_THREADS=1 python tools/make_campaign_net.py

Each round plays a thousand games while the net learns from the rounds before. Every run is seeded
alike, but another processor or numpy may round differently, and so make a different net.
"""

import argparse
import copy
import time
from collections import deque
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np

from campaign_learner import Learner
from campaign_self_play import play
from pegwaterloo.engine.campaign.net import FILE_NAME, to_bytes
from pegwaterloo.shipped import DATA_FOLDER

ROUNDS = 2000
PROCESSES = 2  # that play
SETS = 8  # of games in a round
GAMES = 128  # in a set
REMEMBERED = 12  # rounds
STEPS = 28  # of learning in a round
BATCH_SIZE = 3072


def study(learner, memory, pace, random):
    positions = np.concatenate([positions for positions, _ in memory])
    targets = np.concatenate([targets for _, targets in memory])
    for _ in range(STEPS):
        rows = random.integers(len(targets), size=BATCH_SIZE)
        learner.learn(positions[rows], targets[rows], pace)


def train(rounds):
    """Yield the net after each round."""
    random = np.random.default_rng(1815)
    learner = Learner(random)
    memory = deque(maxlen=REMEMBERED * SETS)
    with ProcessPoolExecutor(PROCESSES) as pool:
        for done in range(rounds):
            # The games get a copy, so that the outcome does not depend on when they are sent off.
            frozen = copy.deepcopy(learner.net)
            sets = [pool.submit(play, frozen, GAMES, (done, number)) for number in range(SETS)]
            if memory:
                study(learner, memory, 1 - done / rounds, random)
            memory.extend(each.result() for each in sets)
            yield learner.net


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=ROUNDS)
    parser.add_argument("--output", type=Path, default=Path(DATA_FOLDER, FILE_NAME))
    options = parser.parse_args()
    started = time.perf_counter()
    for done, net in enumerate(train(options.rounds), start=1):
        if done % 20 == 0 or done == options.rounds:
            options.output.write_bytes(to_bytes(net))
            seconds = time.perf_counter() - started
            print(f"{done * SETS * GAMES:,} games in {seconds:.0f} s", flush=True)


if __name__ == "__main__":
    main()
