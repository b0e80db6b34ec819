"""What stands beside the board: the armies, then words, then a review's chart and moves."""

from pegwaterloo.control.games.armies.words import ARMY_TONES
from pegwaterloo.control.games.campaign.scene import CampaignScene
from pegwaterloo.control.scene import Lists, Message, Phrase
from pegwaterloo.control.sentences import shown
from pegwaterloo.engine.wording import counted
from pegwaterloo.render import chrome, moves
from pegwaterloo.render.campaign import chart
from pegwaterloo.render.canvas import Area, Canvas

_ROOMY = 22  # from this width, text stands here and the armies' fields are spelled out
_SIDE_BY_SIDE = 30  # from this width, the moves stand beside the chart
_TALLEST_CHART = 12
_LEAST_LIST = 4
_LIST_BESIDE = 6  # rows; to turn a longer page would take too many bytes


def draw(canvas: Canvas, area: Area, scene: CampaignScene, lists: Lists) -> Message:
    """Returns any text that found no room."""
    _draw_armies(canvas, area, scene)
    is_tight = area.width < _ROOMY and scene.chart is not None
    rest = area.below(2 if is_tight else 3)
    room = rest.height - (chart.LEAST_HEIGHT if scene.chart else 0)
    notes = list(scene.notes)
    facts = scene.facts if chrome.panel_rows(scene.facts, notes, area.width) <= room else ()
    crowded_out: list[Phrase] = [(scene.text, "text")] if shown(scene.text) else []
    if crowded_out and area.width >= _ROOMY:
        gap: list[Phrase] = [(" ", "text")] if chrome.panel_rows((), notes, area.width) else []
        if chrome.panel_rows(facts, notes + gap + crowded_out, area.width) <= room:
            notes += gap + crowded_out
            crowded_out = []
    used = min(room, chrome.panel_rows(facts, notes, area.width))
    chrome.panel(canvas, rest._replace(height=used), facts, notes)
    if 0 < used < room and not is_tight:
        used += 1
    _draw_history(canvas, rest.below(used), scene, lists)
    return crowded_out


def is_browsed(scene: CampaignScene) -> bool:
    """Whether a review only shows this position, with nobody about to move."""
    return scene.chart is not None and scene.cursor is None


def _draw_armies(canvas: Canvas, area: Area, scene: CampaignScene) -> None:
    campaign = scene.campaign
    longest = max(map(len, scene.armies.values()))
    for y, (side, name) in enumerate(scene.armies.items(), area.y):
        role = ARMY_TONES[side]
        count = campaign.taken(side).bit_count()
        is_to_move = side == campaign.turn and not campaign.is_over and not is_browsed(scene)
        x = area.x + (2 if longest + 4 <= area.width else 1)
        canvas.put(area.x, y, canvas.theme.glyphs[role][0], role)
        canvas.put(x, y, name, "strong" if is_to_move else "text")
        if area.width < _ROOMY:
            canvas.put(min(x + longest + 2, area.right - 1), y, str(count), role)
        else:
            canvas.put(x + longest + 2, y, counted(count, "field"), role if count else "quiet")


def _draw_history(canvas: Canvas, area: Area, scene: CampaignScene, lists: Lists) -> None:
    """The chart and moves beside it keep to the foot, and stay still while words above change."""
    listing = area
    if scene.chart:
        graph = area
        if lists and area.width >= _SIDE_BY_SIDE and area.height < 2 * _TALLEST_CHART - 4:
            graph, listing = area.split(area.width - moves.WIDTH, gap=2)
            height = min(area.height, 8)
            listing = listing.below(area.height - min(height, _LIST_BESIDE))
        else:
            height = area.height - (_LEAST_LIST if lists else 0)
            height = max(chart.LEAST_HEIGHT, min(height, _TALLEST_CHART)) // 2 * 2
            gap = 1 if area.height > height + _LEAST_LIST else 0
            listing = area._replace(height=area.height - height - gap)
        graph = graph.below(graph.height - height)
        chart.draw(canvas, graph, scene.chart, list(scene.armies))
    for heading, entries in lists.items():
        if not scene.chart:
            moves.draw(
                canvas, listing, heading, entries if listing.height > 1 else (), follows_end=True
            )
        elif listing.height > _LEAST_LIST:
            moves.draw(canvas, listing, heading, entries, turns_pages=True)
        elif listing.height > 0:  # the heading gives up its row
            moves.draw(canvas, listing.below(-1), "", entries, turns_pages=True)
