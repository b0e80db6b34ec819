"""Looks. A view names the role of each cell; the theme gives it a glyph and a style."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from pegwaterloo.control.scene import Piece, Tone

Role = Tone | Piece | Literal["accent", "selected", "frame", "board"]

# A wooden board has its own colours, among the 256. Against their cell, signs have a contrast of
# 4.5, and pegs and holes of 3.
BOARD_COLOURS = {
    "board": 180, "leaf": 28, "mint": 157, "brick": 124, "blush": 224, "chalk": 231,
    "pine": 22, "sea": 25, "rust": 130, "violet": 90, "slate": 238,
    "ink": 16, "navy": 18, "maroon": 52, "plum": 53,
}  # fmt: skip
WOOD = "board"


class Style(NamedTuple):
    colour: str | None = None  # None keeps the terminal's own, which suits any background
    bold: bool = False
    dim: bool = False
    reverse: bool = False
    underline: bool = False
    ground: str | None = None  # None keeps the terminal's own

    @property
    def of_space(self) -> "Style":
        """As much of the style as shows on a space."""
        return self if self.reverse or self.underline else _BARE[self.ground]


_BARE = {ground: Style(ground=ground) for ground in (None, *BOARD_COLOURS)}


# Many terminals draw bold in a lighter colour, which is lost on white, so messages go without.
_STYLES: dict[Role, Style] = {
    "text": Style(),
    "quiet": Style(dim=True),
    "strong": Style(bold=True),
    "accent": Style("blue", bold=True),
    "selected": Style(bold=True, reverse=True),
    "good": Style("green"),
    "bad": Style("red"),
    "frame": Style("wood"),
    "board": Style("board"),
    "note": Style("blue"),
    "warm": Style("amber"),
    "peg": Style("green"),
    "chosen": Style("amber"),
    "hole": Style("green", dim=True),
    "vacated": Style("green"),
    "landed": Style("red"),
    "removed": Style("red"),
    "spark": Style("wood"),
    "hint": Style("magenta"),
    "player": Style("blue"),
    "computer": Style("red"),
}
GLYPHS: dict[Role, str] = {
    "peg": "*", "chosen": "*", "landed": "*", "hole": "o", "removed": "o", "vacated": "¤",
    "spark": "+", "player": "●~*", "computer": "O~*",
}  # fmt: skip
_MARBLES: dict[Role, str] = GLYPHS | {
    "peg": "●", "chosen": "●", "landed": "●", "hole": "○", "removed": "○", "vacated": "◌",
}  # fmt: skip
# A peg on the wood is a tile: the colour of its glyph, on its own.
_TILES: dict[Role, Style] = {
    "peg": Style("mint", ground="leaf"),
    "landed": Style("blush", ground="brick"),
    "chosen": Style("chalk", bold=True, ground="rust"),
    "note": Style("chalk", bold=True, ground="sea"),
    "warm": Style("chalk", bold=True, ground="rust"),
    "hint": Style("chalk", bold=True, ground="violet"),
    "good": Style("chalk", bold=True, ground="pine"),
    "quiet": Style("chalk", bold=True, ground="slate"),
}
# All else stands on the bare wood, in ink unless it is listed here.
_ON_WOOD: dict[Role, str] = {
    "peg": "pine", "hole": "pine", "vacated": "pine", "landed": "brick", "removed": "brick",
    "accent": "navy", "note": "navy", "warm": "maroon", "bad": "maroon", "spark": "maroon",
    "hint": "plum",
}  # fmt: skip
_WITHOUT_RED_AND_GREEN = {
    "green": "azure",
    "blue": "azure",
    "red": "orange",
    "amber": "orange",
    "wood": None,
}

_ASCII_WORDS = (
    ("←↑↓→", "arrows"),
    ("↑↓", "Up/Down"),
    ("←→", "Left/Right"),
    ("→", "Right"),
    ("←", "Left"),
)
_ASCII = str.maketrans(
    "┏┓┗┛━┃▔▐▌╭╮╰╯├┤┬┴┼─│╱╲╔╗╚╝╠╣╦╩╬═║█▄▀●▼¤·»«›▲‹○…✓×►◄▗▖",
    "++++=H-()+++++++++-|/\\############.'@V.-!!>^<O~*x><..",
)


class Theme(NamedTuple):
    glyphs: Mapping[Role, str]
    styles: Mapping[Role, Style]
    is_ascii: bool
    has_solid_pegs: bool = True
    has_wood: bool = False  # a peg board is filled, and not only outlined

    def style(self, role: Role, ground: str | None) -> Style:
        style = self.styles[role]
        return Style(_ON_WOOD.get(role, "ink"), style.bold, ground=ground) if ground else style

    def tile(self, role: Role) -> Style:
        """The middle of a solid peg."""
        if self.has_wood:
            return _TILES[role]
        return self.styles[role]._replace(reverse=True, bold=role == "landed")

    def spell(self, text: str) -> str:
        """The text as this theme writes it, which may be longer."""
        if not self.is_ascii or text.isascii():
            return text
        for arrows, word in _ASCII_WORDS:
            text = text.replace(arrows, word)
        return text.translate(_ASCII).encode("ascii", "replace").decode()


def theme_for(look: str, has_unicode: bool, has_palette: bool = False) -> Theme:
    is_ascii = look == "ascii" or not has_unicode
    if look == "colour-blind":
        styles = dict(_STYLES)
        for role, style in _STYLES.items():
            if style.colour in _WITHOUT_RED_AND_GREEN:
                styles[role] = style._replace(colour=_WITHOUT_RED_AND_GREEN[style.colour])
        styles["chosen"] = Style(bold=True)  # orange is the last jump's
        return Theme(GLYPHS | {"landed": "@", "removed": "x"}, styles, is_ascii)
    has_wood = has_palette and not is_ascii
    if look == "marbles" and not is_ascii:
        return Theme(_MARBLES, _STYLES, is_ascii, has_solid_pegs=False, has_wood=has_wood)
    return Theme(GLYPHS, _STYLES, is_ascii, has_wood=has_wood)
