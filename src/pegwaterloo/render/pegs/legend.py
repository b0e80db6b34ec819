"""What the marks on a peg board mean. Each line begins with the very tile that it explains."""

from pegwaterloo.control.scene import Diagram, Group, Phrase
from pegwaterloo.render.canvas import Area, Canvas, wrapped


def phrases(diagram: Diagram) -> list[Phrase]:
    """Its lines, to work out the room that it takes."""
    return [(_words(group), "text") for group in _groups(diagram)]


def draw(canvas: Canvas, area: Area, diagram: Diagram) -> Area:
    """Draw as much as fits. Returns the room that is left under it, after a gap."""
    y = area.y
    for group in _groups(diagram):
        for at, line in enumerate(wrapped(_words(group), area.width)):
            if y < area.bottom:
                canvas.put(area.x, y, line)
                if at == 0:
                    canvas.paint(area.x, y, line[0], canvas.theme.tile(group.tone))
            y += 1
    return area.below(y - area.y + (y > area.y))


def _groups(diagram: Diagram) -> list[Group]:
    return [group for group in diagram.groups if group.name and not group.is_listed]


def _words(group: Group) -> str:
    sign = group.signs[0]
    return f"{sign} {group.name.removesuffix(sign)}"
