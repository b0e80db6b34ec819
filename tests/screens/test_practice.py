"""Practice: new boards and campaigns at the player's grade, and their own slips."""

import json
import re

import pytest

from known import CROSS, WIN_IN_TWO
from pegwaterloo import analysis
from pegwaterloo.content import ladder
from pegwaterloo.content.orders import Made, Order
from pegwaterloo.content.par import shipped_win
from pegwaterloo.control.archive import SavedGame, Unsaved
from pegwaterloo.control.events import Solved
from pegwaterloo.control.pages.practice import PracticeMenu
from pegwaterloo.engine.campaign.levels import NoAdvice
from pegwaterloo.engine.pegs.solver.verdicts import Question
from pegwaterloo.plain import Dialogue
from player import answer
from referee import CampaignReferee

LOST_CROSS = "d3-d1 d5-d3 d3-b3"
LOST_CAMPAIGN = f"{WIN_IN_TWO} i4 g1 c4"


def grade(player):
    return int(re.search(r"grade (\d)", player.lines[0])[1])


def referee_of(player):
    return CampaignReferee().after(*player.exercise.split(), *player.moves)


def answers(player):
    return referee_of(player).answers(grade(player) - len(player.moves) // 2)


def wrong_bomb(player):
    return next(each for each in referee_of(player).legal() if each not in answers(player))


def win(player):
    if player.game.saved().game == "pegs practice":
        line = answer(Question(player.puzzle, player.history.now)).jumps
        return player.type(" ".join(map(player.puzzle.board.jump_name, line)))
    while not player.game.is_over:
        player.type(answers(player)[-1])
    return player


def lose(player):
    def ends(position):
        if not position.jumps() and not player.puzzle.goal.is_met(position):
            yield []
        for jump in position.jumps():
            yield from ([jump, *rest] for rest in ends(position.after(jump)))

    return player.type(" ".join(map(player.puzzle.board.jump_name, next(ends(player.history.now)))))


def with_hints(player):
    while not player.game.is_over:
        player.press("i").think().press("i")
    return player


def skip(player):
    return player


def miss(player):
    return player.type(wrong_bomb(player)).press("esc")


def grades_after(player, *deeds):
    """The grade of the next puzzle, after each deed."""
    grades = []
    for deed in deeds:
        grades.append(grade(deed(player).press("enter" if player.game.is_over else "n").think()))
    return grades


@pytest.fixture
def practise(play):
    return lambda command="", **options: play("practice", *command.split(), **options).think()


@pytest.fixture
def printed(run):
    def of(command):
        done = run(*command.split(), "--json")
        assert (done.returncode, done.stderr) == (0, "")
        return json.loads(done.stdout)

    return of


# Puzzles and their grades.


@pytest.mark.parametrize("kind", ["pegs", "campaign"])
def test_the_grade_rises_after_two_clean_wins_and_falls_after_two_that_were_helped(practise, kind):
    deeds = win, win, win, with_hints, win, win, with_hints, with_hints, with_hints
    assert grades_after(practise(kind), *deeds) == [1, 2, 2, 2, 2, 3, 3, 2, 2]


def test_losses_lower_it_but_never_below_the_first(practise):
    assert grades_after(practise("pegs --grade 2"), *[lose] * 4) == [2, 1, 1, 1]


def test_it_stops_at_the_top(practise):
    assert grades_after(practise("pegs --grade 5"), win, win) == [5, 5]


def test_a_skip_counts_for_nothing_unless_a_bomb_was_taken_back(practise):
    deeds = win, skip, skip, win, miss, miss
    assert grades_after(practise("campaign"), *deeds) == [1, 1, 1, 2, 2, 1]


def test_the_ending_says_when_the_grade_changes(practise):
    player = win(practise("pegs"))
    assert re.search(r"You won!.* Press Enter for another", player.prose)
    assert not re.search("to grade|first win", player.prose)
    assert "Two clean wins: up to grade 2. Press Enter" in win(player.press("enter")).prose
    lose(lose(player.press("enter").think()).press("enter").think())
    assert "Press v to see what went wrong. Two lost or helped: down to grade 1." in player.prose


def test_a_review_costs_no_grade_and_nor_does_playing_on_from_it(practise):
    player = win(practise("pegs --grade 2")).press("v", "esc", "enter").think()
    assert grades_after(player, win) == [3]
    lose(player).press("v").think().press("n", "n").think().choose("Play on")
    assert (player.game.assisted, grades_after(player, win)) == (True, [3])


def test_winning_a_lost_board_at_a_second_go_is_no_clean_win(practise):
    player = lose(practise("pegs")).press("v").think().press("n", "n").think().choose("Play again")
    assert grades_after(player, win, win, win) == [1, 1, 2]


def test_the_grade_is_worked_out_from_the_store_and_the_arrows_change_it(practise):
    win(win(practise("pegs")).press("enter"))
    page = practise()
    assert re.search("A new board +grade 2 of 5.*\n.*Find the win +grade 1 of 4", page.text)
    assert "grade 5 of 5" in page.press(*["right"] * 5).text
    assert grade(page.press(*["left"] * 5, "right", "right", "enter").think()) == 3
    assert "grade 3 of 5" in practise().text
    assert "have no grade" in practise().press("end", "left").text


@pytest.mark.parametrize("kind", ["pegs", "campaign"])
def test_the_next_is_made_during_play_for_any_grade_that_may_follow(practise, kind):
    player = practise(f"{kind} --grade 2")
    seen = []
    for deed in (win, win, with_hints, with_hints, skip):
        seen.append(player.exercise)
        deed(player).press("enter" if player.game.is_over else "n")
        assert (player.moves, player.exercise in seen) == ([], False)
        player.think()


def test_a_wait_shows_its_progress_and_esc_ends_it(play):
    page = play("practice", "pegs", "--grade", "5")
    assert "grade 5: try 1" in page.prose
    assert "grade 5: try 2" in page.send(Solved(page.question, Made())).prose
    assert (page.press("esc").question, "Making" in page.text) == (None, False)
    game = page.press("left", "left", "enter").think_in_haste()
    assert "Making" in game.press("n").text
    assert "Scoreboard" in game.press("esc", "esc").text


def test_a_maker_that_fails_says_why(play, monkeypatch):
    monkeypatch.setattr(analysis, "fill", lambda *arguments: 1 / 0)
    page = play("practice", "pegs")
    page.send(Solved(page.question, analysis.make(page.question)))
    assert ("No puzzle could be made" in page.prose, page.question) == (True, None)
    assert "memory" in analysis.failure(Order("pegs", 1, 1), MemoryError()).trouble


def test_a_seed_repeats_a_puzzle_and_with_none_a_won_one_is_passed_over(practise, printed):
    first = win(practise("pegs --grade 2 --seed 7")).exercise  # the tests' dice always say 7
    assert practise("pegs --grade 2").exercise != first
    assert practise("pegs --grade 2 --seed 7").exercise == first
    assert printed("practice pegs --grade 2 --seed 7")["code"] == first


def test_a_repeat_is_taken_in_the_end(practise, play):
    code = win(practise("pegs")).exercise
    page = play("practice", "pegs")
    for _ in range(21):
        page.send(Solved(page.question, Made(code)))
    assert page.exercise == code


@pytest.mark.parametrize("size", [(40, 16), (80, 24)])
def test_a_wrong_bomb_is_shown_the_escape_and_taken_back(practise, size):
    player = practise("campaign --grade 2", size=size)
    assert "Win the campaign in 2 bombs" in player.prose.replace(" ║", "")
    before, wrong = referee_of(player), wrong_bomb(player)
    escape = re.search(r"(?:escapes|wins) with (\w\d)", player.type(wrong).prose)[1]
    assert not before.after(wrong, escape).answers(1)
    shown = player.app.scene().body.campaign
    assert (shown.player | shown.computer).bit_count() == len(player.exercise.split()) + 2
    assert (player.press("enter").moves, player.game.assisted) == ([], True)
    assert "You won in 2 bombs" in win(player).prose


@pytest.mark.parametrize("seed", range(4))
def test_every_bomb_that_meets_the_aim_is_accepted(practise, printed, seed):
    command = f"campaign --grade 2 --seed {seed}"
    listed = printed(f"practice {command}")
    assert listed["answers"] == CampaignReferee().after(*listed["moves"]).answers(2)
    for bomb in listed["answers"]:
        player = practise(command).type(bomb)
        assert (player.exercise.split(), player.moves[0]) == (listed["moves"], bomb)
        assert win(player).records[-1] == ("won", False)


def test_a_board_has_a_share_code_and_a_line_that_open_as_any_other(practise, play):
    player = lose(practise("pegs"))
    assert f"pegwaterloo pegs {player.exercise}" in player.press("x").app.shared.text
    line = player.press("v").think().press("x").app.shared.text
    assert play("review", line).think().game.saved().moves == player.game.saved().moves


def test_an_ending_and_the_page_are_whole_in_the_smallest_window(practise):
    player = lose(lose(practise("pegs --grade 4", size=(40, 16))).press("enter").think())
    assert re.search("No jumps left.* down to grade 3. Press Enter for another", player.prose)
    assert len(re.findall(r"(?m)^ *[1-7] .*[*o¤]", player.text)) == player.puzzle.board.height
    assert "two lost or helped lower it." in player.press("esc").prose


def test_help_says_that_n_skips(practise):
    player = practise("pegs", size=(80, 60))
    assert "n skip" in player.lines[-1]
    assert "Skip to another" in player.press("?").text
    assert "Start again" not in player.text


# The other lists.


def test_only_the_latest_unfinished_puzzle_is_offered_again(practise, play):
    def begin(player):
        return player.press("i").think().press("i")

    play("pegs").type("d2-d4")
    board = begin(begin(practise("pegs --grade 2")).press("n").think())
    campaign = begin(practise("campaign --grade 2"))
    assert re.findall(r"grade \d|English", play().choose("Saved games").text) == [
        "grade 2",
        "English",
    ]
    assert play().choose("Continue").moves == campaign.moves
    assert practise().text.count("grade 2, in play") == 2
    assert practise("pegs").moves == board.moves != []
    assert practise("pegs --grade 3").moves == []
    win(practise("pegs")), win(practise("campaign"))
    assert re.search("Continue +English", play().text)


def test_the_scoreboard_gives_it_one_row_and_json_one_list(practise, play, printed):
    board = win(practise("pegs --grade 2"))
    lose(practise("pegs"))
    campaign = with_hints(practise("campaign"))
    text = play().choose("Scoreboard").text
    assert re.search("Practice +1 won of 2, 1 assisted", text)
    assert not re.search("grade|Peg games", text)
    lists = printed("scores")
    first, _, last = lists.pop("practice")
    assert not any(lists.values())
    assert (first["game"], first["grade"], first["code"]) == ("pegs", 2, board.exercise)
    assert (last["game"], last["grade"], last["assisted"]) == ("campaign", 1, True)
    assert last["moves"] == [*campaign.exercise.split(), *campaign.moves]


def test_the_title_a_reviews_last_page_and_the_end_of_the_ladder_lead_to_it(play):
    assert re.search("Daily puzzle.*\n.*Practice", play().text)
    review = play("review", "pegs cross", LOST_CROSS).think().press("n").think()
    assert isinstance(review.choose("Practice").screen, PracticeMenu)
    assert "Scoreboard" in review.press("esc").text
    top = ladder.RUNGS[-1].puzzle
    game = play("pegs", top.name).type(" ".join(map(top.board.jump_name, shipped_win(top)[0])))
    assert isinstance(game.press("enter").screen, PracticeMenu)


def test_all_eleven_rows_of_the_title_fit_the_smallest_window(play):
    play("pegs").type("d2-d4"), play("waterloo").type("5")
    assert re.search("(?s)Continue.*Practice.*Saved games.*Settings", play(size=(40, 16)).text)


# Slips.


@pytest.fixture
def slips(printed):
    return lambda: [
        f"{each['line']} | {each['move']}" for each in printed("practice slips")["slips"]
    ]


@pytest.fixture
def two_losses(play):
    play("pegs", "cross").type(LOST_CROSS)
    play("waterloo", "--level", "emperor", "--seed", "1").press(*"1234")


BATTLE_SLIP, CROSS_SLIP = "waterloo a1 b2 b1 c1 | a2", "pegs cross | d3-d1"


def test_slips_are_listed_newest_first_and_only_the_players_own(two_losses, practise, play, slips):
    play("pegs", "cross").type(CROSS)
    play("pegs", "cross").type("d3-d1")
    lose(practise("pegs"))
    assert play("waterloo", "--seed", "5").type("1 7 5 3").game.is_won  # by the computer's slip
    assert slips() == [BATTLE_SLIP, CROSS_SLIP]


def test_a_slip_that_is_mended_at_the_first_try_goes_for_good(two_losses, practise, slips):
    player = practise("slips")
    assert (player.moves, "Find a" in player.text) == (BATTLE_SLIP.split()[1:-2], True)
    assert re.search("(?s)Mended.*Yes:", player.press("7").think().text)
    assert slips() == [CROSS_SLIP]
    assert "missed a block" in player.press("enter").think().prose
    assert "Yes:" in player.press("enter").think().type("d3-b3").think().text
    assert "rule of thumb" in player.press("enter").think().prose
    assert "No slip is left" in player.press("enter").think().prose
    assert (slips(), "Scoreboard" in player.press("esc").text) == ([], True)


@pytest.mark.parametrize("keys", ["9 enter 7", "i enter", "n", "v end enter"])
def test_one_that_is_missed_hinted_skipped_or_shown_goes_to_the_back(
    two_losses, practise, slips, keys
):
    player = practise("slips")
    for key in keys.split():
        player.press(key).think()
    assert slips() == [CROSS_SLIP, BATTLE_SLIP]
    practise("slips").press("n")
    assert slips() == [BATTLE_SLIP, CROSS_SLIP]


def test_a_second_try_is_told_that_the_slip_will_come_again(two_losses, practise):
    player = practise("slips").press("9").think().press("enter", "7").think()
    assert re.search("(?s)It will come again.*Yes:", player.text)


def test_leaving_a_slip_untried_changes_nothing(two_losses, practise, slips):
    assert "2 to mend" in practise("slips").press("esc").think().text
    assert slips() == [BATTLE_SLIP, CROSS_SLIP]


def test_the_last_slip_is_not_asked_again_at_once(play, practise):
    assert "Finish a game first" in practise("slips").text
    play("pegs", "cross").type(LOST_CROSS)
    page = practise("slips").press("n").think()
    assert "last slip for now" in page.text
    assert "Find a jump" in page.press("enter").think().text


def test_the_same_slip_is_asked_once_but_comes_back_if_it_is_made_again(
    play, practise, slips, monkeypatch
):
    for seconds in (100, 200):
        monkeypatch.setattr("time.time", lambda seconds=seconds: seconds)
        play("pegs", "cross").type(LOST_CROSS)
    assert slips() == [CROSS_SLIP]
    practise("slips").type("d3-b3").think()
    assert slips() == []
    monkeypatch.setattr("time.time", lambda: 300)
    play("pegs", "cross").type(LOST_CROSS)
    assert slips() == [CROSS_SLIP]


def test_a_fresh_slip_in_an_older_game_comes_before_a_missed_one(two_losses, play):
    play("practice", "slips").press("n")
    assert "Cross" in play("practice", "slips").think_in_haste().lines[0]


def test_only_the_fifty_latest_games_count(play, slips):
    player = play("pegs", "cross").type(LOST_CROSS)
    won = play("pegs", "cross").type(CROSS).game.saved()
    for _ in range(48):
        player.store.save(Unsaved(None, won))
    assert slips() == [CROSS_SLIP]
    player.store.save(Unsaved(None, won))
    assert slips() == []


def test_a_judged_games_slip_opens_with_nothing_to_wait_for(play, practise):
    play("campaign", "--two-players").type(LOST_CAMPAIGN)
    page = play("practice", "slips")
    assert "game 1 of 1, move 1" in page.prose
    at = len(page.think().moves)
    player = play("practice", "slips")
    assert (len(player.moves), player.app.effect.job) == (at, None)
    assert re.search("Here you bombed .* Find a better bomb", player.prose)
    assert "Yes:" in player.press("i").think().press("enter").think().prose


def test_a_stored_slip_that_is_none_is_dropped_and_a_damaged_game_hides_no_other(play, practise):
    store = play("pegs", "cross").type(LOST_CROSS).store
    store.save(Unsaved(None, SavedGame("pegs", "", "nonsense", "a1-a3", 1, result="lost")))
    practise()
    (note,) = store.notes("slips")
    store.save_notes({note: "1 99 x"})
    player = practise("slips")
    assert "no longer takes this for a slip" in player.press("i").think().prose
    assert "none to mend" in practise().text


def test_a_game_that_cannot_be_judged_now_is_judged_later(play, practise):
    play("campaign", "--two-players").type(LOST_CAMPAIGN)
    page = play("practice", "slips")
    assert "No numpy." in page.send(Solved(page.question, NoAdvice("No numpy."))).text
    assert "Find a better bomb" in practise("slips").prose


def test_of_a_game_with_a_friend_only_your_own_slips_come_even_with_no_folder(
    pair, become, practise, slips, monkeypatch
):
    players = pair()
    for at, square in enumerate("14253"):
        players[at % 2].listen().press(square).listen()
    assert players[1].listen().game.is_over
    monkeypatch.delenv("PEGWATERLOO_FRIENDS")
    become("left")
    assert slips() == []
    become("right")
    assert slips() == ["waterloo a1 | a2"]
    assert "Next slip" in practise("slips").press("5", "enter").think().text


def test_trying_a_slip_is_help_for_its_game_if_that_was_undone(play, practise):
    for _ in range(6):
        game = play("pegs", "cross").type(LOST_CROSS)
    game.press(*"uuu")
    practise()
    assert not play("pegs", "cross").game.assisted
    practise("slips")
    assert game.type(CROSS).game.assisted


# The command.


def test_json_gives_a_board_and_saves_nothing(printed, play, home):
    board = printed("practice PEGS --grade 3 --seed 1")
    assert not home.exists()
    assert list(board) == ["game", "grade", "bits", "code", "picture", "finish"]
    _, start, goal = play("pegs", board["code"]).puzzle
    assert (start.picture(), goal.name) == (board["picture"], board["finish"])
    assert 7 <= board["bits"] < 10
    play("pegs", "cross").type(LOST_CROSS)
    assert printed("practice slips") == {
        "slips": [{"game": "pegs", "line": "pegs cross", "move": "d3-d1"}]
    }
    assert play().store.notes("slips") == {}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("pegs --grade 6", "from 1 to 5"),
        ("pegs --grade 0 --json", "from 1 to 5"),
        ("campaign --grade 5", "from 1 to 4"),
        ("pegs --grade two", "not a whole number"),
        ("slips --grade 1", "slips have none"),
        ("slips --seed 0 --json", "slips have none"),
        ("--seed 1", "name one"),
        ("--json", "needs a kind"),
        ("chess", "invalid choice"),
    ],
)
def test_what_is_refused_names_its_cause(run, arguments, cause):
    done = run("practice", *arguments.split())
    assert (done.returncode, done.stdout, cause in done.stderr) == (2, "", True)


def test_in_plain_mode(two_losses, play):
    dialogue = Dialogue(play().session, answer)
    dialogue.begin()

    def said(*lines):
        return " ".join(row for line in lines for row in dialogue.reply(line))

    assert "1. A new board, grade 1 of 5" in said("practice")
    assert "Find the win: grade 2 of 4" in said("harder 2")
    assert re.search("Find the win, grade 2.*Win the campaign in 2 bombs", said("2"))
    assert re.search("You won in 2.*Type next for another", said(*["hint"] * 4))
    assert "Find the win, grade 2" in said("next")
    assert "Find the win, grade 2" in said("skip")
    assert re.search("Your own slips.*Find a", said("back", "3"))
    assert re.search("Yes:.*1. Next slip", said("7", "next"))
