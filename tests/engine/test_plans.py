import pytest

from known_positions import best_of, cases, referee_for
from pegwaterloo.analysis import MEMORY_IN_PLAY, analyse
from pegwaterloo.cli.report import plan_fields
from pegwaterloo.content.catalogue import built_in
from pegwaterloo.engine.pegs.goal import Goal
from pegwaterloo.engine.pegs.packages import in_maps, staged
from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.engine.pegs.puzzle import Puzzle
from pegwaterloo.engine.pegs.solver.verdicts import Aim
from samples import SHAPES, opening, small_questions
from sweeps import exhaustive, only

PLANNED = [name for name in SHAPES if not SHAPES[name].grid.is_staggered]


def loose_jumps(question, answer=None):
    answer = answer or best_of(question, Aim.PLAN)
    return referee_for(question).loose_jumps_in(plan_fields(answer, question.puzzle.board))


@pytest.mark.parametrize("step", [7, exhaustive(1)])
def test_the_english_problems_get_their_known_fewest_loose_jumps(step):
    questions, known = zip(*cases("english-moves", "loose")[::step], strict=True)
    assert tuple(map(loose_jumps, questions)) == known


@pytest.mark.parametrize("shape", only(PLANNED, "english", "european", "ring"))
def test_a_small_position_gets_the_fewest_that_plain_search_finds(shape):
    questions = small_questions(SHAPES[shape], 12)
    winnable = [question for question in questions if referee_for(question).verdict() == "winnable"]
    expected = [referee_for(question).fewest_loose_jumps() for question in winnable]
    assert expected
    assert list(map(loose_jumps, winnable)) == expected


def test_the_central_game_is_one_map_of_six_packages_and_a_jump():
    question = opening(built_in("english"))
    [only_map] = in_maps(staged(question.position, best_of(question, Aim.PLAN).plan))
    assert [bool(stage.package.name) for stage in only_map.stages] == [True] * 6 + [False]


@pytest.mark.parametrize(
    ("picture", "finish"),
    [
        ("  ooo/  o*o/ooo*ooo/**o*o**/oo*o*oo/  oo*/  ooo", "c3"),
        ("  ooo/  ooo/ooo*ooo/oo**ooo/**oo**o/  o**/  oo*", "e7"),
    ],
)
def test_of_plans_with_as_few_loose_jumps_the_one_with_fewer_maps_is_chosen(picture, finish):
    """Each can also be won with a loose jump between its two packages, which takes a second map."""
    start = Position.from_picture(picture.split("/"))
    question = opening(Puzzle("", start, Goal.named(start.board, finish)))
    answer = best_of(question, Aim.PLAN)
    assert (loose_jumps(question, answer), len(in_maps(staged(start, answer.plan)))) == (3, 1)


def test_the_referee_refuses_a_step_with_a_false_name():
    question = opening(built_in("english"))
    plan = plan_fields(best_of(question, Aim.PLAN), question.puzzle.board)
    plan[0]["name"] = "L-purge"
    assert referee_for(question).loose_jumps_in(plan) is None


@pytest.mark.parametrize(("positions", "memory"), [(0, MEMORY_IN_PLAY), (10**5, 10**9), (10**9, 1)])
def test_a_plan_that_is_cut_short_is_true_and_claims_no_proof(positions, memory):
    question = opening(built_in("wiegleb"))
    question = question._replace(aim=Aim.PLAN, win=best_of(question, Aim.VERDICT).jumps)
    answer = analyse(question, float("inf"), memory, lambda examined: examined < positions)
    assert (loose_jumps(question, answer) is None, answer.is_proved) == (False, False)
