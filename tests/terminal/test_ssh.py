"""Through a real OpenSSH server on loopback, with the line that docs/ssh.md gives."""

import os
import re
import shlex
import shutil
import socket
import subprocess
import time
from pathlib import Path

import pytest

from known import BERGHOLT, WIN_IN_TWO, keys_for
from virtual_terminal import GAME

SSHD = shutil.which("sshd", path=f"{os.environ['PATH']}:/usr/sbin")
RECIPE = Path(__file__).parents[2] / "docs" / "ssh.md"

pytestmark = pytest.mark.skipif(
    not SSHD or (os.geteuid() == 0 and not Path("/run/sshd").exists()),
    reason="needs OpenSSH's sshd (Debian: openssh-server) and, as root, the folder /run/sshd",
)


def make_key(path):
    subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", path], check=True)
    return path.with_suffix(".pub").read_text().strip()


def authorized_line(folder, name):
    line = re.search(r"restrict,pty.*", RECIPE.read_text(encoding="utf-8"))[0]
    line = line.replace("KEY", make_key(folder / name))
    line = line.replace("/home/pegs/NAME", shlex.quote(str(folder / f"{name}-games")))
    line = line.replace("=NAME", f"={name}").replace("/home/pegs/.friends", f"{folder}/friends")
    (folder / "friends").mkdir(exist_ok=True)
    (folder / "game.sh").write_text(f'echo $$ >{folder}/game.pid; exec {shlex.join(GAME)} "$@"')
    return line.replace("/opt/pegwaterloo/bin/pegwaterloo", f"sh {folder}/game.sh")


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", pid], capture_output=True, text=True).stdout
    return state.strip()[:1] not in ("", "Z")


def start_server(folder):
    """The server and its port. Another process may take a free port first, so try a few."""
    for _ in range(5):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        address = f"ListenAddress=127.0.0.1:{port}"
        server = subprocess.Popen([SSHD, "-D", "-e", "-f", folder / "config", "-o", address])
        while server.poll() is None:
            if (folder / "pid").exists():
                return server, port
            time.sleep(0.02)
    pytest.fail("sshd did not start")


@pytest.fixture
def ssh(tmp_path):
    """A function from the name of a key to the command that connects with it."""
    host_key = make_key(tmp_path / "host")
    lines = [authorized_line(tmp_path, name) for name in ("first", "second")]
    (tmp_path / "authorized").write_text("\n".join(lines))
    (tmp_path / "config").write_text(
        f"HostKey {tmp_path}/host\nPidFile {tmp_path}/pid\nStrictModes no\n"
        f"AuthorizedKeysFile {tmp_path}/authorized\nAuthenticationMethods publickey\n"
    )
    server, port = start_server(tmp_path)
    (tmp_path / "known").write_text(f"[127.0.0.1]:{port} {host_key}\n")

    def command(key, *options):
        return [
            *("ssh", "-F", "none", "-p", str(port), "-i", tmp_path / key, *options),
            *("-o", "IdentitiesOnly=yes", "-o", "IdentityAgent=none", "-o", "BatchMode=yes"),
            *("-o", f"UserKnownHostsFile={tmp_path}/known", "127.0.0.1"),
        ]

    yield command
    server.terminate()
    server.wait()


def test_play_cut_the_link_reconnect_and_resume(ssh, spawn, tmp_path):
    moves = BERGHOLT.split()
    game = spawn(*ssh("first", "-t"), TERM="xterm-ghostty")
    game.wait_for("q quit")
    game.press("enter", *keys_for(" ".join(moves[:3])))
    game.wait_for("Pegs +29")
    pid = (tmp_path / "game.pid").read_text().strip()
    assert is_running(pid)
    game.process.kill()
    game.wait_until(lambda: not is_running(pid), "the program to follow the link")

    game = spawn(*ssh("first", "-t"))
    game.wait_for("English; 29 pegs left")
    game.resize(160, 48)
    game.press("enter", "u", "r", *keys_for(" ".join(moves[3:]), cursor="e5"))
    game.wait_for("(?s)a       b       c.*You won")
    game.press("q")
    assert game.wait_for_exit() == 0


def test_each_key_has_its_own_games_and_gets_no_shell(ssh, spawn, tmp_path):
    game = spawn(*ssh("first", "-t"))
    game.wait_for("q quit")
    game.press("enter", *"kkJ")
    game.wait_for("Pegs +31")

    other = spawn(*ssh("second", "-t"), "touch", tmp_path / "touched")
    other.wait_for("Type a number")  # any command gets plain mode
    assert "Continue" not in other.text
    other.send("quit\n")
    assert other.wait_for_exit() == 0
    assert not (tmp_path / "touched").exists()
    game.press("ctrl+z", "q")
    assert game.wait_for_exit() == 0


def test_called_from_a_peg_game_a_campaign_outlasts_a_dropped_line_and_a_backup(
    ssh, spawn, tmp_path
):
    def open_friends(game):
        game.wait_for("Friends")
        game.press("end")
        game.press("up", "up", "enter")

    first, second = (spawn(*ssh(key, "-t")) for key in ("first", "second"))
    second.wait_for("Friends")
    second.press("enter")
    second.wait_for("Pegs +32")
    open_friends(first)
    first.wait_for(r"(?s)Friends.* second\b")
    first.press("home", "enter", "end", "enter")
    players = [first, second]
    for at, bomb in enumerate(f"{WIN_IN_TWO} i4 g1 c4".split()):
        if at == 1:
            second.wait_for("first challenges you")
            second.press("esc")
            second.wait_for("your turn in 1 game")
            assert b"\a" in second.output
            open_friends(second)
            second.press("enter")
        if at == 10:
            shutil.copytree(tmp_path / "first-games", tmp_path / "backup")
        if at == 20:
            first.process.kill()
            shutil.copy(tmp_path / "backup" / "pegwaterloo.db", tmp_path / "first-games")
            players[0] = spawn(*ssh("first", "-t"))
            players[0].wait_for("Continue +Campaign, with second")
            players[0].press("enter")
        players[at % 2].wait_for("Your turn")
        players[at % 2].paste(bomb)
        players[at % 2].wait_for(f"You bombed {bomb}|You won")
    players[0].wait_for("You won the campaign")
    players[1].wait_for("You lost the campaign")


@pytest.mark.parametrize("there", ["", ".profile", ".bash_profile", ".bash_login .bash_profile"])
def test_the_recipe_for_a_profile_is_read_by_the_next_login(tmp_path, there):
    recipe = re.search(r"(?s)```sh\n(profile=.*?)```", RECIPE.read_text(encoding="utf-8"))[1]
    for name in there.split():
        (tmp_path / name).write_text("pegwaterloo() { echo called $*; }")
    env = {"HOME": str(tmp_path), "PATH": os.environ["PATH"]}
    subprocess.run(["bash", "-c", recipe], env=env, check=True)
    login = ["bash", "-lc", "echo $PEGWATERLOO_FRIENDS"]
    said = subprocess.run(login, env=env, capture_output=True, text=True).stdout
    assert said.endswith("called friends --brief\n" * bool(there) + "/srv/pegwaterloo\n")


def test_without_a_terminal_it_suggests_ssh_t(ssh):
    result = subprocess.run(ssh("first", "-T"), input="", capture_output=True, text=True)
    assert result.returncode == 2
    assert "ssh -t" in result.stderr
