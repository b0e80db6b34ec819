import random
from datetime import date, timedelta
from hashlib import sha256
from itertools import groupby, pairwise
from statistics import mean, median

import pytest

from known_positions import play_at_random, replays
from make_ladder import bits_of_luck
from pegwaterloo.analysis import MEMORY_IN_PLAY, analyse
from pegwaterloo.content import daily, ladder
from pegwaterloo.content.catalogue import built_in
from pegwaterloo.content.daily import daily_puzzle
from pegwaterloo.engine.pegs import sharecode
from pegwaterloo.engine.pegs.solver.verdicts import Question
from sweeps import exhaustive

PUZZLES = [rung.puzzle for rung in ladder.RUNGS]


def days(first_year, count):
    return [(date(first_year, 1, 1) + timedelta(n)).isoformat() for n in range(count)]


def up_to_symmetry(puzzle):
    pegs = puzzle.start.peg_holes
    return puzzle.board, min(sum(1 << image[h] for h in pegs) for image in puzzle.board.symmetries)


def is_won_by_the_solver(puzzle):
    question = Question(puzzle, puzzle.start)
    return replays(question, analyse(question, float("inf"), MEMORY_IN_PLAY))


def test_the_ladder_runs_from_three_jumps_to_full_boards():
    assert len(PUZZLES) == 120
    assert [grade for grade, _ in groupby(r.grade for r in ladder.RUNGS)] == [1, 2, 3, 4, 5, 6]
    assert PUZZLES[0].start.pegs_left == 4
    assert len({puzzle.board for puzzle in PUZZLES[-20:] if puzzle.start.vacancy is not None}) > 1


def test_every_rung_can_be_won():
    assert all(map(is_won_by_the_solver, PUZZLES))


@pytest.mark.exhaustive
def test_random_play_leaves_more_pegs_in_each_higher_grade():
    dice = random.Random(1)
    means = [
        mean(play_at_random(rung.puzzle.start, dice).pegs_left for rung in rungs for _ in range(50))
        for _, rungs in groupby(ladder.RUNGS, key=lambda rung: rung.grade)
    ]
    print("pegs left by grade:", means)
    assert all(lower < higher for lower, higher in pairwise(means))


def test_bits_of_luck_match_a_count_of_random_wins():
    dice, cross = random.Random(1), built_in("cross")
    wins = sum(cross.goal.is_met(play_at_random(cross.start, dice)) for _ in range(20_000))
    assert 2 ** -bits_of_luck(cross) == pytest.approx(wins / 20_000, rel=0.15)


def test_the_released_ladder_keeps_its_names():
    """Scripts and saved games know puzzles by name. New ones may only be added."""
    names = " ".join(f"{rung.name}={rung.code}" for rung in ladder.RUNGS[:120])
    assert sha256(names.encode()).hexdigest()[:16] == "f4a3157b15cb5a5b"


@pytest.mark.parametrize(
    ("day", "code"),
    [
        ("2000-01-01", "16YK3-K58A0-4YF57-D"),
        ("2026-12-25", "12NGB-GS0RS-06H6Z-J0"),
        ("2027-01-01", "16P2B-SG2A9-6DWP0-S"),
        ("2027-06-18", "1604E-TDG3E-24NGC-0"),
        ("2028-02-29", "1803Z-2WM7G-3GBT5-R4"),
        ("2040-10-10", "18S18-6RXC0-7GZAJ-4M"),
        ("2099-12-31", "189HG-9RQ5C-10WXB-SW"),
    ],
)
def test_the_daily_puzzle_never_changes(day, code):
    assert sharecode.encode(daily_puzzle(day)) == code


@pytest.mark.parametrize("step", [10, exhaustive(1)])
def test_a_year_of_daily_puzzles_can_be_won(step):
    assert all(is_won_by_the_solver(daily_puzzle(day)) for day in days(2027, 365)[::step])


@pytest.mark.exhaustive
def test_a_typical_daily_puzzle_is_of_the_grade_it_claims():
    typical = median(bits_of_luck(daily_puzzle(day)) for day in days(2027, 61))
    assert ladder.MOST_BITS[daily.GRADE - 2] <= typical < ladder.MOST_BITS[daily.GRADE - 1]


@pytest.mark.parametrize("count", [731, exhaustive(36_525)])
def test_no_start_comes_twice_on_the_ladder_or_in_this_century(count):
    puzzles = PUZZLES + [daily_puzzle(day) for day in days(2000, count)]
    assert len(set(map(up_to_symmetry, puzzles))) == len(puzzles)
