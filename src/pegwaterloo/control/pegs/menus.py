"""The lists of peg solitaire: the built-in boards, the ladder and the course."""

from collections.abc import Iterator
from functools import partial

from pegwaterloo.control.events import Event, Press
from pegwaterloo.control.keys import STEPS
from pegwaterloo.control.lists import Item, Menu
from pegwaterloo.control.pegs import exercise, keys, progress
from pegwaterloo.control.pegs.game import PegGame
from pegwaterloo.control.places import Edit
from pegwaterloo.control.scene import Diagram, Listing, Row, Scene
from pegwaterloo.control.screen import Effect, Open, Play
from pegwaterloo.engine.pegs import ladder, sharecode
from pegwaterloo.engine.pegs.catalogue import BUILT_IN, built_in
from pegwaterloo.engine.pegs.course import COURSE
from pegwaterloo.engine.pegs.par import PARS
from pegwaterloo.engine.pegs.puzzle import Puzzle
from pegwaterloo.engine.wording import capitalised, counted


def _with_preview(section: str, title: str, listing: Listing, about: str, puzzle: Puzzle) -> Scene:
    _, start, goal = puzzle
    par = PARS[sharecode.encode(puzzle)]
    facts = f"{counted(start.pegs_left, 'peg')}; finish {goal.where}; par {par}"
    listing = listing._replace(picture=Diagram(start, goal.holes))
    return Scene(section, title, listing, [(f"{about}. {facts}.", "text")])


class BoardMenu(Menu):
    own_keys = (keys.VARY,)

    @property
    def _puzzle(self) -> Puzzle:
        return built_in(list(BUILT_IN)[self.selected])

    def list_items(self) -> Iterator[Item]:
        codes = {name: sharecode.encode(built_in(name)) for name in BUILT_IN}
        records = self.context.archive.bests(codes.values())
        bests = {saved.start: saved for _, saved in records if not saved.assisted}
        for name, entry in BUILT_IN.items():
            best = bests.get(codes[name])
            row = Row(capitalised(name), PegGame.outcome(best) if best else "")
            yield Item(row, lambda: Play(PegGame.of(self.context, self._puzzle)), entry.about)

    def update(self, event: Event) -> Effect:
        match event:
            case Press(keys.VARY):
                return Effect(Open(Edit(self._puzzle)))
        return super().update(event)

    def scene(self) -> Scene:
        return _with_preview(
            "Peg solitaire", "Boards", self.listing(), self.item.about, self._puzzle
        )


class LadderMenu(Menu):
    own_keys = (keys.GRADE,)

    @property
    def _rung(self) -> ladder.Rung:
        return ladder.RUNGS[self.selected]

    def list_items(self) -> Iterator[Item]:
        climb = self._climb = progress.Climb(self.context.archive)
        for rung in ladder.RUNGS:
            about = f"Grade {rung.grade}: {climb.in_short(rung.grade)} solved"
            status = "", ""
            if climb.is_alone(rung):
                status = ("solved at par", "par") if climb.is_at_par(rung) else ("solved", "✓")
                about += f". You {PegGame.outcome(climb.wins[rung.code])}"
            elif rung.code in climb.wins:
                status = "solved with help", "+"
            row = Row(capitalised(rung.name), *status)
            yield Item(row, lambda: Play(PegGame.of(self.context, self._rung.puzzle)), about)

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
        climb, grades = self._climb, enumerate(ladder.RANKS, 1)
        bars = {capitalised(rank): climb.count(grade) for grade, rank in grades}
        listing = self.listing()._replace(bars=bars)
        return _with_preview(
            "Ladder", climb.in_short(), listing, self.item.about, self._rung.puzzle
        )


class CourseMenu(Menu):
    heading = "Learn", "Beat the English board"

    def list_items(self) -> Iterator[Item]:
        for name, (done, of) in progress.lessons_done(self.context.archive).items():
            status = "done" if done == of else f"{done} of {of}" if done else ""
            yield Item(
                Row(COURSE[name].title, status), partial(self._begin, name), COURSE[name].about
            )

    def refresh(self) -> None:
        super().refresh()
        undone = (at for at, item in enumerate(self.items) if item.row.status != "done")
        self.selected = next(undone, 0)

    def _begin(self, name: str) -> Play:
        return Play(exercise.begin(self.context, name))
