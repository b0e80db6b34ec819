"""Two real programs and one folder."""

import json
import random
import sqlite3
import time
from contextlib import closing

import pytest

from known import WIN_IN_TWO
from sweeps import one_in
from virtual_terminal import GAME

CAMPAIGN = f"{WIN_IN_TWO} i4 g1 c4".split()


@pytest.fixture
def start_as(spawn, folder, run, become):
    for name in ("left", "right"):
        become(name)
        run("friends", "--json")

    def start(name, *arguments):
        data = str(folder.with_name(f"{name}-games"))
        return spawn(*GAME, *arguments, PEGWATERLOO_NAME=name, PEGWATERLOO_HOME=data)

    return start


def test_a_move_is_shown_unasked_on_both_kinds_of_screen_and_waiting_sends_nothing(start_as):
    left = start_as("left", "waterloo", "--with", "right")
    right = start_as("right", "waterloo", "--with", "left", "--plain")
    right.wait_for("left's turn")
    left.wait_for("Your turn")
    left.press("5")
    right.wait_for("left bombed square 5. Your turn.")
    left.wait_for("right's turn")
    left.settle()
    assert left.settle(0.5) == right.settle(0.1) == b""
    right.send("1\n")
    left.wait_for("right bombed square 1. Your turn.")


def test_the_titles_remark_comes_by_itself(start_as):
    title = start_as("left")
    title.wait_for("Friends")
    start_as("right", "campaign", "--with", "left")
    title.wait_for("your turn in 1 game")


@pytest.mark.parametrize("seed", one_in(4, range(4)))
def test_killed_at_any_moment_no_move_is_lost_or_laid_twice(start_as, run, become, seed):
    def moves_seen_by(name):
        become(name)
        games = json.loads(run("friends", "--json").stdout)["games"]
        return games[0]["moves"] if games else []

    dice = random.Random(seed)
    laid = 0
    for _ in range(12):
        mover, other = ("left", "right") if laid % 2 == 0 else ("right", "left")
        game = start_as(mover, "campaign", "--with", other)
        game.wait_for("Your turn")
        game.paste(CAMPAIGN[laid])
        time.sleep(dice.uniform(0, 0.012))
        game.process.kill()
        game.process.wait()
        game.settle(0)
        sent = moves_seen_by(other)
        stored = moves_seen_by(mover)  # which also sends what the kill held back
        assert stored in (CAMPAIGN[:laid], CAMPAIGN[: laid + 1])
        assert len(sent) <= len(stored)
        assert f"You bombed {CAMPAIGN[laid]}" not in game.text or len(stored) > laid
        assert moves_seen_by(other) == stored
        laid = len(stored)


def test_a_paste_that_is_not_marked_cannot_answer_a_question(start_as):
    left = start_as("left", "waterloo", "--with", "right")
    left.wait_for("Your turn")
    left.send("any luck? 5\r")
    left.wait_for(r"this game.*\?")
    left.settle(0.5)
    assert "Enter" in left.lines[-1]
    left.press("esc")
    left.wait_for("Your turn")


@pytest.mark.parametrize("then", ["wait", "back"])
@pytest.mark.parametrize("is_piped", [False, True])
def test_plain_mode_sends_a_move_once_a_locked_store_takes_it(
    start_as, spawn, folder, then, is_piped
):
    pipe = ["sh", "-c", 'cat | "$@"', "sh"] if is_piped else []
    data = folder.with_name("left-games")
    command = *pipe, *GAME, "waterloo", "--with", "right", "--plain"
    left = spawn(*command, PEGWATERLOO_NAME="left", PEGWATERLOO_HOME=str(data))
    left.wait_for("Your turn")
    with closing(sqlite3.connect(data / "pegwaterloo.db", timeout=9)) as lock:
        lock.execute("BEGIN IMMEDIATE")
        left.send(f"b2\n{then}\n")
        left.wait_for("You bombed")
        time.sleep(1.3)
    left.wait_until(lambda: '"b2"' in (folder / "left.json").read_text(), "the move to go out")


@pytest.mark.parametrize("mode", [[], ["--plain"]])
def test_a_challenge_is_named_and_rings_in_a_peg_game(start_as, mode):
    left = start_as("left", "pegs", *mode)
    left.wait_for("Pegs")
    left.settle(1.2)
    start_as("right", "campaign", "--with", "left")
    left.wait_for("right challenges you")
    left.settle()
    assert (left.output.count(b"\a"), left.settle(1.2)) == (1, b"")


def test_on_a_terminal_a_line_that_is_typed_ends_the_wait(start_as):
    right = start_as("right", "waterloo", "--with", "left", "--plain")
    right.wait_for("left's turn")
    right.send("wait\n")
    right.wait_for("Waiting for left")
    right.send("quit\n")
    assert right.wait_for_exit() == 0


def test_through_a_pipe_wait_returns_when_the_friend_has_moved(start_as, spawn, folder):
    command = (
        "sh",
        "-c",
        'printf "wait\\n1\\n" | "$@"',
        "sh",
        *GAME,
        "waterloo",
        "--with",
        "left",
        "--plain",
    )
    right = spawn(
        *command, PEGWATERLOO_NAME="right", PEGWATERLOO_HOME=str(folder.with_name("right-games"))
    )
    right.wait_for("Waiting for left")
    left = start_as("left", "waterloo", "--with", "right")
    left.wait_for("Your turn")
    left.press("5")
    right.wait_for("left bombed square 5. Your turn.\\s+You bombed square 1")
