"""Drawing Waterloo's field, at any of several scales."""

from collections.abc import Collection, Mapping
from operator import or_
from typing import NamedTuple

from pegwaterloo.control.events import Click
from pegwaterloo.control.games.armies.words import ARMY_TONES
from pegwaterloo.control.games.battle.scene import BattleScene
from pegwaterloo.control.scene import Lists, Message
from pegwaterloo.engine.waterloo.field import EMPTY, SQUARES, Field
from pegwaterloo.render import chrome, lines, moves
from pegwaterloo.render.battle import bombs
from pegwaterloo.render.canvas import Area, Canvas, TooSmallError
from pegwaterloo.render.theme import Role

Tags = Mapping[int, tuple[str, Role]]

_FALLING = ("*", "·*·", "»*«")
_PANEL_WIDTH, _WIDE_PANEL, _PANEL_ROWS = 14, 16, 14


class FieldView(NamedTuple):
    across: int  # the inside of one square
    down: int
    size: bombs.Size

    @property
    def width(self) -> int:
        return 3 * self.across + 4

    @property
    def height(self) -> int:
        return 3 * self.down + 4

    def draw(
        self, canvas: Canvas, area: Area, field: Field, tags: Tags, cursor: int | None
    ) -> None:
        self.frame(canvas, area, SQUARES, lines.SINGLE, "frame")
        if field.winner != EMPTY:
            self.frame(canvas, area, field.winning_squares, lines.DOUBLE, ARMY_TONES[field.winner])
        for square in SQUARES:
            inside = self.inside(area, square)
            middle, level = inside.x + self.across // 2, inside.y + (self.down - 1) // 2
            if (side := field.at(square)) == EMPTY:
                canvas.put(middle, level, str(square + 1))
            else:  # it keeps its name, in a corner
                corner = inside.y if self.across > 9 else inside.bottom - 1
                canvas.put(inside.x + (self.across > 9), corner, str(square + 1), "quiet")
                bombs.draw(canvas, inside, self.size, side, field.fuse(square))
            if square in tags:
                text, role = tags[square]
                canvas.put(
                    max(middle - len(text) // 2, inside.x + 2), inside.bottom - 1, text, role
                )
            if square == cursor:
                reach = min(self.size.width // 2 + 2, self.across // 2)
                canvas.put(middle - reach, level, "[", "strong")
                canvas.put(middle + reach, level, "]", "strong")

    def inside(self, area: Area, square: int) -> Area:
        row, column = divmod(square, 3)
        x, y = area.x + 1 + column * (self.across + 1), area.y + 1 + row * (self.down + 1)
        return Area(x, y, self.across, self.down)

    def frame(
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


def draw(canvas: Canvas, body: Area, scene: BattleScene, lists: Lists) -> Message:
    view, place, panel = _lay_out(body)
    for square in SQUARES if scene.takes_clicks else ():
        canvas.on_click(view.inside(place, square), Click(square))
    for y, (side, name) in enumerate(scene.armies.items(), panel.y):
        bombs.draw(canvas, Area(panel.x, y, 3, 1), bombs.SMALL, side)
        is_to_move = side == scene.field.turn and not scene.field.is_over
        canvas.put(panel.x + 4, y, name, "strong" if is_to_move else "text")
    below, still = panel._replace(y=panel.y + 3, height=panel.height - 3), scene.still
    chrome.panel(canvas, below, scene.facts, scene.notes)
    middle = view.inside(place, scene.focus).centred(1, 1)
    canvas.focus = middle.x, middle.y
    for heading, entries in lists.items():
        moves.draw(canvas, below, heading, entries)
    if not still:
        view.draw(canvas, place, scene.field, scene.tags, scene.cursor)
        view.frame(canvas, place, scene.threat, lines.DOUBLE, "warm")
    elif still.is_blast:
        view.draw(canvas, place, still.field, {}, scene.cursor)
        inside = view.inside(place, still.square)
        bombs.draw_blast(canvas, inside, view.size, -still.field.turn, still.step)
    else:
        falling: Tags = {still.square: (_FALLING[still.step], "computer")}
        view.draw(canvas, place, still.field, falling, scene.cursor)
    return ()


def _lay_out(body: Area) -> tuple[FieldView, Area, Area]:
    for view in FIELD_VIEWS:
        if body.holds(view.width + _PANEL_WIDTH + 1, view.height):
            spare = body.width - view.width
            width = _WIDE_PANEL if spare > _WIDE_PANEL + 3 else _PANEL_WIDTH
            gap = min((spare - width + 1) // 2, 6)
            place, panel = body.centred(view.width + gap + width, body.height).split(
                view.width, gap
            )
            place = place.centred(view.width, view.height)
            if place.y == body.y and body.height > view.height + (view.size is bombs.SMALL):
                place = place._replace(y=place.y + 1)  # off the header
            return view, place, panel.centred(width, _PANEL_ROWS)
    raise TooSmallError(view.width + _PANEL_WIDTH + 1, view.height)
