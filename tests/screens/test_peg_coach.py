import re

import pytest

from known import BERGHOLT, DEAD_END, SLOW_WIN, THROWN_AWAY, jumps, keys_for
from known_positions import referee_for
from pegwaterloo.control.events import Solved, Tick
from pegwaterloo.engine.pegs.solver.verdicts import Aim, Answer, Question
from referee import Referee

UNKNOWN = Answer("unknown", "Time ran out.")


def test_the_coach_is_off_at_first_and_the_choice_is_remembered(play):
    game = play("pegs").press(*"kkJ")
    assert game.question is None
    assert "assisted" not in game.text
    assert "Thinking" in game.press("c").text
    assert "Still winnable" in game.think().text
    assert "assisted" in game.press("c").text
    game.press("c")
    assert "Coach" in play("pegs", "cross").text


def test_the_coach_names_the_jump_that_lost(play):
    game = play("pegs").press(*keys_for(f"{THROWN_AWAY} f4-d4"), "c").think()
    assert "Lost since move 4" in game.text
    assert "In move 4, d3-d5 threw it away" in game.text


def test_the_losing_jump_is_looked_for_before_the_fewest_pegs(play):
    game = play("pegs").press(*keys_for(THROWN_AWAY), "c")
    assert game.send(Solved(game.question, Answer("lost", ""))).question.aim is Aim.VERDICT


def test_reading_why_a_game_was_lost_is_not_help(play):
    game = play("pegs").press(*keys_for(DEAD_END)).think()
    assert not re.search("threw|slip|would have", game.text)
    better = re.search(r"Hint: (\S+)\.", game.press("v").think().press("i").text)[1]
    game.press("esc")
    assert "assisted" not in game.text
    assert game.records == [("lost", False)]
    game.press("u", *keys_for(better, cursor="d7"), "c").think()
    assert "Still winnable" in game.text


def test_landings_are_marked_as_plain_search_would_mark_them(play):
    game = play("pegs", "cross").press("c", "up", "enter").think()
    position, board = game.game.position, game.puzzle.board
    marks = {}
    for jump in position.jumps_from(board.hole("d3")):
        verdict = Referee(position.after(jump).picture(), "d4").verdict()
        marks[board.name(jump.landing)] = "+o+" if verdict == "winnable" else "-o-"
    assert set(marks.values()) == {"+o+", "-o-"}
    assert {name: game.hole(name) for name in marks} == marks


def test_a_late_answer_is_never_shown_for_another_position(unsolved):
    game = unsolved.press("c")
    stale = game.question
    game.press(*keys_for(THROWN_AWAY)).send(Solved(stale, Answer("winnable", "")))
    assert "Thinking" in game.text
    assert "winnable" not in game.text


def test_no_answer_is_not_a_loss(unsolved):
    game = unsolved.press("c", "i")
    for _ in ("the verdict", "the best line"):
        game.send(Solved(game.question, UNKNOWN))
    assert game.text.count("Not sure") == 2
    assert "Time ran out." in game.text
    assert "Lost" not in game.text


def test_blame_is_a_range_when_a_position_between_was_too_hard(play):
    game = play("pegs").press(*keys_for(THROWN_AWAY.replace("b4", "f4")), "c")
    game.send(Solved(game.question, Answer("lost", "")))
    before = Question(game.puzzle, game.history.positions[3])
    game.send(Solved(before, UNKNOWN)).think()
    assert re.search(r"(?s)Lost since move 4.*or earlier", game.text)
    assert "thrown away in one of moves 3 to 4" in game.text


def test_a_hint_marks_a_jump_and_again_plays_it(play):
    game = play("pegs").press("i").think()
    hinted = re.search(r"Hint: (\S+)\.", game.text)[1]
    assert (game.hole(hinted[:2]), game.moves) == ("»*«", [])
    assert game.press("i").moves == [hinted]


def test_hints_typed_ahead_are_all_played_and_set_no_record(play):
    game = play("pegs", "cross").press(*"i" * 10).think()
    assert "You won!" in game.text
    assert game.records == [("won", True)]
    assert "Best" not in game.text


def test_waiting_can_be_cancelled(unsolved):
    game = unsolved.press("i", "i", "esc")
    assert "Thinking" not in game.text
    assert game.think().moves == []


def test_the_solution_plays_pauses_steps_and_stops(play):
    game = play("pegs").press("s").think()
    assert len(game.send(Tick()).press().moves) == 1
    assert game.press("space").pause is None
    assert len(game.press("right", "right").moves) == 3
    assert game.press("space").pause
    assert game.press("esc").pause is None
    game.press("s")
    while game.pause:
        game.send(Tick())
    assert Referee(game.puzzle.start.picture(), "d4").accepts(game.moves)
    assert game.records == [("won", True)]


def test_a_key_during_the_solution_stops_it_and_acts(play):
    game = play("pegs").press("s").think().send(Tick()).press("u")
    assert (game.moves, game.pause) == ([], None)


def test_going_back_keeps_redo_and_the_record(play):
    game = play("pegs").press(*keys_for(DEAD_END), "b").think()
    assert game.moves == jumps(DEAD_END)[:5]
    assert "assisted" in game.text
    assert game.records == [("lost", False)]
    assert game.press("r").moves == jumps(DEAD_END)


def test_going_back_from_a_winnable_position_stays_put(play):
    game = play("pegs").press(*"kkJb").think()
    assert game.moves == ["d2-d4"]
    assert "No need to go back" in game.text


def test_a_puzzle_that_was_never_winnable_says_so(play):
    game = play("pegs", "european", "--vacancy", "d4").press("c", *"kkJ").think()
    assert "Lost from the start" in game.text
    assert "No earlier position" in game.press("b").think().text


def test_an_assisted_win_does_not_replace_the_best(play):
    game = play("pegs").press(*keys_for(BERGHOLT), "u", "i", "i").think()
    assert game.records == [("won", False)]
    assert game.best == 18


def test_an_answer_about_another_puzzle_is_not_taken(play, unsolved):
    other = play("pegs", "english", "--finish", "c3").press("c").question
    game = unsolved.press("i")
    assert other.position == game.question.position
    assert "Thinking" in game.send(Solved(other, Answer("lost", ""))).text


def test_a_lost_game_stays_lost_without_asking_again(play):
    game = play("pegs").press(*keys_for(THROWN_AWAY), "c").think()
    assert "Lost since move 4" in game.press(*keys_for("f4-d4", cursor="d5")).text


def test_the_footer_gives_no_verdict_away(play):
    game = play("pegs").press(*keys_for(THROWN_AWAY))
    game.send(Solved(Question(game.puzzle, game.game.position), Answer("lost", "")))
    assert "b rewind" not in game.text
    assert "b rewind" in game.press("c").think().text


def test_with_the_coach_off_no_landing_is_judged(play):
    game = play("pegs", "cross").press("c", "up", "enter").think().press("c")
    assert [game.hole(name) for name in ("b3", "f3", "d1")] == ["{o}"] * 3


def test_the_solution_of_the_english_game_takes_18_moves_and_left_steps_back(play):
    game = play("pegs").press("s", "right", "right", "left")
    assert (game.question, len(game.moves), game.pause) == (None, 1, None)
    game.press("space").wait_for("You won! One peg in d4, in 18 moves.*\\n.*That is par")


def test_the_solution_from_the_middle_is_the_shortest(play):
    game = play("pegs", "pyramid").press("tab", "enter", "tab", "enter", "s").think()
    fewest = referee_for(Question(game.puzzle, game.game.position)).fewest_moves()
    game.wait_for("You won")
    assert Referee.moves_in(game.moves[1:]) == fewest


@pytest.mark.parametrize("keys", ["s", "i" * 20])
def test_a_lost_game_goes_on_to_the_fewest_pegs(play, keys):
    game = play("pegs", "cross").press(*keys_for("d3-d1"), "c").think()
    fewest = Referee(game.game.position.picture(), "d4").fewest_pegs()
    assert re.search(rf"(?s)Lost since move 1.*Fewest left: {fewest} peg", game.text)
    game.press(*keys).wait_for("No jumps left")
    assert game.game.position.pegs_left == fewest


def test_not_sure_says_what_is_known(play):
    game = play("pegs", "wiegleb").press(*"kkJ", "tab", "enter", "tab", "enter", "c")
    game.send(Solved(game.question, UNKNOWN))
    jumps = tuple(game.game.position.jumps()[:1])
    game.send(Solved(game.question, Answer("unknown", "", jumps))).think()
    assert re.search(
        "(?s)Not sure.*Best found: 41 pegs.*could still be won after e3-e5, in move 1", game.text
    )


def test_a_daily_gets_its_par_in_the_background_and_that_is_not_help(play):
    game = play("daily")
    assert "Par" not in game.text
    fewest = referee_for(Question(game.puzzle, game.game.position)).fewest_moves()
    assert re.search(rf"Par +{fewest}", game.think().text)
    assert not game.game.assisted


def test_a_win_is_compared_with_par(play):
    play("pegs").type(SLOW_WIN)  # the first is an occasion
    assert "That is 1 over par, 18." in play("pegs").press(*keys_for(SLOW_WIN)).text


@pytest.mark.parametrize(("board", "label"), [("english", "Par"), ("wiegleb", "Best found")])
def test_only_a_proved_par_is_called_par(play, board, label):
    assert re.findall(r"(Par|Best found) +\d", play("pegs", board).text) == [label]


def test_hearing_that_there_is_no_need_to_go_back_is_help(play):
    assert "assisted" in play("pegs").press(*"kkJb").think().lines[0]


@pytest.mark.parametrize("presses", range(1, 8))
def test_each_second_press_for_a_hint_plays_it_though_all_came_before_the_answer(unsolved, presses):
    assert len(unsolved.press(*"i" * presses).think().moves) == presses // 2
