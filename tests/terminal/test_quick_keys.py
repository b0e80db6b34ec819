"""Keys that come faster than frames: bursts, held keys, and pastes that are not marked."""

import pytest

from pegwaterloo.control.events import Click, Key, Paste
from pegwaterloo.loop import EndingGuard
from pegwaterloo.terminal import bursts
from player import find

ENTER = Key("enter")
WON = "won the campaign"
CAMPAIGN = (
    "f3 h7 e2 e4 d2 b6 e9 d9 a8 b4 f2 g4 a3 b9 e8 d4 c3 i8 h5 d6 a7 c1 g1 a1 b1 d8 c5 h4 i4 h2 "
    "f5 g5 a6 c7 i3 h8 e6 f9 i7 g2 c4 i1 h3 f7 h1 f6 i9 g7 b2 e5 h9 e7 i2 h6 f8 i6 g8 b5 i5 g6"
)


@pytest.fixture
def about_to_win(launch):
    """Enter lays the winning bomb, and after the end it would open the review."""
    *bombs, _ = CAMPAIGN.split()
    game = launch("campaign", "--two-players", "--moves", " ".join(bombs))
    game.press(*"kkhhjj")  # to the last bomb, in the corner of its field
    game.settle()
    return game


@pytest.mark.parametrize("key", ["enter", "space"])
def test_keys_that_were_on_their_way_do_not_leave_an_ending(about_to_win, key):
    game = about_to_win
    game.press(key, key, key)
    game.wait_for(WON)
    game.settle(0.4)
    assert "Review" not in game.text
    game.press(key)
    game.wait_for("Review")


def test_other_keys_in_such_a_burst_still_act(about_to_win):
    about_to_win.press("enter", "enter", "v")
    about_to_win.wait_for("Review")


def test_a_second_click_does_not_leave_an_ending(about_to_win):
    game = about_to_win
    x, y = find(game.lines, "[")
    game.send(f"\x1b[<0;{x + 2};{y + 1}M\x1b[<0;{x + 2};{y + 1}m" * 3)
    game.wait_for(WON)
    game.settle(0.4)
    assert WON in game.text


def acting(times, event=ENTER):
    """Which presses act, so many seconds after an ending is drawn."""
    guard = EndingGuard()
    guard.drawn(True, False, 0)
    acted = []
    for now, following in zip(times, [*times[1:], 99], strict=True):
        events = guard.admit(event, True, now)
        if guard.doubts_until and guard.doubts_until < following:
            events = guard.release()
        acted += [now] * len(events)
    return acted


def test_an_ending_waits_for_a_press_that_answers_it():
    assert acting([0.15, 0.3, 0.45, 1.5]) == [1.5]
    assert acting([0.5 + repeat / 30 for repeat in range(60)]) == []
    assert acting([0.5]) == [0.5]
    assert acting([0.1, 1], Click(3)) == [1]


def test_one_frame_is_drawn_for_all_the_keys_that_wait(launch):
    game = launch("campaign")
    game.settle()
    start = len(game.output)
    game.press(*["left", "right"] * 20, "up")
    game.wait_for("field 2")
    assert len(game.output) - start <= 120


def test_a_paste_on_the_linux_console_is_not_taken_for_keys(launch):
    game = launch("pegs", TERM="linux")
    game.settle()
    game.send("quick note\r")
    game.wait_for("Pasted text does nothing")
    game.send("d2-d4")
    game.wait_for("Pegs +31")


def read_at_once(monkeypatch, names, busy=0):
    """What is made of keys that come together: while the program waits, or while it is busy."""
    coming = ([] if busy else [None]) + [[Key(name)] for name in names]
    monkeypatch.setattr(bursts.time, "monotonic", lambda: 0)
    reader = bursts.Bursts(lambda seconds: coming.pop(0) if coming else None, "utf-8")
    monkeypatch.setattr(bursts.time, "monotonic", lambda: busy)
    found = []
    while coming:
        found += reader.read(1)
    return found


def test_a_burst_that_no_one_could_type_is_a_paste(monkeypatch):
    assert read_at_once(monkeypatch, "i5") == [Paste("i5")]
    assert read_at_once(monkeypatch, ["space", "●", "enter", "Q"]) == [Paste(" ●\nQ")]
    assert read_at_once(monkeypatch, "11ZZQ-FZZT4", busy=0.2) == [Paste("11ZZQ-FZZT4")]
    assert read_at_once(monkeypatch, [*"ab", "ctrl+c"]) == [Paste("ab"), Key("ctrl+c")]


@pytest.mark.parametrize(
    ("names", "busy"),
    [("llllll", 0), (["up", "left", "up", "enter"], 0), (["5", "enter"], 0), ("kkJu", 1)],
    ids=["held", "arrows", "rolled", "typed while busy"],
)
def test_keys_that_someone_could_type_are_keys(monkeypatch, names, busy):
    assert read_at_once(monkeypatch, names, busy) == [Key(name) for name in names]


def test_a_click_behind_a_key_is_not_aimed_at_the_screen_that_the_key_left(launch):
    game = launch("pegs")
    game.settle()
    quit_x, quit_y = find(game.lines, "q quit")
    game.press("?")
    game.settle()
    assert game.lines[quit_y][quit_x : quit_x + 6] != "q quit"
    game.send(f"?\x1b[<0;{quit_x + 1};{quit_y + 1}M\x1b[<0;{quit_x + 1};{quit_y + 1}m")
    assert game.wait_for_exit() == 0
