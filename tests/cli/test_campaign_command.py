"""`pegwaterloo campaign`, as a script or a pipe uses it."""

import json
import sys

import pytest

from known import DATA, PROGRAM, WIN_IN_TWO

NO_NUMPY = "import sys; sys.modules['numpy'] = None; import pegwaterloo.__main__"


def position(run, *arguments):
    return json.loads(run("campaign", "--json", *arguments).stdout)


def test_json_gives_a_proved_outlook_and_saves_nothing(run, home):
    case = json.loads((DATA / "truth/endgames.jsonl").read_text().splitlines()[0])
    told = position(run, "--moves", case["moves"])
    assert (told["outlook"], told["estimate"], told["result"]) == ("win", 1.0, None)
    assert told["move"] in case["keeps"]
    assert not home.exists()


def test_json_lists_squares_in_reading_order_and_the_first_levels_estimate_nothing(run):
    told = position(run, "--level", "recruit")
    assert told["legal"] == [column + row for row in "123456789" for column in "abcdefghi"]
    assert (told["outlook"], told["estimate"]) == (None, None)


def test_json_of_a_finished_campaign(run):
    moves = WIN_IN_TWO
    while (told := position(run, "--moves", moves))["move"]:
        moves += f" {told['move']}"
    assert told == {"legal": [], "result": "first", "move": None, "outlook": None, "estimate": None}


@pytest.mark.parametrize("level", ["classic", "captain"])
def test_json_names_the_reply_that_the_same_seed_gets_in_play(run, level):
    options = "--level", level, "--seed", "4"
    reply = position(run, *options, "--moves", "53")["move"]
    in_another_process = run("campaign", *options, "--plain", stdin="53\n", program=PROGRAM)
    assert f"{level.title()} bombed {reply}." in in_another_process.stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--moves", "e5", "--first", "you"], "not with --first"),
        (["--moves", "e5 a1", "--json"], "move 2: a1 is in field 1"),
        (["--moves", "e5 \x1b[2J"], "move 2: '?' is not a square"),
        (["--level", "general"], "invalid choice"),
        (["--level", "captain", "--two-players"], "not with --two-players"),
    ],
)
def test_bad_input_is_refused_with_its_cause(run, arguments, cause):
    done = run("campaign", *arguments)
    assert (done.returncode, cause in done.stderr, done.stdout) == (2, True, "")


def test_without_numpy_the_first_levels_play_and_the_others_say_why_not(run):
    def talk(level):
        program = sys.executable, "-c", NO_NUMPY
        return run("campaign", "--level", level, "--plain", stdin="55\n", program=program).stdout

    assert "Classic bombed" in talk("classic")
    assert "need numpy" in talk("captain")
