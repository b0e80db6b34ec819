"""Plain mode: the same screens, a line at a time. It only ever appends."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from io import TextIOWrapper

from pegwaterloo import analysis
from pegwaterloo.control import keys
from pegwaterloo.control.app import App
from pegwaterloo.control.events import Click, Event, Front, Paste, Press, Solved, Tick
from pegwaterloo.control.scene import Battlefield, Listing, Month, PegTable, Scene
from pegwaterloo.control.screen import Context, Open
from pegwaterloo.engine.errors import InputError
from pegwaterloo.engine.wording import printable, quoted, sentence
from pegwaterloo.render import spoken
from pegwaterloo.session import new_app, open_store

_LONGEST_LINE = 2**16


def play(first_place: Callable[[Context], Open]) -> int:
    with open_store() as store, suppress(KeyboardInterrupt):
        app = new_app(store)
        app.context.is_plain = True
        app.go(first_place(app.context))
        dialogue = Dialogue(app, lambda question: analysis.answer(question, lambda examined: True))
        _print(dialogue.begin())
        for line in _input():
            if store.database.is_behind:
                store.database.catch_up()
                app.update(Front())
            _print(dialogue.reply(line))
            if app.has_quit:
                break
    return 0


def _input() -> Iterator[str]:
    if isinstance(sys.stdin, TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    while line := sys.stdin.readline(_LONGEST_LINE + 1) if sys.stdin else "":
        yield line
        while len(line) > _LONGEST_LINE and not line.endswith("\n"):  # the rest of a refused line
            line = sys.stdin.readline(_LONGEST_LINE + 1)


def _print(lines: Iterable[str]) -> None:
    for line in filter(None, lines):
        print(printable(line), flush=True)


class Dialogue:
    """Turns a line into an event, and says what that changed."""

    def __init__(self, app: App, answer: Callable[..., object]) -> None:
        self._app, self._answer = app, answer
        self._notice = ""
        self._aside: list[str] = []

    def begin(self) -> Iterator[str]:
        self._think()
        scene = self._app.scene()
        self._aside = spoken.aside(scene)
        yield self._fresh_notice(scene)
        yield from spoken.arrival(scene)
        yield from self._play_out(scene)

    def reply(self, line: str) -> Iterator[str]:
        app, scene = self._app, self._app.scene()
        word = " ".join(line.lower().replace("\ufeff", "").split())
        if len(line) > _LONGEST_LINE:
            yield "That line is longer than 64 KiB."
        elif word in ("board", "list"):
            yield from (word == "list" and list(spoken.move_lists(scene))) or spoken.overview(scene)
        elif word == "moves":
            yield spoken.legal_moves(scene)
        elif word in ("help", "?") and (manual := app.keymap().manual):
            yield from spoken.guide(scene, manual)
        elif word:
            try:
                yield from self._send(self._meaning(word, scene))
            except InputError as error:
                yield f"{sentence(str(error))} {spoken.prompt(scene)}"

    def _meaning(self, word: str, scene: Scene) -> Event:
        shown, hidden, manual = self._app.keymap()
        for binding in shown + hidden:
            if binding.is_spoken and word in (binding.word, binding.label, binding.cap.lower()):
                return Press(binding, binding.keys.split()[0])
        if manual and any(binding.is_spoken and word == binding.word for binding in manual.keys):
            raise InputError(f"{word} does nothing now")
        targets = {str(at + 1): at for at in range(len(spoken.rows_of(scene)))}
        targets |= {
            row.label.lower().rstrip("."): at
            for at, row in list(enumerate(spoken.rows_of(scene)))[::-1]
        }
        if isinstance(month := scene.body, Month):
            targets = {str(day.day): day.day for day in month.days if day <= month.today}
        targets |= {str(at): target for at, target in enumerate(spoken.move_targets(scene), 1)}
        if word in targets:
            return Click(targets[word])
        if isinstance(scene.body, PegTable | Battlefield) and keys.PASTE in hidden:
            return Paste(word, is_typed=True)
        raise InputError(f"that is no choice here: {quoted(word)}")

    def _send(self, event: Event) -> Iterator[str]:
        app, screen = self._app, self._app.screen
        app.update(event)
        if app.has_quit:
            return
        if app.screen is not screen:
            yield from self.begin()
            return
        self._think()
        scene = app.scene()
        yield self._fresh_notice(scene)
        yield from self._changes(scene)
        yield from self._play_out(scene)
        if keys.CLOSE in scene.keys:  # a picture has been told, and need not stay
            app.update(Press(keys.CLOSE))

    def _changes(self, scene: Scene) -> Iterator[str]:
        if scene.is_interrupted:
            yield spoken.said(scene.message)
        elif isinstance(form := scene.body, Listing):
            row = form.rows[form.selected]
            yield f"{row.label}: {row.status}. {spoken.said(scene.message)}"
        elif isinstance(scene.body, Month):
            yield from spoken.overview(scene)
        else:
            before, self._aside = self._aside, spoken.aside(scene)
            if keys.CLOSE in scene.keys:  # its sentences speak of its marks, so those come first
                yield from (*self._aside, spoken.said(scene.message))
                return
            yield f"{scene.news} {spoken.said(scene.message)}".strip()
            # The coach's verdict is worth hearing after every move; a lesson's text only once.
            verdict = self._aside[:1] if scene.is_assisted and scene.news else []
            yield from (line for line in self._aside if line not in before or line in verdict)
            if scene.news and not spoken.is_in_play(scene):
                yield spoken.prompt(scene)

    def _play_out(self, scene: Scene) -> Iterator[str]:
        """Let any moves that are being shown run to their end."""
        while self._app.effect.pause is not None:
            self._app.update(Tick())
            self._think()
            before, scene = scene, self._app.scene()
            if (scene.news, scene.message) != (before.news, before.message) and scene.message:
                yield from self._changes(scene)

    def _think(self) -> None:
        while question := self._app.effect.job:
            self._app.update(Solved(question, self._answer(question)))

    def _fresh_notice(self, scene: Scene) -> str:
        before, self._notice = self._notice, scene.notice
        return "" if scene.notice == before else scene.notice
