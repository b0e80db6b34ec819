"""A battle's start, moves and result."""

from pegwaterloo.control.archive import SavedGame
from pegwaterloo.control.games.armies import records as armies
from pegwaterloo.control.history import History
from pegwaterloo.control.play.game import Game
from pegwaterloo.control.play.rules import Rules
from pegwaterloo.engine.errors import NotationError
from pegwaterloo.engine.waterloo.field import COMPUTER, SQUARE_NAMES, Field, read_squares
from pegwaterloo.engine.waterloo.tactics import LEVELS

Battle = Game[Field, int]
BattleHistory = History[Field, int]


class BattleRules(Rules[Field, int]):
    def start(self, saved: SavedGame) -> Field:
        side = armies.first_side(saved, LEVELS)
        return Field.with_fuses(side) if saved.game == "fuses" else Field(side)

    def result(self, position: Field) -> str:
        return armies.result(position.is_over, position.winner)

    def is_over(self, position: Field) -> bool:
        return position.is_over

    def is_opponents_turn(self, position: Field) -> bool:
        return position.turn == COMPUTER

    def read_move(self, position: Field, name: str) -> int:
        if name not in SQUARE_NAMES:
            raise NotationError("it names a square that is not on the field")
        return SQUARE_NAMES.index(name)

    def write_move(self, move: int) -> str:
        return SQUARE_NAMES[move]

    def split_moves(self, position: Field, text: str) -> list[str]:
        return [SQUARE_NAMES[square] for square in read_squares(text)]

    def next_game(self, saved: SavedGame) -> SavedGame:
        # With fuses, a rematch that the Emperor started would be lost before it began.
        is_hopeless = saved.result and (saved.game, saved.name) == ("fuses", "emperor")
        return armies.rematch(saved, "you" if is_hopeless else None)
