"""Moves that are typed after a colon, or pasted."""

import pytest

from known import BERGHOLT, jumps
from pegwaterloo.control.events import Paste


def test_a_whole_game_can_be_typed_and_that_is_not_help(play):
    assert play("pegs").type(BERGHOLT).records == [("won", False)]


@pytest.mark.parametrize("text", ["1. D2 -> D4\n2. f3-d3\n", "d2d4, f3d3"])
def test_a_paste_is_played(play, text):
    assert play("pegs").send(Paste(text)).moves == ["d2-d4", "f3-d3"]


def test_one_wrong_move_plays_none_and_leaves_the_line_open(play):
    game = play("pegs").type("d2-d4 f3-f5")
    assert (game.moves, "Move 2, 'f3-f5': f5 is not empty." in game.text) == ([], True)
    assert game.press("backspace", "backspace", "d", "3", "enter").moves == jumps("d2-d4 f3-d3")
    assert "Moves:" not in game.text


def test_while_typing_every_key_is_a_letter_and_esc_only_closes_the_line(play):
    game = play("pegs").press(":", *"qun?")
    assert ("Moves: qun?_" in game.text, game.app.has_quit) == (True, False)
    assert "Leave one peg" in game.press("esc").text


def test_a_paste_goes_into_an_open_line_and_no_control_character_with_it(play):
    assert "Moves: d2?[1m_" in play("pegs").press(":").send(Paste("d2\x1b[1m\n")).text


def test_squares_are_typed_by_digit_or_name_and_each_is_answered(play):
    battle = play("waterloo", "--level", "emperor").type("1. a1 2. 9")
    assert battle.moves[:3] == ["a1", "b2", "c3"]
    assert len(battle.moves) == 4


@pytest.mark.parametrize(
    ("text", "why"),
    [("1 5", "Move 2: square 5 is already bombed"), ("1 x", "Move 2, 'x'"), ("10", "1 to 9")],
)
def test_a_wrong_square_plays_none(play, text, why):
    battle = play("waterloo", "--level", "emperor").type(text)
    assert (battle.moves, why in battle.text) == ([], True)


@pytest.mark.parametrize("game", ["pegs", "waterloo"])
def test_any_other_paste_does_nothing(play, game):
    player = play(game).send(Paste("see you at 5"))
    assert (player.moves, "Pasted text does nothing" in player.text) == ([], True)
