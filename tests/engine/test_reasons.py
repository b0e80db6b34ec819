import pytest

from known_positions import best_of, cases, referee_for
from pegwaterloo.cli.report import why_fields
from pegwaterloo.engine.pegs.catalogue import built_in
from pegwaterloo.engine.pegs.goal import Goal
from pegwaterloo.engine.pegs.reasons import Reason, explain
from pegwaterloo.engine.pegs.solver import why
from pegwaterloo.engine.pegs.solver.reason_check import is_true
from pegwaterloo.engine.pegs.solver.verdicts import Aim, Budget
from samples import SHAPES, opening, small_questions

BUDGET = Budget(0, lambda positions: None)


def reason_for(question):
    reason = best_of(question, Aim.REASON).why
    assert not reason or referee_for(question).confirms(why_fields(reason, question.puzzle.board))
    return reason


def test_a_position_with_a_known_reason_gets_the_plainest():
    known = [(question, has) for question, has in cases("reasons", "has") if has]
    assert [reason_for(question).kind for question, _ in known] == [has[0] for _, has in known]


@pytest.mark.parametrize("shape", SHAPES)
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
