"""Where `learn` opens."""

from collections.abc import Callable

from pegwaterloo.cli.options import Options
from pegwaterloo.content.course import COURSE
from pegwaterloo.control import course
from pegwaterloo.control.destinations import Page
from pegwaterloo.control.screen import Context, Open
from pegwaterloo.engine.errors import InputError
from pegwaterloo.engine.wording import quoted


def lesson_place(options: Options) -> Callable[[Context], Open]:
    if options.lesson is None:
        return lambda context: Open(Page.COURSE)
    name = options.lesson.lower()
    if name not in COURSE:
        raise InputError(f"there is no lesson {quoted(name)}; try {', '.join(COURSE)}")
    return lambda context: course.begin(context, name)
