"""Plain mode on a terminal: lines that come all at once, and the ways out of a hang."""

import signal
import sys
import termios

import pytest

from virtual_terminal import GAME

pytest.importorskip("readline")

CROSS = "  ooo\n  o*o\noo***oo\nooo*ooo\nooo*ooo\n  ooo\n  ooo"
TRIANGLE = "    x\n   x x\n  x o x\n x x x x\nx x x x x"


@pytest.fixture
def plain(spawn):
    def start(*arguments, program=GAME):
        terminal = spawn(*program, *arguments, "--plain", INPUTRC="/dev/null", size=(200, 80))
        terminal.wait_for(r"help\.")
        terminal.wait_until(lambda: not terminal.modes[3] & termios.ICANON, "readline")
        return terminal

    return start


def paste(terminal, text):
    terminal.paste(text.replace("\n", "\r"))


@pytest.mark.parametrize("command", [["edit"], []], ids=["editor", "main menu"])
@pytest.mark.parametrize("end", ["\n", ""], ids=["with Enter", "without"])
def test_a_pasted_board_is_read_whole(plain, command, end):
    terminal = plain(*command)
    paste(terminal, CROSS + end)
    terminal.wait_for(r"\b6 pegs")
    terminal.send("board\r")
    terminal.wait_for("Row 3, a3 to g3: pegs in c3, d3 and e3.(?s:.*)Row 7, c7 to e7: empty")


def test_the_tip_of_a_triangle_is_not_taken_for_a_key(plain):
    terminal = plain("edit")
    paste(terminal, f"{TRIANGLE}\nboard\n")
    terminal.wait_for("Row 1, a1: full(?s:.*)Row 5")
    assert "Row 6" not in terminal.text


def test_pasted_moves_stop_at_the_first_that_is_wrong(plain):
    terminal = plain("pegs")
    paste(terminal, "d2-d4\na1-a3\nf3-d3\ne1-e3\nboard\n")
    terminal.wait_for("Skipped 2 lines after it(?s:.*)Row 3, a3 to g3: full but for d3")


def test_asking_about_a_hole_is_no_wrong_move(plain):
    terminal = plain("pegs")
    paste(terminal, "a3\nd2-d4\n")
    terminal.wait_for("31 pegs left")


def test_through_a_pipe_each_line_acts(run):
    assert "30 pegs left" in run("pegs", "--plain", stdin="d2-d4\na1-a3\nf3-d3\n").stdout


@pytest.mark.parametrize(
    ("command", "lines", "said"),
    [
        ([], "peg solitaire\n1\nd2-d4\n", "31 pegs left"),
        ([], "3\n1\n2\n", "Opponent: emperor"),
        ([], "setings\nsettings\n", "(?s)no choice here.*Settings.*number to change"),
        (["edit"], "c1\nd1\nboard\n", "Row 1, c1 to e1: full but for c1 and d1"),
        (["pegs"], "undo\nwhy\nd2-d4\n", "31 pegs left"),
    ],
)
def test_words_that_are_typed_ahead_act_one_by_one(plain, command, lines, said):
    terminal = plain(*command)
    paste(terminal, lines)
    terminal.wait_for(said)
    assert "Skipped" not in terminal.text


def test_a_word_that_is_half_typed_is_kept(plain):
    terminal = plain("pegs")
    terminal.send("a1-a3\rboa")
    terminal.wait_for("not a hole.*\nboa")
    terminal.send("rd\r")
    terminal.wait_for("Row 7")


SPINNING = """
from pegwaterloo.plain import Dialogue
from pegwaterloo.terminal import signals

def spin(self, line):
    print("spinning", flush=True)
    while True:
        pass

Dialogue.reply, signals.GRACE_SECONDS = spin, 0.05
import pegwaterloo.__main__
"""


@pytest.mark.parametrize(("name", "status"), [("SIGTERM", 143), ("SIGINT", 0)])
def test_a_signal_ends_a_reply_that_would_never_end(plain, name, status):
    terminal = plain("pegs", program=(sys.executable, "-c", SPINNING))
    terminal.send("board\r")
    terminal.wait_for("spinning")
    terminal.process.send_signal(getattr(signal, name))
    assert terminal.wait_for_exit() == status


# As with libedit, no signal is heeded for as long as the vanished terminal answers every read.
READING_FOR_EVER = """
import builtins, os, select, signal

def read(prompt):
    signal.signal(signal.SIGHUP, signal.SIG_IGN)
    os.write(1, b"reading")  # in one piece, as the terminal is closed once this shows
    while os.isatty(0) or select.select([0], [], [], 0)[0]:
        pass
    raise EOFError

builtins.input = read
import pegwaterloo.__main__
"""


def test_closing_the_terminal_ends_a_readline_that_would_read_it_for_ever(spawn):
    terminal = spawn(sys.executable, "-c", READING_FOR_EVER, "pegs", "--plain")
    terminal.wait_for("reading")
    terminal.hang_up()
    assert terminal.process.wait(30) == 0


def test_closing_the_terminal_ends_the_program(plain, play):
    terminal = plain("pegs")
    terminal.send("d2-d4\r")
    terminal.wait_for("31 pegs left")
    terminal.hang_up()
    assert terminal.process.wait(30) in (0, 1, 129)
    assert play("pegs").moves == ["d2-d4"]
