"""The solver's plan: cheap proofs, the table, then the beam and exhaustive search by turns."""

from collections.abc import Sequence
from itertools import pairwise

from pegwaterloo.engine.pegs.board import Jump
from pegwaterloo.engine.pegs.catalogue import built_in
from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.engine.pegs.position_class import possible_finishes
from pegwaterloo.engine.pegs.solver.beam import Beam
from pegwaterloo.engine.pegs.solver.bitboards import Bitboards
from pegwaterloo.engine.pegs.solver.central import central_table
from pegwaterloo.engine.pegs.solver.exhaustive import ExhaustiveSearch
from pegwaterloo.engine.pegs.solver.verdicts import (
    Answer,
    Budget,
    OutOfTimeError,
    Question,
    ReadData,
)
from pegwaterloo.engine.wording import counted

_FIRST_WIDTH = 32
# Growing the ends to this many times the beam's width costs about as much as the beam does.
_ENDS_PER_WIDTH = 12


def solve(question: Question, budget: Budget, read: ReadData) -> Answer:
    puzzle, position = question
    if puzzle.is_won(position):
        return Answer("winnable", "The game is already won.")
    if not position.jumps():
        return Answer("lost", f"No jumps left, with {counted(position.pegs_left, 'peg')} to show.")
    finishes = possible_finishes(position, puzzle.finish)
    if not finishes:
        return Answer(
            "lost",
            "No jump changes the parity of the pegs on the diagonals (the position's class), "
            f"and it rules out a single peg {puzzle.goal}.",
        )
    central = built_in("english")
    if position.board == central.board and central.finish in finishes:
        if position in central_table(read):
            return _winnable(question, central_table(read).solution(position))
        # Absence from the table proves a loss only for positions reached from the standard start.
        if puzzle.is_same(central):
            return Answer("lost", "It is not in the full table of this game's winnable positions.")
    try:
        return _search(question, finishes, budget)
    except OutOfTimeError:
        return Answer("unknown", "Time ran out before a win or a proof was found.")
    except MemoryError:
        return Answer("unknown", "Memory ran out before a win or a proof was found.")


def _search(question: Question, finishes: list[int], budget: Budget) -> Answer:
    puzzle, position = question
    bitboards = Bitboards(position.board)
    start = bitboards.pack([position.pegs])
    goals = bitboards.pack(1 << hole for hole in finishes)
    search = ExhaustiveSearch(bitboards, start, goals, budget)
    if search.forward.pagodas.learn(start):
        return Answer(
            "lost",
            f"The pegs are too few or too scattered to end as one {puzzle.goal}: by a count that "
            "no jump can raise (a pagoda function), they already fall short.",
        )
    line = _find_line(search, Beam(bitboards, finishes, budget))
    if line is None:
        return Answer("lost", f"Every way to go on was tried; none leaves one peg {puzzle.goal}.")
    return _winnable(question, _jumps_along([Position(position.board, pegs) for pegs in line]))


def _find_line(search: ExhaustiveSearch, beam: Beam) -> list[int] | None:
    """A winning line of positions. Only a complete search may say that there is none."""
    width, has_room = _FIRST_WIDTH, True
    while True:
        try:
            if has_room:
                search.grow_until(_ENDS_PER_WIDTH * width)
        except MemoryError:
            has_room = False  # for a proof; the beam may yet find a win
        if search.is_complete:
            return search.join(search.forward.levels)
        if line := beam.bridge(search, width):
            return line
        width *= 4


def _jumps_along(line: list[Position]) -> list[Jump]:
    return [
        next(jump for jump in before.jumps() if before.after(jump) == after)
        for before, after in pairwise(line)
    ]


def _winnable(question: Question, jumps: Sequence[Jump]) -> Answer:
    reason = f"One peg can be left {question.puzzle.goal}, after {counted(len(jumps), 'jump')}."
    return Answer("winnable", reason, tuple(jumps))
