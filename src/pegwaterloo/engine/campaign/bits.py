"""The rules of the campaign over bits, for the exact search.

A position keeps only what can still matter, so positions that play alike are equal. A bomb is
spent once its field is closed or the enemy has blocked all its lines, and then it is set for both
armies. "Mine" are the bombs of the side to move.
"""

from functools import lru_cache
from typing import NamedTuple

from pegwaterloo.engine.campaign.rules import (
    FIELDS,
    PLACES,
    WHOLE_FIELD,
    Campaign,
    has_line,
    unblocked,
)

ANYWHERE = 9

# An army is one number. From each of these bits it has nine, one for each field.
TAKEN = 0
TAKEABLE = 9  # by one bomb
HOPED_FOR = 18  # taken, or it has a line that is not blocked
BOMBS = 27  # and from here it has nine for each field

# My army, theirs, the open fields, and the field in play or ANYWHERE.
Position = tuple[int, int, int, int]
Move = tuple[float, int, Position]  # its promise, its square, and the position after it

# What makes a bomb worth trying early.
TAKING = 30
BLOCKING = 12
THREATENING = 3
CONFINING = 6  # it leaves the enemy no choice of field

# These are indexed by nine bits, for the places of a field or for the fields.
_HAS_LINE = [has_line(nine) for nine in range(512)]
_LINES = [nine for nine in range(512) if nine.bit_count() == 3 and has_line(nine)]
_MEMBERS = [tuple(at for at in PLACES if nine >> at & 1) for nine in range(512)]
_COMPLETING = [sum(1 << at for at in PLACES if has_line(nine | 1 << at)) for nine in range(512)]
_UNBLOCKED = [unblocked(nine) for nine in range(512)]


class Bomb(NamedTuple):
    """What a bomb does. The changes are the bits that it flips."""

    square: int
    place: int
    my_change: int
    their_change: int
    open_change: int
    promise: int


def position_of(campaign: Campaign) -> Position:
    side = campaign.turn
    mine = 0
    theirs = 0
    open_fields = 0
    for field in FIELDS:
        bombs = campaign.bombs(side, field)
        enemy = campaign.bombs(-side, field)
        mine |= _share(field, bombs, enemy)
        theirs |= _share(field, enemy, bombs)
        open_fields |= campaign.is_open(field) << field
    return mine, theirs, open_fields, ANYWHERE if campaign.sent_to is None else campaign.sent_to


def _share(field: int, bombs: int, enemy: int) -> int:
    """The bits of an army that one field accounts for."""
    if _HAS_LINE[bombs & ~enemy]:
        return (1 << TAKEN | 1 << HOPED_FOR) << field | WHOLE_FIELD << BOMBS + 9 * field
    if _HAS_LINE[enemy & ~bombs]:
        return WHOLE_FIELD << BOMBS + 9 * field
    is_takeable = bool(_COMPLETING[bombs & ~enemy] & ~(bombs | enemy))
    is_hoped_for = bool(_UNBLOCKED[enemy])
    spent = enemy & ~_UNBLOCKED[bombs]
    marks = is_takeable << TAKEABLE | is_hoped_for << HOPED_FOR
    return marks << field | (bombs | spent) << BOMBS + 9 * field


def can_still_win(army: int) -> bool:
    return _HAS_LINE[army >> HOPED_FOR & WHOLE_FIELD]


def can_win_at_once(position: Position) -> bool:
    mine, _, open_fields, sent_to = position
    return bool(_winning_fields(mine) & (open_fields if sent_to == ANYWHERE else 1 << sent_to))


def _winning_fields(army: int) -> int:
    """Those in which one bomb would win the campaign, as nine bits."""
    return _COMPLETING[army >> TAKEN & WHOLE_FIELD] & army >> TAKEABLE


def _promise(bombs: int, enemy: int, bit: int) -> int:
    """How good a bomb looks within its field. It only orders the search."""
    if _HAS_LINE[bombs & ~enemy | bit]:
        return TAKING
    promise = BLOCKING if _HAS_LINE[enemy & ~bombs | bit] else 0
    for line in _LINES:
        if line & bit and not line & enemy:
            promise += THREATENING if line & bombs else 1
        if line & bit and not line & bombs:
            promise += 1
    return promise


@lru_cache(maxsize=4096)
def _bombs_in(field: int, bombs: int, enemy: int) -> list[Bomb]:
    free = WHOLE_FIELD & ~(bombs | enemy)
    found = []
    for place in _MEMBERS[free]:
        bit = 1 << place
        closes = free == bit or _HAS_LINE[bombs & ~enemy | bit]
        my_change = _share(field, bombs, enemy) ^ _share(field, bombs | bit, enemy)
        their_change = _share(field, enemy, bombs) ^ _share(field, enemy, bombs | bit)
        promise = _promise(bombs, enemy, bit)
        found.append(
            Bomb(9 * field + place, place, my_change, their_change, closes << field, promise)
        )
    return found


def safe_moves(position: Position, bonuses: list[float]) -> list[Move]:
    """The bombs that do not lose at once. A square's bonus is added to its promise."""
    mine, theirs, open_fields, sent_to = position
    moves = []
    for field in _MEMBERS[open_fields] if sent_to == ANYWHERE else (sent_to,):
        shift = BOMBS + 9 * field
        bombs = _bombs_in(field, mine >> shift & WHOLE_FIELD, theirs >> shift & WHOLE_FIELD)
        for square, place, my_change, their_change, open_change, promise in bombs:
            enemy = theirs ^ their_change
            now_open = open_fields ^ open_change
            in_play = now_open & 1 << place
            if _winning_fields(enemy) & (in_play or now_open):
                continue
            if in_play:
                promise += CONFINING
            child = (enemy, mine ^ my_change, now_open, place if in_play else ANYWHERE)
            moves.append((promise + bonuses[square], square, child))
    return moves
