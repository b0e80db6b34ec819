"""What a player earned stays earned, and only real help counts as help."""

import pytest

from known import BERGHOLT, CROSS, DEAD_END, NEAR_MISS, SLOW_WIN, jumps, keys_for
from pegwaterloo.control.events import Paste, Solved
from pegwaterloo.engine.pegs.solver.verdicts import Answer


@pytest.mark.parametrize(
    ("level", "keys", "result"), [("emperor", "1234", "lost"), ("recruit", "1357", "won")]
)
def test_a_battles_first_ending_is_its_record(play, level, keys, result):
    battle = play("waterloo", "--level", level, "--seed", "1").press(*keys)
    tally = battle.tally
    assert battle.press(*"ur").records == [(result, False)]
    assert battle.tally == tally


def test_an_unaided_win_outlives_the_solution(play):
    game = play("pegs", "cross").press(*keys_for(CROSS), *"uuuuus")
    game.wait_for("You won")
    assert game.records == [("won", False)]


@pytest.mark.parametrize(
    ("first", "aid", "then", "kept"),
    [
        (BERGHOLT, "", SLOW_WIN, SLOW_WIN),
        (BERGHOLT, "c", SLOW_WIN, BERGHOLT),
        (NEAR_MISS, "c", SLOW_WIN, SLOW_WIN),
        (NEAR_MISS, "", DEAD_END, DEAD_END),
        (BERGHOLT, "", DEAD_END, BERGHOLT),
    ],
    ids=range(5),
)
def test_which_ending_replaces_a_record(play, first, aid, then, kept):
    game = play("pegs").press(*keys_for(first), *"u" * 31, *aid, *keys_for(then, cursor="d6"))
    assert [record.saved.moves_played for record in game.store.records()] == [jumps(kept)]


def test_reaching_the_same_ending_again_changes_nothing(play):
    game = play("pegs").press(*keys_for(DEAD_END), "b").think().press("r")
    assert game.records == [("lost", False)]


@pytest.mark.parametrize(("game", "move"), [("pegs cross", ["k", "enter"]), ("waterloo", ["5"])])
@pytest.mark.parametrize("is_turned_off", [True, False])
def test_a_coach_left_on_is_help_only_once_the_player_moves(play, game, move, is_turned_off):
    play("pegs", "plus").press("c")
    player = play(*game.split()).think()
    assert "Coach" in player.text
    assert "draw" not in player.text
    assert not player.game.assisted
    assert player.press(*"c" * is_turned_off, *move).game.assisted != is_turned_off


def test_a_coach_left_on_says_nothing_of_a_resumed_game(play):
    play("pegs").press(*"kkJ")
    play("pegs", "plus").press("c")
    game = play("pegs", "english").think()
    assert ("winnable" in game.text, game.game.assisted) == (False, False)
    assert "Still winnable" in game.press("tab", "enter").think().text


def test_help_that_told_nothing_is_not_help(unsolved):
    game = unsolved.press("i", "esc", "b").think()
    start, coach = game.puzzle.start, game.screen.coach.findings
    unjudged = next(jump for jump in start.jumps() if not coach.verdict(start.after(jump)))
    game.type(start.board.jump_name(unjudged)).press("i")
    for _ in ("the verdict", "the best line"):
        game.send(Solved(game.question, Answer("unknown", "Time ran out.")))
    assert not game.game.assisted
    assert game.press(*"ui").think().game.assisted


def test_after_the_end_x_shares_the_start(play):
    shared = play("pegs", "cross").press(*keys_for(CROSS), "x").app.shared.text
    assert "5 moves" in shared
    assert "Cross" in play("pegs", shared.split()[-1]).lines[0]


def test_no_way_back_is_offered_where_there_is_none(play):
    game = play("pegs", "english", "--finish", "c3").press(*"llHi").think()
    assert "b goes back" not in game.text
    assert "b rewind" not in game.text


@pytest.mark.parametrize("seed", ["9" * 4300, "-" + "9" * 4300], ids=["largest", "smallest"])
def test_the_longest_seed_resumes_and_has_a_rematch(play, seed):
    moves = play("waterloo", f"--seed={seed}").press("5").moves
    assert play("waterloo").moves == moves
    assert len(play("waterloo").press("n", "5").moves) == 2


def test_capitals_act_and_other_keys_and_pastes_say_that_they_do_not(play):
    game = play("pegs").press(*"kkJU")
    assert game.moves == []
    assert "does nothing here." in game.press("г").text
    assert "Pasted text does nothing" in game.send(Paste("r")).text
    assert "nothing" not in game.press("left").text
    assert game.press("Q").app.has_quit
