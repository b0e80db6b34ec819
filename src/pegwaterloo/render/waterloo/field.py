"""Drawing Waterloo's field, at any of several scales."""

from collections.abc import Collection, Mapping
from operator import or_
from typing import NamedTuple

from pegwaterloo.control.events import Click
from pegwaterloo.engine.waterloo.field import EMPTY, PLAYER, SQUARES, Field
from pegwaterloo.render import lines
from pegwaterloo.render.canvas import Area, Canvas
from pegwaterloo.render.theme import Role
from pegwaterloo.render.waterloo import bombs

Tags = Mapping[int, tuple[str, Role]]

_LABEL_WIDTH = 2


class FieldView(NamedTuple):
    across: int  # the inside of one square
    down: int
    sprites: bombs.Sprites

    @property
    def width(self) -> int:
        return _LABEL_WIDTH + 3 * self.across + 4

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
        self._labels(canvas, area)
        for square in SQUARES:
            inside = self._inside(area, square)
            middle, level = inside.x + self.across // 2, inside.y + (self.down - 1) // 2
            side = field.at(square)
            if side == EMPTY:
                canvas.put(middle, level, str(square + 1))
            else:
                top = inside.y + (self.down - len(self.sprites[side])) // 2
                bombs.draw(canvas, middle, top, self.sprites, side)
            if square in tags:
                text, role = tags[square]
                canvas.put(middle - len(text) // 2, inside.bottom - 1, text, role)
            if square == cursor:
                reach = min(len(self.sprites[PLAYER][0]) // 2 + 2, self.across // 2)
                canvas.put(middle - reach, level, "[", "selected")
                canvas.put(middle + reach, level, "]", "selected")

    def accept_clicks(self, canvas: Canvas, area: Area) -> None:
        for square in SQUARES:
            canvas.on_click(self._inside(area, square), Click(square))

    def _inside(self, area: Area, square: int) -> Area:
        row, column = divmod(square, 3)
        x = area.x + _LABEL_WIDTH + 1 + column * (self.across + 1)
        return Area(x, area.y + 1 + row * (self.down + 1), self.across, self.down)

    def _frame(
        self, canvas: Canvas, area: Area, squares: Collection[int], pen: lines.Pen, role: Role
    ) -> None:
        """A box around each of these squares."""
        cells = {divmod(square, 3) for square in squares}
        for x, y, text in lines.borders(cells, self.across + 1, self.down + 1, or_, pen):
            canvas.put(area.x + _LABEL_WIDTH + x, area.y + y, text, role)

    def _labels(self, canvas: Canvas, area: Area) -> None:
        for at, letter in enumerate("abc"):
            inside = self._inside(area, 4 * at)
            canvas.put(area.x, inside.y + (self.down - 1) // 2, str(at + 1), "quiet")
            canvas.put(inside.x + self.across // 2 - 1, area.y, f" {letter} ", "quiet")


FIELD_VIEWS = (
    FieldView(21, 9, bombs.LARGE),
    FieldView(13, 5, bombs.STANDARD),
    FieldView(9, 3, bombs.SMALL),
    FieldView(5, 2, bombs.SMALL),
)
