"""What a peg screen shows, as data."""

from collections.abc import Hashable, Mapping
from typing import NamedTuple

from pegwaterloo.control.scene import Diagram, Facts, Message
from pegwaterloo.control.sentences import Words
from pegwaterloo.engine.pegs.board import Cell


class PegScene(NamedTuple):
    """A peg board, and what stands beside it."""

    diagram: Diagram
    focus: Cell
    facts: Facts
    notes: Message = ()
    targets: Mapping[Cell, Hashable] = {}  # what a click on each cell carries
    text: Words = ""  # beside the board if there is room; else under it, when there is no message
    cursor_name: str = ""  # for the panel, on a screen where holes are chosen by name
    is_in_play: bool = False  # then its list is a record, and shows its last moves
    is_plan: bool = False  # then its list matters more than anything else beside it
