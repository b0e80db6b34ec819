"""Play at its edges: after the end, while the solver thinks, and with games of other releases."""

import pytest

from pegwaterloo.content.catalogue import built_in
from pegwaterloo.content.course import COURSE
from pegwaterloo.control.archive import SavedGame, Unsaved
from pegwaterloo.control.events import Click, Drag, Paste
from pegwaterloo.engine.pegs import sharecode
from pegwaterloo.engine.pegs.packages import Stage


def drag_any_peg(player):
    source, _, landing = player.game.position.jumps()[0]
    return player.send(Click(source)).send(Drag(source, landing))


def test_a_key_while_a_try_is_judged_takes_the_try_back(play):
    review = (
        play("pegs", "cross").type("d3-d1 d5-d3 d3-b3").press("v").think_in_haste().type("d4-d6")
    )
    assert "Thinking..." in review.text
    review.press("w").think()
    assert review.moves == ["d3-d1"]
    assert "The peg in d1 is stranded" in review.prose  # which is what the slip did


@pytest.mark.parametrize(
    ("command", "moves"),
    [
        ("pegs cross --finish b3,d2,c3", "d3-b3 d5-d3 e3-c3"),
        ("learn spot", "b5-d5 c7-c5 d5-b5"),
    ],
)
def test_no_move_follows_the_end(play, command, moves):
    player = play(*command.split())
    late = player.puzzle.start.after_all(player.puzzle.board.jumps_named(moves)).jumps()[0]
    name = player.puzzle.board.jump_name(late)
    assert f"would be over before {name}" in player.type(f"{moves} {name}").prose
    assert player.moves == []
    assert player.press("esc").type(moves).game.is_won
    assert drag_any_peg(player).moves == moves.split()
    with pytest.raises(ValueError, match="the game is over"):
        player.game.play(late)


def test_a_package_with_another_catalyst_counts(play):
    lesson = play("learn", "spot")
    while lesson.exercise != "spot 6":
        lesson.press("i", "i") if not lesson.game.is_won else lesson.press("enter")
    for move in ["f3-d3", "f5-f3", "g3-e3", "g5-g3", "d3-f3", "g3-e3"]:
        assert "taken back" not in lesson.type(move).prose
    assert "Done: the 6-purge, with its catalyst in d3 and e3 back as it was." in lesson.prose


def test_a_plan_may_go_on_by_a_package_with_another_catalyst():
    """Each that is offered must really clear just a block."""
    task = COURSE["plan"].exercises[0]
    stages = task.route(task.start)
    others = [
        Stage(package, stage.start)
        for stage in stages
        for package in task.choices(stage.start)
        if package.name == "6-purge"
    ]
    assert others
    for package, position in others:
        start = position
        for jump in package.jumps:
            assert jump in position.jumps()
            position = position.after(jump)
        assert position.pegs == start.pegs & ~package.block
        assert package.block.bit_count() == 6


@pytest.mark.parametrize(
    ("steps", "said"),
    [
        (1, "Napoleon was not lost here."),
        (2, "Napoleon's 1st bomb, on square 2, lost it. With best play Wellington wins in 3"),
        (3, "Napoleon was lost: best play goes"),
        (9, "Neither army lost: the battle was drawn."),
    ],
)
def test_a_battles_review_says_which_army_was_lost(play, steps, said):
    review = play("waterloo", "--two-players").press(*"125937468v", "home")
    assert said in review.press(*["right"] * steps, "w").prose


def test_in_play_why_speaks_of_the_army_to_move(play):
    battle = play("waterloo", "--two-players")
    assert "Wellington is not lost here." in battle.press(*"12w").prose
    assert "Napoleon is lost: best play goes" in battle.press(*"5w").prose


def test_a_click_goes_to_any_move_of_a_very_long_review(play):
    battle = play("waterloo", "--fuses", "--two-players")
    field, squares = battle.game.position, []
    while not field.is_over:
        nexts = [(square, field.after(square)) for square in field.free]
        fresh = [
            (after.visits.to(after.standing), square)
            for square, after in nexts
            if not after.is_over and any(not after.after(s).is_over for s in after.free)
        ]
        squares.append(min(fresh)[1] if len(squares) < 1060 else field.free[0])
        field = field.after(squares[-1])
    battle.send(Paste(" ".join(str(square + 1) for square in squares)))
    (entries,) = battle.press("v").app.scene().lists.values()
    assert battle.send(Click(entries[1049].target)).history.at == 1050


def newer_code(monkeypatch):
    with monkeypatch.context() as newer:
        newer.setattr(sharecode, "_SHAPES", ("english",) * 7 + ("wiegleb",))
        return sharecode.encode(built_in("wiegleb"))


@pytest.mark.parametrize("kind", ["shape", "lesson", "opponent"])
def test_a_game_from_a_newer_release_is_not_called_damaged(play, monkeypatch, kind):
    saved = {
        "shape": SavedGame("pegs", "octagon", newer_code(monkeypatch), "e3-e5", 1),
        "lesson": SavedGame("lesson", "sweep", "sweep 1", "d2-d4", 1),
        "opponent": SavedGame("waterloo", "admiral", "you 1", "b2 a1", 2),
    }[kind]
    play().store.save(Unsaved(None, saved, None))
    text = play().choose("Saved games").press("enter").prose
    assert "That game needs a newer release of pegwaterloo." in text


def test_a_line_of_holes_is_one_edit(play):
    editor = play("edit", "english")
    assert editor.send(Paste("d4 " * 20_000 + "c1 d1", True)).puzzle.start.pegs_left == 30
    assert editor.press("u").puzzle.is_same(built_in("english"))
