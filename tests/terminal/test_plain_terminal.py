"""Plain mode on a terminal: whole words, replies that fit, and a line that can be edited."""

import signal
import sqlite3
import termios
from contextlib import closing

import pytest

from pegwaterloo.store.location import FILE_NAME
from virtual_terminal import GAME

pytest.importorskip("readline")

MORE = "Type more for the rest."


@pytest.fixture
def plain(spawn):
    def start(*arguments, **options):
        terminal = spawn(*GAME, *arguments, "--plain", INPUTRC="/dev/null", **options)
        terminal.wait_for(r"help\.|Type more")
        wait_for_readline(terminal)
        return terminal

    return start


def wait_for_readline(terminal):
    terminal.wait_until(lambda: not terminal.modes[3] & termios.ICANON, "readline")


def reply(terminal, keys):
    """The rows that answer a line. A reply is written before readline takes the terminal again."""
    start = len(terminal.output)
    terminal.send(f"{keys}\r")
    terminal.wait_until(lambda: terminal.output[start:].count(b"\n") > 1, "a reply")
    wait_for_readline(terminal)
    terminal.settle(0.05)
    return terminal.output[start:].decode().split("\r\n")[1:-1]


@pytest.mark.parametrize(("width", "height"), [(80, 24), (40, 16), (30, 6)])
def test_help_comes_in_parts_that_fit_with_every_word_whole(plain, run, width, height):
    whole = run("pegs", "--plain", stdin="help\n").stdout.partition("help.\n")[2]
    terminal = plain("pegs", size=(width, height))
    parts = [reply(terminal, "help")]
    while parts[-1][-1] == MORE and len(parts) < 50:
        parts.append(reply(terminal, "more"))
    assert len(parts) > 1
    assert max(map(len, parts)) < height
    rows = [row for part in parts for row in part if row != MORE]
    assert max(map(len, rows)) < width
    assert " ".join(rows).split() == whole.split()
    assert reply(terminal, "repeat") == parts[-1]


def test_a_line_is_edited_and_recalled(plain):
    terminal = plain("pegs")
    assert "31 pegs left" in reply(terminal, "2-d4\x01d")[0]
    assert "Took back" in reply(terminal, "undo")[0]
    assert "31 pegs left" in reply(terminal, "\x1b[A\x1b[A")[0]


@pytest.mark.parametrize(
    ("command", "move", "letters"),
    [("pegs", "d2-d4", "bsicwpen"), ("waterloo", "5", "bicwun"), ("campaign", "55", "bicwun")],
)
def test_a_letter_that_would_assist_or_restart_only_names_its_word(
    plain, play, command, move, letters
):
    terminal = plain(command)
    reply(terminal, move)
    said = [reply(terminal, letter)[0] for letter in letters]
    assert all(line.startswith("That letter is short for") for line in said)
    assert "Type rewind" in said[0]
    terminal.send("q\r")
    assert terminal.wait_for_exit() == 0
    game = play(command).game
    assert game.history.at
    assert not game.assisted


@pytest.mark.parametrize(("name", "status"), [("SIGHUP", 129), ("SIGTERM", 143), ("SIGINT", 0)])
def test_a_signal_in_mid_line_leaves_the_terminal_as_it_was(plain, name, status):
    terminal = plain("pegs")
    terminal.send("undo")
    terminal.wait_for("\nundo")
    terminal.process.send_signal(getattr(signal, name))
    assert terminal.wait_for_exit() == status
    assert terminal.modes == terminal.modes_at_start


def test_the_end_of_input_leaves_the_terminal_as_it_was(plain):
    terminal = plain("pegs")
    terminal.send("\x04")
    assert terminal.wait_for_exit() == 0
    assert terminal.modes == terminal.modes_at_start


def test_ctrl_z_gives_the_shell_a_sane_terminal_and_fg_takes_it_back(spawn):
    terminal = spawn("sh", "-i", PS1="ready ", ENV=None)
    terminal.wait_for("ready")
    terminal.send(f"{' '.join(GAME)} pegs --plain\r")
    terminal.wait_for(r"help\.")
    wait_for_readline(terminal)
    terminal.press("ctrl+z")
    terminal.wait_for("Stopped")
    terminal.send("echo modes $(stty -a | grep -c -e -icanon)\r")
    terminal.wait_for("modes 0")
    terminal.send("fg\rd2-d4\r")
    terminal.wait_for("31 pegs")


def test_a_save_is_retried_while_readline_waits(plain, home):
    terminal = plain("pegs")
    reply(terminal, "d2-d4")
    with closing(sqlite3.connect(home / FILE_NAME, timeout=30)) as store:
        store.execute("BEGIN")
        store.execute("SELECT * FROM games").fetchall()
        terminal.send("f3-d3\r")
        terminal.wait_for("locked")
        store.rollback()
        query = "SELECT moves FROM games"
        terminal.wait_until(lambda: store.execute(query).fetchall() == [("d2-d4 f3-d3",)])


def test_no_control_character_that_is_typed_comes_back(plain):
    terminal = plain("pegs")
    start = len(terminal.output)
    terminal.send("\x16\x1b[2J\xff\r")
    terminal.wait_for("write a jump")
    assert b"\x1b[2J" not in terminal.output[start:]


@pytest.mark.parametrize("keys", ["\x1b?", "\x1b*", "\x1b=", "\t\t", "~\x1b&", "~\x1b~"])
def test_no_key_shows_the_accounts_files(spawn, tmp_path, keys):
    (tmp_path / "private-letter").touch()
    command = "sh", "-c", 'cd "$HOME"; exec "$@"', "sh", *GAME, "--plain"
    game = spawn(*command, HOME=str(tmp_path))
    game.wait_for("Type a number")
    game.send(f"{keys} zz\n")
    game.wait_for("no choice here")
    assert b"private" not in game.output
    assert tmp_path.name.encode() not in game.output
