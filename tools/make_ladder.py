"""Generate the puzzle ladder, graded by how much luck random play would need to win."""

import math
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path

import numpy as np

from pegwaterloo.analysis import MEMORY_IN_SOLVE, analyse
from pegwaterloo.content import ladder
from pegwaterloo.content.catalogue import BUILT_IN, built_in
from pegwaterloo.engine.dice import Dice
from pegwaterloo.engine.pegs import sharecode
from pegwaterloo.engine.pegs.board import Board, Cell, flush
from pegwaterloo.engine.pegs.goal import Goal
from pegwaterloo.engine.pegs.grid import DOWN
from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.engine.pegs.position_class import possible_finishes
from pegwaterloo.engine.pegs.puzzle import Puzzle
from pegwaterloo.engine.pegs.solver.beam import Beam
from pegwaterloo.engine.pegs.solver.bitboards import Bitboards
from pegwaterloo.engine.pegs.solver.luck import Level, bits_by_finish
from pegwaterloo.engine.pegs.solver.verdicts import Budget, Question

SEED = "ladder"
WIDTH = 300_000
TEMPERATURE = 2.5
PER_GRADE = 20
MOST_EFFORT = 100_000
FULL_BOARDS = [
    ("english", "c3", "c3"),
    ("english", "d3", "d3"),
    ("english", "d2", "d2"),
    ("european", "d2", "d3"),
    ("european", "d3", "d5"),
    ("wiegleb", "e4", "e4"),
]


PEG_COUNTS = range(4, 8), range(8, 11), range(11, 14), range(14, 18), range(18, 24), range(24, 32)


def bits_of_luck(puzzle: Puzzle) -> float:
    """Exact while no level is broader than WIDTH.

    A broader one is thinned by priority sampling, which favours tidy positions and scales up the
    chances of those it keeps, so that the estimate stays unbiased.
    """
    bitboards = Bitboards(puzzle.board)
    beam = Beam(bitboards, bitboards.pack([puzzle.goal.pegs]), Budget(0, lambda positions: None))
    random = np.random.RandomState(0)

    def thinned(whole: Level) -> Level:
        level, chances = whole
        if len(level) <= WIDTH:
            return whole
        weights = chances * np.exp(-beam.untidiness(level).astype(float) / TEMPERATURE)
        priorities = weights / random.random_sample(len(level))
        threshold = np.sort(priorities)[-WIDTH - 1]
        kept = priorities > threshold
        return level[kept], (chances * np.maximum(1, threshold / weights))[kept]

    return bits_by_finish(puzzle.start, thinned).get(puzzle.goal.holes[0], math.inf)


def is_winnable(puzzle: Puzzle) -> bool:
    """Whether the solver wins with little effort, counted in positions so that it repeats."""
    question = Question(puzzle, puzzle.start)
    answer = analyse(question, math.inf, MEMORY_IN_SOLVE, lambda examined: examined < MOST_EFFORT)
    return answer.verdict == "winnable"


def outline(position: Position) -> tuple[Cell, ...]:
    """The same for all positions whose pegs make one figure, however turned or placed."""
    cells = [position.board.cells[hole] for hole in position.peg_holes]
    return min(tuple(sorted(flush(image))) for image in position.board.grid.turns_and_flips(cells))


def figure(board: Board, pegs: int, symmetries: list[tuple[int, ...]], dice: Dice) -> Position:
    """Grow a symmetric figure of at least this many pegs, each near one already placed."""
    placed: set[int] = set()
    while len(placed) < pegs:
        step = dice.pick([(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1)])
        hole = board.neighbour(dice.pick(sorted(placed or {board.middle})), step)
        if hole is not None:
            placed |= {symmetry[hole] for symmetry in symmetries}
    return Position(board, sum(1 << hole for hole in placed))


def candidates(board: Board, pegs: int, dice: Dice) -> Iterator[Puzzle]:
    """Figures mirrored both ways, then left to right, and at last lopsided; all end mid-board."""
    same, mirror = board.symmetries[:2]
    both_ways = [same, mirror, *board.symmetries[4:6]]
    central = {board.neighbour(board.middle, DOWN, rows) for rows in (-1, 0, 1)}
    for symmetries, tries in [(both_ways, 40), ([same, mirror], 3000), ([same], 3000)]:
        for _ in range(tries):
            start = figure(board, pegs, symmetries, dice)
            if start.pegs_left == pegs:
                for finish in central.intersection(possible_finishes(start)):
                    yield Puzzle("", start, Goal.at(board, finish))


def full_boards() -> Iterator[Puzzle]:
    for name, vacancy, finish in FULL_BOARDS:
        board = built_in(name).board
        yield Puzzle("", Position.full_but(board, board.hole(vacancy)), Goal.named(board, finish))


def order(bits: float, puzzle: Puzzle) -> tuple[bool, float, int]:
    """By luck, except that the puzzles of three jumps, which teach the keys, come first."""
    pegs = puzzle.start.pegs_left
    return pegs > 4, round(bits, 1), pegs


def climb() -> Iterator[tuple[int, list[tuple[float, Puzzle]]]]:
    """Each grade's puzzles with their bits of luck, easiest first."""
    dice = Dice(SEED)
    boards = cycle(["english", "european", "english", "diamond", "wiegleb"])
    used = {outline(built_in(name).start) for name in BUILT_IN}
    full = [(bits_of_luck(puzzle), puzzle) for puzzle in full_boards()]
    least_bits = 0.0
    for number, (most_bits, sizes) in enumerate(zip(ladder.MOST_BITS, PEG_COUNTS, strict=True), 1):
        rungs = [(bits, puzzle) for bits, puzzle in full if least_bits <= bits < most_bits]
        peg_counts = cycle(sizes)
        tried: set[Puzzle] = set()
        while len(rungs) < PER_GRADE:
            board = built_in(next(boards)).board
            for puzzle in candidates(board, next(peg_counts), dice):
                if puzzle in tried or outline(puzzle.start) in used:
                    continue
                tried.add(puzzle)
                if is_winnable(puzzle) and least_bits <= (bits := bits_of_luck(puzzle)) < most_bits:
                    used.add(outline(puzzle.start))
                    rungs.append((bits, puzzle))
                    break
        yield number, sorted(rungs, key=lambda rung: order(*rung))
        least_bits = most_bits


def main() -> None:
    lines = ['"""Written by tools/make_ladder.py. Share codes by grade, easiest first."""', ""]
    lines.append("CODES = (")
    for grade, rungs in climb():
        print(f"grade {grade}: {rungs[0][0]:.1f} to {rungs[-1][0]:.1f} bits")
        lines.append("    (")
        lines += [f'        "{sharecode.encode(p)}",  # {bits:.1f} bits' for bits, p in rungs]
        lines.append("    ),")
    path = Path(ladder.__file__).with_name("ladder_codes.py")
    path.write_text("\n".join([*lines, ")", ""]), encoding="utf-8")


if __name__ == "__main__":
    main()
