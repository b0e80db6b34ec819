"""Drawing a peg board, at any of several scales."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import NamedTuple

from pegwaterloo.control.events import Click
from pegwaterloo.control.scene import Diagram, Group, jump_pieces
from pegwaterloo.engine.pegs.board import COLUMN_LETTERS, Board, Cell
from pegwaterloo.engine.pegs.standard import standard_game
from pegwaterloo.render.canvas import Area, Canvas
from pegwaterloo.render.pegs import outline, pieces
from pegwaterloo.render.pegs.outline import Point, Stroke


class Scale(NamedTuple):
    """Columns and rows from one hole to the next."""

    across: int
    down: int
    is_outlined: bool = False

    @property
    def size(self) -> int:
        if self.down == 4:
            return pieces.LARGE
        return pieces.MEDIUM if self.down > 1 else pieces.SMALL


class Margins(NamedTuple):
    """The room around a board's outermost holes, not counting the numbers of its rows."""

    side: int
    top: int
    bottom: int


_ROOMY = Scale(4, 2, True), Scale(4, 2)
_LABEL_WIDTH = 2


class _SquareLayout:
    """Upright columns, with their letters along the top."""

    # The outline runs midway between rows, so it needs an even step down.
    scales = Scale(8, 4, True), *_ROOMY, Scale(3, 1), Scale(2, 1)
    has_level_edge = True  # the outline runs straight under a hole, where a figure's bar goes

    def outline(self, holes: tuple[Point, ...], scale: Scale) -> list[Stroke]:
        return outline.square(holes, scale.across, scale.down)

    def margins(self, scale: Scale, labelled: bool) -> Margins:
        letters = 1 if labelled else 0
        if scale.is_outlined:
            return Margins(scale.across // 2 + 1, scale.down - 1 + letters, scale.down - 1)
        return Margins(scale.size + 1, letters, 0)

    def name_depth(self, scale: Scale) -> int:
        """How far under each hole its name stands, or 0 to label rows and columns instead."""
        return 0

    def letter_cell(self, board: Board, column: int) -> Cell:
        """The cell, off the board, where a column's letter goes."""
        return Cell(-1, column)

    def yardstick(self, board: Board) -> Board:
        """The board that sets a preview's scale. With one for all, previews do not leap about."""
        return standard_game("wiegleb").board


class _SlantedLayout:
    """Slanting columns, with each hole's name under it, or else a letter at each column's foot."""

    # Each row starts half a step further left, so it needs an even step across.
    scales = Scale(8, 4, True), Scale(6, 3, True), *_ROOMY, Scale(4, 1), Scale(2, 1)
    has_level_edge = False

    def outline(self, holes: tuple[Point, ...], scale: Scale) -> list[Stroke]:
        return outline.slanted(holes, scale.across, scale.down)

    def margins(self, scale: Scale, labelled: bool) -> Margins:
        if scale.is_outlined:
            return Margins(scale.across, scale.down, scale.down)
        return Margins(scale.size + 1, 0, 1 if labelled else 0)

    def name_depth(self, scale: Scale) -> int:
        return scale.down // 2

    def letter_cell(self, board: Board, column: int) -> Cell:
        rows = [cell.row for cell in board.cells if cell.column == column]
        return Cell(max(rows, default=-1) + 1, column)

    def yardstick(self, board: Board) -> Board:
        return board


def _layout_of(board: Board) -> _SquareLayout | _SlantedLayout:
    return _SlantedLayout() if board.grid.is_staggered else _SquareLayout()


class BoardView:
    """A board at one scale, in the middle of an area."""

    def __init__(self, board: Board, scale: Scale, area: Area, labelled: bool = True) -> None:
        self.scale = scale
        self._board = board
        self._layout = _layout_of(board)
        self._name_depth = self._layout.name_depth(scale) if labelled else 0
        self._has_axes = labelled and not self._name_depth
        margins = self._layout.margins(scale, labelled)
        left = margins.side
        cells = list(board.cells)
        if self._has_axes:
            left += _LABEL_WIDTH + 1 if scale.down > 1 else _LABEL_WIDTH
            cells += self._letter_cells()
        columns = [self._offset(cell) for cell in cells]
        self.width = left + max(columns) - min(columns) + margins.side + 1
        self.height = margins.top + (board.height - 1) * scale.down + margins.bottom + 1
        self.area = area.centred(self.width, self.height)
        self._x = self.area.x + left - min(columns)
        self._y = self.area.y + margins.top

    def _offset(self, cell: Cell) -> int:
        return self._board.grid.across(cell) * self.scale.across // 2

    def _letter_cells(self) -> list[Cell]:
        board = self._board
        return [self._layout.letter_cell(board, column) for column in range(board.width)]

    def place_of(self, cell: Cell) -> Point:
        return self._x + self._offset(cell), self._y + cell.row * self.scale.down

    def draw(self, canvas: Canvas, diagram: Diagram, targets: Mapping[Cell, Hashable] = {}) -> None:
        holes = tuple(map(self.place_of, self._board.cells))
        figure = diagram.finish if len(diagram.finish) > 1 else ()
        if self.scale.is_outlined:
            for x, y, text in self._layout.outline(holes, self.scale):
                canvas.put(x, y, text, "good" if diagram.is_won else "frame")
        self._draw_pieces(canvas, diagram, holes)
        if self.scale.down > 1 and not self._name_depth:
            self._draw_bars(canvas, figure, holes)
        self._draw_gaps(canvas, diagram, holes)
        self._draw_labels(canvas, figure)
        across, down, _ = self.scale
        for cell, target in targets.items():
            x, y = self.place_of(cell)
            canvas.on_click(Area(x - across // 2, y - (down - 1) // 2, across, down), Click(target))

    def _draw_pieces(self, canvas: Canvas, diagram: Diagram, holes: Sequence[Point]) -> None:
        groups = _groups_by_hole(diagram)
        for hole, (x, y) in enumerate(holes):
            piece = diagram.pieces.get(hole, "peg" if diagram.position.has_peg(hole) else "hole")
            group = groups.get(hole) if piece in ("peg", "chosen", "hole") else None
            pieces.draw(canvas, x, y, piece, self.scale.size, group, hole in diagram.finish)

    def _draw_bars(self, canvas: Canvas, figure: Sequence[int], holes: Sequence[Point]) -> None:
        has_line = self.scale.is_outlined and self._layout.has_level_edge
        for hole in figure:
            x, y = holes[hole]
            is_at_edge = (x, y + self.scale.down) not in holes
            pieces.draw_bar(canvas, x, y, self.scale.size, has_line and is_at_edge)

    def _draw_gaps(self, canvas: Canvas, diagram: Diagram, holes: Sequence[Point]) -> None:
        """Draw what stands beside the holes: brackets, and the signs of groups."""
        size = self.scale.size
        signed = {
            hole: group
            for hole, group in _groups_by_hole(diagram).items()
            if pieces.is_sign_beside(canvas.theme, size, group)
        }
        marks = {} if signed else self._finish_brackets(diagram.finish)
        for cell, mark in diagram.marks.items():
            marks.pop(cell, None)  # neighbours share a gap, and the later mark has it
            marks[cell] = pieces.MARKS[mark]
        for cell, brackets in marks.items():
            pieces.draw_brackets(canvas, *self.place_of(cell), brackets, size)
        for hole, group in signed.items():
            x, y = holes[hole]
            canvas.put(x - 1, y, group.signs[0], group.tone)

    def _finish_brackets(self, finish: Sequence[int]) -> dict[Cell, pieces.Brackets]:
        is_figure = len(finish) > 1
        if is_figure and self.scale.down > 1:  # bars or names show it
            return {}
        brackets = pieces.FIGURE if is_figure else pieces.FINISH
        return {self._board.cells[hole]: brackets for hole in finish}

    def _draw_labels(self, canvas: Canvas, figure: Sequence[int]) -> None:
        in_figure = {self._board.name(hole) for hole in figure}  # a name stands in for the bar
        for x, y, text in self._labels():
            if text in in_figure:
                canvas.put(x, y, text, "note", reverse=True)
            else:
                canvas.put(x, y, text, "quiet")

    def _labels(self) -> Iterator[tuple[int, int, str]]:
        if self._name_depth:
            for cell in self._board.cells:
                x, y = self.place_of(cell)
                yield x, y + self._name_depth, cell.name
        if self._has_axes:
            for row in range(self._board.height):
                _, y = self.place_of(Cell(row, 0))
                yield self.area.x, y, f"{row + 1:2}"
            for cell in self._letter_cells():
                x, y = self.place_of(cell)
                y = max(y, self.area.y)  # letters along the top need less than a whole step
                yield x, y, COLUMN_LETTERS[cell.column]


def _groups_by_hole(diagram: Diagram) -> dict[int, Group]:
    return {hole: group for group in diagram.groups for hole in group.holes}


def largest_view(board: Board, area: Area, labelled: bool = True) -> BoardView:
    """The largest view that fits, or failing that the smallest."""
    for scale in _layout_of(board).scales:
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
    board = diagram.position.board
    yardstick = _layout_of(board).yardstick(board)
    scale = largest_view(yardstick, area, labelled=False).scale
    BoardView(board, scale, area, labelled=False).draw(canvas, diagram)
