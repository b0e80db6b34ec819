"""Plain mode saves, retries and meets signals as the full screen does."""

import signal
import sqlite3
import subprocess
import sys
import threading
import time
from contextlib import closing, contextmanager

import pytest

from known import STUBBORN
from pegwaterloo.store.location import FILE_NAME

GAME = (sys.executable, "-m", "pegwaterloo")


@contextmanager
def talking(*arguments, program=GAME):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([*program, *arguments, "--plain"], text=True, **pipes) as process:
        watchdog = threading.Timer(40, process.kill)  # or a line that never comes would hang us
        watchdog.start()
        try:
            yield process
        finally:
            watchdog.cancel()
            process.kill()


def say(process, line, until):
    print(line, file=process.stdin, flush=True)
    assert any(until in heard for heard in process.stdout)


@contextmanager
def another_program_reading(home):
    with closing(sqlite3.connect(home / FILE_NAME)) as store:
        store.execute("BEGIN")
        store.execute("SELECT * FROM games").fetchall()
        yield


def stored_moves(home):
    with closing(sqlite3.connect(home / FILE_NAME)) as store:
        return store.execute("SELECT moves FROM games").fetchone()[0]


def test_a_move_is_saved_once_the_store_is_free_with_no_further_line(home):
    with talking("pegs") as game:
        say(game, "d2-d4", until="31 pegs")
        with another_program_reading(home):
            say(game, "f3-d3", until="Saving to a second file")
        deadline = time.monotonic() + 30
        while stored_moves(home) != "d2-d4 f3-d3":
            assert time.monotonic() < deadline
            time.sleep(0.05)


@pytest.mark.parametrize(("name", "status"), [("SIGHUP", 129), ("SIGTERM", 143), ("SIGINT", 0)])
def test_a_signal_under_a_lock_loses_no_move(home, play, name, status):
    with talking("pegs") as game:
        say(game, "d2-d4", until="31 pegs")
        with another_program_reading(home):
            say(game, "f3-d3", until="30 pegs")
            game.send_signal(getattr(signal, name))
            assert game.wait(30) == status
        assert "kept in a second file for the next start" in game.stderr.read()
    assert play("pegs").moves == stored_moves(home).split() == ["d2-d4", "f3-d3"]


@pytest.mark.parametrize("name", [None, "SIGHUP", "SIGTERM", "SIGINT"])
def test_moves_that_can_be_written_nowhere_are_printed(home, name):
    home.write_text("a file is in the way")
    with talking("pegs") as game:
        say(game, "d2-d4\nf3-d3", until="30 pegs")
        if name:
            game.send_signal(getattr(signal, name))
        else:
            game.stdin.close()
        assert game.wait(30) == 2
        moves, cause = game.stderr.read().splitlines()
    assert moves.startswith("pegwaterloo: not saved: English, 30 pegs left; start: ")
    assert moves.endswith("; moves: d2-d4 f3-d3")
    assert cause.endswith("nothing could be saved, as the data folder cannot be written")


def test_a_signal_does_not_wait_for_the_solver(home):
    with talking("pegs", "wiegleb", "--vacancy", "e1", program=STUBBORN) as game:
        say(game, "e3-e1\nhint", until="43 pegs")
        game.terminate()
        assert game.wait(30) == 143
        assert "Not sure" not in game.stdout.read()


def test_each_map_of_a_plan_is_heard_in_turn(run):
    said = run(
        "pegs",
        "english",
        "--vacancy",
        "d3",
        "--finish",
        "d3",
        "--plain",
        stdin="plan\nplan\nplan\n",
    ).stdout
    maps = [line.partition(":")[0] for line in said.splitlines() if line.startswith("Map ")]
    assert maps == ["Map 1 of 2", "Map 2 of 2", "Map 1 of 2"]
