import json
import os
import re
import shutil
import sqlite3
from contextlib import closing, contextmanager, nullcontext

import pytest

from known import BERGHOLT, CROSS, DATA, DEAD_END, NEAR_MISS, SLOW_WIN, jumps, keys_for
from pegwaterloo.control.games import GAMES
from pegwaterloo.store import salvage, schema
from pegwaterloo.store.location import FILE_NAME, store_path


def tamper(home, statement):
    with closing(sqlite3.connect(home / FILE_NAME)) as connection, connection:
        return connection.execute(statement).fetchall()


def unfinished(player):
    return [saved.moves for _, saved in player.store.unfinished(GAMES)]


def test_a_format_1_store_opens_whole(play, run, home):
    home.mkdir()
    shutil.copy(DATA / "format-1.db", home / FILE_NAME)
    games = json.loads(run("scores", "--json").stdout)["games"]
    assert [(g["game"], g["result"], g["assisted"], len(g["moves"])) for g in games] == [
        ("pegs", "won", False, 31),
        ("pegs", "won", True, 5),
        ("waterloo", "lost", False, 6),
    ]
    assert re.search(r"Peg games +1 won of 1, 1 assisted", play().choose("Scoreboard").text)
    assert re.search("Learn to win +1 of 13", play().text)
    game = play("pegs")
    assert game.app.context.settings[:3] == ("marbles", False, False)
    assert (game.moves, game.best) == (["d2-d4"], 18)
    assert game.press("r").moves == ["d2-d4", "d5-d3"]
    battle = play("waterloo")
    assert (battle.opponent, battle.game.saved().start) == ("emperor", "you 5")
    assert battle.moves == ["a1", "b2"]
    assert play("pegs", "triangle").moves == ["a3-a1"]


def test_two_copies_of_one_game_fork_as_soon_as_they_differ(play):
    play("pegs").press(*"kkJ")
    one, other = play("pegs"), play("pegs")
    assert unfinished(one) == ["d2-d4"]
    one.press(*"jK")
    other.press(*"khhL")
    one.press(*"jhhL")
    assert unfinished(one) == ["d2-d4 d5-d3 b4-d4", "d2-d4 b3-d3"]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: data[::-1],
        lambda data: data[: len(data) // 2 + 7],
        lambda data: data[:4096] + b"\xff" * (len(data) - 4096),
    ],
    ids=["garbage", "cut short", "pages overwritten"],
)
def test_a_damaged_store_is_set_aside_and_the_player_told(play, home, spoil):
    for number in (1, 2):
        play("pegs").press(*"kkJ")
        damaged = spoil((home / FILE_NAME).read_bytes())
        (home / FILE_NAME).write_bytes(damaged)
        game = play("pegs")
        assert f"damaged. It is kept as {FILE_NAME}.damaged-{number}" in game.text
        assert (home / f"{FILE_NAME}.damaged-{number}").read_bytes() == damaged
    game.press(*"nllH")
    assert play("pegs").moves == ["f4-d4"]


def test_the_same_damage_twice_is_kept_once(play, home):
    home.mkdir()
    for _ in range(2):
        (home / FILE_NAME).write_bytes(b"not a database" * 100)
        game = play("pegs")
        assert f"kept as {FILE_NAME}.damaged-1" in game.text
        game.store.close()
    assert sorted(os.listdir(home)) == [FILE_NAME, f"{FILE_NAME}.damaged-1"]


def test_damage_in_the_middle_of_a_game_loses_no_move(play, home):
    game = play("pegs").press(*"kkJ")
    (home / FILE_NAME).write_bytes(b"x" * 5000)
    assert "damaged" in game.press(*"jK").text
    assert play("pegs").moves == ["d2-d4", "d5-d3"]


def test_a_store_from_a_newer_version_is_left_untouched(play, home):
    play("pegs").press(*"kkJ")
    tamper(home, "PRAGMA user_version = 2")
    before = (home / FILE_NAME).read_bytes()
    game = play("pegs", "cross").press(*keys_for(CROSS), "c")
    assert "Saving to a second file: the store is from a newer pegwaterloo." in game.text
    assert "You won!" in game.text
    game.store.close()
    assert (home / FILE_NAME).read_bytes() == before


def test_play_goes_on_when_the_folder_cannot_be_made(play, home):
    home.write_text("a file is in the way")
    game = play("pegs")
    assert "Nothing is being saved: the data folder cannot be written." in game.text
    assert game.press(*"kkJ", "esc", "enter").moves == ["d2-d4"]


def test_a_full_disk_is_noticed_and_caught_up_with(play, monkeypatch):
    game = play("pegs")
    connect = schema.connect

    def cramped(path, patience=0):
        connection = connect(path, patience)
        if path != ":memory:":
            connection.execute("PRAGMA max_page_count = 1")
        return connection

    with monkeypatch.context() as full:
        full.setattr(schema, "connect", cramped)
        assert "Saving to a second file: the disk is full." in game.press(*"kkJ").text
    assert "disk is full" not in game.press(*"jK").text
    assert unfinished(game) == ["d2-d4 d5-d3"]


@pytest.mark.parametrize(
    "change", ["moves = 'd4-d4'", "start = 'x'", "played = 'many'", "name = x'ff'", "game = 'go'"]
)
def test_one_unreadable_game_does_not_hide_the_rest(play, run, home, change):
    for keys in (keys_for(DEAD_END), keys_for(DEAD_END), "kkJ"):
        play("pegs").press(*keys)
    play("pegs", "cross").press(*"kH")
    tamper(home, f"UPDATE games SET {change} WHERE name = 'cross'")
    tamper(home, f"UPDATE records SET {change} WHERE id = 2")
    assert play("pegs").moves == play().press("enter").moves == ["d2-d4"]
    assert "Review" in play().choose("Scoreboard").press("end", "enter").text
    assert json.loads(run("scores", "--json").stdout)["games"][0]["moves"] == DEAD_END.split()


def test_stored_text_cannot_reach_the_terminal(play, run, home):
    play("pegs").press(*keys_for(DEAD_END))
    tamper(home, "UPDATE records SET name = char(27) || '[2J' || char(155)")
    assert "?[2J?" in play().choose("Scoreboard").text
    assert "?[2J?" in run("scores").stdout


def test_two_copies_keep_each_others_settings(play):
    one, other = play().choose("Settings"), play().choose("Settings")
    one.press("enter")
    other.press("down", "enter")
    assert play().app.context.settings[:3] == ("marbles", False, False)


@pytest.mark.parametrize(
    ("platform", "variable", "folder"),
    [
        ("linux", "XDG_DATA_HOME", "pegwaterloo"),
        ("win32", "LOCALAPPDATA", "pegwaterloo"),
        ("darwin", "HOME", "Library/Application Support/pegwaterloo"),
    ],
)
def test_the_usual_data_folder(monkeypatch, tmp_path, platform, variable, folder):
    monkeypatch.delenv("PEGWATERLOO_HOME")
    monkeypatch.setenv(variable, str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    monkeypatch.setattr("sys.platform", platform)
    assert store_path() == str(tmp_path / folder / FILE_NAME)


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    ("worse", "better"),
    [(DEAD_END, NEAR_MISS), (NEAR_MISS, SLOW_WIN), (SLOW_WIN, BERGHOLT)],
    ids=["fewer pegs", "a win", "fewer moves"],
)
def test_the_better_result_is_the_best(play, worse, better, order):
    for moves in [worse, better][::order]:
        game = play("pegs", "english").press(*keys_for(moves))
    assert [best.saved.moves.split() for best in game.store.bests()] == [jumps(better)]


def test_an_equal_result_leaves_the_first_as_the_best(play):
    for moves in (CROSS, "d3-f3 d5-d3 c3-e3 f3-d3 d2-d4"):
        game = play("pegs", "cross").press(*keys_for(moves))
    assert [best.saved.moves for best in game.store.bests()] == [CROSS]


def test_every_unfinished_game_is_listed_with_the_last_played_first(play):
    for seed in range(9):
        battle = play("waterloo", "--seed", str(seed)).press("5")
    starts = [saved.start for _, saved in battle.store.unfinished(GAMES)]
    assert starts == [f"you {seed}" for seed in reversed(range(9))]
    assert play().choose("Saved games").text.count("2 bombs") == 9


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("start = 'me 1'", "is damaged"),
        ("start = 'you x'", "is damaged"),
        ("moves = 'z9'", "is damaged"),
        ("name = 'king'", "needs a newer release"),
    ],
)
def test_a_battle_that_cannot_be_opened_is_refused_by_name(play, home, change, cause):
    play("waterloo", "--level", "emperor").press(*"123456789")
    tamper(home, f"UPDATE records SET {change}")
    assert f"That game {cause}" in play().choose("Scoreboard").press("enter").text


def test_a_foreign_database_is_set_aside(play, home):
    home.mkdir()
    tamper(home, "CREATE TABLE settings (name, value)")
    assert "kept as" in play().text


@contextmanager
def locked(home):
    with closing(sqlite3.connect(home / FILE_NAME, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        yield


def test_a_passing_read_error_sets_nothing_aside(play, home, monkeypatch):
    play("pegs").press(*"kkJ")
    is_ready, errors = schema.is_ready, [sqlite3.DatabaseError("database disk image is malformed")]

    def fail_once(connection):
        if errors:
            raise errors.pop()
        return is_ready(connection)

    monkeypatch.setattr(schema, "is_ready", fail_once)
    game = play("pegs")
    assert (game.moves, game.store.notice, errors) == (["d2-d4"], "", [])
    assert os.listdir(home) == [FILE_NAME]


def test_a_file_that_cannot_be_read_through_is_not_called_damaged(play, home, monkeypatch):
    play("pegs").press(*"kkJ")
    (home / FILE_NAME).write_bytes(b"x" * 5000)
    monkeypatch.setattr(salvage, "open", lambda *_: open(home), raising=False)  # noqa: SIM115
    assert "cannot be read" in play("pegs").text
    assert os.listdir(home) == [FILE_NAME]


def test_our_own_failed_query_is_not_damage(play, home):
    store = play("pegs").press(*"kkJ").store
    assert store.database.read("SELECT * FROM pragma_of_a_later_sqlite") == []
    assert os.listdir(home) == [FILE_NAME]


@pytest.mark.parametrize("spoilt", ["tallies", "unfinished_by_game", "games"])
def test_one_damaged_page_costs_no_score(play, home, spoilt):
    play("pegs", "cross").press(*keys_for(CROSS))
    play("waterloo", "--level", "emperor", "--seed", "1").press(*"1234")
    play("pegs").press(*"kkJ")
    [(page,)] = tamper(home, f"SELECT rootpage FROM sqlite_master WHERE name = '{spoilt}'")
    with open(home / FILE_NAME, "r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)
    battle = play("waterloo")
    assert play("pegs").moves == ([] if spoilt == "games" else ["d2-d4"])
    play("waterloo", "--level", "recruit", "--seed", "1").press(*"1357")
    assert (home / f"{FILE_NAME}.damaged-1").exists()
    assert battle.records == [("won", False), ("lost", False), ("won", False)]


def test_a_win_under_a_lock_is_shown_and_is_written_when_the_lock_lifts(play, home):
    game = play("pegs", "cross").press(*"kH")
    with locked(home):
        game.press(*keys_for(CROSS.partition(" ")[2], cursor="b3"))
        assert (game.best, unfinished(game)) == (5, [])
    game.store.database.catch_up()
    assert (game.store.notice, play().records) == ("", [("won", False)])


def test_a_lock_is_mentioned_only_once_it_has_lasted(play, home, monkeypatch):
    game = play("pegs", "cross").press(*"kH")
    monkeypatch.setattr("time.monotonic", lambda: 100.0)
    with locked(home):
        assert "locked" not in game.press("u").text
        monkeypatch.setattr("time.monotonic", lambda: 101.5)
        assert "Saving to a second file: another program has locked the store." in game.text


@pytest.mark.parametrize(
    ("trouble", "cause"), [("lock", "locked"), ("newer", "newer"), ("damage", "damaged")]
)
def test_scores_of_a_store_that_cannot_be_read_are_refused(play, run, home, trouble, cause):
    play("pegs", "cross").press(*keys_for(CROSS))
    if trouble == "newer":
        tamper(home, "PRAGMA user_version = 2")
    if trouble == "damage":
        (home / FILE_NAME).write_bytes(b"x" * 5000)
    with locked(home) if trouble == "lock" else nullcontext():
        result = run("scores", "--json")
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert cause in result.stderr
    assert os.listdir(home) == [FILE_NAME]


@pytest.mark.skipif(os.name == "nt", reason="XDG and modes are POSIX")
def test_a_relative_xdg_folder_is_ignored_and_ours_is_private(play, monkeypatch, tmp_path):
    monkeypatch.delenv("PEGWATERLOO_HOME")
    monkeypatch.setenv("XDG_DATA_HOME", "relative")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setattr("sys.platform", "linux")
    monkeypatch.chdir(tmp_path)
    play("pegs").press(*"kkJ")
    assert (tmp_path / ".local/share/pegwaterloo").stat().st_mode & 0o777 == 0o700


def test_a_commit_is_synced_with_its_folder_and_through_the_drives_cache(play, monkeypatch):
    levels, prepare = [], schema.prepare

    def watched(file):
        levels.extend([*file.execute("PRAGMA synchronous"), *file.execute("PRAGMA fullfsync")])
        prepare(file)

    monkeypatch.setattr(schema, "prepare", watched)
    play("pegs").press(*"kkJ")
    assert levels == [(3,), (1,)]  # EXTRA, and on
