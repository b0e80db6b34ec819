"""A store that is locked, or will not be written: what is seen meanwhile, and what is kept."""

import json
import os
import shutil
import sqlite3
from contextlib import closing, contextmanager

import pytest

from known import CROSS, keys_for
from pegwaterloo.control.games import GAMES
from pegwaterloo.store import database, location, schema, stand_in
from pegwaterloo.store.location import FILE_NAME


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(database, "_PATIENCE", 0.01)


@contextmanager
def locked(home):
    with closing(sqlite3.connect(home / FILE_NAME, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        yield other


@contextmanager
def misnumbered(home):
    def set_byte_63(value):
        with open(home / FILE_NAME, "r+b") as file:
            file.seek(63)
            file.write(bytes([value]))

    set_byte_63(7)
    yield
    set_byte_63(1)


def second_files(home):
    return sorted(home.glob("*.waiting-*"))


def lines(player):
    return [saved.moves for _, saved in player.store.unfinished(GAMES)]


def win_under(trouble, play, home):
    play("pegs").press(*"kkJ")
    with trouble(home):
        game = play("pegs", "cross").press(*keys_for(CROSS), "c")
        assert game.store.close() is None


@pytest.mark.parametrize("trouble", [locked, misnumbered])
def test_moves_endings_and_settings_are_taken_in_by_the_next_start(play, home, trouble):
    win_under(trouble, play, home)
    with trouble(home):
        play("pegs").press(*"cjK").store.close()
    game = play("pegs")
    assert os.listdir(home) == [FILE_NAME]
    assert (game.records, lines(game)) == ([("won", False)], ["d2-d4 d5-d3"])
    assert (game.context.settings.coach, game.store.notice) == (False, "")


def test_scores_takes_them_in_too(play, run, home):
    win_under(locked, play, home)
    [game] = json.loads(run("scores", "--json").stdout)["games"]
    assert game["moves"] == CROSS.split()


def test_a_file_is_taken_in_once_though_several_copies_have_read_it(play, home):
    win_under(locked, play, home)
    [file] = second_files(home)
    data = file.read_bytes()
    with locked(home):
        players = [play() for _ in range(3)]
    for player in players:
        player.store.database.catch_up()
    play("pegs").press("c")
    file.write_bytes(data)  # as if a copy was killed between the commit and the removal
    game = play()
    assert (game.records, game.context.settings.coach) == ([("won", False)], False)
    assert os.listdir(home) == [FILE_NAME]


def test_a_copy_plays_on_after_another_has_taken_in_its_file(play, home):
    play("pegs", "cross").press(*"kH")
    with locked(home):
        game = play("pegs", "english").press(*"kkJ")
    assert play("pegs").moves == ["d2-d4"]
    with locked(home):
        game.press(*"jK")
    assert lines(play()) == ["d2-d4 d5-d3", "d3-b3"]
    game.press(*"jhhL")
    assert (lines(play()), second_files(home)) == (["d2-d4 d5-d3 b4-d4", "d3-b3"], [])


def test_with_byte_63_wrong_for_good_old_and_new_games_stay_in_sight(play, home):
    play("pegs", "cross").press(*keys_for(CROSS))
    play("pegs", "english").press(*"kkJ")
    with misnumbered(home):
        before = (home / FILE_NAME).read_bytes()
        play("pegs").press(*"jK").store.close()
        game = play("pegs")
        assert (lines(game), game.records) == (["d2-d4 d5-d3"], [("won", False)])
        assert "Saving to a second file" in game.text
        assert (home / FILE_NAME).read_bytes() == before


@pytest.mark.parametrize("junk", [b"{", b"[1, 2]", b'{"draft": "\\ud800"}', b"\xff"])
def test_a_spoilt_line_costs_no_other_and_is_kept(play, home, junk):
    win_under(locked, play, home)
    [file] = second_files(home)
    *good, _ = file.read_bytes().splitlines()
    file.write_bytes(b"\n".join([*good, junk]))
    assert play().records == [("won", False)]
    assert [each.suffix for each in second_files(home)] == [".damaged"]


def test_a_start_under_a_lock_opens_the_unfinished_game_as_last_committed(play, home):
    moves = play("campaign", "--level", "classic").type("55").moves
    with locked(home) as other:
        other.execute("PRAGMA cache_size = 1")  # so that what it writes reaches the file
        other.execute("DELETE FROM games")
        other.execute("INSERT INTO settings VALUES ('filler', zeroblob(1000000))")
        game = play("campaign")
        assert (game.moves, game.store.notice) == (moves, "")


def test_a_read_waits_for_the_lock_if_the_store_cannot_be_copied(play, home, monkeypatch):
    play("pegs").press(*"kkJ")
    with locked(home) as other:
        monkeypatch.setattr(stand_in, "from_bytes", lambda path: other.rollback())
        assert play("pegs").moves == ["d2-d4"]


def test_a_read_that_fails_is_mentioned_only_once_the_lock_has_lasted(play, home, monkeypatch):
    play("pegs").press(*"kkJ")
    monkeypatch.setattr(stand_in, "from_bytes", lambda path: None)
    monkeypatch.setattr("time.monotonic", lambda: 100.0)
    with locked(home):
        title = play()
        assert "cannot be read" not in title.text
        monkeypatch.setattr("time.monotonic", lambda: 101.5)
        assert "Saved games cannot be read: another program has locked" in title.text


@pytest.mark.parametrize("message", ["disk I/O error", "unable to open database file"])
def test_a_full_disk_is_called_so_whatever_sqlite_says(play, monkeypatch, message):
    def refuse(*_):
        raise sqlite3.OperationalError(message)

    game = play("pegs").press(*"kkJ")
    no_room = shutil.disk_usage(location.store_path())._replace(free=0)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: no_room)
    monkeypatch.setattr(schema, "prepare", refuse)
    assert ": the disk is full." in game.press(*"jK").text


def test_what_is_played_under_a_lock_is_seen_at_once(play, home):
    play("pegs").press(*"kkJ")
    with locked(home):
        game = play("pegs", "cross").press(*keys_for(CROSS))
        assert (game.records, lines(game)) == ([("won", False)], ["d2-d4"])


def test_a_lock_that_has_failed_no_read_is_not_mentioned(play, home, monkeypatch):
    game = play("pegs").press(*"kkJ")
    monkeypatch.setattr("time.monotonic", lambda: float("inf"))
    with locked(home):
        game.store.database.catch_up()
        assert "locked" not in game.text


def test_a_batch_that_another_copy_has_taken_in_is_not_written_again(play, home):
    game = play("pegs", "cross").type("d3-b3")
    with locked(home):
        game.press("n")
        game.type("d3-d1")
    play("pegs", "cross").type("d5-d3")
    game.store.database.catch_up()
    assert lines(game) == ["d3-d1 d5-d3", "d3-b3"]


def waiting(home, rows, length):
    file = home / f"{FILE_NAME}.waiting-abc-{length}"
    file.write_text("".join(f"{json.dumps(row)}\n" for row in rows))
    return file


def test_a_second_file_that_was_cut_short_is_kept(play, home):
    play("pegs").type("d2-d4")
    file = waiting(home, [{"look": "ascii"}], 2)
    assert play().context.settings.look == "ascii"
    assert second_files(home) == [file.with_name(f"{file.name}.damaged")]


@pytest.mark.parametrize(
    ("start", "moves"), [("spoilt", ""), ("you x left 0 0", ""), ("you 1 left 0 0 given-up", "z9")]
)
def test_a_friends_game_that_is_spoilt_is_passed_over_and_kept(play, home, start, moves):
    play("pegs").type("d2-d4")
    row = ["", "a.b", 0, "waterloo", "with right", start, moves, 1, False, "", 0, 0]
    file = waiting(home, [row, {"look": "ascii"}], 2)
    assert play().context.settings.look == "ascii"
    assert second_files(home) == [file.with_name(f"{file.name}.damaged")]


def test_a_draft_that_a_kill_left_is_removed(play, home):
    play("pegs").type("d2-d4")
    (home / f"{FILE_NAME}.waiting-abc-1.draft").write_text("[")
    play()
    assert second_files(home) == []
