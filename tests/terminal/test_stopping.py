import os
import shlex
import shutil
import signal
import sys
import termios

import pytest

from virtual_terminal import GAME


def after_one_jump(game):
    game.press(*"kkJ")
    game.wait_for("Pegs +31")
    return game


def wait_for_output(terminal, text, times=1):
    """On the screen, a shell's words may be wrapped or mixed into a frame."""
    terminal.wait_until(lambda: terminal.output.count(text) >= times, repr(text))


def is_tidy(terminal):
    """Whether the modes that we set are off again, and the cursor is visible."""
    last = terminal.output.rfind
    pairs = [(b"?1049l", b"?1049h"), (b"?1000l", b"?1000h"), (b"?25h", b"?25l")]
    pairs.append((b"?2004l", b"?2004h"))
    return all(last(after) > last(before) >= 0 for after, before in pairs)


@pytest.fixture
def shell(spawn):
    """The game as a job of an interactive shell."""
    if not shutil.which("bash"):
        pytest.skip("needs bash")
    shell = spawn("bash", "--norc", "--noediting", "-ib", PS1="ready> ", HISTFILE="")
    shell.send(shlex.join([*GAME, "pegs"]) + "\n")
    shell.wait_for("q quit")
    return after_one_jump(shell)


@pytest.mark.parametrize(
    ("how", "status"),
    [("q", 0), ("ctrl+c", 0), ("SIGINT", 0), ("SIGTERM", 143), ("SIGHUP", 129), ("SIGQUIT", 131)],
)
def test_every_way_out_restores_the_terminal_and_keeps_the_move(launch, play, how, status):
    game = after_one_jump(launch("pegs"))
    if how.startswith("SIG"):
        game.process.send_signal(signal.Signals[how])
    else:
        game.press(how)
    assert game.wait_for_exit() == status
    assert is_tidy(game)
    assert game.modes == game.modes_at_start
    assert play("pegs").moves == ["d2-d4"]


def test_keys_typed_just_before_ctrl_c_still_count(launch, play):
    game = launch("pegs")
    game.press(*"kkJ", "ctrl+c")
    assert game.wait_for_exit() == 0
    assert play("pegs").moves == ["d2-d4"]


def test_ctrl_s_freezes_nothing(launch):
    game = launch("pegs")
    game.press("ctrl+s")
    assert not after_one_jump(game).modes[0] & termios.IXON


def test_ctrl_z_and_fg(shell):
    shell.press("ctrl+z")
    wait_for_output(shell, b"Stopped")
    assert is_tidy(shell)
    shell.resize(160, 48)
    shell.send("fg\n")
    wait_for_output(shell, b"?1000h", times=2)
    shell.wait_for("a       b       c")
    assert not shell.modes[3] & termios.ECHO
    shell.press("down", "shift+up")
    shell.wait_for("Pegs +30")


def test_a_stopped_game_can_be_killed(shell):
    shell.press("ctrl+z")
    wait_for_output(shell, b"Stopped")
    shell.send("kill %1\n")
    wait_for_output(shell, b"Exit 143")
    assert is_tidy(shell)


@pytest.mark.parametrize("stop", ["SIGTSTP", "SIGSTOP"])
def test_a_game_stopped_from_outside_comes_back(shell, stop):
    os.kill(os.tcgetpgrp(shell.master), signal.Signals[stop])
    wait_for_output(shell, b"Stopped")
    shell.send("fg\n")
    wait_for_output(shell, b"?1000h", times=2)
    shell.press("down", "shift+up")
    shell.wait_for("Pegs +30")


def test_ctrl_z_with_no_shell_to_return_to_does_not_hang(launch):
    game = launch("pegs")
    game.press("ctrl+z")
    wait_for_output(game, b"?1000h", times=2)
    assert after_one_jump(game).process.poll() is None


@pytest.mark.parametrize("is_signalled", [True, False])
def test_a_vanished_terminal_ends_the_program(spawn, play, tmp_path, is_signalled):
    block = "" if is_signalled else "signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGHUP]); "
    script = f"import signal; {block}import pegwaterloo.__main__"
    errors = tmp_path / "errors"
    game = spawn("sh", "-c", 'exec "$@" 2>"$0"', errors, sys.executable, "-c", script, "pegs")
    game.wait_for("q quit")
    after_one_jump(game).hang_up()
    assert game.process.wait(30) == (129 if is_signalled else 1)
    assert errors.read_text() == ""
    assert play("pegs").moves == ["d2-d4"]
