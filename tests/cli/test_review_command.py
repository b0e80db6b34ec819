"""`review --json`, and campaigns as other programs spell them."""

import json
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pegwaterloo.control import game_lines
from pegwaterloo.control.games import whole_games
from pegwaterloo.engine.campaign.rules import name
from pegwaterloo.engine.campaign.spellings import read_opening
from pegwaterloo.engine.errors import InputError
from sweeps import one_in

DATA = Path(__file__).parents[1] / "data"


def rows(path):
    return [json.loads(line) for line in (DATA / path).read_text(encoding="utf-8").splitlines()]


def judged(run, *line, **options):
    done = run("review", *line, "--json", **options)
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout)


def test_a_battle_lists_both_armies_bombs(run, home):
    review = judged(run, "waterloo", "b2", "b1", "b3")
    assert review["game"] == "waterloo"
    assert [list(move.values()) for move in review["moves"]] == [
        ["b2", False, None, "draw", None, None],
        ["b1", True, "a1", "loss", None, None],
        ["b3", True, "a1", "draw", None, None],
    ]
    assert not home.exists()


@pytest.mark.parametrize("form", ["```text\n{}\n```", "`{}`", "pegwaterloo review '{}'"])
def test_a_line_is_read_as_it_is_quoted_in_a_chat(form):
    assert game_lines.read(form.format("waterloo b2 a1")).saved.moves == "b2 a1"


def test_a_peg_game_lists_single_jumps(run):
    moves = judged(run, "-", stdin="\ufeffPEGS Cross\r\n1. d3-d1\r\n2. d5-d3-b3\r\n")["moves"]
    assert [(each["move"], each["slip"], each["outlook"]) for each in moves] == [
        ("d3-d1", True, "loss"),
        ("d5-d3", False, "loss"),
        ("d3-b3", False, "loss"),
    ]
    assert moves[0]["better"] in ("d3-b3", "d3-f3")
    assert judged(run, "pegs english d2-d4")["moves"][0]["outlook"] == "win"


@pytest.mark.parametrize("game", one_in(20, rows("truth/reviews.jsonl")))
def test_every_bomb_that_exhaustive_search_has_judged_is_marked_alike(run, game):
    moves = judged(run, "campaign", game["moves"])["moves"]
    for truth in game["judged"]:
        move = moves[truth["at"]]
        assert move["slip"] is truth["slip"]
        assert move["better"] in (truth["keeps"] if truth["slip"] else [None])
    for last, move in pairwise(moves):
        fall = -last["estimate"] - move["estimate"]
        assert move["slip"] in (None, fall >= 0.3)


@pytest.mark.parametrize("sample", rows("written/campaigns.jsonl"), ids=lambda each: each["form"])
def test_a_campaign_is_read_as_other_programs_spell_it(sample):
    if "refuse" in sample:
        with pytest.raises(InputError, match="a position"):
            read_opening(sample["text"])
    else:
        assert game_lines.read(f"campaign {sample['text']}").saved.moves == sample["moves"]


@pytest.mark.parametrize(
    ("text", "spelling"),
    [
        ("55 53", ""),
        ("e5 f4 1-0", ""),
        ("1. e5 1... f4 1/2-1/2", ""),
        ("5/5 5/3", "field and square, from 1"),
        ("5 5\n5 3", "field and square, from 1"),
        ("1. (4, 4) 2. (3, 5)", "row and column, from 0"),
        ("[[4, 4], [3, 5]]", "row and column, from 0"),
        ("4 4\r\n3 5\r\n0-1", "row and column, from 0"),
        ("c/c C/NE *", "points of the compass"),
    ],
)
def test_the_spelling_is_the_one_that_makes_every_bomb_legal(text, spelling):
    opening = read_opening(text)
    assert (list(map(name, opening.squares)), opening.spelling) == (["e5", "f4"], spelling)


def test_a_last_bomb_that_looks_like_a_result_is_kept():
    assert list(map(name, read_opening("4-0 0-1").squares)) == ["d4", "b1"]


def test_the_answer_says_which_spelling(run, play):
    assert judged(run, "campaign C/C")["spelling"] == "points of the compass"
    done = run("campaign", "--moves", "5-5", "--level", "recruit", "--json")
    assert json.loads(done.stdout)["spelling"] == "field and square, from 1"
    assert "read as points of the compass" in play("campaign", "--moves", "C/C").prose


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("chess e4", "begins with pegs, waterloo, fuses or campaign, not 'chess'"),
        ("pegs README.md d2-d4", "a puzzle's name or a share code, not 'README.md'"),
        ("pegs english d2-d4 d2-d4", "move 2"),
        ("waterloo 1 4 2 5 3 6", "move 6, c2: the battle is over"),
        ("fuses b2 z9", "move 2, 'z9'"),
        ("campaign e5 a1", "move 2: a1 is in field 1, but the field in play is 5"),
        ("campaign 5-5 5-3 1-1", "move 3, read as field and square, from 1: a1 is in field 1"),
        ("campaign e5 5-3", "move 2: '5-3' is not a square"),
        ("campaign 4 4", "as row and column, from 0, or as field and square, from 1"),
        ("campaign 5-5 5-1 1-0", "can be read as"),
        ("campaign " + "x........" * 9, "a position, where the moves"),
        ("campaign " + "0" * 81, "a position, where the moves"),
        ("campaign " + "5/5 " * 9, "move 2"),
        ("campaign " + "e5 " * 30_000, "64 KiB"),
    ],
    ids=lambda each: each[:30],
)
def test_a_bad_line_is_refused_with_the_move_and_the_cause(run, line, cause):
    done = run("review", line, "--json")
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr


@given(st.sampled_from(list(whole_games())), st.text('abcde012345 \n-/.()[]"*\x1bNE', max_size=30))
def test_any_line_gives_a_game_or_a_printable_error(kind, text):
    try:
        line = game_lines.written(game_lines.read(f"{kind} {text}").saved)
    except InputError as error:
        line = str(error)
    assert line.isprintable()


@pytest.mark.parametrize("row", (DATA / "written" / "lines.jsonl").read_text("utf-8").splitlines())
def test_a_line_as_another_program_writes_it(row):
    case = json.loads(row)
    assert game_lines.read(case["text"]).saved.moves == case["moves"]


@pytest.mark.parametrize(
    "form",
    [
        '{0} [X "north"] [Event "A lunch!"]\n\n1. {1} {2} 1-0',
        '[Date "2027.01.01"]\n{0} {1}! {2}?? *',
        "{0} {1}+ {2}# 1/2-1/2",
        '{0} ["{1}", "{2}"]',
        "{0} ['{1}', '{2}', '0-1']",
        "{0} [Round 3] 1. {1} 1... {2} draw",
    ],
)
@pytest.mark.parametrize(
    "parts",
    [
        ("pegs cross", "d3-b3", "d5-d3"),
        ("waterloo", "b2", "a1"),
        ("fuses", "b2", "a1"),
        ("campaign", "e5", "d4"),
    ],
)
def test_what_stands_around_the_moves_is_passed_over_in_every_kind_of_game(form, parts):
    assert game_lines.read(form.format(*parts)).saved.moves_played == list(parts[1:])


def test_a_line_that_goes_on_after_its_figure_is_made_is_refused(run, play):
    code = play("pegs", "cross", "--finish", "b3,d2,c3").game.saved().start
    done = run("review", f"pegs {code} d3-b3 d5-d3 e3-c3 b3-d3", "--json")
    assert (done.returncode, "move 4: the game is over" in done.stderr) == (2, True)
