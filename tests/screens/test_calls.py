"""Learning that it is your turn: on any screen, by the bell, and in the shell."""

import time

import pytest

from between_friends import take_turns
from pegwaterloo.control.events import Resize
from pegwaterloo.plain import Dialogue
from pegwaterloo.plain.pager import Pager


@pytest.mark.parametrize("size", [(40, 16), (80, 24)])
@pytest.mark.parametrize("command", ["", "pegs", "learn", "edit", "campaign --with right"])
def test_the_top_line_names_a_friend_and_the_bell_rings_once(pair, friend, command, size):
    _, right = pair()
    friend("left", "waterloo --with right").press("1").listen()
    left = friend("left", command, size=size)
    assert ("has moved" in left.text, left.session.take_ring()) == (False, False)
    right.listen().press("5").listen()
    assert "right has moved" in left.listen().lines[0]
    assert (left.session.take_ring(), left.listen().session.take_ring()) == (True, False)
    friend("left", "waterloo --with right")
    assert "has moved" not in left.listen().text


def test_a_challenge_an_ending_and_several_friends_are_named(friend):
    left = friend("left", "pegs")
    ann = friend("ann", "waterloo --with left")
    assert "ann challenges you" in left.listen().lines[0]
    friend("left", "waterloo --with ann")
    ann.press("n", "enter").listen()
    assert "ann has ended a game" in left.listen().lines[0]
    for name in ("bob", "cy"):
        friend(name, "campaign --with left")
        left.listen()
    assert "cy, bob and 1 more have played" in left.lines[0]


def test_what_was_waiting_at_the_start_is_named_but_does_not_ring(friend):
    friend("left")
    friend("right", "waterloo --with left")
    left = friend("left", "pegs")
    assert ("right challenges you" in left.text, left.session.take_ring()) == (True, False)


def test_a_file_that_comes_twice_rings_once(friend, folder):
    left = friend("left", "pegs")
    friend("right")
    before = (folder / "right.json").read_bytes()
    friend("right", "waterloo --with left")
    rings = []
    for data in [(folder / "right.json").read_bytes(), before] * 2:
        (folder / "right.json").write_bytes(data)
        rings.append(left.listen().session.take_ring())
    assert rings == [True, False, False, False]


@pytest.mark.parametrize(("seconds", "rings"), [(28, False), (31, True)])
def test_in_their_own_game_it_rings_only_after_a_long_wait(pair, seconds, rings):
    left, right = pair()
    left.context.now = lambda: time.time() + 100  # the player thinks for long, which is no wait
    left.press("1").listen()
    left.context.now = lambda: time.time() + 100 + seconds
    right.listen().press("5").listen()
    assert (left.listen().session.take_ring(), "has moved" in left.text) == (rings, False)


def test_settings_can_silence_the_bell(friend):
    friend("left", "").choose("Settings").press("end", "enter")
    left = friend("left", "pegs")
    friend("right", "waterloo --with left")
    assert ("challenges you" in left.listen().text, left.session.take_ring()) == (True, False)


@pytest.mark.parametrize("is_on_terminal", [True, False])
def test_plain_mode_says_it_in_a_line_on_a_terminal(friend, is_on_terminal):
    pager = Pager((lambda: Resize(80, 24)) if is_on_terminal else None)
    dialogue = Dialogue(friend("left", "pegs").session, None, pager)
    dialogue.begin()
    friend("right", "waterloo --with left")
    assert (dialogue.news(), dialogue.news()) == (
        ["right challenges you (waterloo)."] * is_on_terminal,
        [],
    )


def test_wait_says_that_it_is_waiting(pair):
    left, right = pair()
    dialogue = Dialogue(left.session, None)
    dialogue.begin()
    assert dialogue.reply("1") == ["You bombed square 1. right's turn."]
    assert dialogue.reply("wait") == ["Waiting for right."]
    right.listen().press("5").listen()
    assert (dialogue.news(), dialogue.news()) == (["right bombed square 5. Your turn."], [])
    assert "You resigned." in dialogue.reply("resign")[0]


def test_brief_prints_one_line_only_if_it_is_your_turn(pair, friend, run, become, folder):
    def brief(name):
        become(name)
        done = run("friends", "--brief")
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout

    take_turns(*pair("campaign"), "e5")
    assert (brief("left"), brief("right")) == ("", "Your turn against left (campaign).\n")
    friend("ann", "waterloo --fuses --with right").press("5").listen()
    assert brief("right") == "Your turn against ann (fuses) and left (campaign).\n"
    assert (brief("new"), brief("a b"), (folder / "new.json").exists()) == ("", "", False)
    folder.rename(folder.with_name("away"))
    assert brief("left") == ""


def test_brief_is_silent_with_no_folder_and_refuses_json(run):
    done = run("friends", "--brief")
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
    assert "--brief cannot be given with --json" in run("friends", "--brief", "--json").stderr
