"""One unfinished game, open in several copies of the program."""

import shutil

import pytest

from known import CROSS, DATA
from pegwaterloo.control.events import Paste
from pegwaterloo.control.games import GAMES
from pegwaterloo.engine.campaign.rules import name
from pegwaterloo.store.location import FILE_NAME

GAMES_OF_EACH_KIND = {
    "pegs": (["pegs", "cross"], CROSS),
    "waterloo": (["waterloo", "--two-players"], "a1 a2 b1 b2 c1"),
    "fuses": (["waterloo", "--two-players", "--fuses"], "a1 a2 b1 b2 c1"),
}


def make(player, *moves):
    for move in moves:
        player.send(Paste(move, is_typed=True)).press()
    return player


def lines(player):
    return sorted(saved.moves for _, saved in player.store.unfinished(GAMES))


def copies(play, count, moves="d2-d4"):
    make(play("pegs"), *moves.split())
    return [play("pegs") for _ in range(count)]


@pytest.mark.parametrize("kind", GAMES_OF_EACH_KIND)
def test_the_same_moves_in_three_copies_are_one_game_and_one_win(play, kind):
    command, moves = GAMES_OF_EACH_KIND[kind]
    first, *middle, last = moves.split()
    make(play(*command), first)
    players = [play(command[0]) for _ in range(3)]
    for move in middle:
        for player in players:
            make(player, move)
        assert len(lines(players[0])) == 1
    for player in players:
        make(player, last)
    assert (players[0].records, lines(players[0])) == ([("won", False)], [])


def test_the_same_last_bomb_of_a_campaign_is_one_ending(play):
    first = play("campaign", "--level", "classic", "--seed", "1")
    while not first.game.is_over:
        others = [play("campaign") for _ in range(2)] if first.moves else []
        bomb = name(min(first.game.position.legal))
        for player in (first, *others):
            make(player, bomb)
        assert len(lines(first)) + len(first.records) == 1
    assert len(first.records) == 1


def test_a_game_from_format_1_does_not_fork(play, home):
    home.mkdir()
    shutil.copy(DATA / "format-1.db", home / FILE_NAME)
    one, other = play("pegs"), play("pegs")
    count = len(lines(one))
    make(one, "f3-d3")
    assert len(lines(make(other, "f3-d3"))) == count


def test_a_copy_may_lag_and_then_lead(play):
    one, other = copies(play, 2)
    make(one, "f3-d3", "e1-e3")
    assert lines(make(other, "f3-d3")) == ["d2-d4 f3-d3 e1-e3"]
    assert play("pegs").moves == ["d2-d4", "f3-d3", "e1-e3"]
    assert lines(make(other, "e1-e3", "e4-e2")) == ["d2-d4 f3-d3 e1-e3 e4-e2"]


def test_a_copy_that_leads_keeps_what_the_other_can_redo(play):
    one, other = copies(play, 2)
    make(one, "f3-d3", "e1-e3").press(*"uu")
    assert lines(make(other, "f3-d3")) == ["d2-d4 f3-d3 e1-e3"]


def test_a_copy_that_lags_does_not_reopen_a_finished_game(play):
    first, second, *rest = CROSS.split()
    make(play("pegs", "cross"), first)
    one, other = play("pegs"), play("pegs")
    make(one, second, *rest)
    assert lines(make(other, second)) == []


def test_an_undo_takes_no_move_from_another_copy(play):
    one, other = copies(play, 2)
    make(one, "f3-d3", "e1-e3")
    make(other, "f3-d3")
    assert lines(make(one.press("u"), "e5-e3")) == ["d2-d4 f3-d3 e5-e3"]
    assert lines(make(one.press(*"uu"), "b3-d3")) == ["d2-d4 b3-d3", "d2-d4 f3-d3 e5-e3"]


def test_forks_that_reach_the_same_ending_are_one_win(play):
    make(play("waterloo", "--two-players"), "a1", "a2", "b1", "b2")
    one, other = play("waterloo"), play("waterloo")
    make(one, "c1")
    make(make(other, "c3").press("u"), "c1")
    assert one.records == [("won", False)]


@pytest.mark.parametrize("is_fork", [False, True])
def test_a_hint_in_one_copy_makes_the_others_ending_assisted(play, is_fork):
    make(play("waterloo", "--two-players"), "a1", "a2", "b1", "b2")
    one, other = play("waterloo"), play("waterloo")
    one.press("i")
    if is_fork:
        make(one, "c3")
    assert "assisted" in make(other, "c1").text
    assert (other.records, len(lines(other))) == ([("won", True)], is_fork)


def test_a_hint_in_a_copy_that_lags_reaches_the_one_that_leads(play):
    first, second, *rest = CROSS.split()
    make(play("pegs", "cross"), first)
    one, other = play("pegs"), play("pegs")
    make(one, second)
    other.press("i").think()
    assert "no help" not in make(one, *rest).prose
    assert "assisted" in one.text
    assert [best.saved.assisted for best in one.store.bests()] == [True]


def test_help_after_a_fork_stays_with_its_own_line(play):
    one, other = copies(play, 2)
    make(one, "f3-d3")
    make(other, "b3-d3").press("i").think()
    assert "assisted" not in make(one, "e1-e3").text


def test_starting_again_before_any_move_sheds_the_help_and_leaves_one_game(play):
    game = play("pegs", "cross").press("i").think()
    assert "assisted" not in game.press("n").text
    assert [saved.assisted for _, saved in game.store.unfinished(GAMES)] == [False]


def test_copies_that_play_the_whole_game_in_turn_leave_one_game(play):
    first, *rest, last = CROSS.split()
    make(play("pegs", "cross"), first)
    players = [play("pegs") for _ in range(3)]
    for player in players:
        assert len(lines(make(player, *rest))) == 1
    for player in players:
        make(player, last)
    assert (players[0].records, lines(players[0])) == ([("won", False)], [])


def test_a_copy_that_may_follow_either_fork_has_the_help_of_both(play):
    one, other, third = copies(play, 3)
    make(one, "f3-d3")
    make(other, "b3-d3").press("i").think()
    assert "assisted" in make(third, "d5-d3").text
