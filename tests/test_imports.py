"""Imports point one way, and the shape stays within its limits."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

import pegwaterloo

ROOT = Path(pegwaterloo.__file__).parent
# Each may import from itself and from those to its left.
LAYERS = [
    "engine", "analysis", "control", "store", "worker", "render", "terminal", "loop", "cli",
    "__main__",
]  # fmt: skip
IMPURE = {
    "os",
    "sys",
    "time",
    "datetime.datetime",
    "io",
    "pathlib",
    "sqlite3",
    "threading",
    "signal",
}


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, "a relative import would hide from this test"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def users_of(*packages):
    return {
        path.relative_to(ROOT).as_posix()
        for path in ROOT.rglob("*.py")
        if any(f"{name}.".startswith(f"{p}.") for name in imports(path) for p in packages)
    }


def layer_of(file):
    return file.split("/")[0].removesuffix(".py")


@pytest.mark.parametrize("layer", LAYERS)
def test_no_layer_is_imported_from_below(layer):
    users = {layer_of(file) for file in users_of(f"pegwaterloo.{layer}")}
    assert users <= set(LAYERS[LAYERS.index(layer) :])


def test_every_module_is_in_a_layer():
    files = [path.relative_to(ROOT).as_posix() for path in ROOT.rglob("*.py")]
    assert {layer_of(file) for file in files} == {*LAYERS, "__init__"}


def test_views_know_neither_the_store_nor_the_solver():
    users = users_of("pegwaterloo.store", "pegwaterloo.worker", "pegwaterloo.analysis")
    assert "render" not in map(layer_of, users)


def test_one_module_imports_curses():
    assert users_of("curses") == {"terminal/window.py"}


def test_engines_and_controllers_touch_no_clock_or_file():
    assert not {"engine", "control"} & set(map(layer_of, users_of(*IMPURE)))
    dated = [(ROOT / file).read_text(encoding="utf-8") for file in users_of("datetime")]
    assert not any("date.today" in text or "import datetime" in text for text in dated)


def test_only_the_solver_uses_numpy():
    assert {file.rpartition("/")[0] for file in users_of("numpy")} == {"engine/pegs/solver"}


def test_a_game_starts_without_the_heavy_modules():
    script = (
        "import sys; sys.path.insert(0, sys.argv[1]); import pegwaterloo.cli.play, "
        "pegwaterloo.loop; print(*sys.modules)"
    )
    command = [sys.executable, "-c", script, ROOT.parent]
    loaded = set(subprocess.check_output(command, text=True).split())
    assert "pegwaterloo.loop" in loaded
    assert not loaded & {"numpy", "argparse", "pegwaterloo.engine.pegs.notation.reader"}


def nodes(folder, kind):
    trees = (ast.parse(path.read_text(encoding="utf-8")) for path in folder.rglob("*.py"))
    return [node for tree in trees for node in ast.walk(tree) if isinstance(node, kind)]


def test_few_modules_know_both_games():
    pegs, waterloo = (
        users_of(f"pegwaterloo.control.{game}", f"pegwaterloo.render.{game}")
        for game in ("pegs", "waterloo")
    )
    assert 0 < len({file for file in pegs & waterloo if layer_of(file) != "cli"}) <= 4


def test_controllers_seldom_ask_what_type_a_thing_is():
    assert [name.id for name in nodes(ROOT / "control", ast.Name)].count("isinstance") <= 6


def test_few_imports_stand_inside_functions_and_none_is_made_by_name():
    inside = {node for function in nodes(ROOT, ast.FunctionDef) for node in ast.walk(function)}
    assert sum(isinstance(node, ast.Import | ast.ImportFrom) for node in inside) <= 9
    assert not users_of("importlib")
    assert "__import__" not in {name.id for name in nodes(ROOT, ast.Name)}
