"""Plain mode, through a pipe."""

import json
import random
import re

import pytest

from known import BERGHOLT, CROSS, THROWN_AWAY
from pegwaterloo.control.events import Paste
from pegwaterloo.render import phrases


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
    assert "5 yours" in talk("waterloo", "board")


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
        ("--level emperor", ["1"], "yours", "Emperor's"),
        ("--two-players", ["1", "5"], "Wellington's", "Napoleon's"),
    ],
)
def test_each_square_is_told_with_its_owner(talk, options, squares, first, second):
    said = talk(f"waterloo {options}", *squares, "board")
    assert f"Row 1: 1 {first}, 2 free, 3 free." in said
    assert f"Row 2: 4 free, 5 {second}, 6 free.\nRow 3: all free." in said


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
    said = talk("", "2", "2", "begin", "1", "back", "back", "6", "1", "b4-d4", "next")
    assert re.search("(?s)Opponent: emperor.*You bombed square 1. Emperor bombed square 5", said)
    assert "Exercise: 2 of 2" in said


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
    said = talk(
        "pegs cross", "d3-d1", "why", "d5-d3-b3", "review", "d3-b3", "list", "move 1", "board"
    )
    assert re.search(r"(?s)Stranded.*: d1\..*Slip 1 of 1.*Yes: d3-b3.*1\. d3-b3\.", said)
    assert "Row 1, c1 to e1: a peg in d1." in said


def test_a_plan_is_told_in_words(run):
    said = run("pegs", "english", "--plain", stdin="plan\nhint\n").stdout
    assert re.search(r"(?s)in order, then jump \w\d-\w\d.*Block 1, 3-purge: .*Hint: ", said)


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


@pytest.mark.parametrize(
    ("command", "lines", "answer"),
    [
        ("pegs", ["d2"], "d2 has a peg, which can jump to d4."),
        ("pegs", ["d1"], "d1 has a peg, which cannot jump."),
        ("pegs", ["d4"], "d4 is empty. It is the finish."),
        ("pegs", ["row 4"], "Row 4, a4 to g4: full but for d4."),
        ("pegs", ["Column C"], "Column c, c1 to c7: full."),
        ("pegs", ["row 9"], "Ask for row 1 to 7, or column a to g."),
        ("pegs cross", [CROSS, "d4"], "d4 has a peg, which cannot jump."),
        ("edit english", ["a4"], "31 pegs"),
        ("waterloo --two-players", ["b2", "column b"], "Column b: 2 free, 5 Wellington's, 8"),
        ("waterloo --two-players", ["5", "1", "list"], "2. Napoleon bombed square 1."),
        ("campaign --two-players", ["e5", "field 5"], "Field 5, in play: Wellington's e5."),
        ("campaign --two-players", ["e5", "row 5"], "Row 5: Wellington's e5."),
        ("campaign --two-players", ["e5", "list"], "1. Wellington bombed e5."),
        ("", ["puzzle ladder"], "Ladder, 0 of 120."),
        ("", ["board editor"], "Editor, English board."),
        ("", ["learn to win"], "1. The jump."),
        ("", ["daily puzzle"], "Peg solitaire, Daily puzzle."),
        ("", ["vary hexagon"], "Editor, Hexagon board."),
        ("", ["peg solitaire", "vary hexagon"], "Editor, Hexagon board."),
        ("", ["vary nothing"], "There is no built-in board called 'nothing'."),
        ("", ["10020-G9424-KRZR9"], "Editor, English board."),
        ("", ["settings", "animation"], "Animation: off. Every move is shown at once."),
    ],
)
def test_a_question_is_answered(talk, command, lines, answer):
    assert answer in talk(command, *lines)


def test_a_question_keeps_the_hint_and_is_no_help(talk, play):
    assert "jumped over" in talk("pegs cross", "hint", "d3", "hint")
    talk("pegs english", "d2-d4", "f3", "row 3")
    assert not play("pegs", "english").game.assisted


def test_every_row_of_a_board_leads_the_same_way(talk):
    said = talk("pegs cross", "board") + talk("edit english", "c1 d1", "board")
    assert "Row 2, c2 to e2: a peg in d2." in said
    assert "Row 1, c1 to e1: full but for c1 and d1." in said


def test_repeat_h_and_exit(talk):
    said = talk("pegs", "d2-d4", "repeat", "more", "h", "exit", "f3-d3")
    assert said.count("31 pegs left") == 2
    assert re.search(r"(?s)There is no more.*A peg jumps over.*quit: ", said)
    assert "30 pegs" not in said


def test_repeat_leaves_a_plan_open(talk):
    assert "Step 2 of 7" in talk("pegs english", "plan", "step", "repeat", "step")


def test_a_letter_acts_through_a_pipe(talk):
    assert "You won" in talk("pegs cross", "s")


def test_the_solution_is_announced_once(talk):
    said = talk("pegs cross", "coach", "solution")
    assert (said.count("Showing the solution"), said.count("Still winnable")) == (1, 1)


def test_the_whole_ladder_can_be_heard(talk):
    said = talk("", "puzzle ladder", *["more"] * 5).partition("Ladder, ")[2]
    assert re.findall(r"(?m)^(\d+)\. ", said) == [str(number) for number in range(1, 121)]
    assert said.count("Type more") == 5


def test_the_main_menus_numbers_never_shift(talk):
    def menu():
        return re.findall(r"(?m)^\d+\. [\w ]+", talk(""))

    first = menu()
    talk("pegs cross", CROSS)
    talk("waterloo", "5")
    talk("pegs english", "d2-d4")
    assert menu() == [*first[:-1], f"{len(first)}. Continue", f"{len(first) + 1}. Saved games"]
    assert "Pegs: 31" in talk("", str(len(first)))


def test_the_full_screens_help_names_plain_mode(play):
    assert "--plain" in play("pegs").press("?").text


@pytest.mark.parametrize("code", ["11ZZZ-FZZT4-ZY5Y6", "11ZZZ FZZT4 ZY5Y", "11ZZZFZZT4ZY5Y6"])
def test_a_mistyped_share_code_gets_the_full_screens_error(run, play, code):
    error = phrases.said(play().send(Paste(code)).app.scene().message)
    assert error
    assert error in run("--plain", stdin=f"{code}\n").stdout


@pytest.mark.parametrize("words", ["peg solitare", "puzzle ladder 2"])
def test_a_mistyped_choice_is_not_taken_for_a_code(talk, words):
    assert "That is no choice here" in talk("", words)


def test_a_bare_number_is_a_square_during_a_try_and_a_move_while_browsing(talk):
    lost = "waterloo --level emperor --seed 1", "1", "2", "3", "4", "review"
    assert talk(*lost, "1") == talk(*lost, "a1")
    assert talk(*lost, "1") != talk(*lost, "move 1")
    assert talk(*lost, "browse", "1") == talk(*lost, "browse", "move 1")
