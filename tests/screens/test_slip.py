"""Why, at the moment that matters: the slip itself."""

import re

import pytest

from known import COUNTED_OUT, DEAD_END
from known_positions import best_of, cases
from monkey import answer
from pegwaterloo.control.events import Solved
from pegwaterloo.engine.pegs import reasons
from pegwaterloo.engine.pegs.solver.verdicts import Aim
from pegwaterloo.plain import Dialogue
from referee import Referee


def said(player):
    scene = player.app.scene()
    return " ".join(str(words) for words, _ in [*scene.message, (scene.body.text, "")])


def lose(player):
    while not player.game.is_over:
        player.type(player.puzzle.board.jump_name(player.game.position.jumps()[0]))
    return player


@pytest.fixture
def slipped(play):
    """A game played on to its end after a slip that has a dilemma, and no plain reason."""
    game = play("pegs", "fireplace").type("d2-d4")
    question = game.screen.coach.findings.ask(Aim.DILEMMA, game.game.position)
    return lose(game), game.history.moves[0], best_of(question, Aim.DILEMMA).reason


def test_at_the_end_why_explains_the_slip_and_what_it_changed(slipped):
    game, slip, _ = slipped
    start = game.puzzle.start
    name = start.board.jump_name
    game.press("w").think()
    assert game.diagram.position == start.after(slip)
    assert re.search("You can clear .* and still have a peg in d4", said(game))
    wins = [
        j for j in start.jumps() if Referee(start.after(j).picture(), "d4").verdict() == "winnable"
    ]
    change = re.search(
        r"Before (\S+) you could clear .*: (\S+) would have done, and (.*) still", said(game)
    )
    assert change[1] == name(slip)
    assert change[2] in map(name, wins)
    assert change[3] == f"{len(wins)} of the {len(start.jumps())} jumps there"
    assert game.press("right").diagram.position == start
    assert game.records == [("lost", False)]


def test_the_arrows_step_through_a_line_that_clears_all_the_holes_but_one(slipped):
    game, _, found = slipped
    game.press("w").think().press("right")
    position = game.history.positions[1]
    while "is full" not in said(game):
        later = game.press("right").diagram.position
        assert later in [position.after(jump) for jump in position.jumps()]
        position = later
    assert (position.pegs & found.holes).bit_count() == 1
    assert position.has_peg(position.board.hole("d4"))


def test_why_works_as_soon_as_the_review_opens_and_trying_goes_on(slipped):
    game, *_ = slipped
    assert "Looking for the slip" in game.press("v").text
    assert "You can clear" in said(game.press("w").think())
    assert re.search(r"(?s)1 \S+\s.*slip.*why.*Find a jump", game.press("esc").text)


def test_the_move_that_the_list_flags_has_a_reason(play):
    review = lose(play("pegs").type(COUNTED_OUT)).press("v").think()
    (flagged,) = [move for move in review.app.scene().lists["Played"] if "why" in move.flag]
    review.press("home", *["down"] * flagged.number, "w").think()
    assert [group for group in review.diagram.groups if group.name not in ("", "left over")]


def test_in_plain_mode_move_goes_to_a_move_even_while_trying(play):
    dialogue = Dialogue(play("pegs").type(DEAD_END).session, answer)
    assert "Find a jump" in " ".join(dialogue.reply("review") + dialogue.reply("try"))
    assert "Move 3 of 6: b4-d4." in " ".join(dialogue.reply("move 3"))
    assert "The moves run from 1 to 6." in " ".join(dialogue.reply("move 9"))


def test_a_best_try_of_one_peg_names_the_wrong_hole(play):
    game = play("pegs", "cross", "--finish", "c4").press("c").type("d3-b3").think()
    assert re.search(r"(?s)1 peg,.*wrong.*hole,.*\b[adg][147]\b", game.text)


def test_a_count_leads_with_words_that_are_true_of_every_line_of_play():
    """No line adds to the pegs on plus, nor clears more on minus than it spends of them."""
    counts = [
        (q, best_of(q, Aim.REASON).reason)
        for q, has in cases("reasons", "has")
        if has[:1] == ["count"]
    ]
    for question, count in counts:
        position, goal = question.position, question.puzzle.goal
        for jump in position.board.jumps:
            before, after = jump.mask ^ 1 << jump.landing, 1 << jump.landing
            spent = (before & count.plus).bit_count() - (after & count.plus).bit_count()
            fetched = (before & count.minus).bit_count() - (after & count.minus).bit_count()
            assert spent >= max(fetched, 0)
        words = reasons.explain(count, position, goal)
        assert re.match(r"(Fetching a peg on -|Jumps go two holes|A peg on -).* To check, ", words)
        if few := re.search(r"(needs 1 more)?\. That takes (\d+), and \+ has (\d+)", words):
            helpers, edge = ((position.pegs & h).bit_count() for h in (count.plus, count.minus))
            assert int(few[3]) == helpers < int(few[2])
            assert int(few[2]) == edge - bool(goal.pegs & count.minus) + bool(few[1])
    assert len(counts) > 10


def test_the_shortest_near_miss_is_the_one_shown(play):
    game = play("pegs", "fireplace").type("d2-d4").press("w")
    while question := game.question:
        found = answer(question)
        if question.aim is Aim.DILEMMA:
            found = best_of(question, Aim.DILEMMA)
            first, *others = found.reason.near_misses
            # Half of a line is no near miss, but the screen only compares their lengths.
            misses = first, *others[:-1], others[-1][:1]
            found = found._replace(reason=found.reason._replace(near_misses=misses))
        game.send(Solved(question, found))
    assert len(first) > 1
    assert "jump 1 of 1" in game.press(*["right"] * 30).prose
