"""Why a game is lost, and the review of a finished one."""

import random
import re

import pytest

from known import COUNTED_OUT, CROSS, DEAD_END, NEAR_MISS, SLOW_WIN, THROWN_AWAY, jumps
from pegwaterloo.analysis import MEMORY_IN_PLAY, analyse
from pegwaterloo.control.archive import Settings
from pegwaterloo.control.events import Solved, Tick
from pegwaterloo.engine.pegs.solver.verdicts import Aim, Answer
from pegwaterloo.engine.waterloo.field import PLAYER, Field
from pegwaterloo.engine.waterloo.tactics import Tactics
from pegwaterloo.engine.waterloo.threats import threat_ahead
from pegwaterloo.shipped import read_data
from referee import Referee

LOST_CROSS = "d3-d1 d5-d3 d3-b3"  # the first jump loses


def lost_cross(play, **options):
    game = play("pegs", "cross", **options).type(LOST_CROSS)
    assert "No jumps left" in game.text
    return game


def think_but_find_no_reason(review):
    while question := review.question:
        if question.aim in (Aim.REASON, Aim.DILEMMA):
            review.send(Solved(question, Answer("unknown", "")))
        else:
            review.send(Solved(question, analyse(question, 600, MEMORY_IN_PLAY)))
    return review


def test_w_draws_the_reason_until_the_next_key_and_is_help(play):
    game = play("pegs", "cross").type("d3-d1").press("w")
    assert ("Thinking" in game.text, game.game.assisted) == (True, False)
    assert (game.think().glyph("d1"), game.game.assisted) == ("!", True)
    assert "d1" in game.text
    assert game.press("esc").glyph("d1") == "*"
    assert game.press("w", "w").glyph("d1") == "*"
    assert game.press("w", "u").moves == []


def test_w_says_so_when_the_position_is_not_lost(play):
    game = play("pegs").press("w").think()
    assert ("not lost" in game.text, game.game.assisted) == (True, False)
    assert game.type("d2-d4").press("w").think().game.assisted


def test_with_no_plain_reason_it_shows_where_the_best_try_ends(play):
    game = play("pegs", "cross").type("d3-d1").press("w")
    think_but_find_no_reason(game)
    fewest = Referee(game.game.position.picture(), "d4").fewest_pegs()
    assert "only search shows" in game.prose
    assert game.diagram.position.pegs_left == fewest


def test_no_reason_is_given_when_nothing_was_proved(unsolved):
    game = unsolved.type("d2-d4").press("w")
    for _ in ("a reason", "the verdict", "a dilemma"):
        game.send(Solved(game.question, Answer("unknown", "")))
    assert ("Not sure" in game.text, game.game.assisted) == (True, False)


def test_the_coach_offers_w_once_it_knows_of_the_loss(play):
    game = play("pegs").type(THROWN_AWAY).think()
    assert "why" not in game.text
    assert "Press w to see why" in game.press("c").think().prose


def test_a_review_passes_just_the_jumps_that_win(play):
    review = lost_cross(play).press("v").think().press("b")
    start = review.puzzle.start
    assert (review.diagram.position, "Find a jump" in review.text) == (start, True)
    for jump in start.jumps():
        review.type(start.board.jump_name(jump)).think()
        wins = Referee(start.after(jump).picture(), "d4").verdict() == "winnable"
        assert ("Yes:" in review.text, "taken back" in review.prose) == (wins, not wins)
        assert review.press("b").diagram.position == start
    assert review.records == [("lost", False)]


def test_a_try_is_listed_in_place_of_the_slips_line(play):
    review = lost_cross(play).press("v").think().type("d3-b3 d5-d3")
    assert len(review.moves) == 2
    (listed,) = review.app.scene().lists.values()
    assert [(move.text, move.flag, move.is_selected) for move in listed] == [
        ("d3-b3", "", False),
        ("d5-d3", "", True),
    ]


def test_a_wrong_try_shows_its_reason_and_i_an_answer(play):
    review = lost_cross(play).press("v").think().type("d3-d1").think()
    assert review.glyph("d1") == "!"
    assert "Hint: d3-" in review.press("i").text
    assert "Yes:" in review.press("i").think().text


@pytest.mark.parametrize("size", [(40, 16), (80, 24)])
def test_the_list_has_its_marks_and_goes_anywhere(play, size):
    review = play("pegs", size=size).type(DEAD_END).press("v").think().press("v", "home")
    assert re.search(r"(?s)6 d7-d5 slip.* why", review.text)
    places = [review.press(key).history.at for key in ("home", "right", "down", "end", "left")]
    assert places == [0, 1, 2, 6, 5]
    assert review.click_on("b4-d4").history.at == 3


def test_playing_on_is_a_new_and_assisted_game(play):
    game = lost_cross(play).press("v").think().press("end", "enter").think()
    assert "What next" in game.text
    game.press("esc", "home", "enter").type(CROSS)
    assert game.records == [("lost", False), ("won", True)]


def test_after_a_win_the_moves_stand_beside_pars(play):
    review = play("pegs").type(SLOW_WIN).press("s")
    assert re.search(r"(?s)Review.*Played +Par.*1 over par", review.text)
    assert "Par. Move 18 of 18" in review.press("end").text
    assert "Move 19 of 19" in review.press("s").text
    assert review.history.played == review.puzzle.board.jumps_named(SLOW_WIN)


def test_a_click_on_either_list_goes_to_that_move_of_that_line(play):
    review = play("pegs").type(SLOW_WIN).press("v").think()
    assert "Par. Move 3 of 18: g5-e5." in review.click_on("3 g5-e5").text
    assert (review.glyph("f4"), review.glyph("e7")) == ("o", "*")
    assert "Move 3 of 19: e7-e5." in review.click_on("3 e7-e5").text
    assert (review.glyph("f4"), review.glyph("e7") == "*") == ("*", False)


def test_the_cursor_starts_on_a_peg_that_can_jump_and_did_not_slip(play):
    review = play("pegs").type(DEAD_END).press("v").think().press("b")
    others = {jump.source for jump in review.history.now.jumps()} - {review.puzzle.board.hole("d7")}
    assert review.screen.controller.cursor in others


def test_the_cursor_leaves_the_pegs_that_lost_after_a_wrong_try(play):
    review = lost_cross(play).press("v").think().type("d4-d6").think()
    assert review.press("esc").cursor not in ("d3", "d4")


def test_a_try_that_the_solver_cannot_decide_neither_passes_nor_is_called_lost(play):
    review = lost_cross(play).press("v").think_in_haste().type("d4-d6")
    review.send(Solved(review.question, Answer("unknown", "")))
    assert "d4-d6 may lose; the coach is not sure. It is taken back" in review.prose
    assert review.diagram.position == review.puzzle.start


def test_the_reason_shows_by_itself_only_at_the_first_position_that_has_one(play):
    review = lost_cross(play).press("v").think()
    assert "stranded" in review.press("end", "w").think().text  # so a later reason is known too
    keys = "home", "right", "right", "right"
    shown = ["Here the reason" in review.press(key).text for key in keys]
    assert shown == [False, True, False, False]
    assert review.press("home", "right").glyph("d1") == "!"


def test_no_reason_is_announced_before_one_is_found(play):
    game = play("pegs", "cross").type("d3-d1").press("i").think()  # so the best try is known
    review = game.type("d5-d3 d3-b3").press("v", "home", "right")
    assert "Here the reason" not in review.text
    assert "Here the reason" in review.think().text


def test_the_reason_does_not_hide_the_news_that_no_slip_was_found(unsolved):
    review = unsolved.type(DEAD_END).press("v")
    while question := review.question:
        if question.aim is Aim.REASON:
            review.send(Solved(question, analyse(question, 600, MEMORY_IN_PLAY)))
        else:
            review.send(Solved(question, Answer("unknown", "")))
    assert "the solver is not sure before that" in review.prose
    assert "Here the reason" in review.press("left", "right").text


def test_a_try_that_wins_is_not_given_the_reason_of_the_slip(play):
    review = lost_cross(play).press("v").think().type("d3-b3").think()
    assert ("Yes: d3-b3" in review.text, "Here the reason" in review.text) == (True, False)


def test_each_move_is_said_to_be_before_the_slip_the_slip_or_after_it(play):
    review = think_but_find_no_reason(lost_cross(play).press("v"))
    assert "It can still be won." in review.press("home").text
    assert "Move 1 of 2: d3-d1. That was the slip." in review.press("right").prose
    assert "It is lost by now." in review.press("right").text


def test_the_scoreboard_opens_the_same_review_whose_moves_can_play_themselves(play):
    lost_cross(play)
    review = play().choose("Scoreboard").press("enter")
    assert "Looking for the slip" in review.text
    review.think().press("home", "space")
    while review.pause:
        review.send(Tick())
    assert (review.moves, len(review.records)) == (jumps(LOST_CROSS), 1)


def test_a_battles_review_asks_for_a_better_bomb_and_shows_the_threat(play):
    review = play("waterloo", "--two-players").press(*"1257934vb")
    assert re.search(r"(?s)Review.*2 slip.*Napoleon's 1st bomb, on square 2, lost it", review.text)
    assert re.search("Square 9 loses.*With best play Wellington wins in 3", review.press("9").prose)
    assert "Yes: square 5 holds the draw" in review.press("5").text
    assert review.press("enter", "down", "enter", "9").moves == ["a1", "b2", "c3"]
    assert (review.game.assisted, review.records) == (True, [("won", False)])


@pytest.mark.parametrize(
    ("battle", "squares", "outcome"),
    [
        ("5219734", "1379", "Yes: square {} holds the draw"),  # any corner answers the centre
        ("5219734", "2468", "Square {} loses, and is taken back"),
        ("125937468", "8", "Yes: square {} keeps the win"),
        ("125937468", "6", "Square {} only draws, and is taken back"),
    ],
)
def test_a_battles_review_passes_just_the_bombs_that_are_as_good_as_the_best(
    play, battle, squares, outcome
):
    way = ("end",) if len(battle) == 9 else ()  # to the last slip
    review = play("waterloo", "--two-players").press(*battle, "v", *way)
    for square in squares:
        assert outcome.format(square) in review.press("b", square).prose


def test_a_lost_battle_shows_the_line_that_was_left_open_or_the_fuse_that_ran_out(play):
    battle = play("waterloo", "--level", "emperor", "--seed", "1").press(*"1234w")
    assert "Emperor could complete a line on square 7." in battle.prose
    battle = play("waterloo", "--fuses", "--level", "emperor").press(*"i" * 14, "w")
    assert re.search(r"Emperor's fuse on square \d ran out", battle.prose)


@pytest.mark.parametrize(
    "start", [Field(PLAYER), Field.with_fuses(PLAYER)], ids=["classic", "fuses"]
)
def test_every_threat_really_wins_whatever_the_loser_does(start):
    dice, tactics, kinds = random.Random(1), Tactics(read_data), set()
    for _ in range(60):
        field = start
        while not field.is_over:
            if threat := threat_ahead(field, PLAYER, tactics):
                kinds.add(threat.kind)
                here = threat.field
                replies = [here] if threat.kind == "open" else map(here.after, here.free)
                for reply in replies:
                    wins = [s for s in threat.squares if s in reply.free]
                    assert any(reply.after(square).winner == -PLAYER for square in wins)
            field = field.after(dice.choice(field.free))
    assert kinds >= {"open", "fuse" if start.has_fuses else "fork"}


def test_in_a_small_window_a_sign_does_not_hide_whether_its_hole_is_full(play):
    game = play("pegs", size=(40, 16)).type(COUNTED_OUT).press("w").think()
    assert re.search(r"(?m)^1 +-  \+  \*", game.text)
    assert {"-", "+"} <= {text for *_, text, style in game.canvas.runs() if style.reverse}
    game.app.context.settings = Settings("marbles")
    assert re.search(r"(?m)^1 +-● \+○  ●", game.text)


def test_space_at_the_end_plays_from_the_start(play):
    review = play("pegs", "cross").type(CROSS).press("v", "end", "space")
    assert ("The start" in review.prose, review.pause is not None) == (True, True)


def test_a_key_that_is_pressed_while_waiting_does_not_hide_the_page_that_comes(play):
    patient = lost_cross(play).press("enter", "enter").think()
    hasty = lost_cross(play).press("enter", "enter", "enter")
    assert "does nothing" in hasty.text
    assert hasty.think().text == patient.text


def test_a_gap_in_the_list_of_moves_is_marked(play):
    review = play("review", "pegs english", NEAR_MISS).think()
    assert re.search(r" 9 c5-e5\n.* … a5-c5\n.*17 c6-", review.press("home").text)
