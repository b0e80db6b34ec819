"""What the net is told about a position. Changing any of it means training the net again.

Each field gives the same inputs: first PLANES runs of nine, with a number for each place, and
then numbers about the whole field. They say what the bombs are good for, not where they lie, so
fields that play alike look alike.
"""

import numpy as np
from numpy.typing import NDArray

from pegwaterloo.engine.campaign import batch
from pegwaterloo.engine.campaign.batch import FREE, IS_OPEN, SWAPPED, Flags, Nines, Numbers, Survey
from pegwaterloo.engine.waterloo.field import LINES

Floats = NDArray[np.float32]

PLANES = 3
PER_FIELD = 50

# The tables are indexed by a field's code. These two give its code after a bomb on each place.
_CODES = np.arange(3**9)[:, None]
_AFTER_MINE = _CODES + FREE * batch.POWERS
_AFTER_THEIRS = _CODES + FREE * 2 * batch.POWERS


def _my_prospects() -> Floats:
    """My chance of taking a field, if bombs of either army fell on it at random."""
    prospects: Floats = batch.IS_MINE.astype(np.float32)
    free_counts = FREE.sum(axis=1)
    for count in range(1, 10):  # fuller fields first, as the emptier ones lead to them
        codes = np.flatnonzero(free_counts == count)
        after = (prospects[_AFTER_MINE[codes]] + prospects[_AFTER_THEIRS[codes]]) / 2
        prospects[codes] = (after * FREE[codes]).sum(axis=1) / count
    return prospects


MY_PROSPECTS = _my_prospects()
_THEIR_PROSPECTS = MY_PROSPECTS[SWAPPED]
_THEY_CAN_TAKE = batch.I_CAN_TAKE[SWAPPED]
_IS_SAFE = IS_OPEN & ~_THEY_CAN_TAKE  # to send the enemy to
_FREE_BITS = batch.packed(FREE.T)
_MY_TAKING_BITS = batch.packed(batch.MY_TAKING.T)

_WITHIN_FIELD = np.column_stack(
    [
        FREE,
        FREE * MY_PROSPECTS[_AFTER_MINE] ** 2,  # squared, so that a taking square stands out
        FREE * _THEIR_PROSPECTS[_AFTER_THEIRS] ** 2,
        IS_OPEN,
        batch.IS_MINE,
        batch.IS_THEIRS,
        batch.I_CAN_TAKE,
        _THEY_CAN_TAKE,
        IS_OPEN * MY_PROSPECTS,
        IS_OPEN * _THEIR_PROSPECTS,
        IS_OPEN & (MY_PROSPECTS == 0),
        IS_OPEN & (_THEIR_PROSPECTS == 0),
    ]
).astype(np.float32)
# The inputs that depend on other fields are written into the zeros, which saves a copy.
_WITH_ROOM = np.pad(_WITHIN_FIELD, [(0, 0), (0, PER_FIELD - _WITHIN_FIELD.shape[1])])

# Each field of each line, beside the two that it needs.
_FIELD, _PARTNER, _OTHER_PARTNER = np.vstack([np.roll(LINES, by, axis=1) for by in range(3)]).T
_SUM_BY_FIELD = np.eye(9, dtype=np.float32)[:, _FIELD]

# By nine bits: how many are set, from 0 to 1. More than four choices are as good as four.
_PLENTY = np.array([min(nine.bit_count(), 4) / 4 for nine in range(512)], dtype=np.float32)


def _army_inputs(codes: Numbers) -> list[Floats | Flags]:
    """What each field means to the army whose bombs are "mine" in these codes."""
    prospects = MY_PROSPECTS.take(codes)
    importance = _SUM_BY_FIELD @ (prospects[_PARTNER] * prospects[_OTHER_PARTNER])
    safe = batch.packed(_IS_SAFE.take(codes))
    safe_places = _PLENTY.take(_FREE_BITS.take(codes) & safe)
    can_take_safely = _MY_TAKING_BITS.take(codes) & safe != 0
    return [importance * IS_OPEN.take(codes), importance * prospects, can_take_safely, safe_places]


def _sendable(places: Nines, survey: Survey) -> Flags:
    """The fields that my next bomb could point to, from these places of the fields in play."""
    return batch.unpacked(np.bitwise_or.reduce(places * survey.in_play))


def inputs_of(survey: Survey) -> Floats:
    codes = survey.codes
    across_fields = [
        survey.in_play,
        survey.takeable,
        survey.my_deciding,
        survey.their_deciding,
        _sendable(_FREE_BITS.take(codes), survey),
        _sendable(_MY_TAKING_BITS.take(codes), survey),
        *_army_inputs(codes),
        *_army_inputs(SWAPPED.take(codes)),
    ]
    inputs = _WITH_ROOM.take(codes.T, axis=0)
    inputs[:, :, -len(across_fields) :] = np.array(across_fields, dtype=np.float32).T
    return inputs.reshape(len(inputs), -1)
