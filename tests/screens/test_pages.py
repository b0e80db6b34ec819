import re

import pytest

from known import CROSS, DEAD_END, keys_for
from pegwaterloo.content.daily import daily_puzzle
from pegwaterloo.control.events import Click, Key
from player import TODAY

PAGES = ["Peg solitaire", "Waterloo", "Puzzle ladder", "Scoreboard", "Settings"]


def whole_help(player):
    pages = [player.press("?").text]
    while "▼" in pages[-1]:
        pages.append(player.press("pagedown").text)
    return "\n".join(pages)


def test_continue_appears_with_an_unfinished_game(play):
    assert "Continue" not in play().text
    play("pegs").press(*"kkJ")
    title = play()
    assert "English; 31 pegs left" in title.text
    assert title.press("enter").moves == ["d2-d4"]


def test_saved_games_lists_the_older_ones(play):
    play("pegs").press(*"kkJ")
    play("waterloo").press("5")
    assert play().choose("Saved games").choose("English").moves == ["d2-d4"]


def test_esc_goes_back_one_screen_and_never_quits(play):
    game = play("pegs").press("tab", "enter", "?")
    assert "f4 can land" in game.press("esc").text
    assert game.press("esc").hole("f4") == "[*]"
    assert "Scoreboard" in game.press(*["esc"] * 5).text
    assert game.press("q").app.has_quit


@pytest.mark.parametrize("page", PAGES)
def test_every_page_has_help_and_can_be_quit(play, page):
    player = play().choose(page)
    before = player.text
    assert "Keys on this screen" in player.press("f1").text
    assert player.press("?").text == before
    assert player.press("ctrl+c").app.has_quit


@pytest.mark.parametrize("game", ["pegs", "waterloo"])
def test_help_scrolls_in_a_small_window_and_names_every_key(play, game):
    player = play(game, size=(40, 16))
    shown, hidden, manual = player.app.keymap()
    helps = [binding.help for binding in manual.keys]
    assert {key.original for key in manual.keys} >= {
        key.original for key in shown + hidden if key.help
    }
    assert len({binding.cap for binding in manual.keys}) == len(manual.keys)
    assert "Tips" in whole_help(player)
    text = " ".join(player.resize(80, 200).text.split())
    assert [help for help in helps if help not in text] == []


def test_the_board_menu_previews_the_selection(play):
    menu = play().choose("Peg solitaire")
    assert menu.text.count("*") == 32
    assert menu.press("down").text.count("*") == 44


def test_another_vacancy_and_finish_can_be_chosen(play):
    game = play().choose("Peg solitaire").press("v", *"kkkv")
    assert [game.hole(name) for name in ("d4", "a4", "d7", "c3")] == ["(*)", "{*}", "{*}", " * "]
    assert "cannot end in c1" in game.press("h", "f").text
    puzzle = game.press("l", "f", "enter").puzzle
    assert (puzzle.board.name(puzzle.start.vacancy), puzzle.name) == ("d1", "english from d1 to d1")
    assert "Boards" in game.press("esc", "esc").text


def test_help_speaks_of_slants_only_on_a_board_that_has_them(play):
    assert "slant" not in whole_help(play("pegs"))
    assert "slant" in whole_help(play("pegs", "triangle"))


def test_the_ladder_offers_the_next_puzzle_and_shows_what_is_solved(play):
    game = play().choose("Puzzle ladder").press("enter", *"i" * 6).think()
    assert "Enter next puzzle" in game.text
    assert "Cadet-2" in game.press("enter").lines[0]
    for jump in game.line:
        game.send(Click(jump.source)).send(Click(jump.landing))
    text = game.press("esc").text
    assert re.search(r"Cadet-1 +solved with help", text)
    assert re.search(r"Cadet-2 +solved(?! with)", text)
    assert "› Cadet-3" in text
    assert "› Marshal-1\n" in game.press(*"lllll").text


def test_the_daily_puzzle_is_todays(play):
    assert play().choose("Daily puzzle").press("enter").puzzle == daily_puzzle(TODAY)


def test_the_scoreboard_shows_tallies_bests_and_recent_games(play):
    play("waterloo", "--level", "emperor").press(*"123456789")
    play("pegs").press(*keys_for(DEAD_END))
    play("pegs", "cross").press(*keys_for(CROSS))
    text = play().choose("Scoreboard").text
    assert re.search(r"Emperor +1 lost", text)
    assert text.count("won in 5 moves") == 3  # recent, best, and the line about the selection
    assert text.count("26 pegs left") == 2


def test_settings_are_remembered(play):
    play().choose("Settings").press("enter", "down", "enter")
    game = play("pegs")
    assert game.text.count("●") == 32
    assert game.app.context.settings[:3] == ("marbles", False, False)


def test_the_mouse_opens_a_menu_item_and_presses_a_footer_key(play):
    player = play().click_on("Scoreboard")
    assert "Recent games" in player.text
    assert "Settings" in player.click_on("Esc back").text


@pytest.mark.parametrize(("game", "keys"), [("pegs", "kkJ"), ("waterloo", "5")])
def test_with_animation_off_a_move_is_drawn_at_once(play, game, keys):
    def lags(player):
        player.press(*keys[:-1]).send(Key(keys[-1]))
        return player.text != player.press().text

    assert lags(play(game))
    play().choose("Settings").press("down", "enter")
    assert not lags(play(game).press("n"))


def test_the_scoreboards_two_lists_each_keep_the_selection_within_them(play):
    assert "review" not in play().choose("Scoreboard").press("down", "enter").text
    play("pegs", "cross").press(*keys_for(CROSS))
    play("pegs").press(*keys_for(DEAD_END))
    play("waterloo", "--two-players").press(*"14253")
    board = play().choose("Scoreboard")
    assert "Waterloo, two players: Wellington won" in board.text
    assert [board.press(key).screen.selected for key in ("end", "tab", "end", "up", "up")] == [
        2, 3, 4, 3, 3,
    ]  # fmt: skip
    assert board.press("tab").screen.selected == 0
    assert "Review · Cross" in board.click_on("Cross").text


def test_menus_show_results_and_keep_their_place(play):
    play("pegs", "cross").press(*keys_for(CROSS))
    title = play()
    assert re.search(
        "Cross +won in 5 moves", title.choose("Peg solitaire").choose("Patterns...").text
    )
    assert title.press("esc", "esc").choose("Waterloo").press("enter", "5").opponent == "classic"
    assert "› Waterloo" in title.press("esc", "esc").text
    assert "Saved games" not in title.text
    assert "Esc" not in title.text
    assert "› Corporal-1" in title.choose("Puzzle ladder").press(*"llh").text


def test_the_coach_is_a_setting(play):
    play().choose("Settings").press("down", "down", "enter")
    assert "Coach" in play("waterloo").text


def test_a_game_that_was_given_up_is_only_under_saved_games(play):
    play("pegs", "cross").type("d3-d1").press("n").type(CROSS)
    title = play()
    assert "Continue" not in title.text
    assert play("pegs", "cross").moves == play("pegs").moves == []
    assert title.choose("Saved games").press("enter").type("d5-d3").moves == ["d3-d1", "d5-d3"]
    assert "Continue" in play().text


def test_a_game_that_is_brought_back_is_the_one_to_continue(play):
    play("pegs", "cross").type("d3-d1").press("n", "u")
    assert play().choose("Continue").moves == ["d3-d1"]


def test_the_courses_cursor_stays_on_a_lesson_until_that_is_done(play):
    course = play("learn").press("down", "down")
    assert course.press("enter", "esc").screen.selected == 2
    course.press("home", "enter")
    while course.game.saved().name == "jump":
        course.press("i", "i", *["enter"] * course.game.is_over)
    assert course.press("esc").screen.selected == 1
    assert course.press("home", "enter", "esc").screen.selected == 0


@pytest.mark.parametrize("line", ["pegs cross d3-d1", "waterloo 1 2 5", "fuses 1", "campaign e5"])
def test_help_in_a_review_says_that_n_skips(play, line):
    help_page = play("review", line, size=(80, 200)).think().press("?")
    assert [row.split(None, 1)[1] for row in help_page.lines if row.split()[:1] == ["n"]] == [
        "Skip to the next slip."
    ]


def test_giving_up_one_branch_of_a_game_leaves_the_other_to_continue(play):
    first = play("pegs", "cross").type("d3-b3")
    second = play("pegs", "cross")
    first.type("d5-d3")
    second.type("d4-d6").press("n").type(CROSS)
    assert play().choose("Continue").moves == ["d3-b3", "d5-d3"]
