import pytest
from hypothesis import given
from hypothesis import strategies as st

from pegwaterloo.content.catalogue import built_in
from pegwaterloo.engine.errors import NotationError
from pegwaterloo.engine.pegs import sharecode
from pegwaterloo.engine.pegs.board import Cell, board_of
from pegwaterloo.engine.pegs.goal import Goal
from pegwaterloo.engine.pegs.grid import GRIDS
from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.engine.pegs.puzzle import Puzzle
from pegwaterloo.engine.pegs.standard import BOARDS
from samples import goals_on

# Players have these written down. They must open the same puzzles for ever.
RELEASED = {
    "english": "11ZZZ-FZZT4-ZY5Y5",
    "wiegleb": "13ZZZ-ZQZZZ-YQXZ7-Z5",
    "european": "15ZZZ-ZYZZH-G0YCX-P",
    "asymmetric": "17ZZZ-VZZZX-AQY0R-X",
    "diamond": "19ZZZ-ZZZZX-20XQH-GM",
    "triangle": "1BZZW-0C02T-7",
    "hexagon": "1YXZH-YFVZF-SY7ZZ-ZZZFZ-W035V-YH",
    "diagonal": "2DZZZ-FZZR0-02000-ZQD2R",
    "pinwheel": "21ZZZ-FZZSA-M8HAM-GB49V",
}
CELLS = st.builds(Cell, st.integers(0, 14), st.integers(0, 14))
SHAPES = st.sampled_from([built_in(name).board for name in BOARDS]) | st.builds(
    board_of, st.sets(CELLS, min_size=3), st.sampled_from(list(GRIDS.values()))
)


@pytest.mark.parametrize("name", RELEASED)
def test_released_codes(name):
    assert sharecode.decode(RELEASED[name], name) == built_in(name)
    assert sharecode.encode(built_in(name)) == RELEASED[name]


def test_a_released_code_of_a_custom_board():
    puzzle = sharecode.decode("1W97P-DMQGV-T5")
    assert (puzzle.start.picture(), puzzle.goal.name) == (["**o*", " *o"], "b1")


@pytest.mark.parametrize(
    ("grid", "finish", "code"),
    [
        ("square", "any", "1W97Q-PRQF9-P9"),
        ("square", "b1", "1W97Q-PTQF9-KV"),
        ("square", "b1,d2", "2W97Q-PW4DT-136"),
        ("diagonal", "any", "2T97Q-PR0DX-562"),
        ("diagonal", "b1", "2T97Q-PR4DX-516"),
        ("diagonal", "b1,d2", "2T97Q-PW4DX-056"),
        ("triangular", "any", "1Y97Q-PRQF6-Q7"),
        ("triangular", "b1", "1Y97Q-PTQF6-MS"),
        ("triangular", "b1,d2", "2Y97Q-PW4DQ-216"),
    ],
)
def test_released_codes_of_each_grid_and_kind_of_finish(grid, finish, code):
    start = Position.from_picture(["**o*", " *o*"], GRIDS[grid])
    puzzle = Puzzle("shared", start, Goal.named(start.board, finish))
    assert (sharecode.decode(code), sharecode.encode(puzzle)) == (puzzle, code)


@given(SHAPES, st.data())
def test_any_position_comes_back(board, data):
    start = Position(board, data.draw(st.integers(1, board.full)))
    puzzle = Puzzle("shared", start, data.draw(goals_on(board)))
    code = sharecode.encode(puzzle)
    assert code[0] == "12"[puzzle.goal.is_figure or board.grid.name == "diagonal"]
    for typed in (code, code.lower(), code.replace("-", " "), code.replace("0", "O")):
        assert sharecode.decode(typed) == puzzle


def slips(code):
    for at in range(len(code)):
        yield code[:at] + code[at + 1 :]
        yield code[:at] + code[at : at + 2][::-1] + code[at + 2 :]
        for digit in "0123456789ABCDEFGHJKMNPQRSTVWXYZ":
            yield code[:at] + digit + code[at + 1 :]
            yield code[:at] + digit + code[at:]


@pytest.mark.parametrize("name", RELEASED)
def test_every_single_slip_is_refused(name):
    code = RELEASED[name].replace("-", "")
    for slip in set(slips(code)) - {code}:
        with pytest.raises(NotationError, match="mistyped"):
            sharecode.decode(slip)


def test_the_longest_code_is_found_among_words():
    board = board_of([Cell(y, x) for y in range(15) for x in range(15)], GRIDS["diagonal"])
    puzzle = Puzzle("shared", Position.full_but(board, 0), Goal(board, board.full >> 2))
    assert sharecode.find(f"Try {sharecode.encode(puzzle)} today") == puzzle


def test_a_code_from_a_newer_version_says_so(monkeypatch):
    monkeypatch.setattr(sharecode, "_NEWEST", 1)
    with pytest.raises(NotationError, match="needs a newer pegwaterloo"):
        sharecode.decode(RELEASED["pinwheel"])
