"""The built-in boards, patterns and figures."""

from functools import cache
from typing import NamedTuple

from pegwaterloo.engine.pegs.board import Board
from pegwaterloo.engine.pegs.goal import Goal
from pegwaterloo.engine.pegs.grid import DIAGONAL, SQUARE, TRIANGULAR, Grid
from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.engine.pegs.position_class import class_of
from pegwaterloo.engine.pegs.puzzle import Puzzle


class Entry(NamedTuple):
    about: str
    finish: str
    picture: str  # rows are parted by "/"
    grid: Grid = SQUARE


_ENGLISH = "  ***/  ***/*******/***o***/*******/  ***/  ***"

BOARDS = {
    "english": Entry("The classic cross", "d4", _ENGLISH),
    "wiegleb": Entry(
        "The long German cross",
        "e5",
        "   ***/   ***/   ***/*********/****o****/*********/   ***/   ***/   ***",
    ),
    "european": Entry(
        "The rounded French board", "d2", "  ***/ *****/***o***/*******/*******/ *****/  ***"
    ),
    "asymmetric": Entry(
        "A cross with two long arms",
        "d5",
        "  ***/  ***/  ***/********/***o****/********/  ***/  ***",
    ),
    "diamond": Entry(
        "A square on its point",
        "f2",
        "    */   o**/  *****/ *******/*********/ *******/  *****/   ***/    *",
    ),
    "diagonal": Entry("Eight ways to jump", "d4", _ENGLISH, DIAGONAL),
    "triangle": Entry("Six ways to jump", "any", "o/**/***/****/*****", TRIANGULAR),
    "triangle21": Entry("A row longer", "any", "o/**/***/****/*****/******", TRIANGULAR),
    "hexagon": Entry(
        "The triangle's jumps, on 37 holes",
        "any",
        "****/*****/***o**/*******/ ******/  *****/   ****",
        TRIANGULAR,
    ),
}

PATTERNS = {
    "cross": Entry("A first game", "d4", "  ooo/  o*o/oo***oo/ooo*ooo/ooo*ooo/  ooo/  ooo"),
    "plus": Entry("Four short arms", "d4", "  ooo/  o*o/ooo*ooo/o*****o/ooo*ooo/  o*o/  ooo"),
    "fireplace": Entry(
        "Empty the chimney", "d4", "  ***/  ***/oo***oo/oo*o*oo/ooooooo/  ooo/  ooo"
    ),
    "pyramid": Entry("Mind the corners", "d4", "  ooo/  o*o/oo***oo/o*****o/*******/  ooo/  ooo"),
    "arrow": Entry(
        "Head, shaft and feathers", "d4", "  o*o/  ***/o*****o/ooo*ooo/ooo*ooo/  ***/  ***"
    ),
    "rhombus": Entry(
        "Nearly the whole board", "d4", "  o*o/  ***/o*****o/***o***/o*****o/  ***/  o*o"
    ),
}

FIGURES = {
    "posts": Entry("The four inner corners", "c3,e3,c5,e5", _ENGLISH),
    "compass": Entry("Four points and a pivot", "d1,a4,d4,g4,d7", _ENGLISH),
    "sword": Entry("The first pattern, as a finish", "d2,c3,d3,e3,d4,d5", _ENGLISH),
    "square": Entry("A ring around the centre", "c3,d3,e3,c4,e4,c5,d5,e5", _ENGLISH),
    "corners": Entry("All eight, and the centre", "c1,e1,a3,g3,d4,a5,g5,c7,e7", _ENGLISH),
    "pinwheel": Entry("Four sails", "e1,d2,a3,c3,e3,b4,f4,c5,e5,g5,d6,c7", _ENGLISH),
    "guards": Entry("Three at each gate", "c1,d1,e1,a3,g3,a4,d4,g4,a5,g5,c7,d7,e7", _ENGLISH),
    "circle": Entry(
        "On the European board",
        "c1,d1,e1,b2,f2,a3,g3,a4,d4,g4,a5,g5,b6,f6,c7,d7,e7",
        "  ***/ *****/*******/***o***/*******/ *****/  ***",
    ),
    "wall": Entry(
        "The rim and the centre",
        "c1,d1,e1,c2,e2,a3,b3,f3,g3,a4,d4,g4,a5,b5,f5,g5,c6,e6,c7,d7,e7",
        _ENGLISH,
    ),
}

KINDS = {"board": BOARDS, "pattern": PATTERNS, "figure": FIGURES}
BUILT_IN = BOARDS | PATTERNS | FIGURES
ALIASES = {"french": "european"}


@cache
def built_in(name: str) -> Puzzle:
    entry = BUILT_IN[name]
    start = Position.from_picture(entry.picture.split("/"), entry.grid)
    return Puzzle(name, start, Goal.named(start.board, entry.finish))


def board_name(board: Board) -> str | None:
    return next((name for name in BOARDS if built_in(name).board == board), None)


def is_central_game(puzzle: Puzzle) -> bool:
    return puzzle.is_same(built_in("english"))


def is_out_of_reach(position: Position) -> bool:
    """Whether its class rules it out of the standard game on its board, once that is under way."""
    name = board_name(position.board)
    is_under_way = position.pegs_left < len(position.board.holes) - 1
    return bool(name and is_under_way and class_of(position) != class_of(built_in(name).start))
