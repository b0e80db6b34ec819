"""What a battle's screen shows, as data."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pegwaterloo.control.games.armies.words import ARMY_TONES, owners
from pegwaterloo.control.history import History
from pegwaterloo.control.scene import Facts, Message, Tag
from pegwaterloo.engine.waterloo.field import Field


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


def tags_of(history: History[Field, int]) -> dict[int, Tag]:
    """For the last bomb, and those that go off next."""
    tags: dict[int, Tag] = {}
    if history.last_move is not None:
        tags[history.last_move] = "last", "strong"
    for side, tone in ARMY_TONES.items():
        square = history.now.going_off(side)
        if square is not None and not history.now.is_over:
            tags[square] = "going", tone
    return tags
