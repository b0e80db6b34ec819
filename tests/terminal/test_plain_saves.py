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
            say(game, "f3-d3", until="Nothing is being saved")
        deadline = time.monotonic() + 30
        while stored_moves(home) != "d2-d4 f3-d3":
            assert time.monotonic() < deadline
            time.sleep(0.05)


@pytest.mark.parametrize(("name", "status"), [("SIGHUP", 129), ("SIGTERM", 143), ("SIGINT", 0)])
def test_a_signal_names_what_could_not_be_saved(home, name, status):
    with talking("pegs") as game:
        say(game, "d2-d4", until="31 pegs")
        with another_program_reading(home):
            say(game, "f3-d3", until="30 pegs")
            game.send_signal(getattr(signal, name))
            assert game.wait(30) == status
        assert "this was not saved: English, 30 pegs left" in game.stderr.read()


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
