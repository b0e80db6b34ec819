"""What is sent to an ANSI terminal: the right picture, in few bytes."""

import random

import pytest

from pegwaterloo.engine.campaign.rules import Campaign, name
from pegwaterloo.render.canvas import Canvas
from pegwaterloo.render.theme import theme_for
from pegwaterloo.terminal.ansi import Painter
from virtual_terminal import Screen, Stream


def sequence_for(style):
    return f"\x1b[0{';1' * style.bold}{';7' * style.reverse}m"


@pytest.mark.parametrize("has_row_steps", [True, False])
def test_any_run_of_canvases_leaves_the_last_on_the_screen(has_row_steps):
    dice = random.Random(1)
    screen = Screen(20, 6)
    stream = Stream(screen)
    painter = Painter(sequence_for, has_row_steps)
    words = []
    for _ in range(300):
        text = "".join(dice.choices("ab ·─", k=dice.randint(1, 9)))
        role = dice.choice(["text", "strong", "selected", "good"])
        words = [*words[-7:], (dice.randrange(20), dice.randrange(5), text, role)]
        canvas = Canvas(20, 6, theme_for("classic", True))
        for word in words:
            canvas.put(*word)
        canvas.focus = dice.randrange(20), dice.randrange(6)
        stream.feed(painter.paint(canvas).encode())
        assert (screen.cursor.x, screen.cursor.y) == canvas.focus
        for x, y in ((x, y) for x in range(20) for y in range(6)):
            (text, style), seen = canvas.cell(x, y), screen.buffer[y][x]
            assert (seen.data, seen.reverse) == (text, style.reverse)
            assert text == " " or seen.bold == style.bold


def bytes_for(game, key):
    start = len(game.output)
    game.press(key)
    game.wait_until(lambda: len(game.output) > start)
    game.settle(0.01)
    return len(game.output) - start


def test_a_cursor_move_in_a_campaign_is_at_most_120_bytes(launch):
    game = launch("campaign")
    game.settle()
    assert max(bytes_for(game, key) for key in "khjjlllljjjhhhhkkkkkkk") <= 120


def test_a_step_in_a_campaigns_review_is_at_most_500_bytes_and_keeps_its_move_in_sight(launch):
    dice = random.Random(1)
    campaign, bombs = Campaign(), []
    while not campaign.is_over:
        bombs.append(dice.choice(campaign.legal))
        campaign = campaign.after(bombs[-1])
    game = launch("campaign", "--two-players")
    game.paste(" ".join(map(name, bombs)))
    game.press("v")
    game.wait_for("There were")
    game.press("home")
    game.wait_for("The start")
    game.wait_until(lambda: not any("─·" in line or "·─" in line for line in game.lines))
    game.settle()
    for number, bomb in enumerate(bombs, 1):
        assert bytes_for(game, "right") <= 500
        game.wait_for(f"{number}[ …]. {name(bomb)}")
        assert number > 3 or "►" in game.text  # where the bomb sent the enemy
    assert "║" in game.text  # the winning fields


def test_the_picture_comes_back_after_a_resize_to_the_same_size(launch):
    game = launch("pegs")
    game.settle()
    before = game.text
    game.resize(60, 20)
    game.resize(80, 24)
    game.settle()
    game.wait_until(lambda: game.text == before)
