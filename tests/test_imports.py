"""Imports point one way, and never in a circle."""

import ast
import re
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

import pegwaterloo
from player import every_screen_class

ROOT = Path(pegwaterloo.__file__).parent
# Each may import from itself and from those to its left.
LAYERS = [
    "engine", "content", "analysis", "control", "store", "worker", "session", "render", "terminal",
    "loop", "plain", "cli", "__main__",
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
    assert not {"engine", "content", "control"} & set(map(layer_of, users_of(*IMPURE)))
    dated = [(ROOT / file).read_text(encoding="utf-8") for file in users_of("datetime")]
    assert not any("date.today" in text or "import datetime" in text for text in dated)


def test_only_the_searches_use_numpy():
    others = {file for file in users_of("numpy") if not file.startswith("engine/pegs/solver/")}
    campaign = ("batch", "features", "net", "search")
    assert others == {f"engine/campaign/{name}.py" for name in campaign}


def test_a_game_starts_without_the_heavy_modules():
    script = (
        "import sys; sys.path.insert(0, sys.argv[1]); import pegwaterloo.cli.play, "
        "pegwaterloo.loop; print(*sys.modules)"
    )
    command = [sys.executable, "-c", script, ROOT.parent]
    loaded = set(subprocess.check_output(command, text=True).split())
    assert "pegwaterloo.loop" in loaded
    assert not loaded & {
        "numpy",
        "charset_normalizer",
        "dataclasses",
        "pegwaterloo.cli.names",
        "pegwaterloo.engine.pegs.notation.move_reader",
        "pegwaterloo.engine.pegs.notation.naming",
        "pegwaterloo.engine.pegs.notation.text",
        "pegwaterloo.engine.pegs.notation.reader",
        "pegwaterloo.engine.pegs.notation.reading",
        "pegwaterloo.plain",
    }


def import_graph():
    """Every import counts, in a function or under TYPE_CHECKING too."""
    paths = {
        ".".join(path.relative_to(ROOT.parent).with_suffix("").parts).removesuffix(
            ".__init__"
        ): path
        for path in ROOT.rglob("*.py")
    }
    return {
        module: {name if name in paths else name.rpartition(".")[0] for name in imports(path)}
        & paths.keys()
        for module, path in paths.items()
    }


def test_there_is_no_import_circle():
    graph = import_graph()
    assert "pegwaterloo.control.screen" in graph["pegwaterloo.control.app"]
    assert set(TopologicalSorter(graph).static_order()) == graph.keys()  # a circle raises


def test_no_module_imports_a_screen_and_render_knows_only_scenes():
    homes = {screen.__module__ for screen in every_screen_class()}
    graph = import_graph()
    users = {module for module, imported in graph.items() if imported & homes}
    assert users == {"pegwaterloo.cli.listings"}  # for the scoreboard's figures
    drawn = {name for module in graph if ".render" in module for name in graph[module]}
    assert {name.rpartition(".")[2] for name in drawn if ".control" in name} == {
        "scene",
        "keys",
        "sentences",
        "events",
    }


def test_no_class_in_control_has_more_than_three_ancestors_of_ours():
    every_screen_class()  # which loads every module
    modules = [module for name, module in sys.modules.items() if "pegwaterloo.control" in name]
    classes = {
        each for module in modules for each in vars(module).values() if isinstance(each, type)
    }
    ancestors = (
        sum("pegwaterloo" in base.__module__ for base in each.__mro__[1:]) for each in classes
    )
    assert max(ancestors) == 3  # a battle with fuses is a battle, a contest and a game


@pytest.mark.parametrize(
    "file", ["control/app.py", "control/screen.py", "control/events.py", "worker.py"]
)
def test_the_frame_of_the_app_names_neither_game(file):
    text = (ROOT / file).read_text(encoding="utf-8").replace("pegwaterloo", "")
    assert not re.search("(?i)peg|waterloo|battle|puzzle|bomb|solver", text)
