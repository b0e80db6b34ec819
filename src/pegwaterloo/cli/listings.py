"""The commands that only print: scores, boards, puzzles and the daily puzzle."""

import json
import time
from collections.abc import Sequence

from pegwaterloo.cli.options import Options
from pegwaterloo.content import daily, ladder
from pegwaterloo.content.catalogue import KINDS, built_in
from pegwaterloo.control import games
from pegwaterloo.control.archive import Record
from pegwaterloo.control.pages.scoreboard import read_scores
from pegwaterloo.control.play.kind import PracticeKind
from pegwaterloo.engine.errors import InputError
from pegwaterloo.engine.pegs import sharecode
from pegwaterloo.engine.pegs.puzzle import Puzzle
from pegwaterloo.engine.pegs.standard import board_name
from pegwaterloo.engine.wording import printable
from pegwaterloo.store.location import store_path
from pegwaterloo.store.store import Store

_RECENT_GAMES = 20


def _print_table(rows: Sequence[Sequence[object]]) -> None:
    cells = [[printable(str(cell)) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        print("  ".join(map(str.ljust, row, widths)).rstrip())


def _scores(as_json: bool) -> None:
    store = Store(store_path(), is_in_play=False)
    totals, recent, bests = read_scores(store)
    if trouble := store.database.read_trouble:
        raise InputError(f"the scores cannot be read: {trouble}")
    if as_json:
        print(json.dumps(_games_json(store.recent(games.GAMES)[::-1])))
        return
    print("Totals")
    _print_table(totals or [["None yet"]])
    for heading, records in (("Best results", bests), ("Recent games", recent[:_RECENT_GAMES])):
        print(f"\n{heading}")
        _print_table([_record_row(record) for record in records] or [["None yet"]])


def _record_row(record: Record) -> tuple[str, ...]:
    ended, saved = record
    when = time.strftime("%Y-%m-%d", time.localtime(ended))
    return when, games.title(saved), games.outcome(saved), "assisted" if saved.assisted else ""


def _games_json(records: Sequence[Record]) -> dict[str, list[object]]:
    lists: dict[str, list[object]] = {
        "games": [],
        "two_player_games": [],
        "fuse_games": [],
        "campaigns": [],
        "friend_games": [],
        "practice": [],
    }
    for _, stored in records:
        kind = games.GAMES[stored.game]
        saved = kind.as_whole_game(stored)
        key, fields = games.GAMES[saved.game].records.listing(saved)
        if isinstance(kind, PracticeKind):
            key = "practice"
            fields["grade"] = kind.records.grade_of(stored)
        if games.is_with_friend(saved):
            key = "friend_games"
            fields = {"with": saved.friend, "first": "you" if saved.do_you_start else "friend"}
        common = {
            "game": saved.game,
            "result": saved.result,
            "assisted": bool(saved.assisted),
            "moves": saved.moves_played,
        }
        lists.setdefault(key, []).append(common | fields)
    return lists


def _boards() -> None:
    rows: list[Sequence[object]] = [("Name", "Kind", "Holes", "Pegs", "Finish", "")]
    for kind, entries in KINDS.items():
        for name, entry in entries.items():
            _, start, goal = built_in(name)
            rows.append(
                (name, kind, len(start.board.holes), start.pegs_left, goal.label, entry.about)
            )
    _print_table(rows)


def _puzzle_json(puzzle: Puzzle, grade: int) -> dict[str, object]:
    return {
        "name": puzzle.name,
        "grade": grade,
        "code": sharecode.encode(puzzle),
        "picture": puzzle.start.picture(),
        "finish": puzzle.goal.name,
    }


def _puzzles(as_json: bool) -> None:
    if as_json:
        puzzles = [
            _puzzle_json(rung.puzzle, rung.grade)
            | {"par": rung.par.moves, "par_proved": rung.par.is_proved}
            for rung in ladder.RUNGS
        ]
        print(json.dumps({"puzzles": puzzles}))
        return
    rows: list[Sequence[object]] = [("Name", "Grade", "Board", "Pegs", "Finish", "Par", "Code")]
    for rung in ladder.RUNGS:
        puzzle = rung.puzzle
        board, pegs = board_name(puzzle.board), puzzle.start.pegs_left
        rows.append((rung.name, rung.grade, board, pegs, puzzle.goal.name, rung.par, rung.code))
    _print_table(rows)


def _daily(day: str) -> None:
    print(json.dumps(_puzzle_json(daily.daily_puzzle(day), daily.GRADE)))


def print_listing(options: Options) -> None:
    match options.command:
        case "scores":
            _scores(options.json)
        case "boards":
            _boards()
        case "puzzles":
            _puzzles(options.json)
        case "daily":
            _daily(options.date or time.strftime("%Y-%m-%d"))
