"""The only event loop. It draws the app's scene, runs its job, and waits for what comes next."""

import sys
import time
from collections.abc import Callable

from pegwaterloo.control.app import App
from pegwaterloo.control.events import Click, Drag, Event, Key, Paste, Refresh, Tick
from pegwaterloo.control.screen import Context, Open, Screen
from pegwaterloo.render.canvas import Canvas
from pegwaterloo.render.frame import render
from pegwaterloo.render.theme import theme_for
from pegwaterloo.session import Session, open_session
from pegwaterloo.terminal.keyboard import Input, Pointer
from pegwaterloo.terminal.signals import CAN_STOP, Signals
from pegwaterloo.terminal.window import Terminal
from pegwaterloo.worker import Job

_IDLE_SECONDS = 1.0  # a signal ends a read early, unless it came just before the read began
_THINKING_SECONDS = 0.003  # a review is dozens of short jobs, and each is noticed this late
_READS_OF_A_DEAD_TERMINAL = 200
_LONGEST_UNDRAWN_SECONDS = 0.5  # however many keys are waiting
_REACTION_SECONDS = 0.25  # no one answers what they see sooner
_FIRST_REPEAT_SECONDS = 0.75  # a held key has begun to repeat by then
_REPEAT_SECONDS = 0.12  # and repeats at least this often


def play(first_screen: Callable[[Context], Open]) -> int:
    """Run the app until it is left, and return the exit status."""
    terminal = Terminal()
    signals = Signals()  # before curses starts, or it would install handlers of its own
    with open_session() as session:
        session.app.go(first_screen(session.app.context))
        with terminal:
            return Loop(session, terminal, signals).run()


def frame(app: App, has_unicode: bool = True) -> Canvas:
    context = app.context
    return render(app.scene(), context.size, theme_for(context.settings.look, has_unicode))


class EndingGuard:
    """Keeps an ending in sight against an Enter, Space or click that was meant for the game."""

    def __init__(self) -> None:
        self._drawn_at: float | None = None
        self._deaf_until = 0.0
        self._doubted: list[Event] = []  # a key that may be the first repeat of a held one
        self.doubts_until: float | None = None

    def drawn(self, is_ending: bool, is_moving: bool, now: float) -> None:
        if not is_ending:
            self._drawn_at = None
        elif self._drawn_at is None or is_moving:
            self._drawn_at = now
            self._deaf_until = now + _REACTION_SECONDS

    def admit(self, event: Event, is_ending: bool, now: float) -> list[Event]:
        """The events that are to act now."""
        doubted = self.release()
        if not is_ending:
            self._drawn_at = None
        is_onward = isinstance(event, Click) or (
            isinstance(event, Key) and event.name in ("enter", "space")
        )
        if not (is_ending and is_onward):
            return [*doubted, event]
        if self._drawn_at is None or now < self._deaf_until or doubted:
            self._deaf_until = now + _REACTION_SECONDS
            return []
        if isinstance(event, Key) and now < self._drawn_at + _FIRST_REPEAT_SECONDS:
            self._doubted = [event]
            self.doubts_until = now + _REPEAT_SECONDS
            return []
        return [event]

    def release(self) -> list[Event]:
        """The key that was in doubt, if any."""
        doubted, self._doubted, self.doubts_until = self._doubted, [], None
        return doubted


class QuestionGuard:
    """Keeps a question open against the keys that came with it, such as the rest of a paste."""

    def __init__(self) -> None:
        self._deaf_until: float | None = None  # None until a question is drawn

    def drawn(self, is_question: bool, now: float) -> None:
        if not is_question:
            self._deaf_until = None
        elif self._deaf_until is None:
            self._deaf_until = now + _REACTION_SECONDS

    def admits(self, event: Event, is_question: bool, now: float) -> bool:
        if not is_question:
            self._deaf_until = None
        if not is_question or event == Key("ctrl+c"):
            return True
        if self._deaf_until is not None and now >= self._deaf_until:
            return True
        self._deaf_until = now + _REACTION_SECONDS
        return False


class Loop:
    _canvas: Canvas  # as last painted

    def __init__(self, session: Session, terminal: Terminal, signals: Signals) -> None:
        self._session = session
        self._app = session.app
        self._terminal = terminal
        self._store = session.store
        self._signals = signals
        self._job: Job | None = None
        self._tick_at: float | None = None
        self._instant_reads = 0
        self._is_drawn = False
        self._draw_by = 0.0
        self._guard = EndingGuard()
        self._question_guard = QuestionGuard()
        self._read = _reader(terminal)
        self._polled: tuple[float, object] = 0.0, None  # when, and the screen and the saves then
        self._held: tuple[Screen, Click] | None = None  # where the mouse's button went down

    def run(self) -> int:
        self._handle(self._terminal.size())
        while not self._app.has_quit:
            if (size := self._terminal.size()) != self._app.context.size:
                self._handle(size)
            if not self._is_drawn:
                self._terminal.share(self._app.shared.text if self._app.shared else "")
                # One frame does for all the keys that are waiting.
                if time.monotonic() >= self._draw_by or not self._terminal.has_input():
                    self._draw()
                    self._think()
            if not self._listen():
                self._wait()
            self._catch_up()
            if self._instant_reads > _READS_OF_A_DEAD_TERMINAL:
                return 1
            if (status := self._heed_signals()) is not None:
                return status
        return 0

    def _draw(self) -> None:
        app = self._app
        scene = app.scene()
        terminal = self._terminal
        theme = theme_for(app.context.settings.look, terminal.has_unicode, terminal.has_palette)
        self._canvas = render(scene, app.context.size, theme)
        self._terminal.paint(self._canvas)
        self._is_drawn = True
        self._guard.drawn(scene.is_ending, app.effect.is_animation, time.monotonic())
        self._question_guard.drawn(scene.is_question, time.monotonic())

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
        if self._is_drawn:
            self._draw_by = time.monotonic() + _LONGEST_UNDRAWN_SECONDS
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
            from pegwaterloo import analysis  # the first frame should not wait for it

            self._job = Job(analysis, question, after=job)

    def _catch_up(self) -> None:
        """No key waits for a store that has failed us; it is tried again between them."""
        database = self._store.database
        if database.catch_up_when_due():
            self._is_drawn = False  # the notice may have changed
            if not database.is_behind:
                self._handle(Refresh())

    def _listen(self) -> bool:
        """Look at the friends' folder now and then, and after a move. True if there was news."""
        session = self._session
        app = self._app
        last, then = self._polled
        state = app.screen, self._store.saves
        if then == state and time.monotonic() < last + session.seconds_between_polls:
            return False
        self._polled = time.monotonic(), state
        top_lines = app.call, app.notice
        if needs_refresh := session.listen():
            self._handle(Refresh())
        if session.take_ring():
            self._terminal.ring()
        if has_news := needs_refresh or top_lines != (app.call, app.notice):
            self._is_drawn = False
        return has_news

    def _wait(self) -> None:
        """Handle whichever comes first: input, an answer, or the end of a pause."""
        job = self._job if self._job and not self._job.is_cancelled else None
        started = time.monotonic()
        seconds = (
            _THINKING_SECONDS if job else min(_IDLE_SECONDS, self._session.seconds_between_polls)
        )
        if self._store.database.is_behind:
            seconds = min(seconds, self._store.database.retry_seconds)
        for deadline in (self._tick_at, self._guard.doubts_until):
            if deadline is not None:
                seconds = min(seconds, max(0, deadline - started))
        received = self._read(seconds)
        # A terminal that has vanished without a signal answers every read at once, with nothing.
        is_instant = received is None and time.monotonic() - started < seconds / 4
        self._instant_reads = self._instant_reads + 1 if is_instant else 0
        for item in received or ():
            if not self._app.has_quit:
                self._receive(item)
        if received is not None:
            return
        if time.monotonic() >= (self._guard.doubts_until or float("inf")):
            self._handle(*self._guard.release())
        elif job and job.result:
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
                self._offer(item)

    def _offer(self, event: Event) -> None:
        scene = self._app.scene()
        if not self._question_guard.admits(event, scene.is_question, time.monotonic()):
            return
        for each in self._guard.admit(event, scene.is_ending and not scene.line, time.monotonic()):
            self._handle(each)

    def _point(self, pointer: Pointer) -> None:
        # The targets of a frame that is out of date would mean something else to this screen.
        canvas = self._canvas if self._is_drawn else frame(self._app, self._terminal.has_unicode)
        event = canvas.clicked(pointer.x, pointer.y)
        screen = self._app.screen
        held = self._held
        self._held = None
        if event and pointer.is_down:
            self._held = (screen, event) if isinstance(event, Click) else None
            self._offer(event)
        elif isinstance(event, Click) and held and held[0] is screen and held[1] != event:
            self._offer(Drag(held[1].target, event.target))


def _reader(terminal: Terminal) -> Callable[[float], list[Input] | None]:
    if terminal.marks_pastes:
        return terminal.read
    from pegwaterloo.terminal.bursts import Bursts  # few terminals need it, and the start is tight

    return Bursts(terminal.read, "utf-8" if sys.platform == "win32" else "latin-1").read
