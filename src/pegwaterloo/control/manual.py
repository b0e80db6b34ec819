"""What help is made of. Each game writes its own, and a plain string is a paragraph."""

from pegwaterloo.control.keymap import Binding


class Heading:
    def __init__(self, text: str) -> None:
        self.text = text


class Figure:
    """One line of a drawing, with a caption."""

    def __init__(self, pieces: str, caption: str) -> None:
        self.pieces = pieces  # their roles in the theme, parted by spaces
        self.caption = caption


Block = Heading | Figure | Binding | str
