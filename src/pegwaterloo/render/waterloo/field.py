"""Drawing Waterloo's field, at any of several scales."""

from collections.abc import Collection, Mapping
from operator import or_

from pegwaterloo.control.events import Click
from pegwaterloo.engine.waterloo.field import EMPTY, SQUARES, Field
from pegwaterloo.render import lines
from pegwaterloo.render.canvas import Area, Canvas
from pegwaterloo.render.theme import Role
from pegwaterloo.render.waterloo import bombs

Tags = Mapping[int, tuple[str, Role]]


class FieldView:
    def __init__(self, across: int, down: int, size: bombs.Size) -> None:
        self.across = across  # the inside of one square
        self.down = down
        self.size = size

    @property
    def width(self) -> int:
        return 3 * self.across + 4

    @property
    def height(self) -> int:
        return 3 * self.down + 4

    def draw(
        self, canvas: Canvas, area: Area, field: Field, tags: Tags, cursor: int | None
    ) -> None:
        self._frame(canvas, area, SQUARES, lines.SINGLE, "frame")
        if field.winner != EMPTY:
            role = bombs.ROLES[field.winner]
            self._frame(canvas, area, field.winning_squares, lines.DOUBLE, role)
        for square in SQUARES:
            inside = self.inside(area, square)
            middle, level = inside.x + self.across // 2, inside.y + (self.down - 1) // 2
            if (side := field.at(square)) == EMPTY:
                canvas.put(middle, level, str(square + 1))
            else:  # it keeps its name, on the frame
                canvas.put(inside.x, inside.y - 1, str(square + 1), "quiet")
                bombs.draw(canvas, inside, self.size, side, field.fuse(square))
            if square in tags:
                text, role = tags[square]
                canvas.put(middle - len(text) // 2, inside.bottom - 1, text, role)
            if square == cursor:
                reach = min(self.size.width // 2 + 2, self.across // 2)
                canvas.put(middle - reach, level, "[", "selected")
                canvas.put(middle + reach, level, "]", "selected")

    def accept_clicks(self, canvas: Canvas, area: Area) -> None:
        for square in SQUARES:
            canvas.on_click(self.inside(area, square), Click(square))

    def inside(self, area: Area, square: int) -> Area:
        row, column = divmod(square, 3)
        x, y = area.x + 1 + column * (self.across + 1), area.y + 1 + row * (self.down + 1)
        return Area(x, y, self.across, self.down)

    def _frame(
        self, canvas: Canvas, area: Area, squares: Collection[int], pen: lines.Pen, role: Role
    ) -> None:
        """A box around each of these squares."""
        cells = {divmod(square, 3) for square in squares}
        for x, y, text in lines.borders(cells, self.across + 1, self.down + 1, or_, pen):
            canvas.put(area.x + x, area.y + y, text, role)


FIELD_VIEWS = (
    FieldView(21, 9, bombs.LARGE),
    FieldView(15, 5, bombs.STANDARD),
    FieldView(9, 3, bombs.SMALL),
    FieldView(7, 2, bombs.SMALL),
)
