import pytest

from known_positions import best_of, cases, referee_for
from pegwaterloo.cli.report import why_fields
from pegwaterloo.content.catalogue import built_in
from pegwaterloo.engine.pegs.goal import Goal
from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.engine.pegs.puzzle import Puzzle
from pegwaterloo.engine.pegs.reasons import Reason, explain
from pegwaterloo.engine.pegs.solver import why
from pegwaterloo.engine.pegs.solver.reason_check import is_true
from pegwaterloo.engine.pegs.solver.verdicts import Aim, Budget
from samples import SHAPES, opening, small_questions
from sweeps import exhaustive, only

BUDGET = Budget(0, lambda positions: None)


def reason_for(question):
    reason = best_of(question, Aim.REASON).reason
    assert not reason or referee_for(question).confirms(why_fields(reason, question.puzzle.board))
    return reason


@pytest.mark.parametrize("step", [4, exhaustive(1)])
def test_a_position_with_a_known_reason_gets_the_plainest(step):
    known = [(question, has) for question, has in cases("reasons", "has") if has][::step]
    assert [reason_for(question).kind for question, _ in known] == [has[0] for _, has in known]


@pytest.mark.parametrize("shape", only(SHAPES, "english", "triangle", "diamond", "ring"))
def test_only_a_lost_position_gets_a_reason(shape):
    reasons = [(question, reason_for(question)) for question in small_questions(SHAPES[shape], 25)]
    assert {referee_for(question).verdict() for question, why in reasons if why} == {"lost"}


def test_the_check_refuses_every_reason_for_a_position_that_can_be_won():
    _, start, goal = built_in("cross")
    centre, d2 = goal.pegs, 1 << start.board.hole("d2")
    false = [
        Reason("parity", slant=1),
        Reason("stranded", stranded=d2),
        Reason("stranded"),
        Reason("count", minus=d2),  # the jump from d2 raises it
        Reason("count", plus=start.board.full),  # it never rises, but is high enough
        Reason("count", plus=centre, minus=start.pegs & ~centre),
    ]
    assert not [reason for reason in false if is_true(reason, start, goal, BUDGET)]


def test_a_false_reason_is_never_shown(monkeypatch):
    monkeypatch.setattr(
        why, "find_count", lambda position, *_: Reason("count", minus=position.pegs)
    )
    assert reason_for(opening(built_in("cross"))) is None


def test_parity_says_where_one_peg_could_end_instead():
    english = built_in("english")
    goal = Goal.named(english.board, "c3")
    reason = reason_for(opening(english._replace(goal=goal)))
    assert "only in d1, a4, d4, g4 or d7" in explain(reason, english.start, goal)


def holes(board, names):
    return sum(1 << board.hole(name) for name in names.split())


def test_the_check_refuses_a_count_that_just_reaches_what_the_finish_needs():
    start = Position.from_picture(["**o"])
    both_ends = Reason("count", plus=holes(start.board, "a1 c1"))  # 1 before the win, and 1 after
    assert not is_true(both_ends, start, Goal.named(start.board, "c1"), BUDGET)


@pytest.mark.parametrize(("finish", "stranded"), [("d1", "a1 g1"), ("any", "a1 d1 g1")])
def test_a_peg_that_stands_in_the_goal_is_not_stranded(finish, stranded):
    start = Position.from_picture(["*oo*oo*"])
    reason = reason_for(opening(Puzzle("", start, Goal.named(start.board, finish))))
    assert reason == Reason("stranded", stranded=holes(start.board, stranded))


@pytest.mark.parametrize(
    ("finish", "needs"),
    [("any", "could end, needs at least 0."), ("d4", "d4 needs 0."), ("a4", "a4 needs 1.")],
)
def test_a_count_says_the_least_that_the_finish_needs(finish, needs):
    start = Position.from_picture(
        ["  ***", "  o*o", "o**oo**", "ooo*ooo", "*o*o*oo", "  oo*", "  o*o"]
    )
    board, goal = start.board, Goal.named(start.board, finish)
    # The class allows d1, d4 and d7, which count 0, and a4 and g4, which count 1.
    plus, minus = holes(board, "c2 e2 a4 c4 e4 g4 c6 e6"), holes(board, "c1 e1")
    reason = Reason("count", plus=plus, minus=minus)
    assert is_true(reason, start, goal, BUDGET)
    words = explain(reason, start, goal)
    assert "It is -1 now" in words
    assert words.endswith(needs)
