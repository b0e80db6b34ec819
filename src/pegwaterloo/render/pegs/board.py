"""Drawing a peg board, at any of several scales."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import NamedTuple

from pegwaterloo.control.events import Click
from pegwaterloo.control.scene import Diagram, Group, Piece, jump_pieces
from pegwaterloo.engine.pegs.board import COLUMN_LETTERS, Board, Cell
from pegwaterloo.engine.pegs.standard import standard_game
from pegwaterloo.render.canvas import Area, Canvas
from pegwaterloo.render.pegs import outline, pieces
from pegwaterloo.render.pegs.outline import Point, Slab, Stroke
from pegwaterloo.render.pegs.pieces import Hole
from pegwaterloo.render.theme import WOOD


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
    """The room around a board's outermost holes, not counting its labels."""

    side: int
    top: int
    bottom: int


_ROOMY = Scale(4, 2, True), Scale(4, 2)
_LABEL_WIDTH = 2


class _SquareLayout:
    """Upright columns, with their letters along the top."""

    # The outline runs midway between rows, so it needs an even step down.
    scales = Scale(8, 4, True), *_ROOMY, Scale(3, 1), Scale(2, 1)

    def outline(self, holes: tuple[Point, ...], scale: Scale) -> list[Stroke]:
        return outline.square(holes, scale.across, scale.down)

    def slab(self, holes: tuple[Point, ...], scale: Scale) -> Slab:
        return outline.square_slab(holes, scale.across, scale.down)

    def margins(self, scale: Scale) -> Margins:
        if scale.is_outlined:
            return Margins(scale.across // 2 + 1, scale.down - 1, scale.down - 1)
        return Margins(scale.size + 1, 0, 0)

    def number_cell(self, board: Board, row: int) -> Cell:
        """The cell that a row's number stands before."""
        return Cell(row, 0)

    def letter_shift(self, scale: Scale) -> Point:
        """How far a letter stands from its cell. Along the top it needs less than a whole step."""
        return 0, 0 if scale.is_outlined else scale.down - 1

    def letter_cell(self, board: Board, column: int) -> Cell:
        """The cell, off the board, where a column's letter goes."""
        return Cell(-1, column)

    def yardstick(self, board: Board) -> Board:
        """The board that sets a preview's scale. With one for all, previews do not leap about."""
        return standard_game("wiegleb").board


class _SlantedLayout:
    """Slanting columns, each with its letter at its head, and the rows' numbers along the edge."""

    # Each row starts half a step further left, so it needs an even step across.
    scales = Scale(8, 4, True), Scale(6, 3, True), *_ROOMY, Scale(4, 1), Scale(2, 1)

    def outline(self, holes: tuple[Point, ...], scale: Scale) -> list[Stroke]:
        return outline.slanted(holes, scale.across, scale.down)

    def slab(self, holes: tuple[Point, ...], scale: Scale) -> Slab:
        return outline.slanted_slab(holes, scale.across, scale.down)

    def margins(self, scale: Scale) -> Margins:
        if scale.is_outlined:
            return Margins(scale.across, scale.down, scale.down)
        return Margins(scale.size + 1, 0, 0)

    def number_cell(self, board: Board, row: int) -> Cell:
        return min((cell for cell in board.cells if cell.row == row), default=Cell(row, 0))

    def letter_shift(self, scale: Scale) -> Point:
        """A letter keeps clear of the outline, on along its slant."""
        return (1, -1) if scale.is_outlined else (0, 0)

    def letter_cell(self, board: Board, column: int) -> Cell:
        rows = [cell.row for cell in board.cells if cell.column == column]
        return Cell(min(rows, default=0) - 1, column)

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
        margins = self._layout.margins(scale)
        self._labels = [*self._numbers(margins), *self._letters()] if labelled else []
        holes = [self._offset(cell) for cell in board.cells]
        columns = [x + side for x, _ in holes for side in (-margins.side, margins.side)]
        columns += [x for x, _, _ in self._labels]
        rows = [-margins.top, (board.height - 1) * scale.down + margins.bottom]
        rows += [y for _, y, _ in self._labels]
        self.width = max(columns) - min(columns) + 1
        self.height = max(rows) - min(rows) + 1
        self.area = area.centred(self.width, self.height)
        self._x = self.area.x - min(columns)
        self._y = self.area.y - min(rows)

    def _offset(self, cell: Cell) -> Point:
        return self._board.grid.across(cell) * self.scale.across // 2, cell.row * self.scale.down

    def _numbers(self, margins: Margins) -> Iterator[Stroke]:
        for row in range(self._board.height):
            x, y = self._offset(self._layout.number_cell(self._board, row))
            if self.scale.down > 1:
                yield x - margins.side - _LABEL_WIDTH - 1, y, f"{row + 1:2}"
            else:  # with room for a mark around the finish
                yield x - margins.side - _LABEL_WIDTH, y, str(row + 1)

    def _letters(self) -> Iterator[Stroke]:
        for column in range(self._board.width):
            cell = self._layout.letter_cell(self._board, column)
            x, y = self._offset(cell)
            right, below = self._layout.letter_shift(self.scale)
            yield x + right, y + below, COLUMN_LETTERS[column]

    def place_of(self, cell: Cell) -> Point:
        x, y = self._offset(cell)
        return self._x + x, self._y + y

    def draw(self, canvas: Canvas, diagram: Diagram, targets: Mapping[Cell, Hashable] = {}) -> None:
        holes = tuple(map(self.place_of, self._board.cells))
        ground = self._draw_board(canvas, holes, diagram.is_won)
        for x, y, text in self._labels:
            canvas.put(self._x + x, self._y + y, text, "quiet")
        places = [Hole(x, y, self.scale.size, ground) for x, y in holes]
        self._draw_pieces(canvas, diagram, places)
        self._draw_gaps(canvas, diagram, places)
        across, down, _ = self.scale
        for cell, target in targets.items():
            x, y = self.place_of(cell)
            canvas.on_click(Area(x - across // 2, y - (down - 1) // 2, across, down), Click(target))

    def _draw_board(self, canvas: Canvas, holes: tuple[Point, ...], is_won: bool) -> str | None:
        """Returns what is then behind the holes."""
        is_outlined = self.scale.is_outlined
        if not canvas.theme.has_wood:
            for x, y, text in self._layout.outline(holes, self.scale) if is_outlined else ():
                canvas.put(x, y, text, "good" if is_won else "frame")
            return None
        rows, edge = self._layout.slab(holes, self.scale) if is_outlined else self._strips(holes)
        for x, y, text in edge:
            canvas.put(x, y, text, "board")
        for x, y, text in rows:
            canvas.put(x, y, text, ground=WOOD)
        return WOOD

    def _strips(self, holes: tuple[Point, ...]) -> Slab:
        """Wood with no rim, for a board that has no room for one."""
        across, down, _ = self.scale
        reach = across // 2
        cells = {(x + right, y) for x, y in holes for right in range(-reach, reach + 1)}
        between = {
            (x, y + below) for x, y in cells if (x, y + down) in cells for below in range(down)
        }
        return Slab([(x, y, " ") for x, y in cells | between], [])

    def _draw_pieces(self, canvas: Canvas, diagram: Diagram, holes: Sequence[Hole]) -> None:
        groups = _groups_by_hole(diagram)
        size = self.scale.size
        has_signs = any(pieces.is_sign_beside(canvas.theme, size, each) for each in diagram.groups)
        finish = () if has_signs else diagram.finish  # they would stand in the same columns
        for hole, place in enumerate(holes):
            piece = diagram.pieces.get(hole, "peg" if diagram.position.has_peg(hole) else "hole")
            group = groups.get(hole) if piece in ("peg", "chosen", "hole") else None
            pieces.draw(canvas, place, piece, group, hole in finish)

    def _draw_gaps(self, canvas: Canvas, diagram: Diagram, holes: Sequence[Hole]) -> None:
        """Draw what stands beside the holes: brackets, and the signs of groups."""
        size = self.scale.size
        board = self._board
        for cell, mark in diagram.marks.items():
            brackets = pieces.MARKS[mark]
            hole = board.hole_at.get(cell)  # the editor's cursor can leave the board
            place = Hole(*self.place_of(cell), size) if hole is None else holes[hole]
            if hole in diagram.finish and self.scale.across > 2:
                place = place._replace(size=max(size, pieces.MEDIUM))
            elif hole in diagram.finish:  # there is no room to go round it, so each has one side
                brackets = brackets._replace(pair=brackets.pair[0] + ")")
            pieces.draw_brackets(canvas, place, brackets)
        for hole, group in _groups_by_hole(diagram).items():
            if pieces.is_sign_beside(canvas.theme, size, group):
                canvas.put(holes[hole].x - 1, holes[hole].y, group.signs[0], group.tone)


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
    """A puzzle's pegs; or, since figures all start alike, the figure that it asks for."""
    board = diagram.position.board
    if diagram.figure:
        shown: dict[int, Piece] = dict.fromkeys(board.holes, "hole")
        shown |= dict.fromkeys(diagram.figure, "peg")
        diagram = Diagram(diagram.position, pieces=shown)
    yardstick = _layout_of(board).yardstick(board)
    scale = largest_view(yardstick, area, labelled=False).scale
    BoardView(board, scale, area, labelled=False).draw(canvas, diagram)
