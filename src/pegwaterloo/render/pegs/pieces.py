"""One hole of a board: its piece, and the marks in the gaps around it."""

from operator import xor
from typing import NamedTuple

from pegwaterloo.control.scene import Group, Mark
from pegwaterloo.render import lines
from pegwaterloo.render.canvas import Canvas
from pegwaterloo.render.theme import Role, Theme

# How many columns a piece reaches to either side.
SMALL, MEDIUM, LARGE = 0, 1, 3

_SOLID: tuple[Role, ...] = ("peg", "chosen", "landed", "spark")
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


def draw(
    canvas: Canvas,
    x: int,
    y: int,
    piece: Role,
    size: int,
    group: Group | None = None,
    is_finish: bool = False,
) -> None:
    theme = canvas.theme
    is_peg = piece in _SOLID
    glyph = theme.glyphs[piece]
    role = group.tone if group else piece
    if group and not is_sign_beside(theme, size, group):
        sign = group.signs[0] if is_peg else group.signs[1]
        glyph = sign.strip() or glyph
    is_solid = is_peg and _has_solid_pegs(theme, size)
    if size == LARGE and is_peg:
        _draw_large_peg(canvas, x, y, role)
        if not (theme.has_solid_pegs or group):
            glyph = " "
    elif size == LARGE:
        _draw_round(canvas, x, y, _ROUND_HOLE, "hole" if role == "vacated" else role)
    elif is_solid and size == MEDIUM:
        canvas.put(x - 1, y, "   " if theme.is_ascii else "▐ ▌", role, reverse=theme.is_ascii)
    is_bold = piece in ("chosen", "landed") or bool(group and group.name and not is_solid)
    is_parted = is_solid and size == SMALL  # where rows touch, a line keeps pegs from melting
    canvas.put(x, y, glyph, role, reverse=is_solid, bold=is_bold, underline=is_parted)
    if is_finish:  # inside the gaps, which are left for other marks
        is_on_peg = is_solid and size > SMALL
        around = role if is_on_peg else "strong"
        canvas.put(x - 1, y, "(", around, reverse=is_on_peg)
        canvas.put(x + 1, y, ")", around, reverse=is_on_peg)


def _draw_large_peg(canvas: Canvas, x: int, y: int, role: Role) -> None:
    if not canvas.theme.is_ascii:
        _draw_round(canvas, x, y, _ROUND_PEG, role)
    for below, reach in ((-1, 1), (0, 2), (1, 1)):
        canvas.put(x - reach, y + below, " " * (2 * reach + 1), role, reverse=True)


def _draw_round(canvas: Canvas, x: int, y: int, rows: tuple[str, ...], role: Role) -> None:
    for below, edge in enumerate(rows, -1):
        canvas.put(x - len(edge) // 2, y + below, edge, role)


def _has_solid_pegs(theme: Theme, size: int) -> bool:
    return size == LARGE or theme.has_solid_pegs


def is_sign_beside(theme: Theme, size: int, group: Group) -> bool:
    """Whether a group's sign stands beside its holes, as in them it would hide which are full."""
    is_one_sign = group.signs[0] == group.signs[1] != " "
    return is_one_sign and not _has_solid_pegs(theme, size)


def draw_brackets(canvas: Canvas, x: int, y: int, brackets: Brackets, size: int) -> None:
    """Draw a mark around a piece that reaches `size` columns to either side."""
    pair, role, pen = brackets
    if size == LARGE:
        for right, below, text in lines.borders({(0, 0)}, 8, 4, xor, pen or lines.SINGLE):
            canvas.put(x - 4 + right, y - 2 + below, text, role)
    if not (size == LARGE and pen):
        canvas.put(x - size - 1, y, pair[0], role)
        canvas.put(x + size + 1, y, pair[1], role)
