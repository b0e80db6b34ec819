"""What a campaign and its lesson share: bombs are read and written alike, on one campaign."""

from pegwaterloo.control.games.battle.contest import Contest
from pegwaterloo.engine.campaign.notation import read_bomb, typed_bombs
from pegwaterloo.engine.campaign.rules import Campaign, field_of, name, place_of
from pegwaterloo.engine.waterloo.field import CENTRE

MIDDLE = 9 * CENTRE + CENTRE


class TheatreGame(Contest[Campaign]):
    @property
    def campaign(self) -> Campaign:
        return self.history.now

    def read_move(self, position: Campaign, name: str) -> int:
        return read_bomb(position, name)

    def write_move(self, move: int) -> str:
        return name(move)

    def read_moves(self, text: str) -> list[int]:
        words = typed_bombs(text)
        return self.tried(len(words), lambda campaign, at: read_bomb(campaign, words[at]))


def cursor_among(squares: list[int], cursor: int) -> int:
    """Where the cursor goes, to stand on one of these squares. It likes a middle one."""
    if not squares or cursor in squares:
        return cursor
    return min(squares, key=lambda square: (place_of(square) != CENTRE, field_of(square) != CENTRE))
