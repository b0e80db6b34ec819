"""The puzzle ladder. Each grade is a rank, and a puzzle is named like cadet-1."""

from itertools import pairwise
from typing import NamedTuple

from pegwaterloo.content.catalogue import ALIASES, BUILT_IN, built_in
from pegwaterloo.content.ladder_codes import CODES
from pegwaterloo.content.par import Par, shipped_par
from pegwaterloo.engine.pegs import sharecode
from pegwaterloo.engine.pegs.puzzle import Puzzle

RANKS = ("cadet", "corporal", "sergeant", "captain", "colonel", "marshal")
MOST_BITS = (4, 7, 10, 14, 19, 60)  # of luck; each grade begins where the one before it ends


class Rung(NamedTuple):
    name: str
    grade: int
    code: str

    @property
    def puzzle(self) -> Puzzle:
        return sharecode.decode(self.code, self.name)

    @property
    def par(self) -> Par:
        return shipped_par(self.puzzle)


# Easiest first.
RUNGS = tuple(
    Rung(f"{RANKS[grade]}-{number}", grade + 1, code)
    for grade, codes in enumerate(CODES)
    for number, code in enumerate(codes, 1)
)


def rung_above(puzzle: Puzzle) -> Rung | None:
    code = sharecode.encode(puzzle)
    return next((above for rung, above in pairwise(RUNGS) if rung.code == code), None)


def puzzle_named(name: str) -> Puzzle | None:
    """A built-in game, or a rung."""
    name = ALIASES.get(name, name)
    if name in BUILT_IN:
        return built_in(name)
    return next((rung.puzzle for rung in RUNGS if rung.name == name), None)


def by_its_name(puzzle: Puzzle) -> Puzzle:
    """The puzzle, named as the built-in game or the rung that it is, if it is one."""
    code = sharecode.encode(puzzle)
    names = [name for name in BUILT_IN if built_in(name).is_same(puzzle)]
    names += [rung.name for rung in RUNGS if rung.code == code]
    return puzzle._replace(name=names[0]) if names else puzzle
