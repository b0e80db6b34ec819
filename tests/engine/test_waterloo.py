from collections import Counter
from functools import cache, partial

import pytest

from pegwaterloo.engine.errors import IllegalMoveError
from pegwaterloo.engine.waterloo.field import COMPUTER, EMPTY, PLAYER, Field
from pegwaterloo.engine.waterloo.tactics import LEVELS, Tactics
from pegwaterloo.shipped import read_data

TACTICS = Tactics(read_data)
classic, emperor = (partial(TACTICS.choices, level) for level in ("classic", "emperor"))


@cache
def reachable(field):
    children = [] if field.is_over else [reachable(field.after(square)) for square in field.free]
    return frozenset([field]).union(*children)


@cache
def endings(field):
    if field.is_over:
        return Counter([field.winner])
    return sum((endings(field.after(square)) for square in field.free), Counter())


def unfinished(turn):
    fields = reachable(Field(PLAYER)) | reachable(Field(COMPUTER))
    return [field for field in fields if field.turn == turn and not field.is_over]


def winning_squares(field, side):
    return [s for s in field.free if field._replace(turn=side).after(s).winner == side]


@cache
def best_result(field):
    """Plain minimax: the winner with best play."""
    if field.is_over:
        return field.winner
    return field.turn * max(field.turn * best_result(field.after(s)) for s in field.free)


@cache
def chance_of_beating(level, field):
    """For a player who bombs at random."""
    if field.is_over:
        return field.winner == PLAYER
    squares = field.free if field.turn == PLAYER else TACTICS.choices(level, field)
    return sum(chance_of_beating(level, field.after(s)) for s in squares) / len(squares)


def test_the_published_counts():
    assert len(reachable(Field(PLAYER))) == 5_478
    assert endings(Field(PLAYER)) == {PLAYER: 131_184, COMPUTER: 77_904, EMPTY: 46_080}


def test_the_field_is_three_by_three():
    assert Field(PLAYER).after(0).after(5).rows == ((1, 0, 0), (0, 0, -1), (0, 0, 0))


def test_a_square_is_bombed_once():
    with pytest.raises(IllegalMoveError, match="square 5 is already bombed"):
        Field(PLAYER).after(4).after(4)


def test_classic_wins_else_blocks_else_bombs_anywhere():
    fields = unfinished(COMPUTER)
    assert len(fields) == 4_520
    for field in fields:
        wins, blocks = winning_squares(field, COMPUTER), winning_squares(field, PLAYER)
        assert classic(field) == (wins or blocks or field.free)


@pytest.mark.parametrize("first", [PLAYER, COMPUTER])
def test_the_emperor_is_unbeaten_and_the_recruit_is_gentlest(first):
    chances = [chance_of_beating(level, Field(first)) for level in LEVELS]
    assert chances[0] > chances[1] > chances[2] == 0


def test_the_emperor_keeps_the_best_result_and_wins_at_once():
    for field in unfinished(COMPUTER):
        assert {best_result(field.after(s)) for s in emperor(field)} == {best_result(field)}
        if wins := winning_squares(field, COMPUTER):
            assert emperor(field) == wins


def test_the_emperor_varies_among_equal_moves():
    assert emperor(Field(COMPUTER)) == list(range(9))
    assert emperor(Field(PLAYER).after(4)) == [0, 2, 6, 8]


def test_prospects_agree_with_plain_minimax():
    for field in unfinished(PLAYER):
        assert TACTICS.prospects(field) == {s: best_result(field.after(s)) for s in field.free}
