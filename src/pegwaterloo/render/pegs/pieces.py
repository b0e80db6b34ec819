"""One hole of a board: its peg, solid where the look allows, and the marks around it."""

from typing import NamedTuple

from pegwaterloo.control.scene import Mark
from pegwaterloo.render.canvas import Canvas
from pegwaterloo.render.theme import Role

SOLID: tuple[Role, ...] = ("peg", "chosen", "landed", "spark")


class Brackets(NamedTuple):
    pair: str  # two characters, that stand either side of a hole
    role: Role


FINISH = Brackets("()", "good")
BLOCK = Brackets("││", "note")  # where there is no room for a box around it
CATALYST = Brackets("~~", "hint")
MARKS: dict[Mark, Brackets] = {
    "cursor": Brackets("[]", "cursor"),
    "chosen": Brackets("<>", "strong"),
    "open": Brackets("{}", "accent"),
    "hint": Brackets("»«", "hint"),
    "winnable": Brackets("++", "good"),
    "lost": Brackets("--", "bad"),
    "unknown": Brackets("??", "accent"),
}


def draw(canvas: Canvas, x: int, y: int, role: Role, size: int, is_finish: bool = False) -> None:
    """`size` is how many columns the piece may reach to either side: 0, 1 or 3."""
    theme = canvas.theme
    glyph, is_solid = theme.glyphs[role], role in SOLID
    body: Role = "peg" if role == "chosen" else "removed" if role == "landed" else role  # not bold
    if is_solid and size == 3:
        _round(canvas, x, y, body)
        glyph = glyph if theme.has_solid_pegs else " "
    elif is_solid and size and theme.has_solid_pegs:
        canvas.put(x - 1, y, "   " if theme.is_ascii else "▐ ▌", body, reverse=theme.is_ascii)
    is_reversed = is_solid and (size == 3 or theme.has_solid_pegs)
    # An underline shows the finish when the cursor covers its brackets. Where rows touch, it
    # also parts each solid peg from the one below.
    is_underlined = is_finish or (is_reversed and not size)
    canvas.put(x, y, glyph, role, underline=is_underlined, reverse=is_reversed)


def _round(canvas: Canvas, x: int, y: int, role: Role) -> None:
    if not canvas.theme.is_ascii:
        for below, edge in enumerate((" ▄   ▄ ", "▐     ▌", " ▀   ▀ "), -1):
            canvas.put(x - 3, y + below, edge, role)
    for below, reach in ((-1, 1), (0, 2), (1, 1)):
        canvas.put(x - reach, y + below, " " * (2 * reach + 1), role, reverse=True)


def draw_brackets(canvas: Canvas, x: int, y: int, brackets: Brackets, size: int) -> None:
    pair, role = brackets.pair, brackets.role
    rows = {0: pair}
    if size == 3 and brackets != FINISH:  # as tall as a round peg, or they would be lost beside it
        top, bottom = ("╔╗", "╚╝") if pair in ("[]", "<>") else (pair, pair)
        rows = {-1: top, 0: pair, 1: bottom}
    for below, ends in rows.items():
        canvas.put(x - max(1, size), y + below, ends[0], role)
        canvas.put(x + max(1, size), y + below, ends[1], role)
