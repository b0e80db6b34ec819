from collections import Counter

import pytest

from known_positions import SETS, cases, referee_for, replays
from pegwaterloo.analysis import MEMORY_IN_PLAY, analyse
from pegwaterloo.content.catalogue import BUILT_IN, built_in
from pegwaterloo.engine.pegs.solver import central, frontier
from pegwaterloo.engine.pegs.solver.beam import Beam
from pegwaterloo.engine.pegs.variations import with_vacancy
from pegwaterloo.shipped import read_data
from samples import SHAPES, opening, small_questions
from sweeps import exhaustive, only


def verdict(question, memory=MEMORY_IN_PLAY, **limits):
    answer = analyse(question, float("inf"), memory, **limits)
    assert replays(question, answer) if answer.verdict == "winnable" else not answer.jumps
    return answer.verdict


@pytest.mark.parametrize("name", SETS)
@pytest.mark.parametrize("step", [5, exhaustive(1)])
def test_known_verdicts(name, step):
    questions, known = zip(*cases(name)[::step], strict=True)
    assert tuple(map(verdict, questions)) == known


@pytest.mark.parametrize("name", BUILT_IN)
def test_every_built_in_game_can_be_won(name):
    assert verdict(opening(built_in(name))) == "winnable"


@pytest.mark.parametrize("shape", [exhaustive(s) if s == "225 holes" else s for s in SHAPES])
def test_verdicts_agree_with_plain_search(shape):
    questions = list(small_questions(SHAPES[shape], 25))
    expected = [referee_for(question).verdict() for question in questions]
    assert set(expected) == {"winnable", "lost"}
    assert list(map(verdict, questions)) == expected


@pytest.mark.parametrize(
    "shape", only(["english", "triangle", "diamond", "81 holes"], "english", "triangle")
)
def test_pruning_at_every_level_loses_no_win(shape, monkeypatch):
    monkeypatch.setattr(frontier, "_LESSON_COST", 1)
    monkeypatch.setattr(Beam, "follow", lambda beam, end, *rest: [end.edge[:0]])
    for question in small_questions(SHAPES[shape], 15):
        assert verdict(question) == referee_for(question).verdict()


def test_the_table_holds_the_published_numbers_of_positions():
    data = read_data(central.FILE_NAME)
    counts = Counter(map(int.bit_count, central.unpack(data).tolist()))
    assert [counts[pegs] for pegs in range(32, 16, -1)] == [
        1, 1, 2, 8, 38, 164, 635, 2089, 6174, 16020, 35749, 68326, 112788, 162319, 204992, 230230,
    ]  # fmt: skip
    assert len(data) <= 1_300_000


def test_the_table_never_condemns_a_position_from_another_start():
    english = built_in("english")
    question = opening(with_vacancy(english, english.board.hole("d1")))
    assert question.puzzle.goal.name == "d4"
    assert question.position not in central.central_table(read_data)
    assert verdict(question) == "winnable"


def test_a_search_cut_short_never_says_lost():
    hard = [question for question, known in cases("midgame-hard") if known == "winnable"]
    assert {verdict(question, carry_on=lambda examined: False) for question in hard} == {"unknown"}
    assert {verdict(question, memory=100) for question in hard} == {"unknown"}


def test_out_of_time_says_so():
    answer = analyse(opening(built_in("wiegleb")), 0, MEMORY_IN_PLAY)
    assert (answer.verdict, answer.summary[:12]) == ("unknown", "Time ran out")
