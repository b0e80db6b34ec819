import gc
import json
import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import settings

from in_process import run_in_process
from pegwaterloo.content import par
from player import Player

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")

collect_ignore = ["terminal"] if sys.platform == "win32" else []  # it has no pseudo-terminals


# As the program does, but some tests import numpy first. Idle threads would spin on every core.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

# A save waits for the disk, so data folders are kept in memory where the system offers that.
IN_MEMORY = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None


def pytest_collection_finish():
    """Spare the garbage collector from going through the collected tests again and again."""
    gc.freeze()
    gc.set_threshold(100_000)  # as the program itself does


@pytest.fixture(autouse=True)
def home(monkeypatch):
    """No test may touch the real data folder."""
    with TemporaryDirectory(dir=IN_MEMORY, ignore_cleanup_errors=True) as parent:
        folder = Path(parent, "home")
        monkeypatch.setenv("PEGWATERLOO_HOME", str(folder))
        monkeypatch.delenv("PEGWATERLOO_FRIENDS", raising=False)
        yield folder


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
    """Run a command that prints. It gets a process of its own only if a program is given."""

    def start(*arguments, stdin="", program=None):
        arguments = list(map(str, arguments))
        if not program:
            return run_in_process(arguments, stdin)
        return subprocess.run(
            [*program, *arguments],
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            env=os.environ | {"PYTHONIOENCODING": "utf-8"},
            timeout=60,
        )

    return start


@pytest.fixture
def folder(home, monkeypatch):
    """A friends' folder."""
    path = home.with_name("friends")
    path.mkdir()
    monkeypatch.setenv("PEGWATERLOO_FRIENDS", str(path))
    return path


@pytest.fixture
def become(home, folder, monkeypatch):
    """Whatever is started next is this friend's, with a data folder of their own."""

    def switch(name, data=None):
        monkeypatch.setenv("PEGWATERLOO_NAME", name)
        monkeypatch.setenv("PEGWATERLOO_HOME", str(home.with_name(data or f"{name}-games")))

    return switch


@pytest.fixture
def friend(play, become):
    """Start the app as a friend, who then joins the folder."""

    def start(name, command="friends", data=None, **options):
        become(name, data)
        return play(*command.split(), **options).listen()

    return start


@pytest.fixture
def pair(friend):
    """Both have the first game of a kind open. It is left who starts it."""

    def start(command="waterloo", **options):
        friend("right")
        left = friend("left", f"{command} --with right", **options)
        return left, friend("right", f"{command} --with left", **options)

    return start


@pytest.fixture
def report(run, become):
    def of(name, command="friends"):
        become(name)
        done = run(command, "--json")
        assert (done.returncode, done.stderr) == (0, "")
        return json.loads(done.stdout)

    return of
