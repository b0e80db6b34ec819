"""What lies inside the fields: bombs, free squares, and the marks on them."""

from pegwaterloo.control.games.armies.words import ARMY_TONES
from pegwaterloo.control.games.campaign.scene import CampaignScene
from pegwaterloo.engine.campaign.rules import FIELDS, PLACES, field_of, place_of
from pegwaterloo.engine.waterloo.field import EMPTY
from pegwaterloo.render.battle.bombs import Sprite
from pegwaterloo.render.campaign.scales import Plan
from pegwaterloo.render.canvas import Canvas
from pegwaterloo.render.theme import Role


def draw(canvas: Canvas, plan: Plan, scene: CampaignScene) -> None:
    for field in FIELDS:
        owner = scene.campaign.owner(field)
        if owner == EMPTY:
            _draw_squares(canvas, plan, scene, field)
        else:
            _put(canvas, _middle_of(plan, field), plan.scale.big_bomb[owner], ARMY_TONES[owner])
    if scene.last is not None:
        _mark_the_last(canvas, plan, scene, scene.last)
    if scene.hint is not None:
        _mark_the_hint(canvas, plan, scene, scene.hint)
    if scene.cursor is not None:
        _enclose(canvas, plan.middle(scene.cursor), _reach(plan), "[]", "strong")


def _draw_squares(canvas: Canvas, plan: Plan, scene: CampaignScene, field: int) -> None:
    is_open = scene.campaign.is_open(field)
    for place in PLACES:
        square = 9 * field + place
        middle = plan.middle(square)
        side = scene.campaign.at(square)
        if side != EMPTY:
            _put(canvas, middle, plan.scale.bomb[side], ARMY_TONES[side] if is_open else "quiet")
        elif field == scene.numbered:
            canvas.put(*middle, str(place + 1))
        else:
            canvas.put(*middle, "·", "text" if field in scene.framed else "quiet")


def _mark_the_last(canvas: Canvas, plan: Plan, scene: CampaignScene, square: int) -> None:
    """If it took its field, the mark goes round the big bomb that hides it."""
    side = scene.campaign.at(square)
    field = field_of(square)
    if side == EMPTY:
        return
    if scene.campaign.owner(field) == EMPTY:
        _enclose(canvas, plan.middle(square), _reach(plan), "()", ARMY_TONES[side])
        if _reach(plan) == 1 and not scene.chart:  # so small a bomb is lit as well, in play
            x, y = plan.middle(square)
            canvas.put(x - 1, y, f"({plan.scale.bomb[side][0]})", ARMY_TONES[side], reverse=True)
    else:
        reach = len(plan.scale.big_bomb[side][0]) // 2 + 1
        _enclose(canvas, _middle_of(plan, field), reach, "()", ARMY_TONES[side])


def _mark_the_hint(canvas: Canvas, plan: Plan, scene: CampaignScene, square: int) -> None:
    x, y = plan.middle(square)
    sign = str(place_of(square) + 1) if field_of(square) == scene.numbered else "*"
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
        canvas.put(x - len(line) // 2, row, line, role, bold=line.isalpha())  # a letter is thin
