import re
from datetime import date, timedelta
from types import SimpleNamespace

from known import CROSS, DEAD_END, SLOW_WIN, keys_for
from pegwaterloo.content.daily import daily_puzzle
from pegwaterloo.control.archive import Record, SavedGame
from pegwaterloo.control.events import Click
from pegwaterloo.control.games.pegs import daily_wins
from pegwaterloo.engine.pegs import sharecode
from pegwaterloo.engine.pegs.position import count_moves


def win_alone(game, jumps=None):
    for jump in jumps or game.think().line:
        game.send(Click(jump.source)).send(Click(jump.landing))
    assert "You won" in game.press().text
    return game


def longest_win(puzzle, position, line=()):
    if puzzle.goal.is_met(position):
        return line
    wins = [longest_win(puzzle, position.after(jump), (*line, jump)) for jump in position.jumps()]

    return max(filter(None, wins), key=count_moves, default=None)


def test_the_ladder_counts_wins_by_grade_and_at_par(play):
    assert re.search("Peg solitaire +0 of 120", play().text)
    win_alone(play("pegs", "cadet-1"))
    slow = play("pegs", "corporal-1")
    win_alone(slow, longest_win(slow.puzzle, slow.game.position))
    play("pegs", "cadet-3").press("s").wait_for("You won")
    title = play()
    assert re.search("Peg solitaire +2 of 120", title.text)
    text = title.choose("Puzzle ladder").text
    assert re.search(
        r"(?s)2 of 120.*Cadet-1 +solved at par.*Cadet .* 1 of 20.*Sergeant .* 0 of", text
    )
    assert re.search(r"Corporal-1 +solved(?! at)", title.press("right").text)
    assert "2 of 120 solved, 1 at par, and 1 more with help" in title.press("esc").text


def test_the_calendar_shows_days_won_and_the_run(play):
    for day in ("2026-12-28", "2026-12-30"):
        win_alone(play("daily", "--date", day))
    win_alone(play("pegs", sharecode.encode(daily_puzzle("2026-12-31"))))
    play("daily", "--date", "2026-12-29").press("s").wait_for("You won")
    page = play().choose("Daily puzzle")
    assert re.search(r"(?s)January 2027.*Days won +0.*Run +2 days", page.text)
    assert re.search(
        r"(?s)December 2026.*28✓ +29\+ +30✓ +31✓.*Days won +3", page.press("left").text
    )
    win_alone(page.press("down", "enter"))
    assert re.search(r"Run +3 days", page.press("esc").text)
    assert page.press("pageup").click_on(" 25 ").puzzle == daily_puzzle("2026-12-25")
    assert [best.saved.name for best in play().choose("Scoreboard").screen.bests] == ["shared"]


def test_the_calendar_puts_days_under_their_weekdays(play):
    lines = play().choose("Daily puzzle").resize(40, 16).lines
    y = next(y for y, line in enumerate(lines) if "Mo" in line)
    assert lines[y + 1].index("1") == lines[y].index("Fr") + 1


def test_the_scoreboard_totals_peg_games_and_marks_wins_and_losses(play):
    play("pegs", "cross").press(*keys_for(CROSS))
    play("pegs").press(*keys_for(DEAD_END))
    for size in ((80, 24), (40, 16)):
        text = play(size=size).choose("Scoreboard").text
        assert re.search(r"(?s)Peg games +1 won of 2.*× English  .*✓ Cross  ", text)


def test_saved_games_leaves_out_games_with_no_move(play):
    play("pegs").press(*"kkJ")
    play("pegs", "cross").press(*"kHu")
    play("waterloo", "--level", "emperor", "--seed", "1").press(*"1234n")
    labels = [item.row.label for item in play().choose("Saved games").screen.items]
    assert labels == ["English", "Start a new game"]


def test_the_result_has_its_par_and_no_jump(play):
    shared = play("pegs").press(*keys_for(SLOW_WIN), "x").app.shared.text
    assert shared.startswith("English: won in 19 moves, par 18. ")
    assert not re.search(r"[a-g]\d-[a-g]\d", shared)
    helped = play("pegs", "cross").press(*"i" * 10, "x").app.shared.text
    assert "assisted" in helped


def test_a_long_run_does_not_make_every_days_puzzle_again(play, monkeypatch):
    today, made = date(2027, 1, 1), []
    wins = [
        Record(0, SavedGame("pegs", f"daily-{today - timedelta(ago)}", "", result="won"))
        for ago in range(400)
    ]
    monkeypatch.setattr(daily_wins, "_code_of", made.append)
    assert daily_wins.run_of_days(SimpleNamespace(bests=lambda: wins), today) == 400
    assert len(made) == 1
