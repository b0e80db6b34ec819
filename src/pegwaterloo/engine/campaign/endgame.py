"""An exact search of the campaign's endgames: alpha-beta over bits, with a table of bounds.

Each army's bombs are bits, as in a Campaign, and "mine" are those of the side to move. Once a field
closes, all nine of its bits are set for both armies. Its bombs no longer matter, so positions that
differ only there share an entry in the table.
"""

from collections.abc import Callable
from functools import cache

from pegwaterloo.engine.campaign.rules import FIELDS, PLACES, WHOLE_FIELD, Campaign, has_line
from pegwaterloo.engine.waterloo.tactics import DRAW, LOSS, WIN

ANYWHERE = 9
UNKNOWN = (LOSS, WIN)  # the least and the most that an outlook can be
POSITIONS_PER_SPEND = 250
_SPOILING = {WIN: DRAW, DRAW: WIN}  # what the enemy must reach, to keep me from each goal

# What makes a bomb worth trying early.
TAKING = 30
BLOCKING = 12
CONFINING = 6  # it leaves the enemy no choice of field
THREATENING = 3

# These are indexed by nine bits, for the places of a field or for the fields.
_HAS_LINE = [has_line(nine) for nine in range(512)]
_LINES = [nine for nine in range(512) if nine.bit_count() == 3 and has_line(nine)]
_MEMBERS = [tuple(at for at in PLACES if nine >> at & 1) for nine in range(512)]
_COMPLETING = [sum(1 << at for at in PLACES if has_line(nine | 1 << at)) for nine in range(512)]

# My bombs and theirs, my fields and theirs, the open fields, and the field in play or ANYWHERE.
Position = tuple[int, int, int, int, int, int]


class OutOfWorkError(Exception):
    """The search has looked at as many positions as it was allowed."""


def position_of(campaign: Campaign) -> Position:
    side = campaign.turn
    mine = 0
    theirs = 0
    open_fields = 0
    for field in FIELDS:
        is_open = campaign.is_open(field)
        open_fields |= is_open << field
        mine |= (campaign.bombs(side, field) if is_open else WHOLE_FIELD) << 9 * field
        theirs |= (campaign.bombs(-side, field) if is_open else WHOLE_FIELD) << 9 * field
    sent_to = ANYWHERE if campaign.sent_to is None else campaign.sent_to
    return mine, theirs, campaign.taken(side), campaign.taken(-side), open_fields, sent_to


@cache
def _can_still_take(enemy_bombs: int) -> bool:
    return _HAS_LINE[WHOLE_FIELD ^ enemy_bombs]


def _can_still_win(taken: int, open_fields: int, enemy: int) -> bool:
    """Whether an army would have a line if it took every field that it still could."""
    for field in _MEMBERS[open_fields]:
        if _can_still_take(enemy >> 9 * field & WHOLE_FIELD):
            taken |= 1 << field
    return _HAS_LINE[taken]


def _winning_fields(mine: int, theirs: int, taken: int, open_fields: int) -> int:
    """The fields in which one bomb of mine would win the campaign, as nine bits."""
    found = 0
    for field in _MEMBERS[_COMPLETING[taken] & open_fields]:
        if _COMPLETING[mine >> 9 * field & WHOLE_FIELD] & ~(theirs >> 9 * field):
            found |= 1 << field
    return found


@cache
def _promise(mine: int, theirs: int, bit: int) -> int:
    """How good a bomb looks within its field. It only orders the search."""
    if _HAS_LINE[mine | bit]:
        return TAKING
    promise = BLOCKING if _HAS_LINE[theirs | bit] else 0
    for line in _LINES:
        if line & bit and not line & theirs:
            promise += THREATENING if line & mine else 1
        if line & bit and not line & mine:
            promise += 1
    return promise


def _safe_children(position: Position) -> list[Position]:
    """The positions after each bomb that does not lose at once, the most promising first."""
    mine, theirs, my_fields, their_fields, open_fields, sent_to = position
    dangerous = _winning_fields(theirs, mine, their_fields, open_fields)
    ranked = []
    for field in _MEMBERS[open_fields] if sent_to == ANYWHERE else (sent_to,):
        shift = 9 * field
        here = mine >> shift & WHOLE_FIELD
        enemy_here = theirs >> shift & WHOLE_FIELD
        free = WHOLE_FIELD ^ here ^ enemy_here
        for place in _MEMBERS[free]:
            bit = 1 << place
            takes = _HAS_LINE[here | bit]
            if takes or free == bit:
                now_mine = mine | WHOLE_FIELD << shift
                now_theirs = theirs | WHOLE_FIELD << shift
                now_open = open_fields ^ 1 << field
            else:
                now_mine = mine | bit << shift
                now_theirs = theirs
                now_open = open_fields
            in_play = bit & now_open or now_open
            if dangerous & in_play and _winning_fields(now_theirs, now_mine, their_fields, in_play):
                continue
            target = place if bit & now_open else ANYWHERE
            now_taken = my_fields | takes << field
            child = (now_theirs, now_mine, their_fields, now_taken, now_open, target)
            promise = _promise(here, enemy_here, bit)
            if target != ANYWHERE:
                promise += CONFINING
            ranked.append((promise, child))
    ranked.sort(reverse=True)
    return [child for _, child in ranked]


class Endgame:
    """One search, which remembers what it has proved from one question to the next."""

    def __init__(self, spend: Callable[[int], None]) -> None:
        self.allowance: float = float("inf")  # of positions, in all
        self.searched = 0
        self._spend = spend
        self._bounds: dict[Position, tuple[int, int]] = {}

    def secures(self, campaign: Campaign, square: int, outlook: int) -> bool:
        """Whether the side to move can force at least this outlook, by bombing this square."""
        after = campaign.after(square)
        if after.is_over:
            return after.winner * campaign.turn >= outlook
        return outlook == LOSS or not self._reaches(position_of(after), _SPOILING[outlook])

    def _reaches(self, position: Position, goal: int) -> bool:
        """Whether the side to move can force at least a WIN, or a DRAW. Neither has a line."""
        least, most = self._bounds.get(position, UNKNOWN)
        if least >= goal or most < goal:
            return least >= goal
        self._count()
        mine, theirs, my_fields, their_fields, open_fields, sent_to = position
        if goal == WIN and not _can_still_win(my_fields, open_fields, theirs):
            return False
        if goal == DRAW and not _can_still_win(their_fields, open_fields, mine):
            return True
        in_play = open_fields if sent_to == ANYWHERE else 1 << sent_to
        if _winning_fields(mine, theirs, my_fields, in_play):
            return True
        enemy_goal = _SPOILING[goal]
        children = _safe_children(position)
        # A child that is known to be good enough saves searching those before it.
        known = any(self._bounds.get(child, UNKNOWN)[1] < enemy_goal for child in children)
        reached = known or not all(self._reaches(child, enemy_goal) for child in children)
        self._bounds[position] = (goal, most) if reached else (least, goal - 1)
        return reached

    def _count(self) -> None:
        self.searched += 1
        if self.searched > self.allowance:
            raise OutOfWorkError
        if self.searched % POSITIONS_PER_SPEND == 0:
            self._spend(POSITIONS_PER_SPEND)
