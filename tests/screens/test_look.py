"""What can be read off a peg game at a glance."""

import re

import pytest

from known import BERGHOLT, DEAD_END, THROWN_AWAY, keys_for
from pegwaterloo.control.archive import Settings
from pegwaterloo.loop import frame
from player import place_of


@pytest.mark.parametrize("look", ["default", "colour-blind", "ascii"])
@pytest.mark.parametrize("size", [(80, 24), (160, 48)])
def test_pegs_are_solid_and_holes_are_not(play, look, size):
    game = play("pegs", "cross", size=size)
    game.app.context.settings = Settings(look)
    solid = "".join(text for *_, text, style in frame(game.app).runs() if style.reverse)
    assert solid.replace(" ", "") == "*" * 6


def test_the_list_of_jumps_marks_the_one_that_lost_only_when_that_may_be_told(play):
    game = play("pegs").press(*keys_for(THROWN_AWAY)).think()
    assert re.search(r"(?s)1 d2-d4.*2 d5-d3.*3 b4-d4.*4 d3-d5\n", game.text)
    assert "4 d3-d5 slip" in game.press("c").think().text
    assert "d3-d5 slip" not in game.press("c").text
    assert "6 d7-d5 slip" in game.press("n", *keys_for(DEAD_END)).think().text


def test_at_40x16_no_peg_is_solid_so_none_can_melt_into_a_bar(play):
    game = play("learn", "english", size=(40, 16))
    assert not [text for *_, text, style in game.canvas.runs() if style.reverse]


@pytest.mark.parametrize("keys", ["", "k", "k enter", "i"])
def test_a_mark_never_shrinks_a_peg(play, keys):
    game = play("pegs", "cross").press(*keys.split()).think()
    assert game.text.count("▐*▌") == 6


def test_in_a_large_window_holes_grow_and_a_mark_is_one_box(play):
    text = play("pegs", "cross", size=(140, 45)).text
    assert (text.count("│ o │"), text.count("┏━━━━━━━┓"), text.count("[")) == (27, 1, 0)


@pytest.mark.parametrize("board", ["english", "wiegleb", "diamond", "triangle", "triangle21"])
def test_at_80x24_the_board_has_its_outline_and_the_keys_stand_in_one_place(play, board):
    game = play("pegs", board)
    assert re.search("[╭╱]", game.text)
    assert not re.search("hint|solution|share", "".join(game.lines[:-1]))


def test_moves_are_numbered_as_par_counts_them(play):
    text = play("pegs").type(" ".join(BERGHOLT.split()[:9])).text
    assert re.search(r"(?s)Moves +9.* 7 d3-f3\n.* 8 g5-g3-e3\n.* 9 c5-e5", text)


def test_each_hole_of_a_triangle_has_its_name_under_it(play):
    game = play("pegs", "triangle21").press(*"jjl")
    x, y = game.canvas.focus
    assert game.lines[y + 1][x : x + 2] == game.cursor
    assert re.search(f"Cursor +{game.cursor}", game.resize(40, 16).text)


@pytest.mark.parametrize("size", [(40, 16), (80, 24), (140, 45)])
def test_the_terminals_cursor_rests_on_the_focus(play, size):
    def at_focus(player, length=1):
        x, y = player.canvas.focus
        return player.lines[y][x : x + length]

    game = play("pegs", size=size).press("up", "left")
    assert game.canvas.focus == place_of(game.lines, "c3")
    assert at_focus(game.press(":", "d")) == "_"
    assert at_focus(play("waterloo", size=size).press("up", "right")) == "3"
    title = play(size=size)
    assert at_focus(title.press("down"), 3) == "Peg"
    assert at_focus(title.choose("Daily puzzle")) == "1"
