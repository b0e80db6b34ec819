"""Every proof and bound, on each grid and for each kind of goal, against plain search."""

import random
from itertools import accumulate

import pytest

from known_positions import best_of, cases, play_at_random, referee_for, replays
from pegwaterloo.cli.report import plan_fields, why_fields
from pegwaterloo.content.catalogue import FIGURES, built_in
from pegwaterloo.engine.pegs.board import Jump
from pegwaterloo.engine.pegs.goal import Goal
from pegwaterloo.engine.pegs.grid import GRIDS
from pegwaterloo.engine.pegs.position import Position, count_moves
from pegwaterloo.engine.pegs.puzzle import Puzzle
from pegwaterloo.engine.pegs.solver import frontier, regions
from pegwaterloo.engine.pegs.solver.beam import Beam
from pegwaterloo.engine.pegs.solver.bitboards import Bitboards
from pegwaterloo.engine.pegs.solver.move_bounds import MoveBound, types_of
from pegwaterloo.engine.pegs.solver.verdicts import Aim, Budget
from pegwaterloo.engine.pegs.standard import BOARDS
from pegwaterloo.shipped import read_data
from samples import opening, ragged_questions
from sweeps import exhaustive, only

KINDS = [[grid, size] for grid in GRIDS for size in (0, 1, 2, 5)]
SAMPLE = [["square", 0], ["square", 2], ["triangular", 1], ["diagonal", 1]]


@pytest.fixture(params=only(KINDS, *SAMPLE), ids=str, scope="module")
def known(request):
    """Each question, with its fewest moves or "lost"."""
    grid, size = request.param
    questions = list(ragged_questions(GRIDS[grid], size, 40))
    answers = [referee_for(question).fewest_moves() for question in questions]
    assert 0 < answers.count("lost") < len(answers)
    return list(zip(questions, answers, strict=True))


def fewest_moves(question):
    if best_of(question, Aim.VERDICT).verdict == "lost":
        return "lost"
    answer = best_of(question, Aim.FEWEST_MOVES)
    assert (answer.is_proved, replays(question, answer)) == (True, True)
    return count_moves(answer.jumps)


@pytest.mark.parametrize("has_beam", [True, False])
@pytest.mark.parametrize("step", [4, exhaustive(1)])
def test_verdicts_and_fewest_moves(known, has_beam, monkeypatch, step):
    if not has_beam:  # so that the two ends must meet, and pagodas prune every level
        monkeypatch.setattr(frontier, "_LESSON_COST", 4)
        monkeypatch.setattr(Beam, "follow", lambda beam, end, *rest: [end.edge[:0]])
    known = known[::step]
    assert [(question, fewest_moves(question)) for question, _ in known] == known


def test_no_bound_is_above_the_moves_that_a_line_really_takes(known):
    for question in (question for question, moves in known if moves != "lost"):
        start, jumps = question.position, best_of(question, Aim.FEWEST_MOVES).jumps
        bitboards = Bitboards(start.board)
        line = bitboards.pack(p.pegs for p in accumulate(jumps, Position.after, initial=start))
        holes = bitboards.complement(line)
        after = MoveBound(bitboards, line[-1:], is_backward=False)(line)
        before = MoveBound(bitboards, holes[:1], is_backward=True)(holes)
        for at in range(len(line)):
            assert after[at] <= count_moves(jumps[at:])
            assert before[at] <= count_moves(jumps[:at])


def test_the_english_boards_types_are_as_barker_and_korf_give_them():
    start = built_in("english").start
    mosts = {len(each.holes): each.most for each in types_of(start.board)}
    assert (mosts[12], mosts[5]) == (4, 5)
    bitboards = Bitboards(start.board)
    bound = MoveBound(bitboards, bitboards.pack([built_in("english").goal.pegs]), False)
    assert bound(bitboards.pack([start.pegs]))[0] >= 8 + 12 // 4  # corners, and then their type


def test_reasons(known):
    reasons = [(question, best_of(question, Aim.REASON).reason) for question, _ in known]
    assert any(why for _, why in reasons)
    for question, why in reasons:
        assert not why or referee_for(question).confirms(why_fields(why, question.puzzle.board))


def test_plans(known):
    for question in [question for question, moves in known if moves != "lost"][:8]:
        referee, plan = referee_for(question), best_of(question, Aim.PLAN)
        loose = referee.loose_jumps_in(plan_fields(plan, question.puzzle.board))
        is_staggered = question.puzzle.board.grid.is_staggered
        assert loose == (len(plan.jumps) if is_staggered else referee.fewest_loose_jumps())


@pytest.mark.parametrize("grid", GRIDS)
def test_the_fewest_pegs(grid):
    for question in ragged_questions(GRIDS[grid], 0, 40):
        left = question.position.pegs_left - len(best_of(question, Aim.FEWEST_PEGS).jumps)
        assert left == referee_for(question).fewest_pegs()


@pytest.mark.parametrize("name", regions.STOCKED_BOARDS)
def test_region_tables_allow_every_position_on_the_way_to_a_figure(name):
    dice, start = random.Random(name), built_in(name).start
    bitboards, stock = Bitboards(start.board), regions.unpack(read_data(regions.file_name(name)))
    for size in (12, 20, 30):
        line = [start]
        while line[-1].pegs_left > size and line[-1].jumps():
            line.append(play_at_random(line[-1], dice, line[-1].pegs_left - 1))
        positions = bitboards.pack(position.pegs for position in line)
        sieve = regions.RegionSieve(start.board, stock, positions[-1:], Budget(0, int))
        assert sieve.allows(positions).all()


@pytest.mark.parametrize(
    ("name", "count"), [("english", 8), ("diagonal", 8), ("triangle", 6), ("hexagon", 12)]
)
def test_a_symmetry_takes_jumps_to_jumps(name, count):
    board = built_in(name).board
    assert len(set(board.symmetries)) == count
    for turn in board.symmetries:
        assert {Jump(*(turn[hole] for hole in jump)) for jump in board.jumps} == set(board.jumps)


def test_one_diagonal_jump_wins_where_the_square_grids_parity_forbids_it():
    picture = BOARDS["english"].picture.replace("*", "o").split("/")
    picture[1:3] = "  *oo", "ooo*ooo"
    verdicts = []
    for grid in ("square", "diagonal"):
        start = Position.from_picture(picture, GRIDS[grid])
        question = opening(Puzzle("", start, Goal.named(start.board, "e4")))
        verdicts.append(best_of(question, Aim.VERDICT).verdict)
    assert verdicts == ["lost", "winnable"]


@pytest.mark.parametrize("step", [4, exhaustive(1)])
def test_known_answers_of_every_kind(step):
    moves = dict(cases("kinds", "moves"))
    known = [(question, moves.get(question, verdict)) for question, verdict in cases("kinds")]
    known = known[::step]
    assert [(question, fewest_moves(question)) for question, _ in known] == known


def test_the_built_in_figures_are_among_those_known_to_be_winnable():
    known = [question.puzzle for question, _ in cases("figures")]
    assert all(any(map(built_in(name).is_same, known)) for name in FIGURES)
    assert {best_of(opening(puzzle), Aim.VERDICT).verdict for puzzle in known} == {"winnable"}
