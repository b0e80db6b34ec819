"""Pointing at a square."""

from pegwaterloo.control.events import Click, Event, Press
from pegwaterloo.control.games.battle import keys
from pegwaterloo.control.games.battle.battle import Battle
from pegwaterloo.control.keys import MOVE, STEPS


def aimed_at(battle: Battle, event: Event) -> int | None:
    """The square that an event would bomb. An arrow only moves the cursor."""
    match event:
        case Press(binding, key) if binding == MOVE:
            places = zip(divmod(battle.cursor, 3), STEPS[key], strict=True)
            row, column = (max(0, min(at + by, 2)) for at, by in places)
            battle.cursor = 3 * row + column
        case Press(keys.BOMB):
            return battle.cursor
        case Press(keys.SQUARE, key):
            return int(key) - 1
        case Click(int(square)):
            return square
    return None
