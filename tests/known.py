"""Published games, and the keys that play them."""

import sys
from itertools import pairwise
from pathlib import Path

from referee import cell

DATA = Path(__file__).parent / "data"
PROGRAM = (sys.executable, "-m", "pegwaterloo")
STUBBORN = (sys.executable, str(Path(__file__).with_name("stubborn.py")))


def jumps(moves):
    return [f"{a}-{b}" for move in moves.split() for a, b in pairwise(move.split("-"))]


BERGHOLT = (
    "d6-d4 f5-d5 e7-e5 e4-e6 e2-e4 g3-e3 d3-f3 g5-g3-e3 c5-e5 a5-c5 b3-d3-f3-f5-d5-b5 "
    "c7-e7-e5-e3 c1-c3 c4-c2 e1-c1-c3 a3-a5-c5 c6-c4-c2-e2-e4-c4 b4-d4"
)
NEAR_MISS = BERGHOLT.replace("b4-d4", "c4-a4")
SLOW_WIN = BERGHOLT.replace("g5-g3-e3 c5-e5", "g5-g3 c5-e5 g3-e3")
DEAD_END = "d2-d4 d5-d3 b4-d4 e4-c4 g4-e4 d7-d5"
THROWN_AWAY = "d2-d4 d5-d3 b4-d4 d3-d5"  # the one position that is lost after four jumps
COUNTED_OUT = "d6-d4 b5-d5 b3-b5 d4-b4 c7-c5 a4-c4 f4-d4 d4-b4 d3-b3 e2-e4 g3-e3 d1-d3 e4-e2"
CROSS = "d3-b3 d5-d3 e3-c3 b3-d3 d2-d4"


def keys_for(moves, cursor="d4"):
    """Walk to each peg by way of the English board's centre, choose it, and jump with an arrow."""
    keys = []
    for jump in jumps(moves):
        source, landing = jump.split("-")
        keys += [*_arrows(cursor, "d4", inwards=True), *_arrows("d4", source, inwards=False)]
        keys += ["enter", _arrows(source, landing, inwards=True)[0]]
        cursor = landing
    return keys


def _arrows(start, end, inwards):
    (y, x), (to_y, to_x) = cell(start), cell(end)
    vertical = ["down"] * (to_y - y) + ["up"] * (y - to_y)
    horizontal = ["right"] * (to_x - x) + ["left"] * (x - to_x)
    in_a_side_arm = abs((x if inwards else to_x) - 3) > 1
    return vertical + horizontal if in_a_side_arm == inwards else horizontal + vertical


# A campaign in which i4, and no other bomb, wins in two.
WIN_IN_TWO = (
    "a5 c5 g4 c2 h6 e8 e5 f6 g8 b5 e6 d9 b9 f7 i1 g2 "
    "b6 a8 b4 f3 g9 b8 e4 e3 g7 b2 h4 d3 a7 a2 a4 c8"
)
