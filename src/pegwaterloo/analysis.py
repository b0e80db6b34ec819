"""Gives the pure solver what it may not fetch for itself: a deadline and the shipped tables."""

import os
import sys
import time
from collections.abc import Callable

from pegwaterloo.engine.errors import cause_of
from pegwaterloo.engine.pegs.packages import all_loose
from pegwaterloo.engine.pegs.solver.verdicts import Aim, Answer, Budget, OutOfTimeError, Question

DATA_FOLDER = os.path.join(os.path.dirname(__file__), "data")

# The limits are 400 MB and 1 GB for the whole process; the rest is Python, numpy, and what
# the allocator keeps from earlier searches.
MEMORY_IN_PLAY = 180 * 2**20
MEMORY_IN_SOLVE = 640 * 2**20
SECONDS_IN_PLAY = dict.fromkeys(Aim, 2.0) | {Aim.VERDICT: 8.0, Aim.PLAN: 3.0}
_ROOM_FOR_NUMPY = 96 * 2**20


def analyse(
    question: Question,
    seconds: float,
    memory: int,
    carry_on: Callable[[int], bool] = lambda examined: True,
) -> Answer:
    """Solve within limits. `carry_on` hears how many positions were examined, and may say stop."""
    # The solver never calls BLAS, whose idle threads would only cost time and memory to start.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    deadline = 0.0
    examined = 0

    def spend(positions: int) -> None:
        nonlocal examined
        examined += positions
        if time.monotonic() > deadline or not carry_on(examined):
            raise OutOfTimeError

    try:
        if "numpy" not in sys.modules:
            bytes(_ROOM_FOR_NUMPY)  # short of it, numpy's BLAS ends the process with status 1
        from pegwaterloo.engine.pegs.solver.search import solve

        deadline = time.monotonic() + seconds
        return solve(question, Budget(memory, spend), read_data)
    except Exception as error:  # whatever goes wrong, the question is still open
        return failure(question, error)


def answer(question: Question, carry_on: Callable[[int], bool]) -> Answer:
    """Within the limits of play."""
    return analyse(question, SECONDS_IN_PLAY[question.aim], MEMORY_IN_PLAY, carry_on)


def failure(question: Question, error: Exception) -> Answer:
    if question.win:
        # It could not be bettered, but it stands.
        return Answer("winnable", "", question.win, plan=all_loose(question.win))
    if isinstance(error, ImportError):
        return Answer(
            "unknown", f"The solver needs numpy, which failed to load: {cause_of(error)}."
        )
    return Answer("unknown", f"The solver failed: {cause_of(error)}.")


def read_data(name: str) -> bytes:
    with open(os.path.join(DATA_FOLDER, name), "rb") as file:
        return file.read()
