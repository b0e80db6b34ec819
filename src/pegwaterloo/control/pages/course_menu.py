"""The list of the course's lessons."""

from collections.abc import Iterator
from functools import partial

from pegwaterloo.content.course import COURSE
from pegwaterloo.control import course, progress
from pegwaterloo.control.lists import Item, Menu
from pegwaterloo.control.scene import Row
from pegwaterloo.control.screen import Play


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
        return course.begin(self.context, name)
