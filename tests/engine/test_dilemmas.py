"""Dilemmas: known slips, random boards against brute force, and the check on false ones."""

from itertools import combinations

import pytest

from known_positions import best_of, cases, referee_for
from pegwaterloo.analysis import MEMORY_IN_PLAY, analyse
from pegwaterloo.cli.report import why_fields
from pegwaterloo.content.catalogue import built_in
from pegwaterloo.engine.pegs.goal import Goal
from pegwaterloo.engine.pegs.grid import GRIDS
from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.engine.pegs.position_class import possible_finishes
from pegwaterloo.engine.pegs.puzzle import Puzzle
from pegwaterloo.engine.pegs.reasons import Reason
from pegwaterloo.engine.pegs.solver import dilemma_check, dilemmas
from pegwaterloo.engine.pegs.solver.reason_check import is_true
from pegwaterloo.engine.pegs.solver.verdicts import Aim, Budget, Question
from samples import ragged_questions
from sweeps import one_in, only

BUDGET = Budget(MEMORY_IN_PLAY, lambda examined: None)
SLIPS = [case for case in cases("slips", "dilemma") if case[1] is not None]


def widened(question):
    """The same puzzle after an island of 64 empty holes, so that a position takes two words."""
    picture = ["o" * 16] * 4 + [" "] + list(question.position.picture())
    start = Position.from_picture(picture, question.position.board.grid)
    return Question(Puzzle("", start, Goal(start.board, question.puzzle.goal.pegs << 64)), start)


@pytest.fixture(params=["one word", "two words"])
def slip(request):
    """A question whose smallest dilemma has four holes, and that dilemma."""
    question = SLIPS[0][0] if request.param == "one word" else widened(SLIPS[0][0])
    return question, best_of(question, Aim.DILEMMA).reason


def accepts(question, dilemma):
    return is_true(dilemma, question.position, question.puzzle.goal, BUDGET)


def finish_of(question):
    anywhere = sum(1 << hole for hole in possible_finishes(question.position))
    return question.puzzle.goal.pegs or anywhere


def is_finished(question, pegs):
    finish = finish_of(question)
    return pegs & finish == finish if question.puzzle.goal.pegs else pegs & finish != 0


def smallest_by_brute_force(question):
    """Every dilemma of the smallest size."""
    seen = set()
    level = {question.position}
    while level:
        seen |= {position.pegs for position in level}
        level = {position.after(jump) for position in level for jump in position.jumps()}
    board = question.position.board
    allowed = board.full ^ finish_of(question)
    ends = sorted({p & allowed for p in seen if is_finished(question, p)}, key=int.bit_count)
    if 0 in ends:
        return []
    for size in range(dilemmas.MOST_HOLES + 1):
        sets = map(sum, combinations([1 << hole for hole in board.holes_in(allowed)], size))
        if found := [holes for holes in sets if all(pegs & holes for pegs in ends)]:
            return found
    return []


def assert_is_sound(question, dilemma):
    board = question.position.board
    referee = referee_for(question)
    assert referee.confirms(why_fields(dilemma, board))
    for hole, line in zip(board.holes_in(dilemma.holes), dilemma.near_misses, strict=True):
        assert referee.pegs_after(map(board.jump_name, line)) is not None
        end = question.position.after_all(line).pegs
        assert is_finished(question, end)
        assert end & dilemma.holes == 1 << hole


@pytest.mark.parametrize(("question", "holes"), one_in(3, SLIPS[::10]))
def test_known_slips(question, holes):
    answer = best_of(question, Aim.DILEMMA)
    assert (answer.verdict, answer.reason.holes.bit_count()) == ("lost", len(holes))
    assert_is_sound(question, answer.reason)


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize("size", only([0, 1, 2, 5], 0, 1))
def test_random_boards_get_the_smallest_with_the_most_pegs(grid, size):
    found = 0
    for question in ragged_questions(GRIDS[grid], size, 40):
        if question.position.pegs_left > 11:  # too many for brute force to be quick
            continue
        answer = best_of(question, Aim.DILEMMA)
        smallest = smallest_by_brute_force(question)
        if not smallest:
            assert (answer.verdict, answer.reason) == ("unknown", None)
            continue
        found += 1
        full = {holes: (holes & question.position.pegs).bit_count() for holes in smallest}
        assert full[answer.reason.holes] == max(full.values())
        assert_is_sound(question, answer.reason)
    # With diagonal jumps the last peg could end anywhere, which leaves no hole to choose.
    assert found or (grid, size) == ("diagonal", 0)


def test_the_check_accepts_a_true_dilemma(slip):
    question, dilemma = slip
    assert dilemma.holes.bit_count() == 4
    assert accepts(question, dilemma)


def test_the_check_refuses_holes_that_can_all_be_cleared(slip):
    question, dilemma = slip
    board = question.position.board
    # The other lines are still near misses for the other holes, so only the walk can tell.
    fewer = dilemma._replace(
        holes=dilemma.holes & dilemma.holes - 1, near_misses=dilemma.near_misses[1:]
    )
    for false in (fewer, Reason("dilemma")):
        assert not accepts(question, false)
        assert not referee_for(question).confirms(why_fields(false, board))


def test_the_check_refuses_false_near_misses(slip):
    question, dilemma = slip
    first, *rest = dilemma.near_misses
    for lines in (rest, [*rest, first], [first[:-1], *rest], [first[::-1], *rest]):
        assert not accepts(question, dilemma._replace(near_misses=tuple(lines)))


def test_the_check_wants_one_near_miss_for_each_hole(slip):
    question, dilemma = slip
    lines = dilemma.near_misses
    # Every line here is true of its hole, so only their number can tell.
    for miscounted in ((), lines[:-1], (*lines, lines[0])):
        assert not dilemma_check.holds(
            dilemma._replace(near_misses=miscounted),
            question.position,
            [finish_of(question)],
            BUDGET,
        )


def test_the_check_refuses_the_finish_as_a_hole():
    question = SLIPS[0][0]
    finish = question.puzzle.goal.pegs
    assert question.position.pegs & finish
    assert not accepts(question, Reason("dilemma", holes=finish, near_misses=((),)))


def test_a_search_that_overlooks_lines_gives_no_dilemma(monkeypatch):
    reachable = dilemmas._reachable
    monkeypatch.setattr(dilemmas, "_reachable", lambda *arguments: reachable(*arguments)[:3])
    assert best_of(SLIPS[0][0], Aim.DILEMMA).reason is None


def test_it_gives_up_early_on_a_full_board():
    puzzle = built_in("english")
    counts = []
    question = Question(puzzle, puzzle.start, Aim.DILEMMA)
    answer = analyse(question, 60, MEMORY_IN_PLAY, lambda count: counts.append(count) or True)
    assert answer.verdict == "unknown"
    assert counts[-1] < 200_000


def test_it_gives_up_when_told_to_or_short_of_memory():
    question = SLIPS[0][0]._replace(aim=Aim.DILEMMA)
    stopped = analyse(question, 60, MEMORY_IN_PLAY, lambda examined: examined < 100)
    for answer in (stopped, analyse(question, 60, 1000)):
        assert (answer.verdict, answer.summary) == ("unknown", "No dilemma was found.")
