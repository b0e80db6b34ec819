"""Drawing a peg board, at any of several scales."""

from collections.abc import Iterator, Mapping
from operator import xor
from typing import NamedTuple

from pegwaterloo.control.events import Click
from pegwaterloo.engine.pegs.board import COLUMN_LETTERS, Board, Cell, Jump
from pegwaterloo.engine.pegs.catalogue import built_in
from pegwaterloo.engine.pegs.position import PEG, Position
from pegwaterloo.render import lines
from pegwaterloo.render.canvas import Area, Canvas
from pegwaterloo.render.theme import Role


class Scale(NamedTuple):
    """Columns and rows from one hole to the next."""

    across: int
    down: int


LARGE, TINY = Scale(8, 4), Scale(2, 1)
# A square outline runs midway between rows, so needs an even step down. Each row of a triangle
# starts half a step further left, so it needs an even step across.
_SQUARE_SCALES = LARGE, Scale(4, 2), Scale(3, 1), TINY
_TRIANGLE_SCALES = LARGE, Scale(6, 3), Scale(4, 2), Scale(4, 1), TINY


class Brackets(NamedTuple):
    """Two characters that stand either side of a hole."""

    pair: str
    role: Role


FINISH = Brackets("()", "finish")
CURSOR = Brackets("[]", "cursor")
OPEN = Brackets("{}", "accent")  # a hole that may be picked

_LABEL_WIDTH = 3


def jump_roles(jump: Jump | None) -> dict[int, Role]:
    return {jump.source: "vacated", jump.over: "removed", jump.landing: "landed"} if jump else {}


class BoardView:
    def __init__(self, board: Board, scale: Scale, labelled: bool = True) -> None:
        self._scale = scale
        self._board = board
        self._is_outlined = scale.down > 1
        self._labelled = labelled
        across, down = self._scale
        self._left = _LABEL_WIDTH * labelled + (across // 2 if self._is_outlined else 1)
        self._top = int(labelled) + down // 2
        if board.triangular and self._is_outlined:
            self._left += across // 2
            self._top = down + 1
        margin = self._left - _LABEL_WIDTH * labelled
        self.width = self._left + (board.width - 1) * across + margin + 1
        self.height = self._top + (board.height - 1) * down + down // 2 + 1

    def draw(
        self,
        canvas: Canvas,
        area: Area,
        position: Position,
        finish: int | None = None,
        roles: Mapping[int, Role] = {},
        brackets: Mapping[int, Brackets] = {},
    ) -> None:
        """`roles` overrides plain pegs and holes; of overlapping `brackets`, the last shows."""
        area = area.centred(self.width, self.height)
        for x, y, text in self._outline() if self._is_outlined else ():
            canvas.put(area.x + x, area.y + y, text, "frame")
        for x, y, text in self._labels() if self._labelled else ():
            canvas.put(area.x + x, area.y + y, text, "quiet")
        grid = position.grid()
        for hole, (row, column) in enumerate(self._board.cells):
            x, y = self._place(area, hole)
            role = roles.get(hole, "peg" if grid[row][column] == PEG else "hole")
            if self._scale == LARGE:
                _ring(canvas, x, y, role, has_cursor=brackets.get(hole) == CURSOR)
            # The underline still shows the finish when the cursor covers its brackets.
            canvas.put(x, y, canvas.theme.glyphs[role], role, underline=hole == finish)
        marked = brackets if finish is None else {finish: FINISH, **brackets}
        for hole, (pair, role) in marked.items():
            x, y = self._place(area, hole)
            canvas.put(x - 1, y, pair[0], role)
            canvas.put(x + 1, y, pair[1], role)

    def accept_clicks(self, canvas: Canvas, area: Area) -> None:
        area = area.centred(self.width, self.height)
        across, down = self._scale
        for hole in self._board.holes:
            x, y = self._place(area, hole)
            canvas.on_click(Area(x - across // 2, y - (down - 1) // 2, across, down), Click(hole))

    def _place(self, area: Area, hole: int) -> tuple[int, int]:
        x, y = self._offset(self._board.cells[hole])
        return area.x + x, area.y + y

    def _offset(self, cell: Cell) -> tuple[int, int]:
        across, down = self._scale
        shear = (self._board.height - 1 - cell.row) * across // 2 if self._board.triangular else 0
        return self._left + cell.column * across + shear, self._top + cell.row * down

    def _labels(self) -> Iterator[tuple[int, int, str]]:
        for row in range(self._board.height):
            yield 0, self._offset(Cell(row, 0))[1], f"{row + 1:2}"
        across = self._scale.across
        for column in range(self._board.width):
            if self._board.triangular:
                # A triangle's columns slant, so each letter stands where its column comes out.
                x, y = self._offset(Cell(column - 1, column))
                yield x + (across // 4 if self._is_outlined else 0), y, COLUMN_LETTERS[column]
            else:
                yield self._left + column * across, 0, COLUMN_LETTERS[column]

    def _outline(self) -> Iterator[tuple[int, int, str]]:
        return self._slanted_outline() if self._board.triangular else self._square_outline()

    def _square_outline(self) -> Iterator[tuple[int, int, str]]:
        across, down = self._scale
        for x, y, text in lines.borders(self._board.hole_at, across, down, xor, lines.SINGLE):
            yield self._left - across // 2 + x, self._top - down // 2 + y, text

    def _slanted_outline(self) -> Iterator[tuple[int, int, str]]:
        down = self._scale.down
        apex_x, apex_y = self._offset(Cell(0, 0))
        rows = self.height - 1 - (apex_y - down)
        for depth in range(rows):
            yield apex_x - depth - 1, apex_y - down + depth, "╱"
            yield apex_x + depth + 1, apex_y - down + depth, "╲"
        yield apex_x - rows, self.height - 1, "─" * (2 * rows + 1)
        yield apex_x, apex_y - down - 1, "_"


def _ring(canvas: Canvas, x: int, y: int, role: Role, has_cursor: bool) -> None:
    """At the largest scale a ring gives each peg its size, and a double one shows the cursor."""
    if has_cursor or role == "chosen":
        pen, role = lines.DOUBLE, "strong" if has_cursor else "good"
    elif role in ("peg", "landed"):
        pen = lines.SINGLE
    else:
        return
    for across, down, text in lines.borders([(0, 0)], 4, 2, xor, pen):
        canvas.put(x - 2 + across, y - 1 + down, text, role)


def largest_scale(board: Board, area: Area, labelled: bool = True) -> Scale:
    """The largest that fits, or failing that the smallest."""
    scales = _TRIANGLE_SCALES if board.triangular else _SQUARE_SCALES
    views = ((scale, BoardView(board, scale, labelled)) for scale in scales)
    return next((scale for scale, view in views if area.holds(view.width, view.height)), TINY)


def draw_sample(canvas: Canvas, area: Area) -> None:
    """The English board after one jump, which shows every glyph of a look."""
    start = built_in("english").start
    jump = start.jumps()[0]
    view = BoardView(start.board, largest_scale(start.board, area, labelled=False), labelled=False)
    view.draw(canvas, area, start.after(jump), roles=jump_roles(jump))
