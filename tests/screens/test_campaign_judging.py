"""What a campaign's coach and review decide, given advice that the test makes up."""

import re
from functools import reduce

import pytest

from known import WIN_IN_TWO
from pegwaterloo.control.events import Solved
from pegwaterloo.engine.campaign.levels import Advice
from pegwaterloo.engine.campaign.notation import SQUARE_NAMED
from pegwaterloo.engine.campaign.rules import Campaign
from pegwaterloo.engine.campaign.spellings import read_opening
from pegwaterloo.engine.waterloo.field import COMPUTER, PLAYER
from pegwaterloo.plain import Dialogue

WELLINGTON_WINS = f"{WIN_IN_TWO} i4 g1 c4"  # it begins a5 c5 g4


def after(moves, first=PLAYER):
    return reduce(Campaign.after, read_opening(moves).squares, Campaign(first))


def adviser(**known):
    """Advice for the side to move, by the bombs so far. Every other position is level."""
    by_campaign = {
        after(moves.replace("_", " "), first): advice
        for moves, advice in known.items()
        for first in (PLAYER, COMPUTER)
    }

    def advise(request):
        square, outlook, estimate = by_campaign.get(request.campaign, (None, None, 0.0))
        move = SQUARE_NAMED[square] if square else request.campaign.legal[-1]
        return Advice(move, outlook, estimate)

    return advise


def advised(player, advise):
    while request := player.question:
        player.send(Solved(request, advise(request)))
    return player


def review_of(play, advise):
    """The player came second, and lost. It stands at the first try, if there is one."""
    review = advised(play("campaign", "--moves", WELLINGTON_WINS).press("enter"), advise)
    return advised(review.press("b"), advise)


def test_the_computers_bombs_are_not_blamed(play):
    advise = adviser(a5=("c6", None, 0.2), a5_c5=(None, None, 0.2), a5_c5_g4=("c2", None, 0.9))
    assert "c5 took the estimate from +0.20 to -0.20." in review_of(play, advise).prose


def test_a_bomb_that_the_coach_would_have_laid_is_no_slip(play):
    review = review_of(play, adviser(a5=("c5", None, 0.5), a5_c5=(None, None, 0.4)))
    assert "c5 took the estimate" not in review.prose


@pytest.mark.parametrize(
    ("best", "tried", "passes"),
    [
        ((1, 1.0), (-1, -1.0), True),
        ((1, 1.0), (0, 0.0), False),
        ((0, 0.0), (0, 0.0), True),
        ((0, 0.0), (1, 1.0), False),
        ((None, 0.5), (None, -0.41), True),
        ((None, 0.5), (None, -0.39), False),
        ((None, 0.5), (None, 0.1), False),
    ],
)
def test_a_try_passes_if_it_keeps_a_proved_result_or_is_near_the_best(play, best, tried, passes):
    advise = adviser(a5=("c6", *best), a5_c5=(None, 1, 1.0), a5_a4=(None, *tried))
    review = advised(review_of(play, advise).type("a4"), advise)
    assert ("Yes: a4" in review.prose, "aken back" in review.prose) == (passes, not passes)


def test_a_try_that_is_a_proved_loss_never_passes_on_its_estimate(play):
    advise = adviser(a5=("c6", None, -0.65), a5_c5=(None, 1, 1.0), a5_a4=(None, 1, 0.7))
    assert "Yes: a4" not in advised(review_of(play, advise).type("a4"), advise).prose


def test_the_estimate_that_is_told_is_of_the_position_shown(play):
    advise = adviser(a5=("a4", 1, 1.0), a5_c5=(None, None, 0.9), a5_a4=(None, -1, -1.0))
    dialogue = Dialogue(review_of(play, advise).session, advise)
    assert "strongly favours you" in " ".join(dialogue.begin())
    assert "strongly favours Classic" in " ".join(dialogue.reply("browse") + dialogue.reply("2"))
    dialogue.reply("try")
    said = " ".join(dialogue.reply("a4"))
    assert ("a proved win" in said, "favours Classic" in said) == (True, False)
    assert "strongly favours you" in " ".join(Dialogue(dialogue._session, advise).begin())


@pytest.mark.parametrize(
    ("moves", "line", "outlook", "said"),
    [
        (WIN_IN_TWO, "i4 g1 c4", 1, "3 bombs on, Wellington wins with fields 4, 5 and 6."),
        ("a5 c5", "g4 c2 h4 f2 i4", None, "The coach expects that 5 bombs on, Wellington takes"),
    ],
)
def test_why_gives_what_follows_as_a_fact_only_with_a_proof(play, moves, line, outlook, said):
    squares = tuple(SQUARE_NAMED[each] for each in line.split())

    def advise(request):
        if request.campaign == after(moves):
            return Advice(squares[0], outlook, 1.0 if outlook else 0.9, squares)
        return adviser()(request)

    game = play("campaign", "--two-players", "--moves", moves)
    assert said in advised(game.press("w"), advise).prose


def test_why_is_help_once_a_bomb_is_laid(play):
    game = advised(play("campaign", "--two-players").press("w"), adviser())
    assert "assisted" not in game.lines[0].lower()
    assert "assisted" in advised(game.type("e5").press("w"), adviser()).lines[0].lower()


def test_a_second_i_before_the_hint_has_come_lays_it(play):
    game = play("campaign", "--two-players").type("a5").press("i", "i")
    assert advised(game, adviser(a5=("b6", None, 0.0))).moves == ["a5", "b6"]


def test_a_win_with_help_beats_no_level(play):
    game = play("campaign", "--level", "recruit", "--moves", WIN_IN_TWO)
    while not game.records:
        game.press("i", "i").think()
    assert game.records == [("won", True)]
    assert "Recruit" in play("campaign").lines[0]


def test_the_cursor_keeps_to_a_chosen_field(play):
    game = play("campaign", "--two-players").press("5", *["left"] * 3, *["up"] * 3, "enter")
    assert game.moves == ["d4"]


@pytest.mark.parametrize("level", ["classic", "captain"])
@pytest.mark.parametrize("line", ["3 3", " 3,3 ", "33"])
def test_a_line_of_two_digits_is_one_bomb(play, level, line):
    assert play("campaign", "--level", level).type(line).moves[0::2] == ["i1"]


@pytest.mark.parametrize("line", ["help me", "play on"])
def test_words_are_read_before_they_are_counted(play, line):
    game = play("campaign", "--level", "captain")
    assert "is not a square" in game.type(line).prose
    review = review_of(play, adviser(a5=("c6", None, 0.5), a5_c5=(None, None, 0.4)))
    assert "is not a square" in review.type(line).prose


def test_two_typed_bombs_are_refused_if_he_must_think_between_them(play):
    game = play("campaign", "--level", "captain").type("e5 d4")
    assert ("one move at a time" in game.prose, game.moves) == (True, [])


def test_being_told_to_wait_goes_when_he_has_moved(play):
    game = play("campaign", "--level", "captain").press("5", "1", "enter")
    assert "It is Captain's turn" in game.prose
    assert re.search("Captain bombed .* Your turn", game.think().prose)


@pytest.mark.parametrize(
    ("arguments", "lines"),
    [
        ("waterloo --level emperor --seed 1", ["3", "4", "1"]),
        ("campaign --two-players", [WELLINGTON_WINS]),
        ("pegs cross", ["d3-d1 d5-d3 d3-b3"]),
    ],
)
def test_a_hint_in_a_review_does_not_set_the_moves_playing(play, arguments, lines):
    game = play(*arguments.split())
    for line in lines:
        game.type(line)
    review = game.press("v").think().press("i")
    assert ("Hint:" in review.prose, review.pause) == (True, None)
