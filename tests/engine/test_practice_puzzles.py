"""The puzzles that are made for practice, checked by the referee."""

import random

import pytest

from bench_practice import is_true_board, is_true_win, look, made
from pegwaterloo import analysis
from pegwaterloo.content import new_boards
from pegwaterloo.content.find_the_win import FindTheWin
from pegwaterloo.content.orders import Order
from pegwaterloo.engine.campaign.forced import Forcing
from pegwaterloo.engine.campaign.rules import Campaign, name
from pegwaterloo.engine.pegs import sharecode
from pegwaterloo.engine.pegs.board import board_of
from pegwaterloo.engine.pegs.grid import Cell
from pegwaterloo.engine.pegs.notation import read_pasted
from pegwaterloo.engine.pegs.shapes import is_shapely, upright
from referee import CampaignReferee, Referee


@pytest.mark.parametrize(("grade", "count"), [(1, 30), (2, 30), (3, 15), (4, 4), (5, 1)])
def test_a_board_is_symmetric_can_be_won_and_is_of_its_grade(grade, count):
    assert all(is_true_board(grade, made("pegs", grade, seed)) for seed in range(count))


@pytest.mark.parametrize(("bits", "grades"), [(3.9, [1]), (3.97, []), (4, [2]), (1, [])])
def test_luck_is_within_its_grade_even_as_it_is_printed(monkeypatch, bits, grades):
    monkeypatch.setattr(new_boards, "bits_by_finish", lambda start, passing: {0: bits})
    assert [grade for grade in (1, 2) if analysis.make(Order("pegs", grade, 1)).start] == grades


def test_the_referee_counts_luck_as_it_is_done_by_hand():
    assert Referee(["o**o"], "a1").bits_of_luck() == 1  # one jump of the two
    assert not Referee(["**", "*"], "any").is_one_symmetric_piece()
    assert not Referee(["* *"], "any").is_one_symmetric_piece()


@pytest.mark.parametrize("grade", [2, 3])
def test_nearly_all_boards_differ(grade):
    assert len({look("pegs", made("pegs", grade, seed)) for seed in range(50)}) >= 45


def test_a_board_has_one_code_however_it_is_turned_and_is_mirrored_left_to_right():
    pictures = ["**o\n***\n *\n *", " *\n *\n***\no**", "o*\n****\n**"]
    puzzles = [read_pasted(picture) for picture in pictures]
    (code,) = {
        sharecode.encode(upright(each._replace(goal=each.goal._replace(pegs=0))))
        for each in puzzles
    }
    assert sharecode.decode(code).board.width == 3
    for seed in range(10):
        puzzle = sharecode.decode(made("pegs", 2, seed).start)
        assert upright(puzzle) == puzzle


@pytest.mark.parametrize(
    ("rows", "is_fit"), [("*** ***", True), ("** **", False), ("*** .*. .*.", False)]
)
def test_a_shape_has_no_idle_hole_and_does_not_straggle(rows, is_fit):
    marks = [(Cell(y, x), mark) for y, row in enumerate(rows.split()) for x, mark in enumerate(row)]
    assert is_shapely(board_of(cell for cell, mark in marks if mark == "*")) == is_fit


@pytest.mark.parametrize(("bombs", "count"), [(1, 25), (2, 12), (3, 4), (4, 1)])
def test_a_win_takes_just_so_many_bombs_and_few_bombs_lead_to_it(bombs, count):
    assert all(is_true_win(bombs, made("campaign", bombs, seed)) for seed in range(count))


def test_the_search_agrees_with_the_referee_near_the_end_of_random_games():
    dice = random.Random(1)
    seen = set()
    for _ in range(25):
        campaign, referee, pairs = Campaign(), CampaignReferee(), []
        while not campaign.is_over:
            pairs.append((campaign, referee))
            square = dice.choice(campaign.legal)
            campaign, referee = campaign.after(square), referee.after(name(square))
        for campaign, referee in pairs[-5:]:
            fewest = next((bombs for bombs in (1, 2, 3) if referee.answers(bombs)), None)
            assert Forcing().fewest(campaign, 3) == fewest
            seen.add(fewest)
    assert seen == {1, 2, 3, None}


@pytest.mark.parametrize("seed", range(5))
def test_the_defence_holds_out_to_the_last_bomb_and_any_other_bomb_has_an_escape(seed):
    opening = made("campaign", 4, seed).start
    puzzle = FindTheWin(opening, 4)
    campaign, referee = puzzle.start, CampaignReferee().after(*opening.split())
    for left in (3, 2, 1):
        ways = puzzle.ways(campaign, left + 1)
        for wrong in set(campaign.legal) - set(ways):
            escape = puzzle.escape(campaign.after(wrong), left)
            assert not referee.after(name(wrong), name(escape)).answers(left)
        reply = puzzle.reply(campaign.after(ways[-1]), left)
        campaign = campaign.after(ways[-1]).after(reply)
        referee = referee.after(name(ways[-1]), name(reply))
        assert (bool(referee.answers(left)), referee.answers(left - 1)) == (True, [])


@pytest.mark.parametrize("game", ["pegs", "campaign"])
def test_making_can_be_cancelled(game):
    asked = []
    assert not analysis.answer(Order(game, 4, 1), asked.append).start
    assert len(asked) == 1
