"""The lists of peg solitaire: the built-in boards and the ladder."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from pegwaterloo.content import ladder
from pegwaterloo.content.catalogue import KINDS, built_in
from pegwaterloo.content.par import shipped_par
from pegwaterloo.control import games
from pegwaterloo.control.archive import WON
from pegwaterloo.control.destinations import Edit, Page, ProblemsOf
from pegwaterloo.control.events import Event, Press
from pegwaterloo.control.games.pegs import keys
from pegwaterloo.control.games.pegs.climb import Climb
from pegwaterloo.control.games.pegs.problems import Problems
from pegwaterloo.control.games.pegs.rules import play_puzzle
from pegwaterloo.control.keys import STEPS
from pegwaterloo.control.lists import Item, Menu
from pegwaterloo.control.scene import Diagram, Listing, Row, Scene
from pegwaterloo.control.screen import Context, Effect, Open
from pegwaterloo.engine.errors import InputError
from pegwaterloo.engine.pegs import sharecode
from pegwaterloo.engine.pegs.puzzle import Puzzle
from pegwaterloo.engine.wording import capitalised, counted


class _More(NamedTuple):
    """Another kind of game, which the menu of boards leads on to."""

    label: str
    destination: Page | Edit
    about: str
    sample: str


_MORE = (
    _More("Puzzle ladder", Page.LADDER, "120 puzzles, from three jumps to a full board.", "cross"),
    _More("Patterns", Page.PATTERNS, "Short games, from a few pegs down to one.", "pyramid"),
    _More("Figures", Page.FIGURES, "From a full board to a figure of several pegs.", "pinwheel"),
    _More("Board editor", Edit(), "Set up your own board, or open a share code.", "english"),
)


def _about(words: str, puzzle: Puzzle) -> str:
    _, start, goal = puzzle
    par = shipped_par(puzzle)
    return f"{words}. {counted(start.pegs_left, 'peg')}; finish {goal.where}; par {par}."


def _with_preview(section: str, title: str, listing: Listing, about: str, puzzle: Puzzle) -> Scene:
    """A figure is shown as it must end."""
    _, start, goal = puzzle
    shown = start._replace(pegs=goal.pegs) if goal.is_figure else start
    listing = listing._replace(ornament=Diagram(shown, goal.holes))
    return Scene(section, title, listing, [(about, "text")])


class BoardMenu(Menu):
    """The built-in games of one kind. The boards lead on to the other kinds."""

    def __init__(self, context: Context, page: Page) -> None:
        super().__init__(context)
        self.kind = {Page.PATTERNS: "pattern", Page.FIGURES: "figure"}.get(page, "board")
        vary = keys.VARY.off_the_footer()
        self.own_keys = (keys.PROBLEMS, vary) if self.kind == "board" else (vary,)

    @property
    def _puzzle(self) -> Puzzle:
        samples = (more.sample for more in _MORE)
        return built_in([*KINDS[self.kind], *samples][self.selected])

    def list_items(self) -> Iterator[Item]:
        codes = {name: sharecode.encode(built_in(name)) for name in KINDS[self.kind]}
        records = self.context.archive.bests(codes.values())
        bests = {saved.start: saved for _, saved in records if not saved.assisted}
        for name, entry in KINDS[self.kind].items():
            best = bests.get(codes[name])
            row = Row(capitalised(name), games.outcome(best) if best else "")
            about = _about(entry.about, built_in(name))
            if self.kind == "board":
                won, of = Problems(self.context.archive, name).count
                row = Row(row.label, f"{won} of {of}", f"{won}/{of}")
                about += f" You {games.outcome(best)}." if best and best.result == WON else ""
            yield Item(row, lambda: play_puzzle(self._puzzle), about)
        if self.kind == "board":
            climb = Climb(self.context.archive)
            for more in _MORE:
                row, about = Row(f"{more.label}..."), more.about
                if more.destination is Page.LADDER and climb.wins:
                    row, about = row._replace(status=climb.in_short()), climb.in_full()
                yield Item(row, partial(Open, more.destination), about)

    def update(self, event: Event) -> Effect:
        match event:
            case Press(keys.PROBLEMS) if self.selected < len(KINDS[self.kind]):
                return Effect(Open(ProblemsOf(self._puzzle.name)))
            case Press(keys.PROBLEMS):
                raise InputError("Select a board, to see its problems.")
            case Press(keys.VARY):
                return Effect(Open(Edit(self._puzzle)))
        return super().update(event)

    def scene(self) -> Scene:
        title = f"{capitalised(self.kind)}s"
        return _with_preview("Peg solitaire", title, self.listing(), self.item.about, self._puzzle)


class LadderMenu(Menu):
    own_keys = (keys.GRADE,)

    @property
    def _rung(self) -> ladder.Rung:
        return ladder.RUNGS[self.selected]

    def list_items(self) -> Iterator[Item]:
        climb = self._climb = Climb(self.context.archive)
        for rung in ladder.RUNGS:
            about = f"Grade {rung.grade}: {climb.in_short(rung.grade)} solved"
            status = "", ""
            if climb.is_alone(rung):
                status = ("solved at par", "par") if climb.is_at_par(rung) else ("solved", "✓")
                about += f". You {games.outcome(climb.wins[rung.code])}"
            elif rung.code in climb.wins:
                status = "solved with help", "+"
            row = Row(capitalised(rung.name), *status)
            yield Item(row, lambda: play_puzzle(self._rung.puzzle), about)

    def refresh(self) -> None:
        super().refresh()
        unsolved = (at for at, item in enumerate(self.items) if not item.row.status)
        self.selected = next((at for at in unsolved if at >= self.selected), self.selected)

    def update(self, event: Event) -> Effect:
        match event:
            case Press(keys.GRADE, key):
                grade = self._rung.grade + STEPS[key][1]
                firsts = (at for at, rung in enumerate(ladder.RUNGS) if rung.grade == grade)
                self.selected = next(firsts, self.selected)
        return super().update(event)

    def scene(self) -> Scene:
        climb = self._climb
        grades = enumerate(ladder.RANKS, 1)
        bars = {capitalised(rank): climb.count(grade) for grade, rank in grades}
        listing = self.listing()._replace(bars=bars)
        about = _about(self.item.about, puzzle := self._rung.puzzle)
        return _with_preview("Ladder", climb.in_short(), listing, about, puzzle)
