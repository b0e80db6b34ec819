"""The only event loop. It draws the app's scene, runs its job, and waits for what comes next."""

import time
from collections.abc import Callable

from pegwaterloo import analysis
from pegwaterloo.control.app import App
from pegwaterloo.control.events import Click, Drag, Event, Front, Key, Paste, Tick
from pegwaterloo.control.screen import Context, Open, Screen
from pegwaterloo.render.canvas import Canvas
from pegwaterloo.render.frame import render
from pegwaterloo.render.theme import theme_for
from pegwaterloo.session import new_app, open_store
from pegwaterloo.store.store import Store
from pegwaterloo.terminal.keyboard import Input, Pointer
from pegwaterloo.terminal.signals import CAN_STOP, Signals
from pegwaterloo.terminal.window import Terminal
from pegwaterloo.worker import Job

_IDLE_SECONDS = 1.0  # a signal ends a read early, unless it came just before the read began
_THINKING_SECONDS = 0.01
_READS_OF_A_DEAD_TERMINAL = 200


def play(first_place: Callable[[Context], Open]) -> int:
    """Run the app until it is left, and return the exit status."""
    terminal = Terminal()
    signals = Signals()  # before curses starts, or it would install handlers of its own
    with open_store() as store:
        app = new_app(store)
        app.go(first_place(app.context))
        with terminal:
            return Loop(app, terminal, store, signals).run()


def frame(app: App, has_unicode: bool = True) -> Canvas:
    context = app.context
    return render(app.scene(), context.size, theme_for(context.settings.look, has_unicode))


class Loop:
    _canvas: Canvas  # as last painted, which is what a click was aimed at

    def __init__(self, app: App, terminal: Terminal, store: Store, signals: Signals) -> None:
        self._app = app
        self._terminal = terminal
        self._store = store
        self._signals = signals
        self._job: Job | None = None
        self._tick_at: float | None = None
        self._instant_reads = 0
        self._is_drawn = False
        self._retry_at = 0.0
        self._held: tuple[Screen, Click] | None = None  # where the mouse's button went down

    def run(self) -> int:
        self._handle(self._terminal.size())
        while not self._app.has_quit:
            if (size := self._terminal.size()) != self._app.context.size:
                self._handle(size)
            if not self._is_drawn:
                self._is_drawn = True
                self._canvas = frame(self._app, self._terminal.has_unicode)
                self._terminal.paint(self._canvas)
                self._terminal.share(self._app.shared.text if self._app.shared else "")
                self._think()
            self._wait()
            self._catch_up()
            if self._instant_reads > _READS_OF_A_DEAD_TERMINAL:
                return 1
            if (status := self._heed_signals()) is not None:
                return status
        return 0

    def _heed_signals(self) -> int | None:
        """The exit status, if it is time to go."""
        signals = self._signals
        if signals.wants_stop:
            self._terminal.leave()
            signals.stop(whole_job=False)
        # A stopped job that is killed wakes in the background, and must not touch the terminal.
        if signals.was_continued and signals.exit_status is None:
            self._terminal.take_over()
            signals.was_continued = False
        return signals.exit_status

    def _handle(self, event: Event) -> None:
        before = self._app.effect.pause
        self._app.update(event)
        self._is_drawn = False
        pause = self._app.effect.pause
        if pause is None:
            self._tick_at = None
        elif isinstance(event, Tick) or self._tick_at is None or pause != before:
            self._tick_at = time.monotonic() + pause

    def _think(self) -> None:
        """Keep the one job on the question that the app asks now."""
        question = self._app.effect.job or self._app.effect.idle_job
        job = self._job
        if job and job.question != question:
            job.is_cancelled = True
        if question and (job is None or job.is_cancelled):
            self._job = Job(analysis, question, after=job)

    def _catch_up(self) -> None:
        """No key waits for a store that has failed us; it is tried again between them."""
        database = self._store.database
        if database.is_behind and time.monotonic() >= self._retry_at:
            database.catch_up()
            self._retry_at = time.monotonic() + database.retry_seconds
            self._is_drawn = False  # the notice may have changed
            if not database.is_behind:
                self._handle(Front())

    def _wait(self) -> None:
        """Handle whichever comes first: input, an answer, or the end of a pause."""
        job = self._job if self._job and not self._job.is_cancelled else None
        started = time.monotonic()
        seconds = _THINKING_SECONDS if job else _IDLE_SECONDS
        if self._store.database.is_behind:
            seconds = min(seconds, self._store.database.retry_seconds)
        if self._tick_at is not None:
            seconds = min(seconds, max(0, self._tick_at - started))
        received = self._terminal.read(seconds)
        # A terminal that has vanished without a signal answers every read at once, with nothing.
        is_instant = received is None and time.monotonic() - started < seconds / 4
        self._instant_reads = self._instant_reads + 1 if is_instant else 0
        for item in received or ():
            if not self._app.has_quit:
                self._receive(item)
        if received is not None:
            return
        if job and job.result:
            job.is_cancelled = True
            self._handle(job.result)
        elif self._tick_at is not None and time.monotonic() >= self._tick_at:
            self._handle(Tick())

    def _receive(self, item: Input) -> None:
        match item:
            case Pointer():
                self._point(item)
            case Key("ctrl+z") if CAN_STOP:
                # A raw terminal leaves it to us to stop the job, script and all.
                self._terminal.leave()
                self._signals.stop(whole_job=True)
            case Key("ctrl+l"):
                self._terminal.take_over()
            case Key() | Paste():
                self._handle(item)

    def _point(self, pointer: Pointer) -> None:
        event = self._canvas.clicked(pointer.x, pointer.y)
        screen = self._app.screen
        held = self._held
        self._held = None
        if event and pointer.is_down:
            self._held = (screen, event) if isinstance(event, Click) else None
            self._handle(event)
        elif isinstance(event, Click) and held and held[0] is screen and held[1] != event:
            self._handle(Drag(held[1].target, event.target))
