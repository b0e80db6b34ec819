"""Properties that hold whatever is typed, clicked or resized."""

import random
import re

import pytest

from known import CROSS, DEAD_END
from pegwaterloo.content.catalogue import BUILT_IN
from pegwaterloo.control.archive import LOOKS, Settings
from pegwaterloo.control.events import Resize
from pegwaterloo.control.saved_games import opened
from pegwaterloo.loop import frame


@pytest.mark.parametrize("name", BUILT_IN)
def test_undo_restores_and_saved_games_replay(play, name):
    dice, player = random.Random(name), play("pegs", name)
    game, line = player.game, []
    while not game.is_over:
        line.append(game.position)
        game.play(dice.choice(game.position.jumps()))
    while line:
        restored = opened(player.context, player.press("u").game.saved())[0]
        assert restored.position == game.position == line.pop()
        assert restored.history.positions == game.history.positions


def every_screen(play):
    yield play("pegs").press(*"kkJ", "c").think().app
    yield play("waterloo").press(*"123456789").app
    yield play("waterloo", "--two-players").press("5").app
    yield play("pegs", "triangle").press("i").think().app
    yield play("pegs").press("?").app
    yield play().app
    yield play("waterloo", "--fuses", "--two-players").press(*"1234657c").app
    yield play("learn").app
    yield play("problems", "wiegleb").app
    yield play().choose("Friends").app
    yield play("learn", "6-purge").app
    yield play("learn", "english").press("i").app
    yield play("edit", "wiegleb").press(*"kkkkk").app
    for page in [
        "Peg solitaire",
        "Waterloo",
        "Puzzle ladder",
        "Daily puzzle",
        "Saved games",
        "Settings",
    ]:
        yield play().choose(page).app
    yield play().choose("Peg solitaire").press("v").app
    yield (scoreboard := play().choose("Scoreboard")).app
    yield scoreboard.press("enter").app
    yield play("pegs", "english").press("n").type(DEAD_END).press("w").think().app
    yield play("pegs", "english").press("n").type(DEAD_END).press("v").think().app
    yield play("pegs", "cross").type(CROSS).press("s").app
    yield play("pegs", "pyramid").press("p").think().app


def test_every_screen_fits_40x16_and_below_that_names_the_size(play):
    for app in every_screen(play):
        for width in (1, 2, 12, 39, 40, 41, 57, 64, 78, 80, 131, 160, 300):
            for height in (1, 2, 15, 16, 17, 20, 24, 33, 48, 100):
                app.update(Resize(width, height))
                text = " ".join(frame(app).lines())
                if width >= 40 and height >= 16:
                    assert "q quit" in text
                    assert "too small" not in text
                elif width >= 12:
                    assert "40x16" in text


def test_a_big_board_names_a_size_that_is_enough(play, tmp_path):
    (tmp_path / "big").write_text("o" + "*" * 14 + "\n" + ("*" * 15 + "\n") * 14)
    game = play("pegs", str(tmp_path / "big"), size=(40, 16))
    width, height = map(int, re.search(r"(\d+)x(\d+)", game.text).groups())
    assert game.resize(width, height).text.count("*") == 224
    assert play("pegs", str(tmp_path / "big")).text.count("*") == 224


def test_without_unicode_every_look_is_ascii_with_nothing_missing(play):
    for app in every_screen(play):
        for look in LOOKS:
            for size in (Resize(80, 24), Resize(160, 48)):
                app.context.settings, app.context.size = Settings(look), size
                plain = "".join(frame(app, has_unicode=False).lines())
                assert plain.isascii()
                assert plain.count("?") == "".join(frame(app).lines()).count("?")


def test_the_colour_blind_look_has_no_red_or_green(play):
    for app in every_screen(play):
        app.context.settings = Settings("colour-blind")
        canvas = frame(app)
        assert not {style.colour for *_, style in canvas.runs()} & {"red", "green"}


def test_the_board_grows_with_the_window(play):
    game = play("pegs")
    sizes = [(40, 16), (80, 24), (160, 48)]
    widths = [
        max(line.rfind("*") - line.find("*") for line in game.resize(*size).lines) for size in sizes
    ]
    assert widths == sorted(set(widths))
