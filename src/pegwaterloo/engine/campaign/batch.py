"""The rules of the campaign by table, for hundreds of positions at once.

A position is seen from the side to move. It is a row of ten numbers: a code for each field, and
then the field in play, or ANYWHERE. A code has one digit in base 3 for each place: 0 if it is
free, 1 for a bomb of the side to move ("mine") and 2 for one of the enemy's ("theirs").
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pegwaterloo.engine.campaign.rules import FIELDS, PLACES, Campaign, has_line, unblocked

Numbers = NDArray[np.intp]
Flags = NDArray[np.bool_]
Nines = NDArray[np.int16]  # each is nine bits, for the places of a field or for the fields

SENT_TO = 9  # the last column of a position
ANYWHERE = 9

NINE = np.arange(9)
POWERS = 3**NINE
BITS = 1 << NINE
_BIT_OF_ROW = BITS.astype(np.int16)[:, None]

# These three are indexed by nine bits, for the places of a field or for the fields.
_HAS_LINE = np.array([has_line(nine) for nine in range(512)])
_COMPLETING = _HAS_LINE[np.arange(512)[:, None] | BITS]
_UNBLOCKED = np.array([unblocked(nine) for nine in range(512)])

# The rest are indexed by a field's code.
DIGITS = np.arange(3**9)[:, None] // POWERS % 3
_MY_BOMBS = (DIGITS == 1) @ BITS
_THEIR_BOMBS = (DIGITS == 2) @ BITS
SWAPPED = (-DIGITS % 3) @ POWERS  # the same field as the enemy sees it
IS_MINE = _HAS_LINE[_MY_BOMBS]
IS_THEIRS = _HAS_LINE[_THEIR_BOMBS]
FREE = (DIGITS == 0) & ~(IS_MINE | IS_THEIRS)[:, None]
IS_OPEN = FREE.any(axis=1)
MY_TAKING = FREE & _COMPLETING[_MY_BOMBS]
I_CAN_TAKE = MY_TAKING.any(axis=1)

_ALLOWED = np.vstack([np.eye(9, dtype=bool), np.ones(9, dtype=bool)])  # by the field in play


def _simplest_codes() -> NDArray[np.int16]:
    """The least code that plays like each. It matters not whose a bomb is, once it is blocked."""
    mine = _MY_BOMBS & _UNBLOCKED[_THEIR_BOMBS]
    theirs = _THEIR_BOMBS & _UNBLOCKED[_MY_BOMBS]
    traits = np.where(IS_OPEN, (FREE @ BITS) << 18 | mine << 9 | theirs, IS_MINE + 2 * IS_THEIRS)
    _, firsts, kinds = np.unique(traits, return_index=True, return_inverse=True)
    return firsts[kinds].astype(np.int16)


# It leaves the codes up to 9 as they are, so it can be given whole positions.
SIMPLEST = _simplest_codes()


class Moves(NamedTuple):
    """Every legal move of some positions, in the order of the positions and then of the squares."""

    parents: Numbers  # the row that each is made from
    squares: Numbers
    children: Numbers  # the position after each


class Survey(NamedTuple):
    """What is plain about some positions. The first five have a row for each field.

    That way round, the rows are long, and numpy is several times quicker along them.
    """

    codes: Numbers
    in_play: Flags
    takeable: Flags  # in play, and one bomb of mine would take it
    my_deciding: Flags  # open, and taking it would win me the campaign
    their_deciding: Flags
    lost: Flags
    drawn: Flags
    won_in_one: Flags


def encode(campaign: Campaign) -> Numbers:
    digit = {campaign.turn: 1, -campaign.turn: 2}
    codes = [
        sum(digit.get(campaign.at(9 * field + place), 0) * 3**place for place in PLACES)
        for field in FIELDS
    ]
    sent_to = ANYWHERE if campaign.sent_to is None else campaign.sent_to
    return np.array([*codes, sent_to], dtype=np.intp)


def moves_of(positions: Numbers) -> Moves:
    """None of the positions may be over."""
    codes = positions[:, :SENT_TO]
    legal = FREE.take(codes, axis=0) & _ALLOWED[positions[:, SENT_TO], :, None]
    parents, squares = np.divmod(np.flatnonzero(legal), 81)
    fields, places = np.divmod(squares, 9)
    rows = np.arange(len(parents))
    children = SWAPPED[positions].take(parents, axis=0)
    children[rows, fields] += 2 * POWERS[places]
    children[:, SENT_TO] = np.where(IS_OPEN[children[rows, places]], places, ANYWHERE)
    return Moves(parents, squares, children)


def packed(flags: Flags) -> Nines:
    """Nine rows of flags, as nine bits for each column."""
    nines: Nines = np.bitwise_or.reduce(flags * _BIT_OF_ROW)
    return nines


def unpacked(nines: Nines) -> Flags:
    flags: Flags = nines & _BIT_OF_ROW != 0
    return flags


def survey(positions: Numbers) -> Survey:
    codes = positions[:, :SENT_TO].T.copy()
    is_open = IS_OPEN.take(codes)
    mine = packed(IS_MINE.take(codes))
    theirs = packed(IS_THEIRS.take(codes))
    in_play = is_open & _ALLOWED.T.take(positions[:, SENT_TO], axis=1)
    takeable = in_play & I_CAN_TAKE.take(codes)
    my_deciding = is_open & _COMPLETING.take(mine, axis=0).T
    their_deciding = is_open & _COMPLETING.take(theirs, axis=0).T
    lost = _HAS_LINE.take(theirs)
    drawn = ~lost & ~is_open.any(axis=0)
    won_in_one = ~lost & (takeable & my_deciding).any(axis=0)
    return Survey(codes, in_play, takeable, my_deciding, their_deciding, lost, drawn, won_in_one)
