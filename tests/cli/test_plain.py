"""Plain mode, through a pipe."""

import json
import random
import re

import pytest

from known import BERGHOLT, CROSS, THROWN_AWAY


@pytest.fixture
def talk(run):
    def start(command, *lines):
        done = run(*command.split(), "--plain", stdin="".join(f"{line}\n" for line in lines))
        assert (done.returncode, done.stderr) == (0, "")
        assert re.fullmatch(r"[\w\s.,:;!?'()+-]*", done.stdout, re.ASCII)  # nothing is drawn
        return done.stdout

    return start


def test_bergholts_moves_leave_an_unaided_win_on_the_scoreboard(talk, run):
    assert "You won! One peg in d4, in 18 moves." in talk("pegs english", *BERGHOLT.split())
    (game,) = json.loads(run("scores", "--json").stdout)["games"]
    assert (game["result"], game["assisted"], game["move_count"]) == ("won", False, 18)
    assert "1. English, won in 18 moves." in talk("", "scoreboard")


def test_a_game_begun_in_one_mode_resumes_in_the_other(talk, play):
    talk("pegs", "d2-d4")
    assert play("pegs").type("f3-d3").moves == ["d2-d4", "f3-d3"]
    assert "Took back f3-d3. 31 pegs left." in talk("pegs", "undo")
    play("waterloo").press("5")
    assert "square 5 is yours" in talk("waterloo", "board")


def test_the_board_and_the_moves_are_told(talk):
    said = talk("pegs cross", "board", "moves")
    assert "Row 1, c1 to e1: empty.\nRow 2, c2 to e2: a peg in d2.\n" in said
    assert "Row 3, a3 to g3: pegs in c3, d3 and e3." in said
    assert "You can play d3-d1; d3-b3; d3-f3; d4-d6." in said


def test_a_row_that_is_mostly_full_is_told_by_its_empty_holes(talk):
    said = talk("pegs", "d2-d4 f3-d3", "board")
    assert "Row 1, c1 to e1: full.\nRow 2, c2 to e2: full but for d2.\n" in said
    assert "Row 3, a3 to g3: full but for e3 and f3.\n" in said


@pytest.mark.parametrize(
    ("options", "squares", "first", "second"),
    [
        ("--level emperor", ["1"], "yours", "the computer's"),
        ("--two-players", ["1", "5"], "Wellington's", "Napoleon's"),
    ],
)
def test_each_square_is_told_with_its_owner(talk, options, squares, first, second):
    said = talk(f"waterloo {options}", *squares, "board")
    assert f"Square 1 is {first}; square 2 is free; square 3 is free." in said
    assert f"Square 4 is free; square 5 is {second}; square 6 is free." in said


def test_the_coachs_verdict_follows_every_move_even_if_it_is_the_same(talk):
    said = talk("pegs", "coach", "d2-d4", "f3-d3")
    verdicts = re.findall(r"(\d+) pegs left.*\nCoach: (.*)", said)
    assert verdicts == [("31", "Still winnable."), ("30", "Still winnable.")]


def test_a_verdict_is_not_repeated_without_a_move_nor_given_without_the_coach(talk):
    assert "Still winnable" not in talk("pegs cross", "d3-b3")
    assert talk("pegs english", "coach", "hint").count("Still winnable") == 1


def test_a_lessons_text_is_not_repeated_after_a_move(talk):
    lines = talk("learn 3-purge", "hint", "hint").splitlines()
    assert any("jumped over" in line for line in lines)
    assert len(lines) == len(set(lines))


def test_the_coach_and_hints_are_waited_for(talk):
    said = talk("pegs", "coach", THROWN_AWAY, "rewind", "hint")
    assert re.search(r"(?s)In move 4, d3-d5 threw it away.*Back to.*Hint: .*Type hint again", said)
    assert "Thinking" not in said
    assert "You won" in talk("pegs cross", "solution")


def test_the_menus_lead_to_a_battle_and_a_lesson(talk):
    said = talk("", "3", "2", "begin", "1", "back", "back", "1", "1", "b4-d4", "next")
    assert re.search("(?s)Opponent: emperor.*You bombed square 1. Computer bombed square 5", said)
    assert "Try: 2 of 2" in said


@pytest.mark.parametrize(
    ("command", "line", "why"),
    [
        ("pegs", "d4-d2", "there is no peg in d4"),
        ("pegs", "\x1b[2J\udcff", "write a jump as two holes"),
        ("pegs", "x" * 200_000, "longer than 64 KiB"),
        ("waterloo", "0", "a square is 1 to 9"),
        ("learn", "99", "no choice here"),
    ],
    ids=range(5),
)
def test_bad_input_gets_a_sentence_and_play_goes_on(run, command, line, why):
    line = line.encode(errors="replace").decode()
    done = run(command, "--plain", stdin=f"{line}\nhelp\n")
    assert (done.returncode, done.stdout.count(why), "\x1b" in done.stdout) == (0, 1, False)
    assert "quit: " in done.stdout


def test_a_word_that_does_nothing_now_says_so(talk):
    assert "Hint does nothing now." in talk("pegs cross", CROSS, "hint")


def test_without_a_terminal_the_message_names_plain_mode(run):
    done = run("pegs")
    assert (done.returncode, "--plain" in done.stderr) == (2, True)


@pytest.mark.parametrize("command", ["pegs cross", "waterloo --fuses", "learn jump", "learn"])
def test_random_lines(talk, command):
    words = "undo redo new hint coach rewind solution watch next board moves help share list"
    lines = [
        *words.split(),
        "d3-b3",
        "b4-d4",
        "d5-d3",
        "1",
        "2",
        "5",
        "9",
        "",
        "?",
        "review",
        "why",
    ]
    assert talk(command, *random.Random(command).choices(lines, k=150)).count("\n") > 150


def test_a_loss_is_explained_and_reviewed(talk):
    said = talk("pegs cross", "d3-d1", "why", "d5-d3-b3", "review", "d3-b3", "list", "1", "board")
    assert re.search(r"(?s)Stranded.*: d1\..*Find a jump.*Yes: d3-b3.*1\. d3-d1, the slip", said)
    assert "Row 1, c1 to e1: a peg in d1." in said


def test_a_plan_is_told_in_words(run):
    said = run("pegs", "english", "--plain", stdin="plan\nhint\n").stdout
    assert re.search(r"(?s)Block 1, 3-purge: .*in order, then jump \w\d-\w\d.*Hint: ", said)


def test_a_figure_is_told_and_won(talk):
    said = talk("pegs cross --finish b3,d2,c3", "board", *CROSS.split()[:3])
    assert "The figure: d2, b3 and c3." in said
    assert "You won!" in said


def test_diagonal_jumps_are_listed_and_played(talk):
    said = talk("pegs diagonal", "b4-d4", "moves", "d2-b4")
    assert "d2 jumped over c3 to b4." in said


def test_the_editor_ends_each_sentence_once(talk):
    said = talk("edit cross", "a4").splitlines()
    assert "These pegs cannot end in d4." in " ".join(said)
    assert not [line for line in said if ". ." in line or line != line.strip()]
