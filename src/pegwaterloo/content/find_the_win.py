"""A campaign puzzle: a position in which the player can force a win in so many bombs."""

from pegwaterloo.engine.campaign.forced import Forcing
from pegwaterloo.engine.campaign.levels import by_rule
from pegwaterloo.engine.campaign.notation import read_bomb
from pegwaterloo.engine.campaign.rules import Campaign
from pegwaterloo.engine.waterloo.field import COMPUTER, PLAYER
from pegwaterloo.engine.wording import counted


class FindTheWin:
    """It answers what a `CampaignExercise` does, but with a search that can go four bombs deep."""

    def __init__(self, opening: str, bombs: int, search: Forcing | None = None) -> None:
        moves = opening.split()
        self.start = Campaign(COMPUTER if len(moves) % 2 else PLAYER)  # so the player is to move
        for move in moves:
            self.start = self.start.after(read_bomb(self.start, move))
        self.bombs = bombs
        self.text = f"Win the campaign in {counted(bombs, 'bomb')}."
        if bombs > 1:
            self.text += " Napoleon will hold out as long as he can."
        self.done = f"You won in {counted(bombs, 'bomb')}."
        self._search = search or Forcing()

    def aim(self, campaign: Campaign) -> bool:
        return campaign.winner == PLAYER

    def ways(self, campaign: Campaign, bombs: int) -> list[int]:
        return [
            square for square in campaign.legal if self.keeps(campaign.after(square), bombs - 1)
        ]

    def keeps(self, campaign: Campaign, bombs: int) -> bool:
        if campaign.is_over:
            return self.aim(campaign)
        return self.escape(campaign, bombs) is None

    def escape(self, campaign: Campaign, bombs: int) -> int | None:
        """A reply after which the win cannot be forced in time. A natural one is tried first."""
        replies = *by_rule(campaign, "classic"), *campaign.legal
        can_win = self._search.can_win
        return next((each for each in replies if not can_win(campaign.after(each), bombs)), None)

    def reply(self, campaign: Campaign, bombs: int) -> int:
        """The defence that holds out longest against so many more bombs."""
        escapes = (self.escape(campaign, left) for left in range(bombs, -1, -1))
        return next(escape for escape in escapes if escape is not None)
