"""Waterloo with fuses, against the game solved again here with none of its code."""

import random
from collections import Counter, deque
from functools import cache

import pytest

import make_fuses
from pegwaterloo.engine.waterloo import fuses
from pegwaterloo.engine.waterloo.field import COMPUTER, EMPTY, PLAYER, Field
from pegwaterloo.engine.waterloo.standings import Visits, index_of
from pegwaterloo.engine.waterloo.tactics import Tactics
from pegwaterloo.shipped import read_data

TACTICS = Tactics(read_data)
MAGIC = (2, 7, 6, 9, 5, 1, 4, 3, 8)  # three squares are in a line when these add up to 15
CYCLE = [0, 1, 2, 4, 7, 6, 3, 8]  # bombed round and round, these never make a line


def has_line(bombs):
    return len(bombs) == 3 and sum(MAGIC[square] for square in bombs) == 15


@cache
def graph():
    """A position is who moves, the mover's bombs and the other's."""
    moves, queue = {}, deque([(PLAYER, (), ())])
    while queue:
        turn, mine, theirs = position = queue.popleft()
        if position not in moves:
            free = [] if has_line(theirs) else [s for s in range(9) if s not in mine + theirs]
            moves[position] = {s: (-turn, theirs, (*mine, s)[-3:]) for s in free}
            queue.extend(moves[position].values())
    parents = {position: [] for position in moves}
    for position, children in moves.items():
        for child in children.values():
            parents[child].append(position)
    return moves, parents


@cache
def solved(drawn=frozenset()):
    """The bombs to the end with best play, for each position that is not a draw."""
    moves, parents = graph()
    left = {position: len(children) for position, children in moves.items()}
    queue = deque(position for position in moves if not left[position])
    bombs = dict.fromkeys(queue, 0)
    while queue:
        position = queue.popleft()
        for parent in parents[position]:
            left[parent] -= 1
            is_settled = bombs[position] % 2 == 0 or not left[parent]
            if is_settled and parent not in bombs and parent not in drawn:
                bombs[parent] = bombs[position] + 1
                queue.append(parent)
    return bombs


def position_of(standing):
    turn, burning = standing
    return turn, burning[-2::-2][::-1], burning[::-2][::-1]


def after(squares):
    field = Field.with_fuses(PLAYER)
    for square in squares:
        field = field.after(square)
    return field


def random_battles(count):
    dice, squares, field = random.Random(1), [], after([])
    for _ in range(count):
        yield squares, field
        squares = [*squares, dice.choice(field.free)]
        field = field.after(squares[-1])
        if field.is_over:
            squares, field = [], after([])


def assert_exact(squares):
    field = after(squares)
    times = Counter(position_of(after(squares[:at]).standing) for at in range(len(squares) + 1))
    bombs = solved(frozenset(position for position in times if times[position] == 2))
    children = graph()[0][position_of(field.standing)]
    expected = {square: bombs.get(child, fuses.ENDLESS) for square, child in children.items()}
    assert fuses.lengths_after(field, read_data(fuses.FILE_NAME)) == expected
    return expected


@pytest.mark.exhaustive
def test_the_shipped_table_has_the_known_counts():
    table, lengths = read_data(fuses.FILE_NAME), {}
    assert table == make_fuses.table()
    for position in graph()[0]:
        _, mine, theirs = position
        older, newer = (mine, theirs) if len(mine) == len(theirs) else (theirs, mine)
        burning = [0] * (len(mine) + len(theirs))
        burning[::2], burning[1::2] = older, newer
        lengths[mine, theirs] = table[index_of((PLAYER, tuple(burning)))]
        assert lengths[mine, theirs] == solved().get(position, fuses.ENDLESS)
    names = {0: "over", fuses.ENDLESS: "draw"}
    results = Counter(names.get(n, "win" if n % 2 else "loss") for n in lengths.values())
    assert results == {"over": 6_768, "win": 45_709, "loss": 13_388, "draw": 7_585}
    assert max(n for n in lengths.values() if n != fuses.ENDLESS) == 17
    assert lengths[(), ()] == 13


def test_only_the_middle_of_an_edge_wins():
    assert TACTICS.prospects(after([])) == {square: square % 2 for square in range(9)}


def test_a_fourth_bomb_sets_off_the_oldest_before_lines_are_summed():
    field = after([0, 3, 1, 4, 8, 6])
    assert [field.fuse(square) for square in (0, 1, 8, 2)] == [1, 2, 3, None]
    assert 0 not in field.free
    field = field.after(2)
    assert (field.at(0), field.winner) == (EMPTY, EMPTY)
    assert field.after(5).winner == EMPTY


def test_the_same_position_a_third_time_is_a_draw():
    squares = (CYCLE * 3)[:22]
    assert not after(squares[:-1]).is_over
    assert (after(squares).is_over, after(squares).winner) == (True, EMPTY)


def test_the_emperor_takes_the_quickest_win_or_the_slowest_loss():
    for squares, field in random_battles(400):
        lengths = assert_exact(squares)
        wins = [n for n in lengths.values() if n % 2 == 0]
        best = min(wins) if wins else max(lengths.values())
        assert TACTICS.choices("emperor", field) == [s for s in lengths if lengths[s] == best]


@pytest.mark.parametrize(
    "squares", ["06253780612537806125378", "80573218405763184057631840"], ids=["at once", "later"]
)
def test_a_win_that_would_need_a_position_a_third_time_is_not_promised(squares):
    field = after(map(int, squares))
    assert_exact(list(map(int, squares)))
    afresh = field._replace(visits=Visits().after(field.standing))
    assert TACTICS.prospects(field) != TACTICS.prospects(afresh)


def test_classic_completes_else_blocks_allowing_for_bombs_about_to_go_off():
    for _, field in random_battles(3000):
        _, mine, theirs = position_of(field.standing)
        wins, blocks = ([s for s in field.free if has_line((*b[-2:], s))] for b in (mine, theirs))
        assert TACTICS.choices("classic", field) == (wins or blocks or field.free)
        assert TACTICS.choices("recruit", field) == (wins or field.free)


def test_either_army_may_start():
    assert TACTICS.choices("emperor", Field.with_fuses(COMPUTER)) == [1, 3, 5, 7]


def test_a_bomb_shares_all_but_one_page_of_its_past_with_the_field_before():
    before = after((CYCLE * 2)[:15])
    pages = zip(before.visits.pages, before.after(CYCLE[-1]).visits.pages, strict=True)
    assert sum(old is not new for old, new in pages) == 1


def test_the_same_bombs_with_the_other_army_to_move_are_another_standing():
    burning = tuple(CYCLE[:6])
    visits = Visits().after((PLAYER, burning))
    assert (visits.to((PLAYER, burning)), visits.to((COMPUTER, burning))) == (1, 0)
