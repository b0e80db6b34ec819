import json
import re

import pytest

from known import (
    BERGHOLT,
    COUNTED_OUT,
    CROSS,
    DATA,
    PROGRAM,
    STUBBORN,
    THROWN_AWAY,
    jumps,
    keys_for,
)
from pegwaterloo import __version__
from pegwaterloo.engine.pegs.notation import read_pasted
from referee import Referee, cell
from sweeps import exhaustive, only

SAMPLES = DATA / "notations"


def solved(run, *arguments, **options):
    result = run("solve", *arguments, "--json", **options)
    return result.returncode, json.loads(result.stdout)


@pytest.mark.parametrize("board", ["English", "triangle", "cadet-1", SAMPLES / "dots-spaced.txt"])
def test_a_solution_replays(run, board):
    status, answer = solved(run, board)
    assert (status, answer["verdict"]) == (0, "winnable")
    referee = Referee(answer["picture"], answer["finish"], answer["grid"])
    assert referee.accepts(answer["jumps"])


@pytest.mark.parametrize(
    "board", only(["diagonal", "hexagon", "pinwheel", "french"], "hexagon", "pinwheel")
)
@pytest.mark.parametrize("options", [[], ["--json"], ["--plan"], ["--best"]])
def test_every_kind_of_puzzle_is_solved_and_reads_back(run, board, options):
    _, answer = solved(run, board)
    assert Referee(answer["picture"], answer["finish"], answer["grid"]).accepts(answer["jumps"])
    puzzle = read_pasted(run("solve", board, "--seconds", "0.5", *options).stdout)
    read = puzzle.start.picture(), puzzle.goal.name, puzzle.board.grid.name
    assert read == (answer["picture"], answer["finish"], answer["grid"])


def test_a_figure_is_printed_in_reading_order_and_has_no_best_when_lost(run):
    status, answer = solved(run, "english", "--finish", "E5,c3, e3", "--best", "--why")
    assert (status, answer["finish"], answer["best"]) == (1, "c3,e3,e5", None)
    assert answer["why"] == {"kind": "parity"}


def test_the_referee_is_not_easily_pleased():
    referee = Referee(["  ***", "  ***", "*******", "***o***", "*******", "  ***", "  ***"], "d4")
    line = jumps(BERGHOLT)
    assert referee.accepts(line)
    assert not any(map(referee.accepts, [line[:-1], line[1:] + line[:1], [*line[:-1], "c4-a4"]]))


def test_lost_exits_1_with_the_position_asked_about(run):
    status, answer = solved(run, "english", "--moves", THROWN_AWAY)
    assert (status, answer["verdict"], answer["jumps"]) == (1, "lost", [])
    assert answer["picture"][1:5] == ["  *o*", "***o***", "*ooo***", "*******"]


def test_unknown_exits_3(run):
    status, answer = solved(run, "wiegleb", "--seconds", "0.1", program=STUBBORN)
    assert (status, answer["verdict"], answer["jumps"]) == (3, "unknown", [])


@pytest.mark.parametrize(
    ("command", "stdin", "status"),
    [
        ("solve -", "**o", 0),
        ("solve cross --moves d3-d1", "", 1),
        ("solve englsh", "", 2),
        ("pegs", "", 2),
        ("pegs cross --plain", CROSS, 0),
        ("--version", "", 0),
    ],
)
def test_a_real_process_answers_alike(run, monkeypatch, home, command, stdin, status):
    real = run(*command.split(), stdin=stdin, program=PROGRAM)
    monkeypatch.setenv("PEGWATERLOO_HOME", str(home.with_name("another")))
    within = run(*command.split(), stdin=stdin)
    assert real.returncode == within.returncode == status
    assert (real.stdout, real.stderr) == (within.stdout, within.stderr)


def test_readable_output_can_be_read_back(run):
    text = run("solve", "cross").stdout
    assert "English board, 6 pegs, finish in d4" in text
    moves = "\n".join(re.findall(r"(?m)^ +\d+\. .*", text))
    status, answer = solved(run, "-", "--moves", moves, stdin=text)
    assert (status, answer["reason"]) == (0, "The game is already won.")


@pytest.mark.parametrize(
    "arguments",
    [
        ["english"],
        ["english", "--finish", "c3"],
        ["english", "--moves", THROWN_AWAY],
        ["triangle", "--vacancy", "13", "--finish", "13", "--best"],
        ["wiegleb", "--seconds", "0", "--best"],
        ["cross", "--moves", "d3-d1", "--best"],
        ["cross", "--moves", "d3-d1", "--why"],
        exhaustive(["english", "--moves", THROWN_AWAY, "--why"]),
        ["triangle", "--finish", "2", "--why"],
        ["english", "--vacancy", "d2", "--finish", "a5", "--plan"],
        [SAMPLES / "x-is-hole.txt", "--seconds", "0"],
    ],
    ids=str,
)
def test_what_solve_prints_is_the_same_puzzle(run, arguments):
    as_json = run("solve", *arguments, "--json").stdout
    answer = json.loads(as_json)
    for text in (as_json, run("solve", *arguments).stdout):
        puzzle = read_pasted(text)
        found = puzzle.start.picture(), puzzle.goal.name, puzzle.board.grid.name
        assert found == (answer["picture"], answer["finish"], answer["grid"])


def test_a_triangles_holes_have_numbers(run):
    answer = solved(run, "triangle", "--vacancy", "13", "--finish", "1", "--seconds", "0")[1]
    assert (answer["picture"][4], answer["finish"]) == ("**o**", "a1")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["fly"], "invalid choice"),
        (["solve"], "BOARD"),
        (["solve", "englsh"], "no board, puzzle, share code or file called 'englsh'"),
        (["solve", "bad\x1b[2J\nname"], "'bad?[2J?name'"),
        (["solve", "english", "--x\x1b"], "--x?"),
        (["solve", DATA], "cannot read"),
        (["solve", SAMPLES / "ambiguous.txt"], "--peg"),
        (["solve", "english", "--peg", "x"], "only for a board file"),
        (["solve", "english", "--vacancy", "a1"], "--vacancy: 'a1' is not a hole"),
        (["solve", "english", "--finish", ""], "--finish: '' is not a hole"),
        (["solve", "english", "--moves", "d2-d4 d2-d4"], "move 2"),
        (["solve", "english", "--seconds", "nan"], "not a number of seconds"),
        (["solve", "11ZZZ-ZVZS8-MT695"], "mistyped"),
        (["daily", "--date", "2027-02-30"], "not a date"),
        (["waterloo", "--level", "king"], "invalid choice"),
        (["waterloo", "--two-players", "--level", "classic"], "--two-players"),
        (["waterloo", "--seed", "9" * 4301], "at most 4,300 digits"),
        (["solve", "english", "--own-labels"], "no labels and no numbering"),
        (["solve", "english", "--vacancy", "13"], "these differ"),
        (["solve", "english", "--finish", "4,4"], "a row and a column"),
        *(
            (["solve", "cadet-1", f"--{option}=--"], "--")
            for option in ("seconds", "finish", "vacancy", "moves", "grid", "peg")
        ),
        (["waterloo", "--seed=--"], "--seed"),
        (["daily", "--json", "--date=--"], "--date"),
        (["pegs", "-"], "save the board in a file"),
        (["pegs"], "ssh -t"),
        ([], "ssh -t"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(run, arguments, cause):
    result = run(*arguments)
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr
    assert result.stderr.removesuffix("\n").isprintable()


def test_help_and_version(run):
    assert run("--version").stdout == f"pegwaterloo {__version__}\n"
    assert re.findall(r"(?m)^    (\w+)", run("--help").stdout) == [
        "pegs", "problems", "waterloo", "campaign", "friends", "practice", "learn", "edit",
        "solve", "review", "scores", "boards", "puzzles", "daily",
    ]  # fmt: skip
    assert "usage: pegwaterloo solve" in run("solve", "--help").stdout


def test_scores_lists_finished_games_oldest_first(run, play, home):
    assert json.loads(run("scores", "--json").stdout)["games"] == []
    assert not home.exists()
    play("pegs", "cross").press(*keys_for(CROSS))
    moves = play("waterloo", "--level", "emperor", "--first", "computer").press(*"ii" * 4).moves
    play("waterloo", "--two-players").press(*"14253")
    play("pegs").press(*"kkJ")
    scores = json.loads(run("scores", "--json").stdout)
    pegs, battle = scores["games"]
    expected = {"result": "won", "assisted": False, "moves": CROSS.split(), "pegs_left": 1}
    assert pegs.items() >= {"game": "pegs", **expected}.items()
    assert battle == {
        "game": "waterloo", "result": "drawn", "assisted": True, "moves": moves,
        "first": "computer", "level": "emperor",
    }  # fmt: skip
    assert len(scores["two_player_games"]) == 1
    assert re.search(r"Cross +won in 5 moves", run("scores").stdout)


def test_boards(run):
    assert re.search(r"asymmetric +board +39 +38 +d5", run("boards").stdout)


def test_a_listed_puzzle_is_the_one_that_its_name_and_code_open(run):
    puzzles = json.loads(run("puzzles", "--json").stdout)["puzzles"]
    daily = json.loads(run("daily", "--date", "2027-03-01", "--json").stdout)
    assert len(run("puzzles").stdout.splitlines()) == len(puzzles) + 1
    for puzzle, key in [(puzzles[30], "name"), (puzzles[30], "code"), (daily, "code")]:
        par = set() if puzzle is daily else {"par", "par_proved"}
        assert set(puzzle) == {"name", "grade", "code", "picture", "finish", *par}
        status, answer = solved(run, puzzle[key])
        assert (status, answer["picture"], answer["finish"]) == (
            0,
            *map(puzzle.get, ["picture", "finish"]),
        )


@pytest.mark.parametrize(
    ("options", "finish"), [((), "e4"), (("--vacancy", "d4"), "e4"), (("--finish", "any"), "any")]
)
def test_a_stated_finish_is_kept_unless_another_is_given(run, options, finish):
    assert solved(run, SAMPLES / "stated-finish.txt", *options)[1]["finish"] == finish


def test_a_triangle_is_solved_as_one_and_the_text_says_how_it_was_read(run):
    stairs = "0\n11\n111\n1111\n11111\n111111\n"
    result = run("solve", "-", stdin=stairs)
    assert (result.returncode, result.stdout.split()[0]) == (0, "Triangle21")
    assert "Read '1' as a peg, '0' as a hole." in result.stdout
    assert solved(run, "-", "--grid", "square", stdin=stairs)[1]["grid"] == "square"


def test_best_gives_the_fewest_moves_or_the_fewest_pegs(run):
    status, answer = solved(run, "pyramid", "--best")
    best = answer["best"]
    assert (status, best["moves"], best["pegs"], best["proved"]) == (0, 8, 1, True)
    assert Referee(answer["picture"], "d4").accepts(best["jumps"])
    status, answer = solved(run, "cross", "--moves", "d3-d1", "--best")
    referee, best = Referee(answer["picture"], "d4"), answer["best"]
    assert (status, answer["jumps"], best["proved"]) == (1, [], True)
    assert best["pegs"] == len(referee.pegs_after(best["jumps"])) == referee.fewest_pegs()
    assert "best" not in solved(run, "cross", "--moves", "d3-d1")[1]


@pytest.mark.parametrize(
    ("arguments", "kind", "words"),
    [
        (["english", "--finish", "c3"], "parity", "could end only in"),
        (["cross", "--moves", "d3-d1"], "stranded", "!*"),
        (["english", "--moves", COUNTED_OUT], "count", "No jump can raise"),
        (["english", "--moves", THROWN_AWAY], "search", "ends like this"),
    ],
)
def test_why_gives_a_reason_that_the_referee_confirms(run, arguments, kind, words):
    status, answer = solved(run, *arguments, "--why")
    assert (status, answer["why"]["kind"]) == (1, kind)
    assert Referee(answer["picture"], answer["finish"]).confirms(answer["why"]) == (
        kind != "search"
    )
    assert words in run("solve", *arguments, "--why").stdout


def test_why_gives_a_dilemma_where_there_is_no_plain_reason(run):
    picture = "  ooo\n  *oo\noo***o*\noo**oo*\n*******\n  *oo\n  ooo"
    arguments = ["-", "--finish", "d4", "--why"]
    status, answer = solved(run, *arguments, stdin=picture)
    assert (status, answer["why"]["kind"], len(answer["why"]["holes"])) == (1, "search", 4)
    referee = Referee(answer["picture"], "d4")
    assert referee.confirms(answer["why"])
    text = run("solve", *arguments, stdin=picture).stdout
    kept, moves = re.search(r"A near miss .* a peg in (\w+): (.*)", text).groups()
    _, after = solved(run, "-", "--finish", "d4", "--moves", moves, stdin=picture)
    pegs = Referee(after["picture"], "d4").pegs
    assert [hole for hole in [*answer["why"]["holes"], "d4"] if cell(hole) in pegs] == [kept, "d4"]


def test_one_peg_that_does_not_win_is_said_to_be_in_the_wrong_hole(run):
    text = run("solve", "cross", "--finish", "c3").stdout
    assert re.search(r"1 peg, but in the wrong hole: \w\d, not c3\.", text)


def test_why_is_null_unless_the_position_is_lost(run):
    assert solved(run, "cross", "--why")[1]["why"] is None


def test_plan_gives_a_win_in_steps_and_prints_its_map(run):
    status, answer = solved(run, "english", "--plan")
    assert (status, Referee(answer["picture"], "d4").loose_jumps_in(answer["plan"])) == (0, 1)
    text = run("solve", "english", "--plan").stdout
    assert re.search(r"(?m)^ 4 +(\d)  \1  \d  o  \d  (\d)  \2$", text)
    assert {step["name"] for step in solved(run, "triangle", "--plan")[1]["plan"]} == {"jump"}
    assert solved(run, "english", "--moves", THROWN_AWAY, "--plan")[1]["plan"] is None


def test_with_no_time_best_is_there_and_proves_nothing(run):
    status, answer = solved(run, "wiegleb", "--best", "--seconds", "0")
    best = answer["best"]
    assert (status, best["proved"]) == (3, False)
    assert best["pegs"] == 44 - len(best["jumps"]) < 15


def test_the_text_names_the_jump_that_lost_and_the_fewest_pegs(run):
    text = run("solve", "cross", "--moves", "d3-b3 d4-d6").stdout
    assert "In move 2, d4-d6 threw it away; d5-d3 would have kept it." in text
    text = run("solve", "english", "--moves", THROWN_AWAY).stdout
    assert re.search(r"In move 4, d3-d5 threw it away.*\n.* pegs?\. --best", text)
    assert not re.search(
        "class|pagoda|table", text + run("solve", "english", "--finish", "c3").stdout
    )


def test_a_typed_position_that_the_standard_game_cannot_reach_gets_a_warning(run):
    picture = "\n".join(solved(run, "english", "--moves", THROWN_AWAY)[1]["picture"])
    assert "check what you typed" not in run("solve", "-", stdin=picture).stdout
    assert "check what you typed" in run("solve", "-", stdin=picture.replace("*", "o", 1)).stdout


def test_an_unknown_lesson_is_refused_with_the_names_of_the_rest(run):
    done = run("learn", "4-purge")
    assert (done.returncode, "'4-purge'; try jump, run, 3-purge" in done.stderr) == (2, True)


@pytest.mark.parametrize("row", (DATA / "written" / "boards.jsonl").read_text("utf-8").splitlines())
def test_a_board_as_people_write_it_is_solved_or_refused_with_the_cure(run, row):
    case = json.loads(row)
    done = run("solve", "-", "--json", stdin=case["text"])
    if "refusal" in case:
        assert (done.returncode, case["refusal"] in done.stderr) == (2, True)
        done = run("solve", "-", "--json", "--vacancy", "d4", stdin=case["text"])
    answer = json.loads(done.stdout)
    assert (answer["verdict"], answer["finish"]) == ("winnable", case.get("finish", "d4"))


@pytest.mark.parametrize("name", ["goal_state", "goalState", "TARGET_BOARD", "finalPosition"])
@pytest.mark.parametrize(
    "form",
    [
        "{0} = {2}\ninitialState = {1}",
        "board = {1};\n{0} = {2};",
        "start_state = {1}\n\n{0} = {2}",
        '{{"startState": {1},\n"{0}": {2}}}',
    ],
)
@pytest.mark.parametrize("gap", ["", "\n "])
def test_a_names_words_count_however_they_are_joined(run, name, form, gap):
    text = form.format(name, f"[{gap}[1,1,0,1],{gap}[0,0,0,0]]", f"[{gap}[0,1,0,0],{gap}[0,0,0,0]]")
    done = run("solve", "-", "--json", stdin=text)
    assert (done.stderr, json.loads(done.stdout or "{}").get("finish")) == ("", "b1")
