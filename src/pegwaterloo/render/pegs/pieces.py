"""One hole of a board: its piece, and the marks in the gaps around it."""

from operator import xor
from typing import NamedTuple

from pegwaterloo.control.scene import Group, Mark
from pegwaterloo.render import lines
from pegwaterloo.render.canvas import Canvas
from pegwaterloo.render.theme import Role, Style, Theme

# How many columns a piece reaches to either side.
SMALL, MEDIUM, LARGE = 0, 1, 3

_PEGS: tuple[Role, ...] = ("peg", "chosen", "landed")
_ROUND_PEG = " ▄   ▄ ", "▐     ▌", " ▀   ▀ "
_ROUND_HOLE = "╭───╮", "│   │", "╰───╯"


class Brackets(NamedTuple):
    pair: str  # two characters, that stand either side of a hole
    role: Role
    pen: lines.Pen | None = None  # of a large box, if that needs no pair to tell it apart


MARKS: dict[Mark, Brackets] = {
    "cursor": Brackets("[]", "strong", lines.HEAVY),
    "open": Brackets("{}", "accent"),
    "hint": Brackets("»«", "hint"),
    "winnable": Brackets("++", "good"),
    "lost": Brackets("--", "bad"),
}


class Hole(NamedTuple):
    """Where and how one hole is drawn."""

    x: int
    y: int
    size: int
    ground: str | None = None  # the wood, if it is on that


def draw(
    canvas: Canvas, hole: Hole, piece: Role, group: Group | None = None, is_finish: bool = False
) -> None:
    """A tile is always a peg, and an empty hole is never a tile."""
    theme = canvas.theme
    is_peg = piece in _PEGS
    if hole.ground and group and not group.name:
        group = None  # on wood, the rest need not be dimmed for a group to stand out
    is_marked = bool(group and group.name)
    role = group.tone if group and piece != "chosen" else piece
    glyph = theme.glyphs[piece]
    if group and not is_sign_beside(theme, hole.size, group):
        glyph = group.signs[0 if is_peg else 1].strip() or glyph
    if hole.size == LARGE and is_peg and not (theme.has_solid_pegs or group):
        glyph = " "
    if piece == "chosen":
        hole = _lift(canvas, hole)
    if is_peg and (piece == "chosen" or _is_tile(theme, hole, is_marked)):
        style = theme.tile(role)
        _draw_tile(canvas, hole, style)
    else:
        style = theme.style(role, hole.ground)._replace(bold=piece == "landed" or is_marked)
        if hole.size == LARGE:
            ring = "hole" if role == "vacated" else role
            _draw_round(canvas, hole, _ROUND_HOLE, theme.style(ring, hole.ground))
    # Where rows touch, each peg has a base to stand on.
    has_base = is_peg and hole.size == SMALL and theme.has_solid_pegs
    canvas.paint(hole.x, hole.y, glyph, style._replace(underline=has_base))
    if is_finish:
        _draw_finish(canvas, hole, style)


def _is_tile(theme: Theme, hole: Hole, is_marked: bool) -> bool:
    """Off the wood, tiles in rows that touch would melt into bars, so only marked pegs are."""
    if hole.ground:
        return is_marked or _has_solid_pegs(theme, hole.size)
    return _has_solid_pegs(theme, hole.size) and (hole.size > SMALL or is_marked)


def _draw_finish(canvas: Canvas, hole: Hole, middle: Style) -> None:
    """Its brackets stand inside the gaps, which are left for other marks."""
    style = canvas.theme.style("strong", hole.ground)
    if hole.size > SMALL and (middle.reverse or middle.ground != hole.ground):
        style = middle._replace(colour="chalk") if hole.ground else middle
    canvas.paint(hole.x - 1, hole.y, "(", style)
    canvas.paint(hole.x + 1, hole.y, ")", style)


def _lift(canvas: Canvas, hole: Hole) -> Hole:
    """A chosen peg rises. Returns where it then is."""
    x, y, size, ground = hole
    if size == LARGE:
        canvas.put(x - 2, y + 1, "▄▄▄▄▄", "quiet", ground=ground)
        return hole._replace(y=y - 1)
    if size == MEDIUM:
        cap = " ^ " if canvas.theme.is_ascii else "▗▄▖"
        canvas.paint(x - 1, y - 1, cap, _edge_of(canvas.theme.tile("chosen"), ground))
    return hole


def _edge_of(tile: Style, ground: str | None) -> Style:
    """The style of the half blocks around a tile."""
    if tile.ground:
        return Style(tile.ground, ground=ground)
    return tile._replace(reverse=False, bold=False)


def _draw_tile(canvas: Canvas, hole: Hole, tile: Style) -> None:
    """All of a solid peg but its glyph."""
    x, y, size, ground = hole
    is_ascii = canvas.theme.is_ascii
    edge = _edge_of(tile, ground)
    if size == MEDIUM:
        canvas.paint(x - 1, y, "   " if is_ascii else "▐ ▌", tile if is_ascii else edge)
    elif size == LARGE:
        if not is_ascii:
            _draw_round(canvas, hole, _ROUND_PEG, edge)
        for below, reach in ((-1, 1), (0, 2), (1, 1)):
            canvas.paint(x - reach, y + below, " " * (2 * reach + 1), tile)


def _draw_round(canvas: Canvas, hole: Hole, rows: tuple[str, ...], style: Style) -> None:
    for below, edge in enumerate(rows, -1):
        canvas.paint(hole.x - len(edge) // 2, hole.y + below, edge, style)


def _has_solid_pegs(theme: Theme, size: int) -> bool:
    return size == LARGE or theme.has_solid_pegs


def is_sign_beside(theme: Theme, size: int, group: Group) -> bool:
    """Whether a group's sign stands beside its holes, as in them it would hide which are full."""
    is_one_sign = group.signs[0] == group.signs[1] != " "
    return is_one_sign and not (theme.has_wood or _has_solid_pegs(theme, size))


def draw_brackets(canvas: Canvas, hole: Hole, brackets: Brackets) -> None:
    x, y, size, ground = hole
    pair, role, pen = brackets
    if size == LARGE:
        for right, below, text in lines.borders({(0, 0)}, 8, 4, xor, pen or lines.SINGLE):
            canvas.put(x - 4 + right, y - 2 + below, text, role, ground=ground)
    if not (size == LARGE and pen):
        canvas.put(x - size - 1, y, pair[0], role, ground=ground)
        canvas.put(x + size + 1, y, pair[1], role, ground=ground)
