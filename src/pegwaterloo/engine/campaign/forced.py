"""Wins that can be forced within a few bombs. Only the winner's bombs are counted."""

from collections.abc import Callable
from functools import cache
from itertools import count

from pegwaterloo.engine.campaign import bits
from pegwaterloo.engine.campaign.rules import Campaign
from pegwaterloo.engine.waterloo.field import LINES

_NO_BONUSES = [0.0] * 81
_FIELD_MARKS = (1 << bits.BOMBS) - 1
_NEVER = 99


class Forcing:
    """An exact search with a memory. `spend` hears of each position, and may raise to cancel."""

    def __init__(self, spend: Callable[[int], None] = lambda positions: None) -> None:
        self._spend = spend
        self._known: dict[tuple[bits.Position, int], bool] = {}

    def can_win(self, campaign: Campaign, bombs: int) -> bool:
        """Whether the side to move can win within so many bombs."""
        return not campaign.is_over and self._wins(bits.position_of(campaign), bombs)

    def fewest(self, campaign: Campaign, most: int) -> int | None:
        """The fewest bombs in which the side to move can win, unless that is more than `most`."""
        if not self.can_win(campaign, most):
            return None
        return next(bombs for bombs in count(1) if self.can_win(campaign, bombs))

    def _wins(self, position: bits.Position, bombs: int) -> bool:
        if bombs < _fewest_to_a_line(position[0] & _FIELD_MARKS):
            return False
        if bits.can_win_at_once(position):
            return True
        if bombs == 1:
            return False
        if (position, bombs) not in self._known:
            self._spend(1)
            has_way = any(self._loses(after, bombs - 1) for after in _safe_after(position))
            self._known[position, bombs] = has_way
        return self._known[position, bombs]

    def _loses(self, position: bits.Position, bombs: int) -> bool:
        """Whether the side to move, who cannot win at once, loses within so many enemy bombs."""
        if bombs < _fewest_to_a_line(position[1] & _FIELD_MARKS):
            return False  # as in a draw, which has no bomb left to lay
        return all(self._wins(after, bombs) for after in _safe_after(position))


def _safe_after(position: bits.Position) -> list[bits.Position]:
    """Where the bombs lead that do not lose at once, the most promising first."""
    return [after for _, _, after in sorted(bits.safe_moves(position, _NO_BONUSES), reverse=True)]


@cache
def _fewest_to_a_line(army: int) -> int:
    """No fewer bombs could give an army three fields in a row, even with no enemy to stop it."""

    def needs(field: int) -> int:
        marks = bits.TAKEN, bits.TAKEABLE, bits.HOPED_FOR
        return next((n for n, mark in enumerate(marks) if army >> mark + field & 1), _NEVER)

    return min(sum(map(needs, line)) for line in LINES)
