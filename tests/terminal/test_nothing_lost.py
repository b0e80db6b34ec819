import json
import random
import re
import sqlite3
import time
from contextlib import closing

import pytest

from known import BERGHOLT, CROSS, jumps, keys_for
from pegwaterloo.store.location import FILE_NAME
from sweeps import exhaustive
from virtual_terminal import GAME


def test_after_kill_9_the_game_resumes_with_its_undo_history(launch):
    game = launch("pegs")
    game.press(*keys_for("d2-d4 f3-d3 e1-e3"))
    game.wait_for("Pegs +29")
    game.process.kill()
    game = launch("pegs")
    assert "e1 jumped over e2 to e3" in game.text
    game.press(*"uuu")
    game.wait_for("Pegs +32")


@pytest.mark.parametrize("step", [6, exhaustive(1)])
def test_killed_at_many_moments_the_store_opens_whole(launch, play, tmp_path, monkeypatch, step):
    dice = random.Random(1)
    for attempt in range(0, 25, step):
        home = tmp_path / str(attempt)
        monkeypatch.setenv("PEGWATERLOO_HOME", str(home))
        game = launch("pegs", PEGWATERLOO_HOME=str(home))
        game.press(*keys_for(BERGHOLT)[:-1])
        # Aim at each part of the game, the making of the store included.
        game.wait_until(lambda game=game, at=attempt: jumps_shown(game) >= at)
        time.sleep(dice.random() / 200)
        game.process.kill()
        game.wait_for_exit()
        resumed = play("pegs")
        assert resumed.store.notice == ""
        assert resumed.moves == jumps(BERGHOLT)[: len(resumed.moves)]
        assert len(resumed.moves) >= jumps_shown(game)
        if (home / FILE_NAME).exists():
            with closing(sqlite3.connect(home / FILE_NAME)) as store:
                assert store.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def jumps_shown(game):
    found = re.search(r"Pegs +(\d+)", game.text)
    return 32 - int(found[1]) if found else 0


def test_eight_copies_on_one_puzzle_each_record_their_game(spawn, run):
    copies = [spawn(*GAME, "pegs", "cross") for _ in range(8)]
    for copy in copies:
        copy.wait_for("q quit")
    for key in keys_for(CROSS):
        for copy in copies:
            copy.press(key)
    for copy in copies:
        copy.wait_for("You won")
        copy.press("q")
        assert copy.wait_for_exit() == 0
    games = json.loads(run("scores", "--json").stdout)["games"]
    assert [game["moves"] for game in games] == [CROSS.split()] * 8


def test_play_goes_on_when_no_file_may_grow(spawn):
    game = spawn("sh", "-c", 'ulimit -f 0; exec "$@"', "sh", *GAME, "pegs", "cross")
    game.wait_for("q quit")
    game.press(*keys_for(CROSS))
    game.wait_for("(?s)Nothing is being saved.*You won")
    game.press("q")
    assert game.wait_for_exit() == 2
    assert f"moves: {CROSS}".encode() in game.output
