"""The built-in boards and patterns."""

from functools import cache
from typing import NamedTuple

from pegwaterloo.engine.pegs.board import Board
from pegwaterloo.engine.pegs.position import Position, Puzzle
from pegwaterloo.engine.pegs.position_class import class_of, default_finish


class Entry(NamedTuple):
    about: str
    finish: str | None
    picture: str  # rows are parted by "/"
    triangular: bool = False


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
    "triangle": Entry("Six ways to jump", None, "o/**/***/****/*****", triangular=True),
    "triangle21": Entry("A row longer", None, "o/**/***/****/*****/******", triangular=True),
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
    start = Position.from_picture(entry.picture.split("/"), entry.triangular)
    return Puzzle(name, start, start.board.finish_named(entry.finish or "any"))


def board_name(board: Board) -> str | None:
    return next((name for name in BOARDS if built_in(name).board == board), None)


def is_central_game(puzzle: Puzzle) -> bool:
    return puzzle.is_same(built_in("english"))


def is_out_of_reach(position: Position) -> bool:
    """Whether its class rules it out of the standard game on its board, once that is under way."""
    name = board_name(position.board)
    is_under_way = position.pegs_left < len(position.board.holes) - 1
    return bool(name and is_under_way and class_of(position) != class_of(built_in(name).start))


def with_vacancy(puzzle: Puzzle, vacancy: int) -> Puzzle:
    """The puzzle's board, filled but for one hole."""
    start = Position.full_but(puzzle.board, vacancy)
    if start == puzzle.start:
        return puzzle
    name = f"{board_name(puzzle.board) or puzzle.name} from {puzzle.board.name(vacancy)}"
    return Puzzle(name, start, default_finish(start))


def with_finish(puzzle: Puzzle, finish: int | None) -> Puzzle:
    if finish == puzzle.finish:
        return puzzle
    changed = puzzle._replace(finish=finish)
    return changed._replace(name=f"{puzzle.name} to {changed.finish_name}")
