"""Advice that fits the slip, and a review that Enter leads out of."""

import json
import random
import re

import pytest

from known import COUNTED_OUT, DATA, DEAD_END, NEAR_MISS, WIN_IN_TWO, jumps
from pegwaterloo.content.catalogue import built_in
from pegwaterloo.control.events import Solved
from pegwaterloo.control.games.battle import merits as battle
from pegwaterloo.control.games.campaign import merits as campaign
from pegwaterloo.control.pages.after_review import WhatNext
from pegwaterloo.control.pages.title import Title
from pegwaterloo.engine.campaign.levels import winning
from pegwaterloo.engine.campaign.rules import Campaign
from pegwaterloo.engine.pegs.goal import Goal
from pegwaterloo.engine.pegs.habits import habits_for, improvements
from pegwaterloo.engine.pegs.solver.verdicts import Aim
from pegwaterloo.engine.waterloo.field import PLAYER, Field
from pegwaterloo.engine.waterloo.tactics import Tactics
from pegwaterloo.plain import Dialogue
from pegwaterloo.shipped import read_data
from player import answer
from referee import Referee, cell
from sweeps import one_in

LOSSES = list(map(json.loads, (DATA / "truth" / "habits.jsonl").read_text().splitlines()))
QUICK = [at for at, loss in enumerate(LOSSES) if loss["board"] == "english" or at % 12 == 1]
LOST_CROSS = "d3-d1 d5-d3 d3-b3"
EDGE_CLEARED = (
    "d2-d4 b3-d3 c1-c3 d3-b3 a3-c3 f3-d3 e1-e3 c4-c2 e3-c3 a4-c4 c3-c1 d4-b4 f4-d4 c1-e1 c6-c4 "
    "a5-c5 c4-e4 d6-d4 e4-c4 b4-d4 f5-d5 d4-d6 e6-c6 c6-c4"
)


def holes_by_habit(puzzle):
    board = puzzle.board
    habits = habits_for(puzzle.start, puzzle)
    return {each.name: " ".join(map(board.name, board.holes_in(each.holes))) for each in habits}


def test_the_holes_of_each_habit_follow_from_the_board_and_the_goal():
    english = built_in("english")
    assert holes_by_habit(english) == {
        "corners": "c1 e1 a3 g3 a5 g5 c7 e7",
        "outer rows": "c1 d1 e1 a3 g3 a4 g4 a5 g5 c7 d7 e7",
        "helpers": "d1 c2 e2 b3 d3 f3 a4 c4 e4 g4 b5 d5 f5 c6 e6 d7",
    }
    to_c1 = holes_by_habit(english._replace(goal=Goal.named(english.board, "c1")))
    assert (to_c1["corners"][:2], to_c1["outer rows"][:2]) == ("e1", "d1")
    assert holes_by_habit(built_in("triangle21")) == {"corners": "a1 a6 f6"}
    assert list(holes_by_habit(built_in("european"))) == ["corners", "helpers"]
    assert list(holes_by_habit(built_in("pyramid"))) == ["corners", "outer rows"]


def test_helpers_are_not_spoken_of_once_every_corner_is_empty():
    english = built_in("english")
    corners, *_ = habits_for(english.start, english)
    position = english.start._replace(pegs=english.start.pegs & ~corners.holes)
    assert "helpers" not in [habit.name for habit in habits_for(position, english)]


def test_most_known_slips_get_advice():
    fitted = 0
    for loss in LOSSES:
        puzzle = built_in(loss["board"])
        played = puzzle.board.jumps_named(loss["moves"])
        found = improvements(
            puzzle.start.after_all(played[: loss["at"]]), puzzle, played[loss["at"]]
        )
        fitted += any(puzzle.board.jump_name(jump) in loss["keeps"] for _, jump in found)
    assert fitted >= 0.7 * len(LOSSES)


@pytest.mark.parametrize("number", one_in(12, QUICK))
def test_the_answer_wins_and_follows_its_habit_better_than_the_slip_did(run, number):
    loss = LOSSES[number]
    moves = json.loads(run("review", "pegs", loss["board"], loss["moves"], "--json").stdout)[
        "moves"
    ]
    slip = moves.pop(loss["at"])
    assert (slip["slip"], slip["better"] in loss["keeps"]) == (True, True)
    assert not any(move["habit"] for move in moves)
    if habit := slip["habit"]:
        referee = Referee(built_in(loss["board"]).start.picture(), "any")
        before = jumps(loss["moves"])[: loss["at"]]
        worse, good = (
            len(referee.pegs_after([*before, slip[field]]) & set(map(cell, habit["holes"])))
            for field in ("move", "better")
        )
        assert good < worse if habit["aim"] == "empty" else good > worse


def last_page(review):
    while not isinstance(review.think().screen, WhatNext):
        review.press("n" if review.app.keymap().find("n") else "enter")
    return review


@pytest.mark.parametrize("size", [(40, 16), (80, 24), (160, 48)])
@pytest.mark.parametrize("name", ["corners", "outer rows", "helpers"])
def test_the_last_page_marks_the_holes_and_gives_both_counts_and_why(play, run, name, size):
    for loss in LOSSES:
        line = f"pegs english {loss['moves']}"
        slip = json.loads(run("review", line, "--json").stdout)["moves"][loss["at"]]
        if slip["habit"] and slip["habit"]["name"] == name:
            break
    review = play("review", line, size=size).think()
    assert f"Hint: {slip['better']}." in review.press("i").think().prose
    page = last_page(review)
    diagram = page.app.scene().body.ornament
    board = diagram.position.board
    (group,) = diagram.groups
    assert list(map(board.name, group.holes)) == slip["habit"]["holes"]
    worse, good = (
        len(
            set(diagram.position.after_all(board.jumps_named(slip[field])).peg_holes)
            & set(group.holes)
        )
        for field in ("move", "better")
    )
    counts = f"Your {slip['move']} left {worse} .*; {slip['better']} wins, and leaves {good}"
    assert re.search(rf"A rule of thumb: .* {counts}\. \w+ .*\. ", page.prose)
    assert len(re.findall(r"(?m)^ *[1-7] .*[*o!+]", page.text)) == 7
    assert all(label in page.text for label in ("Play again", "Play on", "Learn to win"))


def test_where_no_habit_fits_none_is_given_and_a_count_says_what_its_pegs_are_for(play):
    review = play("review", "pegs english", EDGE_CLEARED).think()
    assert re.search(
        r"(?s)\+ 2 can fetch.*- 3 to be fetched.*That takes 3, and \+ has 2", review.text
    )
    assert ("e1" in review.prose, "plain to see" in review.prose) == (False, False)
    assert "rule of thumb" not in last_page(review).prose
    assert "Here a4-c4 loses" in review.prose


def test_where_no_habit_fits_the_few_holes_that_the_slip_spoilt_are_marked(play):
    puzzle = built_in("triangle")
    marked = 0
    for seed in range(60):
        dice, position, played = random.Random(seed), puzzle.start, []
        while position.jumps():
            played.append(dice.choice(position.jumps()))
            position = position.after(played[-1])
        review = play("review", "pegs triangle", *map(puzzle.board.jump_name, played)).think()
        if position.pegs_left > 1 and "Your jump" in last_page(review).prose:
            diagram = review.app.scene().body.ornament
            names = map(puzzle.board.name, diagram.groups[0].holes)
            assert re.search(f"Your jump .*{'.*'.join(names)}.* get out", review.prose)
            assert len(diagram.groups[0].holes) <= 3
            marked += 1
    assert marked


@pytest.mark.parametrize(
    ("board", "moves"),
    [
        ("english", DEAD_END),
        ("english", NEAR_MISS),
        ("cross", LOST_CROSS),
        ("triangle", "c3-a1 a3-c3 a1-a3 b5-b3 d5-b5 a5-c5 d4-b2 a3-a5 c4-a2"),
    ],
)
def test_no_page_only_repeats_the_ending(play, board, moves):
    assert "Slip 1 of 1" in play("pegs", board).type(moves).press("enter").think().lines[0]


def test_a_dilemma_of_more_than_three_holes_is_left_to_w(play):
    for loss in LOSSES:
        review = play("review", "pegs english", *jumps(loss["moves"])[: loss["at"] + 1]).think()
        reason = review.screen.coach.findings.reason(review.game.position)
        if reason and reason.holes.bit_count() > 3:
            break
    assert ("Press w for a proof" in review.prose, review.diagram.groups) == (True, ())
    assert "You can clear any" in review.press("w").think().prose
    assert "Find a jump" in review.press("w").prose


def test_an_early_slip_waits_for_no_dilemma_until_w_asks(play):
    loss = next(loss for loss in LOSSES if loss["at"] == 5)
    review = play("review", "pegs english", loss["moves"])
    aims = set()
    while "Find a jump" not in review.text:
        if question := review.app.effect.job:
            aims.add(question.aim)
            review.send(Solved(question, answer(question)))
        else:
            review.press("enter")
    assert (Aim.DILEMMA in aims, review.press("w").app.effect.job.aim) == (False, Aim.DILEMMA)


def test_plain_mode_names_the_counted_pegs(play):
    dialogue = Dialogue(play("review", "pegs english", EDGE_CLEARED).session, answer)
    assert "On plus, 2 can fetch: pegs in c6 and e6, with " in " ".join(dialogue.begin())


@pytest.mark.parametrize(
    "line",
    ["waterloo 1 2 5 9 3 7 4 6 8", "fuses 1 5 2 3 4 7", f"campaign {WIN_IN_TWO} i4 g1 c4"],
    ids=lambda line: line.split()[0],
)
def test_enter_alone_reaches_the_last_page_and_never_tries_the_slip(play, line):
    review = play("review", line)
    slips = set()
    for _ in range(99):
        if isinstance(review.think().screen, WhatNext):
            break
        if "Enter bomb" in review.lines[-1]:
            slips.add(at := review.history.at)
            assert review.screen.controller.cursor != review.game.history.moves[at]
        review.press("enter")
    assert ("Play again" in review.text, bool(slips)) == (True, True)


def test_after_two_misses_the_answer_is_shown_and_enter_plays_it(play):
    review = play("review", "waterloo 1 2").press("enter", "3", "enter")
    assert "Hint" not in review.prose
    assert "Hint: square 5." in review.press("9", "enter").prose
    assert review.screen.controller.cursor == 4
    assert "Yes: square 5" in review.press("enter").prose


def test_enter_bombs_where_the_cursor_has_gone_from_an_answer(play):
    assert "Square 6 loses" in play("review", "waterloo 1 2").press("i", "right", "enter").prose


def test_a_better_jump_that_wins_at_once_is_not_offered_to_play_on_from(play):
    review = play("pegs").type(NEAR_MISS).press("enter").think().press("i").think()
    assert "Yes: b4-d4" in review.press("enter").think().prose
    assert "Play on" not in review.press("enter").think().text
    assert (review.press("enter").moves, review.game.assisted) == ([], False)


def test_playing_on_is_from_the_players_own_better_move(play):
    review = play("review", "waterloo 5 2").press("enter", "9", "enter")
    assert review.choose("Play on").moves == ["b2", "c3"]


@pytest.mark.parametrize("choice", ["Play again", "Play on", "Learn to win"])
def test_leaving_a_review_for_a_game_closes_it_and_the_old_game(play, choice):
    game = play("pegs", "cross")
    for _ in range(2):
        last_page(game.press("n").type(LOST_CROSS).press("enter")).choose("Play on")
    last_page(game.press("n").type(LOST_CROSS).press("enter")).choose(choice)
    assert isinstance(game.press("esc").screen, Title)


@pytest.mark.parametrize(
    ("line", "lesson"),
    [
        (f"pegs english {COUNTED_OUT}", "run"),
        ("pegs triangle a3-a1", "triangle"),
        ("campaign e5", "campaign"),
        ("pegs european d1-d3", None),
        ("waterloo 5 2", None),
    ],
)
def test_the_course_is_offered_for_a_board_that_it_teaches(play, line, lesson):
    page = last_page(play("review", line))
    assert (
        page.choose("Learn to win").game.saved().name if "Learn" in page.text else None
    ) == lesson


def test_a_block_that_was_missed_in_a_lost_battle_is_named_on_its_own_board(play):
    review = play("waterloo", "--fuses", "--level", "emperor", "--seed", "1").press(*"124", "enter")
    assert "It missed the block on square 7. But" in review.prose
    assert review.app.scene().body.field.free == [5, 6, 7, 8]
    assert "square 7" not in review.press("enter", "n").prose


@pytest.mark.parametrize(
    ("line", "said", "rule"),
    [
        (
            "waterloo 5 1 2 3",
            "It missed the block on square 8.",
            "needs blocking. The slip missed a block",
        ),
        ("waterloo 1 5 2 3 7 4 6 8 9", "", ""),
        (
            "waterloo 1 5 9 3",
            "It lets a bomb on square 7 make two",
            "The slip allowed a double threat",
        ),
    ],
)
def test_a_battles_advice_names_what_happened(play, line, said, rule):
    review = play("review", line)
    assert said in review.prose
    assert rule in last_page(review).prose
    assert ("rule of thumb" in review.prose) == bool(rule)


@pytest.mark.parametrize(
    ("start", "third"),
    [
        (Field(PLAYER), "allowed a double threat"),
        (Field.with_fuses(PLAYER), "missed a block"),
    ],
)
def test_what_a_battles_slip_is_said_to_have_missed_is_so(start, third):
    tactics = Tactics(read_data)
    dice = random.Random(1)
    field, kinds = start, set()
    for _ in range(600):
        square = dice.choice(field.free)
        after = field.after(square)
        is_slip = tactics.prospects(field)[square] < tactics.outlook(field)
        if is_slip and (fault := battle.fault(tactics, field, square)):
            kinds.add(fault.kind)
            named = [int(digit) - 1 for digit in re.findall(r"\d", fault.said)]
            if fault.kind == "missed a win":
                assert field.after(*named).winner == field.turn
            elif fault.kind == "missed a block":
                assert after.after(*named).winner == after.turn
                assert named[0] in field.free
        field = start if after.is_over else after
    assert kinds >= {"missed a win", "missed a block", third}


def test_no_block_is_called_missed_where_two_were_needed():
    field = Field(PLAYER)
    for square in (0, 8, 2, 1, 6):  # which threatens both 3 and 4
        field = field.after(square)
    assert battle.missed_block(field, 5) is None


def test_a_campaigns_fault_is_one_that_the_better_bomb_does_not_have():
    dice = random.Random(2)
    position, kinds = Campaign(), set()
    for _ in range(1500):
        slip, better = dice.choices(position.legal, k=2)
        bad, good = position.after(slip), position.after(better)
        fault = None if bad.winner else campaign.fault("him", position, slip, better)
        kind = fault and fault.kind
        kinds.add(kind)
        assert kind != "missed a win" or good.winner
        assert kind != "let a reply win" or (winning(bad) and not winning(good))
        assert kind != "gave a free choice away" or (bad.sent_to, good.sent_to is None) == (
            None,
            False,
        )
        assert slip != better or kind is None
        position = Campaign() if bad.is_over else bad
    assert len(kinds) == 7
