"""What lies inside the fields: bombs, free squares, and the marks on them."""

from pegwaterloo.control.games.battle.scene import ARMY_TONES
from pegwaterloo.control.games.campaign.scene import CampaignTable
from pegwaterloo.engine.campaign.rules import FIELDS, PLACES, field_of, place_of
from pegwaterloo.engine.waterloo.field import EMPTY
from pegwaterloo.render.battle.bombs import Sprite
from pegwaterloo.render.campaign.scales import Plan
from pegwaterloo.render.canvas import Canvas
from pegwaterloo.render.theme import Role


def draw(canvas: Canvas, plan: Plan, table: CampaignTable) -> None:
    for field in FIELDS:
        owner = table.theatre.owner(field)
        if owner == EMPTY:
            _draw_squares(canvas, plan, table, field)
        else:
            _put(canvas, _middle_of(plan, field), plan.scale.big_bomb[owner], ARMY_TONES[owner])
    if table.last is not None:
        _mark_the_last(canvas, plan, table, table.last)
    if table.hint is not None:
        _mark_the_hint(canvas, plan, table, table.hint)
    if table.cursor is not None:
        _enclose(canvas, plan.middle(table.cursor), _reach(plan), "[]", "strong")


def _draw_squares(canvas: Canvas, plan: Plan, table: CampaignTable, field: int) -> None:
    is_open = table.theatre.is_open(field)
    for place in PLACES:
        square = 9 * field + place
        middle = plan.middle(square)
        side = table.theatre.at(square)
        if side != EMPTY:
            _put(canvas, middle, plan.scale.bomb[side], ARMY_TONES[side] if is_open else "quiet")
        elif field == table.numbered:
            canvas.put(*middle, str(place + 1))
        else:
            canvas.put(*middle, "·", "text" if field in table.framed else "quiet")


def _mark_the_last(canvas: Canvas, plan: Plan, table: CampaignTable, square: int) -> None:
    """If it took its field, the mark goes round the big bomb that hides it."""
    side = table.theatre.at(square)
    field = field_of(square)
    if side == EMPTY:
        return
    if table.theatre.owner(field) == EMPTY:
        _enclose(canvas, plan.middle(square), _reach(plan), "()", ARMY_TONES[side])
    else:
        reach = len(plan.scale.big_bomb[side][0]) // 2 + 1
        _enclose(canvas, _middle_of(plan, field), reach, "()", ARMY_TONES[side])


def _mark_the_hint(canvas: Canvas, plan: Plan, table: CampaignTable, square: int) -> None:
    x, y = plan.middle(square)
    sign = str(place_of(square) + 1) if field_of(square) == table.numbered else "*"
    reach = _reach(plan)
    canvas.put(x - reach + 1, y, sign.center(2 * reach - 1), "hint", reverse=True)


def _middle_of(plan: Plan, field: int) -> tuple[int, int]:
    return plan.middle(9 * field + 4)


def _reach(plan: Plan) -> int:
    """How far from the middle of a square its brackets stand."""
    return max(1, (plan.scale.across - 1) // 2)


def _enclose(canvas: Canvas, middle: tuple[int, int], reach: int, pair: str, role: Role) -> None:
    x, y = middle
    canvas.put(x - reach, y, pair[0], role)
    canvas.put(x + reach, y, pair[1], role)


def _put(canvas: Canvas, middle: tuple[int, int], sprite: Sprite, role: Role) -> None:
    x, y = middle
    for row, line in enumerate(sprite, y - len(sprite) // 2):
        canvas.put(x - len(line) // 2, row, line, role)
