"""The lists of peg solitaire: the built-in boards, the ladder and the course."""

from abc import abstractmethod
from collections.abc import Iterator
from functools import partial

from pegwaterloo.control.keymap import SIDEWAYS, STEPS, Keymap, bind
from pegwaterloo.control.menu import Item, Menu
from pegwaterloo.control.pegs import lesson, progress
from pegwaterloo.control.pegs.game import PegGame
from pegwaterloo.control.pegs.setup import Setup
from pegwaterloo.control.requests import Open
from pegwaterloo.engine.pegs import ladder, sharecode
from pegwaterloo.engine.pegs.catalogue import BUILT_IN, built_in
from pegwaterloo.engine.pegs.course import COURSE
from pegwaterloo.engine.pegs.position import Puzzle
from pegwaterloo.engine.wording import capitalised


class PuzzleMenu(Menu):
    @property
    @abstractmethod
    def puzzle(self) -> Puzzle:
        """The one selected."""

    def _play(self) -> Open:
        return Open(PegGame.of(self.context, self.puzzle))

    @property
    def bars(self) -> dict[str, tuple[int, int]]:
        """By group of puzzles, how many are solved and how many there are."""
        return {}


class BoardMenu(PuzzleMenu):
    heading = "Peg solitaire", "Boards"

    @property
    def puzzle(self) -> Puzzle:
        return built_in(list(BUILT_IN)[self.selected])

    def list_items(self) -> Iterator[Item]:
        codes = {name: sharecode.encode(built_in(name)) for name in BUILT_IN}
        records = self.context.archive.bests(codes.values())
        bests = {saved.start: saved for _, saved in records if not saved.assisted}
        for name, entry in BUILT_IN.items():
            best = bests.get(codes[name])
            status = PegGame.outcome(best) if best else ""
            yield Item(capitalised(name), self._play, status, entry.about)

    def keymap(self) -> Keymap:
        return Keymap((self.select, self.open, self.vary), (self.page,))

    @bind("v", "v", "vacancy and finish", "Choose your own vacancy and finish.")
    def vary(self, key: str) -> Open:
        return Open(Setup(self.context, self.puzzle))


class LadderMenu(PuzzleMenu):
    @property
    def puzzle(self) -> Puzzle:
        return ladder.RUNGS[self.selected].puzzle

    def list_items(self) -> Iterator[Item]:
        climb = self._climb = progress.Climb(self.context.archive)
        self.heading = "Ladder", climb.in_short()
        for rung in ladder.RUNGS:
            about = f"Grade {rung.grade}: {climb.in_short(rung.grade)} solved"
            status, mark = "", ""
            if climb.is_alone(rung):
                status, mark = (
                    ("solved at par", "par") if climb.is_at_par(rung) else ("solved", "✓")
                )
                about += f". You {PegGame.outcome(climb.wins[rung.code])}"
            elif rung.code in climb.wins:
                status, mark = "solved with help", "+"
            yield Item(capitalised(rung.name), self._play, status, about, mark)

    @property
    def bars(self) -> dict[str, tuple[int, int]]:
        grades = enumerate(ladder.RANKS, 1)
        return {capitalised(rank): self._climb.count(grade) for grade, rank in grades}

    def on_front(self) -> None:
        super().on_front()
        unsolved = (at for at in self.reach()[self.selected :] if not self.items[at].status)
        self.selected = next(unsolved, self.selected)

    def keymap(self) -> Keymap:
        return Keymap((self.select, self.open, self.change_grade), (self.page,))

    @bind(SIDEWAYS, "←→", "grade", "Go to the grade below or above.")
    def change_grade(self, key: str) -> None:
        grade = ladder.RUNGS[self.selected].grade + STEPS[key][1]
        firsts = (at for at, rung in enumerate(ladder.RUNGS) if rung.grade == grade)
        self.selected = next(firsts, self.selected)


class CourseMenu(Menu):
    heading = "Learn", "Beat the English board"

    def list_items(self) -> Iterator[Item]:
        for name, (done, of) in progress.lessons_done(self.context.archive).items():
            status = "done" if done == of else f"{done} of {of}" if done else ""
            yield Item(COURSE[name].title, partial(self._begin, name), status, COURSE[name].about)

    def on_front(self) -> None:
        super().on_front()
        self.selected = next((at for at, item in enumerate(self.items) if item.status != "done"), 0)

    def _begin(self, name: str) -> Open:
        return Open(lesson.begin(self.context, name))
