import re

import pytest

from known import CROSS, DATA, keys_for
from pegwaterloo.content.catalogue import built_in
from pegwaterloo.control.events import Drag, Paste
from pegwaterloo.engine.pegs import sharecode
from pegwaterloo.loop import frame
from player import place_of
from referee import Referee

WOODEN = "c1 d1 e2 c3 d3 e3 a4 b4 c4 d4 f4 c5 e5 d6"
ENGLISH = sharecode.encode(built_in("english"))


def picture(editor):
    return editor.puzzle.start.picture()


def test_a_wooden_position_is_copied_and_judged_but_no_line_is_shown(play):
    editor = play().choose("Board editor").press("-", "f")
    for name in WOODEN.split():
        editor.click(*place_of(editor.lines, name))
    referee = Referee(picture(editor), "any")
    assert referee.verdict() == "lost"
    text = editor.think().text
    assert re.search(rf"(?s)Pegs +14.*Cannot be won.*Fewest left: {referee.fewest_pegs()} ", text)
    assert not re.search(r"[a-g]\d-[a-g]\d", text)


def test_the_verdict_follows_each_change(play):
    editor = play("edit", "cross").think()
    assert re.search("(?s)Winnable.*Par: 5 moves", editor.text)
    assert "Winnable" not in editor.press("space").text
    assert "Winnable" in editor.press("u").think().text
    assert editor.press("r").hole("d4") == "[(o)]"


def test_fill_empty_and_finish(play):
    editor = play("edit")
    assert [editor.press(key).text.count("*") for key in "+-"] == [33, 0]
    assert "no jump" in editor.press("enter").text
    finishes = [editor.press(*keys).puzzle.goal.name for keys in ("kf", "f", "u")]
    assert finishes == ["d3", "any", "d3"]


def test_the_finish_can_be_dragged(play):
    editor = play("edit", "cross")
    source, target = (frame(editor.app).clicked(*place_of(editor.lines, n)) for n in ("d4", "d1"))
    puzzle = editor.send(source).send(Drag(source.target, target.target)).puzzle
    assert (puzzle.start, puzzle.goal.name) == (built_in("cross").start, "d1")


def test_a_board_is_reshaped_and_its_pegs_and_finish_stay_put(play):
    editor = play("edit", "cross").press(*"kkkk", ".", "space", *"jhh.")
    assert picture(editor)[:3] == ["   *", " oooo", "  o*o"]
    assert editor.puzzle.goal.name == "d5"
    assert editor.press(*"llk.").puzzle.goal.name == "d4"
    assert editor.press(*"jjjj.").puzzle.goal.name == "any"
    shared = editor.press("x").app.shared.text
    assert play("pegs", shared).puzzle.is_same(editor.puzzle)


@pytest.mark.parametrize(
    ("board", "keys", "why"),
    [
        ("english", "lll" + "l." * 9, "at most 15 by 15"),
        ("english", "kkkkf", "no hole here"),
        ("english", "u", "Nothing to undo"),
    ],
)
def test_what_cannot_be_done_says_why(play, board, keys, why):
    assert why in play("edit", board).press(*keys).prose


def test_b_goes_through_the_boards(play):
    editor = play("edit")
    pegs = [editor.press("b").text.count("*") for _ in range(9)]
    assert pegs == [44, 36, 38, 40, 32, 14, 20, 36, 32]


def test_a_game_from_the_editor_is_new_and_unaided_and_e_in_mid_game_is_help(play):
    assert not play("pegs", "cross").press("e", "esc").game.assisted
    player = play("pegs", "cross").press(*"kHe")
    assert player.text.count("*") == 5
    assert play("pegs", "cross").game.assisted
    game = play("edit", "cross").think().press("enter", *keys_for(CROSS))
    assert game.records == [("won", False)]
    assert "Editor" in game.press("esc").text


def test_a_code_is_typed_and_q_is_one_of_its_letters(play):
    puzzle = next(
        p
        for p in map(built_in, ("plus", "arrow", "wiegleb", "diamond", "european", "asymmetric"))
        if "Q" in sharecode.encode(p)
    )
    editor = play("edit").press("c", *sharecode.encode(puzzle).lower(), "x")
    assert "q quit" not in editor.text
    assert "mistyped" in editor.press("enter").text
    assert editor.press("backspace", "enter").puzzle.is_same(puzzle)
    assert not editor.app.has_quit
    assert editor.press("c", "ctrl+c").app.has_quit


@pytest.mark.parametrize("arguments", [[], ["edit", "cross"]])
@pytest.mark.parametrize(
    "text",
    [
        ENGLISH,
        ENGLISH.replace("-", " ") + "\n",
        f"English: won in 20 moves. Try it: {ENGLISH}",
        "\r".join(built_in("english").start.picture()),
    ],
)
def test_a_code_or_a_picture_is_pasted(play, arguments, text):
    assert play(*arguments).send(Paste(text)).puzzle.is_same(built_in("english"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (ENGLISH[:-1], "is mistyped"),
        ("***\n*\x1b?*\n*o*", "Line 2"),
        ("a quick note", "no board|Line 1"),
        ("", "empty|no board"),
        (str(DATA / "notations" / "plain.txt"), "no board|Line 1"),
    ],
)
def test_bad_text_gets_its_cause_and_changes_nothing(play, text, cause):
    editor = play("edit", "cross").send(Paste(text))
    assert re.search(cause, editor.prose)
    assert editor.puzzle == built_in("cross")


def test_the_title_screens_editor_opens_on_the_last_position(play):
    left = play("edit", "cross").press(*"kkkk.", "space", "f")
    puzzle = left.puzzle
    assert left.press("esc", "esc").choose("Board editor").puzzle == puzzle
    assert play().choose("Board editor").puzzle == puzzle
    assert play("edit").puzzle == built_in("english")
