"""Where there is no curses, the game installs, and all but the full screen works."""

import json
import sys

import pytest
from packaging.requirements import Requirement

from bootstrap import ROOT
from known import CROSS

WITHOUT_CURSES = (
    sys.executable,
    "-c",
    "import sys; sys.modules['_curses'] = None; import pegwaterloo.__main__",
)


@pytest.mark.parametrize(
    ("platform", "machine", "implementation", "version", "has_wheel"),
    [
        ("win32", "AMD64", "CPython", "3.10", True),
        ("win32", "AMD64", "CPython", "3.14", True),
        ("win32", "x86", "CPython", "3.12", True),
        ("win32", "AMD64", "CPython", "3.15", False),
        ("win32", "ARM64", "CPython", "3.12", False),
        ("win32", "AMD64", "PyPy", "3.11", False),
        ("linux", "x86_64", "CPython", "3.12", False),
    ],
)
def test_windows_curses_is_asked_for_only_where_it_has_a_wheel(
    platform, machine, implementation, version, has_wheel
):
    tomllib = pytest.importorskip("tomllib")  # from Python 3.11
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    needs = {need.name: need for need in map(Requirement, project["dependencies"])}
    python = {
        "sys_platform": platform,
        "platform_machine": machine,
        "platform_python_implementation": implementation,
        "python_version": version,
    }
    assert needs["windows-curses"].marker.evaluate(python) == has_wheel


def test_solve_needs_no_curses(run):
    done = run("solve", "cross", "--json", program=WITHOUT_CURSES)
    assert (done.returncode, json.loads(done.stdout)["verdict"]) == (0, "winnable")


@pytest.mark.parametrize(
    ("command", "line", "said"),
    [("pegs cross", CROSS, "You won"), ("waterloo", "5", "You bombed square 5")],
)
def test_plain_mode_needs_no_curses(run, command, line, said):
    done = run(*command.split(), "--plain", stdin=f"{line}\n", program=WITHOUT_CURSES)
    assert (done.returncode, done.stderr) == (0, "")
    assert said in done.stdout


@pytest.mark.parametrize("command", ["", "pegs", "waterloo"])
def test_the_full_screen_says_in_one_line_what_it_needs(run, home, command):
    done = run(*command.split(), program=WITHOUT_CURSES)
    [line] = done.stderr.splitlines()
    assert (done.returncode, done.stdout, home.exists()) == (2, "", False)
    assert "no curses module" in line
    assert "--plain" in line
