"""Games between friends: two apps, each with its own store, and one folder."""

import json
import os
import re
import shutil
import sqlite3
import sys
from contextlib import closing
from itertools import chain, repeat
from pathlib import Path

import pytest

from between_friends import edit, take_turns
from known import WIN_IN_TWO
from pegwaterloo.control.events import Solved
from pegwaterloo.engine.campaign.levels import NoAdvice
from player import TODAY

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs Unix files")
FIXTURE = Path(__file__).parents[1] / "data" / "letter-1.json"


def test_a_battle_is_played_scored_reviewed_and_fought_again(pair, report):
    left, right = pair()
    assert "It is left's turn" in right.press("5").prose
    take_turns(left, right, "1 4 2 5 3")
    assert ("You won the battle!" in left.text, "You lost" in right.text) == (True, True)
    assert "missed the block on square 3" in right.press("enter").think().prose
    assert [
        (each["with"], each["result"]) for each in report("right", "scores")["friend_games"]
    ] == [("left", "lost")]
    assert report("right", "scores")["games"] == []
    right.press("esc", "n").type("5").listen()
    assert "Press n for right's rematch" in left.listen().prose
    assert (left.press("enter").moves, left.tally.won) == (["b2"], 1)


def test_a_campaign_fits_a_small_window(pair, report):
    left, right = pair("campaign", size=(40, 16))
    take_turns(left, right, "a5")
    assert "left bombed a5. Your turn" in right.prose
    assert report("left")["games"] == [
        {
            "with": "right", "game": "campaign", "moves": ["a5"], "turn": "friend", "result": None,
            "trouble": None,
        }
    ]  # fmt: skip
    take_turns(right, left, f"{WIN_IN_TWO[3:]} i4 g1 c4")
    assert (left.records, right.records) == ([("won", False)], [("lost", False)])


def test_a_campaign_is_judged_only_on_your_own_turn_and_needs_no_numpy(pair):
    left, right = pair("campaign")
    take_turns(left, right, "a5 c5")
    assert right.question is None
    left.send(Solved(left.question, NoAdvice("No numpy.")))
    assert "You bombed g4. right's turn" in left.type("g4").prose


def test_a_challenge_is_on_the_title_but_not_in_the_store_until_it_is_opened(friend):
    friend("left")
    friend("right", "waterloo --fuses --with left")
    title = friend("left", "")
    assert re.search("Friends +your turn in 1 game", title.text)
    assert title.store.games_with_friends() == []
    assert title.choose("Friends").listen().press("enter").game.saved().game == "fuses"
    assert len(title.store.games_with_friends()) == 1


@pytest.mark.parametrize("key", "uricwbv")
def test_there_is_no_help_until_the_end(pair, key):
    left, right = pair()
    take_turns(left, right, "1 4")
    assert "no undo or help" in left.press(key).prose
    assert (left.moves, left.game.assisted) == (["a1", "a2"], False)


def test_a_coach_left_on_says_nothing_and_saved_games_gives_no_review(friend):
    friend("right")
    friend("left", "waterloo").press("c", "5")
    left = friend("left", "waterloo --with right").press("1")
    assert ("Coach" in left.text, left.game.assisted) == (False, False)
    assert "no review" in friend("left", "").choose("Saved games").press("v").prose
    assert friend("left", "waterloo").opponent == "classic"


def test_n_only_offers_to_resign(pair):
    left, right = pair()
    take_turns(left, right, "1 4")
    assert "Resign this game?" in left.press("n").text
    assert not left.press("esc", "enter").records
    assert left.press("n", "enter").listen().records == [("lost", False)]
    assert "your friend resigned" in right.listen().prose
    assert right.records == [("won", False)]


def test_a_resignation_beats_a_bomb_that_crossed_it_and_the_record_follows(pair, friend, report):
    left, right = pair()
    take_turns(left, right, "5 1 3 7 4 6 2 8")
    right.press("n", "enter")
    assert left.press("9").listen().records == [("drawn", False)]
    right.listen()
    assert friend("left", "pegs").records == [("won", False)]
    assert right.records == [("lost", False)]
    assert report("left")["games"][0]["moves"] == report("right")["games"][0]["moves"]


def test_two_resignations_that_cross_are_a_draw(pair):
    players = pair()
    take_turns(*players, "1 4")
    for each in players:
        each.press("n", "enter")
    for each in players * 2:
        each.listen()
    assert [each.records for each in players] == [[("drawn", False)]] * 2
    assert "both resigned" in players[0].prose


def test_an_ending_is_shown_before_the_next_game(pair, friend):
    left, right = pair()
    take_turns(left, right, "1 4 2 5")
    left.press("3", "n").listen()
    assert "You lost" in friend("right", "waterloo --with left").text
    friend("right", "waterloo --with left").press("9").listen()
    assert left.listen().moves == ["c3"]


def test_of_two_copies_the_first_move_that_is_saved_stands(pair, friend):
    left, right = pair()
    other = friend("left", "waterloo --with right")
    left.press("1")
    assert (other.press("9").moves, "Another copy" in other.prose) == (["a1"], True)
    other.listen()
    take_turns(right, other, "5 2")
    assert left.listen().moves == right.moves == ["a1", "b2", "b1"]


def test_a_stale_copy_cannot_bomb_in_a_game_that_is_resigned(pair, friend):
    left, right = pair()
    take_turns(left, right, "1 4")
    other = friend("left", "waterloo --with right")
    left.press("n", "enter")
    assert (other.press("5").moves, other.records) == (["a1", "a2"], [("lost", False)])


def test_games_begun_under_another_name_are_not_sent(pair, friend, folder):
    pair()[0].press("5").listen()
    renamed = friend("other", "", data="left-games")
    assert json.loads((folder / "other.json").read_text())["games"] == []
    assert "begun as left" in renamed.press("enter").prose


def test_a_stale_copy_cannot_resign_a_game_that_is_won(pair, friend):
    left, right = pair()
    take_turns(left, right, "1 4 2 5")
    other = friend("left", "waterloo --with right")
    left.press("3")
    assert other.press("n", "enter").records == [("won", False)]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda it: it["games"][0].update(moves=["a2", "a1"]), "bomb 'a1' is illegal: square 1"),
        (lambda it: it["games"][0].update(moves=["a2", "\x1b[2J"]), "bomb '?[2J' is illegal"),
    ],
)
def test_a_game_in_trouble_stays_as_it_was_and_can_be_given_up(pair, folder, change, cause):
    left, right = pair()
    take_turns(left, right, "1 4 2")
    edit(folder / "right.json", change)
    assert (cause in left.listen().prose, left.moves) == (True, ["a1", "a2", "b1"])
    assert (left.press("n").listen().records, "not scored" in left.prose) == ([], True)
    assert "left has given this game up" in right.listen().prose
    right.press("n", "n").press("5").listen()
    assert left.listen().press("n").moves == ["b2"]


def test_a_friend_with_a_new_store_can_be_played_again(pair, friend, folder):
    left, right = pair()
    take_turns(left, right, "1 4")
    (folder / "right.json").unlink()
    friend("right", data="elsewhere")
    assert "comes from another store" in left.listen().prose
    left.press("n", "n", "5").listen()
    assert friend("right", "waterloo --with left", data="elsewhere").moves == ["b2"]


def test_a_folder_that_is_synced_late_and_out_of_order(friend, folder, monkeypatch):
    far = folder.with_name("far")
    far.mkdir()
    friend("left")
    shutil.copy(folder / "left.json", far)
    monkeypatch.setenv("PEGWATERLOO_FRIENDS", str(far))
    right = friend("right", "waterloo --with left")
    shutil.copy(far / "right.json", folder)
    monkeypatch.setenv("PEGWATERLOO_FRIENDS", str(folder))
    left = friend("left", "waterloo --with right")
    routes = [(left, right, "left.json", folder, far), (right, left, "right.json", far, folder)]
    sent = {left: [], right: []}
    for at, key in enumerate("14253"):
        mover, other, file, source, target = routes[at % 2]
        mover.press(key).listen()
        sent[mover].append((source / file).read_bytes())
        for data in (sent[mover][-1][:40], sent[mover][-1], *sent[mover][:-1]):
            (target / file).write_bytes(data)
            assert "give it up" not in other.listen().prose
        assert other.moves == mover.moves
    assert right.records == [("lost", False)]


@posix
def test_what_is_no_letter_is_passed_over_and_named(friend, folder):
    friend("right")
    os.mkfifo(folder / "pipe.json")
    (folder / "dir.json").mkdir()
    (folder / "link.json").symlink_to(folder / "right.json")
    shutil.copy(folder / "right.json", folder / "Capital\x1b[2J.json")
    (folder / "big.json").write_bytes((folder / "right.json").read_bytes().ljust(256 * 1024 + 1))
    (folder / "deep.json").write_text("[" * 100_000)
    (folder / "newer.json").write_text('{"version": 2}')
    (folder / ".stfolder").touch()
    screen = friend("left")
    assert list(screen.context.friends.letters()) == ["right"]
    assert screen.context.friends.passed_over() == {
        "Capital\x1b[2J.json": "is not named as a player, in lower case",
        "big.json": "is over 256 KiB",
        "deep.json": "does not parse",
        "dir.json": "is not a regular file",
        "link.json": "is not a regular file",
        "newer.json": "is from a newer release",
        "pipe.json": "is not a regular file",
    }
    assert re.search(r"(?s)Capital\?\[2J.json' +passed over.*pipe.json", screen.text)


@posix
def test_your_file_is_readable_whatever_the_umask_and_comes_back(friend, folder):
    usual = os.umask(0o077)
    try:
        left = friend("left", "pegs")
    finally:
        os.umask(usual)
    file = folder / "left.json"
    letter = file.read_bytes()
    assert file.stat().st_mode & 0o777 == 0o644
    file.unlink()
    left.listen()
    assert (file.read_bytes(), os.listdir(folder)) == (letter, ["left.json"])


def test_a_name_that_another_store_has_is_left_alone(friend, folder, run):
    friend("left")
    letter = (folder / "left.json").read_bytes()
    assert friend("left", "pegs", data="elsewhere").type("d2-d4").listen().moves == ["d2-d4"]
    done = run("friends", "--json")
    assert (done.returncode, (folder / "left.json").read_bytes()) == (2, letter)
    assert re.search("PEGWATERLOO_NAME.*delete left.json to free the name", done.stderr)


@posix
@pytest.mark.parametrize("is_anothers", [True, False], ids=["another account", "a newer release"])
def test_a_file_that_may_be_anothers_is_left_alone(friend, folder, monkeypatch, is_anothers):
    text = "junk" if is_anothers else '{"version": 2}'
    (folder / "left.json").write_text(text)
    if is_anothers:
        monkeypatch.setattr(os, "geteuid", lambda: 4242)
    assert "PEGWATERLOO_NAME" in friend("left", "").choose("Friends").prose
    assert (folder / "left.json").read_text() == text


@pytest.mark.parametrize("name", ["../x", ".x", "é", "a b", "x" * 33, "NUL", "\u212a"])
def test_a_name_that_cannot_name_a_file_is_refused(run, folder, become, name):
    become(name, "games")
    done = run("friends", "--json")
    assert (done.returncode, "PEGWATERLOO_NAME" in done.stderr, os.listdir(folder)) == (2, True, [])


def test_a_name_that_is_not_there_is_refused_with_those_that_are(friend, run, become):
    friend("Right")
    become("left")
    done = run("campaign", "--with", "wrong", "--plain")
    assert (done.returncode, "it has right" in done.stderr) == (2, True)
    assert "--level cannot" in run("campaign", "--with", "right", "--level", "recruit").stderr


def test_moves_wait_in_the_store_while_the_folder_is_missing(pair, folder, monkeypatch):
    monkeypatch.setattr("pegwaterloo.store.outbox._RETRY_SECONDS", 0)
    left, right = pair()
    away = folder.rename(folder.with_name("away"))
    assert "The friends' folder is missing" in left.press("5").listen().prose
    away.rename(folder)
    assert "missing" not in left.listen().prose
    assert right.listen().moves == ["b2"]


def test_a_move_that_the_store_has_not_taken_does_not_go_out(pair, home):
    left, right = pair()
    with closing(sqlite3.connect(home.with_name("left-games") / "pegwaterloo.db")) as lock:
        lock.execute("BEGIN IMMEDIATE")
        assert left.press("5").listen().moves == ["b2"]
        assert right.listen().moves == []
    left.store.database.catch_up()
    left.listen()
    assert right.listen().moves == ["b2"]


def test_nothing_is_shared_without_the_folder(play, run):
    assert "PEGWATERLOO_FRIENDS" in play().choose("Friends").prose
    assert "PEGWATERLOO_FRIENDS" in run("waterloo", "--with", "right", "--plain").stderr


@pytest.fixture
def win_the_daily(friend, monkeypatch):
    monkeypatch.setattr("pegwaterloo.session._today", lambda: TODAY)

    def win(name, *keys):
        game = friend(name, "daily").press(*keys).think()
        return game.type(" ".join(map(game.puzzle.board.jump_name, game.line))).listen()

    return win


def test_a_daily_is_listed_only_if_it_replays_to_a_win(win_the_daily, folder, report):
    moves = win_the_daily("helped", "i").game.saved().move_count
    for name in ("alone", "short", "wrong"):
        win_the_daily(name)
    edit(folder / "short.json", lambda letter: letter["dailies"][0]["jumps"].pop())
    edit(folder / "wrong.json", lambda letter: letter["dailies"][0]["jumps"].reverse())
    assert report("left")["daily"] == [
        {"name": "alone", "moves": moves, "assisted": False},
        {"name": "helped", "moves": moves, "assisted": True},
    ]


def test_a_friends_line_is_reviewed_only_once_you_have_won_that_day(win_the_daily, friend):
    line = win_the_daily("right").moves
    assert "Review" not in friend("left").choose("Today's daily").choose("right").text
    win_the_daily("left")
    assert friend("left").choose("Today's daily").choose("right").press("end").moves == line


def test_the_first_format_of_a_letter_is_still_read(friend, folder, monkeypatch):
    """The fixture was written by the release that began it. Never write it again."""
    monkeypatch.setattr("pegwaterloo.store.outbox._new_store_id", lambda: "1" * 16)
    shutil.copy(FIXTURE, folder / "left.json")
    assert friend("right", "campaign --with left").moves == ["e5"]
    assert friend("right", "waterloo --with left").records == [("won", False)]
    assert re.search(r"Today's daily +left \d+", friend("right").text)


@pytest.mark.parametrize("data", [b'{"tax": 2026}', b"\xff", b" " * 300_000], ids=len)
def test_an_unrelated_file_with_your_name_is_kept_and_you_are_told(friend, folder, data):
    (folder / ".left.json.kept-1").write_text("older")
    (folder / "left.json").write_bytes(data)
    assert "It is kept as .left.json.kept-2." in friend("left", "pegs").prose
    assert (folder / ".left.json.kept-2").read_bytes() == data
    assert (folder / ".left.json.kept-1").read_text() == "older"
    assert friend("right").context.friends.letter("left")


def test_a_draft_that_a_kill_left_in_the_folder_is_removed(friend, folder):
    for name in ("left", "right"):
        (folder / f".{name}.json.0123456789abcdef").touch()
    friend("left")
    assert sorted(os.listdir(folder)) == [".right.json.0123456789abcdef", "left.json"]


def test_only_what_concerns_you_is_kept_of_a_friends_file(pair, folder):
    left, _ = pair()

    def crowd(letter):
        games = [letter["games"][0] | {"number": number} for number in range(1, 101)]
        letter["games"] = games + [game | {"with": "other"} for game in games]
        day = {"jumps": ["d2-d4"], "assisted": False}
        letter["dailies"] = [day | {"date": f"2027-01-{number}"} for number in range(10, 30)]

    edit(folder / "right.json", crowd)
    letter = left.listen().context.friends.letter("right")
    assert [(each.friend, each.number) for each in letter.entries] == [
        ("left", n) for n in range(81, 101)
    ]
    assert (len(letter.dailies), min(letter.dailies)) == (7, "2027-01-23")


def test_a_read_that_failed_is_tried_again(pair, monkeypatch):
    left, right = pair()
    left.press("5").listen()
    with monkeypatch.context() as patch:
        patch.setattr(os, "open", fail)
        assert "cannot be read just now" in right.listen().prose
    assert right.listen().moves == ["b2"]


def fail(*arguments):
    raise OSError


@pytest.mark.parametrize("failures", [1, 99])
def test_a_move_is_sent_once_more_at_exit_and_you_are_told_if_it_stays(
    pair, run, become, monkeypatch, failures
):
    _, right = pair()
    outcomes = chain([fail] * failures, repeat(os.replace))
    monkeypatch.setattr(os, "replace", lambda *paths: next(outcomes)(*paths))
    become("left")
    done = run("waterloo", "--with", "right", "--plain", stdin="5\nquit\n")
    is_sent = right.listen().moves == ["b2"]
    assert (is_sent, "have not been sent" in done.stderr) == (failures == 1, failures > 1)


def test_only_the_player_closes_a_question(pair):
    left, right = pair()
    take_turns(left, right, "1 4 2")
    left.press("n")
    right.press("5").listen()
    assert "Resign this game?" in left.listen().prose
    assert left.press("enter").records == [("lost", False)]


def test_help_lists_n_once_and_keeps_the_review_for_the_end(pair):
    rows = [row.split(None, 1) for row in pair(size=(80, 99))[0].press("?").lines if row.strip()]
    assert [row[0] for row in rows].count("n") == 1
    assert ["v", "After the end, go through the game's slips."] in rows


def test_a_friends_game_cannot_be_played_on_from_its_review(pair):
    left, right = pair()
    take_turns(left, right, "1 4 2 5 3")
    review = right.press("v").think().press("home")
    assert "play on" not in review.text
    assert [item.row.label for item in review.press("enter").screen.items][:1] == ["Rematch"]
    assert ("Play on" in review.text, review.press("enter").moves) == (False, [])


@pytest.mark.parametrize("name", ["con", "COM1"])
def test_a_devices_name_is_refused_as_that(run, folder, become, name):
    become(name, "games")
    assert "Windows keeps that name for a device" in run("friends", "--json").stderr


def test_plain_mode_says_what_the_friends_screen_says(run, folder, become, monkeypatch):
    become("left")
    folder.rmdir()
    assert "folder is missing" in run("friends", "--plain").stdout
    become("a b", "games")
    assert "cannot name a file" in run("--plain", stdin="friends\n").stdout
    monkeypatch.delenv("PEGWATERLOO_FRIENDS")
    assert "PEGWATERLOO_FRIENDS set to" in run("friends", "--plain").stdout


def test_you_are_told_of_a_file_that_was_put_aside_even_if_no_screen_opens(run, folder, become):
    become("left")
    (folder / "left.json").write_text("eggs")
    assert ".left.json.kept-1" in run("waterloo", "--with", "nobody", "--plain").stderr


def test_a_friends_move_counts_only_as_it_is_stored(pair, folder):
    _, right = pair("campaign")
    edit(folder / "left.json", lambda letter: letter["games"][0].update(moves=["55"]))
    assert ("is illegal" in right.listen().prose, right.moves) == (True, [])


@pytest.mark.parametrize("name", ["with right", "two players"])
def test_a_board_file_may_have_the_name_of_a_game_for_two(play, tmp_path, name):
    (tmp_path / name).write_text("**o")
    game = play("pegs", str(tmp_path / name), "--finish", "any").type("a1-c1")
    assert (game.game.is_won, game.records) == (True, [("won", False)])


def test_the_scores_say_who_began(pair, report):
    take_turns(*pair(), "1 4 2 5 3")
    firsts = [report(name, "scores")["friend_games"][0]["first"] for name in ("left", "right")]
    assert firsts == ["you", "friend"]
