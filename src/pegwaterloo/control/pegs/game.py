"""The peg game: how it opens, what its endings count for, and its keys."""

from pegwaterloo.control.archive import WON, Archive, SavedGame, Tally
from pegwaterloo.control.game import resumable
from pegwaterloo.control.keymap import ENTER, Keymap, bind
from pegwaterloo.control.pegs import manual
from pegwaterloo.control.pegs.assisted import AssistedPlay, HelpRequest
from pegwaterloo.control.requests import Open
from pegwaterloo.control.screen import Context
from pegwaterloo.engine.pegs import ladder, sharecode
from pegwaterloo.engine.pegs.catalogue import built_in
from pegwaterloo.engine.pegs.daily import DAILY, daily_puzzle
from pegwaterloo.engine.pegs.position import Position, Puzzle
from pegwaterloo.engine.pegs.position_class import possible_finishes


class PegGame(AssistedPlay):
    kind = "pegs"
    tips = manual.TIPS

    best: SavedGame | None = None

    @classmethod
    def of(cls, context: Context, puzzle: Puzzle) -> "PegGame":
        """The unfinished game of this puzzle, or else a new one."""
        for game in resumable(context, [cls], sharecode.encode(puzzle)):
            return cls(context, game.saved()._replace(name=puzzle.name), game.last_save.token)
        return cls(context, cls.start_of(puzzle))

    @classmethod
    def last(cls, context: Context) -> "PegGame":
        return next(resumable(context, [cls]), None) or cls.of(context, built_in("english"))

    @classmethod
    def daily(cls, context: Context, day: str | None = None) -> "PegGame":
        return cls.of(context, daily_puzzle(day or context.today()))

    def set_up(self, saved: SavedGame) -> Position:
        start = super().set_up(saved)
        if not possible_finishes(start, self.puzzle.finish):
            self.message = f"Warning: this start can never end with one peg {self.puzzle.goal}."
        return start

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
        return not saved.assisted and not saved.name.startswith(DAILY)  # those have a calendar

    @classmethod
    def tallies(cls, archive: Archive) -> dict[str, Tally]:
        return {"peg games": archive.tally(cls.kind)}

    @property
    def result(self) -> str:
        par = self.coach.par()
        known = f", par {par}" if par else ""
        return super().result + known + ", assisted" * self.assisted

    def read_scores(self) -> None:
        bests = self.context.archive.bests([sharecode.encode(self.puzzle)])
        self.best = next((best.saved for best in bests if not best.saved.assisted), None)

    def keymap(self) -> Keymap:
        any_time = self.undo, self.redo, self.restart, self.switch_coach, self.share, self.edit
        in_play = *self.hand_keys, self.hint, self.rewind, self.solution, *any_time
        if self.is_won:
            climb = (self.next_puzzle,) if ladder.rung_above(self.puzzle) else ()
            return Keymap((*climb, self.restart, self.undo, self.share), any_time)
        if self.is_over:
            back = () if self.coach.blame().first_lost == 0 else (self.rewind,)
            return Keymap((self.undo, *back, self.restart, self.share), (self.rewind, *any_time))
        if self.request is HelpRequest.SOLUTION:
            return self.keymap_while_showing(in_play)
        if self.chosen is not None:
            return Keymap(self.aiming_keys, in_play)
        cancel = (self.cancel,) if self.is_waiting else ()
        back = (self.rewind,) if self.assisted and self.can_rewind else ()
        usual = self.move, self.choose, self.undo, *back, self.hint, self.switch_coach, self.restart
        more = self.visit, self.solution, self.share, self.edit
        return Keymap((*cancel, *usual, *more), in_play)

    @bind(ENTER, "Enter", "next puzzle", "After a win on the ladder, go up a rung.")
    def next_puzzle(self, key: str) -> Open | None:
        rung = ladder.rung_above(self.puzzle)
        return Open(self.of(self.context, rung.puzzle)) if rung else None


def _shortfall(ending: SavedGame) -> tuple[bool, int, int]:
    """A win beats a near miss, then fewer pegs, then fewer moves."""
    return ending.result != WON, ending.pegs_left, ending.move_count
