"""The campaign's rules, against published counts and a second implementation."""

import random
from collections import Counter

import pytest

from pegwaterloo.engine.campaign.levels import by_rule
from pegwaterloo.engine.campaign.rules import (
    READING_ORDER,
    Campaign,
    in_lines,
    name,
    row_and_column,
    square_at,
)
from pegwaterloo.engine.errors import IllegalMoveError
from pegwaterloo.engine.waterloo.field import COMPUTER, EMPTY, PLAYER
from sweeps import exhaustive

LINES_OF_PLAY = (81, 720, 6_336, 55_080, 473_256, 4_020_960)
SIDES = {"x": PLAYER, "o": COMPUTER, ".": EMPTY}
FREE = "... ... ..."
MINE = "xxx ... ..."
THEIRS = "ooo ... ..."
FULL = "xox xoo oxx"


def three_in_a_row(rows):
    """The mark that has a row, a column or a diagonal of a grid of three by three."""
    diagonals = [[rows[i][i] for i in range(3)], [rows[i][2 - i] for i in range(3)]]
    for line in [*rows, *zip(*rows, strict=True), *diagonals]:
        if line[0] != "." and len(set(line)) == 1:
            return line[0]
    return "."


class Referee:
    """The rules again, on a grid of nine by nine characters. It shares no code with the engine."""

    def __init__(self):
        self.grid = [["."] * 9 for _ in range(9)]
        self.mark = "x"
        self.last = None

    def block(self, down, across):
        return [row[3 * across : 3 * across + 3] for row in self.grid[3 * down : 3 * down + 3]]

    def owners(self):
        return [[three_in_a_row(self.block(d, a)) for a in range(3)] for d in range(3)]

    def winner(self):
        return three_in_a_row(self.owners())

    def moves(self):
        if self.winner() != ".":
            return []
        owners = self.owners()
        cells = [(row, column) for row in range(9) for column in range(9)]
        free = [(r, c) for r, c in cells if self.grid[r][c] == owners[r // 3][c // 3] == "."]
        sent = [(r, c) for r, c in free if (r // 3, c // 3) == self.last]
        return sent or free

    def play(self, row, column):
        self.grid[row][column] = self.mark
        self.mark = "o" if self.mark == "x" else "x"
        self.last = row % 3, column % 3


def campaign_of(*fields, turn=PLAYER, sent_to=None):
    """From the first fields, each as its three rows. The rest are empty."""
    marks = "".join(fields).replace(" ", "")
    player = sum(1 << square for square, mark in enumerate(marks) if mark == "x")
    computer = sum(1 << square for square, mark in enumerate(marks) if mark == "o")
    return Campaign(turn, player, computer, sent_to)


@pytest.mark.parametrize("depth", [len(LINES_OF_PLAY) - 1, exhaustive(len(LINES_OF_PLAY))])
def test_the_lines_of_play_are_as_published(depth):
    """The first bomb is turned and flipped to one of 15 squares, which keeps this quick."""
    reached = Counter(Campaign().after(least_image(square)) for square in Campaign().legal)
    counts = [reached.total()]
    for _ in range(2, depth):
        following = Counter()
        for campaign, lines in reached.items():
            for square in campaign.legal:
                following[campaign.after(square)] += lines
        reached = following
        counts.append(reached.total())
    counts.append(sum(lines * len(campaign.legal) for campaign, lines in reached.items()))
    assert tuple(counts) == LINES_OF_PLAY[:depth]


def least_image(square):
    row, column = row_and_column(square)
    return square_at(*sorted((min(row, 8 - row), min(column, 8 - column))))


def test_random_games_go_as_the_referee_says():
    results = Counter()
    for seed in range(60):
        dice = random.Random(seed)
        campaign = Campaign()
        referee = Referee()
        while True:
            moves = referee.moves()
            assert sorted(map(row_and_column, campaign.legal)) == moves
            assert campaign.turn == SIDES[referee.mark]
            assert campaign.winner == SIDES[referee.winner()]
            assert campaign.is_over == (not moves)
            owners = [SIDES[mark] for row in referee.owners() for mark in row]
            assert [campaign.owner(field) for field in range(9)] == owners
            if not moves:
                break
            stray = dice.randrange(9), dice.randrange(9)
            if stray not in moves:
                with pytest.raises(IllegalMoveError):
                    campaign.after(square_at(*stray))
            move = dice.choice(moves)
            referee.play(*move)
            campaign = campaign.after(square_at(*move))
        marks = [SIDES[mark] for row in referee.grid for mark in row]
        assert [campaign.at(square) for square in READING_ORDER] == marks
        results[campaign.winner] += 1
    assert set(results) == {PLAYER, COMPUTER, EMPTY}


def test_squares_are_named_from_the_top_left():
    assert [name(square) for square in (0, 2, 3, 9, 40, 54, 80)] == [
        "a1", "c1", "a2", "d1", "e5", "a7", "i9",
    ]  # fmt: skip


def test_it_is_drawn_when_only_closed_fields_have_free_squares():
    campaign = campaign_of(MINE, THEIRS, MINE, MINE, THEIRS, THEIRS, THEIRS, MINE, "xx. ... ...")
    assert not campaign.is_over
    ended = campaign.after(74)
    assert ended.taken(PLAYER).bit_count() == 5  # more fields do not win
    assert (ended.is_over, ended.winner, ended.legal, ended.free_count) == (True, EMPTY, [], 0)


def test_an_army_sent_to_the_field_just_taken_may_go_anywhere_else():
    campaign = campaign_of(".xx ... ...", sent_to=0).after(0)
    assert campaign.fields_in_play == list(range(1, 9))


def test_an_army_sent_to_a_full_field_may_go_anywhere_else():
    assert campaign_of(FULL, sent_to=4).after(36).fields_in_play == list(range(1, 9))


def test_a_full_field_counts_for_neither_army():
    for taken in (MINE, THEIRS):
        assert campaign_of(taken, FULL, taken).winner == EMPTY
    assert campaign_of(FULL, FULL, FULL).winner == EMPTY


def test_a_free_move_lays_the_bomb_of_the_side_to_move():
    campaign = campaign_of(MINE, sent_to=4).after(36).after(80)
    assert (campaign.at(36), campaign.at(80), campaign.turn) == (PLAYER, COMPUTER, PLAYER)


def test_three_fields_in_a_row_end_it():
    campaign = campaign_of(THEIRS, THEIRS, "oo. ... ...", turn=COMPUTER).after(20)
    assert (campaign.winner, campaign.legal) == (COMPUTER, [])
    assert in_lines(campaign.taken(COMPUTER)) == [0, 1, 2]


@pytest.mark.parametrize(
    ("campaign", "square", "reason"),
    [
        (campaign_of(MINE), 4, "b2 is in field 1, which is taken"),
        (campaign_of(FULL), 4, "b2 is in field 1, which is full"),
        (campaign_of(sent_to=4), 0, "a1 is in field 1, but the field in play is 5"),
        (campaign_of("o.. ... ..."), 0, "a1 is already bombed"),
        (campaign_of(MINE, MINE, MINE), 40, "the campaign is over"),
    ],
)
def test_a_refused_bomb_says_why(campaign, square, reason):
    with pytest.raises(IllegalMoveError, match=reason):
        campaign.after(square)


@pytest.mark.parametrize(
    ("field", "recruit", "classic"),
    [
        ("xx. oo. ...", [2], [2]),
        ("x.. oo. x..", [1, 2, 5, 7, 8], [5]),
        ("xo. ... ...", list(range(2, 9)), list(range(2, 9))),
    ],
)
def test_recruit_takes_a_field_and_classic_also_blocks(field, recruit, classic):
    campaign = campaign_of(field, "xx. oo. ...", sent_to=0)
    assert by_rule(campaign, "recruit") == recruit
    assert by_rule(campaign, "classic") == classic


def test_with_a_free_move_the_rules_look_at_every_open_field():
    campaign = campaign_of("xx. ... ...", "ooo oo. ...", FREE, "oo. ... ...", turn=COMPUTER)
    assert by_rule(campaign, "recruit") == by_rule(campaign, "classic") == [29]
