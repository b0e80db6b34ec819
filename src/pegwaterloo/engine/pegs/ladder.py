"""The puzzle ladder. Each grade is a rank, and a puzzle is named like cadet-1."""

from itertools import pairwise
from typing import NamedTuple

from pegwaterloo.engine.pegs import sharecode
from pegwaterloo.engine.pegs.ladder_codes import CODES
from pegwaterloo.engine.pegs.position import Puzzle

RANKS = ("cadet", "corporal", "sergeant", "captain", "colonel", "marshal")


class Rung(NamedTuple):
    name: str
    grade: int
    code: str

    @property
    def puzzle(self) -> Puzzle:
        return sharecode.decode(self.code, self.name)


# Easiest first.
RUNGS = tuple(
    Rung(f"{RANKS[grade]}-{number}", grade + 1, code)
    for grade, codes in enumerate(CODES)
    for number, code in enumerate(codes, 1)
)


def rung_above(puzzle: Puzzle) -> Rung | None:
    code = sharecode.encode(puzzle)
    return next((above for rung, above in pairwise(RUNGS) if rung.code == code), None)
