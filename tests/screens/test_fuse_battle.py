import json
import re

from pegwaterloo.control.events import Key, Tick

DRAW = ("12358749" * 3)[:22]


def test_hints_beat_the_emperor_in_13_bombs(play):
    battle = play("waterloo", "--fuses", "--level", "emperor").press(*"i" * 14)
    assert ("You won" in battle.text, len(battle.moves)) == (True, 13)


def test_fuses_show_their_length_and_the_oldest_goes_off(play):
    battle = play("waterloo", "--fuses", "--two-players", size=(40, 16)).press(*"142597")
    assert re.search(r"●~\* .* ●~~\* ", battle.lines[2])
    assert (battle.text.count("~~~*"), battle.text.count("going")) == (2, 2)
    battle.send(Key("3")).send(Tick())
    assert "»*«" in battle.lines[2]
    assert re.search("│ +1 +│", battle.press().lines[2])


def test_a_battle_with_fuses_is_saved_undone_and_resumed(play):
    play("waterloo").press("5")
    moves = play("waterloo", "--fuses", "--seed", "3").press("2").moves
    play("pegs").press(*"kkJ")
    for options in ([], ["--fuses"]):
        resumed = play("waterloo", *options)
        assert (resumed.moves, "Fuses" in resumed.text) == (moves, True)
    assert resumed.press("u").moves == []
    assert "Fuses" not in play("waterloo", "--seed", "1").press("5").text
    assert play("waterloo", "--fuses").press("r").moves == moves


def test_it_has_its_own_tally_list_help_and_review(play, run):
    battle = play("waterloo", "--fuses", "--level", "emperor", "--seed", "1")
    while not battle.game.is_over:
        battle.press(str(battle.game.position.free[0] + 1))
    assert re.search(r"Your \d+\w\w bomb, on square \d, l", battle.press("v", "enter").text)
    assert "an army has only three" in battle.press("esc", "esc", "?").prose
    board = play().choose("Scoreboard")
    assert re.findall("Emperor.*", board.text) == ["Emperor, fuses  1 lost"]
    assert "Review · Fuses" in board.press("enter").text
    assert (
        "A draw: the same position"
        in play("waterloo", "--fuses", "--two-players").press(*DRAW).text
    )
    scores = json.loads(run("scores", "--json").stdout)
    assert scores["games"] == scores["two_player_games"] == []
    found = [(game["game"], game["level"], game["result"]) for game in scores["fuse_games"]]
    assert found == [("waterloo", "emperor", "lost"), ("waterloo", None, "drawn")]


def test_a_loss_that_was_forced_blames_no_bomb(play):
    battle = play("waterloo", "--fuses", "--level", "emperor", "--first", "computer")
    assert "no slip was made" in battle.press(*"i" * 12, "enter").text


def test_one_page_chooses_rules_opponent_and_who_starts(play):
    page = play().choose("Waterloo").press("right", "down", "left", "down", "space")
    battle = page.press("enter")
    assert (battle.game.saved().game, battle.opponent, battle.first) == (
        "fuses",
        "recruit",
        "computer",
    )
    assert "Napoleon" in page.press("esc", "up", "left").text


def test_two_players_keep_a_running_score(play):
    battle = play("waterloo", "--two-players").press(*"14253")
    battle.press(*"ur", "n", *"14253", "n", *"14253", "n", "u")
    assert re.search(r"(?s)Wellington +2.*Napoleon +1.*Drawn +0", battle.text)


def test_x_shares_a_battles_result(play):
    battle = play("waterloo", "--level", "emperor", "--seed", "1").press(*"1234x")
    assert battle.app.shared.text.startswith("Waterloo, emperor: lost in 6 bombs.")


def test_no_rematch_is_lost_before_it_begins(play):
    battle = play("waterloo", "--fuses", "--level", "emperor").press(*"i" * 14, "n")
    assert battle.moves == []
    battle = play("waterloo", "--fuses", "--level", "recruit").press(*"i" * 14, "n")
    assert len(battle.moves) == 1
