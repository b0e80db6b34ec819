"""What a newcomer meets: the title, the first jump, a few keys, and a way on from every ending."""

import re
from random import Random

import pytest

from known import COUNTED_OUT, CROSS, DEAD_END, WIN_IN_TWO
from pegwaterloo.control.archive import Settings
from pegwaterloo.engine.campaign.levels import by_rule
from pegwaterloo.engine.campaign.rules import Campaign
from pegwaterloo.render.frame import render
from pegwaterloo.render.theme import BOARD_COLOURS, WOOD, theme_for
from player import find, place_of


def labels(title):
    return [item.row.label for item in title.screen.items]


def test_three_keys_make_the_first_jump_and_only_until_then_is_it_explained(play):
    game = play().press("enter")
    assert "A peg jumps another" in game.text
    assert game.press("enter", "enter").moves == ["d2-d4"]
    assert "A peg jumps" not in game.press("u").text
    assert "A peg jumps" not in play("pegs", "cross").text


def test_the_titles_order_never_changes(play):
    first = labels(play())
    play("pegs", "cross").type(CROSS)
    assert labels(play()) == first[1:]
    play("waterloo").press("5")
    assert labels(play()) == ["Continue", *first[1:]]
    assert first[:6] == [
        "Start", "Peg solitaire", "Waterloo", "The campaign", "Daily puzzle", "Practice",
    ]  # fmt: skip


def test_the_title_has_the_daily_run(play):
    for day in ("2026-12-31", "2027-01-01"):
        game = play("daily", "--date", day).think()
        game.type(" ".join(map(game.puzzle.board.jump_name, game.line)))
    assert re.search("Daily puzzle +done today; 2 days running", play().text)
    assert re.search("Daily puzzle +done today\n", play(size=(40, 16)).text)
    assert "Days won" in game.press("enter").text


def test_the_last_rules_and_levels_are_remembered(play):
    play().choose("Waterloo").press("right", "down", "right", "enter")
    assert play().choose("The campaign").press("right", "right", "enter").opponent == "sergeant"
    battle = play().choose("Waterloo").press("enter")
    assert (battle.game.saved().game, battle.opponent) == ("fuses", "emperor")
    assert play().choose("The campaign").press("enter").opponent == "sergeant"


def test_a_level_that_this_release_does_not_know_is_passed_over(play):
    title = play()
    title.context.settings = Settings(battle_rules="x", battle_level="x", campaign_level="x")
    assert title.choose("Waterloo").press("enter").opponent == "classic"


@pytest.mark.parametrize("command", ["pegs", "edit", "campaign", "waterloo", "learn jump"])
def test_at_most_six_keys_are_shown_however_wide_the_window(play, command):
    player = play(*command.split(), size=(160, 50))
    assert 4 <= len(player.lines[-1].strip().split("  ")) <= 6
    assert player.lines[-1].endswith("Esc back  q quit")


@pytest.mark.parametrize(
    ("command", "moves", "then"),
    [
        ("pegs cross", CROSS, "Peg solitaire · Plus"),
        ("pegs cross --finish any", CROSS, "Pegs 6"),
        ("pegs english", DEAD_END, "Review"),
        ("waterloo --seed 5", "1 7 5 3", "Waterloo · Emperor"),
        ("waterloo --two-players", "1 4 2 5 3", "Review"),
    ],
)
def test_enter_leads_on_from_every_ending(play, command, moves, then):
    game = play(*command.split()).type(moves)
    assert game.lines[-1].split()[0] == "Enter"
    assert then in game.press("enter").prose


def test_a_campaign_lists_its_last_bombs_and_names_the_one_that_won(play):
    game = play("campaign", "--two-players").type(f"{WIN_IN_TWO} i4 g1 c4")
    assert re.findall(r"(\d+) [●O] \w\d", game.text) == ["30", "31", "32", "33", "34", "35"]
    assert "c4 completed fields 4, 5 and 6." in game.prose


@pytest.mark.parametrize("size", [(40, 16), (80, 24), (160, 50)])
def test_the_board_stays_still_through_the_pages_of_why(play, size):
    game = play("pegs", "fireplace", size=size).type("d2-d4")
    places = {place_of(game.lines, "d4"), place_of(game.press("w").think().lines, "d4")}
    places |= {place_of(game.press("right").lines, "d4") for _ in range(3)}
    assert len(places) == 1


def test_a_small_window_shows_all_nine_rows_through_a_campaigns_review(play):
    review = play("review", "campaign", f"{WIN_IN_TWO} i4 g1 c4", size=(40, 16)).think()
    for key in ["enter", "enter", "i", "i"] * 3:
        rows = [line[0] for line in review.press(key).think().lines if re.match(r"\d[^\w ]", line)]
        assert rows == list("123456789")


def test_in_a_small_window_no_peg_is_solid_and_no_number_is_cut(play):
    assert not any(style.reverse for *_, style in play("pegs", size=(40, 16)).canvas.runs())
    assert "Corporal-10" in play(size=(40, 16)).choose("Puzzle ladder").press("right").text


def luminance(colour):
    """Of one of the 256, as WCAG 2 defines it."""
    steps = [(colour - 16) // 6**power % 6 for power in (2, 1, 0)]
    levels = [8 + 10 * (colour - 232)] * 3 if colour >= 232 else [n and 55 + 40 * n for n in steps]
    linear = [v / 3294.6 if v <= 10 else ((v / 255 + 0.055) / 1.055) ** 2.4 for v in levels]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(style):
    dark, light = sorted(luminance(BOARD_COLOURS[each]) for each in (style.colour, style.ground))
    return (light + 0.05) / (dark + 0.05)


def test_on_the_wood_signs_have_a_contrast_of_four_and_a_half_and_pegs_and_holes_of_three():
    theme = theme_for("default", has_unicode=True, has_palette=True)
    pieces = "peg", "landed", "hole", "vacated", "removed"
    for role in theme.styles:
        assert contrast(theme.style(role, WOOD)) >= (3 if role in pieces else 4.5), role
    for role in ("peg", "landed", "chosen", "note", "warm", "hint", "good", "quiet"):
        assert contrast(theme.tile(role)) >= (3 if role in pieces else 4.5), role


@pytest.mark.parametrize("look", ["default", "marbles"])
@pytest.mark.parametrize("size", [(40, 16), (60, 20), (80, 24), (160, 48)])
def test_on_the_wood_every_mark_can_be_read_and_only_a_peg_is_a_tile(play, size, look):
    players = [
        play("pegs").press(*"kkJ", "c", "tab", "enter").think(),
        play("pegs", "triangle").press("i").think(),
        play("pegs", "cross", "--finish", "c4").press("w").think(),
        play("pegs").type(COUNTED_OUT).press("w").think(),
        play("pegs").press("p").think(),
        play("learn", "english"),
        play("problems"),
    ]
    for player in players:
        scene = player.app.scene()
        canvas = render(scene, size, theme_for(look, True, has_palette=True))
        tiles = 0
        for *_, text, style in canvas.runs():
            glyphs = re.sub("[ ▐▌▀▄▗▖▘▝]", "", text)
            if style.ground and glyphs:
                least = 3 if set(glyphs) <= set("*o¤●○◌╭─╮│╰╯") else 4.5
                assert contrast(style) >= least, (text, style)
                tiles += len(glyphs.strip("()")) * (style.ground != "board")
        diagram = scene.body.diagram
        legend = sum(bool(group.name) for group in diagram.groups)
        if look == "default":
            assert 0 <= tiles - diagram.position.pegs_left <= legend


def test_the_board_and_a_legend_have_the_designs_colours(play):
    def colours(player, x, y):
        canvas = render(player.app.scene(), (80, 24), theme_for("default", True, has_palette=True))
        _, style = canvas.cell(x, y)
        return BOARD_COLOURS[style.colour], BOARD_COLOURS[style.ground]

    game = play("pegs").type("d2-d4")
    found = [colours(game, *place_of(game.lines, name)) for name in ("c3", "d4", "d2", "d3")]
    assert found == [(157, 28), (224, 124), (22, 180), (124, 180)]
    why = play("pegs", "cross").type("d3-d1").press("w").think()
    assert colours(why, *find(why.lines, "! stranded")) == (231, 130)
    assert colours(why, *place_of(why.lines, "d1")) == (231, 130)


def test_the_low_opponents_take_a_win_and_classic_hands_none_over_if_he_can_help_it():
    dice = Random(1)
    taken = spared = 0
    for _ in range(25):
        campaign = Campaign()
        while legal := campaign.legal:
            afters = {square: campaign.after(square) for square in legal}
            if wins := [square for square in legal if afters[square].winner]:
                assert by_rule(campaign, "recruit") == by_rule(campaign, "classic") == wins
                taken += len(wins) < len(legal)
            elif campaign.taken(-campaign.turn).bit_count() > 1:
                gifts = [s for s, c in afters.items() if any(c.after(r).winner for r in c.legal)]
                if 0 < len(gifts) < len(legal):
                    assert not set(gifts) & set(by_rule(campaign, "classic"))
                    spared += 1
            campaign = afters[dice.choice(legal)]
    assert min(taken, spared) > 10


def test_a_jump_in_a_lesson_counts_as_the_first(play):
    play("learn", "jump").type("b4-d4")
    assert "A peg jumps" not in play("pegs").text


def test_the_level_that_a_win_leads_to_is_remembered(play):
    play("waterloo", "--seed", "5").type("1 7 5 3").press("enter")
    assert play().choose("Waterloo").press("enter").opponent == "emperor"


def test_a_long_message_takes_a_row_from_the_footer_before_it_covers_the_board(play):
    review = play("review", "waterloo 5 2", size=(40, 16))
    assert re.match("│ +7 +│", review.lines[8])
    assert re.fullmatch(" *Enter your try .* q quit", review.lines[-1])
