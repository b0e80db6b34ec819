"""A peg game in progress: how it opens, how it is stored, and what its endings count for."""

from contextlib import suppress

from pegwaterloo.content.catalogue import built_in
from pegwaterloo.content.daily import DAILY, daily_puzzle
from pegwaterloo.control.archive import LOST, WON, Archive, SavedGame
from pegwaterloo.control.game import Game, resumable
from pegwaterloo.control.games.pegs.keys import RULES
from pegwaterloo.control.history import History
from pegwaterloo.control.screen import Context
from pegwaterloo.engine.errors import IllegalMoveError, InputError
from pegwaterloo.engine.pegs import sharecode
from pegwaterloo.engine.pegs.board import Jump
from pegwaterloo.engine.pegs.notation.moves import read_moves
from pegwaterloo.engine.pegs.position import Position, count_moves
from pegwaterloo.engine.pegs.puzzle import Puzzle
from pegwaterloo.engine.wording import capitalised, counted

WIN_FRAMES = 12

PegHistory = History[Position, Jump]


def first_cursor(position: Position) -> int:
    return position.board.middle if position.vacancy is None else position.vacancy


class PegGame(Game[Position, Jump]):
    kind = "pegs"
    rules = RULES

    puzzle: Puzzle
    best: SavedGame | None = None
    _is_first_win = False
    _explained: tuple[Jump, ...] | None = None  # the jumps of an ending that help was given on

    @staticmethod
    def new(context: Context, puzzle: Puzzle) -> "PegGame":
        return PegGame(context, SavedGame(PegGame.kind, puzzle.name, sharecode.encode(puzzle)))

    @staticmethod
    def of(context: Context, puzzle: Puzzle) -> "PegGame":
        """The unfinished game of this puzzle, or else a new one."""
        for game in resumable(context, [PegGame], sharecode.encode(puzzle)):
            return PegGame(context, game.saved()._replace(name=puzzle.name), game.token)
        return PegGame.new(context, puzzle)

    @classmethod
    def last(cls, context: Context) -> "PegGame":
        return next(resumable(context, [cls]), None) or cls.of(context, built_in("english"))

    @classmethod
    def daily(cls, context: Context, day: str | None = None) -> "PegGame":
        return cls.of(context, daily_puzzle(day or context.today()))

    def set_up(self, saved: SavedGame) -> Position:
        self.puzzle = sharecode.decode(saved.start, saved.name)
        self.cursor = first_cursor(self.puzzle.start)
        return self.puzzle.start

    def read_move(self, position: Position, name: str) -> Jump:
        source, _, landing = name.partition("-")
        return position.jump_between(position.board.hole(source), position.board.hole(landing))

    def read_moves(self, text: str) -> list[Jump]:
        jumps = read_moves(self.position, text)
        position = self.position
        for jump in jumps:
            if self.ends_play(position):  # a figure or a lesson ends while jumps are left
                name = self.puzzle.board.jump_name(jump)
                raise IllegalMoveError(f"the game would be over before {name}")
            position = position.after(jump)
        return jumps

    def cursor_on(self, move: Jump, is_made: bool) -> int:
        return move.landing if is_made else move.source

    @property
    def position(self) -> Position:
        return self.history.now

    @property
    def is_won(self) -> bool:
        return self.puzzle.goal.is_met(self.position)

    @property
    def is_over(self) -> bool:
        return self.ends_play(self.position)

    def ends_play(self, position: Position) -> bool:
        return self.puzzle.goal.ends_play(position)

    def play(self, move: Jump) -> None:
        super().play(move)
        self.animate(1 + WIN_FRAMES if self.is_won else 1)
        is_feat = self.is_won and not self.assisted and self.puzzle.clears_the_board
        self._is_first_win = is_feat and not self._has_cleared_this_board()

    @property
    def is_first_win(self) -> bool:
        """Unaided, from a full start on this board. Help in another copy is known only later."""
        return self._is_first_win and not self.assisted

    def note_help(self) -> None:
        super().note_help()
        if self.is_over:
            self._explained = self.history.played

    def go_to(self, at: int) -> None:
        """What was said of an ending is help, once the player goes back into the game."""
        is_helped = self.history.played == self._explained
        super().go_to(at)
        if is_helped:
            self.note_help()

    def _has_cleared_this_board(self) -> bool:
        for _, saved in self.context.archive.bests():
            if saved.game == PegGame.kind and saved.result == WON and not saved.assisted:
                with suppress(InputError):
                    puzzle = sharecode.decode(saved.start)
                    if puzzle.board == self.puzzle.board and puzzle.clears_the_board:
                        return True
        return False

    def next_game(self) -> SavedGame:
        return SavedGame(self.kind, self.puzzle.name, sharecode.encode(self.puzzle))

    def saved(self) -> SavedGame:
        return self.next_game()._replace(
            moves=" ".join(map(self.puzzle.board.jump_name, self.history.moves)),
            played=self.history.at,
            assisted=self.assisted,
            result=(WON if self.is_won else LOST) if self.is_over else "",
            pegs_left=self.position.pegs_left,
            move_count=count_moves(self.history.played),
        )

    @classmethod
    def title(cls, saved: SavedGame) -> str:
        return capitalised(saved.name)

    @staticmethod
    def outcome(saved: SavedGame) -> str:
        if saved.result == WON:
            return f"won in {counted(saved.move_count, 'move')}"
        return f"{counted(saved.pegs_left, 'peg')} left"

    @staticmethod
    def listing(saved: SavedGame) -> tuple[str, dict[str, object]]:
        return "games", {
            "pegs_left": saved.pegs_left,
            "move_count": saved.move_count,
            "puzzle": saved.name,
            "code": saved.start,
        }

    @classmethod
    def totals(cls, archive: Archive) -> dict[str, str]:
        tally = archive.tally(PegGame.kind)
        parts = []
        if tally.won or tally.lost:
            parts.append(f"{tally.won} won of {tally.won + tally.lost}")
        if tally.assisted:
            parts.append(f"{tally.assisted} assisted")
        return {"peg games": ", ".join(parts)}

    def read_scores(self) -> None:
        bests = self.context.archive.bests([sharecode.encode(self.puzzle)])
        self.best = next((best.saved for best in bests if not best.saved.assisted), None)

    def is_new_record(self, ending: SavedGame, record: SavedGame | None) -> bool:
        """A win gives way only to a win, and an unaided win only to an unaided one."""
        if record is None:
            return True
        is_as_good = ending.result == WON and ending.assisted <= record.assisted
        return ending.moves_played != record.moves_played and (is_as_good or record.result != WON)

    def is_new_best(self, ending: SavedGame, best: SavedGame | None) -> bool:
        return best is None or _shortfall(ending) < _shortfall(best)

    @staticmethod
    def is_among_bests(saved: SavedGame) -> bool:
        """Daily puzzles have their calendar, and lessons their course."""
        return saved.game == PegGame.kind and not (saved.assisted or saved.name.startswith(DAILY))


def _shortfall(ending: SavedGame) -> tuple[bool, int, int]:
    """A win beats a near miss, then fewer pegs, then fewer moves."""
    return ending.result != WON, ending.pegs_left, ending.move_count
