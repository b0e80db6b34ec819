"""From keys and clicks to a square of the field."""

from collections.abc import Collection

from pegwaterloo.control import keys as common
from pegwaterloo.control.events import Click, Event, Press
from pegwaterloo.control.games.battle import keys
from pegwaterloo.control.keys import Keymap
from pegwaterloo.control.play.parts import Controller
from pegwaterloo.engine.waterloo.field import CENTRE, Field


class BattleController(Controller[Field, int]):
    def __init__(self) -> None:
        self.cursor = CENTRE

    def keys(self, position: Field) -> Keymap:
        return Keymap((common.MOVE, common.BOMB), (keys.SQUARE,))

    def update(self, position: Field, event: Event) -> int | None:
        match event:
            case Press(common.MOVE, key):
                places = zip(divmod(self.cursor, 3), common.STEPS[key], strict=True)
                row, column = (max(0, min(at + by, 2)) for at, by in places)
                self.cursor = 3 * row + column
            case Press(common.BOMB):
                return self.cursor
            case Press(keys.SQUARE, key):
                return int(key) - 1
            case Click(int(square)):
                return square
        return None

    def point_at(self, position: Field, move: int | None, is_made: bool) -> None:
        self.cursor = CENTRE if move is None else move

    def point_away(self, position: Field, avoided: Collection[int]) -> None:
        self.cursor = min(position.free, key=lambda square: (square in avoided, square != CENTRE))
