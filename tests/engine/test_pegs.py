from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from known import BERGHOLT, DEAD_END, NEAR_MISS, jumps
from known_positions import play_moves
from pegwaterloo.content.catalogue import BUILT_IN, built_in
from pegwaterloo.engine.errors import IllegalMoveError
from pegwaterloo.engine.pegs.goal import Goal
from pegwaterloo.engine.pegs.grid import DIAGONAL, GRIDS, SQUARE, TRIANGULAR, Cell
from pegwaterloo.engine.pegs.position import Position, count_moves
from pegwaterloo.engine.pegs.position_class import possible_finishes
from pegwaterloo.engine.pegs.variations import with_vacancy
from referee import Referee

ENGLISH = built_in("english")


@pytest.mark.parametrize(
    ("name", "holes", "vacancy", "finish"),
    [
        ("english", 33, "d4", "d4"),
        ("wiegleb", 45, "e5", "e5"),
        ("european", 37, "d3", "d2"),
        ("diamond", 41, "d2", "f2"),
        ("asymmetric", 39, "d5", "d5"),
        ("triangle", 15, "a1", "any"),
    ],
)
def test_boards(name, holes, vacancy, finish):
    puzzle = built_in(name)
    found = len(puzzle.board.holes), puzzle.board.name(puzzle.start.vacancy), puzzle.goal.name
    assert found == (holes, vacancy, finish)


@pytest.mark.parametrize(
    ("name", "pegs"),
    [
        ("cross", "d2 c3 d3 e3 d4 d5"),
        ("plus", "d2 d3 b4 c4 d4 e4 f4 d5 d6"),
        ("fireplace", "c1 d1 e1 c2 d2 e2 c3 d3 e3 c4 e4"),
        ("pyramid", "d2 c3 d3 e3 b4 c4 d4 e4 f4 a5 b5 c5 d5 e5 f5 g5"),
        ("arrow", "d1 c2 d2 e2 b3 c3 d3 e3 f3 d4 d5 c6 d6 e6 c7 d7 e7"),
        ("rhombus", "d1 c2 d2 e2 b3 c3 d3 e3 f3 a4 b4 c4 e4 f4 g4 b5 c5 d5 e5 f5 c6 d6 e6 d7"),
    ],
)
def test_patterns(name, pegs):
    puzzle = built_in(name)
    assert (puzzle.board, puzzle.goal.name) == (ENGLISH.board, "d4")
    assert list(map(puzzle.board.name, puzzle.start.peg_holes)) == pegs.split()


@pytest.mark.parametrize("name", BUILT_IN)
def test_the_grid_is_nine_by_nine_with_three_values(name):
    grid = built_in(name).start.grid()
    assert [len(row) for row in grid] == [9] * 9
    assert set("".join(grid)) == {"*", "o", " "}


def test_bergholts_solution_wins_in_18_moves():
    position, played = ENGLISH.start, []
    for name in jumps(BERGHOLT):
        played.append(position.jump_between(*map(ENGLISH.board.hole, name.split("-"))))
        position = position.after(played[-1])
    assert ENGLISH.goal.is_met(position)
    assert (len(played), count_moves(played)) == (31, 18)


def test_one_peg_elsewhere_is_no_win():
    position = play_moves(ENGLISH.start, NEAR_MISS)
    assert position.pegs_left == 1
    assert not ENGLISH.goal.is_met(position)
    assert Goal(ENGLISH.board).is_met(position)


def test_the_shortest_dead_end():
    position = play_moves(ENGLISH.start, DEAD_END)
    assert (position.pegs_left, position.jumps()) == (26, [])


@pytest.mark.parametrize(
    ("vacancy", "solutions", "ending_there"),
    [("a1", 29_760, 6_816), ("a2", 14_880, 720), ("a3", 85_258, 51_452), ("b3", 1_550, 0)],
)
def test_durango_bills_counts_for_the_triangle(vacancy, solutions, ending_there):
    board = built_in("triangle").board
    ways = Counter([Position.full_but(board, board.hole(vacancy))])
    for _ in range(13):
        before, ways = ways, Counter()
        for position, count in before.items():
            for jump in position.jumps():
                ways[position.after(jump)] += count
    assert ways.total() == solutions
    assert ways[Position(board, 1 << board.hole(vacancy))] == ending_there


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("d4-d2", "no peg in d4"),
        ("d1-d3", "d3 is not empty"),
        ("d3-d5", "no peg in d4 to jump over"),
        ("c3-e5", "not two holes from c3"),
    ],
)
def test_a_refused_jump_says_why(move, why):
    with pytest.raises(IllegalMoveError, match=why):
        play_moves(ENGLISH.start, move)


def test_the_class_of_the_central_game_allows_five_finishes():
    finishes = possible_finishes(ENGLISH.start)
    assert list(map(ENGLISH.board.name, finishes)) == ["d1", "a4", "d4", "g4", "d7"]


@pytest.mark.parametrize(
    ("name", "vacancy", "finish"),
    [("english", "d1", "d4"), ("english", "c1", "any"), ("european", "d4", "any")],
)
def test_the_default_finish_is_the_centre_where_the_class_allows(name, vacancy, finish):
    puzzle = built_in(name)
    assert with_vacancy(puzzle, puzzle.board.hole(vacancy)).goal.name == finish


@given(st.sampled_from(list(BUILT_IN)), st.randoms(use_true_random=False))
def test_jumps_match_the_referee_and_keep_the_class(name, dice):
    position = built_in(name).start
    finishes = possible_finishes(position)
    while legal := position.jumps():
        referee = Referee(position.picture(), "any", position.board.grid.name)
        expected = [
            line for line in referee.lines if [h in referee.pegs for h in line] == [1, 1, 0]
        ]
        assert sorted([position.board.cells[h] for h in j] for j in legal) == sorted(expected)
        position = position.after(dice.choice(legal))
        assert possible_finishes(position) == finishes


@pytest.mark.parametrize("grid", GRIDS.values(), ids=GRIDS)
def test_distance_is_the_fewest_steps(grid):
    origin = Cell(0, 0)
    seen, ring = {origin}, {origin}
    for steps in range(6):
        assert {grid.distance(origin, cell) for cell in ring} == {steps}
        ring = {cell.shifted(step) for cell in ring for step in grid.steps} - seen
        seen |= ring


def test_a_grid_keeps_only_the_colourings_that_its_jumps_respect():
    assert [grid.colourings for grid in (SQUARE, TRIANGULAR, DIAGONAL)] == [[1, -1], [1], []]


@pytest.mark.parametrize(
    ("text", "words", "endings"),
    [("ANY", "anywhere", "d1 a4 d4 g4 d7"), ("D1", "in d1", "d1"), ("c1", "in c1", "")],
)
def test_a_goal_knows_its_words_and_its_endings(text, words, endings):
    board = ENGLISH.board
    goal = Goal.named(board, text)
    assert (goal.name, goal.words) == (text.lower(), f"one peg {words}")
    assert goal.endings(ENGLISH.start) == [1 << board.hole(name) for name in endings.split()]
