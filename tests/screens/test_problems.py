"""Every vacancy and finish: the shipped table, and the board that shows it."""

import json
import re
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import pytest

from known import BERGHOLT, SLOW_WIN
from monkey import answer
from pegwaterloo.content import par
from pegwaterloo.content.problems import Solution, solutions
from pegwaterloo.engine.pegs import sharecode
from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.engine.pegs.problems import Problem, allowed_by_parity
from pegwaterloo.engine.pegs.standard import BOARDS, standard_game
from pegwaterloo.plain import Dialogue
from pegwaterloo.store.location import store_path
from player import place_of
from referee import Referee

UP_TO_THE_LAST = (
    "f4-d4 e6-e4 g5-e5 d5-f5 b5-d5 c7-c5 c4-c6 e3-e5 e7-c7-c5 e1-e3 c2-c4-c6-e6-e4-e2 "
    "g3-g5-e5-c5 a3-c3 d3-b3 c1-e1-e3 a5-a3-c3 f3-d3-b3-b5-d5-d3"
)
TESTS = Path(__file__).parents[1]


def truth(name):
    text = (TESTS / "data" / "truth" / f"{name}.jsonl").read_text(encoding="utf-8")
    return map(json.loads, text.splitlines())


def problem_of(case):
    board = standard_game(case["board"]).board
    return Problem(board.hole(case["vacancy"]), board.hole(case["finish"])).first_form(board)


def referee_for(board, problem):
    picture = Position.full_but(board, problem.vacancy).picture()
    return Referee(picture, board.name(problem.finish), board.grid.name)


@pytest.fixture
def table(run):
    return lambda *board: json.loads(run("problems", *board, "--json").stdout)["problems"]


def won(rows):
    return [(row["vacancy"], row["finish"]) for row in rows if row["won"]]


def win(game):
    return game.type(" ".join(map(game.puzzle.board.jump_name, game.think().line)))


@pytest.mark.parametrize("name", BOARDS)
def test_every_shipped_line_wins_in_its_count_of_moves(name):
    board = standard_game(name).board
    for problem, solution in solutions(name).items():
        jumps = board.jumps_named(solution.line)
        if jumps or solution.is_proved:
            assert referee_for(board, problem).accepts(map(board.jump_name, jumps))
            runs = 1 + sum(a.landing != b.source for a, b in pairwise(jumps))
            assert (runs, problem.first_form(board)) == (solution.moves, problem)


@pytest.mark.parametrize(
    ("name", "count"),
    [("english", 21), ("european", 10), ("wiegleb", 35), ("diamond", 4), ("triangle", 12)],
)
def test_the_counts_are_the_known_ones(table, name, count):
    assert sum(row["verdict"] == "winnable" for row in table(name)) == count


def test_no_verdict_or_english_par_differs_from_the_known_answer(table):
    for case in truth("single-vacancy"):
        solution = solutions(case["board"]).get(problem_of(case))
        assert bool(solution and solution.line) == (case["verdict"] == "winnable")
    for case in truth("english-moves"):
        assert solutions("english")[problem_of(case)].moves == case["moves"]
    assert sum(row["par"] for row in table() if row["par_proved"]) == 351


def test_the_triangles_verdicts_and_pars_are_those_of_plain_search():
    board = standard_game("triangle").board
    for problem in allowed_by_parity(board):
        referee = referee_for(board, problem)
        solution = solutions("triangle").get(problem)
        assert bool(solution) == (referee.verdict() == "winnable")
        assert not solution or (solution.moves, solution.is_proved) == (
            referee.fewest_moves(),
            True,
        )


def test_an_undecided_problem_is_shown_as_that_and_can_be_played(play, table):
    undecided = [row for row in table("wiegleb") if row["verdict"] == "unknown"]
    assert [list(row.values()) for row in undecided] == [
        ["e1", "e1", "unknown", None, False, False]
    ]
    page = play("problems", "wiegleb").type("e1")
    assert (page.glyph("e1"), "0 of 35" in page.text) == ("?", True)
    assert "Wiegleb from e1 to e1" in page.type("e1").text


def test_the_marks_follow_the_cursor_and_enter_twice_plays(play):
    page = play().choose("Peg solitaire")
    assert re.search("English +0 of 21", page.text)
    assert ("p problems" in page.text, "vary" in page.text) == (True, False)
    page.press("p")
    assert [page.glyph(name) for name in ("d1", "a4", "d4", "c1")] == [*"+++*"]
    assert "Vacancy d3" in page.press("up").prose
    assert "d3 to a3: can be won; par 16." in page.press("enter").prose
    assert re.search("English from d3 to a3.*Par 16", page.press("enter").prose)


def test_a_win_counts_however_it_is_turned_and_shows_whether_at_par(play, table):
    win(play("pegs", "english", "--vacancy", "g5", "--finish", "g5"))
    play("pegs", "english").type(SLOW_WIN)
    assert won(table()) == [("c1", "c1"), ("d4", "d4")]
    page = play("problems")
    assert (page.glyph("d4"), page.type("e7").glyph("e7"), "2 of 21" in page.text) == (
        "W",
        "P",
        True,
    )
    assert play("pegs", "english", "--vacancy", "c1", "--finish", "c1").best == 16


def test_a_win_with_help_does_not_count(play, table):
    play("pegs", "english").press("i").think().type(BERGHOLT)
    assert won(table()) == []


def test_each_win_with_any_finish_counts_for_the_hole_of_its_last_peg(play, table):
    for last in ("d2-d4", "d3-d1"):
        play("pegs", "english", "--finish", "any").type(f"{UP_TO_THE_LAST} {last}")
    assert won(table()) == [("d4", "d1"), ("d4", "d4")]


def test_a_win_on_another_board_of_as_many_holes_does_not_count(play, table):
    play("pegs", "diagonal").type(BERGHOLT)
    assert (won(table()), won(table("diagonal"))) == ([], [("d4", "d4")])


def test_each_later_win_offers_the_next_problem_that_is_not_yet_won(play):
    win(play("pegs", "english", "--vacancy", "c1", "--finish", "c4"))
    game = win(play("pegs", "english", "--vacancy", "c1", "--finish", "c1"))
    assert game.press("enter").puzzle.name == "english from c1 to f4"


@pytest.mark.parametrize(
    ("board", "problem", "said"),
    [("english", "d4 c1", "Each jump flips odd and even"), ("triangle", "b3 b3", "only search")],
)
def test_a_finish_that_cannot_be_reached_says_why(play, board, problem, said):
    page = play("problems", board, size=(40, 16)).type(problem).think()
    assert said in page.prose
    assert "cannot be won." in page.press("esc").prose


def test_plain_mode_lists_the_table_and_plays_by_number(play):
    dialogue = Dialogue(play("problems").session, answer)
    listed = [row for row in dialogue.begin() if re.match(r"\d+\. ", row)]
    assert (len(listed), listed[0]) == (21, "1. c1 to c1: can be won; par 16.")
    assert dialogue.reply("list") == listed
    assert "Each jump flips" in " ".join(dialogue.reply("d4 to c1"))
    assert "English from c1 to c4" in dialogue.reply("2")[0]


def test_a_name_that_is_no_board_is_refused(run, table):
    assert "'cross' is not a built-in board" in run("problems", "cross", "--json").stderr
    assert table("French") == table("european")


def test_the_table_opens_without_numpy():
    script = "import player, sys; player.Player(['problems']).text; print('numpy' in sys.modules)"
    assert (
        subprocess.check_output([sys.executable, "-c", script], cwd=TESTS, text=True) == "False\n"
    )


@pytest.mark.parametrize("lines", [(BERGHOLT, SLOW_WIN), (SLOW_WIN, BERGHOLT)])
def test_the_shortest_of_several_wins_is_the_one_that_counts(play, lines):
    for line in lines:
        play("pegs", "english").press("n").type(line)
    assert "d4 to d4: won in 18 moves; par 18." in play("problems").type("d4 d4").press("esc").prose


def test_tab_goes_round_the_problems_that_are_not_yet_won(play, table):
    names = [f"{row['vacancy']} to {row['finish']}" for row in table("triangle")]
    page = play("problems", "triangle")
    seen = [re.search(r"(\w+ to \w+): can", page.press("tab").prose)[1] for _ in names]
    assert seen == [*names[1:], names[0]]


def test_a_par_that_is_not_proved_is_called_the_best_found(play, table):
    row = next(row for row in table("asymmetric") if not row["par_proved"])
    page = play("problems", "asymmetric").type(f"{row['vacancy']} {row['finish']}").press("esc")
    assert f"can be won; best found {row['par']}." in page.prose


def test_clicks_choose_and_esc_goes_back_to_the_vacancy(play):
    page = play("problems")
    page.click(*place_of(page.lines, "d3"))
    assert "d3 to a3" in page.prose
    assert (page.press("esc").hole("d3"), "Vacancy d3" in page.prose) == ("[+]", True)
    page.press("enter").click(*place_of(page.lines, "g3"))
    assert page.puzzle.name == "english from d3 to g3"


def test_a_key_drops_the_question_of_why_not(play):
    page = play("problems").type("d4 c1")
    assert "Thinking" in page.text
    assert page.press("right").question is None


def test_a_vacancy_with_no_finish_says_so(play):
    assert "No finish can be reached" in play("problems", "european").type("d4").press("esc").prose


def test_wins_that_cannot_be_read_are_not_reported_as_none(run):
    Path(store_path()).mkdir(parents=True)
    assert "the wins cannot be read" in run("problems", "--json").stderr


def test_a_problems_best_is_its_shortest_win_whichever_was_stored_first(play):
    swapped = SLOW_WIN.translate(str.maketrans("abcdefg1234567", "1234567abcdefg"))
    for moves in (SLOW_WIN, BERGHOLT, re.sub(r"(\d)([a-g])", r"\2\1", swapped)):
        play("pegs").type(moves)
    assert "d4 to d4: won in 18 moves; par 18." in play("problems").app.scene().listed


def test_a_win_that_beats_the_best_found_is_told_so(play, monkeypatch):
    english = standard_game("english")
    monkeypatch.setattr(par, "LINES", {sharecode.encode(english): (False, SLOW_WIN)})
    monkeypatch.setitem(solutions("english"), Problem(16, 16), Solution(SLOW_WIN, False))
    assert "That beats the best found, 19, by 1!" in play("pegs").type(BERGHOLT).prose
    assert "18 moves; best found 19, which you beat." in " ".join(
        play("problems").app.scene().listed
    )


def test_the_manuals_example_can_be_won(play):
    manual = (Path(__file__).parents[2] / "docs" / "keys.md").read_text(encoding="utf-8")
    board, holes = re.search(r"`problems (\w+)`; then `(.*?)`", manual).groups()
    assert play("problems", board).type(holes).game
