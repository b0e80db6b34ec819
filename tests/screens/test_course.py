import json
import re

import pytest

from known import BERGHOLT, CROSS, jumps, keys_for
from pegwaterloo.control.events import Click, Key, Tick
from pegwaterloo.control.pegs.lesson import Lesson
from pegwaterloo.engine.pegs.course import COURSE, exercise_names, laid_out
from pegwaterloo.engine.pegs.packages import CENTRAL_GAME, placements, read_package
from referee import Referee

EXERCISES = [exercise for name in COURSE for exercise in exercise_names(name)]
PACKAGES = " ".join(moves for _, moves in CENTRAL_GAME) + " d2-d4"


def make(player, moves):
    board = player.puzzle.board
    for jump in jumps(moves):
        for name in jump.split("-"):
            player.send(Click(board.hole(name)))
    return player.press()


def moves_of(exercise):
    name, number = exercise.split()
    return " ".join(moves for _, moves, _ in COURSE[name].exercises[int(number) - 1])


def prose(player):
    return " ".join(player.text.split())


def test_the_packages_clear_the_blocks_and_use_the_catalysts_of_winning_ways():
    _, stages = laid_out("english", COURSE["english"].exercises[0])
    board = stages[0].end.board
    found = [
        tuple(
            " ".join(sorted(map(board.name, board.holes_in(bits))))
            for bits in (p.block, p.catalyst)
        )
        for p in (stage.package for stage in stages[:6])
    ]
    assert found == [
        ("e2 e3 e4", "d4 f4"),
        ("f3 f4 f5 g3 g4 g5", "d3 e3"),
        ("c5 d5 e5", "e4 e6"),
        ("c6 c7 d6 d7 e6 e7", "c4 c5"),
        ("a3 a4 a5 b3 b4 b5", "c4 c5 c6"),
        ("c1 c2 c3 c4 d1 e1", "b3 d3"),
    ]


@pytest.mark.parametrize("name", ["3-purge", "6-purge", "l-purge"])
def test_a_purge_is_practised_in_several_places(name):
    own = [read_package(*entry) for entry in CENTRAL_GAME if entry[0].lower() == name]
    placed = {package.jumps for each in own for package in placements(each)}
    drills = {read_package("", moves_of(exercise)).jumps for exercise in exercise_names(name)}
    assert len(drills) == 4
    assert drills <= placed


def test_the_whole_course_is_replayed_at_40x16_with_every_sentence_shown(play, run):
    player = play("learn", size=(40, 16)).press("enter")
    for exercise in EXERCISES:
        lesson = player.game
        assert lesson.name == exercise
        referee = Referee(lesson.puzzle.start.picture(), lesson.puzzle.goal.name)
        assert referee.accepts(jumps(moves_of(exercise)))
        for _, moves, text in lesson.chapter.exercises[lesson.number - 1]:
            assert text in prose(player)
            assert all(
                player.glyph(lesson.puzzle.board.name(hole)) in "*#C"
                for hole in lesson.position.peg_holes
            )
            make(player, moves)
        assert "Enter go on" in player.text
        player.press("enter")
    assert json.loads(run("scores", "--json").stdout)["games"] == []
    assert "7 of 8" in play().text
    assert "You won" in make(player, BERGHOLT).text
    assert player.records == [("won", False)]
    assert "8 of 8" in play().text
    assert "Lesson" not in play().choose("Scoreboard").text


def test_the_whole_board_needs_no_key_between_packages(play):
    lesson = play("learn", "English")
    assert (lesson.cursor, lesson.hole("f4")) == ("d4", " C ")
    assert re.search(r"(?s)1 of 6.*3-purge", lesson.text)
    lesson.press(*keys_for(PACKAGES))
    assert "You won! One peg in d4" in lesson.text


def test_any_order_that_does_the_package_counts(play):
    lesson = make(play("learn", "english"), "f4-d4 e2-e4 d4-f4 g3-e3 g5-g3 d3-f3 g3-e3 f5-f3")
    assert "cannot" not in lesson.text
    assert "3 of 6" in make(lesson, "f3-d3").text


@pytest.mark.parametrize(
    ("name", "moves", "why"),
    [
        ("english", "d2-d4", "d2-d4 cannot lead to this 3-purge: it reaches outside the block"),
        ("6-purge", "g3-e3 e3-c3", "e3-c3 cannot lead to this 6-purge"),
        ("6-purge", "g3-e3 f5-f3 g5-g3", "f5-f3 spoils the 6-purge"),
        ("jump", "c4-a4", "c4-a4 cannot lead to one peg in d4"),
    ],
)
def test_a_stray_jump_is_explained_and_undone(play, name, moves, why):
    lesson = make(play("learn", name), moves)
    assert why in prose(lesson)
    lesson.press(*"u" * (2 if "2 times" in lesson.text else 1))
    assert "take it back" not in lesson.text
    assert re.search("You won|Done", lesson.press(*"i" * 62).press("u", "r").text)


def test_watching_makes_no_move_and_any_key_stops_it(play):
    lesson = play("learn", "3-purge").press("s", "right", "right", "right", "left")
    assert (lesson.diagram.position.pegs_left, lesson.moves) == (2, [])
    lesson.press("space")
    while lesson.pause:
        lesson.send(Tick())
    assert lesson.diagram.position.pegs_left == 4
    assert lesson.press("s", "down").cursor == "d5"
    assert lesson.pause is None
    assert "1 of 4" in play("learn", "3-purge").text


def test_names_only_marks_nothing_until_asked(play):
    lesson = play("learn", "names")
    assert ("3-purge" in lesson.text, "# block" in lesson.text) == (True, False)
    assert "# block" in lesson.press("i").text


def test_progress_is_remembered_and_nothing_is_locked(play):
    make(play("learn", "l-purge"), moves_of("l-purge 1"))
    assert re.search("The L-purge +1 of 4", play("learn").text)
    make(play("learn", "l-purge"), "d3-f3")
    resumed = play("learn").choose("The L-purge")
    assert (resumed.game.name, resumed.moves) == ("l-purge 2", ["d3-f3"])
    assert isinstance(play().choose("Continue").screen, Lesson)


def test_the_last_step_is_unassisted_whatever_came_before(play):
    play("pegs").press("c", *"kkJ")
    game = play("learn", "alone").press(*"llH")
    assert (game.moves, game.game.assisted) == (["f4-d4"], False)


def test_the_course_is_first_until_a_game_is_won_alone(play):
    play("pegs", "cross").press("s").wait_for("You won")
    assert play().screen.item.row.label == "Learn to win"
    play("pegs", "cross").press(*keys_for(CROSS))
    assert play().screen.item.row.label == "Peg solitaire"


def test_hints_take_the_central_game_through_the_six_packages(play):
    game = play("pegs").press("i").think()
    assert "3-purge: 3 jumps" in game.text
    assert game.press("i").hole("e2") == " # "
    assert game.press(*"i" * 60).think().moves == jumps(PACKAGES)


def test_a_hint_follows_a_package_only_if_it_keeps_the_win(play):
    for played in range(1, 31, 3):
        game = make(play("pegs").press("n"), " ".join(jumps(BERGHOLT)[:played]))
        assert "You won" in game.press(*"ii" * (31 - played)).think().text


def test_a_package_is_not_marked_in_the_next_game(play):
    assert "#" not in play("pegs").press("i", "i").think().press("n").text


def test_a_dead_end_does_not_keep_an_exercise_from_being_done(play):
    make(make(play("learn", "jump"), "c4-a4").press("u"), "b4-d4")
    assert re.search("The jump +1 of 2", play("learn").text)


def test_only_an_unaided_win_ends_the_course(play):
    play("pegs").press("s").wait_for("You won")
    assert "done" not in play("learn").text
    make(play("pegs"), BERGHOLT)
    assert re.search("On your own +done", play("learn").text)


def test_a_win_has_a_flourish_that_any_key_skips(play):
    game = play("pegs", "cross").press(*keys_for(CROSS)[:-1]).send(Key("down"))
    assert "+" in game.send(Tick()).text
    assert "You won" in game.text
    assert game.send(Key("5")).pause is None
