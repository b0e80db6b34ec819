import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from known import DATA
from known_positions import play_moves
from pegwaterloo.content.catalogue import built_in
from pegwaterloo.engine.errors import IllegalMoveError, InputError, NotationError
from pegwaterloo.engine.pegs.grid import TRIANGULAR
from pegwaterloo.engine.pegs.notation.moves import read_moves
from pegwaterloo.engine.pegs.position import Position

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
        "42*44, 63*43",
        "d2*d4 f3*d3",
        "42 * 44, 63 * 43",
        "* d2-d4\n* f3-d3",
        "*d2-d4\n*f3-d3",
        "* d2-d4 * f3-d3",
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
        ("english", "d2-d4 6 3 4 3", "move 2, '6-3'"),
        ("english", "2 4 4 4", "axes"),
        ("english", "d2-d4 19", "move 2, '19'"),
        ("english", "d2-d4-", "move 1, 'd2-d4-'"),
        ("triangle", "4-1 6", "move 2, '6'"),
        ("triangle", "3-0", "numbered row by row, from 1 to 15"),
        ("triangle", "(3,1) to (1,1)", "axes"),
    ],
)
def test_no_number_is_passed_over(board, text, message):
    with pytest.raises(NotationError, match=message):
        play_moves(built_in(board).start, text)


def jumps_in(board, text):
    start = built_in(board).start
    return " ".join(map(start.board.jump_name, read_moves(start, text)))


@pytest.mark.parametrize(
    "text",
    [
        "42-44 63-43", "5-17, 12-10", "1. 42-44 2. 63-43", "1 42-44 2 63-43", "42 44 63 43",
        "move 42 to 44, move 63 to 43", "(42)-(44) (63)-(43)", "2d-4d 3f-3d", "d2 down, f3 left",
        "d2 down f3 left", "1. 42 down 2. 63 left", "D2 jumps down to d4; f3 left over e3",
        "d2 over d3 f3 over e3", "d2-d4 (d3) f3-d3 (e3)", "d2-d4 (over d3), f3-d3 [xe3]",
        "d2 to d4 taking d3, f3 to d3, removing e3", "d2 (d3) d4 f3(e3)d3", "5-17 (10) 12-10 (11)",
        "1.\nd2-d4 2.\nf3-d3", "1\nd2-d4\n2\nf3-d3", "1)\r\n42-44 2)\r\n63-43", "d2 over d4 f3-d3",
        "Move 1:\npeg d2 to d4\nMove 2:\npeg f3 to d3", "(1) d2-d4 (2) f3-d3",
        "1. d2-d4 (d3) 2. f3-d3 (e3)", "d2 to d4 jumping d3, f3 to d3 jumping over e3",
    ],
)  # fmt: skip
def test_as_books_write_them(text):
    assert jumps_in("english", text) == "d2-d4 f3-d3"


@pytest.mark.parametrize(
    "text",
    [
        "4 over 2, 6 over 5", "4 over 2 6 over 5", "4 to 1 over 2, 6 to 4 over 5",
        "4 over 1 6 left",
        "4-1 (2) 6-4 (5)", "(1) 4-1 (2) 6-4", "1. 4 over 2 2. 6 over 5", "4 over 2 1 6 over 5 4",
        "1.\n4-1 2.\n6-4", "1.\npeg 4 to 1 2.\npeg 6 to 4", "4 jumps over 2, landing in 1. 6-4",
    ],
)  # fmt: skip
def test_the_hole_jumped_over_on_a_triangle(text):
    assert jumps_in("triangle", text) == "a3-a1 c3-a3"


@pytest.mark.parametrize(
    "run", ["1 over 2 over 5", "1-4 over 5 to 6", "1 over 2, 4 over 5", "1-4 (2) 4-6 (5)"]
)
def test_a_run_by_the_holes_jumped_over(run):
    start = Position.from_picture(["*", "*o", "o*o", "oooo"], TRIANGULAR)
    assert list(map(start.board.jump_name, read_moves(start, run))) == ["a1-a3", "a3-c3"]


@pytest.mark.parametrize(
    ("board", "text", "message"),
    [
        ("triangle", "6 to 1 over 5", "5, said to be jumped over, is not between 6 and 1"),
        ("triangle", "6 to 1 over 2", "2, said to be jumped over, is not between 6 and 1"),
        ("triangle", "4 over 2 to 6", "2, said to be jumped over, is not between 4 and 6"),
        ("english", "f4-d4 (d3)", "d3, said to be jumped over, is not between f4 and d4"),
        ("english", "d2 down to d5", "that way leads to d4, not d5"),
        ("english", "d2 up", "d2 would jump off the board"),
        ("english", "d2-d4 down", "may or may not be one more jump"),
        ("diagonal", "d2 down right", "may or may not be one more jump"),
        ("triangle", "4 up", "two ways lead up"),
        ("english", "46-44 46-44", "move 2, '46-44': there is no peg in 46"),
    ],
)
def test_what_is_said_of_a_jump_is_checked(board, text, message):
    with pytest.raises(InputError, match=message):
        jumps_in(board, text)


def test_numbers_that_are_legal_in_two_ways_are_refused():
    start = Position.from_picture(["*******", "*****o*", "o******"])  # hole 13, and a3
    with pytest.raises(NotationError, match="these differ"):
        read_moves(start, "11-13")
