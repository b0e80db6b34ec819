"""A campaign's start, moves and result."""

from pegwaterloo.control.archive import SavedGame
from pegwaterloo.control.games.armies import records as armies
from pegwaterloo.control.history import History
from pegwaterloo.control.play.game import Game
from pegwaterloo.engine.campaign import LEVELS
from pegwaterloo.engine.campaign.notation import read_bomb, typed_bombs
from pegwaterloo.engine.campaign.rules import Campaign, name

CampaignGame = Game[Campaign, int]
CampaignHistory = History[Campaign, int]


class CampaignRules:
    def start(self, saved: SavedGame) -> Campaign:
        return Campaign(armies.first_side(saved, LEVELS))

    def is_over(self, position: Campaign) -> bool:
        return position.is_over

    def read_move(self, position: Campaign, name: str) -> int:
        return read_bomb(position, name)

    def write_move(self, move: int) -> str:
        return name(move)

    def split_moves(self, position: Campaign, text: str) -> list[str]:
        return typed_bombs(text)

    def scored(self, saved: SavedGame, history: CampaignHistory) -> SavedGame:
        return armies.scored(saved, history.now.is_over, history.now.winner)

    def next_game(self, saved: SavedGame) -> SavedGame:
        return armies.rematch(saved)
