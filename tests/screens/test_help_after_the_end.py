"""What is read after a game's end is help, if the player then goes back and plays on."""

import pytest

from known import BERGHOLT, CROSS, SLOW_WIN, jumps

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
