import re

import pytest

from known import BERGHOLT, CROSS, DEAD_END, NEAR_MISS, jumps, keys_for
from player import place_of


def test_a_win_is_announced_recorded_and_shown_as_the_best(play):
    game = play("pegs").press(*keys_for(BERGHOLT))
    assert game.moves == jumps(BERGHOLT)
    assert "You won! One peg in d4, in 18 moves." in game.text
    assert game.records == [("won", False)]
    assert re.search(r"(?s)Your best +18.*Par +18", game.text)


def test_a_near_miss_says_so(play):
    game = play("pegs").press(*keys_for(NEAR_MISS))
    assert "No jumps left. A near miss: one peg in a4, not d4." in game.text
    assert game.records == [("lost", False)]


def test_a_dead_end_is_noticed_at_once_and_the_board_stays(play):
    game = play("pegs").press(*keys_for(DEAD_END))
    assert "No jumps left, with 26 pegs on the board." in game.text
    before = game.lines[:20]
    assert game.press("up", "shift+left", "5", "tab").lines[:20] == before
    assert re.search("No jumps left.*That key does nothing here", game.prose)
    assert game.press("u").moves == jumps(DEAD_END)[:-1]


@pytest.mark.parametrize(
    ("board", "cursor"),
    [("english", "d4"), ("european", "d3"), ("cross", "d4"), ("triangle", "a1")],
)
def test_the_cursor_starts_on_the_vacancy_else_the_centre(play, board, cursor):
    assert play("pegs", board).cursor == cursor


def test_the_cursor_stops_at_the_edge(play):
    game = play("pegs")
    assert game.press(*"kkkkk").cursor == "d1"
    assert game.press(*"hhh").cursor == "c1"


def test_a_chosen_peg_shows_where_it_can_land(play):
    game = play("pegs", "cross").press("up", "enter")
    assert [game.hole(name) for name in ("d3", "b3", "f3", "d1")] == [" * ", "{o}", "{o}", "{o}"]
    assert "d3 can land in d1 or b3 or f3." in game.text
    assert game.press("esc").hole("d3") == "[*]"
    assert game.press("space", "space").hole("d3") == "[*]"


def test_tab_visits_pegs_that_can_jump_and_then_landings(play):
    game = play("pegs")
    assert [game.press("tab").cursor for _ in range(5)] == ["f4", "d6", "d2", "b4", "f4"]
    assert game.press("shift+tab").cursor == "b4"
    assert game.press("enter", "tab", "enter").moves == ["b4-d4"]


@pytest.mark.parametrize(
    ("keys", "why"),
    [
        ("k enter", "d3 cannot jump. Tab finds a peg that can jump."),
        ("k k enter up", "d2 would jump off the board"),
        ("k J", "there is no peg in d4 to jump over"),
        ("k H", "b3 is not empty"),
    ],
)
def test_a_refused_move_changes_nothing_and_says_why(play, keys, why):
    game = play("pegs").press(*keys.split())
    assert why in game.text
    assert game.moves == []


def test_undo_and_redo_put_the_cursor_on_the_peg_that_moved(play):
    game = play("pegs").press(*"kkJ", *"ll")
    assert (game.press("u").cursor, game.moves) == ("d2", [])
    assert "Nothing to undo." in game.press("u").text
    assert (game.press("r").cursor, game.moves) == ("d4", ["d2-d4"])
    assert "Nothing to redo." in game.press("r").text


def test_a_game_resumes_with_its_undo_and_redo(play):
    play("pegs").press(*keys_for("d2-d4 f3-d3 e1-e3"), "u")
    game = play("pegs", "English")
    assert (game.moves, game.cursor) == (["d2-d4", "f3-d3"], "d3")
    assert game.press("r").moves[-1] == "e1-e3"
    assert game.press(*"uuu").moves == []


def test_starting_another_game_deletes_nothing(play):
    play("pegs").press(*"kkJ")
    play("pegs", "cross").press(*"kH")
    assert play("pegs").moves == ["d3-b3"]
    assert play("pegs", "english").moves == ["d2-d4"]


def test_undo_straight_after_starting_again_brings_the_old_game_back(play):
    game = play("pegs").press(*"kkJ", "n")
    assert game.moves == play("pegs").moves == []
    assert game.press("n", "left", "u").moves == ["d2-d4"]
    assert play("pegs").moves == ["d2-d4"]
    assert game.press("n", *"llH", "u", "u").moves == []


def test_a_game_has_one_record_and_its_win_stands(play):
    game = play("pegs").press(*keys_for(NEAR_MISS), "u")
    assert game.records == [("lost", False)]
    game.press(*keys_for("b4-d4", cursor="c4"))
    assert game.records == [("won", False)]
    game.press("u", *keys_for("c4-a4", cursor="b4"))
    assert "near miss" in game.text
    assert game.records == [("won", False)]


def test_a_finish_that_the_class_rules_out_gets_a_warning(play):
    assert "Warning" in play("pegs", "english", "--finish", "c3").text
    assert "Warning" not in play("pegs", "english", "--finish", "d1").text


def test_the_finish_is_marked(play):
    assert play("pegs", "european").hole("d2") == "(*)"


def test_the_share_code_opens_the_position_on_screen(play):
    game = play("pegs").press(*"kkJx")
    code = next(line.split()[-1] for line in game.lines if "Share code" in line)
    assert play("pegs", code.lower()).puzzle.start == game.game.position


def test_the_mouse_picks_a_peg_and_then_its_landing(play):
    game = play("pegs", "cross")
    for move in CROSS.split():
        for name in move.split("-"):
            game.click(*place_of(game.lines, name))
    assert "You won!" in game.text


def test_on_the_triangle_up_takes_the_only_open_slant(play):
    assert play("pegs", "triangle").press("tab", "enter", "up").moves == ["a3-a1"]
    assert play("pegs", "triangle").press("n", "shift+tab", "K").moves == ["c3-a1"]


@pytest.mark.parametrize(("key", "jump"), [("left", "a1-a3"), ("right", "a1-c3")])
def test_on_the_triangle_left_or_right_picks_between_two_slants(play, tmp_path, key, jump):
    (tmp_path / "fork").write_text("*\n**\nooo\noooo\nooooo")
    game = play("pegs", str(tmp_path / "fork")).press("up", "up", "up", "enter", "down")
    assert "Left lands in a3, Right in c3." in game.text
    assert game.press(key).moves == [jump]


def test_arrows_reach_every_hole_of_the_triangle(play):
    game = play("pegs", "triangle")
    rows = [[game.press("down", *"hhhh", *"l" * n).cursor] for n in (0, 2, 1, 4)]
    assert rows == [["a2"], ["c3"], ["b4"], ["e5"]]
    assert game.press(*"kkkk").cursor == "a1"


def test_playing_the_jump_that_redo_would_make_keeps_the_rest(play):
    game = play("pegs").press(*keys_for(DEAD_END), *"u" * 6, "J", *"r" * 5)
    assert game.moves == jumps(DEAD_END)
    assert "Nothing to redo." in game.press(*"u" * 6, *"jjllH", "r").text


def test_enter_is_offered_only_on_a_landing_and_a_move_clears_the_message(play):
    game = play("pegs").press("k", "enter", "tab", "enter")
    assert "cannot jump" not in game.text
    assert "jump here" not in game.text
    assert "jump here" in game.press("tab").text


def test_a_resumed_game_takes_the_name_that_it_was_opened_by(play, tmp_path):
    (tmp_path / "mine").write_text("\n".join(play("pegs").press(*"kkJ").puzzle.start.picture()))
    game = play("pegs", str(tmp_path / "mine"))
    assert ("Mine" in game.text, game.moves) == (True, ["d2-d4"])


def test_starting_again_keeps_the_best_and_no_other_puzzles(play):
    assert "Your best 5" in play("pegs", "cross").press(*keys_for(CROSS), "n").prose
    assert "Your best" not in play("pegs", "plus").text
