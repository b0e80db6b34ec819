"""The list of the course's lessons."""

from collections.abc import Iterator
from functools import partial

from pegwaterloo.content.course import COURSE
from pegwaterloo.control import course, progress
from pegwaterloo.control.lists import Item, Menu
from pegwaterloo.control.scene import Row
from pegwaterloo.control.screen import Play


class CourseMenu(Menu):
    heading = "Learn", ""

    def list_items(self) -> Iterator[Item]:
        lessons = progress.lessons(self.context.archive)
        self._undone = [at for at, done in enumerate(lessons.values()) if not done.is_done]
        for name, done in lessons.items():
            row = Row(COURSE[name].title, _status(done))
            yield Item(row, partial(self._begin, name), COURSE[name].about)

    def refresh(self) -> None:
        """The selection stays on its lesson until that is done, and then moves on."""
        was_undone = not self.items or self.selected in self._undone
        super().refresh()
        if was_undone:
            self.selected = next((at for at in self._undone if at >= self.selected), self.selected)

    def _begin(self, name: str) -> Play:
        return course.begin(self.context, name)


def _status(done: progress.Done) -> str:
    if done.is_done:
        return "done with help" if done.helped else "done"
    count = len(done.alone) + len(done.helped)
    return f"{count} of {len(done.exercises)}" if count else ""
