"""Holes named as a file or a book names them, and statements that must not be dropped."""

import json
import os
import subprocess
import sys

import pytest

from known import DATA
from pegwaterloo.cli import main
from pegwaterloo.engine.pegs.notation import read_pasted

WRITTEN = DATA / "written"
SAMPLES = [json.loads(line) for line in (WRITTEN / "expected.jsonl").read_text().splitlines()]
ENGLISH = ["  ***", "  ***", "*******", "***o***", "*******", "  ***", "  ***"]
AFTER_D2_D4 = ["  ***", "  *o*", "***o***", "*******", "*******", "  ***", "  ***"]
TRIANGLE = ["o", "**", "***", "****", "*****"]
AFTER_4_1 = ["*", "o*", "o**", "****", "*****"]


@pytest.fixture
def solve(capsys, tmp_path):
    """Run `solve` with no time to search. Gives the output, and what went to standard error."""

    def start(board, *options):
        if "\n" in str(board):
            (tmp_path / "board.txt").write_text(board, encoding="utf-8")
            board = tmp_path / "board.txt"
        status = main(["solve", str(board), "--seconds", "0", *options])
        output, errors = capsys.readouterr()
        assert (status == 2) == (not output)
        return json.loads(output) if output and "--json" in options else output, errors

    return start


def spaced(picture, marks="*o"):
    return [" ".join(row.translate(str.maketrans("*o", marks))) for row in picture]


def labelled(rows, columns, is_far_side=False):
    heading = " ".join(columns)
    pairs = list(zip(rows, spaced(ENGLISH), strict=True))
    if is_far_side:
        return "\n".join([*(f"{row:13}  {label}" for label, row in pairs), heading, ""])
    return "\n".join([f"   {heading}", *(f"{label}  {row}" for label, row in pairs), ""])


def numbered(picture, names, place, marks="*o"):
    names = iter(names)
    numbers = ["".join(f"{next(names) if c != ' ' else '':>3}" for c in row) for row in picture]
    board = spaced(picture, marks)
    lines = {
        "above": [*numbers, "", *board],
        "below": [*board, "", "The holes", *numbers],
        "right": [f"{row:18}{names}" for row, names in zip(board, numbers, strict=True)],
        "left": [f"{names:26}{row}" for row, names in zip(board, numbers, strict=True)],
    }
    return "\n".join([*lines[place], ""])


@pytest.mark.parametrize("case", SAMPLES, ids=lambda case: case.get("file") or case["moves_file"])
def test_samples(solve, case):
    board = case.get("board") or WRITTEN / case["file"]
    moves = (WRITTEN / case["moves_file"]).read_text() if "moves_file" in case else ""
    answer, errors = solve(board, "--json", "--moves", moves)
    if "refuse" in case:
        assert "said to be jumped over, is not between" in errors
        return
    assert not errors
    for field in {"picture", "finish", "grid"} & set(case):
        assert answer[field] == case[field]


@pytest.mark.parametrize("is_far_side", [False, True])
@pytest.mark.parametrize(
    ("rows", "columns", "move", "c1"),
    [
        ("7654321", "abcdefg", "d6-d4", "c7"),
        ("0123456", "abcdefg", "d1-d3", "c0"),
        ("6543210", "gfedcba", "d5 down", "e6"),
        ("ABCDEFG", "1234567", "B4-D4", "a3"),
        ("GFEDCBA", "0123456", "f3-d3", "g2"),
        ("abcdefg", "7654321", "b4-d4", "a5"),
        ("0123456", "0123456", "31-33", "20"),
        ("7654321", "1234567", "46-44", "37"),
    ],
)
def test_labels_name_the_holes(solve, rows, columns, move, c1, is_far_side):
    text = labelled(rows, columns, is_far_side)
    answer, _ = solve(text, "--moves", move, "--finish", c1, "--json")
    assert (answer["picture"], answer["finish"]) == (AFTER_D2_D4, "c1")
    assert solve(f"{text}\nFinish: {c1}\n", "--json")[0]["finish"] == "c1"
    printed, _ = solve(text, "--vacancy", c1, "--finish", c1)
    assert f"finish in {c1}" in printed
    puzzle = read_pasted(printed)
    assert (puzzle.start.picture()[0], puzzle.goal.name) == ("  o**", "c1")


@pytest.mark.parametrize("marks", ["*o", "10", "x."])
@pytest.mark.parametrize("place", ["above", "below", "right", "left"])
@pytest.mark.parametrize(
    ("picture", "names", "move", "after"),
    [
        (ENGLISH, range(33), "4-16", AFTER_D2_D4),
        (ENGLISH, range(33, 0, -1), "29-17", AFTER_D2_D4),
        (TRIANGLE, range(15), "3-0", AFTER_4_1),
        (TRIANGLE, range(15, 0, -1), "12 over 14", AFTER_4_1),
    ],
)
def test_a_numbering_names_the_holes(solve, picture, names, move, after, place, marks):
    text = f"{numbered(picture, names, place, marks)}\nFinish in hole {names[-1]}\n"
    last = "e7" if picture == ENGLISH else "e5"
    for options in ([], ["--own-labels"]):
        answer, errors = solve(text, "--moves", move, "--json", *options)
        assert (answer["picture"], answer["finish"], errors) == (after, last, "")
    assert read_pasted(solve(text, "--own-labels")[0]).goal.name == last


def test_three_rows_may_count_from_zero(solve):
    answer, _ = solve("  a b c\n2 * * o\n1 * * *\n0 * * *\n", "--moves", "a2-c2", "--json")
    assert answer["picture"] == ["oo*", "***", "***"]


def test_letters_may_name_the_holes(solve):
    text = numbered(TRIANGLE, "ABCDEFGHIJKLMNO", "above") + "\nFinish: M\n"
    answer, _ = solve(text, "--moves", "1. D to A", "--json")
    assert (answer["picture"], answer["finish"]) == (AFTER_4_1, "c5")


FROM_BELOW = labelled("7654321", "abcdefg")
FROM_ZERO = labelled("0123456", "abcdefg")
NUMBERED = numbered(TRIANGLE, range(15), "above")


def asked(answer):
    return answer["picture"], answer["finish"]


@pytest.mark.parametrize(
    ("theirs", "ours"),
    [
        ("--moves d2-d4", "--moves d6-d4"),
        ("--vacancy d2 --finish d2", "--vacancy d6 --finish d6"),
        ("--finish d1", "--finish d7"),
    ],
)
def test_the_files_names_come_first_where_both_are_legal(solve, theirs, ours):
    expected = asked(solve("english", "--json", *ours.split())[0])
    for options in (theirs, f"{theirs} --own-labels", f"{ours} --no-own-labels"):
        answer, errors = solve(FROM_BELOW, "--json", *options.split())
        assert (asked(answer), errors) == (expected, "")


def test_holes_numbered_from_zero(solve):
    assert solve(NUMBERED, "--vacancy", "4", "--json")[0]["picture"][2] == "*o*"
    assert solve(NUMBERED, "--vacancy", "4", "--json", "--no-own-labels")[0]["picture"][2] == "o**"


@pytest.mark.parametrize(
    ("text", "board", "options"),
    [
        (FROM_ZERO, "english", "--vacancy d2 --finish d7"),
        (FROM_ZERO, "english", "--finish d1 --moves d2-d4"),
        (NUMBERED, "triangle", "--vacancy 4 --finish 15"),
        (NUMBERED, "triangle", "--vacancy 4 --finish a1"),
    ],
    ids=range(4),
)
def test_one_name_that_is_only_ours_makes_all_ours(solve, text, board, options):
    options = options.split()
    assert asked(solve(text, "--json", *options)[0]) == asked(solve(board, "--json", *options)[0])
    assert "named from a1 at the top left, not as in the file" in solve(text, *options)[0]
    assert solve(text, "--own-labels", *options)[1]


def test_two_namings_are_never_mixed(solve):
    _, error = solve(FROM_ZERO, "--vacancy", "d0", "--finish", "d7")
    assert "by the file's labels, --finish: 'd7' is not a hole" in error
    assert "top left, --vacancy: 'd0' is not a hole" in error
    assert "'0' is not a hole" in solve(NUMBERED, "--vacancy", "0", "--finish", "a1")[1]
    assert "move 1" in solve(FROM_ZERO, "--no-own-labels", "--moves", "d1-d3")[1]


def test_a_number_with_two_meanings_in_the_files_names_is_not_taken_in_ours(solve):
    assert "these differ" in solve(FROM_ZERO, "--finish", "12")[1]


def test_a_stated_finish_is_in_the_files_names_whichever_the_options_are_in(solve):
    answer, _ = solve(f"{FROM_BELOW}\nFinish: d1\n", "--no-own-labels", "--json")
    assert answer["finish"] == "d7"
    assert solve(f"{NUMBERED}\nFinish: c5\n", "--json")[0]["finish"] == "c5"


@pytest.mark.parametrize("command", ["pegs", "edit"])
def test_a_player_is_told_what_the_files_names_came_to(play, run, tmp_path, command):
    path = tmp_path / "board.txt"
    path.write_text(FROM_BELOW)
    said = "The file's d1 is d7 here."
    assert said in "\n".join(play(command, str(path), "--finish", "d1").lines)
    assert said in run(command, path, "--finish", "d1", "--plain").stdout
    assert "not as in the file" in "\n".join(play(command, str(path)).lines)
    path.write_text(labelled("1234567", "abcdefg"))
    assert "the file" not in "\n".join(play(command, str(path), "--finish", "d1").lines).lower()


def test_a_built_in_name_comes_before_a_file(solve, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("english", "hexagon", "diagonal", "french", "pinwheel"):
        expected = asked(solve(name, "--json")[0])
        (tmp_path / name).write_text("**o")
        assert asked(solve(name, "--json")[0]) == expected
        assert solve(f"./{name}", "--json")[0]["picture"] == ["**o"]


@pytest.mark.parametrize("word", ["x", "x ", "9", "\x1b"])
@pytest.mark.parametrize(
    "command",
    [
        "", "solve", "pegs", "learn", "scores", "waterloo --level", "waterloo --first",
        "waterloo --seed", "campaign --level", "campaign --json --moves", "daily --date",
        *(f"solve english --{o}" for o in ("grid", "seconds", "vacancy", "finish", "moves")),
    ],
)  # fmt: skip
def test_an_overlong_argument_is_cut_short(capsys, command, word):
    assert main([*command.split(), word * 30_000]) == 2
    assert len(capsys.readouterr().err) < 500


def test_own_labels_need_a_board(capsys):
    assert main(["pegs", "--own-labels"]) == 2
    assert "--own-labels needs a board file" in capsys.readouterr().err


def test_the_text_says_which_naming_was_taken(solve):
    assert "Holes are named by the file's labels." in solve(FROM_ZERO, "--moves", "d1-d3")[0]
    assert "Holes are named by the file's numbering." in solve(NUMBERED)[0]
    assert "column and then row" in solve("english", "--moves", "42-44")[0]
    assert "from 1 in reading order" in solve("english", "--moves", "5-17")[0]
    assert "were" not in solve("english", "--moves", "d2-d4")[0]


def test_the_answer_is_in_the_files_names_and_json_in_ours(solve):
    text = "   1 2 3\nA  * * o\nB  o o o\nC  o o o\n"
    options = ["--finish", "a3", "--seconds", "5"]
    assert solve(text, *options)[0].endswith("1. a1-a3\n")
    assert solve(text, *options, "--json")[0]["jumps"] == ["a1-c1"]


def test_moves_settle_what_a_bare_number_means(solve):
    assert "these differ" in solve("english", "--finish", "15")[1]
    assert solve("english", "--finish", "15", "--moves", "42-44", "--json")[0]["finish"] == "a5"
    assert solve("english", "--finish", "15", "--moves", "5-17", "--json")[0]["finish"] == "b4"
    assert solve("english", "--finish", "(44)", "--json")[0]["finish"] == "d4"


def test_names_that_make_no_sense_are_not_followed(solve):
    text = numbered(TRIANGLE, [*range(14), 13], "below")
    assert "has '13' twice" in solve(text, "--own-labels")[1]
    for options in (["--moves", "4-1"], ["--vacancy", "4"], ["--finish", "a1"]):
        answer, error = solve(text, *options)
        assert not answer
        assert "has '13' twice; mend the file, or add --no-own-labels" in error
        assert solve(text, *options, "--no-own-labels")[1] == ""
    assert solve(text, "--finish", "any")[1] == ""
    assert "has '13' twice" in solve(f"{text}\nFinish: 5\n")[1]
    assert solve(text)[1] == ""


@pytest.mark.parametrize(
    ("words", "field", "value"),
    [
        ("grid: triangle", "grid", "triangular"),
        ("Grid = hex", "grid", "triangular"),
        ("On a hexagonal grid", "grid", "triangular"),
        ("grid: diag", "grid", "diagonal"),
        ("This is not a hex grid", "grid", "square"),
        ("Finish: 1c", "finish", "c1"),
        ("Finish in the centre (17)", "finish", "d4"),
        ("Finish in the centre (45)", None, "not the centre"),
        ("Finish: 1a", None, "'1a' is not a hole"),
        ("Finish: r4c4", None, "'r4c4' is not a hole"),
        ("Finish: mitte", None, "'mitte' is not a hole"),
        ("Finish: 444", None, "'444' is not a hole"),
        ("Finish: 4, 3", None, "a row and a column"),
        ("grid: octagonal", None, "'octagonal' is not a grid"),
    ],
)
def test_a_statement_is_followed_or_refused(solve, words, field, value):
    answer, errors = solve("\n".join([*ENGLISH, "", words]), "--json")
    assert answer[field] == value if field else value in errors


@pytest.mark.parametrize("line", ["011111111111111", "o ** *** **** *****", "0" + ",1" * 14])
def test_a_triangle_on_one_line(solve, line):
    assert solve(f"Triangle\n\n{line}\n", "--json")[0]["picture"] == TRIANGLE
    assert solve(f"{line}\n", "--grid", "triangular", "--json")[0]["picture"] == TRIANGLE
    with_numbers = numbered(TRIANGLE, range(15), "above").partition("\n\n")[0]
    text = f"A triangle\n\n{with_numbers}\n\n{line}\n"
    assert solve(text, "--moves", "3-0", "--json")[0]["picture"] == AFTER_4_1


def test_with_no_sign_of_a_triangle_one_line_is_a_strip(solve):
    for title in ("Tuesday", "Not a triangle"):
        assert solve(f"{title}\n\n011111111111111\n", "--json")[0]["picture"] == ["o" + "*" * 14]


@pytest.mark.parametrize(
    "board", ["english", "cadet-1", "11ZZZ-FZZT4-ZY5Y5", "11ZZZ-FZZT4-ZY5Y5\n"]
)
@pytest.mark.parametrize("grid", ["square", "diagonal", "triangular"])
def test_any_board_takes_a_grid(solve, board, grid):
    usual, answer = solve(board, "--json")[0], solve(board, "--grid", grid, "--json")[0]
    assert answer["grid"] == grid
    assert (answer["picture"], answer["finish"]) == (usual["picture"], usual["finish"])


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
def test_bad_input_exits_2_though_it_cannot_be_reported():
    with open("/dev/full", "w") as full:
        command = [sys.executable, "-m", "pegwaterloo", "solve", "nope"]
        assert subprocess.run(command, stderr=full, timeout=60).returncode == 2


@pytest.mark.parametrize(
    "text",
    [
        "0 1 2\n* * *\n* o *\n* * *",
        "***\n*o*\n***\n012",
        "  0 1 2\n0 * * *\n1 * o *\n2 * * *",
        ",0,1,2\n0,1,1,1\n1,1,0,1\n2,1,1,1",
    ],
)
def test_a_short_count_heads_a_narrow_board(text):
    assert read_pasted(text).start.picture() == ["***", "*o*", "***"]


@pytest.mark.parametrize(
    "form", ["Triangle: {}", "My triangle {}", "triangle = [{}]", '{{"triangle": [{}]}}']
)
def test_a_triangle_may_share_its_line_with_the_title(form):
    assert read_pasted(form.format("0" + ",1" * 14)).start.picture() == TRIANGLE


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("0 1 2\n1 1 1\n1 0 1\n1 1 1", "column labels or a row"),
        ("Triangle\no" + "*" * 13, "marks, not 14"),
        ("Triangle: o" + "*" * 15, "marks, not 16"),
        ("**o\n\ngrid: 6", "'6' is not a grid"),
        ("**o\n\ngrid: ?", "'?' is not a grid"),
        ("**o\n\nFinish: ?", "the finish is unclear"),
        ("**o\n\nGoal = ...", "the finish is unclear"),
    ],
)
def test_what_is_unclear_is_refused_for_its_real_cause(solve, text, cause):
    assert cause in solve(f"{text}\n")[1]


@pytest.mark.parametrize(
    "words", ["holes numbered from 0", "Numbered 0 to 14, row by row.", "Holes are zero-based"]
)
def test_a_numbering_in_words_is_followed(solve, words):
    text = "\n".join([words, "", *TRIANGLE, "", "Finish in hole 12"])
    answer, _ = solve(text, "--moves", "3-0", "--json")
    assert (answer["picture"], answer["finish"]) == (AFTER_4_1, "c5")


@pytest.mark.parametrize(
    "words", ["holes numbered from the bottom", "holes numbered 0 to 9", "Rows are numbered from 0"]
)
def test_words_that_do_not_settle_a_numbering_refuse_the_options(solve, words):
    answer, error = solve("\n".join([words, "", *TRIANGLE]), "--moves", "4-1")
    assert "line 1: these words do not settle" in error
    assert not answer


def test_numbered_moves_are_no_numbering_of_holes(solve):
    text = "\n".join([*TRIANGLE, "", "Numbered moves follow", "", "Finish in 13"])
    answer, errors = solve(text, "--moves", "4-1", "--json")
    assert (answer["finish"], errors) == ("c5", "")
