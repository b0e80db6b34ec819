"""The built-in boards and patterns."""

from functools import cache
from typing import NamedTuple

from pegwaterloo.engine.pegs.board import Board
from pegwaterloo.engine.pegs.goal import Goal
from pegwaterloo.engine.pegs.grid import SQUARE, TRIANGULAR, Grid
from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.engine.pegs.position_class import class_of
from pegwaterloo.engine.pegs.puzzle import Puzzle


class Entry(NamedTuple):
    about: str
    finish: str
    picture: str  # rows are parted by "/"
    grid: Grid = SQUARE


BOARDS = {
    "english": Entry("The classic cross", "d4", "  ***/  ***/*******/***o***/*******/  ***/  ***"),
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
    "triangle": Entry("Six ways to jump", "any", "o/**/***/****/*****", TRIANGULAR),
    "triangle21": Entry("A row longer", "any", "o/**/***/****/*****/******", TRIANGULAR),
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

BUILT_IN = BOARDS | PATTERNS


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
