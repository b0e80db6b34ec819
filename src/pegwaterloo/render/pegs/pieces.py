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


FINISH, FIGURE = Brackets("()", "good"), Brackets("()", "note")
MARKS: dict[Mark, Brackets] = {
    "cursor": Brackets("[]", "strong", lines.HEAVY),
    "chosen": Brackets("<>", "strong", lines.DOUBLE),
    "open": Brackets("{}", "accent"),
    "hint": Brackets("»«", "hint"),
    "winnable": Brackets("++", "good"),
    "lost": Brackets("--", "bad"),
    "unknown": Brackets("??", "accent"),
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
    theme, is_peg = canvas.theme, piece in _SOLID
    glyph, role = theme.glyphs[piece], piece
    if group:
        sign = "" if is_sign_beside(theme, size, group) else group.signs[not is_peg].strip()
        glyph, role = sign or glyph, group.tone
    # Where rows touch, solid pegs would melt into bars.
    is_solid = is_peg and (size == LARGE or (size == MEDIUM and theme.has_solid_pegs))
    if size == LARGE and not (is_peg and theme.is_ascii):
        for below, edge in enumerate(_ROUND_PEG if is_peg else _ROUND_HOLE, -1):
            canvas.put(
                x - len(edge) // 2, y + below, edge, role if is_peg or group else _faint(role)
            )
    if is_solid and size == LARGE:
        for below, reach in ((-1, 1), (0, 2), (1, 1)):
            canvas.put(x - reach, y + below, " " * (2 * reach + 1), role, reverse=True)
        glyph = glyph if theme.has_solid_pegs or group else " "
    elif is_solid:
        canvas.put(x - 1, y, "   " if theme.is_ascii else "▐ ▌", role, reverse=theme.is_ascii)
    # The underline shows the finish when another mark has taken its gaps.
    canvas.put(
        x,
        y,
        glyph,
        role,
        underline=is_finish,
        reverse=is_solid,
        bold=piece in ("chosen", "landed") or bool(group and not is_solid),
    )


def is_sign_beside(theme: Theme, size: int, group: Group) -> bool:
    """Where pegs are not solid, one sign for both would hide which holes are full."""
    is_solid = size == LARGE or (size == MEDIUM and theme.has_solid_pegs)
    return not is_solid and group.signs[0] == group.signs[1] != " "


def _faint(role: Role) -> Role:
    return "hole" if role == "vacated" else role


def draw_bar(canvas: Canvas, x: int, y: int, size: int, is_on_outline: bool) -> None:
    """Under a hole of a figure, since brackets would run into their neighbours'."""
    reach, below = (2, 2) if size == LARGE else (1, 1)
    stroke = "=" if canvas.theme.is_ascii else "━" if is_on_outline and size < LARGE else "▔"
    canvas.put(x - reach, y + below, stroke * (2 * reach + 1), "note")


def draw_brackets(canvas: Canvas, x: int, y: int, brackets: Brackets, size: int) -> None:
    pair, role, pen = brackets
    if size == LARGE:
        for right, below, text in lines.borders({(0, 0)}, 8, 4, xor, pen or lines.SINGLE):
            canvas.put(x - 4 + right, y - 2 + below, text, role)
    if not (size == LARGE and pen):
        canvas.put(x - size - 1, y, pair[0], role)
        canvas.put(x + size + 1, y, pair[1], role)
