import re

import pytest

from pegwaterloo.control.events import Key


def lost_battle(play):
    """Against the emperor's opening, bombing in reading order always loses."""
    battle = play("waterloo", "--level", "emperor", "--seed", "1")
    return battle.press(*"123456789")


def test_the_computer_replies_and_its_bomb_is_marked(play):
    battle = play("waterloo", "--level", "emperor").press("1")
    assert battle.moves == ["a1", "b2"]
    assert "Emperor bombed square 5. Your turn." in battle.text
    assert battle.text.count("last") == 1


def test_arrows_and_enter_drop_a_bomb(play):
    battle = play("waterloo").press("up", "up", "right", "right", "enter")
    assert battle.moves[0] == "c1"
    assert "Square 3 is already bombed." in battle.press("space").text
    assert len(battle.moves) == 2


def test_a_key_during_the_reply_is_not_lost(play):
    battle = play("waterloo", "--level", "emperor").send(Key("1"))
    assert battle.pause
    assert battle.send(Key("9")).moves[:3] == ["a1", "b2", "c3"]


def test_the_seed_decides_the_replies_and_any_square_is_possible(play):
    def reply(seed):
        return play("waterloo", "--seed", str(seed)).press("5").moves[1]

    replies = [reply(seed) for seed in range(40)]
    assert len(set(replies)) == 8
    assert replies[:5] == [reply(seed) for seed in range(5)]


def test_a_loss_offers_its_review_and_leaves_the_field(play):
    battle = lost_battle(play)
    assert "You lost the battle." in battle.text
    assert ("Enter see what went wrong" in battle.text, "square" in battle.text) == (True, False)
    assert "╔" in battle.text
    assert battle.records == [("lost", False)]
    assert battle.tally.lost == 1


def test_a_rematch_swaps_the_starter_and_undo_brings_the_battle_back(play):
    battle = lost_battle(play)
    moves = battle.moves
    assert (battle.press("n").first, len(battle.moves)) == ("computer", 1)
    assert (battle.press("u").first, battle.moves) == ("you", moves)
    assert battle.records == [("lost", False)]


def test_undo_takes_back_both_bombs_and_counts_as_help(play):
    battle = play("waterloo", "--first", "computer", "--seed", "1")
    assert "Nothing to undo." in battle.press("u").text
    assert "assisted" not in battle.text
    moves = battle.press(str(battle.game.position.free[0] + 1)).moves
    assert battle.press("u").moves == moves[:1]
    assert "assisted" in battle.text
    assert battle.press("r").moves == moves


def test_going_back_and_following_hints_leaves_the_loss_on_record(play):
    battle = lost_battle(play).press("b")
    assert (len(battle.moves), battle.records) == (4, [("lost", False)])
    assert "Hint: square 7" in battle.press("i").text
    assert "A draw" in battle.press(*"iiiii").text
    assert battle.records == [("lost", False)]
    assert battle.tally == (0, 1, 0, 0)


def test_the_coach_says_what_each_square_leads_to(play):
    battle = play("waterloo", "--two-players").press("5", "c")
    squares = "".join(line[:54] for line in battle.lines[2:20])
    assert (squares.count("draw"), squares.count("loss")) == (4, 4)


def test_two_players_stay_out_of_the_record(play):
    battle = play("waterloo", "--two-players").press(*"14253")
    assert "Wellington won the battle!" in battle.text
    assert "Classic" not in play().choose("Scoreboard").text


@pytest.mark.parametrize(("options", "bombs"), [((), 2), (("--level", "classic"), 0)])
def test_a_battle_resumes_only_with_no_option(play, options, bombs):
    play("waterloo", "--level", "emperor").press("5")
    assert len(play("waterloo", *options).moves) == bombs


def test_the_mouse_bombs_a_square(play):
    assert play("waterloo").click_on("  9  ").moves[0] == "c3"


def test_each_rematch_has_the_next_seed(play):
    battle = lost_battle(play)
    assert battle.press("n").game.saved().start == "computer 2"
    assert battle.press("n").game.saved().start == "computer 3"


def test_the_last_mistake_is_blamed_and_gone_back_to(play):
    battle = play("waterloo", "--two-players").press(*"5281349")
    assert "Back to before square 4." in battle.press(*"uu", *"47", "b").text
    assert len(battle.moves) == 5


@pytest.mark.parametrize(
    ("keys", "said", "is_help"),
    [
        ("i", "Hint:", True),
        ("b", "No slip to take back.", False),
        ("5b", "No slip to take back.", True),
        ("c", "draw", True),
        ("12b", "Back to before", True),
        ("r", "Nothing to redo.", False),
        ("142537c", "Wellington won", False),
    ],
)
def test_what_counts_as_help(play, keys, said, is_help):
    battle = play("waterloo", "--two-players").press(*keys)
    assert said in battle.text
    assert battle.game.assisted == is_help


def test_a_battle_is_saved_from_its_first_bomb_and_resumes_on_its_last(play):
    assert not list(play("waterloo", "--seed", "1").press("left").store.unfinished(["waterloo"]))
    battle = play("waterloo", "--first", "computer")
    assert "A new game" not in battle.press("n").text
    resumed = play("waterloo")
    assert (resumed.moves, resumed.pause) == (battle.moves, None)
    assert resumed.app.scene().body.cursor == battle.history.last_move


def test_a_rematch_keeps_the_tally_and_the_coach(play):
    text = lost_battle(play).press("c", "n").text
    assert re.search(r"(?s)Lost +1.*Coach", text)
