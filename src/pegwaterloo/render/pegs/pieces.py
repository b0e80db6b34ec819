"""One hole of a board: its piece, and the marks in the gaps around it."""

from operator import xor
from typing import NamedTuple

from pegwaterloo.control.scene import Group, Mark
from pegwaterloo.render import lines
from pegwaterloo.render.canvas import Canvas
from pegwaterloo.render.theme import Ground, Role, Theme

# How many columns a piece reaches to either side.
SMALL, MEDIUM, LARGE = 0, 1, 3

_PEGS: tuple[Role, ...] = ("peg", "chosen", "landed", "spark")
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
    ground: Ground | None = None  # that is around it


def draw(
    canvas: Canvas, hole: Hole, piece: Role, group: Group | None = None, is_finish: bool = False
) -> None:
    x, y, size, ground = hole
    theme = canvas.theme
    is_peg = piece in _PEGS
    glyph = theme.glyphs[piece]
    if ground and group and not group.name:
        group = None  # on wood, the rest need not be dimmed for a group to stand out
    role = group.tone if group and piece != "chosen" else piece
    if group and not is_sign_beside(theme, size, group):
        sign = group.signs[0] if is_peg else group.signs[1]
        glyph = sign.strip() or glyph
    is_marked = bool(group and group.name)
    # Where rows touch, solid pegs would melt into bars, so only those that matter are solid.
    may_be_solid = _has_solid_pegs(theme, size) and (size > SMALL or is_marked)
    is_solid = is_peg and (may_be_solid or piece == "chosen")
    if piece == "chosen":
        y = _lift(canvas, hole)
    elif is_solid and ground and size == MEDIUM:
        canvas.put(x, y + 1, "▔", "shadow", ground=ground)
    _draw_body(canvas, hole._replace(y=y), role, is_solid)
    if size == LARGE and is_peg and not (theme.has_solid_pegs or group):
        glyph = " "
    # A solid peg's glyph is cut out of it, and shows the ground.
    under = ground if is_solid and not _needs_dark(theme, role) else ground and "well"
    canvas.put(
        x,
        y,
        glyph,
        role,
        reverse=is_solid,
        bold=piece == "landed" or (is_marked and not is_solid),
        underline=is_peg and size == SMALL and theme.has_solid_pegs,  # a base to stand on
        ground=under,
    )
    if is_finish:  # inside the gaps, which are left for other marks
        is_on_peg = is_solid and size > SMALL
        around = role if is_on_peg else "strong"
        canvas.put(x - 1, y, "(", around, reverse=is_on_peg, ground=under)
        canvas.put(x + 1, y, ")", around, reverse=is_on_peg, ground=under)


def _lift(canvas: Canvas, hole: Hole) -> int:
    """A chosen peg rises. Returns the row of its middle."""
    x, y, size, ground = hole
    if size == LARGE:
        canvas.put(x - 2, y + 1, "▄▄▄▄▄", "shadow" if ground else "quiet", ground=ground)
        return y - 1
    if size == MEDIUM:
        cap = " ^ " if canvas.theme.is_ascii else "▗▄▖"
        canvas.put(x - 1, y - 1, cap, "chosen", ground=ground)
    return y


def _draw_body(canvas: Canvas, hole: Hole, role: Role, is_solid: bool) -> None:
    """All of a peg or a hole but its glyph."""
    x, y, size, ground = hole
    is_ascii = canvas.theme.is_ascii
    if size == LARGE and is_solid:
        _draw_disc(canvas, hole, role)
    elif size == LARGE and ground:
        _draw_disc(canvas, hole, "well")
    elif size == LARGE:
        _draw_round(canvas, hole, _ROUND_HOLE, "hole" if role == "vacated" else role)
    elif size == MEDIUM and is_solid:
        canvas.put(x - 1, y, "   " if is_ascii else "▐ ▌", role, reverse=is_ascii, ground=ground)
    elif size == MEDIUM and ground:
        canvas.put(x - 1, y, "▐ ▌", "well", ground=ground)


def _draw_disc(canvas: Canvas, hole: Hole, role: Role) -> None:
    x, y, _, ground = hole
    if not canvas.theme.is_ascii:
        _draw_round(canvas, hole, _ROUND_PEG, role)
    for below, reach in ((-1, 1), (0, 2), (1, 1)):
        canvas.put(x - reach, y + below, " " * (2 * reach + 1), role, reverse=True, ground=ground)


def _draw_round(canvas: Canvas, hole: Hole, rows: tuple[str, ...], role: Role) -> None:
    for below, edge in enumerate(rows, -1):
        canvas.put(hole.x - len(edge) // 2, hole.y + below, edge, role, ground=hole.ground)


def _needs_dark(theme: Theme, role: Role) -> bool:
    """The terminal's own green and red cannot be read against wood."""
    return theme.styles[role].colour in ("green", "red")


def _has_solid_pegs(theme: Theme, size: int) -> bool:
    return size == LARGE or theme.has_solid_pegs


def is_sign_beside(theme: Theme, size: int, group: Group) -> bool:
    """Whether a group's sign stands beside its holes, as in them it would hide which are full."""
    is_one_sign = group.signs[0] == group.signs[1] != " "
    return is_one_sign and not _has_solid_pegs(theme, size)


def draw_brackets(canvas: Canvas, hole: Hole, brackets: Brackets) -> None:
    x, y, size, ground = hole
    pair, role, pen = brackets
    if ground and _needs_dark(canvas.theme, role):
        ground = "well"
    if size == LARGE:
        for right, below, text in lines.borders({(0, 0)}, 8, 4, xor, pen or lines.SINGLE):
            canvas.put(x - 4 + right, y - 2 + below, text, role, ground=ground)
    if not (size == LARGE and pen):
        canvas.put(x - size - 1, y, pair[0], role, ground=ground)
        canvas.put(x + size + 1, y, pair[1], role, ground=ground)
