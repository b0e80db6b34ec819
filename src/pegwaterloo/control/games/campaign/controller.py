"""From digits, arrows and clicks to a square of the campaign.

Where any field may be bombed, a first digit chooses one, and Esc lets go of it.
"""

from collections.abc import Collection

from pegwaterloo.control import keys as common
from pegwaterloo.control.events import Click, Event, Press
from pegwaterloo.control.games.campaign import keys
from pegwaterloo.control.keys import Keymap
from pegwaterloo.control.play.parts import Controller
from pegwaterloo.engine.campaign.rules import (
    Campaign,
    field_of,
    place_of,
    row_and_column,
    square_at,
)
from pegwaterloo.engine.errors import IllegalMoveError
from pegwaterloo.engine.waterloo.field import CENTRE

_MIDDLE = 9 * CENTRE + CENTRE


class CampaignController(Controller[Campaign, int]):
    def __init__(self) -> None:
        self.cursor = _MIDDLE
        self._chosen: int | None = None

    def field(self, position: Campaign) -> int | None:
        """The one whose squares the digits bomb."""
        return self._chosen if position.sent_to is None else position.sent_to

    def keys(self, position: Campaign) -> Keymap:
        way_out = () if self._chosen is None else (common.LET_GO,)
        return Keymap((common.MOVE, common.BOMB, *way_out), (keys.SQUARE,))

    def update(self, position: Campaign, event: Event) -> int | None:
        field = self.field(position)
        match event:
            case Press(common.MOVE, key):
                self._move(field, *common.STEPS[key])
            case Press(common.LET_GO):
                self._chosen = None
            case Press(keys.SQUARE, key) if field is not None:
                return 9 * field + int(key) - 1
            case Press(keys.SQUARE, key):
                self._choose(position, int(key) - 1)
            case Press(common.BOMB):
                return self.cursor
            case Click(int(square)):
                return square
        return None

    def point_at(self, position: Campaign, move: int | None, is_made: bool) -> None:
        self._chosen = None
        self.cursor = _among(position.legal, _MIDDLE if move is None else move)

    def point_away(self, position: Campaign, avoided: Collection[int]) -> None:
        self._chosen = None
        others = [square for square in position.legal if square not in avoided]
        self.cursor = _among(others or position.legal, _MIDDLE)

    def let_go(self, hint: int | None = None) -> None:
        self._chosen = None
        self.cursor = self.cursor if hint is None else hint

    def _move(self, field: int | None, down: int, right: int) -> None:
        """The cursor keeps to the field in play, if there is only one."""
        row, column = row_and_column(self.cursor)
        if 0 <= row + down < 9 and 0 <= column + right < 9:
            square = square_at(row + down, column + right)
            if field in (None, field_of(square)):
                self.cursor = square

    def _choose(self, position: Campaign, field: int) -> None:
        if not position.is_open(field):
            raise IllegalMoveError(f"field {field + 1} is closed")
        self._chosen = field
        self.cursor = _among(position.free_in(field), self.cursor)


def _among(squares: list[int], cursor: int) -> int:
    """Where the cursor goes, to stand on one of these squares. It likes a middle one."""
    if not squares or cursor in squares:
        return cursor
    return min(squares, key=lambda square: (place_of(square) != CENTRE, field_of(square) != CENTRE))
