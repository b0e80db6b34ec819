"""A game that the source knows nothing of, added through one entry in the table."""

import json

import pytest

import heap as tiny
from monkey import Monkey
from pegwaterloo.control.events import Paste
from pegwaterloo.control.friends.matches import Match
from pegwaterloo.control.games import GAMES
from pegwaterloo.control.play.parts import Coach
from pegwaterloo.engine.errors import InputError
from pegwaterloo.plain import Dialogue


@pytest.fixture(autouse=True)
def entry(monkeypatch):
    monkeypatch.setitem(GAMES, "heap", tiny.HEAP)


@pytest.fixture
def heap(play):
    return play().choose("Heap")


def test_it_is_played_from_the_title_with_undo_redo_and_hints(heap):
    assert heap.press("2").moves == ["2", "1"]
    assert (heap.press("u").moves, heap.press("r").moves) == ([], ["2", "1"])
    assert "Hint: 2." in heap.press("i").text
    assert heap.press("i").records == [("won", True)]


def test_it_is_saved_resumed_and_scored(heap, play):
    heap.type("1")
    assert play().choose("Heap").moves == ["1", "1"]
    assert play().choose("Continue").press("2").moves == ["1", "1", "2", "1"]
    scores = play().choose("Scoreboard").prose
    assert ("Heap, max" in scores, "Heap 1 lost" in scores) == (True, True)


def test_its_review_finds_the_slip_and_judges_tries(heap):
    assert "Find a better move." in heap.press("1", "1", "v").prose
    assert "Try another." in heap.press("1").prose
    assert "Yes: that is better." in heap.press("2").prose


def test_its_own_line_reads_back(heap, play, run):
    line = heap.press("1", "1", "v", "x").app.shared.text
    assert line == "heap 1 1 1 2"
    assert play().send(Paste(line)).press("end").moves == ["1", "1", "1", "2"]
    judged = json.loads(run("review", line, "--json").stdout)["moves"]
    assert [move["slip"] for move in judged] == [True, False, False, False]
    assert "move 3, 2: too few pegs" in run("review", "heap 2 2 2", "--json").stderr


def test_two_friends_play_it_and_take_turns_to_start(friend):
    friend("right")
    left = friend("left").choose("right").choose("Heap").press("2").listen()
    right = friend("right").choose("Heap, with left")
    assert "no undo or help" in left.press("i").prose
    for player, key in (right, "1"), (left, "2"):
        player.listen().press(key).listen()
    assert (left.records, right.listen().records) == ([("won", False)], [("lost", False)])
    right.press("n", "1").listen()
    assert left.listen().press("n").moves == ["1"]


def test_it_is_played_in_plain_mode(heap):
    dialogue = Dialogue(heap.session, None)
    assert "Type a move" in " ".join(dialogue.begin())
    assert dialogue.reply("1") == ["3 left."]
    assert dialogue.reply("undo") == ["5 left."]
    assert "Take 1 or 2." in " ".join(dialogue.reply("3"))


def test_it_can_do_without_a_coach(play, monkeypatch):
    monkeypatch.setattr(tiny, "HeapCoach", Coach)
    game = play().choose("Heap")
    assert ("no hints" in game.press("i").prose, game.game.assisted) == (True, False)
    assert game.press("1", "1", "v").press("home", "right").moves == ["1"]


@pytest.mark.parametrize("seed", range(3))
def test_the_monkey_finds_no_fault_with_the_defaults(heap, seed):
    Monkey(heap.press("1"), seed).use_the_screen(90)


def test_no_move_is_taken_from_a_friend_after_the_end(monkeypatch):
    monkeypatch.setattr(tiny.HeapRules, "result", lambda self, heap: "won" * (heap.pegs <= 3))
    with pytest.raises(InputError, match="the game is over"):
        Match("a", "b", "heap", "0" * 16, 1, 0).with_moves(("2", "1"))
