"""The shipped region tables."""

import random
from itertools import product

import numpy as np
import pytest

from known_positions import cases, play_at_random
from pegwaterloo.analysis import MEMORY_IN_PLAY, analyse
from pegwaterloo.content.catalogue import built_in
from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.engine.pegs.solver import regions
from pegwaterloo.engine.pegs.solver.bitboards import Bitboards
from pegwaterloo.engine.pegs.solver.verdicts import Budget
from pegwaterloo.shipped import read_data
from referee import Referee

UNLIMITED = Budget(MEMORY_IN_PLAY, lambda positions: None)


def stock(name):
    return regions.unpack(read_data(regions.file_name(name)))


def sieve(name, finishes, tables=None):
    board = built_in(name).board
    goals = Bitboards(board).pack(1 << hole for hole in finishes)
    return regions.RegionSieve(board, stock(name) if tables is None else tables, goals, UNLIMITED)


def largest_rise(name, tables):
    """Over every jump that the referee knows and every filling, in 64-bit whole numbers."""
    board, tables, rises = built_in(name).board, tables.astype(np.int64), []
    for line in Referee(built_in(name).start.picture(), "any").lines:
        rise = 0
        for table, holes in zip(tables, regions.regions_of(board), strict=True):
            bit = {tuple(board.cells[hole]): 1 << at for at, hole in enumerate(holes)}
            source, over, landing = (bit.get(cell, 0) for cell in line)
            changed = source | over | landing
            before = np.array([f for f in range(2 ** len(holes)) if f & changed == source | over])
            rise = rise + (table[before ^ changed] - table[before]).max(axis=0)
        rises.append(rise.max())
    return max(rises)


@pytest.mark.parametrize("name", regions.STOCKED_BOARDS)
def test_no_jump_raises_any_table_as_shipped_or_as_used(name):
    assert largest_rise(name, stock(name)) <= 0
    used = sieve(name, built_in(name).goal.holes)._stages
    assert largest_rise(name, np.dstack(used)) <= 0
    assert sum(np.abs(table).max() for table in np.dstack(used).astype(int)) < 2**15


def test_a_damaged_table_is_noticed():
    tables = stock("wiegleb")[:, :, :1].copy()
    tables[0, 0b100] = 2 * regions.LIMIT
    assert largest_rise("wiegleb", tables) > 0
    with pytest.raises(ValueError, match="damaged"):
        sieve("wiegleb", [0], tables)


def test_the_stock_is_at_most_a_megabyte():
    assert sum(len(read_data(regions.file_name(name))) for name in regions.STOCKED_BOARDS) <= 10**6


@pytest.mark.parametrize(("name", "seed"), list(product(regions.STOCKED_BOARDS, range(2))))
def test_no_position_that_can_be_won_is_refuted(name, seed):
    dice, board = random.Random(seed), built_in(name).board
    finishes = dice.sample(board.holes, 1 + seed)
    starts = [Position.full_but(board, dice.choice(finishes)) for _ in range(200)]
    holes = [play_at_random(start, dice, dice.randint(1, len(board.holes) - 1)) for start in starts]
    won = Bitboards(board).pack(position.pegs ^ board.full for position in holes)
    assert sieve(name, finishes).allows(won).all()


def test_the_stock_alone_refutes_most_known_losses_and_no_known_win():
    known = [
        (q, v)
        for q, v in cases("big-boards")
        if q.puzzle.is_same(built_in("wiegleb")._replace(start=q.position))
    ]
    positions = Bitboards(built_in("wiegleb").board).pack(q.position.pegs for q, _ in known)
    allowed = sieve("wiegleb", built_in("wiegleb").goal.holes).allows(positions)
    refuted = [verdict for (_, verdict), is_left in zip(known, allowed, strict=True) if not is_left]
    assert "winnable" not in refuted
    assert refuted.count("lost") >= 90


def test_known_verdicts_on_big_boards():
    known = [(question, verdict) for question, verdict in cases("big-boards") if verdict == "lost"]
    assert {analyse(question, float("inf"), MEMORY_IN_PLAY).verdict for question, _ in known} == {
        "lost"
    }
