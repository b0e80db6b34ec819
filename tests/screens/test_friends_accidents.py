"""The ordinary things that happen in a game that lasts for days. See test_simulation.py too."""

import json
import os
import re
import shutil
import sqlite3
import sys
import time
from contextlib import closing

import pytest

from between_friends import edit, take_turns
from known import DATA
from pegwaterloo.store.letter_files import UNREAD, LetterFiles
from pegwaterloo.store.post import Post

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs Unix files")
DAY = 24 * 3600
NOTHING = {"turn": None, "result": None, "trouble": None}


@pytest.fixture
def back_up(home):
    """Copy left's data folder. Returns a function that puts the copy back."""
    data = home.with_name("left-games")

    def copy():
        shutil.copytree(data, home)
        return lambda: (shutil.rmtree(data), shutil.copytree(home, data))

    return copy


@pytest.fixture
def state(report):
    def of(name):
        (game,) = report(name)["games"]
        return {field: game[field] for field in NOTHING}

    return of


def test_a_backup_gets_its_moves_back_from_your_own_file(pair, friend, back_up):
    left, right = pair("campaign")
    take_turns(left, right, "e5 d4")
    put_back = back_up()
    take_turns(left, right, "b1 e2")
    put_back()
    friend("left", "pegs")
    assert friend("left", "").store.games_with_friends()[0].moves == "e5 d4 b1 e2"
    take_turns(friend("left", "campaign --with right"), right, "d5")
    assert right.moves == ["e5", "d4", "b1", "e2", "d5"]


@pytest.mark.parametrize("has_file", [True, False])
def test_a_backup_that_is_three_battles_old_joins_the_latest(
    pair, friend, back_up, folder, has_file
):
    players = pair()
    put_back = back_up()
    for _ in range(3):
        take_turns(*players, "1 4 2 5 3")
        players = [each.press("n").listen() for each in reversed(players)]
    take_turns(*players, "5")
    put_back()
    if not has_file:
        (folder / "left.json").unlink()
    left = friend("left", "waterloo --with right")
    assert (left.moves, left.game.saved().start.split()[1]) == (["b2"], "4")
    assert [result for result, _ in left.records] == ["won", "lost", "won"] * has_file


@pytest.mark.parametrize("is_forged", [False, True])
def test_a_bomb_that_cannot_be_got_back_calls_the_game_off(
    pair, friend, back_up, folder, state, is_forged
):
    left, right = pair()
    take_turns(left, right, "1 4")
    put_back = back_up()
    take_turns(left, right, "2 5")
    put_back()
    if is_forged:
        edit(
            folder / "left.json",
            lambda letter: letter["dailies"].append(
                {"date": "2027-01-01", "jumps": [], "assisted": False}
            ),
        )
    else:
        (folder / "left.json").unlink()
    assert "A game with right is called off. A move was lost" in friend("left", "").prose
    assert state("left") == state("right") == NOTHING
    assert "left lost a move with a backup, or" in right.listen().prose
    assert ("called off, and not scored" in right.listen().prose, right.records) == (True, [])


@pytest.mark.parametrize("moves", [["c3"], ["a2", "b2", "c2"]], ids=["changed", "too many"])
def test_a_friends_moves_that_leave_the_line_call_the_game_off(pair, folder, state, moves):
    left, right = pair()
    take_turns(left, right, "1 4")
    edit(folder / "right.json", lambda letter: letter["games"][0].update(moves=moves))
    assert "called off" in left.listen().prose
    assert (left.moves, left.records, state("left")) == (["a1", "a2"], [], NOTHING)


@pytest.mark.parametrize(
    "change",
    [{"moves": ["a1", "c3"]}, {"ending": "resigned"}, {"start": "you 1 left 0 0 you-resigned"}],
)
def test_what_is_forged_in_your_own_file_is_never_taken_for_yours(pair, friend, folder, change):
    left, right = pair()
    take_turns(left, right, "1 4")
    genuine = (folder / "left.json").read_bytes()
    edit(folder / "left.json", lambda letter: letter["games"][0].update(change))
    assert friend("left", "waterloo --with right").moves == ["a1", "a2"]
    assert (left.listen().records, (folder / "left.json").read_bytes()) == ([], genuine)


def test_the_key_is_random_and_stays_in_the_store(pair, folder, home):
    take_turns(*pair(), "1 4")
    keys = set()
    for name in ("left", "right"):
        with closing(sqlite3.connect(home.with_name(f"{name}-games") / "pegwaterloo.db")) as store:
            keys |= set(
                store.execute("SELECT value FROM settings WHERE name = 'friends key'").fetchone()
            )
    assert [len(key) for key in keys] == [32, 32]
    assert not any(key in file.read_text() for key in keys for file in folder.iterdir())


@pytest.mark.parametrize(
    "change",
    [{"moves": ["c3"]}, {"heard": ["c3"]}, {"heard": [], "ending": "given up", "over": True}],
)
def test_a_loser_cannot_edit_a_win_away(pair, folder, change):
    left, right = pair()
    take_turns(left, right, "1 4 2 5 3")
    edit(folder / "right.json", lambda letter: letter["games"][0].update(change))
    assert left.listen().records == [("won", False)]


def test_who_finishes_a_forgotten_game_another_way_holds_no_result(pair, friend, back_up, folder):
    left, right = pair()
    take_turns(left, right, "1 4 2 5")
    put_back = back_up()
    stale = (folder / "right.json").read_bytes()
    take_turns(left, right, "9 6")
    put_back()
    (folder / "left.json").unlink()
    latest = (folder / "right.json").read_bytes()
    (folder / "right.json").write_bytes(stale)
    left = friend("left", "waterloo --with right").press("3").listen()
    assert left.records == right.records == [("won", False)]
    (folder / "right.json").write_bytes(latest)
    assert (left.listen().records, right.listen().records) == ([], [("won", False)])


def test_a_resignation_that_comes_after_the_next_game_has_begun_is_scored(pair, folder):
    left, right = pair()
    take_turns(left, right, "1 4")
    undelivered = (folder / "left.json").read_bytes()
    left.press("n", "enter")
    right.press("n", "enter", "n", "5").listen()
    assert (folder / "left.json").read_bytes() == undelivered
    left.listen().press("n", "1").listen()
    assert right.listen().records == left.records == [("drawn", False)]


def test_a_file_keeps_the_last_twenty_games_or_as_many_as_fit(pair, folder, monkeypatch):
    def numbers():
        return [game["number"] for game in json.loads((folder / "left.json").read_text())["games"]]

    left, _ = pair()
    for _ in range(24):
        left.press("n", "enter", "n").listen()
    assert numbers() == list(range(6, 26))
    monkeypatch.setattr("pegwaterloo.store.outbox.LARGEST", 1100)
    left.press("5").listen()
    assert numbers() == [23, 24, 25]


def test_a_number_that_would_spoil_your_file_is_refused(pair, folder):
    left, _ = pair()
    last = {"number": 10**9 - 1, "over": True}
    edit(folder / "right.json", lambda letter: letter["games"][0].update(last))
    assert "used up the numbers" in left.listen().press("n").prose


@pytest.mark.parametrize("moves", ["", "5"])
@pytest.mark.parametrize("who", [0, 1])
def test_a_challenge_is_declined_or_withdrawn_with_no_score(pair, state, moves, who):
    players = pair()
    take_turns(*players, moves)
    assert "Call this game off, with no score?" in players[who].press("n").prose
    players[who].press("enter").listen()
    assert state("left") == state("right") == NOTHING
    for player in players:
        assert ("called off" in player.listen().prose, player.records) == (True, [])
    players[1].press("enter", "5").listen()
    assert players[0].listen().press("n").moves == ["b2"]


def test_the_word_resign_calls_off_until_both_have_moved(pair, run, become, folder, state):
    pair()
    become("left")
    assert "called off" in run("waterloo", "--with", "right", "--plain", stdin="5\nresign\n").stdout
    game = json.loads((folder / "left.json").read_text())["games"][0]
    assert (game["ending"], game["over"], state("right")) == ("given up", True, NOTHING)


def test_a_challenge_that_was_withdrawn_unseen_asks_for_nothing(friend):
    friend("left")
    friend("right", "waterloo --with left").press("n", "enter").listen()
    assert not re.search("your turn|challenges|ended", friend("left", "").text)
    assert not friend("left", "waterloo --with right").game.is_over


def test_a_finished_board_beats_a_call_off_that_crossed_it(pair, folder):
    left, right = pair()
    take_turns(left, right, "1 4 2 5")
    right.context.now = lambda: time.time() + 15 * DAY
    right.press("n", "enter")
    left.press("3").listen()
    assert (right.listen().records, left.listen().records) == ([("lost", False)], [("won", False)])


@pytest.mark.parametrize(
    ("days", "moves", "offer"),
    [(13.9, "1 4 2", "Resign"), (14.1, "1 4 2", "Call"), (99, "1 4", "Resign")],
)
def test_a_friend_who_has_vanished_on_their_turn_can_be_left(
    pair, friend, folder, days, moves, offer
):
    take_turns(*pair(), moves)
    os.utime(folder / "right.json", (0, time.time() - days * DAY))
    assert f"{int(days)} days ago" in friend("left").text
    left = friend("left", "waterloo --with right")
    assert ("has not changed for 14 days" in left.prose) == (offer == "Call")
    assert f"{offer} this game" in left.press("n").prose
    assert len(left.press("enter").records) == (offer == "Resign")


def test_a_friend_whose_file_has_gone_is_still_listed_and_can_be_left(pair, friend, folder):
    take_turns(*pair(), "1 4 2")
    (folder / "right.json").unlink()
    left = friend("left").choose("right").choose("Waterloo").listen().press("n", "enter")
    assert ("called off" in left.prose, left.records) == (True, [])


@pytest.fixture
def owners(monkeypatch):
    """By a file's name, the account that it seems to belong to."""
    by_file = {}
    parsed = LetterFiles._parsed

    def with_owner(self, file):
        found = parsed(self, file)
        return found._replace(owner=by_file.get(file, 0)) if hasattr(found, "owner") else found

    monkeypatch.setattr(LetterFiles, "_parsed", with_owner)
    monkeypatch.setattr(LetterFiles, "owner", lambda self, file: by_file.get(file, 0))
    return by_file


def test_a_new_owner_stops_the_game_until_it_is_trusted(owners, pair, friend, state):
    left, right = pair()
    take_turns(left, right, "1")
    owners["right.json"] = 4242
    right.press("5").listen()
    assert ("new owner. Press Enter if" in left.listen().prose, left.moves) == (True, ["a1"])
    assert "new owner" in state("left")["trouble"]
    assert left.press("enter").moves == ["a1", "b2"]
    assert friend("left", "waterloo --with right").press("2").moves == ["a1", "b2", "b1"]


@posix
def test_a_share_that_gives_every_file_one_owner_and_no_modes_will_do(
    owners, pair, friend, monkeypatch
):
    take_turns(*pair(), "1")
    owners.update({"left.json": 4242, "right.json": 4242})
    monkeypatch.setattr(os, "fchmod", lambda *arguments: os.close(-1))
    friend("right", "waterloo --with left").press("5").listen()
    assert friend("left", "waterloo --with right").moves == ["a1", "b2"]


def as_from_the_last_release(letter):
    """What release 2.0.0 would have written."""
    model = json.loads((DATA / "letter-1.json").read_text())
    for fields, known in [
        (letter, model),
        *((game, model["games"][0]) for game in letter["games"]),
    ]:
        for field in fields.keys() - known.keys():
            del fields[field]


@pytest.mark.parametrize("copy", ["left-laptop", "left_conflict-20270102-090000", "l"])
@pytest.mark.parametrize("says_its_name", [True, False])
def test_a_sync_tools_copy_is_passed_over(pair, friend, folder, copy, says_its_name):
    pair()
    if not says_its_name:
        edit(folder / "left.json", as_from_the_last_release)
    shutil.copy(folder / "left.json", folder / f"{copy}.json")
    screen = friend("right")
    assert list(screen.context.friends.letters()) == ["left"]
    assert re.search(f"{copy}.json' +passed over", screen.text)
    assert list(friend("left").context.friends.letters()) == ["right"]


def test_of_two_that_do_not_say_their_names_and_were_never_played_the_shorter_stays(friend, folder):
    friend("zed")
    edit(folder / "zed.json", as_from_the_last_release)
    shutil.copy(folder / "zed.json", folder / "a-zed.json")
    assert list(friend("left").context.friends.letters()) == ["zed"]


def test_a_game_goes_on_with_a_friend_who_has_not_upgraded(pair, folder):
    left, right = pair()
    for mine, theirs in ("14", "25", "96"):
        left.listen().press(mine).listen()
        right.listen().press(theirs).listen()
        edit(folder / "right.json", as_from_the_last_release)
    assert left.listen().records == [("lost", False)]


def test_a_resignation_that_a_backup_has_lost_is_still_yours(pair, friend, back_up, folder):
    left, right = pair()
    take_turns(left, right, "1 4 2 5")
    put_back = back_up()
    left.press("n", "enter").listen()
    right.listen()
    put_back()
    (folder / "left.json").unlink()
    assert friend("left", "waterloo --with right").records == [("lost", False)]


def test_your_file_under_another_name_proves_nothing(pair, friend, folder):
    take_turns(*pair(), "1 4")
    outbox = Post(str(folder), friend("other", "pegs", data="left-games").store, str).outbox
    shutil.copy(folder / "left.json", folder / "other.json")
    assert outbox.sent() == []


def test_a_game_that_a_friend_has_left_behind_closes_with_no_record(pair, friend, folder):
    take_turns(*pair(), "1 4")
    edit(
        folder / "right.json",
        lambda letter: letter["games"][0].update(number=7, moves=[], heard=[], receipt=""),
    )
    title = friend("left", "")
    assert ([saved.result for saved in title.store.games_with_friends()], title.records) == (
        ["drawn"],
        [],
    )
    assert friend("left", "waterloo --with right").game.saved().start.split()[1] == "7"


def test_no_game_is_called_off_while_your_own_file_cannot_be_read(
    pair, friend, back_up, monkeypatch
):
    left, right = pair()
    take_turns(left, right, "1 4")
    put_back = back_up()
    take_turns(left, right, "2 5")
    put_back()
    parsed = LetterFiles._parsed
    with monkeypatch.context() as patch:
        patch.setattr(
            LetterFiles,
            "_parsed",
            lambda self, file: UNREAD if file == "left.json" else parsed(self, file),
        )
        friend("left", "pegs")
    left = friend("left", "waterloo --with right")
    assert (len(left.moves), left.game.is_over) == (4, False)
