"""The week's daily puzzles among friends. A line counts only if it replays to a win."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from functools import cache
from typing import NamedTuple

from pegwaterloo.content.daily import daily_puzzle
from pegwaterloo.control.archive import Archive
from pegwaterloo.control.friends.letters import Daily, Letter
from pegwaterloo.control.games.pegs import daily_wins
from pegwaterloo.engine.pegs.board import Board
from pegwaterloo.engine.pegs.puzzle import Puzzle


class Result(NamedTuple):
    """They sort with the best first."""

    assisted: bool  # on the player's word
    moves: int
    name: str
    jumps: str  # parted by spaces


def week(today: str) -> list[date]:
    """Today first."""
    return [date.fromisoformat(today) - timedelta(days_ago) for days_ago in range(7)]


def own(archive: Archive, today: str) -> dict[str, Daily]:
    """The player's best win of each day, by date."""
    return {
        day.isoformat(): Daily(" ".join(win.moves_played), bool(win.assisted))
        for day, win in daily_wins.days_won(archive, week(today)).items()
    }


def table(day: str, me: str, mine: Daily | None, letters: Mapping[str, Letter]) -> list[Result]:
    puzzle = daily_puzzle(day)
    claims = {name: letter.dailies.get(day) for name, letter in letters.items()} | {me: mine}
    return sorted(
        Result(daily.assisted, moves, name, daily.jumps)
        for name, daily in claims.items()
        if daily and (moves := _moves_to_win(puzzle, daily.jumps.split()))
    )


def _moves_to_win(puzzle: Puzzle, names: Sequence[str]) -> int:
    """0 unless these jumps win. It works on bits, as there may be thousands of lines to replay."""
    named = _jumps_by_name(puzzle.board)
    pegs = puzzle.start.pegs
    moves = 0
    landed = 0
    for name in names:
        source, over, landing = named.get(name, (0, 0, 0))
        if not (pegs & source and pegs & over) or pegs & landing:
            return 0
        pegs ^= source | over | landing
        moves += source != landed
        landed = landing
    return moves if pegs == puzzle.goal.pegs else 0


@cache
def _jumps_by_name(board: Board) -> dict[str, tuple[int, ...]]:
    """Each as the bits of its three holes."""
    return {board.jump_name(jump): tuple(1 << hole for hole in jump) for jump in board.jumps}
