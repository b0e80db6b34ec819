"""The plan, the hints that follow it, and where a win leads."""

import re
from itertools import combinations

import pytest

from known import BERGHOLT, SLOW_WIN, THROWN_AWAY, jumps
from pegwaterloo.control.events import Solved
from pegwaterloo.engine.pegs.solver.verdicts import Answer

TWO_MAPS = "pegs", "english", "--vacancy", "d3", "--finish", "d3"


@pytest.mark.parametrize("size", [(40, 16), (80, 24)])
def test_p_draws_numbered_blocks_until_the_next_key_and_is_help(play, size):
    game = play("pegs", size=size).press("p")
    assert ("Thinking" in game.text, game.game.assisted) == (True, False)
    game.think()
    signs = [game.glyph(cell.name) for cell in game.puzzle.board.cells]
    assert sorted(map(signs.count, "123456")) == [3, 3, 6, 6, 6, 6]
    assert re.search(r"(?s)1 3-purge.*6 (6-purge|L-purge)", game.text)
    assert ("across" in game.text, game.game.assisted) == (True, True)
    assert game.press("esc").glyph("g4") == "*"


def test_hints_follow_the_plan_package_by_package(play):
    game = play("pegs").press("p").think()
    plan = [jump for stage in game.screen.coach.findings.plan for jump in stage.package.jumps]
    assert "3-purge: 3 jumps" in game.press("i").text
    assert "# block" in game.press("i").text
    assert list(game.press(*"i" * 60).history.played) == plan


def test_off_the_plan_a_hint_gets_a_new_one(play):
    game = play("pegs").press("p").think().type(" ".join(jumps(BERGHOLT)[:16]))
    assert game.press("i").think().screen.coach.findings.plan[0].start == game.game.position
    assert "You won" in game.press(*"i" * 29).think().text


def test_p_goes_from_map_to_map(play):
    game = play(*TWO_MAPS).press("p").think()
    assert "Map 1 of 2" in game.prose
    assert "Map 2 of 2" in game.press("p").text
    assert game.diagram.position.pegs_left < 32
    assert game.press("p").diagram.position == game.puzzle.start


def copied(game):
    """Each step's moves as the screen gives them, with the position that it shows."""
    steps = {}
    for _ in range(60):
        if step := re.search(r"Step (\d+) of \d+, [^:]+: ([^.]+)\.", game.press("right").prose):
            steps[step[1]] = step[2], game.diagram
    return list(steps.values())


@pytest.mark.parametrize("size", [(40, 16), (80, 24)])
@pytest.mark.parametrize(
    "start", ["english --vacancy c2 --finish c2", "english --vacancy d1", "triangle", "hexagon"]
)
def test_a_plan_copied_from_the_screen_wins(play, start, size):
    game = play("pegs", *start.split(), size=size).press("p").think()
    for moves, diagram in copied(game):
        assert diagram.position == game.game.position
        game.type(moves)
    assert game.game.is_won


def test_a_step_shows_its_block_and_catalyst(play):
    (moves, diagram), *_ = copied(play("pegs").press("p").think())
    block, catalyst = (set(group.holes) for group in diagram.groups)
    board = diagram.position.board
    after = diagram.position.after_all(board.jumps_named(moves))
    assert block == set(diagram.position.peg_holes) - set(after.peg_holes)
    assert block | catalyst == {hole for jump in board.jumps_named(moves) for hole in jump}


@pytest.mark.parametrize("vacancy", ["d4", "c1", "c2", "d3", "c3"])
def test_no_map_lacks_blocks_and_those_that_touch_differ_in_colour(play, vacancy):
    game = play("pegs", "english", "--vacancy", vacancy, "--finish", vacancy).press("p").think()
    board = game.puzzle.board
    while game.app.scene().is_picture:
        blocks = [group for group in game.diagram.groups if group.name != "keep"]
        assert blocks
        for one, other in combinations(blocks, 2):
            gap = min(board.distance(a, b) for a in one.holes for b in other.holes)
            assert gap > 1 or one.tone != other.tone
        game.press("p")


def test_a_map_that_ends_on_a_loose_jump_marks_its_two_pegs(play):
    game = play("pegs").press("p").think()
    source, over, _ = game.screen.coach.findings.plan[-1].package.jumps[0]
    assert {group.name: set(group.holes) for group in game.diagram.groups}["keep"] == {source, over}


def test_a_long_list_scrolls_to_its_last_step(play):
    game = play("pegs", "hexagon", size=(40, 16)).press("p").think()
    assert "▼" in game.text
    last = game.puzzle.board.jump_name(game.screen.coach.findings.plan[-1].package.jumps[0])
    assert game.press(*["right"] * 40).text.count(last) == 2
    assert "▼" not in game.text


@pytest.mark.parametrize("vacancy", [1, 2, 3, 4, 6, 7, 10, 11, 12, 13, 14, 15])
def test_the_triangles_plan_is_its_method_from_every_outer_hole(play, vacancy):
    game = play("pegs", "triangle", "--vacancy", str(vacancy)).press("p")
    assert "the opening, the shuttle, the loop, the fetch and the crown" in game.prose
    assert game.press(*"i" * 26).think().game.is_won


def test_plain_mode_steps_too_and_says_where_the_catalysts_peg_is(run):
    said = run("pegs", "--plain", stdin="plan\nstep\nlist\n").stdout
    assert re.search(
        r"Step 1 of 7, block 1, 3-purge: (\w\d)-d4.*\n.*\nCatalyst: a peg in \1, with d4 empty",
        said,
    )
    assert "6. " in said


def test_a_lost_game_has_no_plan(play):
    assert "No plan can win" in play("pegs").type(THROWN_AWAY).press("p").think().text


def test_being_told_that_no_plan_can_win_is_help(play):
    game = play("pegs").type(THROWN_AWAY).think()
    assert not game.game.assisted
    assert game.press("p").think().game.assisted


def test_a_win_after_a_look_at_the_plan_is_recorded_as_assisted(play):
    game = play("pegs").press("p").think().press("esc").type(BERGHOLT)
    assert game.records == [("won", True)]


def test_asking_for_a_plan_is_no_help_if_nothing_is_found_out(unsolved):
    game = unsolved.type("d2-d4").press("p")
    game.send(Solved(game.question, Answer("unknown", "")))
    assert ("No plan was found" in game.text, game.game.assisted) == (True, False)


def test_a_plan_is_not_marked_in_the_next_game(play):
    assert "#" not in play("pegs").press("p").think().press("i", "i", "n").text


def test_only_the_first_unaided_win_of_a_board_is_an_occasion_and_it_leads_on(play):
    assert "first win" not in play("pegs").press("c").type(BERGHOLT).press("c").text
    game = play("pegs").type(SLOW_WIN)
    assert "Your first win on this board, with no help! That is 1 over par" in game.prose
    assert "Problems · English" in game.press("enter").text
    game = play("pegs", "english").type(SLOW_WIN)
    assert ("first win" in game.text, "1 over par" in game.text) == (False, True)
    assert game.press("enter").puzzle.name == "english from c1 to c1"


@pytest.mark.parametrize("board", ["english", "triangle"])
def test_in_the_middle_of_a_package_the_plan_starts_from_the_board_as_it_is(play, board):
    game = play("pegs", board).press("p").think().press("i", "i").think()
    position = game.diagram.position
    assert game.press("p").think().diagram.position == position
    assert re.search(rf"Pegs +{position.pegs_left}", game.text)
    rest = re.search(r"Finish the [^:]+: ([^.]+)\.", game.prose)[1]
    later = [moves for moves, _ in copied(game)]
    assert "You won" in game.type(" ".join([rest, *later])).prose
