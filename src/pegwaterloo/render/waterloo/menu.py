"""The choice of an opponent, under the two armies' bombs."""

from pegwaterloo.control.waterloo.menu import OpponentMenu
from pegwaterloo.engine.waterloo.field import COMPUTER, PLAYER
from pegwaterloo.render import lists
from pegwaterloo.render.canvas import Area, Canvas
from pegwaterloo.render.waterloo import bombs


def draw(canvas: Canvas, body: Area, menu: OpponentMenu) -> None:
    rows = len(menu.items)
    if body.height >= rows + 8:
        body = body.centred(body.width, rows + 6)
        for side, offset in ((PLAYER, -6), (COMPUTER, 6)):
            bombs.draw(canvas, body.width // 2 + offset, body.y, bombs.STANDARD, side)
        body = body._replace(y=body.y + 6, height=rows)
    lists.draw_menu(canvas, body, menu)
