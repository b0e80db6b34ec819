"""The campaign as it is played: its opponents, coach, review, menu and lesson."""

import json
import random
import re
from functools import reduce

import pytest

from known import DATA, WIN_IN_TWO
from pegwaterloo.content.campaign_exercises import EXERCISES
from pegwaterloo.control.events import Click, Solved
from pegwaterloo.control.games.campaign import merits, words
from pegwaterloo.control.games.campaign.findings import Worth
from pegwaterloo.engine.campaign.levels import Advice, NoAdvice, Request
from pegwaterloo.engine.campaign.notation import SQUARE_NAMED
from pegwaterloo.engine.campaign.rules import Campaign, name
from pegwaterloo.engine.campaign.spellings import read_opening
from player import answer

ENDGAMES = [json.loads(line) for line in (DATA / "truth/endgames.jsonl").read_text().splitlines()]
SENT_TO_A_TAKEN_FIELD = "b9 e9 f9 g9 c9 h8 f4 g3 a9"


def at_random(player, seed):
    dice = random.Random(seed)
    while not player.think().game.is_over:
        player.send(Click(dice.choice(player.game.position.legal)))
    return player


def test_digits_choose_a_field_and_then_its_square(play):
    game = play("campaign", "--two-players")
    assert game.press("5", "esc", "1", "3").moves == ["c1"]
    assert game.press("4").moves == ["c1", "g2"]
    assert game.type("7, 75 e5").moves == ["c1", "g2", "a6", "b8", "e5"]


def test_the_screen_says_where_a_bomb_would_send_the_enemy(play):
    game = play("campaign", "--two-players").press("up", "right")
    assert "Sends Napoleon to field 3." in game.prose
    assert game.press("enter").game.position.sent_to == 2


@pytest.mark.parametrize(
    ("moves", "typed", "said"),
    [
        ("e5", "a1", "a1 is in field 1, but the field in play is 5."),
        ("e5", "5", "e5 is already bombed."),
        ("e5", "j1", "'j1' is not a square"),
        (SENT_TO_A_TAKEN_FIELD, "b8", "b8 is in field 7, which is taken."),
        (SENT_TO_A_TAKEN_FIELD, "4", "name one too, as in 14."),
    ],
)
def test_a_refused_bomb_names_the_cause_and_uses_no_turn(play, moves, typed, said):
    game = play("campaign", "--level", "captain", "--moves", moves)
    assert said in game.type(typed).prose
    assert (game.moves, game.game.is_opponents_turn) == (moves.split(), False)


def test_keys_work_while_the_computer_thinks_and_a_late_answer_is_dropped(play):
    game = play("campaign", "--level", "captain").press("5", "1")
    request = game.question
    assert "Captain is thinking" in game.prose
    assert "Captain's turn" in game.press("3").prose
    assert game.press("u", "4", "1").send(Solved(request, answer(request))).moves == ["a4"]
    assert len(game.think().moves) == 2


def test_a_game_quit_while_he_thinks_resumes_with_the_same_reply(play):
    first = play("campaign", "--level", "sergeant", "--seed", "3", "--first", "computer").think()
    first.press("enter")
    resumed = play("campaign")
    assert resumed.moves == first.moves
    assert resumed.think().moves == first.think().moves
    assert len(resumed.moves) == 3
    assert play("waterloo").moves == []


def test_without_numpy_the_game_says_so_and_is_kept(play):
    game = play("campaign", "--level", "marshal").press("5", "5")
    game.send(Solved(game.question, NoAdvice("It needs numpy.")))
    assert ("It needs numpy." in game.prose, game.question) == (True, None)
    assert play("campaign").moves == ["e5"]


def test_an_unaided_win_is_marked_in_the_menu_and_offers_the_next_level(play):
    game = play("campaign")
    assert game.opponent == "recruit"
    while not game.game.is_over:
        game.send(Click(answer(emperor(game)).move))
    assert game.records == [("won", False)]
    assert game.press("enter").opponent == play("campaign").opponent == "classic"
    menu = play().choose("Waterloo").press("left")
    assert "Beaten: recruit." in menu.prose
    assert menu.press("enter").game.saved()[:2] == ("campaign", "classic")


def emperor(player):
    return Request(player.game.position, "emperor")


def test_a_rematch_changes_who_starts_and_the_scores_list_it(play, run):
    game = at_random(play("campaign", "--two-players"), 1)
    moves = game.moves
    assert game.press("n").first == "computer"
    (listed,) = json.loads(run("scores", "--json").stdout)["campaigns"]
    assert (listed["game"], listed["moves"], listed["level"]) == ("campaign", moves, None)


def test_the_coach_says_won_only_with_a_proof(play):
    game = play("campaign", "--moves", WIN_IN_TWO).press("c")
    assert "Estimate +0.99: ahead" in game.send(Solved(game.question, Advice(0, None, 0.999))).prose
    assert "Won, with best play" in play("campaign", "--moves", WIN_IN_TWO).think().prose
    assert words.verdict(Worth(-0.001))[0] == "Estimate 0.00: about level"


@pytest.mark.parametrize(
    ("moves", "square", "slip", "merit"),
    [
        (SENT_TO_A_TAKEN_FIELD, "i7", None, "It takes field 9, as no other bomb does."),
        ("e5", "d4", None, "It sends him to field 1."),
        ("e5", "d4", "f6", "It sends him to field 1, not to field 9."),
        ("d4 b2 e5 d5 b5", "f6", None, "It blocks him in field 5, as no other bomb does."),
        ("d4 b2 e5 d5 b5", "f6", "d6", "It blocks him in field 5, unlike d6."),
        (WIN_IN_TWO, "i4", None, "It leaves him only replies that let you win, as no other"),
    ],
)
def test_a_hint_says_what_sets_its_bomb_apart(moves, square, slip, merit):
    campaign = reduce(Campaign.after, read_opening(moves).squares, Campaign())
    assert merit in merits.apart(
        "him", campaign, SQUARE_NAMED[square], None, SQUARE_NAMED.get(slip)
    )


def test_a_hint_is_help_and_a_second_press_lays_it(play):
    game = play("campaign", "--level", "captain").press("i").think()
    square = re.search(r"Hint: (\w\d)", game.prose)[1]
    assert (game.game.assisted, game.press("i").moves) == (True, [square])


@pytest.fixture
def thrown_away(play):
    """A proved win, lost by one bomb, which is the last slip."""
    case = next(each for each in ENDGAMES if each["outlook"] == "win" and len(each["keeps"]) == 1)
    game = play("campaign", "--two-players", "--moves", case["moves"])
    side, at = game.game.position.turn, len(game.moves)
    for square in game.game.position.legal:
        request = game.screen.coach.findings.ask(game.game.position.after(square), "emperor")
        if request and answer(request).outlook == 1:
            break
    game.send(Click(square))
    while not game.game.is_over:
        game.press("i").think().press("i")
    assert game.game.position.winner == -side
    return game, at, name(square), case["keeps"][0]


def at_the_last_slip(game):
    return game.press("v").think().press("end", "b").think()


def test_the_review_judges_tries_and_steps_through_the_win_that_was_missed(thrown_away):
    game, at, slip, cure = thrown_away
    review = at_the_last_slip(game)
    assert len(review.moves) == at
    assert f"{slip} turned a proved win into a proved loss." in review.prose
    chart = review.app.scene().body.chart
    assert (chart.slips[-1], None in chart.estimates) == (at, False)
    assert "taken back." in review.type(slip).think().prose
    assert f"Yes: {cure} leaves a proved win." in review.type(cure).think().prose
    scene = review.app.scene()
    assert [(bomb.text, bomb.flag, bomb.is_selected) for bomb in scene.lists["Bombs"][at:]] == [
        (cure, "", True)
    ]
    assert scene.body.chart.estimates == chart.estimates
    end = review.press(*["right"] * 30).app.scene().body.campaign
    assert end.winner == game.game.history.positions[at].turn


def test_why_steps_through_the_reply_to_the_winning_line(thrown_away):
    game, at, slip, _ = thrown_away
    assert re.search(rf"{slip} turned .* wins with fields \d", game.press("w").think().prose)
    lit = game.app.scene().body.lit
    end = game.press(*["right"] * 30).app.scene().body.campaign
    assert {end.owner(field) for field in lit} == {game.game.position.winner}
    assert len(game.press("b").think().moves) == at


@pytest.mark.parametrize("size", [(40, 16), (80, 24)])
def test_the_lesson_can_be_done_by_hints_with_every_sentence_shown(play, size):
    lesson = play("learn", "campaign", size=size)
    for drill in EXERCISES:
        assert all(word in lesson.prose for word in drill.text.split())
        for _ in range(drill.bombs):
            lesson.press("i", "i")
        assert "Done." in lesson.prose
        lesson.press("enter")
    assert "New campaign" in lesson.text
    assert re.search("The campaign +done", play("learn", size=(80, 40)).press("end").text)


def test_the_drills_have_just_the_ways_that_their_words_claim():
    ways = [[name(square) for square in d.ways(d.start, d.bombs)] for d in EXERCISES]
    assert ways == [["f4"], ["i7", "g8", "g9", "h9"], ["i7"], ["h7"], ["i4"]]
    gambit = EXERCISES[3].start.after(SQUARE_NAMED["h7"])
    assert gambit.sent_to == 1
    assert gambit.taking(gambit.turn, 1)


def test_the_lesson_refuses_a_bomb_with_its_reason(play):
    lesson = play("learn", "campaign").press("1")
    assert ("d4 only gives Napoleon field 1. Try another." in lesson.prose, lesson.moves) == (
        True,
        [],
    )
