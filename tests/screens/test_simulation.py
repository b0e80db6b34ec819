"""Whatever happens, two honest friends end in the same game, and agree on their results."""

import os

import pytest

from simulation import Simulation
from sweeps import one_in

SEEDS = int(os.environ.get("SEEDS", 300))  # set it higher for a long run


@pytest.mark.parametrize("seed", one_in(11, range(SEEDS)))
def test_two_honest_friends_never_get_stuck_or_disagree(home, seed):
    Simulation(home.parent, seed).run(steps=90)
