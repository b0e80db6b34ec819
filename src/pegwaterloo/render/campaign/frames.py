"""The borders of the fields, the names at the board's edges, and the marks on the borders."""

from collections.abc import Collection
from operator import or_

from pegwaterloo.control.games.armies.words import ARMY_TONES
from pegwaterloo.control.games.campaign.scene import CampaignScene
from pegwaterloo.engine.campaign.rules import FIELDS, in_lines, name, square_at
from pegwaterloo.engine.waterloo.field import EMPTY
from pegwaterloo.render import lines
from pegwaterloo.render.campaign.scales import Plan
from pegwaterloo.render.canvas import Area, Canvas
from pegwaterloo.render.theme import Role


def draw(canvas: Canvas, plan: Plan, scene: CampaignScene) -> None:
    campaign = scene.campaign
    _frame(canvas, plan, FIELDS, lines.SINGLE, "quiet")
    _frame(canvas, plan, scene.framed, lines.DOUBLE, ARMY_TONES[campaign.turn])
    if campaign.winner != EMPTY:
        line = in_lines(campaign.taken(campaign.winner))
        if scene.chart:
            _flank(canvas, plan, line, ARMY_TONES[campaign.winner])
        else:
            _frame(canvas, plan, line, lines.DOUBLE, ARMY_TONES[campaign.winner])
    for field in scene.lit:
        _frame(canvas, plan, [field], lines.HEAVY, "warm")
    _name_the_edges(canvas, plan)
    for field in scene.sends_to:
        _point_at(canvas, plan, field, is_alone=len(scene.sends_to) == 1)
    if scene.choosing:
        for field in scene.framed:
            _number(canvas, plan, field, scene)


def _frame(canvas: Canvas, plan: Plan, fields: Collection[int], pen: lines.Pen, role: Role) -> None:
    across = plan.scale.field_width - 1
    down = plan.scale.field_height - 1
    has_rules = plan.scale.has_rules
    for corner, cells in _grids(plan, fields):
        for x, y, text in lines.borders(cells, across, down, or_, pen):
            if plan.area.y <= corner.y + y < plan.area.bottom:
                canvas.put(corner.x + x, corner.y + y, text if has_rules else text[0], role)


def _flank(canvas: Canvas, plan: Plan, fields: Collection[int], role: Role) -> None:
    """Only the sides of a frame, which are few enough cells for a step of a review."""
    edge = 1 if plan.scale.has_rules else 0
    for box in map(plan.field, fields):
        for y in range(box.y + edge, box.bottom - edge):
            canvas.put(box.x, y, "║", role)
            canvas.put(box.right - 1, y, "║", role)


def _grids(plan: Plan, fields: Collection[int]) -> list[tuple[Area, set[tuple[int, int]]]]:
    """Each group of fields whose borders join: where it starts, and its rows and columns."""
    if not plan.scale.shares_borders:
        return [(plan.field(field), {(0, 0)}) for field in fields]
    if plan.scale.has_rules:
        return [(plan.field(0), {divmod(field, 3) for field in fields})]
    return [
        (plan.field(3 * row), {(0, field % 3) for field in fields if field // 3 == row})
        for row in range(3)
    ]


def _name_the_edges(canvas: Canvas, plan: Plan) -> None:
    for at in range(9):
        square = square_at(at, at)
        x, y = plan.middle(square)
        canvas.put(plan.area.x, y, name(square)[1], "quiet")
        canvas.put(x, plan.area.y + plan.scale.letters, name(square)[0], "quiet")


def _point_at(canvas: Canvas, plan: Plan, field: int, is_alone: bool) -> None:
    """An arrow from each side. These follow the cursor, and a whole frame is slow to send."""
    box = plan.field(field)
    y = box.y + box.height // 2
    inset = 1 if plan.scale.shares_borders and not is_alone else 0
    length = 1 if plan.scale.down == 1 else 2
    canvas.put(box.x + inset, y, "►" * length, "warm")
    canvas.put(box.right - length - inset, y, "◄" * length, "warm")


def _number(canvas: Canvas, plan: Plan, field: int, scene: CampaignScene) -> None:
    """In its top border; or inside a corner, as a shared border would leave it in doubt."""
    box = plan.field(field)
    role = ARMY_TONES[scene.campaign.turn]
    if not plan.scale.shares_borders:
        canvas.put(box.x + box.width // 2 - 1, box.y, f" {field + 1} ", role, reverse=True)
        return
    is_covered = 9 * field in (scene.cursor, scene.last)
    x = box.right - 2 if is_covered else box.x + 1
    canvas.put(x, box.y + box.height // 2 - 1, str(field + 1), role, reverse=True)
