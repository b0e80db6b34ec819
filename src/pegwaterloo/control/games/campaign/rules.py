"""A campaign's start, moves and result."""

from pegwaterloo.control.archive import SavedGame
from pegwaterloo.control.games.armies import records as armies
from pegwaterloo.control.history import History
from pegwaterloo.control.play.game import Game
from pegwaterloo.control.play.rules import Rules
from pegwaterloo.engine.campaign import LEVELS
from pegwaterloo.engine.campaign.notation import read_bomb, typed_bombs
from pegwaterloo.engine.campaign.rules import Campaign, name
from pegwaterloo.engine.waterloo.field import COMPUTER

CampaignGame = Game[Campaign, int]
CampaignHistory = History[Campaign, int]


class CampaignRules(Rules[Campaign, int]):
    def start(self, saved: SavedGame) -> Campaign:
        return Campaign(armies.first_side(saved, LEVELS))

    def result(self, position: Campaign) -> str:
        return armies.result(position.is_over, position.winner)

    def is_over(self, position: Campaign) -> bool:
        return position.is_over

    def is_opponents_turn(self, position: Campaign) -> bool:
        return position.turn == COMPUTER

    def read_move(self, position: Campaign, name: str) -> int:
        return read_bomb(position, name)

    def write_move(self, move: int) -> str:
        return name(move)

    def split_moves(self, position: Campaign, text: str) -> list[str]:
        return typed_bombs(text)

    def next_game(self, saved: SavedGame) -> SavedGame:
        return armies.rematch(saved)
