import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from known import DATA
from known_positions import play_moves
from pegwaterloo.engine.errors import IllegalMoveError, InputError, NotationError
from pegwaterloo.engine.pegs.catalogue import built_in

START = built_in("english").start


@pytest.mark.parametrize(
    "text",
    [
        "d2-d4 f3-d3",
        "d2d4,f3d3",
        "D2 -> D4; F3 → D3",
        "1. d2-d4\r\n2. f3-d3\r\n",
        "1) d2–d4 2) f3 - d3.",
        "d2 d4 f3 d3",
        "Move 1: d2 to d4, move 2: f3 to d3",
    ],
)
def test_forms(text):
    assert play_moves(START, text).picture()[1:4] == ["  *o*", "****oo*", "*******"]


def test_a_run_is_its_jumps():
    opening = "d6-d4 f5-d5 e7-e5 e4-e6 e2-e4 g3-e3 d3-f3"
    assert play_moves(START, f"{opening} g5-g3-e3") == play_moves(START, f"{opening} g5-g3 g3-e3")


@pytest.mark.parametrize(
    ("text", "kind", "message"),
    [
        ("d2-d4 d2-d4", IllegalMoveError, "move 2, 'd2-d4': there is no peg in d2"),
        ("d2-d4 a1-a3", NotationError, "move 2, 'a1-a3': 'a1' is not a hole"),
        ("d2-d4 f3", NotationError, "move 2, 'f3': write a jump as two holes"),
        ("hello\x1b", NotationError, "move 1, 'hello\\?'"),
        (" " * 70_000, NotationError, "longer than 64 KiB"),
    ],
    ids=range(5),
)
def test_a_bad_move_is_reported_with_its_number(text, kind, message):
    with pytest.raises(kind, match=message):
        play_moves(START, text)


@settings(max_examples=300)
@given(st.text() | st.text("df234-> ,.\nx"))
def test_any_text_gives_a_position_or_one_line(text):
    try:
        result = "".join(play_moves(START, text).picture())
    except InputError as error:
        result = str(error)
    assert result.isprintable()


SAMPLES = map(json.loads, (DATA / "notations" / "expected.jsonl").read_text().splitlines())


@pytest.mark.parametrize("case", [case for case in SAMPLES if "moves" in case], ids=str)
def test_samples(case):
    start = built_in(case["board"]).start
    if "refuse" in case or case["moves"] == "ox,dp":
        with pytest.raises(NotationError, match="like d2-d4, with a1 at the top left"):
            play_moves(start, case["moves"])
    else:
        assert play_moves(start, case["moves"]).picture() == case["picture"]


@pytest.mark.parametrize(
    "text",
    [
        "4-1 6-4", "4 1 6 4", "4,1;6,4", "from 4 to 1, from 6 to 4.", "1. 4-1\n2. 6-4",
        "1) 4 1 2) 6 4",
        "1 4-1 2 6-4", "4-2-1 6-5-4", "(4, 2, 1) (6, 5, 4)", "4 over 2 to 1; 6 jumps over 5 into 4",
        "Move 1: 4->1, move 2: c3-a3", "- 4 to 1\n- 6 to 4", "[[4, 1], [6, 4]]", "4 1. 6 4.",
        "move 4 to 1\nmove 6 to 4", "Move 4-1, then move 6-4", "move 1 4-1 move 2 6-4",
        "jump 4 to 1 and jump 6 to 4", "Move the peg in hole 4 to hole 1. Then peg 6 goes to 4.",
        "jump 1: 4-1 jump 2: 6-4", "move 4 1, move 6 4",
    ],
)  # fmt: skip
def test_numbered_holes_on_a_triangle(text):
    picture = play_moves(built_in("triangle").start, text).picture()
    assert picture[:3] == ["*", "o*", "*oo"]


@pytest.mark.parametrize(
    ("board", "text", "message"),
    [
        ("english", "d2-d4 6 3 4 3", "move 2, '6': bare numbers"),
        ("english", "5-17", "bare numbers"),
        ("english", "d2-d4 19", "bare numbers"),
        ("english", "d2-d4-", "move 1, 'd2-d4-'"),
        ("triangle", "4-1 6", "move 2, '6'"),
        ("triangle", "3-0", "numbered row by row, from 1 to 15"),
        ("triangle", "(3,1) to (1,1)", "axes"),
    ],
)
def test_no_number_is_passed_over(board, text, message):
    with pytest.raises(NotationError, match=message):
        play_moves(built_in(board).start, text)
