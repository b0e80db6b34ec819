"""The page of practice. It is also where the player waits, if the next puzzle is not yet made."""

from collections.abc import Iterator
from functools import partial

from pegwaterloo.control import games, keys, saved_games
from pegwaterloo.control.destinations import SLIPS, Practise, Start
from pegwaterloo.control.events import Event, Press, Solved
from pegwaterloo.control.keys import Keymap
from pegwaterloo.control.lists import Item, Menu
from pegwaterloo.control.practice.grades import next_grade
from pegwaterloo.control.practice.maker import Maker
from pegwaterloo.control.practice.slips import LATEST_GAMES, Slips
from pegwaterloo.control.practice.supply import Supply
from pegwaterloo.control.scene import Row, Scene
from pegwaterloo.control.screen import Context, Effect, Open, Play
from pegwaterloo.engine.errors import InputError

_ABOUT_SLIPS = f"Find a better move for each slip in your {LATEST_GAMES} latest games."
_ABOUT_GRADES = "Two clean wins in a row raise the grade, and two lost or helped lower it."


class PracticeMenu(Menu):
    heading = "Practice", ""
    own_keys = keys.EASIER, keys.HARDER

    def __init__(self, context: Context, wanted: Practise) -> None:
        super().__init__(context)
        self._kinds = games.for_practice()
        self._rows = [*self._kinds, SLIPS]
        self._wanted = wanted  # it names a kind until that has opened, or the wait is ended
        self._supply: Supply | None = None  # that is being waited for
        self._remark = ""  # why there was nothing to open
        self.selected = self._rows.index(wanted.kind) if wanted.kind else 0

    def refresh(self) -> None:
        self._slips = Slips(self.context)
        self._unfinished = {
            name: saved_games.last_unfinished(self.context, [kind.records.kind])
            for name, kind in self._kinds.items()
        }
        self._grades = {name: self._grade_now(name) for name in self._kinds}
        if self._wanted.grade:
            self._grades[self._wanted.kind] = self._wanted.grade
        super().refresh()

    def _grade_now(self, name: str) -> int:
        records = self._kinds[name].records
        if begun := self._unfinished[name]:
            return records.grade_of(begun.saved)
        return next_grade(self.context.archive, records)

    def _to_resume(self, name: str) -> Start | None:
        begun = self._unfinished[name]
        records = self._kinds[name].records
        return begun if begun and records.grade_of(begun.saved) == self._grades[name] else None

    def list_items(self) -> Iterator[Item]:
        for name, kind in self._kinds.items():
            grade = self._grades[name]
            status = f"grade {grade} of {kind.records.grades[-1]}"
            if (begun := self._to_resume(name)) and begun.saved.played:
                status = f"grade {grade}, in play"
            about = f"{kind.about(grade)} {_ABOUT_GRADES}"
            yield Item(
                Row(kind.records.heading, status), partial(Open, Practise(name, grade)), about
            )
        count = len(self._slips.to_mend())
        status = f"{count} to mend" if count else "none to mend"
        if self._slips.question:
            status = f"{count} so far" if count else ""
        yield Item(Row("Your own slips", status), partial(Open, Practise(SLIPS)), _ABOUT_SLIPS)

    def keymap(self) -> Keymap:
        return Keymap((keys.CANCEL,)) if self._supply else super().keymap()

    def update(self, event: Event) -> Effect:
        match event:
            case Solved(question, answer):
                for supply in {self._slips, self._supply or self._slips}:
                    supply.learn(question, answer)
            case Press(keys.CANCEL):
                self._stop_waiting()
            case Press(keys.EASIER | keys.HARDER as key):
                self._change_grade(1 if key is keys.HARDER else -1)
            case Press():
                self._remark = ""
        if not self._supply and (chosen := super().update(event)).go:
            return chosen
        self.items = list(self.list_items())
        go = self._open_wanted() if self._wanted.kind else None
        job = self._supply.question if self._supply else None
        return Effect(go, job=job, idle_job=self._slips.question, notes=self._slips.take_notes())

    def _change_grade(self, by: int) -> None:
        name = self._rows[self.selected]
        if name not in self._kinds:
            raise InputError("Your own slips have no grade.")
        self._remark = ""
        if self._grades[name] + by in self._kinds[name].records.grades:
            self._grades[name] += by

    def _open_wanted(self) -> Play | None:
        name, _, seed, after = self._wanted
        if name == SLIPS:
            self._supply = self._slips
        elif not self._supply:
            if (begun := self._to_resume(name)) and not after and seed is None:
                self._stop_waiting()
                return Play(begun)
            self._supply = Maker(self.context, self._kinds[name].records, self._grades[name], seed)
        supply = self._supply
        ready = supply.ready(after)
        if ready or not supply.question:
            self._remark = "" if ready else supply.progress
            self._stop_waiting()
        return ready

    def _stop_waiting(self) -> None:
        self._wanted = Practise()
        self._supply = None

    def scene(self) -> Scene:
        said = self._supply.progress if self._supply else self._remark
        return super().scene()._replace(message=[(said, "strong")]) if said else super().scene()
