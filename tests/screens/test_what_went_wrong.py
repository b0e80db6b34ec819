"""The one door after a loss, and where Enter leads from it."""

import re

import pytest

from known import DEAD_END, WIN_IN_TWO
from monkey import answer as quick_answer
from pegwaterloo.control.events import Paste, Solved
from pegwaterloo.engine.campaign.levels import CLOSE_LOOK, QUICK_LOOK, Advice
from pegwaterloo.engine.pegs.solver.verdicts import Answer
from pegwaterloo.plain import Dialogue

LOST_CROSS = "d3-d1 d5-d3 d3-b3"


def onward(review):
    return review.press("enter").think().prose


def test_enter_leads_from_a_lost_peg_game_to_a_habit(play):
    game = play("pegs", "cross").type(LOST_CROSS).think()
    slip = onward(game)
    assert re.search("Slip 1 of 1.*d3-d1.*The peg in d1 is stranded", slip)
    assert "would have" not in slip
    assert "Find a jump" in onward(game)
    assert "Yes: d3-b3 keeps the win. 4 more jumps" in game.type("d3-b3").think().prose
    assert game.press(*["right"] * 4).diagram.position.pegs_left == 1
    assert "A rule of thumb: clear the outer rows. Your d3-d1 left 1" in onward(game)
    assert (game.choose("Play on").moves, game.game.assisted) == (["d3-b3"], True)


def test_a_slip_with_no_plain_reason_begins_with_the_first_position_that_has_one(play):
    game = play("pegs", "fireplace").type("d2-d4")
    while not game.game.is_over:
        game.type(game.puzzle.board.jump_name(game.game.position.jumps()[0]))
    positions = game.history.positions
    assert "Why it is lost" in onward(game)
    findings = game.screen.coach.findings
    first = next(each for each in positions[1:] if findings.plain_reason(each))
    assert game.diagram.position == first != positions[1]
    assert "was the slip" in onward(game)
    assert game.diagram.position == positions[1]


def test_every_slip_of_a_battle_is_asked_in_order(play):
    review = play("waterloo", "--two-players").type("1 2 5 9 3 7 4 6 8")
    asked = [onward(review), *(review.press("n").prose for _ in range(3))]
    found = [re.search(r"Slip (\d) of 4.* bomb, on square (\d)", page).groups() for page in asked]
    assert found == [("1", "2"), ("2", "3"), ("3", "4"), ("4", "6")]
    assert "A rule of thumb" in review.press("n").prose


def test_a_battles_better_bomb_is_set_apart_and_stepped_through_to_the_win(play):
    review = play("waterloo", "--two-players").type("1 2 5 9 3 7 4 6 8").press("v", "n")
    said = review.press("7").prose
    assert (
        "Yes: square 7 keeps the win. It makes two threats at once. Of the others, only 4" in said
    )
    assert "Wellington won the battle!" in review.press("right", "right").prose


@pytest.mark.parametrize(
    ("arguments", "moves"), [("pegs cross", "d3-d1"), ("waterloo", "5"), ("campaign", "e5")]
)
def test_a_review_before_the_end_is_help(play, arguments, moves):
    game = play(*arguments.split()).press("v")
    assert ("no move to review" in game.prose, game.game.assisted) == (True, False)
    assert "Review" in game.type(moves).press("v").think().lines[0]
    assert "assisted" in play(*arguments.split()).lines[0]


def test_a_game_that_was_given_up_is_reviewed_from_saved_games_and_that_is_help(play):
    play("pegs", "cross").type("d3-d1")
    play("pegs", "plus").type("d3-d1")
    review = play().choose("Saved games").press("down", "v").think()
    assert "Slip 1 of 1" in review.prose
    assert "assisted" in play("pegs", "cross").lines[0]
    assert "assisted" not in play("pegs", "plus").lines[0]


@pytest.mark.parametrize(
    ("arguments", "moves", "line"),
    [
        ("pegs cross", LOST_CROSS, "pegs cross d3-d1 d5-d3-b3"),
        ("pegs cadet-1", "", "pegs cadet-1 "),
        ("daily", "", r"pegs 1\w+-[-\w]+ "),
        ("waterloo --two-players", "5 1 9", "waterloo b2 a1 c3"),
        ("waterloo --fuses --two-players", "5 1 9", "fuses b2 a1 c3"),
        ("campaign --two-players", "e5 f6", "campaign e5 f6"),
    ],
)
def test_x_gives_a_line_that_the_title_opens(play, arguments, moves, line):
    game = play(*arguments.split())
    game.type(moves or game.puzzle.board.jump_name(game.game.position.jumps()[0]))
    played = game.game.history.positions
    text = game.press("v", "x").app.shared.text
    assert re.match(line, text)
    review = play().send(Paste(text))
    assert ("Review" in review.lines[0], review.game.history.positions) == (True, played)


def test_a_bad_line_on_the_title_names_the_move(play):
    assert "Move 3, b2: square 5 is already" in play().send(Paste("waterloo b2 a1 b2")).prose


def test_a_board_whose_title_begins_with_pegs_is_still_a_board(play):
    assert "Editor" in play().send(Paste("Pegs left today\n\n**o\n***\n***")).lines[0].title()


def test_plain_mode_goes_the_same_way(play):
    dialogue = Dialogue(play().session, quick_answer)
    dialogue.begin()
    lines = f"pegs english {DEAD_END}", "next", "hint", "hint", "next"
    said = " ".join(row for line in lines for row in dialogue.reply(line))
    assert re.search(
        "Slip 1 of 1.*Type next for your try.*Find a jump.*Yes:.*Type next to go on.*"
        "1. Play again.*d7-d5 loses",
        said,
    )


def test_a_campaign_is_judged_unseen_while_it_is_played_and_then_all_is_idle(play):
    game = play("campaign", "--two-players")
    assert game.question is None
    before = game.type(f"{WIN_IN_TWO} i4 g1 c4").text
    while request := game.question:
        assert game.app.effect.job is None
        game.send(Solved(request, quick_answer(request)))
    assert (game.text, game.records) == (before, [("won", False)])
    assert game.press("enter").question is None


def falling(*falls, close=None):
    """Advice by the number of bombs: the first army's estimate drops at each of these places."""

    def advise(request):
        campaign = request.campaign
        bombs = (campaign.player | campaign.computer).bit_count()
        places = falls if close is None or request.level == QUICK_LOOK else close
        estimate = 0.5 - 0.35 * sum(bombs > at for at in places)
        return Advice(campaign.legal[-1], None, estimate * campaign.turn)

    return advise


def test_a_slip_is_shown_only_once_it_is_decided_and_is_never_taken_back(play):
    review = play().send(Paste(f"campaign {WIN_IN_TWO}"))
    advise = falling(2, 8, 12, close=(2, 12))
    shown, progress = [], set()
    while request := review.question:
        review.send(Solved(request, advise(request)))
        assert review.screen.slips[: len(shown)] == shown
        shown = review.screen.slips
        progress |= set(re.findall(r"Checked (\d+) of 32", review.prose))
    assert shown[0] == 2
    assert (8 in shown, 12 in shown, len(progress) > 20) == (False, True, True)


def test_the_first_question_does_not_wait_for_the_later_bombs(play):
    review = play().send(Paste(f"campaign {WIN_IN_TWO}"))
    advise = falling(2, 20)
    asked = []
    while request := review.app.effect.job:
        asked.append(request.level)
        review.send(Solved(request, advise(request)))
    assert (asked.count(QUICK_LOOK), asked.count(CLOSE_LOOK)) == (4, 2)
    assert re.search("Slip 1 of 1 so far.*Find a better bomb", review.press("b").prose)


def judged_by(review, advise):
    while request := review.question:
        review.send(Solved(request, advise(request)))
    return review.screen.coach.judgement(review.game).moves


def test_a_fall_that_the_quick_look_sees_late_is_traced_to_its_bomb(play):
    def advise(request):
        campaign = request.campaign
        bombs = (campaign.player | campaign.computer).bit_count()
        is_seen = bombs > (4 if request.level == QUICK_LOOK else 2)
        return Advice(campaign.legal[-1], None, (-0.5 if is_seen else 0.0) * campaign.turn)

    moves = judged_by(play().send(Paste("campaign a5 c5 g4 c2 h6")), advise)
    assert [move.is_slip for move in moves] == [False, False, True, False, False]


def test_a_bomb_after_which_a_proof_is_not_found_again_is_not_called_sound(play):
    def advise(request):
        campaign = request.campaign
        is_start = not campaign.player
        return Advice(campaign.legal[-1], 1 if is_start else None, 1.0 if is_start else -0.9)

    assert judged_by(play().send(Paste("campaign a5")), advise)[0].is_slip is None


def test_no_jump_is_blamed_or_cleared_where_the_solver_is_not_sure(unsolved):
    review = unsolved.type(DEAD_END).press("v")
    moves = judged_by(review, lambda question: Answer("unknown", ""))
    assert [(move.is_slip, move.outlook) for move in moves] == [(None, None)] * 5 + [(None, -1)]
