"""The built-in games: the standard boards, and patterns and figures on them."""

from functools import cache

from pegwaterloo.engine.pegs.puzzle import Puzzle
from pegwaterloo.engine.pegs.standard import BOARDS, ENGLISH, Recipe

PATTERNS = {
    "cross": Recipe("A first game", "d4", "  ooo/  o*o/oo***oo/ooo*ooo/ooo*ooo/  ooo/  ooo"),
    "plus": Recipe("Four short arms", "d4", "  ooo/  o*o/ooo*ooo/o*****o/ooo*ooo/  o*o/  ooo"),
    "fireplace": Recipe(
        "Empty the chimney", "d4", "  ***/  ***/oo***oo/oo*o*oo/ooooooo/  ooo/  ooo"
    ),
    "pyramid": Recipe("Mind the corners", "d4", "  ooo/  o*o/oo***oo/o*****o/*******/  ooo/  ooo"),
    "arrow": Recipe(
        "Head, shaft and feathers", "d4", "  o*o/  ***/o*****o/ooo*ooo/ooo*ooo/  ***/  ***"
    ),
    "rhombus": Recipe(
        "Nearly the whole board", "d4", "  o*o/  ***/o*****o/***o***/o*****o/  ***/  o*o"
    ),
}

FIGURES = {
    "posts": Recipe("The four inner corners", "c3,e3,c5,e5", ENGLISH),
    "compass": Recipe("Four points and a pivot", "d1,a4,d4,g4,d7", ENGLISH),
    "sword": Recipe("The first pattern, as a finish", "d2,c3,d3,e3,d4,d5", ENGLISH),
    "square": Recipe("A ring around the centre", "c3,d3,e3,c4,e4,c5,d5,e5", ENGLISH),
    "corners": Recipe("All eight, and the centre", "c1,e1,a3,g3,d4,a5,g5,c7,e7", ENGLISH),
    "pinwheel": Recipe("Four sails", "e1,d2,a3,c3,e3,b4,f4,c5,e5,g5,d6,c7", ENGLISH),
    "guards": Recipe("Three at each gate", "c1,d1,e1,a3,g3,a4,d4,g4,a5,g5,c7,d7,e7", ENGLISH),
    "circle": Recipe(
        "On the European board",
        "c1,d1,e1,b2,f2,a3,g3,a4,d4,g4,a5,g5,b6,f6,c7,d7,e7",
        "  ***/ *****/*******/***o***/*******/ *****/  ***",
    ),
    "wall": Recipe(
        "The rim and the centre",
        "c1,d1,e1,c2,e2,a3,b3,f3,g3,a4,d4,g4,a5,b5,f5,g5,c6,e6,c7,d7,e7",
        ENGLISH,
    ),
}

KINDS = {"board": BOARDS, "pattern": PATTERNS, "figure": FIGURES}
BUILT_IN = BOARDS | PATTERNS | FIGURES
ALIASES = {"french": "european"}


@cache
def built_in(name: str) -> Puzzle:
    return BUILT_IN[name].puzzle(name)
