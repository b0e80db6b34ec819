import os
import subprocess
import sys

import pytest
from hypothesis import settings

from pegwaterloo.content import par
from player import Player

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")

collect_ignore = ["terminal"] if sys.platform == "win32" else []  # it has no pseudo-terminals


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test may touch the real data folder."""
    monkeypatch.setenv("PEGWATERLOO_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def play():
    """Start the app on a fake screen, as if from this command line."""
    players = []

    def start(*arguments, **options):
        players.append(Player(arguments, **options))
        return players[-1]

    yield start
    for player in players:
        player.store.close()


@pytest.fixture
def unsolved(play, monkeypatch):
    """A game of which nothing is known until the solver answers."""
    monkeypatch.setattr(par, "LINES", {})
    return play("pegs", "english", "--finish", "any")


@pytest.fixture
def run():
    """Run a command that prints."""

    def start(*arguments, stdin="", program=(sys.executable, "-m", "pegwaterloo")):
        return subprocess.run(
            [*program, *map(str, arguments)],
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            env=os.environ | {"PYTHONIOENCODING": "utf-8"},
            timeout=60,
        )

    return start
