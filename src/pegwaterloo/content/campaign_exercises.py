"""The lesson on the campaign: positions, each with an aim to force in a bomb or two."""

from collections.abc import Callable
from typing import NamedTuple

from pegwaterloo.engine.campaign.levels import by_rule
from pegwaterloo.engine.campaign.rules import READING_ORDER, Campaign
from pegwaterloo.engine.waterloo.field import PLAYER


class CampaignExercise(NamedTuple):
    picture: str  # X for the player's bombs and O for the enemy's; rows are parted by "/"
    field: int | None  # in play, from 1
    text: str
    aim: Callable[[Campaign], bool]  # what the player's last bomb must bring about
    bombs: int
    done: str

    @property
    def start(self) -> Campaign:
        marks = list(zip(READING_ORDER, self.picture.replace("/", ""), strict=True))
        player = sum(1 << square for square, mark in marks if mark == "X")
        computer = sum(1 << square for square, mark in marks if mark == "O")
        return Campaign(PLAYER, player, computer, None if self.field is None else self.field - 1)

    def ways(self, campaign: Campaign, bombs: int) -> list[int]:
        """The squares that bring the aim about within so many bombs, whatever the replies."""
        return [
            square for square in campaign.legal if self.keeps(campaign.after(square), bombs - 1)
        ]

    def keeps(self, campaign: Campaign, bombs: int) -> bool:
        """Whether the player's bomb has met the aim, or left it sure with so many more."""
        if self.aim(campaign):
            return True
        return bombs > 0 and not campaign.is_over and self.escape(campaign, bombs) is None

    def escape(self, campaign: Campaign, bombs: int) -> int | None:
        """A reply after which the aim cannot be forced. With no bomb left, none is needed."""
        replies = campaign.legal if bombs else []
        return next((each for each in replies if not self.ways(campaign.after(each), bombs)), None)

    def reply(self, campaign: Campaign, bombs: int) -> int:
        return by_rule(campaign, "classic")[0]


EXERCISES = (
    CampaignExercise(
        "X......../.O......./........./........./........./........./........./........./.........",
        5,
        "Your square sends Napoleon to the field in the same place. Choose field 3, top right.",
        lambda campaign: campaign.sent_to == 2,
        1,
        "Square 3 sends Napoleon to field 3.",
    ),
    CampaignExercise(
        ".O.X...O./.X..X..../.....X.../....O...X/....O..../....OX.../......O../........O/.....X..O",
        9,
        "A taken field is closed. Sent to one, Napoleon may bomb anywhere. Give no such gift.",
        lambda campaign: campaign.sent_to is not None,
        1,
        "He must answer where you chose.",
    ),
    CampaignExercise(
        "........./........./......X../.....O.../........./........./........./.......X./OOO.XOX..",
        None,
        "He sent you to a closed field, so you may bomb anywhere. Take a field.",
        lambda campaign: campaign.taken(PLAYER) != 0,
        1,
        "That is why a free choice is a gift.",
    ),
    CampaignExercise(
        "OOO.OX.../.X.X.O.../...XOX.../...XX..../........./.....O.../......O../......X../.........",
        9,
        "The middle field is on four lines, an edge on two. Give up an edge, and take the middle.",
        lambda campaign: campaign.owner(4) == PLAYER,
        2,
        "Each bomb that he had left there let you into the middle.",
    ),
    CampaignExercise(
        "........X/OOO...O../...OOO.../XX..X.XX./XOO.X..../.X..XO.X./X....OX../OOO.O.X../.X.O..X..",
        6,
        "Win in two bombs. Send Napoleon where every answer lets you finish three fields in a row.",
        lambda campaign: campaign.winner == PLAYER,
        2,
        "Three fields in a row win.",
    ),
)
