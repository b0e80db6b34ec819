"""Pastes, drags, the clipboard and locks, through the real loop."""

import base64
import re
import sqlite3
import sys
from contextlib import closing

import pytest

from known import CROSS, keys_for
from pegwaterloo.store.location import FILE_NAME
from pegwaterloo.terminal.window import has_palette
from player import find, place_of
from virtual_terminal import GAME


def test_a_paste_is_never_taken_for_keys(launch):
    game = launch("pegs")
    game.press(*"kkJ")
    game.paste("a quick note\nns\x03")
    game.wait_for("(?s)Pegs +31.*Pasted text does nothing")


def test_unread_input_does_not_reach_the_shell(spawn):
    script = '"$@"; echo gone; read line; echo "shell read [$line]"'
    game = spawn("sh", "-c", script, "sh", *GAME, "pegs")
    game.wait_for("q quit")
    game.send("quick note\nrm something\n")
    game.wait_for("gone")
    game.send("mine\n")
    game.wait_for(r"shell read \[mine\]")


def test_the_release_of_a_click_on_quit_does_not_reach_the_shell(spawn):
    script = '"$@"; echo gone; read line; echo "shell read [$line]"'
    game = spawn("sh", "-c", script, "sh", *GAME, "pegs")
    game.wait_for("q quit")
    x, y = find(game.lines, "quit")
    game.send(f"\x1b[<0;{x + 1};{y + 1}M")
    game.settle(0.5)
    game.send(f"\x1b[<0;{x + 1};{y + 1}m")
    game.wait_for("gone")
    game.send("mine\n")
    game.wait_for(r"shell read \[mine\]")


def test_keys_behind_a_huge_paste_are_keys(launch):
    game = launch("pegs")
    game.send("\x1b[200~" + "q\n" * 500_000 + "\x1b[201~kkJ")
    game.wait_for("Pegs +31")


def test_ctrl_c_quits_in_a_paste_that_never_ends(launch):
    game = launch("pegs")
    game.send("\x1b[200~" + "*\n" * 500_000 + "\x03")
    assert game.wait_for_exit() == 0


def test_a_peg_can_be_dragged_to_its_landing(launch):
    game = launch("pegs")
    game.settle()
    (x, y), (to_x, to_y) = (place_of(game.lines, name) for name in ("d2", "d4"))
    game.send(f"\x1b[<0;{x + 1};{y + 1}M\x1b[<0;{to_x + 1};{to_y + 1}m")
    game.wait_for("d2 jumped over d3 to d4")


def test_a_shared_code_goes_to_the_clipboard_and_frees_the_mouse(launch):
    game = launch("pegs")
    game.press("x")
    game.wait_until(lambda: b"\a" in game.output)
    sent = re.search(rb"\x1b]52;c;(.*?)\a", game.output)[1]
    assert base64.b64decode(sent) == b"11ZZZ-FZZT4-ZY5Y5"
    assert game.output.rfind(b"?1000l") > game.output.rfind(b"?1000h")
    game.press("esc")
    game.wait_until(lambda: game.output.rfind(b"?1000l") < game.output.rfind(b"?1000h"))
    assert "Pegs" in game.text


@pytest.mark.parametrize("does_it_lift", [True, False])
def test_a_win_under_a_lock_is_kept(launch, play, home, does_it_lift):
    play("pegs").press(*"kkJ")
    game = launch("pegs", "cross")
    with closing(sqlite3.connect(home / FILE_NAME, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        game.press(*keys_for(CROSS))
        game.wait_for("(?s)has locked the store.*You won")
        if does_it_lift:
            other.execute("ROLLBACK")
            game.wait_until(lambda: "has locked the store" not in game.text)
            assert play().records == [("won", False)]
        game.press("q")
        assert game.wait_for_exit() == 0
    assert play().records == [("won", False)]


@pytest.mark.parametrize(
    "sabotage",
    [
        "import pegwaterloo.engine.pegs.solver.search as s; s.solve = lambda *a: 1 / 0",
        "import threading; threading.Thread.start = lambda t: exec('raise RuntimeError(0)')",
    ],
    ids=["in the search", "no thread"],
)
def test_a_failed_job_ends_as_not_sure(spawn, sabotage):
    game = spawn(sys.executable, "-c", f"{sabotage}; import pegwaterloo.__main__", "daily")
    game.wait_for("q quit")
    game.press("i")
    game.wait_for("Not sure. The solver failed")
    assert b"Traceback" not in game.output


@pytest.mark.parametrize("kilobytes", [60_000, 80_000, 95_000, 110_000])
@pytest.mark.skipif(sys.platform != "linux", reason="needs ulimit -v")
def test_short_of_memory_solve_never_says_lost(spawn, kilobytes):
    solve = spawn("sh", "-c", f'ulimit -v {kilobytes}; exec "$@"', "sh", *GAME, "solve", "english")
    assert solve.wait_for_exit() in (0, 3)
    assert b"Traceback" not in solve.output


def test_which_terminals_have_the_palette():
    counts = [8, 88, 256, 768, 32767, 2**24]
    assert [count for count in counts if has_palette(count)] == [256, 768]
