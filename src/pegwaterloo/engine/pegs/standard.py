"""The standard boards, each with its usual game. Share codes, the reader and tables know them."""

from functools import cache
from typing import NamedTuple

from pegwaterloo.engine.pegs.board import Board
from pegwaterloo.engine.pegs.goal import Goal
from pegwaterloo.engine.pegs.grid import DIAGONAL, SQUARE, TRIANGULAR, Grid
from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.engine.pegs.position_class import class_of
from pegwaterloo.engine.pegs.puzzle import Puzzle


class Recipe(NamedTuple):
    """A built-in puzzle, as it is written down."""

    about: str
    finish: str
    picture: str  # rows are parted by "/"
    grid: Grid = SQUARE

    def puzzle(self, name: str) -> Puzzle:
        start = Position.from_picture(self.picture.split("/"), self.grid)
        return Puzzle(name, start, Goal.named(start.board, self.finish))


ENGLISH = "  ***/  ***/*******/***o***/*******/  ***/  ***"

BOARDS = {
    "english": Recipe("The classic cross", "d4", ENGLISH),
    "wiegleb": Recipe(
        "The long German cross",
        "e5",
        "   ***/   ***/   ***/*********/****o****/*********/   ***/   ***/   ***",
    ),
    "european": Recipe(
        "The rounded French board", "d2", "  ***/ *****/***o***/*******/*******/ *****/  ***"
    ),
    "asymmetric": Recipe(
        "A cross with two long arms",
        "d5",
        "  ***/  ***/  ***/********/***o****/********/  ***/  ***",
    ),
    "diamond": Recipe(
        "A square on its point",
        "f2",
        "    */   o**/  *****/ *******/*********/ *******/  *****/   ***/    *",
    ),
    "diagonal": Recipe("Eight ways to jump", "d4", ENGLISH, DIAGONAL),
    "triangle": Recipe("Six ways to jump", "any", "o/**/***/****/*****", TRIANGULAR),
    "triangle21": Recipe("A row longer", "any", "o/**/***/****/*****/******", TRIANGULAR),
    "hexagon": Recipe(
        "The triangle's jumps, on 37 holes",
        "any",
        "****/*****/***o**/*******/ ******/  *****/   ****",
        TRIANGULAR,
    ),
}


@cache
def standard_game(name: str) -> Puzzle:
    return BOARDS[name].puzzle(name)


def board_name(board: Board) -> str | None:
    return next((name for name in BOARDS if standard_game(name).board == board), None)


def is_out_of_reach(position: Position) -> bool:
    """Whether its class rules it out of the standard game on its board, once that is under way."""
    name = board_name(position.board)
    if name is None or position.pegs_left >= len(position.board.holes) - 1:
        return False
    return class_of(position) != class_of(standard_game(name).start)
