import re

import pytest

from pegwaterloo.content import backward
from pegwaterloo.content.clearing import kept_for
from pegwaterloo.content.course import COURSE, exercise_names
from pegwaterloo.control.archive import SavedGame
from pegwaterloo.control.destinations import Start
from pegwaterloo.control.events import Click
from pegwaterloo.control.screen import Play
from pegwaterloo.control.sentences import spoken
from pegwaterloo.engine.pegs.packages import Stage, all_loose, any_way, fitting
from pegwaterloo.shipped import read_data
from referee import Referee
from sweeps import one_in


@pytest.fixture
def exercise(play):
    def start(name):
        player = play("learn", size=(40, 16))
        player.app.go(Play(Start(SavedGame("lesson", name.split()[0], name), resumes=True)))
        return player.press()

    return start


def marked(player, name):
    groups = [group for group in player.diagram.groups if group.name == name]
    return [player.puzzle.board.name(hole) for group in groups for hole in group.holes]


def written(player, package):
    return " ".join(map(player.puzzle.board.jump_name, package.jumps))


def shows_every_peg(player):
    if player.puzzle.board.grid.is_staggered:
        board = [line[:22] for line in player.lines[1:8]]
        return len(re.findall("[*#]", "".join(board))) == player.game.position.pegs_left
    names = map(player.puzzle.board.name, player.game.position.peg_holes)
    return all(player.glyph(name) in "*#CK?@" for name in names)


@pytest.mark.parametrize(
    "name", one_in(4, [*exercise_names("backward"), *exercise_names("triangle")])
)
def test_hints_alone_finish_it_at_40x16_with_every_sentence_shown(exercise, name):
    player = exercise(name)
    game = player.game
    for _ in range(32):
        if game.is_won:
            break
        ending = spoken(player.screen.scene().body.text).replace("Type it.", "its peg.")
        assert " ".join(ending.split()[-2:]) in player.prose
        assert shows_every_peg(player)
        assert "Hint:" in player.press("i").prose
        player.press("i")
    assert "Enter go on" in player.text
    if "backward" in name:
        referee = Referee(player.puzzle.start.picture(), player.puzzle.goal.name)
        assert referee.accepts(player.moves)
        assert game.history.last_move == (
            player.attempt.chosen or player.attempt.exercise.last_jumps[0]
        )


@pytest.mark.parametrize(
    "name", one_in(3, [*exercise_names("plan"), "names 1", "backward 4", "backward 5"])
)
def test_hints_finish_the_package_that_they_began(exercise, name):
    player = exercise(name)
    if player.attempt.is_choosing:
        player.press("i", "i")
    while not player.game.is_won:
        stage = player.attempt.stage
        for _ in player.attempt.rest:
            assert player.press("i").attempt.stage == stage
            player.press("i")
        assert player.game.position == stage.end


def test_a_last_jump_is_chosen_by_key_click_or_name_and_a_bad_one_is_refused(exercise):
    player = exercise("backward 1")
    assert marked(player, "choose") == ["b4", "f4"]
    assert "With f4 and e4 kept, b4, c4 and d4 would be left over" in player.type("f4-d4").prose
    assert marked(player, "keep") == []
    assert marked(player.type("B4"), "keep") == ["b4", "c4"]
    assert marked(player.press("n", "left", "left", "enter"), "keep") == ["b4", "c4"]
    player.press("n").send(Click(player.puzzle.board.hole("b4")))
    assert (marked(player.press(), "keep"), player.moves) == (["b4", "c4"], [])


def test_only_last_jumps_that_no_catalyst_can_bring_about_are_refused(exercise):
    for name in exercise_names("backward")[:4]:
        player = exercise(name)
        game = player.game
        assert not any(
            game.position.jumps_from(last.source) for last in player.attempt.exercise.last_jumps
        )
        if refused := set(player.attempt.exercise.last_jumps) - set(player.attempt.good_last_jumps):
            reached = [game.position]
            for position in reached:
                reached += [Stage(package, position).end for package in any_way(position)]
            assert not {each.pegs for each in reached} & set(map(kept_for, refused))


def test_the_kept_pegs_follow_packages_that_lead_to_another_last_jump(exercise):
    player = exercise("backward 4").type("d3")
    game = player.game
    [other] = set(player.attempt.exercise.last_jumps) - {player.attempt.chosen}
    assert marked(player, "keep") == ["d3", "e3"]
    while game.position.pegs_left > 2:
        choices = player.attempt.exercise.choices(game.position)
        package = next(
            p for p in choices if player.attempt.exercise.serves(Stage(p, game.position), other)
        )
        player.type(written(player, package))
    assert marked(player, "keep") == ["f4", "f5"]
    resumed = exercise("backward 4")
    assert marked(resumed, "keep") == ["f4", "f5"]
    assert "You won" in resumed.type("f5-f3").prose


@pytest.mark.parametrize("name", exercise_names("backward"))
def test_another_way_is_accepted_with_no_choice_made(exercise, name):
    player = exercise(name)
    game = player.game
    while not game.is_won:
        stage = Stage(player.attempt.exercise.choices(game.position)[-1], game.position)
        assert player.type(written(player, stage.package)).game.position == stage.end


def test_a_package_that_spoils_the_ending_is_taken_back(exercise):
    player = exercise("backward 5")
    game = player.game
    assert marked(player, "keep") == ["d3", "d4"]
    while not (
        spoilers := set(fitting(game.position))
        - set(player.attempt.exercise.choices(game.position))
    ):
        player.type(written(player, player.attempt.stage.package))
    before = game.position
    assert "cannot clear" in player.type(written(player, min(spoilers))).prose
    assert game.position == before or player.attempt.rest
    assert shows_every_peg(player)


@pytest.mark.exhaustive
def test_each_position_of_the_table_has_a_step_on_with_the_loose_jumps_that_it_claims():
    table = backward.unpacked(read_data(backward.FILE_NAME))
    start = COURSE["backward"].exercises[-1].start
    assert table[start.pegs] == 4
    for pegs, left in table.items():
        position = start._replace(pegs=pegs)
        steps = *any_way(position), *all_loose(position.jumps())
        needs = (table.get(pegs ^ step.changes, 9) + (not step.name) for step in steps)
        assert position.pegs_left == 1 or min(needs) <= left


def test_the_opening_may_be_mirrored_but_must_make_the_position(exercise):
    assert "taken back" in exercise("triangle 1").type("c3-e5 a3-c3").prose
    assert "Done" in exercise("triangle 1").type("c5-e5 c3-c5").prose


def test_the_way_home_names_and_marks_each_part(exercise):
    player = exercise("triangle 5")
    assert marked(player, "its pegs") == ["a5", "b5", "d5"]
    assert "The loop" in player.type("a5-c5 d5-b5").prose


def test_on_the_triangle_just_the_jumps_that_lose_are_taken_back(exercise):
    player = exercise("triangle 7")
    game = player.game
    assert not player.diagram.groups

    def can_win(position):
        return position.pegs_left == 1 or any(can_win(position.after(j)) for j in position.jumps())

    refusals = 0
    while not game.is_won:
        before = game.position
        winning = [jump for jump in before.jumps() if can_win(before.after(jump))]
        for jump in set(before.jumps()) - set(winning):
            assert "no way to leave one peg" in player.type(before.board.jump_name(jump)).prose
            assert game.position == before
            refusals += 1
        assert player.type(before.board.jump_name(winning[-1])).game.position != before
    assert refusals


def test_both_lessons_can_be_played_in_plain_mode(run):
    said = run("learn", "backward", "--plain", stdin="f4\nb4-d4\n" + "hint\n" * 20).stdout
    assert re.search(r"(?s)Choose: b4 and f4.*cannot be last.*Keep: b4 and c4.*You won", said)
    said = run("learn", "triangle", "--plain", stdin="c3-e5\nc5-c3\n").stdout
    assert re.search(r"(?s)Its pegs: .*Learn this position", said)
