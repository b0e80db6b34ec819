"""What is read after a game's end is help, if the player then goes back and plays on."""

import sqlite3
from contextlib import closing

import pytest

from known import BERGHOLT, CROSS, SLOW_WIN, jumps
from pegwaterloo.control.events import Key, Paste

LOST_CROSS = "d3-d1 d5-d3 d3-b3"


@pytest.mark.parametrize("way_back", ["uuu", "nuuuu"])
def test_a_win_after_reading_which_jump_lost_is_assisted_and_sets_no_best(play, way_back):
    game = play("pegs", "cross").type(LOST_CROSS).think()
    game.press("w").think().press("esc")
    assert game.records == [("lost", False)]
    game.press(*way_back).type(CROSS)
    assert game.records == [("won", True)]
    assert "Your best 3 pegs" in game.prose


def test_undoing_an_ending_before_anything_is_said_of_it_is_no_help(play):
    game = play("pegs", "cross").type(LOST_CROSS).press(*"uuu").type(CROSS)
    assert game.records == [("won", False)]


def test_a_new_game_after_an_explained_loss_is_unaided(play):
    game = play("pegs", "cross").type(LOST_CROSS).press("v").think().press("esc", "n")
    assert game.type("d3-b3").press("u").type(CROSS).records == [("lost", False), ("won", False)]


def test_copying_pars_line_after_a_win_sets_no_best(play):
    game = play("pegs").type(SLOW_WIN).press("s").think().press("esc")
    game.press(*"u" * len(jumps(SLOW_WIN))).type(BERGHOLT)
    assert game.records == [("won", False)]
    assert [best.move_count for _, best in game.store.bests() if not best.assisted] == [19]


def test_a_first_win_is_not_praised_if_another_copy_took_a_hint(play):
    first, rest = BERGHOLT.split(" ", 1)
    game = play("pegs").type(first)
    play("pegs").press("i").think()
    assert "no help" not in game.type(rest).prose
    assert game.records == [("won", True)]


def undone_loss(play):
    return play("pegs", "cross").type(LOST_CROSS).press(*"uuu")


def read_the_answer(review):
    assert "Hint: d3-" in review.think().press("i").text


@pytest.mark.parametrize("keys", ["enter", "tab enter"], ids=["recent", "best"])
def test_a_review_from_the_scoreboard_is_help_for_the_game_that_was_undone(play, keys):
    game = undone_loss(play)
    read_the_answer(game.press("esc").choose("Scoreboard").press(*keys.split()))
    game.press("esc", "esc").choose("Continue")
    assert game.type(CROSS).records == [("won", True)]


def test_a_best_whose_record_was_replaced_still_helps_its_game(play):
    game = play("pegs", "cross").type("d3-b3 d5-d3 d3-f3").press(*"uuu").type(LOST_CROSS)
    game.press(*"uuu").type("d3-b3")
    play().choose("Scoreboard").press("tab", "enter")
    assert game.press("u").type(CROSS).records == [("won", True)]


@pytest.mark.parametrize("has_undone", [True, False])
def test_a_review_in_a_second_copy_is_help(play, has_undone):
    game = undone_loss(play) if has_undone else play("pegs", "cross").type(LOST_CROSS)
    read_the_answer(play("review", "pegs", "cross", LOST_CROSS))
    assert game.records == [("lost", False)]
    assert game.press(*"uuu").type(CROSS).records == [("won", True)]


def test_a_review_is_no_help_for_a_game_that_was_begun_afresh(play):
    game = play("pegs", "cross").type(LOST_CROSS).press("n").type("d3-b3")
    read_the_answer(play().choose("Scoreboard").press("enter"))
    assert game.press("u").type(CROSS).records[-1] == ("won", False)


@pytest.mark.parametrize("key", ["i", "a pasted line"])
def test_help_that_a_locked_store_refused_counts_in_another_copy(play, home, key):
    game = play("pegs", "cross").type("d3-b3")
    other = play("pegs", "cross") if key == "i" else play()
    with closing(sqlite3.connect(home / "pegwaterloo.db")) as lock:
        lock.execute("BEGIN IMMEDIATE")
        other.send(Key(key) if key == "i" else Paste("pegs cross d3-b3")).think()
    assert game.press("u").type(CROSS).records == [("won", True)]


def test_a_review_of_a_record_helps_a_game_that_has_since_ended_otherwise(play):
    game = play("pegs").type(SLOW_WIN).press("u").type("c4-a4")
    play().choose("Scoreboard").press("enter")
    assert game.press("u").game.assisted
