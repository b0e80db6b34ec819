"""An exact search of the campaign's endgames: alpha-beta, with a table of bounds.

Its cost depends on trying the best move first. Where the tree search has been, it follows the
tree's ranking and takes its proofs. Beyond that, it favours the squares that have lately worked.
"""

from collections.abc import Callable
from math import inf

from pegwaterloo.engine.campaign import bits
from pegwaterloo.engine.campaign.bits import Move, Position
from pegwaterloo.engine.campaign.rules import Campaign
from pegwaterloo.engine.campaign.search import UNPROVED, Node
from pegwaterloo.engine.waterloo.tactics import DRAW, LOSS, WIN

UNKNOWN = (LOSS, WIN)  # the least and the most that an outlook can be
POSITIONS_PER_SPEND = 250
_SPOILING = {WIN: DRAW, DRAW: WIN}  # what the enemy must reach, to keep me from each goal

# A square's bonus moves toward this when it works, and toward its negative when it is outdone.
LARGEST_BONUS = 40
BONUS_PACE = 0.1


class OutOfWorkError(Exception):
    """The search has looked at as many positions as it was allowed."""


class Endgame:
    """One search, which remembers what it has proved from one question to the next."""

    def __init__(self, spend: Callable[[int], None]) -> None:
        self.allowance = inf  # of positions, in all
        self.searched = 0
        self._spend = spend
        self._bounds: dict[Position, tuple[int, int]] = {}
        self._bonuses = {goal: [0.0] * 81 for goal in (WIN, DRAW)}

    def secures(
        self, campaign: Campaign, square: int, outlook: int, guide: Node | None = None
    ) -> bool:
        """Whether the side to move can force at least this outlook, by bombing this square.

        The guide is the tree's node for the position after that bomb.
        """
        after = campaign.after(square)
        if after.is_over:
            return after.winner * campaign.turn >= outlook
        if outlook == LOSS:
            return True
        return not self._reaches(bits.position_of(after), _SPOILING[outlook], guide)

    def _reaches(self, position: Position, goal: int, guide: Node | None) -> bool:
        """Whether the side to move can force at least a WIN, or a DRAW. Neither has a line."""
        least, most = self._bounds.get(position, UNKNOWN)
        if least >= goal or most < goal:
            return least >= goal
        if guide and guide.outlook != UNPROVED:
            return guide.outlook >= goal
        mine, theirs, _, _ = position
        if goal == WIN and not bits.can_still_win(mine):
            return False
        if goal == DRAW and not bits.can_still_win(theirs):
            return True
        if bits.can_win_at_once(position):
            return True
        self._count()
        reached = self._any_works(bits.safe_moves(position, self._bonuses[goal]), goal, guide)
        self._bounds[position] = (goal, most) if reached else (least, goal - 1)
        return reached

    def _any_works(self, moves: list[Move], goal: int, guide: Node | None) -> bool:
        enemy_goal = _SPOILING[goal]
        # A move that is known to work saves searching those before it.
        for _, _, after in moves:
            if self._bounds.get(after, UNKNOWN)[1] < enemy_goal:
                return True
        if guide:
            safe = {square: after for _, square, after in moves}
            return not all(
                self._reaches(safe[square], enemy_goal, child)
                for square, child in guide.choices().items()
                if square in safe
            )
        moves.sort(reverse=True)
        for tried, (_, square, after) in enumerate(moves):
            if not self._reaches(after, enemy_goal, None):
                self._favour(square, moves[:tried], goal)
                return True
        return False

    def _favour(self, square: int, outdone: list[Move], goal: int) -> None:
        bonuses = self._bonuses[goal]
        bonuses[square] += BONUS_PACE * (LARGEST_BONUS - bonuses[square])
        for _, other, _ in outdone:
            bonuses[other] += BONUS_PACE * (-LARGEST_BONUS - bonuses[other])

    def _count(self) -> None:
        self.searched += 1
        if self.searched > self.allowance:
            raise OutOfWorkError
        if self.searched % POSITIONS_PER_SPEND == 0:
            self._spend(POSITIONS_PER_SPEND)
