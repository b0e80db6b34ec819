"""How a campaign is drawn and told, from scenes that are made by hand."""

import random

import pytest

from pegwaterloo.control.events import Click
from pegwaterloo.control.games.campaign.scene import CampaignScene, Chart
from pegwaterloo.control.scene import ListedMove, Scene
from pegwaterloo.engine.campaign.rules import READING_ORDER, Campaign
from pegwaterloo.engine.waterloo.field import COMPUTER, PLAYER
from pegwaterloo.render.campaign import spoken
from pegwaterloo.render.frame import render
from pegwaterloo.render.theme import theme_for

ARMIES = {PLAYER: "You", COMPUTER: "Computer"}
SIZES = [(40, 16), (40, 17), (60, 20), (80, 24), (100, 30), (120, 40), (160, 48)]
NOTICE = "Games are not being saved."
WINDOWS = [*((size, "") for size in SIZES), ((40, 16), NOTICE)]
MOVES = {
    "Moves": [
        ListedMove(n, "e4", "player", "slip" if n == 12 else "", None, n == 30, "You")
        for n in range(1, 60)
    ]
}
CHART = Chart([None, *(place / 30 - 1 for place in range(59))], at=30, slips=[11])

every_window = pytest.mark.parametrize(("size", "notice"), WINDOWS)


def bombed(player=(), computer=(), sent_to=None):
    return Campaign(PLAYER, sum(1 << s for s in player), sum(1 << s for s in computer), sent_to)


def table_of(campaign, **parts):
    return CampaignScene(campaign, ARMIES, focus=0)._replace(**parts)


def drawn(table, size=(80, 24), notice="", look="classic", lists=None):
    scene = Scene("Campaign", "", table, notice=notice, lists=lists or {})
    return render(scene, size, theme_for(look, True))


def text_of(*arguments, **options):
    return "\n".join(drawn(*arguments, **options).lines())


@every_window
def test_every_square_shows_and_takes_its_own_click(size, notice):
    for square in READING_ORDER:
        table = table_of(Campaign(), focus=square, numbered=square // 9, takes_clicks=True)
        canvas = drawn(table, size, notice)
        x, y = canvas.focus
        assert canvas.clicked(x, y) == Click(square)
        assert canvas.lines()[y][x] == str(square % 9 + 1)


@every_window
def test_the_edges_name_every_row_and_column(size, notice):
    for at, square in enumerate(READING_ORDER[::10]):
        canvas = drawn(table_of(Campaign(), focus=square, framed=range(9)), size, notice)
        x, y = canvas.focus
        assert canvas.lines()[y].split()[0][0] == str(at + 1)
        assert "abcdefghi"[at] in [line[x : x + 1] for line in canvas.lines()[1:]]


@every_window
@pytest.mark.parametrize("look", ["classic", "ascii", "colour-blind"])
def test_every_mark_shows_without_colour(size, notice, look):
    plain = table_of(bombed([36], [0]))
    tables = [
        plain,
        table_of(bombed([0], [36])),
        table_of(bombed([0, 1, 2])),
        table_of(bombed([], [0, 1, 2])),
        table_of(bombed([0, 1, 2]), last=2),
        table_of(bombed([0, 1, 2]), cursor=4),
        plain._replace(cursor=40),
        plain._replace(last=36),
        plain._replace(hint=40),
        plain._replace(sends_to=[3, 4]),
        plain._replace(sends_to=[3, 4, 5]),
        plain._replace(framed=[3, 4]),
        plain._replace(framed=[3, 4], choosing=True),
        *(plain._replace(framed=[field]) for field in range(9)),
        *(plain._replace(sends_to=[field]) for field in range(9)),
        *(plain._replace(lit=[field]) for field in range(9)),
    ]
    texts = {text_of(table, size, notice, look) for table in tables}
    assert len(texts) == len(tables)
    assert all(text.count("?") == 1 for text in texts)  # the header's key for help


@every_window
def test_a_review_has_its_chart_and_its_slip(size, notice):
    table = table_of(Campaign(), chart=CHART, text="Find a better bomb.")
    text = text_of(table, size, notice, lists=MOVES)
    for part in ("Estimate", "×", "█", "12 ● e4 slip", "30 ● e4", "Find a better bomb."):
        assert part in text.replace("30…", "30 ")
    assert text_of(table, size, notice, "ascii", MOVES).count("?") == 1


@every_window
def test_the_mark_for_more_moves_covers_no_move(size, notice):
    bombs = [bomb._replace(is_selected=bomb.number == 1) for bomb in MOVES["Moves"]]
    late_slip = [bomb._replace(flag="slip" if bomb.number == 50 else "") for bomb in bombs]
    table = table_of(Campaign(), chart=CHART)
    assert "50 ● e4 slip" in text_of(table, size, notice, lists={"Moves": late_slip})


@every_window
def test_long_notes_do_not_crowd_out_the_chart(size, notice):
    table = table_of(Campaign(), chart=CHART, notes=[("word " * 400, "text")])
    assert "Estimate" in text_of(table, size, notice, lists=MOVES)


@pytest.mark.parametrize("estimates", [[None], [0.0], [1.0, -1.0], [0.5] * 82])
def test_a_chart_of_any_length_is_drawn(estimates):
    table = table_of(Campaign(), chart=Chart(estimates, at=0))
    assert all("Estimate" in text_of(table, size) for size in SIZES)


def test_the_smallest_review_keeps_its_board_and_its_place_under_three_lines():
    notes = [("b6 sends him to any field.", "note")]
    table = table_of(Campaign(), chart=CHART, notes=notes)
    scene = Scene("Review", "", table, [("word " * 20, "text")], lists=MOVES)
    lines = render(scene, (40, 16), theme_for("classic", True)).lines()
    assert [line[0] for line in lines[2:11]] == list("123456789")
    assert any("30 ● e4" in line for line in lines)


def test_facts_give_way_to_notes():
    facts = [("Won", "1"), ("Lost", "2"), ("Drawn", "3")]
    table = table_of(Campaign(), facts=facts, notes=[("word " * 14 + "end", "text")])
    assert "end" in text_of(table, (40, 16))
    assert "Drawn" in text_of(table, (80, 24))


def test_the_bars_rise_for_the_first_army():
    for estimate in (1.0, -1.0):
        lines = drawn(table_of(Campaign(), chart=Chart([estimate] * 9, at=0))).lines()
        axis = next(y for y, line in enumerate(lines) if "┼" in line)
        assert ("█" in lines[axis - 1]) == (estimate > 0)
        assert ("█" in lines[axis + 1]) == (estimate < 0)


def test_neither_a_swing_nor_an_unknown_estimate_looks_even():
    def text(estimates):
        return text_of(table_of(Campaign(), chart=Chart(estimates, at=0)), (40, 16))

    assert "█" in text([0.0, 0.0] + [1.0, -1.0] * 10)
    assert text([None] * 22) != text([0.0] * 22)


@pytest.mark.parametrize("slip", range(40, 46))
def test_the_fall_after_the_slip_shows(slip):
    estimates = [-1.0 if place == slip + 1 else 1.0 for place in range(60)]
    lines = drawn(table_of(Campaign(), chart=Chart(estimates, slip, [slip]))).lines()
    axis = max(y for y, line in enumerate(lines) if "×" in line)
    assert lines[axis + 1].find("█") == lines[axis].find("×") + 1


def test_the_winning_fields_are_framed():
    won = bombed([0, 1, 2, 36, 37, 38, 72, 73, 74, 9, 10, 11])
    assert text_of(table_of(won)).count("╔") == 3


@every_window
def test_the_panel_has_whole_names_and_counts(size, notice):
    table = table_of(bombed([0, 1, 2]), armies={PLAYER: "Wellington", COMPUTER: "Napoleon"})
    words = " ".join(text_of(table, size, notice).split())
    assert "Wellington 1" in words
    assert "Napoleon 0" in words


@every_window
def test_a_cursor_move_changes_few_cells(size, notice):
    before = table_of(Campaign(), framed=[4], numbered=4, cursor=39, sends_to=[3])
    after = before._replace(cursor=36, sends_to=[0])
    assert len(drawn(after, size, notice).changes(drawn(before, size, notice))) <= 12


def test_a_whole_game_is_drawn_and_told():
    dice = random.Random(1)
    campaign = Campaign()
    while not campaign.is_over:
        square = dice.choice(campaign.legal)
        campaign = campaign.after(square)
        table = table_of(campaign, last=square, framed=campaign.fields_in_play)
        assert text_of(table, (40, 16), look="ascii").count("?") == 1
        assert len(spoken.overview(table)) <= 9
        assert len("; ".join(spoken.legal_moves(table))) < 140
    assert spoken.legal_moves(table) == []


def test_the_overview_is_a_short_line_for_each_field():
    table = table_of(bombed([9, 10, 11, 18, 22], [19], sent_to=2))
    assert spoken.overview(table) == [
        "Field 2: taken by you.",
        "Field 3, in play: yours g1 and h2; Computer's h1.",
        "Fields 1, 4, 5, 6, 7, 8 and 9: empty.",
    ]
    assert spoken.summary(table) == "Taken: 1 field by you."
    assert spoken.about_field(table, 8) == "Field 9: empty."


def test_legal_moves_are_told_briefly():
    assert spoken.legal_moves(table_of(bombed([36], sent_to=4)))[:2] == ["e4", "f4"]
    assert spoken.legal_moves(table_of(bombed([0, 1, 2]))) == [
        "any free square of field 2, 3, 4, 5, 6, 7, 8 or 9"
    ]


def test_a_chart_is_told_as_an_estimate():
    table = table_of(Campaign(), chart=Chart([0.0, -0.4], at=1, here=-0.4))
    assert spoken.aside(table)[-1] == "The estimate here favours Computer."
