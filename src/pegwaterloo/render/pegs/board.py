"""Drawing a peg board, at any of several scales."""

from collections.abc import Iterator, Mapping
from operator import xor
from typing import NamedTuple

from pegwaterloo.control.events import Click
from pegwaterloo.control.scene import Diagram, jump_pieces
from pegwaterloo.engine.pegs.board import COLUMN_LETTERS, Board, Cell
from pegwaterloo.engine.pegs.catalogue import built_in
from pegwaterloo.engine.pegs.packages import Package
from pegwaterloo.render import lines
from pegwaterloo.render.canvas import Area, Canvas
from pegwaterloo.render.pegs import pieces
from pegwaterloo.render.pegs.pieces import BLOCK, CATALYST, FINISH, MARKS, Brackets


class Scale(NamedTuple):
    """Columns and rows from one hole to the next."""

    across: int
    down: int
    is_outlined: bool = False


LARGE, TINY = Scale(8, 4, True), Scale(2, 1)
# A square outline runs midway between rows, so needs an even step down. Each row of a triangle
# starts half a step further left, so it needs an even step across.
_SQUARE_SCALES = LARGE, Scale(4, 2, True), Scale(4, 2), Scale(3, 1), TINY
_TRIANGLE_SCALES = LARGE, Scale(6, 3, True), Scale(4, 2), Scale(4, 1), TINY

_LABEL_WIDTH = 3


class BoardView:
    """A board at one scale, in the middle of an area."""

    def __init__(self, board: Board, scale: Scale, area: Area, labelled: bool = True) -> None:
        self.scale, self._board = scale, board
        across, down, is_outlined = scale
        self._size = 3 if scale == LARGE else int(down > 1)
        # A triangle's columns slant, so where there is room each hole has its name under it.
        self._name_depth = down // 2 if labelled and board.grid.is_staggered else 0
        self._has_axes = labelled and not self._name_depth
        margin = across // 2 if down > 1 else 1
        top = bottom = down // 2 if is_outlined else 0
        if board.grid.is_staggered and is_outlined:
            margin, top, bottom = across, down + 1, down // 2 + 1
        elif board.grid.is_staggered:
            bottom = int(labelled)
        else:
            top += labelled
        left = _LABEL_WIDTH * self._has_axes + margin
        self.width = left + (board.width - 1) * across + margin + 1
        self.height = top + (board.height - 1) * down + bottom + 1
        self.area = area.centred(self.width, self.height)
        self._x, self._y = self.area.x + left, self.area.y + top

    def place_of(self, cell: Cell) -> tuple[int, int]:
        across, down, _ = self.scale
        shear = (
            (self._board.height - 1 - cell.row) * across // 2
            if self._board.grid.is_staggered
            else 0
        )
        return self._x + cell.column * across + shear, self._y + cell.row * down

    def draw(self, canvas: Canvas, diagram: Diagram, targets: Mapping[Cell, int] = {}) -> None:
        board, (across, down, is_outlined) = self._board, self.scale
        for x, y, text in self._outline() if is_outlined else ():
            canvas.put(x, y, text, "good" if diagram.is_won else "frame")
        marked = dict.fromkeys(diagram.finish, FINISH)
        marked |= self._mark_package(canvas, diagram.package) if diagram.package else {}
        for x, y, text in self._labels():
            canvas.put(x, y, text, "quiet")
        for hole, cell in enumerate(board.cells):
            piece = diagram.pieces.get(hole, "peg" if diagram.position.has_peg(hole) else "hole")
            pieces.draw(canvas, *self.place_of(cell), piece, self._size, hole in diagram.finish)
        brackets = {board.cells[hole]: pair for hole, pair in marked.items()}
        brackets |= {cell: MARKS[mark] for cell, mark in diagram.marks.items()}
        for cell, pair in brackets.items():
            pieces.draw_brackets(canvas, *self.place_of(cell), pair, self._size)
        for cell, target in targets.items():
            x, y = self.place_of(cell)
            canvas.on_click(Area(x - across // 2, y - (down - 1) // 2, across, down), Click(target))

    def _mark_package(self, canvas: Canvas, package: Package) -> dict[int, Brackets]:
        """Box the block if there is room, and return the brackets that are still needed."""
        board = self._board
        marks = dict.fromkeys(board.holes_in(package.catalyst), CATALYST)
        if self.scale.down == 1:
            return marks | dict.fromkeys(board.holes_in(package.block), BLOCK)
        for x, y, text in self._around({board.cells[h] for h in board.holes_in(package.block)}):
            canvas.put(x, y, text, BLOCK.role)
        return marks

    def _labels(self) -> Iterator[tuple[int, int, str]]:
        board = self._board
        for cell in board.cells if self._name_depth else ():
            x, y = self.place_of(cell)
            yield x, y + self._name_depth, cell.name
        if self._has_axes:
            for row in range(board.height):
                yield self.area.x, self.place_of(Cell(row, 0))[1], f"{row + 1:2}"
            y = self.area.bottom - 1 if board.grid.is_staggered else self.area.y
            for column in range(board.width):
                yield self._x + column * self.scale.across, y, COLUMN_LETTERS[column]

    def _outline(self) -> Iterator[tuple[int, int, str]]:
        if not self._board.grid.is_staggered:
            yield from self._around(set(self._board.cells), lines.SINGLE)
            return
        apex, top = self.place_of(Cell(0, 0))[0], self.area.y
        rows = self.height - 2
        yield apex, top, "_"
        for depth in range(1, rows + 1):
            yield apex - depth, top + depth, "╱"
            yield apex + depth, top + depth, "╲"
        yield apex - rows, top + rows + 1, "─" * (2 * rows + 1)

    def _around(
        self, cells: set[Cell], pen: lines.Pen = lines.DOUBLE
    ) -> Iterator[tuple[int, int, str]]:
        across, down, _ = self.scale
        for x, y, text in lines.borders(cells, across, down, xor, pen):
            yield self._x - across // 2 + x, self._y - down // 2 + y, text


def largest_view(board: Board, area: Area, labelled: bool = True) -> BoardView:
    """The largest that fits, or failing that the smallest. An outline must leave some air."""
    for scale in _TRIANGLE_SCALES if board.grid.is_staggered else _SQUARE_SCALES:
        view = BoardView(board, scale, area, labelled)
        if area.holds(view.width, view.height + scale.is_outlined):
            break
    return view


def draw_sample(canvas: Canvas, area: Area) -> None:
    """The English board after one jump, which shows every glyph of a look."""
    start = built_in("english").start
    jump = start.jumps()[0]
    view = largest_view(start.board, area, labelled=False)
    view.draw(canvas, Diagram(start.after(jump), (), jump_pieces(jump)))


def draw_preview(canvas: Canvas, area: Area, diagram: Diagram) -> None:
    # One scale for all square grids, so that the preview does not leap about with the selection.
    board = diagram.position.board
    yardstick = board if board.grid.is_staggered else built_in("wiegleb").board
    scale = largest_view(yardstick, area, labelled=False).scale
    BoardView(board, scale, area, labelled=False).draw(canvas, diagram)
