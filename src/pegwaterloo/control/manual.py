"""What help is made of. Each game writes its own, and a plain string is a paragraph."""

from typing import NamedTuple

from pegwaterloo.control.keymap import Binding


class Heading(NamedTuple):
    text: str


class Figure(NamedTuple):
    """One line of a drawing, with a caption."""

    pieces: str  # their roles in the theme, parted by spaces
    caption: str


Block = Heading | Figure | Binding | str
