"""What a battle's screen shows, as data."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from pegwaterloo.control.scene import Facts, Message, Tag
from pegwaterloo.engine.waterloo.field import COMPUTER, PLAYER, Field

ARMY_TONES: dict[int, Literal["player", "computer"]] = {PLAYER: "player", COMPUTER: "computer"}


class Still(NamedTuple):
    """One frame of a bomb falling or going off."""

    field: Field
    square: int
    step: int
    is_blast: bool = False


class BattleScene(NamedTuple):
    field: Field
    armies: Mapping[int, str]  # their names, by side
    tags: Mapping[int, Tag]  # by square
    focus: int
    cursor: int | None = None  # where it is drawn, if anywhere
    facts: Facts = ()
    notes: Message = ()
    still: Still | None = None  # drawn in place of the field
    takes_clicks: bool = False
    threat: Sequence[int] = ()  # the squares of lines that cannot be stopped

    @property
    def owners(self) -> dict[int, str]:
        return owners(self.armies)


def owners(armies: Mapping[int, str]) -> dict[int, str]:
    """By side, the word for what belongs to it."""
    irregular = {"You": "yours", "Computer": "the computer's"}
    return {side: irregular.get(name, f"{name}'s") for side, name in armies.items()}


def mid_sentence(army: str) -> str:
    """An army's name in the middle of a sentence."""
    return {"You": "you", "Computer": "the computer"}.get(army, army)
