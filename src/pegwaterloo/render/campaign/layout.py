"""A campaign's board with a panel beside it, as one centred group."""

from pegwaterloo.control.events import Click
from pegwaterloo.control.games.campaign.scene import CampaignScene
from pegwaterloo.control.scene import Lists, Message
from pegwaterloo.engine.campaign.rules import READING_ORDER
from pegwaterloo.render.campaign import frames, panel, squares
from pegwaterloo.render.campaign.scales import SCALES, Plan, Scale
from pegwaterloo.render.canvas import Area, Canvas, TooSmallError

_NARROWEST_PANEL = 13
_USUAL_PANEL = 24
_PLAY_PANEL = 26
_WIDEST_PANEL = 36
_WIDEST_GAP = 6
_SHORT_BODY = 12


def draw(canvas: Canvas, body: Area, scene: CampaignScene, lists: Lists) -> Message:
    """Returns any text that found no room beside the board."""
    if (scene.chart or scene.text) and body.height <= _SHORT_BODY:
        body = body._replace(height=SCALES[-1].height)  # the long messages need the rest
    plan, beside = _lay_out(body, _WIDEST_PANEL if scene.chart else _PLAY_PANEL)
    if scene.text:  # it takes the margin, so that the board stays still
        beside = beside._replace(
            width=max(beside.width, min(_WIDEST_PANEL, body.right - beside.x - 1))
        )
    if panel.is_browsed(scene):
        scene = _browsed(scene)
    frames.draw(canvas, plan, scene)
    squares.draw(canvas, plan, scene)
    canvas.focus = plan.middle(scene.focus)
    if scene.takes_clicks:
        for square in READING_ORDER:
            canvas.on_click(plan.square(square), Click(square))
    return panel.draw(canvas, beside, scene, lists)


def _browsed(scene: CampaignScene) -> CampaignScene:
    """Arrows show where each bomb sent the enemy. Frames are too slow to send at every step."""
    return scene._replace(framed=(), sends_to=scene.framed if len(scene.framed) == 1 else ())


def _lay_out(body: Area, widest_panel: int) -> tuple[Plan, Area]:
    """The board and its panel. They keep still while the words change."""
    scale = _largest_scale(body)
    spare = body.width - scale.width
    gap = max(1, min(_WIDEST_GAP, spare // 10))
    margins = 2 if spare > _USUAL_PANEL else 0
    width = min(widest_panel, spare - gap - margins)
    group = body.centred(scale.width + gap + width, scale.height)
    if group.y == body.y and body.height > scale.height:
        group = group._replace(y=group.y + 1)  # off the header
    place, beside = group.split(scale.width, gap)
    top = beside.y if scale.shares_borders else beside.y + 1
    bottom = min(body.bottom, beside.bottom + 1) if scale.down == 1 else beside.bottom
    return Plan(scale, place), beside._replace(y=top, height=bottom - top)


def _largest_scale(body: Area) -> Scale:
    for scale in SCALES:
        beside = _NARROWEST_PANEL + 1 if scale.shares_borders else _USUAL_PANEL + 3
        if body.holds(scale.width + beside, scale.height):
            return scale
    raise TooSmallError(scale.width + beside, scale.height)
