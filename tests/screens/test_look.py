"""What can be read off a peg game at a glance."""

import re

import pytest

from known import DEAD_END, THROWN_AWAY, keys_for
from pegwaterloo.control.archive import Settings
from pegwaterloo.loop import frame


@pytest.mark.parametrize("look", ["default", "colour-blind", "ascii"])
@pytest.mark.parametrize("size", [(40, 16), (80, 24), (160, 48)])
def test_pegs_are_solid_and_holes_are_not(play, look, size):
    game = play("pegs", "cross", size=size)
    game.app.context.settings = Settings(look)
    solid = "".join(text for *_, text, style in frame(game.app).runs() if style.reverse)
    assert solid.replace(" ", "") == "*" * 6


def test_the_list_of_jumps_marks_the_one_that_lost_only_when_that_may_be_told(play):
    game = play("pegs").press(*keys_for(THROWN_AWAY)).think()
    assert re.search(r"(?s)1 d2-d4.*2 d5-d3.*3 b4-d4.*4 d3-d5\n", game.text)
    assert "4 d3-d5 lost" in game.press("c").think().text
    assert "d3-d5 lost" not in game.press("c").text
    assert "6 d7-d5 lost" in game.press("n", *keys_for(DEAD_END)).think().text


@pytest.mark.parametrize("board", ["english", "wiegleb", "diamond", "triangle", "triangle21"])
@pytest.mark.parametrize("keys", ["", "c"])
def test_at_80x24_the_board_has_air_and_the_keys_can_be_found(play, board, keys):
    game = play("pegs", board).press(*keys)
    assert game.lines[1].strip() in ("", "_")
    assert game.lines[20] == ""
    for key in ("Tab next peg", "s solution", "x share", "e edit"):
        assert key in game.text


def test_each_hole_of_a_triangle_has_its_name_under_it(play):
    game = play("pegs", "triangle21").press(*"jjl")
    y = next(y for y, line in enumerate(game.lines) if "[*]" in line)
    x = game.lines[y].index("[*]") + 1
    assert game.lines[y + 1][x : x + 2] == game.cursor
    assert re.search(f"Cursor +{game.cursor}", game.resize(40, 16).text)
