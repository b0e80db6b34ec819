import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from known import DATA
from pegwaterloo.engine.errors import NotationError
from pegwaterloo.engine.pegs.catalogue import BOARDS, built_in
from pegwaterloo.engine.pegs.notation.reader import read_position
from pegwaterloo.engine.pegs.position import Position

SAMPLES = DATA / "notations"
EXPECTED = [json.loads(line) for line in (SAMPLES / "expected.jsonl").read_text().splitlines()]
PICTURE = ["  ooo", "  o*o", "oo**o*o", "oo***oo", "ooo**oo", "  o*o", "  ooo"]
PLAIN = "\n".join(PICTURE)
PICTURE_BOX = [row.ljust(7) for row in PICTURE]
DIGITS = [[{"*": 1, "o": 0, " ": -1}[mark] for mark in row] for row in PICTURE_BOX]
# Peg, hole, off the board.
ALPHABETS = [
    *("*o ", "*O ", "*. ", "*o.", "*O.", "·o ", "XO ", "Xo ", "X. ", "xo ", "x. ", "oex", "oe "),
    *("o.x", "+.#", "+. ", "#. ", "102", "10 ", "●○ ", ("1", "0", "-1")),
]


def table(rows, separator, cell="{}"):
    return "\n".join(separator.join(cell.format(mark) for mark in row) for row in rows)


def numbered(label):
    return "\n".join(label.format(n) + " ".join(row) for n, row in enumerate(PICTURE, 1))


FORMS = {
    "title touching": f"Solo\n{PLAIN}\nfinish: d4",
    "banner": f"*** Tuesday ***\n{PLAIN}",
    "underlined title": f"My game\n*******\n\n{PLAIN}",
    "date": f"2026-12-25\n{table(DIGITS, ' ')}",
    "moves below": f"{PLAIN}\nd2-d4 f3-d3",
    "legend": f"{PLAIN}\n\n* = peg, o = hole",
    "code fence": f"```\n{PLAIN}\n```",
    "quoted in mail": re.sub("(?m)^", "> ", PLAIN),
    "double-spaced": PLAIN.replace("\n", "\n\n"),
    "first row stripped": PLAIN.lstrip(),
    "tabs for indents": PLAIN.replace("  ", "\t"),
    "no-break spaces": PLAIN.replace(" ", "\xa0"),
    "capitalised lines": PLAIN.replace("\no", "\nO"),
    "colour codes": f"\x1b[32m{PLAIN}\x1b[0m",
    "framed": f"+-------+\n{table(zip(PICTURE_BOX), '', '|{}|')}\n+-------+",
    "row words": numbered("Row {}: "),
    "row brackets": numbered("{}) "),
    "python list": json.dumps(DIGITS).replace("], ", "],\n"),
    "json picture": json.dumps(PICTURE, indent=2),
    "excel hint": f"sep=;\n{table(DIGITS, ';')}",
    "quoted cells": table(DIGITS, ",", '"{}"'),
    "decimals": table(DIGITS, ",", "{:.2f}"),
    "decimal commas": table(DIGITS, ";", "{},0"),
    "header row": f"V1,V2,V3,V4,V5,V6,V7\n{table(DIGITS, ',')}",
    "data frame": ",0,1,2,3,4,5,6\n" + table([[n, *r] for n, r in enumerate(DIGITS)], ","),
    "title cell": f"My game,,,,,,\n,,,,,,\n{table(PICTURE, ',').replace(' ', '')}\n,,,,,,",
}
REFUSALS = {
    "line 1: '\\?'": PLAIN.replace("ooo", "o?o", 1),
    "line 1: '%'": PLAIN.replace("ooo", "%%%", 1),
    "line 1: 'q'": PLAIN.replace("ooo", "oqq", 1),
    "line 13: 'k'": PLAIN.replace("\n", "\n\n")[:-1] + "k",
    "line 9: there is a second board": f"{PLAIN}\n\n{PLAIN}",
    "line 2: .* out of line": PLAIN.replace("  o*o", "   o*o", 1),
    "line 16: .* taller than 15": "*o*\n" * 40,
    "may also be filling the corners": re.sub("[o ]", ".", table(PICTURE_BOX, "")),
    "larger than 64 KiB": PLAIN + "\n" * 65536,
    "workbook": "PK\x03\x04",
}


@pytest.mark.parametrize("case", [case for case in EXPECTED if "picture" in case], ids=str)
def test_samples(case):
    assert read_position((SAMPLES / case["file"]).read_bytes()).picture() == case["picture"]


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        ("ambiguous.txt", "lines 1 to 7: either .* --peg"),
        ("empty.txt", "no board"),
        ("too-wide.txt", "line 1: .* wider than 15"),
        ("stray-character.txt", "line 4: '\\?'"),
    ],
)
def test_samples_to_refuse(file, cause):
    with pytest.raises(NotationError, match=cause):
        read_position((SAMPLES / file).read_bytes())


def test_naming_the_peg_settles_an_ambiguous_file():
    data = (SAMPLES / "ambiguous.txt").read_bytes()
    assert read_position(data, ".").picture() == PICTURE
    assert read_position(data, "o").pegs_left == 23
    assert read_position(PLAIN.replace("*", "R").encode(), "R").picture() == PICTURE


@pytest.mark.parametrize("form", FORMS)
def test_other_forms(form):
    assert read_position(FORMS[form].encode()).picture() == PICTURE


@pytest.mark.parametrize("cause", REFUSALS)
def test_refusals_name_the_cause(cause):
    with pytest.raises(NotationError, match=cause):
        read_position(REFUSALS[cause].encode())


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac-roman"],
)
def test_encodings_and_line_ends(encoding, end):
    text = f"Café\n{PLAIN.replace('*', '·')}\n".replace("\n", end)
    assert read_position(text.encode(encoding)).picture() == PICTURE


def test_a_numbered_title_does_not_count_on_into_the_marks():
    text = "Game 3\n2,1,1,1,2\n1,1,0,1,1\n1,0,1,1,1\n2,1,1,1,2"
    assert read_position(text.encode()).picture() == [" ***", "**o**", "*o***", " ***"]


@pytest.mark.parametrize(
    "text", ["o\n**\n***\n****\n*****", "    o\n   * *\n  * * *\n * * * *\n* * * * *"]
)
def test_the_triangle_flush_left_or_centred(text):
    assert read_position(text.encode()) == built_in("triangle").start


@settings(max_examples=400)
@given(
    name=st.sampled_from([name for name in BOARDS if name != "triangle"]),
    dice=st.randoms(use_true_random=False),
    alphabet=st.sampled_from(ALPHABETS),
    separator=st.sampled_from([" ", ",", ";", "\t", ", ", " | "]),
    labelled=st.booleans(),
    indent=st.sampled_from(["", "   "]),
    title=st.sampled_from(["", "Game 3\n", "Stuck here, 12 May\n\n"]),
)
def test_any_position_in_any_notation(name, dice, alphabet, separator, labelled, indent, title):
    board = built_in(name).board
    holes = dice.sample(board.holes, dice.randint(2, len(board.holes) - 2))
    position = Position(board, sum(1 << hole for hole in holes))
    marks = dict(zip("*o ", alphabet, strict=True))
    rows = [[marks[mark] for mark in row.ljust(board.width)] for row in position.picture()]
    if labelled:
        rows = [" abcdefghi"[: board.width + 1], *([n, *row] for n, row in enumerate(rows, 1))]
    text = title + re.sub("(?m)^", indent, table(rows, separator))
    assert read_position(text.encode()) == position


@settings(max_examples=600)
@given(
    st.one_of(
        st.binary(max_size=200),
        st.text('*o.xX012-#+ ,;\t\n\n|"abc?\x1b', max_size=120).map(str.encode),
        st.builds(
            lambda text, at, junk: text.encode()[:at] + junk + text.encode()[at + 1 :],
            st.sampled_from(list(FORMS.values())),
            st.integers(0, 120),
            st.binary(max_size=3),
        ),
    ),
    st.sampled_from([None, None, "*", ".", "0"]),
)
def test_any_bytes_give_a_position_or_one_line(data, peg):
    try:
        position = read_position(data, peg)
    except NotationError as error:
        message = str(error)
    else:
        assert position.pegs_left > 0
        assert max(position.board.height, position.board.width) <= 15
        return
    assert message.isprintable()
