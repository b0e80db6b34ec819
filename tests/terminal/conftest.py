from contextlib import ExitStack

import pytest

from virtual_terminal import GAME, VirtualTerminal, environment


@pytest.fixture
def spawn(home):
    """Start any command on a pseudo-terminal."""
    with ExitStack() as stack:

        def start(*command, size=(80, 24), **env):
            terminal = VirtualTerminal(list(map(str, command)), environment(home, **env), size)
            return stack.enter_context(terminal)

        yield start


@pytest.fixture
def launch(spawn):
    """Start the real program, and wait for its first frame."""

    def start(*arguments, **options):
        terminal = spawn(*GAME, *arguments, **options)
        terminal.wait_for("q quit")
        return terminal

    return start


@pytest.fixture(params=["play", "launch"], ids=["fake screen", "real terminal"])
def start(request):
    """For key scripts that must do the same on both."""
    return request.getfixturevalue(request.param)
