"""Figures, diagonal jumps and shapes on the triangular grid, as they are played."""

import re

import pytest

from known import CROSS
from known_positions import referee_for
from pegwaterloo.content.catalogue import BUILT_IN, built_in
from pegwaterloo.engine.pegs.solver.verdicts import Question
from player import place_of
from sweeps import one_in

TRIO = "cross", "--finish", "b3,d2,c3"
TO_THE_TRIO = CROSS.rsplit(maxsplit=2)[0]


def go_to(player, name):
    while player.cursor != name:
        player.press("tab")
    return player


@pytest.mark.parametrize("name", one_in(4, BUILT_IN))
def test_every_built_in_game_is_won_at_its_par_by_its_solution(play, name):
    game = play("pegs", name).press("s")
    par = re.search(r"(?:Par|Best found) +(\d+)", game.text)[1]
    game.wait_for("Solved|won")
    referee = referee_for(Question(built_in(name), built_in(name).start))
    assert referee.accepts(game.moves)
    assert referee.moves_in(game.moves) == int(par)


def test_a_figure_is_won_the_moment_that_it_stands_and_is_scored_and_reviewed(play):
    game = play("pegs", *TRIO).type(TO_THE_TRIO)
    assert game.game.position.jumps()
    assert game.records == [("won", False)]
    assert "Review" in game.press("v").text
    assert "won in 3 moves" in play().choose("Scoreboard").prose


def test_moves_that_go_on_past_the_figure_are_refused(play):
    game = play("pegs", *TRIO).type(CROSS)
    assert ("over before b3-d3" in game.prose, game.moves) == (True, [])


def test_the_game_is_over_when_too_few_pegs_are_left(play):
    game = play("pegs", *TRIO).type("d3-f3 d5-d3 c3-e3").think()
    assert game.game.position.jumps()
    assert game.records == [("lost", False)]
    assert "Review" in game.press("v").think().text


def test_where_a_figure_is_out_of_reach_a_hint_offers_the_way_back(play):
    game = play("pegs", *TRIO).type("d3-d1").press("i").think()
    assert "Press b" in game.prose
    assert game.press("b").think().moves == []


def test_a_won_figure_leads_to_the_next(play):
    game = play("pegs", "pinwheel").press("s")
    game.wait_for("next figure")
    assert game.press("enter").puzzle.name == "guards"


@pytest.mark.parametrize(
    ("keys", "source"),
    [("3 pagedown", "b2"), ("1 end", "f2"), ("9 pageup", "b6"), ("7 home", "f6"), ("2 J", "d2")],
)
def test_a_diagonal_is_jumped_by_a_key_by_tab_or_by_the_mouse(play, tmp_path, keys, source):
    path = tmp_path / "board.txt"
    path.write_text(
        "Diagonal jumps are allowed.\n\n" + "*******\n" * 3 + "***o***\n" + "*******\n" * 3
    )
    game = play("pegs", str(path))
    for presses in (*zip(keys.split()), ("enter", keys[0]), ("enter", "tab", "enter")):
        assert go_to(game, source).press(*presses).moves == [f"{source}-d4"]
        game.press("u")
    for name in (source, "d4"):
        game.click(*place_of(game.lines, name))
    assert game.moves == [f"{source}-d4"]


def test_a_slant_key_does_nothing_on_the_square_grid(play):
    assert play("pegs").press("tab", *"7913").moves == []


def test_the_hexagons_cursor_keeps_its_line_on_the_screen(play):
    game = play("pegs", "hexagon").press("up", "up")
    top, seen = game.cursor, []
    for _ in range(6):
        seen.append(game.press("down").canvas.focus[0])
    assert (game.cursor[1], max(seen) - min(seen)) == ("7", 2)
    assert game.press(*["up"] * 7).cursor == top


@pytest.mark.parametrize("size", [(40, 16), (80, 24), (140, 45)])
def test_no_outline_crosses_a_peg_of_the_hexagon(play, size):
    game = play("pegs", "hexagon", size=size)
    assert game.text.count("*") == 36
    assert not re.search(r"\*.*[╱╲].*\*", game.text)


def test_the_editor_paints_a_figure_and_changes_the_grid(play):
    editor = play("edit", "cross")
    assert editor.press(*"mkkmjhmhm").puzzle.goal.name == "d2,b3,c3"
    assert re.search("(?s)Winnable.*Par: 3 moves", editor.think().text)
    grids = [editor.press("g").puzzle.board.grid.name for _ in range(4)]
    assert grids == ["diagonal", "triangular", "square", "diagonal"]
    shared = editor.press("x").app.shared.text
    assert play("pegs", shared).puzzle.is_same(editor.puzzle)


def test_a_triangular_board_is_reshaped(play):
    editor = play("edit", "triangle").press(".")
    assert editor.puzzle.start.picture() == ["**", "***", "****", "*****"]
    assert editor.press("u").puzzle.is_same(built_in("triangle"))


@pytest.mark.parametrize("arguments", [("diagonal",), ("hexagon",), TRIO])
def test_a_game_of_any_kind_resumes(play, arguments):
    game = play("pegs", *arguments).press("i").think().press("i")
    again = play("pegs", *arguments)
    assert (again.moves, again.puzzle) == (game.moves, game.puzzle)
    assert len(again.moves) == 1


def test_figures_and_patterns_are_one_step_from_the_boards(play):
    boards = play().choose("Peg solitaire")
    assert not re.search("Pinwheel|Fireplace", boards.text)
    assert boards.choose("Figures...").choose("Pinwheel").puzzle == built_in("pinwheel")
