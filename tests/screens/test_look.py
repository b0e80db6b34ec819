"""What can be read off a peg game at a glance."""

import re
from itertools import pairwise

import pytest

from known import BERGHOLT, DEAD_END, THROWN_AWAY, keys_for
from pegwaterloo.control.archive import Settings
from pegwaterloo.loop import frame
from player import find, place_of


@pytest.mark.parametrize("look", ["default", "colour-blind", "ascii"])
@pytest.mark.parametrize("size", [(80, 24), (160, 48)])
def test_pegs_are_solid_and_holes_are_not(play, look, size):
    game = play("pegs", "cross", size=size)
    game.app.context.settings = Settings(look)
    solid = "".join(text for *_, text, style in frame(game.app).runs() if style.reverse)
    assert re.sub("[ ()]", "", solid) == "*" * 6


def test_the_list_of_jumps_marks_the_one_that_lost_only_when_that_may_be_told(play):
    game = play("pegs").press(*keys_for(THROWN_AWAY)).think()
    assert re.search(r"(?s)1 d2-d4.*2 d5-d3.*3 b4-d4.*4 d3-d5\n", game.text)
    assert "4 d3-d5 slip" in game.press("c").think().text
    assert "d3-d5 slip" not in game.press("c").text
    assert "slip" not in game.press("n", *keys_for(DEAD_END)).think().text


def test_at_40x16_a_line_parts_each_peg_from_the_next_and_the_panel_stands_clear(play):
    game = play("pegs", size=(40, 16))
    assert all(style.underline for *_, style in game.canvas.runs() if style.reverse)
    assert find(game.lines, "Pegs")[0] - place_of(game.lines, "g3")[0] >= 4


@pytest.mark.parametrize("keys", ["", "k", "k enter", "i"])
def test_a_mark_never_shrinks_a_peg(play, keys):
    game = play("pegs", "cross").press(*keys.split()).think()
    assert (game.text.count("▐*▌"), game.text.count("(*)")) == (5, 1)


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


@pytest.mark.parametrize("size", [(40, 16), (80, 24), (140, 45)])
@pytest.mark.parametrize(("board", "letters"), [("hexagon", "abcdefg"), ("triangle21", "abcdef")])
def test_a_slanted_board_is_named_at_its_edges_and_the_cursor_in_the_panel(
    play, board, letters, size
):
    game = play("pegs", board, size=size).press(*"jl")
    quiet = [text for *_, text, style in game.canvas.runs() if style.dim]
    assert sorted(text for text in quiet if text in letters) == list(letters)
    assert not [text for text in quiet if re.fullmatch("[a-g][1-7]", text)]
    assert re.search(f"Cursor +{game.cursor}", game.text)


def test_a_chosen_peg_is_lifted_in_shape_and_in_colour(play):
    game = play("pegs", "cross").press("k")
    x, y = place_of(game.lines, "d3")
    resting = game.canvas.cell(x, y)[1].colour
    assert game.press("enter").lines[y - 1][x - 1 : x + 2] == "▗▄▖"
    assert (game.hole("d3"), game.canvas.cell(x, y)[1].colour != resting) == (" * ", True)


def test_a_lessons_marks_stay_until_the_package_is_done(play):
    game = play("learn", "english")
    catalyst = next(group.holes for group in game.diagram.groups if group.name == "catalyst")
    game.type("f4-d4")
    assert [game.glyph(game.puzzle.board.name(hole)) for hole in catalyst] == ["C", "c"]
    assert not game.diagram.pieces


@pytest.mark.parametrize("size", [(40, 16), (80, 24), (140, 45)])
def test_a_figure_is_a_small_picture_beside_the_board(play, size):
    text = play("pegs", "posts", size=size).text
    assert (text.count("· · ● · ● · ·"), text.count("●"), text.count("(")) == (2, 4, 0)


def test_a_figure_with_no_room_for_its_picture_is_marked_like_any_finish(play):
    game = play("edit", "posts", size=(40, 16)).press(*"jjjj", ".", "j", ".", "j", ".")
    assert (game.text.count("●"), game.text.count("(*)")) == (0, 4)


@pytest.mark.parametrize("size", [(40, 16), (80, 24), (140, 45)])
def test_the_cursor_never_hides_the_finish(play, size):
    game = play("pegs", size=size)
    assert re.search(r"\[\(o\)\]|┃ │\(o\)│ ┃", game.text)
    assert "(o)" in game.press("left").text


def test_on_a_tight_board_the_cursor_and_the_finish_have_a_side_each(play):
    assert "[o)" in play("pegs", "wiegleb", size=(40, 16)).text


@pytest.mark.parametrize("size", [(80, 24), (140, 45), (200, 70)])
@pytest.mark.parametrize("game", ["pegs", "waterloo", "campaign"])
def test_board_panel_and_message_are_one_centred_group(play, game, size):
    width, height = size
    lines = play(game, size=size).lines[1:-1]
    used = [y for y, line in enumerate(lines) if line]
    assert abs(used[0] - (height - 3 - used[-1])) <= 3
    assert all(below - above <= 2 for above, below in pairwise(used))
    left = min(len(lines[y]) - len(lines[y].lstrip()) for y in used)
    assert abs(left - (width - max(map(len, lines)))) <= 8


def test_the_best_of_a_puzzle_not_yet_won_says_what_it_counts(play):
    assert "Your best 26 pegs" in play("pegs").press(*keys_for(DEAD_END), "n").prose


def test_why_is_a_caption_in_the_list_and_no_move(play):
    review = play("pegs").press(*keys_for(DEAD_END), "v").think()
    assert "╰ see why" in [text for *_, text, style in review.canvas.runs() if style.dim]


@pytest.mark.parametrize("size", [(40, 16), (80, 24)])
def test_names_on_the_scoreboard_are_whole(play, size):
    play("pegs", "--vacancy", "d4", "--finish", "d1").press(*keys_for(DEAD_END))
    assert "…" not in play(size=size).choose("Scoreboard").text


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
