"""Imports point one way, and never in a circle."""

import ast
import re
import subprocess
import sys
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

import pegwaterloo
from pegwaterloo.control.games import GAMES
from player import every_screen_class

ROOT = Path(pegwaterloo.__file__).parent
# Each may import from itself and from those to its left.
LAYERS = [
    "engine", "content", "shipped", "analysis", "control", "store", "worker", "session", "render",
    "terminal", "loop", "plain", "cli", "__main__",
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


@cache
def imports(path):
    return list(imported_names(path))


def imported_names(path):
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


def test_only_the_engines_use_numpy():
    assert set(map(layer_of, users_of("numpy"))) == {"engine"}


@pytest.mark.parametrize("command", ["pegs", "waterloo", "campaign"])
def test_a_game_starts_without_the_heavy_libraries_or_another_games_view(command):
    script = (
        "import sys; sys.path[:0] = sys.argv[2:]; import player; "
        "player.Player([sys.argv[1]]).text; print(*sys.modules)"
    )
    arguments = [sys.executable, "-c", script, command, ROOT.parent, Path(__file__).parent]
    loaded = set(subprocess.check_output(arguments, text=True).split())
    assert (
        len([name for name in loaded if re.fullmatch(r".*\.games\.(?!armies)\w+\.view", name)]) == 1
    )
    assert not loaded & {"numpy", "charset_normalizer", "pegwaterloo.plain"}
    assert "pegwaterloo.engine.pegs.notation.reader" not in loaded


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


def test_a_game_imports_only_itself_and_what_the_armies_share():
    for module, imported in import_graph().items():
        if game := re.match(r"pegwaterloo\.control\.games\.(\w+)", module):
            games = {name.split(".")[3] for name in imported if ".games." in name}
            assert games <= {game[1], "armies"}, module
            assert "pegwaterloo.control.games" not in imported, module


def test_what_the_games_share_knows_no_game():
    users = users_of("pegwaterloo.control.games", "pegwaterloo.control.pages")
    assert not [file for file in users if file.startswith("control/play/")]


def test_only_the_table_the_games_and_their_pages_name_a_game():
    for path in (ROOT / "control").rglob("*.py"):
        if not {"games", "pages"} & set(path.relative_to(ROOT).parts):
            nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
            assert not {node.value for node in nodes if isinstance(node, ast.Constant)} & set(GAMES)
            own = (
                r"pegwaterloo\.(control\.games\.(pegs|battle|campaign|armies)|engine\.(camp|water))"
            )
            assert not any(re.match(own, name) for name in imports(path)), path


def test_render_knows_only_scenes():
    graph = import_graph()
    drawn = {name for module in graph if ".render" in module for name in graph[module]}
    known = {name.rpartition(".")[2] for name in drawn if ".control" in name}
    assert known <= {"scene", "keys", "sentences", "events", "words"}


def test_nothing_is_found_by_a_string():
    """So the type checker sees every constructor call."""
    assert not users_of("importlib", "pkgutil")
    for path in (ROOT / "control").rglob("*.py"):
        assert not re.search(r"\b(getattr|globals|__import__)\(", path.read_text(encoding="utf-8"))


def test_no_class_has_more_than_two_ancestors_of_ours():
    every_screen_class()  # which loads every module of `control/` and `content/`
    modules = [module for name, module in sys.modules.items() if name.startswith("pegwaterloo")]
    classes = {
        each for module in modules for each in vars(module).values() if isinstance(each, type)
    }
    for each in classes:
        assert sum("pegwaterloo" in base.__module__ for base in each.__mro__[1:]) <= 2, each


@pytest.mark.parametrize(
    "file", ["control/app.py", "control/screen.py", "control/events.py", "worker.py"]
)
def test_the_frame_of_the_app_names_neither_game(file):
    text = (ROOT / file).read_text(encoding="utf-8").replace("pegwaterloo", "")
    assert not re.search("(?i)peg|waterloo|battle|puzzle|bomb|solver", text)
