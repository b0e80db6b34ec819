import random
import re
import subprocess
import sys

import pytest

from known import CROSS, keys_for
from pegwaterloo.control.archive import LOOKS
from pegwaterloo.render.theme import theme_for
from player import place_of
from sweeps import one_in, only
from virtual_terminal import GAME, KEYS

TERMS = [
    "xterm", "screen", "tmux", "tmux-256color", "linux", "rxvt", "vt100", "vt220", "ansi",
    "xterm-never-heard-of", "", None,
]  # fmt: skip
SETTINGS = [
    *({"TERM": name} for name in TERMS),
    {"LC_ALL": "C"},
    {"LC_ALL": "xx_XX.UTF-8"},
    {"NO_COLOR": "1"},
    {"LINES": "5", "COLUMNS": "5"},
]
SAMPLE = [{"TERM": "linux"}, {"TERM": "vt100"}, {"TERM": None}, {"LC_ALL": "C"}, {"NO_COLOR": "1"}]


def cells(terminal):
    return [cell for row in terminal.screen.buffer.values() for cell in row.values()]


@pytest.mark.parametrize("env", only(SETTINGS, *SAMPLE), ids=str)
def test_both_games_can_be_played(launch, env):
    for arguments, keys, ending in [
        (["pegs", "cross"], keys_for(CROSS), "You won"),
        (["waterloo", "--level", "emperor"], "123456789", "You lost"),
    ]:
        game = launch(*arguments, **env)
        for key in keys:
            game.press(key)
            if env.get("TERM") == "linux":  # where keys that come at once are a paste
                game.settle(0.1)
        game.wait_for(ending)
        game.press("q")
        assert game.wait_for_exit() == 0


def test_the_c_locale_gets_only_ascii(launch):
    game = launch("pegs", LC_ALL="C")
    game.press(*"kkJ")
    game.wait_for("jumped")
    game.settle()
    assert game.output.isascii()
    assert re.search(r"\* +\. +\*", game.text)


@pytest.mark.parametrize("env", [{"NO_COLOR": "1"}, {"TERM": "vt100"}], ids=str)
def test_without_colour_the_marks_can_still_be_told_apart(launch, env):
    game = launch("pegs", **env)
    game.press(*"kkJj", "enter")
    game.wait_for("d5 can land")
    game.settle()
    assert {(cell.fg, cell.bg) for cell in cells(game)} == {("default", "default")}
    pegs = {(cell.bold, cell.reverse) for cell in cells(game) if cell.data == "*"}
    assert pegs == {(False, True), (True, True)}  # all solid; the landed one is bold
    assert "▗▄▖" in game.text
    assert not any(cell.reverse for cell in cells(game) if cell.data == "o")


@pytest.mark.parametrize("arguments", [[], ["pegs"], ["waterloo"]])
def test_light_and_dark_backgrounds_keep_their_own_black_and_white(launch, arguments):
    game = launch(*arguments)
    assert {cell.bg for cell in cells(game)} <= {"default", "d7af87", "008700"}  # wood, and pegs
    assert not {cell.fg for cell in cells(game)} & {"black", "white"}


@pytest.mark.parametrize(("arguments", "keys"), [([], ""), (["pegs"], ""), (["pegs"], "?")])
def test_a_pegs_edges_are_of_its_own_colour_on_the_wood_and_off_it(launch, arguments, keys):
    game = launch(*arguments)
    game.press(*keys)
    game.settle()
    edges = {(cell.fg, cell.bg) for cell in cells(game) if cell.data == "▐"}
    assert ("008700", "d7af87" if arguments and not keys else "default") in edges


def test_a_dumb_terminal_is_refused_in_one_line(spawn):
    game = spawn(*GAME, TERM="dumb")
    assert game.wait_for_exit() == 2
    assert game.output.count(b"\n") == 1
    assert "cannot move its cursor" in game.text


@pytest.mark.parametrize("redirection", ["</dev/null", ">/dev/null"])
def test_half_a_terminal_is_refused(spawn, redirection):
    game = spawn("sh", "-c", f'"$@" {redirection}', "sh", *GAME)
    assert game.wait_for_exit() == 2
    assert b"ssh -t" in game.output


@pytest.mark.parametrize(
    ("module", "keys", "message"),
    [("curses", "", "has no curses module"), ("numpy", "i", "needs numpy")],
)
def test_a_missing_module_is_named(spawn, module, keys, message):
    script = f"import sys; sys.modules['{module}'] = None; import pegwaterloo.__main__"
    game = spawn(sys.executable, "-c", script, "daily")
    if keys:
        game.wait_for("q quit")
        game.press(keys)
    game.wait_for(message)
    assert b"Traceback" not in game.output


def test_the_layout_follows_the_window(launch):
    game = launch("pegs", LINES="24", COLUMNS="80")
    for size, expected in [
        ((160, 48), "a       b       c"),
        ((40, 16), "a  b  c"),
        ((30, 10), "40x16"),
        ((1, 1), ""),
        ((80, 24), "a   b   c"),
    ]:
        game.resize(*size)
        game.settle(0.4)
        game.wait_for(expected)
    game.wait_for("q quit")
    assert game.text.count("*") == 32


def test_it_starts_in_a_window_of_one_cell(spawn):
    game = spawn(*GAME, "pegs", size=(1, 1))
    game.wait_until(lambda: b"\x1b[?1000h" in game.output)
    game.resize(80, 24)
    game.wait_for("Pegs +32")


def test_a_sequence_split_by_a_slow_link_makes_no_move(launch):
    game = launch("pegs")
    game.press(*"ll", "enter")
    game.wait_for("f4 can land")
    game.press("esc")
    game.wait_for("Leave one peg")
    game.send("[H")  # alone, H would jump
    game.press("x")
    game.wait_for("Share code")
    assert re.search("Pegs +32", game.text)


def test_a_cursor_move_is_at_most_120_bytes_and_idle_is_none(launch):
    game = launch("pegs")
    game.press(*"kkJjK")  # the finish, red marks and a bold peg side by side
    game.wait_for(r"(?s)\[▐\*▌\].*\(o\).*d5 jumped")  # the animation's last frame
    game.settle()
    sizes = []
    for key in "jjkkhjlllk":
        game.press(key)
        sizes.append(len(game.read(30) + game.settle(0.05)))
    assert max(sizes) <= 120
    assert game.settle(0.6) == b""


@pytest.mark.parametrize("seed", one_in(4, range(4)))
def test_random_bytes_clicks_and_resizes(launch, seed):
    dice = random.Random(seed)
    keys = [*KEYS.keys() - {"ctrl+c", "end", "pagedown"}, *"hjklHJKLurnicbsxv?159", "\xff", "\0"]
    game = launch(*["pegs", "waterloo", "daily", "pegs triangle"][seed].split())
    for _ in range(300):
        roll = dice.random()
        if roll < 0.85:
            game.press(dice.choice(sorted(keys)))
        elif roll < 0.95:
            game.click(dice.randrange(100), dice.randrange(14))
        else:
            game.resize(dice.randint(1, 170), dice.randint(1, 50))
        game.settle(0.002)
        if game.process.poll() is not None:
            break  # it found Quit
    else:
        game.press("q")
    assert game.wait_for_exit() == 0
    assert b"Traceback" not in game.output


def test_on_windows_only_the_colour_blind_look_needs_more_than_the_basic_colours():
    script = (
        "import curses, sys; sys.platform = 'win32';"
        "from pegwaterloo.terminal.window import _COLOURS;"
        "print(*(name for name, (_, finer) in _COLOURS.items() if finer))"
    )
    finer = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    for look in LOOKS:
        used = {style.colour for style in theme_for(look, True).styles.values()}
        assert bool(used & finer) == (look == "colour-blind")


def contrast_on_black_and_white(colour):
    """As WCAG 2 defines it."""
    channels = [int(colour[at : at + 2], 16) / 255 for at in (0, 2, 4)]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
    luminance = 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]
    return min((luminance + 0.05) / 0.05, 1.05 / (luminance + 0.05))


@pytest.mark.parametrize("term", ["xterm-256color", "xterm"])
@pytest.mark.parametrize("look", [0, 2], ids=["default", "colour-blind"])
def test_colours_other_than_green_and_red_can_be_read_on_black_and_white(launch, term, look):
    game = launch(TERM=term)
    game.press(
        "end", "enter", *["enter"] * look, "esc", "end", "k", "k", "k", "enter", "j", "j", "enter"
    )
    game.wait_for("catalyst")
    game.settle()
    off_the_board = {cell.fg for cell in cells(game) if cell.bg == "default"} - {
        "d7af87"
    }  # its rim
    others = off_the_board - {"default", "green", "red", "magenta"}
    assert bool(others) == (term == "xterm-256color")
    assert all(contrast_on_black_and_white(colour) >= 3 for colour in others)


def test_the_real_cursor_rests_on_the_hole(launch):
    game = launch("pegs")
    game.press("up", "left")
    game.wait_for(r"\[▐\*▌\]")
    game.settle(0.2)
    assert (game.screen.cursor.x, game.screen.cursor.y) == place_of(game.lines, "c3")
