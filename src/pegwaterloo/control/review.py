"""The review of any finished game: browse its moves, or try a better one than the slip."""

from bisect import bisect_left
from collections.abc import Hashable, Sequence
from typing import Any, NamedTuple

from pegwaterloo.control import keys
from pegwaterloo.control.events import Click, Event, Press, Solved, Stop, Tick
from pegwaterloo.control.judge import AnyHistory, Judge, Matter
from pegwaterloo.control.keys import Binding, Keymap, Manual
from pegwaterloo.control.lists import selection
from pegwaterloo.control.places import Start
from pegwaterloo.control.scene import Drawing, ListedMove, Scene
from pegwaterloo.control.screen import Ask, Effect, Go, Picture, Play
from pegwaterloo.control.sentences import Words, joined, press

_BROWSING_KEYS = keys.STEP, keys.STEP_BACK, keys.SELECT, keys.PAUSE, keys.START, keys.END
_OWN_KEYS = keys.PLAY_ON, keys.WHY, keys.RETRY, keys.ANSWER, keys.BROWSE, keys.OTHER_LINE
_WHILE_TRYING = keys.ANSWER, keys.WHY, keys.START, keys.END, keys.BROWSE
_MANUAL = Manual(_BROWSING_KEYS + _OWN_KEYS)


class Browsing(NamedTuple):
    is_playing: bool = False
    remark: Words = ""


class Trying(NamedTuple):
    """At the place before the slip, the player looks for a better move."""

    hint: Any = None
    remark: Words = ""


class Judging(NamedTuple):
    """The judge has something to decide, and may be waiting for the solver."""

    matter: Matter
    explains_slip: bool = False  # why was asked of the slip, and trying goes on afterwards


State = Browsing | Trying | Judging


class ReviewScreen:
    def __init__(self, judge: Judge[Any], column: int = 0) -> None:
        self.judge = judge
        self.game = judge.game
        self._column = column  # which of the judge's lines is being browsed
        self.state: State = self._browse(0) if judge.is_won else Judging(Matter.SLIP)

    def update(self, event: Event) -> Effect:
        self.state = self._after(self.state, event)
        go = self._way_out(event)
        while isinstance(self.state, Judging) and not self._question():
            self.state, picture = self._decide(self.state)
            go = go or picture
        is_playing = isinstance(self.state, Browsing) and self.state.is_playing
        pause = keys.STEP_SECONDS if is_playing else None
        return Effect(go, pause=pause, job=self._question() or self.judge.next_question())

    def _after(self, state: State, event: Event) -> State:
        """The state machine. Going to a place in the line takes back any try."""
        at = self.game.history.at
        end = len(self._line.moves)
        match state, event:
            case _, Solved(question, answer):
                self.judge.learn(question, answer)
                if self._column:
                    self._seek(at)  # that line may have changed
            case Browsing(is_playing=True), Tick():
                return self._browse(at + 1, is_playing=at + 1 < end)
            case Browsing(is_playing=True), Press(keys.PAUSE):
                return Browsing()
            case _, Press(keys.PAUSE):
                return self._browse(0 if at == end else at, is_playing=True)
            case _, Press(keys.STEP):
                return self._browse(at + 1)
            case _, Press(keys.STEP_BACK):
                return self._browse(at - 1)
            case _, Press(keys.SELECT):
                stops = self.judge.stops(self._line)
                return self._browse(
                    stops[selection(bisect_left(stops, at), range(len(stops)), event)]
                )
            case _, Press(keys.START):
                return self._browse(0)
            case _, Press(keys.END):
                return self._browse(end)
            case _, Press(keys.BROWSE):
                return self._browse(at)
            case _, Press(keys.OTHER_LINE):
                self._column = 1 - self._column
                return self._browse(at)
            case _, Click(Stop() as stop):
                self._column = stop.column
                return self._browse(stop.at)
            case _, Press(keys.RETRY):
                return Judging(Matter.SLIP)
            case Browsing(), Press(keys.WHY):
                return Judging(Matter.WHY)
            case Trying() | Judging(Matter.SLIP | Matter.TRY), Press(keys.WHY):
                return Judging(Matter.SLIP, explains_slip=True)
            case Trying(hint), Press(keys.HINT) if hint is not None:
                self.game.history = self.game.history.play(hint)
                return Judging(Matter.TRY)
            case _, Press(keys.HINT):
                return self._try_again()._replace(hint=self.judge.better())
            case Trying(), _:
                self.judge.handle(event)
                if self.game.history.at > at:
                    return Judging(Matter.TRY)
        return state

    def _decide(self, state: Judging) -> tuple[State, Picture | None]:
        """The state after the judge's decision, and any picture of its grounds."""
        judge = self.judge
        match state:
            case Judging(Matter.SLIP, explains_slip) if judge.slip is None:
                return Judging(Matter.WHY) if explains_slip else Browsing(
                    remark=judge.without_slip()
                ), None
            case Judging(Matter.SLIP, explains_slip=True):
                self._seek((judge.slip or 0) + 1)
                return Judging(Matter.WHY, explains_slip=True), None
            case Judging(Matter.SLIP):
                return self._try_again(), None
            case Judging(Matter.WHY, explains_slip):
                why = judge.why()
                pages, remark = (why, "") if isinstance(why, list) else ([], why)
                state_after = self._try_again(remark) if explains_slip else Browsing(remark=remark)
                return state_after, _picture(pages)
        keeps, words, why_not = judge.ruling()
        if not keeps:
            return self._try_again(words), _picture(why_not)
        onward = "" if self.game.is_over else press(keys.PLAY_ON, "to carry on from here.")
        return Browsing(remark=joined(words, onward)), None

    def _way_out(self, event: Event) -> Go | None:
        game = self.game
        match event:
            case Press(keys.PLAY_ON):
                return Play(Start(game.branch()))
            case Press(keys.TYPE):
                return Ask(self.judge.typing_prompt, "play")
        return None

    def _question(self) -> Hashable | None:
        return self.judge.question(self.state.matter) if isinstance(self.state, Judging) else None

    @property
    def _heading(self) -> str:
        """That of the line being browsed. Par's may be asked for before it is known."""
        headings = list(self.judge.lines())
        return headings[min(self._column, len(headings) - 1)]

    @property
    def _line(self) -> AnyHistory:
        return self.judge.lines()[self._heading]

    def _seek(self, at: int) -> None:
        game = self.game
        game.history = self._line.seek(at)
        if game.history.last_move is not None:
            game.cursor = game.cursor_on(game.history.last_move, True)

    def _browse(self, at: int, is_playing: bool = False) -> Browsing:
        self._seek(at)
        return Browsing(is_playing)

    def _try_again(self, remark: Words = "") -> Trying:
        self._seek(self.judge.slip or 0)
        self.judge.begin_try()
        return Trying(remark=remark)

    def keymap(self) -> Keymap:
        if isinstance(self.state, Trying):
            shown, hidden, _ = self.judge.trying_keys()
            return Keymap(shown, (*hidden, *_WHILE_TRYING), _MANUAL)
        own: list[Binding] = []
        hidden = _BROWSING_KEYS
        if self.judge.slip is not None:
            own.append(keys.RETRY)
            hidden += (keys.ANSWER,)
        if self.judge.can_explain:
            own.append(keys.WHY)
        if len(self.judge.lines()) > 1:
            own.append(keys.OTHER_LINE.called("your line" if self._column else "par's line"))
        shown = keys.STEP_BACK, keys.STEP, *own, keys.PLAY_ON, keys.START, keys.END
        return Keymap(shown, hidden, _MANUAL)

    def scene(self) -> Scene:
        body, message, _ = self._drawing()
        headings = enumerate(self.judge.lines())
        return Scene(
            "Review",
            self.game.title(self.game.saved()),
            body,
            message,
            lists={heading: self._listed(column, heading) for column, heading in headings},
            asks_for=self.judge.asks_for,
        )

    def _drawing(self) -> Drawing:
        judge = self.judge
        match self.state:
            case Trying(hint, remark):
                drawing = judge.trying(hint)
            case Browsing(_, ""):
                return judge.reason_here() or judge.browsing(self._heading)
            case Browsing(_, remark):
                drawing = judge.browsing(self._heading)
            case Judging(matter):
                words = "Looking for the slip..." if matter is Matter.SLIP else "Thinking..."
                return judge.browsing(self._heading)._replace(message=[(words, "text")])
        return drawing._replace(message=[(remark, "strong")]) if remark else drawing

    def _listed(self, column: int, heading: str) -> list[ListedMove]:
        line = self.judge.lines()[heading]
        history = self.game.history
        stops = self.judge.stops(line)
        # A try is not in the list, which stays at the last move that the two share.
        at = history.at
        while history.played[:at] != line.moves[:at]:
            at -= 1
        current = bisect_left(stops, at) if heading == self._heading else None
        return [
            move._replace(target=Stop(column, stops[number]), is_selected=number == current)
            for number, move in enumerate(self.judge.listed(line), 1)
        ]


def _picture(pages: Sequence[Drawing]) -> Picture | None:
    return Picture(pages, keys.WHY) if pages else None
