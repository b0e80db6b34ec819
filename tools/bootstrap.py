"""Set the project up in a virtual environment, so that nothing is asked of the system's own pip."""

from __future__ import annotations  # so that an old Python gets as far as being told

import os
import re
import subprocess
import sys
import venv
from importlib.util import find_spec
from itertools import count
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]


def choose_venv(root: Path) -> Path:
    """.venv, unless that is somebody else's. Only ours may ever be filled or cleared."""
    folders = (root / (f".venv-{number}" if number else ".venv") for number in count())
    return next(folder for folder in folders if not os.path.lexists(folder) or _is_ours(folder))


def _is_ours(folder: Path) -> bool:
    is_link = Path(os.path.realpath(folder)) != folder  # or a junction, on Windows
    return not is_link and os.path.isfile(folder / "made-by")


VENV = choose_venv(ROOT)
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


class SetupError(Exception):
    pass


def install(extra: str = "") -> None:
    """Install the project with one of its extras, unless that is already done."""
    if sys.version_info < (3, 10):  # noqa: UP036 (this runs on whatever Python the player has)
        sys.exit("pegwaterloo needs Python 3.10 or later.")
    # A .venv works only with the Python that made it.
    maker, interpreter = VENV / "made-by", f"{sys.base_prefix}\n{sys.version}"
    is_usable = PYTHON.exists() and _holds(maker, interpreter)
    stamp = VENV / f"installed-{extra}"
    wanted = f"{ROOT}\n{(ROOT / 'pyproject.toml').read_text('utf-8')}"
    if is_usable and _holds(stamp, wanted):
        return
    _check_for_pip()
    print(f"Setting up in {VENV.name}; this happens once.", file=sys.stderr)
    try:
        if not is_usable:
            venv.create(VENV, clear=True, symlinks=os.name != "nt")
            maker.write_text(interpreter, "utf-8")
        project = f".[{extra}]" if extra else "."
        subprocess.run([*_pip(), "install", "--quiet", "--editable", project], cwd=ROOT, check=True)
        stamp.write_text(wanted, "utf-8")
    except subprocess.CalledProcessError:
        raise SetupError("pip could not install the dependencies") from None
    except OSError as error:
        raise SetupError(f"cannot set up {VENV}: {error.strerror}") from None


def _holds(stamp: Path, text: str) -> bool:
    return stamp.exists() and stamp.read_text("utf-8") == text


def _check_for_pip() -> None:
    if not find_spec("ensurepip") and _pip_version() < (22, 3):  # the first with --python
        raise SetupError(
            "this Python has no pip that can fill a .venv "
            "(on Debian or Ubuntu: apt install python3-venv)"
        )


def _pip_version() -> tuple[int, ...]:
    from importlib import metadata  # slow, and missing from the oldest Pythons

    try:
        return tuple(map(int, re.findall(r"\d+", metadata.version("pip"))))
    except metadata.PackageNotFoundError:
        return ()


def _pip() -> list[str]:
    """Debian and Ubuntu leave ensurepip out of Python, so any pip may have to do."""
    if find_spec("ensurepip"):
        subprocess.run([PYTHON, "-m", "ensurepip"], stdout=subprocess.DEVNULL, check=True)
        pip = [str(PYTHON), "-m", "pip"]
        # The first that installs a pyproject.toml as editable. A newer one is left as it is.
        subprocess.run([*pip, "install", "--quiet", "pip>=21.3"], check=True)
        return pip
    return [sys.executable, "-m", "pip", "--python", str(PYTHON)]


def become(*command: object) -> None:
    """Hand this process over to the command, so that signals reach it directly."""
    arguments = list(map(str, command))
    if os.name == "nt":  # where exec would give the console back to the shell at once
        sys.exit(subprocess.call(arguments))
    os.execv(arguments[0], arguments)


def run(extra: str, *arguments: object) -> None:
    """Become the Python of our environment, with this extra installed."""
    try:
        install(extra)
    except SetupError as error:
        sys.exit(f"pegwaterloo: {error}")
    become(PYTHON, *arguments)
