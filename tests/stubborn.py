"""The real program, with a solver that searches for as long as it may and decides nothing."""

import sys
import time

from pegwaterloo.cli import main
from pegwaterloo.engine.pegs.solver import search


def search_for_ever(question, budget, read):
    while True:
        budget.spend(1000)
        time.sleep(0.001)


search._search = search_for_ever
sys.exit(main())
