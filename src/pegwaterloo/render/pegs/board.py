"""Drawing a peg board, at any of several scales."""

from collections.abc import Hashable, Iterator, Mapping
from typing import NamedTuple

from pegwaterloo.control.events import Click
from pegwaterloo.control.scene import Diagram, jump_pieces
from pegwaterloo.engine.pegs.board import COLUMN_LETTERS, Board, Cell
from pegwaterloo.engine.pegs.standard import standard_game
from pegwaterloo.render.canvas import Area, Canvas
from pegwaterloo.render.pegs import outline, pieces


class Scale(NamedTuple):
    """Columns and rows from one hole to the next."""

    across: int
    down: int
    is_outlined: bool = False

    @property
    def size(self) -> int:
        return pieces.LARGE if self.down == 4 else pieces.MEDIUM if self.down > 1 else pieces.SMALL


# A square outline runs midway between rows, so needs an even step down. A staggered row starts
# half a step further left, so it needs an even step across.
_ROOMY = Scale(4, 2, True), Scale(4, 2)
_SQUARE_SCALES = Scale(8, 4, True), *_ROOMY, Scale(3, 1), Scale(2, 1)
_STAGGERED_SCALES = Scale(8, 4, True), Scale(6, 3, True), *_ROOMY, Scale(4, 1), Scale(2, 1)

_LABEL_WIDTH = 2


class BoardView:
    """A board at one scale, in the middle of an area."""

    def __init__(self, board: Board, scale: Scale, area: Area, labelled: bool = True) -> None:
        self.scale, self._board = scale, board
        across, down, is_outlined = scale
        is_staggered = board.grid.is_staggered
        # Staggered columns slant, so where there is room each hole has its name under it.
        self._name_depth = down // 2 if labelled and is_staggered else 0
        self._has_axes = labelled and not self._name_depth
        margin = across // 2 + 1 if is_outlined else scale.size + 1
        top = bottom = down - 1 if is_outlined else 0
        if is_staggered and is_outlined:
            margin, top, bottom = across, down, down
        elif is_staggered:
            bottom = int(labelled)
        else:
            top += labelled
        feet = map(self._foot, range(board.width)) if is_staggered and self._has_axes else ()
        columns = [self._offset(cell) for cell in (*board.cells, *feet)]
        left = (_LABEL_WIDTH + (down > 1)) * self._has_axes + margin
        self.width = left + max(columns) - min(columns) + margin + 1
        self.height = top + (board.height - 1) * down + bottom + 1
        self.area = area.centred(self.width, self.height)
        self._x, self._y = self.area.x + left - min(columns), self.area.y + top

    def _offset(self, cell: Cell) -> int:
        return self._board.grid.across(cell) * self.scale.across // 2

    def _foot(self, column: int) -> Cell:
        """Just past the end of a slanting column, where its letter goes."""
        rows = [cell.row for cell in self._board.cells if cell.column == column]
        return Cell(max(rows, default=-1) + 1, column)

    def place_of(self, cell: Cell) -> tuple[int, int]:
        return self._x + self._offset(cell), self._y + cell.row * self.scale.down

    def draw(self, canvas: Canvas, diagram: Diagram, targets: Mapping[Cell, Hashable] = {}) -> None:
        board, (across, down, is_outlined), size = self._board, self.scale, self.scale.size
        places = tuple(map(self.place_of, board.cells))
        for x, y, text in (
            outline.around(places, across, down, board.grid.is_staggered) if is_outlined else ()
        ):
            canvas.put(x, y, text, "good" if diagram.is_won else "frame")
        groups = {hole: group for group in diagram.groups for hole in group.holes}
        for hole, (x, y) in enumerate(places):
            piece = diagram.pieces.get(hole, "peg" if diagram.position.has_peg(hole) else "hole")
            group = groups.get(hole) if piece in ("peg", "chosen", "hole") else None
            pieces.draw(canvas, x, y, piece, size, group, hole in diagram.finish)
        beside = {h: g for h, g in groups.items() if pieces.is_sign_beside(canvas.theme, size, g)}
        figure = diagram.finish if diagram.finish[1:] else ()
        bracketed = () if beside or (figure and down > 1) else diagram.finish
        marks = {board.cells[h]: pieces.FIGURE if figure else pieces.FINISH for h in bracketed}
        for x, y in (places[hole] for hole in figure if down > 1 and not self._name_depth):
            is_at_edge = not board.grid.is_staggered and (x, y + down) not in places
            pieces.draw_bar(canvas, x, y, size, is_outlined and is_at_edge)
        for cell, mark in diagram.marks.items():
            marks.pop(cell, None)  # neighbours share a gap, and the later mark has it
            marks[cell] = pieces.MARKS[mark]
        for cell, brackets in marks.items():
            pieces.draw_brackets(canvas, *self.place_of(cell), brackets, size)
        for hole, group in beside.items():
            canvas.put(places[hole][0] - 1, places[hole][1], group.signs[0], group.tone)
        named = {board.name(hole) for hole in figure}  # a name stands in for the bar
        for x, y, text in self._labels():
            canvas.put(x, y, text, "note" if text in named else "quiet", reverse=text in named)
        for cell, target in targets.items():
            x, y = self.place_of(cell)
            canvas.on_click(Area(x - across // 2, y - (down - 1) // 2, across, down), Click(target))

    def _labels(self) -> Iterator[tuple[int, int, str]]:
        board = self._board
        for cell in board.cells if self._name_depth else ():
            x, y = self.place_of(cell)
            yield x, y + self._name_depth, cell.name
        for row in range(board.height) if self._has_axes else ():
            yield self.area.x, self.place_of(Cell(row, 0))[1], f"{row + 1:2}"
        for column in range(board.width) if self._has_axes else ():
            x, y = self.place_of(Cell(0, column))[0], self.area.y
            if board.grid.is_staggered:
                x, y = self.place_of(self._foot(column))
            yield x, y, COLUMN_LETTERS[column]


def largest_view(board: Board, area: Area, labelled: bool = True) -> BoardView:
    """The largest that fits, or failing that the smallest."""
    for scale in _STAGGERED_SCALES if board.grid.is_staggered else _SQUARE_SCALES:
        view = BoardView(board, scale, area, labelled)
        if area.holds(view.width, view.height):
            break
    return view


def draw_sample(canvas: Canvas, area: Area) -> None:
    """The English board after one jump, which shows every glyph of a look."""
    start = standard_game("english").start
    jump = start.jumps()[0]
    view = largest_view(start.board, area, labelled=False)
    view.draw(canvas, Diagram(start.after(jump), (), jump_pieces(jump)))


def draw_preview(canvas: Canvas, area: Area, diagram: Diagram) -> None:
    # One scale for all square grids, so that the preview does not leap about with the selection.
    board = diagram.position.board
    yardstick = board if board.grid.is_staggered else standard_game("wiegleb").board
    scale = largest_view(yardstick, area, labelled=False).scale
    BoardView(board, scale, area, labelled=False).draw(canvas, diagram)
