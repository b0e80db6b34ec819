"""Gives the pure searches what they may not fetch: a deadline and the shipped tables."""

import os
import sys
import time
from collections.abc import Callable
from typing import Any

from pegwaterloo.content.orders import Made, Order, fill
from pegwaterloo.engine.campaign.levels import Advice, NoAdvice, Request
from pegwaterloo.engine.errors import cause_of
from pegwaterloo.engine.pegs.packages import all_loose
from pegwaterloo.engine.pegs.solver.verdicts import Aim, Answer, Budget, OutOfTimeError, Question
from pegwaterloo.shipped import read_data

# The limits are 400 MB and 1 GB for the whole process; the rest is Python, numpy, and what
# the allocator keeps from earlier searches.
MEMORY_IN_PLAY = 180 * 2**20
MEMORY_IN_SOLVE = 640 * 2**20
SECONDS_IN_PLAY = dict.fromkeys(Aim, 2.0) | {Aim.VERDICT: 60.0, Aim.PLAN: 3.0, Aim.DILEMMA: 3.0}
# A verdict ends by its work, long before its time, so that a review finds the same slip anywhere.
POSITIONS_FOR_VERDICT = 3_000_000
_ROOM_FOR_NUMPY = 96 * 2**20


def analyse(
    question: Question,
    seconds: float,
    memory: int,
    carry_on: Callable[[int], bool] = lambda examined: True,
) -> Answer:
    """Solve within limits. `carry_on` hears how many positions were examined, and may say stop."""
    deadline = 0.0
    examined = 0

    def spend(positions: int) -> None:
        nonlocal examined
        examined += positions
        if time.monotonic() > deadline or not carry_on(examined):
            raise OutOfTimeError

    try:
        _make_room_for_numpy()
        from pegwaterloo.engine.pegs.solver.search import solve

        deadline = time.monotonic() + seconds
        return solve(question, Budget(memory, spend), read_data)
    except Exception as error:  # whatever goes wrong, the question is still open
        return _no_answer(question, error)


def answer(question: Any, carry_on: Callable[[int], bool]) -> object:
    """Answer a screen's job, within the limits of play."""
    if isinstance(question, Order):
        return make(question, carry_on)
    if not isinstance(question, Question):
        return consult(question, carry_on)

    def has_work_left(examined: int) -> bool:
        is_spent = question.aim is Aim.VERDICT and examined > POSITIONS_FOR_VERDICT
        return not is_spent and carry_on(examined)

    return analyse(question, SECONDS_IN_PLAY[question.aim], MEMORY_IN_PLAY, has_work_left)


def consult(
    request: Request, carry_on: Callable[[int], bool] = lambda examined: True
) -> Advice | NoAdvice:
    """Ask one of the campaign's upper levels. Its work is fixed, so it has no deadline."""
    try:
        _make_room_for_numpy()
        from pegwaterloo.engine.campaign.opponents import advise

        return advise(request, _spending(carry_on), read_data)
    except Exception as error:
        return _no_advice(error)


def make(order: Order, carry_on: Callable[[int], bool] = lambda examined: True) -> Made:
    """Try for a practice puzzle. That work is fixed too."""
    try:
        _make_room_for_numpy()
        return fill(order, _spending(carry_on), read_data)
    except Exception as error:
        return _not_made(error)


def _spending(carry_on: Callable[[int], bool]) -> Callable[[int], None]:
    def spend(positions: int) -> None:
        if not carry_on(positions):
            raise OutOfTimeError

    return spend


def _make_room_for_numpy() -> None:
    # For arrays as small as ours, more threads would only cost time and memory to start.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if "numpy" not in sys.modules:
        bytes(_ROOM_FOR_NUMPY)  # short of it, numpy's BLAS ends the process with status 1


def _no_advice(error: Exception) -> NoAdvice:
    if isinstance(error, ImportError):
        needs = "The coach and the levels above Classic need numpy"
        return NoAdvice(f"{needs}, which failed to load: {cause_of(error)}.")
    return NoAdvice(f"The search failed: {cause_of(error)}.")


def _not_made(error: Exception) -> Made:
    return Made(trouble=f"No puzzle could be made: {cause_of(error)}.")


def failure(question: Any, error: Exception) -> object:
    """What stands for the answer to a job that could not be started."""
    if isinstance(question, Order):
        return _not_made(error)
    return _no_answer(question, error) if isinstance(question, Question) else _no_advice(error)


def _no_answer(question: Question, error: Exception) -> Answer:
    if question.win:
        # It could not be bettered, but it stands.
        return Answer("winnable", "", question.win, plan=all_loose(question.win))
    if isinstance(error, ImportError):
        return Answer(
            "unknown", f"The solver needs numpy, which failed to load: {cause_of(error)}."
        )
    return Answer("unknown", f"The solver failed: {cause_of(error)}.")
