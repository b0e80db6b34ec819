"""Keys, notes and comment signs beside a board's rows: each row is read, or the file is refused."""

import re
from contextlib import suppress
from itertools import product

import pytest

from pegwaterloo.engine.errors import NotationError
from pegwaterloo.engine.pegs.notation import read_board, read_pasted
from sweeps import exhaustive

PICTURES = {
    "english": ["  ooo", "  **o", "o*o**oo", "oo**o*o", "ooo*ooo", "  o*o", "  ooo"],
    "triangle": ["*", "o*", "***", "**o*", "*****"],
    "big triangle": ["o", "**", "*o*", "****", "*****", "***o**"],
    "rectangle": ["******", "**o***", "***o**", "******"],
    "narrow": ["**o", "*o*", "***", "o**"],
    "diamond": ["  *", " *o*", "**o**", " o**", "  *"],
}
KEYS = [
    ["P = peg", "H = hole"], ["P: marble", "H: empty"], ["pegs are P", "holes are H"],
    ["P   peg", "H   hole"], ["P  =  peg", "H  =  hole"], ["peg = P", "hole = H"],
    ["The key:", "P - peg", "H - hole"], ["P = peg, H = hole"], ["(P = peg)"], ["P -> peg"],
]  # fmt: skip
NOTES = [["stuck here"], ["on Tuesday"], ["1. d2-d4", "2. f3-d3"], ["Pegs left: 11"], ["<- look"]]


def rows_of(name, marks, gap=" "):
    rows = [gap.join(row.translate(str.maketrans("*o", marks))) for row in PICTURES[name]]
    if "triangle" in name and gap == " ":
        return [row.center(len(rows[-1])).rstrip() for row in rows]
    return rows


def beside(rows, words, side, top, gap):
    width = max(map(len, rows))
    words = [*[""] * top, *words, *[""] * len(rows)]
    pairs = zip(rows, words, strict=False)
    lines = {
        "right": (f"{row:{width}}{gap}{note}" for row, note in pairs),
        "ragged": (f"{row}{gap}{note}" for row, note in pairs),
        "left": (f"{note:{max(map(len, words))}}{gap}{row}" for row, note in pairs),
    }
    return "\n".join(line.rstrip() for line in lines[side])


def spelt(words, marks):
    return [re.sub(r"\b[PH]\b", lambda found: marks["PH".index(found[0])], w) for w in words]


def picture_in(text):
    return read_pasted(text).start.picture()


def tops(name, words):
    last = len(PICTURES[name]) - len(words)
    return {0, last // 2, last}


@pytest.mark.parametrize("side", ["right", "left"])
@pytest.mark.parametrize("name", PICTURES)
@pytest.mark.parametrize("step", [5, exhaustive(1)])
def test_a_key_or_a_note_that_stands_clear_is_read(name, side, step):
    # Only the key can tell that the second pair of marks has o for a peg.
    cases = [*product(KEYS, ["10", "ox"]), *product(NOTES, ["xo", "10"])]
    for words, marks in cases[::step]:
        for top in tops(name, words):
            text = beside(rows_of(name, marks), spelt(words, marks), side, top, "     ")
            assert picture_in(text) == PICTURES[name], text


@pytest.mark.parametrize("side", ["right", "ragged", "left"])
@pytest.mark.parametrize("name", PICTURES)
@pytest.mark.parametrize("step", [11, exhaustive(1)])
def test_no_row_is_dropped_however_close_the_words(name, side, step):
    layouts = list(product([*KEYS, *NOTES], ["", " ", "  ", ","], [" ", "  "]))
    for words, spacing, gap in layouts[::step]:
        for top in tops(name, words):
            text = beside(rows_of(name, "x.", spacing), spelt(words, "x."), side, top, gap)
            with suppress(NotationError):
                assert picture_in(text) == PICTURES[name], text


@pytest.mark.parametrize(
    "text",
    [
        "x x o     x = peg\nx o x     o = hole\no x x     finish: a1",
        "x = peg     x x o    one\no = hole    x o x    two\n            o x x    Finish in a1",
        "Finish in a1   1 1 0\n               1 0 1\n               0 1 1",
        "0,0,1,,0 = peg\n0,1,0,,1 = hole\n1,0,0,,finish: a1",
        "0 = peg,0,0,1\n1 = hole,0,1,0\nfinish: a1,1,0,0",
        "x x o\tx = peg\nx o x\to = hole\no x x\tfinish: a1",
        "x x o    x = peg\n\nx o x    o = hole\n\no x x    finish: a1",
        "  a b c\n3 x x o    x = peg\n2 x o x    o = hole\n1 o x x    finish: a3",
        "x x o   0 1 2    x = peg\nx o x   3 4 5    finish: 0\no x x   6 7 8",
    ],
)
def test_words_beside_other_layouts_are_followed(text):
    puzzle = read_pasted(text)
    assert (puzzle.start.picture(), puzzle.goal.name) == (["**o", "*o*", "o**"], "a1")


@pytest.mark.parametrize("key", ["o      peg\nx      hole", "o   =   peg", "pegs:   o"])
def test_a_key_that_touches_a_narrow_board_is_no_row(key):
    assert picture_in(f"{key}\noox\noxo\nxoo") == ["**o", "*o*", "o**"]


def test_words_that_run_into_a_row_are_refused_for_that():
    with pytest.raises(NotationError, match="line 1: this could be a row with words in it"):
        read_pasted("x x x x x = peg\nx x o x\nx x x x")


@pytest.mark.parametrize("margin", [" * ", "* ", "# ", "## ", "-- ", " *    ", "% ", "// "])
@pytest.mark.parametrize("marks", ["XO", "x.", "10"])
@pytest.mark.parametrize("name", PICTURES)
def test_a_margin_is_no_column(name, marks, margin):
    text = "\n".join(margin + row for row in rows_of(name, marks))
    assert picture_in(text) == PICTURES[name]


@pytest.mark.parametrize("name", ["english", "triangle"])
def test_a_built_in_board_shows_a_margin_of_its_own_pegs_for_what_it_is(name):
    assert picture_in("\n".join(f" * {row}" for row in rows_of(name, "*o"))) == PICTURES[name]


def test_a_margin_of_semicolons_makes_no_decimal_commas():
    assert picture_in("; 1,1,0\n; 1,0,0\n; 1,1,0") == ["**o", "*oo", "**o"]


def test_a_column_of_pegs_is_no_margin():
    assert picture_in("* o o\n* o o\n* o o") == ["*oo"] * 3
    assert picture_in("# . .\n# . .\n# . .") == ["*oo"] * 3


@pytest.mark.parametrize("text", ["+ X X X\n+ X O X\n+ X X X", "X X X *\nX O X *\nX X X *"])
def test_the_commonest_mark_is_not_off_the_board_by_a_guess(text):
    with pytest.raises(NotationError, match="'X' is too common to pass for a gap"):
        read_pasted(text)
    assert read_board(f"X = off the board\n\n{text}".encode()).position.pegs_left == 3


def test_pegs_that_are_not_in_a_column_are_no_margin():
    assert picture_in("* x x\n  * x\n* x x") == ["*oo", " *o", "*oo"]


@pytest.mark.parametrize("key", ["* = peg", "peg: *"])
def test_a_sign_that_the_key_explains_is_no_margin(key):
    assert picture_in(f"{key}\n\n* x x\n* x x\n* x x") == ["*oo"] * 3


@pytest.mark.parametrize(
    "text", ["Top 1\n    0 1\n    1 1 1\n    1 1 1 1", "End 11\n    101\n    111"]
)
def test_a_row_of_digits_does_not_pass_for_the_number_of_a_title(text):
    with pytest.raises(NotationError, match="a row with words in it"):
        read_pasted(text)


def test_a_size_is_no_row():
    assert picture_in("Size: 3 x 3\nx x o\nx o x\no x x") == ["**o", "*o*", "o**"]


def test_the_head_of_an_arrow_in_a_key_is_no_mark():
    assert picture_in("> o => peg\n>\n> o o x\n> o x o\n> x o o") == ["**o", "*o*", "o**"]
