"""The fewest moves, the fewest pegs, and par."""

import json
import random

import pytest

from known import BERGHOLT, DATA
from known_positions import best_of, cases, play_at_random, referee_for, replays
from pegwaterloo.analysis import MEMORY_IN_PLAY, analyse
from pegwaterloo.content import ladder
from pegwaterloo.content.catalogue import BUILT_IN, built_in
from pegwaterloo.content.par import shipped_par, shipped_win
from pegwaterloo.engine.pegs.goal import Goal
from pegwaterloo.engine.pegs.position import Position, count_moves
from pegwaterloo.engine.pegs.puzzle import Puzzle
from pegwaterloo.engine.pegs.solver import fewest_pegs
from pegwaterloo.engine.pegs.solver.beam import Beam
from pegwaterloo.engine.pegs.solver.verdicts import Aim, Question
from pegwaterloo.engine.pegs.variations import with_goal
from samples import SHAPES, opening, small_questions
from sweeps import exhaustive, only

SHORTER = (DATA / "truth" / "shorter.jsonl").read_text().splitlines()


def names(question, jumps):
    return list(map(question.puzzle.board.jump_name, jumps))


def moves(question):
    answer = best_of(question, Aim.FEWEST_MOVES)
    assert answer.is_proved
    assert replays(question, answer)
    return referee_for(question).moves_in(names(question, answer.jumps))


def pegs(question):
    answer = best_of(question, Aim.FEWEST_PEGS)
    assert answer.is_proved != (answer.verdict == "winnable")  # a win may not be the shortest
    return len(referee_for(question).pegs_after(names(question, answer.jumps)))


@pytest.mark.parametrize(("name", "count"), [("fewest-moves", moves), ("fewest-pegs", pegs)])
@pytest.mark.parametrize("step", [6, exhaustive(1)])
def test_known_answers(name, count, step):
    questions, known = zip(*cases(name)[::step], strict=True)
    assert tuple(map(count, questions)) == known


@pytest.mark.parametrize(
    ("name", "finish", "known"),
    [
        *[("cross", "d4", 5), ("pyramid", "d4", 8), ("rhombus", "d4", 8)],
        *[("triangle", "a1", 10), ("triangle21", "a1", 10)],
    ],
)
def test_published_shortest_games(name, finish, known):
    puzzle = with_goal(built_in(name), Goal.named(built_in(name).board, finish))
    assert moves(Question(puzzle, puzzle.start)) == known


@pytest.mark.parametrize("has_beam", [True, False])
@pytest.mark.parametrize("shape", only(SHAPES, "english", "triangle", "ring"))
def test_the_fewest_moves_agree_with_plain_search(shape, has_beam, monkeypatch):
    if not has_beam:  # so that the two ends must meet
        monkeypatch.setattr(Beam, "follow", lambda beam, end, *rest: [end.edge[:0]])
    known = [(q, referee_for(q).fewest_moves()) for q in small_questions(SHAPES[shape], 12)]
    known = [(question, fewest) for question, fewest in known if fewest != "lost"]
    assert known
    assert [(question, moves(question)) for question, _ in known] == known


@pytest.mark.parametrize("first_width", [32, 1], ids=["by the beam", "from both ends"])
@pytest.mark.parametrize("shape", ["english", "triangle21", "diamond", "81 holes"])
def test_the_fewest_pegs_agree_with_plain_search(shape, first_width, monkeypatch):
    monkeypatch.setattr(fewest_pegs, "_FIRST_WIDTH", first_width)
    monkeypatch.setattr(fewest_pegs, "_WIDTH_FOR_PROOFS", 16 * first_width - 16)
    dice = random.Random(1)
    for question in small_questions(SHAPES[shape], 20):
        position = play_at_random(question.position, dice, question.position.pegs_left - 1)
        question = question._replace(position=position)
        assert pegs(question) == referee_for(question).fewest_pegs()


@pytest.mark.parametrize("aim", [Aim.FEWEST_MOVES, Aim.FEWEST_PEGS])
@pytest.mark.parametrize("memory", [100, MEMORY_IN_PLAY])
def test_a_search_cut_short_gives_its_best_line_and_no_proof(aim, memory):
    question = Question(built_in("wiegleb"), built_in("wiegleb").start)
    win = analyse(question, float("inf"), MEMORY_IN_PLAY).jumps * (aim is Aim.FEWEST_MOVES)
    question = question._replace(aim=aim, win=win)
    answer = analyse(question, float("inf"), memory, lambda examined: examined < 40)  # of 43 jumps
    assert not answer.is_proved
    assert len(answer.jumps) >= len(win)
    assert referee_for(question).pegs_after(names(question, answer.jumps))


def test_every_par_is_a_line_that_wins_in_that_many_moves():
    for puzzle in [*map(built_in, BUILT_IN), *(rung.puzzle for rung in ladder.RUNGS)]:
        question = Question(puzzle, puzzle.start)
        referee, line = referee_for(question), names(question, shipped_win(puzzle)[0])
        assert referee.accepts(line)
        assert referee.moves_in(line) == shipped_par(puzzle).moves


def test_pars_agree_with_bergholt_and_with_plain_search():
    assert count_moves(shipped_win(built_in("english"))[0]) == len(BERGHOLT.split())
    assert sum(rung.par.is_proved for rung in ladder.RUNGS) >= 95
    for rung in ladder.RUNGS[:45]:
        assert rung.par == (
            referee_for(Question(rung.puzzle, rung.puzzle.start)).fewest_moves(),
            True,
        )


def test_every_english_problem_has_its_proved_par_however_it_is_turned():
    known = cases("english-moves")
    assert sum(moves for _, moves in known) == 351
    for (puzzle, *_), moves in known:
        board = puzzle.board
        for turn in board.symmetries:
            start = Position(board, board.turned(puzzle.start.pegs, turn))
            image = Puzzle("", start, Goal(board, board.turned(puzzle.goal.pegs, turn)))
            line, is_proved = shipped_win(image)
            assert referee_for(opening(image)).accepts(map(board.jump_name, line))
            assert (count_moves(line), is_proved) == (moves, True)


def test_any_vacancy_has_a_proved_par_for_any_finish():
    board = built_in("english").board
    for start in (Position.full_but(board, hole) for hole in board.holes):
        goals = [Goal(board, pegs) for pegs in (0, *Goal(board).endings(start))]
        (line, is_proved), *others = (shipped_win(Puzzle("", start, goal)) for goal in goals)
        assert (count_moves(line), is_proved) == (min(count_moves(w) for w, _ in others), True)


def test_with_no_time_at_all_the_best_line_still_plays_a_huge_board_out():
    start = Position.full_but(SHAPES["225 holes"], 112)
    question = Question(Puzzle("", start, Goal(start.board)), start, Aim.FEWEST_PEGS)
    answer = analyse(question, 0, MEMORY_IN_PLAY)
    assert len(referee_for(question).pegs_after(names(question, answer.jumps))) < 60


@pytest.mark.parametrize("line", SHORTER, ids=range(len(SHORTER)))
def test_no_win_that_is_known_from_elsewhere_beats_a_shipped_par(line):
    win = json.loads(line)
    board = built_in(win["board"]).board
    start = Position.full_but(board, board.hole(win["vacancy"]))
    puzzle = Puzzle("", start, Goal.named(board, win["finish"]))
    referee = referee_for(Question(puzzle, start))
    assert referee.accepts(win["jumps"].split())
    assert shipped_par(puzzle).moves <= referee.moves_in(win["jumps"].split())
