"""Plain mode: the same screens, a line at a time. It only ever appends."""

import re
import sys
import threading
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager, suppress
from io import TextIOWrapper
from typing import Any

from pegwaterloo import analysis
from pegwaterloo.control import keys
from pegwaterloo.control.app import App
from pegwaterloo.control.events import Click, Event, Front, Paste, Press, Solved, Tick
from pegwaterloo.control.keys import Binding
from pegwaterloo.control.scene import Listing, Month, Scene
from pegwaterloo.control.screen import Context, Open
from pegwaterloo.engine.errors import InputError
from pegwaterloo.engine.wording import printable, quoted, sentence
from pegwaterloo.render import spoken
from pegwaterloo.render.phrases import said
from pegwaterloo.session import new_app, open_store
from pegwaterloo.store.database import Database
from pegwaterloo.terminal.signals import Interrupt, Signals

_LONGEST_LINE = 2**16


def play(first_place: Callable[[Context], Open]) -> int:
    signals = Signals(handles_stops=False)
    with open_store() as store:
        app = new_app(store)
        app.go(first_place(app.context))
        with suppress(Interrupt):
            return _Session(app, store.database, signals).run()
    return signals.exit_status or 0


class _Session:
    """Reads lines and prints replies. Whenever it waits, it heeds signals and retries saves."""

    def __init__(self, app: App, database: Database, signals: Signals) -> None:
        self._app = app
        self._database = database
        self._signals = signals
        self._dialogue = Dialogue(app, self._answer)

    def run(self) -> int:
        self._print(self._dialogue.begin())
        lines = _input()
        while not self._app.has_quit:
            was_behind = self._database.is_behind
            try:
                with self._waiting():
                    line = next(lines, None)
            except OSError:  # the terminal has vanished
                return self._signals.exit_status or 1
            if line is None:
                break
            if was_behind:
                self._database.catch_up()
                self._app.update(Front())
            self._print(self._dialogue.reply(line))
        return self._signals.exit_status or 0

    def _answer(self, question: Any) -> object:
        with self._waiting():
            return analysis.answer(question, lambda examined: True)

    def _print(self, lines: Iterable[str]) -> None:
        for line in filter(None, lines):
            with self._signals.interrupting():
                print(printable(line), flush=True)

    @contextmanager
    def _waiting(self) -> Iterator[None]:
        """A read cannot be given a time limit on every system, so a thread does the retrying."""
        is_done = threading.Event()
        retrying = threading.Thread(target=self._retry, args=[is_done])
        if self._database.is_behind:
            retrying.start()
        try:
            with self._signals.interrupting():
                yield
        finally:
            is_done.set()
            if retrying.is_alive():
                retrying.join()

    def _retry(self, is_done: threading.Event) -> None:
        while self._database.is_behind and not is_done.wait(self._database.retry_seconds):
            self._database.catch_up()
            if notice := self._dialogue.fresh_notice():
                with suppress(OSError):
                    print(printable(notice), flush=True)


def _input() -> Iterator[str]:
    if isinstance(sys.stdin, TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    while line := sys.stdin.readline(_LONGEST_LINE + 1) if sys.stdin else "":
        yield line
        while len(line) > _LONGEST_LINE and not line.endswith("\n"):  # the rest of a refused line
            line = sys.stdin.readline(_LONGEST_LINE + 1)


def _is_named(binding: Binding, word: str) -> bool:
    return binding.is_spoken and word in (binding.word, binding.label, binding.cap.lower())


class Dialogue:
    """Turns a line into an event, and says what that changed."""

    def __init__(self, app: App, answer: Callable[..., object]) -> None:
        self._app = app
        self._answer = answer
        self._notice = ""
        self._was_picture = False
        self._aside: list[str] = []

    def begin(self) -> Iterator[str]:
        self._think()
        scene = self._app.scene()
        self._aside = spoken.aside(scene)
        yield self.fresh_notice()
        yield from spoken.arrival(scene)
        yield from self._play_out(scene)

    def reply(self, line: str) -> Iterator[str]:
        app = self._app
        word = " ".join(line.lower().replace("\ufeff", "").split())
        self._close_picture(word)
        scene = app.scene()
        self._was_picture = scene.is_picture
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

    def _close_picture(self, word: str) -> None:
        """A picture that has been told need not stay, unless the word leads on to the next."""
        shown = self._app.keymap().shown
        onward = [key for key in shown if key not in (keys.CLOSE, keys.QUIT)]
        if (
            keys.CLOSE in shown
            and word != "list"
            and not any(_is_named(key, word) for key in onward)
        ):
            self._app.update(Press(keys.CLOSE))

    def _meaning(self, word: str, scene: Scene) -> Event:
        shown, hidden, manual = self._app.keymap()
        for binding in shown + hidden:
            if _is_named(binding, word):
                return Press(binding.original, binding.keys.split()[0])
        if manual and any(binding.is_spoken and word == binding.word for binding in manual.keys):
            raise InputError(f"{word} does nothing now")
        targets: dict[str, Hashable] = {str(at + 1): at for at in range(len(spoken.rows_of(scene)))}
        targets |= {
            row.label.lower().rstrip("."): at
            for at, row in list(enumerate(spoken.rows_of(scene)))[::-1]
        }
        if isinstance(month := scene.body, Month):
            targets = {str(day.day): day.day for day in month.days if day <= month.today}
        for number, stop in enumerate(spoken.move_targets(scene), 1):
            targets[f"move {number}"] = stop
            if not spoken.is_in_play(scene):  # there a bare number may be a square
                targets[str(number)] = stop
        if word in targets:
            return Click(targets[word])
        if re.fullmatch(r"move \d+", word) and (moves := len(spoken.move_targets(scene))):
            raise InputError(f"the moves run from 1 to {moves}")
        if spoken.voice_of(scene) and keys.PASTE in hidden:
            return Paste(word, is_typed=True)
        raise InputError(f"that is no choice here: {quoted(word)}")

    def _send(self, event: Event) -> Iterator[str]:
        app = self._app
        screen = self._app.screen
        app.update(event)
        if app.has_quit:
            return
        if app.screen is not screen:
            yield from self.begin()
            return
        self._think()
        scene = app.scene()
        yield self.fresh_notice()
        yield from self._changes(scene)
        yield from self._play_out(scene)

    def _changes(self, scene: Scene) -> Iterator[str]:
        if scene.is_interrupted:
            yield said(scene.message)
        elif isinstance(form := scene.body, Listing):
            row = form.rows[form.selected]
            yield f"{row.label}: {row.status}. {said(scene.message)}"
        elif isinstance(scene.body, Month):
            yield from spoken.overview(scene)
        else:
            before = self._aside
            self._aside = spoken.aside(scene)
            if scene.is_picture:  # its sentences speak of its marks, so those come first
                yield from (*self._aside, said(scene.message))
                if keys.STEP in scene.keys and not self._was_picture:
                    yield "Type step to go on through it."
                return
            yield f"{scene.news} {said(scene.message)}".strip()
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
            before = scene
            scene = self._app.scene()
            if (scene.news, scene.message) != (before.news, before.message) and scene.message:
                yield from self._changes(scene)

    def _think(self) -> None:
        """Wait for every answer that the screen needs, and skip its animation."""
        app = self._app
        while app.effect.job or app.effect.is_animation:
            question = app.effect.job
            app.update(Solved(question, self._answer(question)) if question else Tick())

    def fresh_notice(self) -> str:
        """What the store has to say, unless that has been said."""
        before = self._notice
        self._notice = self._app.context.archive.notice
        return "" if self._notice == before else self._notice
