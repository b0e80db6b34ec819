"""Looks. A view names the role of each cell; the theme gives it a glyph and a style."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, get_args

from pegwaterloo.control.scene import Piece, Tone

Role = Tone | Piece | Literal["accent", "selected", "frame", "board", "well", "shadow"]
Ground = Literal["board", "well"]  # the wood of a peg board, and the inside of a hole in it


class Style(NamedTuple):
    colour: str | None = None  # None keeps the terminal's own, which suits any background
    bold: bool = False
    dim: bool = False
    reverse: bool = False
    underline: bool = False
    ground: Ground | None = None  # None keeps the terminal's own

    @property
    def of_space(self) -> "Style":
        """As much of the style as shows on a space."""
        return self if self.reverse or self.underline else _BARE[self.ground]


_BARE = {ground: Style(ground=ground) for ground in (None, *get_args(Ground))}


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
    "well": Style("well"),
    "shadow": Style("shadow"),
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
# What a colour becomes on each ground, to keep its contrast. Green and red stay as they are.
_ON_GROUND: dict[Ground, dict[str | None, str]] = {
    "board": {None: "ink", "amber": "gold", "blue": "navy", "magenta": "plum", "wood": "gold"},
    "well": {None: "chalk", "magenta": "pink"},
}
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

    def style(self, role: Role, ground: Ground | None) -> Style:
        style = self.styles[role]
        if ground is None:
            return style
        is_grey = style.dim and style.colour is None  # in ink, a peg would pass for a hole
        colour = "chalk" if is_grey else _ON_GROUND[ground].get(style.colour, style.colour)
        return Style(colour, style.bold, ground=ground)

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
