"""A friend's file is untrusted input. Whatever it holds, only legal bombs come of it."""

import json
from contextlib import suppress
from types import SimpleNamespace

from hypothesis import given
from hypothesis import strategies as st

from pegwaterloo.control.friends import letters
from pegwaterloo.control.friends.letters import Daily, Entry, Letter
from pegwaterloo.control.friends.matches import Match, merged
from pegwaterloo.control.friends.situations import situation_of
from pegwaterloo.control.games.pegs import daily_table
from pegwaterloo.engine.errors import InputError
from pegwaterloo.engine.pegs.goal import Goal
from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.engine.pegs.puzzle import Puzzle

MINE, THEIRS = "1" * 16, "2" * 16
FOLDER = SimpleNamespace(store=MINE, owner=0, seal=lambda text: "f" * 24)
SQUARES = [column + row for row in "123" for column in "abc"]
MATCH = Match("left", "right", "waterloo", THEIRS, 1, 0).with_moves(("a1", "b2", "c3"))
SOUND = Letter(
    THEIRS,
    (Entry("left", MINE, "waterloo", 1, "b2 b1"),),
    {"2027-01-01": Daily("a1-a3", False)},
)
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=9),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3)
    ),
    max_leaves=5,
)


def places(node):
    for key in node if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from places(node[key])


def check(data):
    try:
        letter = letters.read(data)
    except InputError as error:
        said = str(error)
    else:
        _, now, said, _ = situation_of(MATCH, letter, FOLDER)
        assert now.moves[:3] == MATCH.moves
        assert now.moves[3:] in [(), *((each,) for each in SQUARES if each not in MATCH.moves)]
        assert daily_table.table("2027-01-01", "left", None, {"right": letter}) == []
    assert said.isprintable()


def test_a_letter_reads_back_as_it_was_written():
    assert letters.read(letters.written(SOUND)) == SOUND
    assert situation_of(MATCH, SOUND, FOLDER).now.moves[3:] == ("b1",)


def test_a_jump_into_a_full_hole_wins_nothing():
    start = Position.from_picture(["***o*"])
    assert not daily_table._moves_to_win(
        Puzzle("", start, Goal.named(start.board, "e1")), ["a1-c1"]
    )


@given(values)
def test_any_value_in_any_place_gives_a_letter_or_a_refusal(value):
    fields = json.loads(letters.written(SOUND))
    for node, key in list(places(fields)):
        usual, node[key] = node[key], value
        check(json.dumps(fields).encode())
        node[key] = usual


@given(st.integers(0, 330), st.integers(0, 9), st.binary(max_size=6))
def test_any_bytes_in_any_place_give_a_letter_or_a_refusal(at, cut, junk):
    data = letters.written(SOUND)
    check(data[:at] + junk + data[at + cut :])


@given(st.lists(st.sampled_from([*SQUARES, "", "d4", "a1 a2"]), max_size=4))
def test_any_moves_add_at_most_one_legal_bomb(moves):
    entry = SOUND.entries[0]._replace(moves=" ".join(["b2", *moves]))
    check(letters.written(SOUND._replace(entries=(entry,))))


@given(st.lists(st.sampled_from(SQUARES), max_size=3))
def test_no_save_takes_back_or_changes_a_stored_bomb(moves):
    with suppress(InputError):
        other = MATCH.with_moves(("a1", *moves))
        assert merged(MATCH, other).moves[:3] == MATCH.moves
