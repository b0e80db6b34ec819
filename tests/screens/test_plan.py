"""The plan, the hints that follow it, and where a win leads."""

import re

import pytest

from known import BERGHOLT, SLOW_WIN, THROWN_AWAY, jumps
from pegwaterloo.control.events import Solved
from pegwaterloo.control.pegs.lesson import Lesson
from pegwaterloo.engine.pegs.solver.verdicts import Answer

TWO_MAPS = "pegs", "english", "--vacancy", "d3", "--finish", "d3"


@pytest.mark.parametrize("size", [(40, 16), (80, 24)])
def test_p_draws_numbered_blocks_until_the_next_key_and_is_help(play, size):
    game = play("pegs", size=size).press("p")
    assert ("Thinking" in game.text, game.game.assisted) == (True, False)
    game.think()
    signs = [game.glyph(cell.name) for cell in game.puzzle.board.cells]
    assert sorted(map(signs.count, "123456")) == [3, 3, 6, 6, 6, 6]
    assert re.search(r"(?s)1 3-purge.*6 (6-purge|L-purge)", game.text)
    assert ("6-purge across" in game.text, game.game.assisted) == (True, True)
    assert game.press("esc").glyph("g4") == "*"


def test_hints_follow_the_plan_package_by_package(play):
    game = play("pegs").press("p").think()
    plan = [jump for stage in game.screen.coach.plan for jump in stage.package.jumps]
    assert "3-purge: 3 jumps" in game.press("i").text
    assert "# block" in game.press("i").text
    assert list(game.press(*"i" * 60).game.history.played) == plan


def test_off_the_plan_a_hint_gets_a_new_one(play):
    game = play("pegs").press("p").think().type(" ".join(jumps(BERGHOLT)[:16]))
    assert game.press("i").think().screen.coach.plan[0].start == game.game.position
    assert "You won" in game.press(*"i" * 29).think().text


def test_the_steps_after_a_loose_jump_are_listed_and_get_their_own_map(play):
    game = play(*TWO_MAPS).press("p").think()
    assert re.search("Map 1 of 2.*After.*purge", game.prose)
    assert "Map 2 of 2" in game.press("p").text
    assert game.diagram.position.pegs_left < 32
    assert game.press("p").diagram.position == game.puzzle.start


def test_a_lost_game_has_no_plan(play):
    assert "No plan can win" in play("pegs").type(THROWN_AWAY).press("p").think().text


def test_being_told_that_no_plan_can_win_is_help(play):
    game = play("pegs").type(THROWN_AWAY).think()
    assert not game.game.assisted
    assert game.press("p").think().game.assisted


def test_a_win_after_a_look_at_the_plan_is_recorded_as_assisted(play):
    game = play("pegs").press("p").think().press("esc").type(BERGHOLT)
    assert game.records == [("won", True)]


def test_asking_for_a_plan_is_no_help_if_nothing_is_found_out(unsolved):
    game = unsolved.type("d2-d4").press("p")
    game.send(Solved(game.question, Answer("unknown", "")))
    assert ("No plan was found" in game.text, game.game.assisted) == (True, False)


def test_a_plan_is_not_marked_in_the_next_game(play):
    assert "#" not in play("pegs").press("p").think().press("i", "i", "n").text


def test_only_the_first_unaided_win_of_a_board_is_an_occasion_and_it_leads_on(play):
    assert "first win" not in play("pegs").press("c").type(BERGHOLT).press("c").text
    game = play("pegs").type(SLOW_WIN)
    assert ("from 32 pegs and with no help" in game.prose, "over par" in game.text) == (True, False)
    assert isinstance(game.press("enter").screen, Lesson)
    game = play("pegs", "english").type(SLOW_WIN)
    assert ("first win" in game.text, "1 over par" in game.text) == (False, True)
    assert game.press("enter").puzzle.name == "diagonal"
