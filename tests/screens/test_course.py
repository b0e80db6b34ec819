import json
import re
from collections import Counter

import pytest

from known import BERGHOLT, CROSS, jumps, keys_for
from known_positions import best_of
from pegwaterloo.content.course import CENTRAL_GAME, COURSE, exercise_names
from pegwaterloo.content.peg_exercises import Script
from pegwaterloo.control.events import Click, Key, Tick
from pegwaterloo.control.play.lesson import LessonScreen
from pegwaterloo.engine.pegs.packages import Package, fitting, packages_on, unusual
from pegwaterloo.engine.pegs.solver.verdicts import Aim, Question
from referee import Referee

PACKAGES = " ".join(part.moves for part in CENTRAL_GAME)


def make(player, moves):
    board = player.puzzle.board
    for jump in jumps(moves):
        for name in jump.split("-"):
            player.send(Click(board.hole(name)))
    return player.press()


def moves_of(exercise):
    name, number = exercise.split()
    return " ".join(part.moves for part in COURSE[name].exercises[int(number) - 1].parts)


def prose(player):
    return " ".join(player.text.split())


def test_the_packages_clear_the_blocks_and_use_the_catalysts_of_winning_ways():
    [task] = COURSE["english"].exercises
    stages = task.route(task.start)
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


def test_each_package_is_practised_in_several_places():
    tasks = [task for name in ("3-purge", "6-purge", "l-purge") for task in COURSE[name].exercises]
    drills = {Package.read(*task.parts[0][:2]) for task in tasks}
    assert drills <= set(packages_on(tasks[0].start.board))
    assert Counter(drill.name for drill in drills) == {
        "3-purge": 4, "6-purge along": 3, "6-purge across": 3, "L-purge": 4,
    }  # fmt: skip


def test_words_that_spell_out_jumps_spell_out_all_of_them_in_order():
    scripts = [t for lesson in COURSE.values() for t in lesson.exercises if isinstance(t, Script)]
    for script in scripts:
        for _, moves, text in script.parts:
            named = " ".join(re.findall(r"[a-g]\d(?:-[a-g]\d)+", text))
            assert named == moves or not (named or script.is_guided)
            assert re.findall(r"(?:from|with) ([a-g]\d)\b[^-]", text) in ([], [moves[:2]])


def play_through(player, lessons):
    for exercise in (exercise for name in lessons for exercise in exercise_names(name)):
        lesson, task, played = player.game, player.attempt.exercise, []
        assert player.exercise == exercise
        referee = Referee(player.puzzle.start.picture(), player.puzzle.goal.name)
        for stage in task.route(lesson.position):
            assert f"{task.text(stage)} {task.keys}".strip() in prose(player)
            assert all(
                player.glyph(player.puzzle.board.name(hole)) in "*#C"
                for hole in lesson.position.peg_holes
            )
            played += (step := list(map(player.puzzle.board.jump_name, stage.package.jumps)))
            make(player, " ".join(step))
        assert referee.pegs_after(played) if "spot" in exercise else referee.accepts(played)
        assert "Enter go on" in player.text
        player.press("enter")


def test_the_whole_course_is_replayed_at_40x16_with_every_sentence_shown(play, run):
    player = play("learn", size=(40, 16)).press("enter")
    play_through(player, list(COURSE)[:7])
    assert json.loads(run("scores", "--json").stdout)["games"] == []
    assert f"7 of {len(COURSE)}" in play().text
    assert "Your first win on this board" in make(player, BERGHOLT).prose
    play_through(player.press("enter"), ["spot", "plan"])
    assert (player.records, player.exercise) == ([("won", False)], "backward 1")
    assert f"10 of {len(COURSE)}" in play().text
    assert "Lesson" not in play().choose("Scoreboard").text


def test_by_name_any_true_package_that_leaves_a_way_on_counts(play):
    lesson = make(play("learn", "names"), "f4-d4 e6-e4 d4-f4")
    assert re.search(r"2 of 6.*6-purge along", lesson.prose)
    assert "You won" in lesson.press(*"ii" * 28).text


def test_spot_shows_nothing_until_asked_and_takes_back_what_is_not_the_package(play):
    lesson = play("learn", "spot")
    assert (lesson.diagram.groups, lesson.type("e1-c1").moves) == ([], [])
    assert "begins no package" in lesson.prose
    assert "catalyst in b5 and d5" in lesson.type("b5-d5 c7-c5 d5-b5").prose


def test_planning_takes_back_just_the_packages_that_leave_no_way_on(play):
    lesson = play("learn", "plan")
    start, kept = lesson.puzzle.start, []
    for package in fitting(start):
        end = start.after_all(package.jumps)
        answer = best_of(Question(lesson.puzzle, end), Aim.PLAN)
        kept.append(sum(not step.name for step in answer.plan) == 1)
        make(lesson.press("n"), " ".join(map(start.board.jump_name, package.jumps)))
        # The planner knows only the usual catalysts, and the lesson may find a way on by another.
        has_other_way = any(each in unusual(end) for each in lesson.attempt.exercise.choices(end))
        assert ("cannot clear" in lesson.prose) != (kept[-1] or has_other_way)
        assert lesson.game.position == (start if "taken back" in lesson.prose else end)
        assert lesson.attempt.rest
    assert set(kept) == {True, False}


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
        ("6-purge", "g3-e3 e3-c3", "e3-c3 cannot lead to this 6-purge along"),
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
    assert (resumed.exercise, resumed.moves) == ("l-purge 2", ["d3-f3"])
    assert isinstance(play().choose("Continue").screen, LessonScreen)


def test_the_last_step_is_unassisted_whatever_came_before(play):
    play("pegs").press("c", *"kkJ")
    game = play("learn", "alone").press(*"llH")
    assert (game.moves, game.game.assisted) == (["f4-d4"], False)


def test_a_lesson_done_by_hints_is_marked_as_helped_but_watching_is_not_help(play):
    play("learn", "jump").press("i", "i", "enter", "i", "i", "i", "i")
    assert re.search("The jump +done with help", play("learn").text)
    make(play("learn", "jump").press("s", "right", "esc"), moves_of("jump 1"))
    assert play("learn", "jump").exercise == "jump 2"
    make(play("learn", "jump"), moves_of("jump 2"))
    assert re.search("The jump +done\n", play("learn").text)


def test_a_dead_end_does_not_keep_an_exercise_from_being_done(play):
    make(make(play("learn", "jump"), "c4-a4").press("u"), "b4-d4")
    assert re.search("The jump +1 of 2", play("learn").text)


def test_only_an_unaided_win_does_on_your_own(play):
    play("pegs").press("s").wait_for("You won")
    assert "done" not in play("learn").text
    make(play("pegs"), BERGHOLT)
    assert re.search("On your own +done", play("learn").text)


def test_a_win_has_a_flourish_that_any_key_skips(play):
    game = play("pegs", "cross").press(*keys_for(CROSS)[:-1]).send(Key("down"))
    assert "+" in game.send(Tick()).text
    assert "You won" in game.text
    assert game.send(Key("5")).pause is None


def test_a_spent_loose_jump_is_counted_and_a_hint_names_the_jump_that_strayed(play):
    lesson = play("learn", "plan")
    assert "Loose 1 left" in lesson.prose
    lesson.type("e3-c3 e5-e3 g4-e4 e7-e5 c7-e7")
    assert ("Loose 0 left" in lesson.prose, "You have one" in lesson.prose) == (True, False)
    assert "After c7-e7 no package leaves a way on. Press u to take" in lesson.press("i").prose
