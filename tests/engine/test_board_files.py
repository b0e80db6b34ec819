import json
import re
from contextlib import suppress
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from known import DATA
from pegwaterloo.cli.report import Report
from pegwaterloo.content.catalogue import built_in
from pegwaterloo.control.archive import LOOKS
from pegwaterloo.engine.errors import NotationError
from pegwaterloo.engine.pegs.board import Cell, board_of
from pegwaterloo.engine.pegs.goal import Goal
from pegwaterloo.engine.pegs.grid import GRIDS, SQUARE
from pegwaterloo.engine.pegs.notation import read_board
from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.engine.pegs.puzzle import Puzzle
from pegwaterloo.engine.pegs.solver.verdicts import Answer
from pegwaterloo.engine.pegs.standard import BOARDS
from samples import goals_on
from sweeps import exhaustive, only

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


def read_position(*arguments):
    return read_board(*arguments).position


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
    "one-line array": json.dumps(DIGITS),
    "one-line picture": json.dumps(PICTURE),
    "named array": "board = " + json.dumps(DIGITS).replace("], ", "],\n         "),
    "named picture": f"const start = {PICTURE};",
    "numpy call": f"b = np.array({DIGITS}, dtype=int)",
    "java array": f"int[][] b = {str(DIGITS).replace('[', '{').replace(']', '}')};",
    "json object": json.dumps({"name": "mine", "board": DIGITS}, indent=1),
    "array with nulls": json.dumps(DIGITS).replace("-1", "null"),
    "corners of nines": table(DIGITS, " ").replace("-1", "9"),
    "the hole a jump left": PLAIN.replace("o", "¤", 1),
    "a note beside it": PLAIN.replace("oo***oo", "oo***oo   stuck here"),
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
    "line 2: '2' could be a hole or a gap": "1 1 1\n1 2 1\n1 1 1",
    "line 1: '2' could be a hole or a gap": "0 2 1 2 0\n2 1 1 1 2\n2 1 2 1 2\n0 2 1 2 0",
    "line 1: 'peg' is neither": ",,peg,0,0,,\n" + table(PICTURE[1:], ",").replace(" ", ""),
    "line 1: 'yes' is neither": ",yes,no,\n1,1,0,1\n1,0,0,1\n,1,1,",
    "line 4: 'not' is neither": "1,1,0,1\n1,0,0,1\n1,1,1,1\n1,1,0,not sure",
    "line 2: 'n/a' is neither": "1,1,0,1\n1,n/a,0,1\n1,1,1,1",
    "line 6: '#DIV/0!'": "0\n1,1\n1,1,1\n1,1,1,1\n1,1,1,1,1\n#DIV/0!",
    "line 3: '-' is neither": "***\n***\n---",
    "line 9: a second finish": f"finish d4\n{PLAIN}\nfinish: d1",
    "more than one board": json.dumps([DIGITS, DIGITS]),
    "workbook": "PK\x03\x04",
}


CAUSES = {
    "ambiguous.txt": "lines 1 to 7: either .* --peg",
    "empty.txt": "no board",
    "too-wide.txt": "line 1: .* wider than 15",
    "stray-character.txt": "line 4: '\\?'",
    "zero-is-off.txt": "line 1: '4' is neither",
    "stacked-games.txt": "line 1: '3' is neither",
    "game-id.txt": "no board in it: draw a row to a line",
    "side-by-side.txt": "line 1: there are two boards here, side by side",
    "emoji.txt": "line 1: '.' is neither",
    "error-cell.csv": "line 1: '#REF!' is a spreadsheet's error",
}


@pytest.mark.parametrize("case", [case for case in EXPECTED if "file" in case], ids=str)
def test_samples(case):
    data = (SAMPLES / case["file"]).read_bytes()
    if case["file"] in CAUSES:
        assert "refuse" in case or case.get("or_refuse")
        with pytest.raises(NotationError, match=CAUSES[case["file"]]):
            _ = read_board(data).goal
    else:
        reading = read_board(data)
        assert reading.position.picture() == case["picture"]
        finish = reading.goal.name
        assert finish == case.get("finish", finish)
        grid = reading.position.board.grid.name
        assert grid == case.get("grid", grid)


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
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_encodings_and_line_ends(encoding, end):
    text = f"Café\n{PLAIN.replace('*', '·')}\n".replace("\n", end)
    assert read_position(text.encode(encoding)).picture() == PICTURE


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
@pytest.mark.parametrize("separator", ["", " ", ","])
@pytest.mark.parametrize("hole", "¤·○◯")
def test_one_mark_beyond_ascii_is_not_taken_for_two_of_a_code_page(hole, separator, encoding):
    start = built_in("english").start
    text = table(start.picture(), separator).replace("o", hole)
    assert read_position(text.encode(encoding)) == start


@pytest.mark.parametrize("hole", "¤·")
def test_the_same_marks_read_in_the_western_code_page(hole):
    start = built_in("english").start
    assert read_position(table(start.picture(), " ").replace("o", hole).encode("cp1252")) == start


def test_an_encoding_that_the_file_names_does_not_outrank_its_bytes():
    text = f"# coding: latin-1\n\n{PLAIN.replace('*', '·')}"
    assert read_position(text.encode()).picture() == PICTURE


def with_dashes(picture, separator):
    return "+ = peg, - = hole\n\n{over}" + (
        table(picture, separator).replace("*", "+").replace("o", "-") + "{under}"
    )


@pytest.mark.parametrize("sides", ["over", "under", "over and under", "under, apart"])
@pytest.mark.parametrize(
    ("picture", "separator", "rule"),
    [
        *((PICTURE, " ", sign * 13) for sign in "-=_~+*#."),
        *((PICTURE, separator, "-" * n) for separator in ("", " ") for n in (7, 10, 40, 80)),
        (PICTURE, " ", "+-----------+"),
        (["*o*o", "o***", "**oo"], " ", "-------"),
        (["*o*o", "o***", "**oo"], "", "-" * 20),
        (["*", "o*", "***", "****", "**o**"], " ", "---------"),
    ],
)
def test_a_ruled_line_is_passed_over_even_in_a_sign_of_the_board(picture, separator, rule, sides):
    over = f"{rule}\n" if "over" in sides else ""
    under = "\n" * ("apart" in sides) + f"\n{rule}" if "under" in sides else ""
    text = with_dashes(picture, separator).format(over=over, under=under)
    assert read_position(text.encode()).picture() == picture


@pytest.mark.parametrize("separator", ["", " "])
@pytest.mark.parametrize(
    "picture",
    [
        PICTURE,
        [*PICTURE, "  ooo"],
        ["oooo", "o***", "**o*", "oooo"],
        ["*", "o*", "***", "****", "*****", "oooooo"],
        [" **", " *o", " **", "oooooo"],
    ],
)
def test_a_row_of_empty_holes_drawn_as_dashes_is_no_ruled_line(picture, separator):
    text = with_dashes(picture, separator).format(over="", under="")
    assert read_position(text.encode()).picture() == picture


@pytest.mark.parametrize("separator", ["", " "])
@pytest.mark.parametrize("margin", ["% ", "%", "%% ", "  %  ", "! ", "# ", "// ", "; "])
def test_rows_and_words_behind_a_comment_sign_are_read(margin, separator):
    rows = table(PICTURE, separator).translate(str.maketrans("*o", "ox"))
    text = re.sub("(?m)^", margin, f"o = peg, x = hole\n\n{rows}\n\nfinish: d1")
    reading = read_board(f"Second example\n\n{text}".encode())
    assert (reading.position.picture(), reading.goal.name) == (PICTURE, "d1")


def test_a_comment_sign_that_could_be_a_cell_is_not_passed_over():
    with pytest.raises(NotationError, match="line 1: '%'"):
        read_board(b"%*o*\n%**o\n*o**")
    assert read_position(b"%%o\n%o%\n%oo", "%").picture() == ["**o", "*o*", "*oo"]


@pytest.mark.parametrize("at", [0, 1, 2])
@pytest.mark.parametrize("form", ['{{"picture": {}}}', '{{"board": {}}}', "rows = {}", "{}"])
@pytest.mark.parametrize(
    ("item", "cause"),
    [("TODO", "TODO"), ("My game", "My"), ("zzzz", "zzzz"), ("---", "---"), ("d2-d4", "d2-d4")],
)
def test_no_item_of_a_list_of_rows_is_passed_over(item, cause, form, at):
    rows = ["**o", "ooo"]
    rows.insert(at, item)
    with pytest.raises(NotationError, match=f"line 1: '{cause}' is neither a peg nor a hole"):
        read_board(form.format(json.dumps(rows)).encode())


def test_other_lists_of_an_object_are_still_notes():
    text = json.dumps({"board": PICTURE, "moves": ["d2-d4", "f3-d3"], "tags": ["hard", "mine"]})
    assert read_position(text.encode()).picture() == PICTURE
    assert read_position(b'{"picture": ["RRR", "ooo"]}', "R").picture() == ["***", "ooo"]


def test_a_numbered_title_does_not_count_on_into_the_marks():
    text = "Game 3\n2,1,1,1,2\n1,1,0,1,1\n1,0,1,1,1\n2,1,1,1,2"
    assert read_position(text.encode()).picture() == [" ***", "**o**", "*o***", " ***"]


@pytest.mark.parametrize("is_centred", [False, True])
@pytest.mark.parametrize("order", [1, -1], ids=["apex up", "apex down"])
@pytest.mark.parametrize("side", [4, 5, 6, 8, 15])
def test_rows_that_grow_by_one_are_a_triangle(side, order, is_centred):
    picture = ["*", "o*", *("*" * length for length in range(3, side + 1))]
    rows = [" ".join(row).center(2 * side) if is_centred else row for row in picture]
    position = read_position("\n".join(rows[::order]).encode())
    assert (position.picture(), position.board.grid.name) == (picture, "triangular")


def test_a_triangle_can_be_said_to_be_on_the_square_grid():
    stairs = b"o\n**\n***\n****\n*****"
    assert read_position(stairs) == built_in("triangle").start
    assert read_position(stairs, None, "square").board.grid.name == "square"
    assert read_position(b"On the square grid\n\n" + stairs).board.grid.name == "square"


def test_one_odd_mark_among_round_ones_is_the_vacancy_unless_it_is_a_star():
    assert read_board(b"ooo\noxo\nooo").legend == "'o' as a peg, 'x' as a hole"
    assert read_board(b"ooo\no*o\nooo").legend == "'*' as a peg, 'o' as a hole"


@pytest.mark.parametrize("separator", ["", " ", ","])
@pytest.mark.parametrize(
    "picture",
    [
        PICTURE,
        ["*o*o", "o***", "**oo"],
        ["  *", " *o*", "**o**", " o**", "  o"],
        ["o", "**", "*o*", "****", "**o**", "*****o"],
    ],
    ids=["english", "rectangle", "diamond", "triangle"],
)
@pytest.mark.parametrize("step", [7, exhaustive(1)])
def test_no_slip_in_any_cell_is_passed_over(picture, separator, step):
    slips = [*"?k5%/\\(>'=:", *["#N/A", "peg", "n/a", "??", "TRUE"] * bool(separator)]
    for y, row in enumerate(picture):
        holes = [x for x, mark in enumerate(row) if mark != " "]
        for x, slip in list(product(holes, slips))[::step]:
            rows = [list(row) for row in picture]
            rows[y][x] = slip
            with pytest.raises(NotationError, match=r"^line"):
                read_board(table(rows, separator).encode())


@settings(max_examples=200)
@given(
    st.builds(
        board_of,
        st.sets(st.builds(Cell, st.integers(0, 14), st.integers(0, 14)), min_size=3),
        st.sampled_from(list(GRIDS.values())),
    )
    | st.sampled_from([built_in(name).board for name in BOARDS])
    | st.just(board_of(built_in("triangle").board.cells)),
    st.data(),
)
def test_what_solve_prints_reads_back_as_the_same_puzzle(board, data):
    start = Position(board, data.draw(st.integers(1, board.full)))
    puzzle = Puzzle("", start, data.draw(goals_on(board)))
    report = Report(puzzle, start, Answer("unknown", "Time ran out."), legend="'1' as a peg")
    for text in (report.as_text(), report.as_json()):
        reading = read_board(text.encode())
        assert (reading.position, reading.goal) == (start, puzzle.goal)


@pytest.mark.parametrize("picture", ["*/*/o", "**o", "*/ /*/o", "* *o", "  */o/ *"])
def test_the_thinnest_boards_read_back_too(picture):
    start = Position.from_picture(picture.split("/"))
    report = Report(Puzzle("", start, Goal(start.board)), start, Answer("unknown", "Time ran out."))
    for text in (report.as_text(), report.as_json()):
        assert read_board(text.encode()).position == start


@pytest.mark.parametrize("board", only(["english", "european", "triangle", "diamond"], "english"))
@pytest.mark.parametrize("size", [(40, 16), (80, 24), (160, 48)])
def test_a_copy_of_the_game_screen_is_never_misread(play, board, size):
    game = play("pegs", board, size=size)
    for look, keys in product(LOOKS, [["tab", "enter"], ["tab", "enter"], ["i"], ["c"]]):
        game.app.context.settings = game.app.context.settings._replace(look=look)
        lines = game.press(*keys).think().lines
        with pytest.raises(NotationError, match="copy of the game's screen"):
            read_board("\n".join(lines).encode())
        for part in (lines[1:-2], lines[1:-4], [re.sub(" +[A-Z].*", "", s) for s in lines[1:-4]]):
            with suppress(NotationError):
                assert read_position("\n".join(part).encode()) == game.game.position


@settings(max_examples=400)
@given(
    name=st.sampled_from([name for name in BOARDS if BOARDS[name].grid == SQUARE]),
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
