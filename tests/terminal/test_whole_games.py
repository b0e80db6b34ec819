import json
from pathlib import Path

import pytest

from known import BERGHOLT, CROSS, STUBBORN, jumps, keys_for
from player import find, place_of
from virtual_terminal import GAME


def cell(terminal, name):
    x, y = place_of(terminal.lines, name)
    return terminal.screen.buffer[y][x]


GREEN_PEG, RED_PEG, LIFTED_PEG = ("*", "008700"), ("*", "af0000"), ("*", "af5f00")
HOLE, VACATED, RED_HOLE = ("o", "005f00"), ("¤", "005f00"), ("o", "af0000")


def marks(terminal, names):
    """A peg's colour is that of its tile."""
    cells = [cell(terminal, name) for name in names.split()]
    return [(each.data, each.bg if each.data == "*" else each.fg) for each in cells]


def test_the_green_and_red_marks(launch):
    game = launch("pegs")
    assert marks(game, "d2 d4") == [GREEN_PEG, HOLE]
    game.press("up", "up", "enter")
    game.wait_for("d2 can land in d4")
    assert marks(game, "d2") == [LIFTED_PEG]
    game.press("down", "left")
    game.wait_for("d2 jumped over d3 to d4")
    game.wait_until(lambda: marks(game, "d4") == [RED_PEG])
    assert marks(game, "d2 d3 d5") == [VACATED, RED_HOLE, GREEN_PEG]
    game.press("right", "down", "shift+up", "down")
    game.wait_for(r"(?s)\[\(o\)\].*¤.*d5 jumped over d4 to d3")
    game.settle()
    assert marks(game, "d2 d3 d4 d5") == [HOLE, RED_PEG, RED_HOLE, VACATED]


def test_from_the_title_through_both_games_to_the_scoreboard(launch, run):
    game = launch()
    game.press("down", "enter", "enter", *keys_for(BERGHOLT))
    game.wait_for("You won! One peg in d4, in 18 moves")
    game.press("esc", "esc", "down", "enter", "down", "right", "enter", *"123456789")
    game.wait_for("You lost the battle")
    game.press("esc", "esc", "end", "up", "enter")
    game.wait_for(r"(?s)Emperor +1 lost.*English +won in 18 moves")
    game.press("q")
    assert game.wait_for_exit() == 0
    won, lost = json.loads(run("scores", "--json").stdout)["games"]
    assert (won["moves"], lost["result"]) == (jumps(BERGHOLT), "lost")


def test_the_two_armies_differ_in_colour(launch):
    game = launch("waterloo")
    game.press("1")
    game.wait_for("Classic bombed")
    cells = [cell for row in game.screen.buffer.values() for cell in row.values()]
    assert {cell.fg for cell in cells if cell.data == "█"} == {"0087d7", "red"}


@pytest.mark.skipif(not Path("/proc/self/maps").exists(), reason="needs /proc")
def test_numpy_is_loaded_only_when_the_solver_is_needed(launch):
    game = launch("pegs")
    maps = Path(f"/proc/{game.process.pid}/maps")
    game.press(*"kkJ")
    game.wait_for("Pegs +31")
    assert "numpy" not in maps.read_text()
    game.press("c")
    game.wait_for("Still winnable")
    assert "numpy" in maps.read_text()


def test_a_board_file_is_played_and_its_solution_shown(launch, tmp_path):
    (tmp_path / "mine\x1b[31m.txt").write_text("**o*o")
    game = launch("pegs", tmp_path / "mine\x1b[31m.txt", "--finish", "any")
    assert "Mine?[31m.txt" in game.text
    game.press("s")
    game.wait_for("You won")


def test_keys_answer_and_q_quits_while_the_solver_thinks(spawn):
    game = spawn(*STUBBORN, "pegs", "wiegleb", "--finish", "any")
    game.wait_for("q quit")
    game.press("c", "down", "enter")
    game.wait_for("(?s)Thinking.*e6 cannot jump")
    game.press("q")
    assert game.wait_for_exit() == 0
    assert b"Traceback" not in game.output


def test_the_mouse_plays_a_whole_game(launch):
    game = launch()
    assert b"\x1b[?1000h" in game.output
    for label in ("Peg solitaire", "Patterns", "Cross"):
        game.wait_for(label)
        game.click(*find(game.lines, label))
    game.wait_for("Moves +0")
    game.settle()
    for name in CROSS.replace("-", " ").split():
        game.click(*place_of(game.lines, name))
    game.wait_for("You won")


def test_solve_shows_progress_on_a_terminal_and_then_erases_it(spawn):
    solve = spawn(*STUBBORN, "solve", "wiegleb", "--seconds", "2")
    assert solve.wait_for_exit() == 3
    assert b"Searching" in solve.output
    assert "Searching" not in solve.text


def test_an_endless_input_is_refused(spawn):
    solve = spawn(*GAME, "solve", "/dev/zero")
    assert solve.wait_for_exit() == 2
    assert "larger than 64 KiB" in solve.text


def test_a_campaign_quit_while_the_emperor_thinks_resumes_and_he_answers(launch, play):
    game = launch("campaign", "--level", "emperor")
    game.press("5", "3", "q")
    assert game.wait_for_exit() == 0
    assert play("campaign").moves[0] == "f4"
    game = launch("campaign")
    game.wait_for(r"Emperor bombed [g-i][1-3]\. Your turn")
    game.press("u")
    game.wait_for("in any open field")
