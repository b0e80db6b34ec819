"""The built-in boards and patterns."""

from functools import cache

from pegwaterloo.engine.errors import InputError
from pegwaterloo.engine.pegs.board import FEWEST_HOLES, MAX_SIDE, Board, Cell, board_of
from pegwaterloo.engine.pegs.position import OWN, Position, Puzzle
from pegwaterloo.engine.pegs.position_class import class_of, default_finish


class Entry:
    def __init__(
        self, about: str, finish: str | None, picture: str, triangular: bool = False
    ) -> None:
        self.about = about
        self.finish = finish
        self.picture = picture  # rows are parted by "/"
        self.triangular = triangular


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


def with_hole_switched(puzzle: Puzzle, cell: Cell) -> tuple[Puzzle, Cell]:
    """The hole cut out, or added empty; and where that cell lies beside the new board."""
    old = puzzle.board
    cells = sorted(set(old.cells) ^ {cell})
    if old.triangular:
        raise InputError("Only a square-grid board can be reshaped.")
    if len(cells) < min(FEWEST_HOLES, len(old.cells)):
        raise InputError(f"A board needs at least {FEWEST_HOLES} holes.")
    board = board_of(cells)
    if max(board.height, board.width) > MAX_SIDE:
        raise InputError(f"A board can be at most {MAX_SIDE} by {MAX_SIDE}.")
    moved = {old.hole_at.get(each): hole for hole, each in enumerate(cells)}
    pegs = sum(1 << moved[hole] for hole in puzzle.start.peg_holes if hole in moved)
    finish = None if puzzle.finish is None else moved.get(puzzle.finish)
    slide = board.cells[0].row - cells[0].row, board.cells[0].column - cells[0].column
    return Puzzle(OWN, Position(board, pegs), finish), board.within_reach(cell.shifted(slide))
