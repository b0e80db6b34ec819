"""The review of any game: browse its moves, or try a better one than a slip."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import Any, Generic

from pegwaterloo.control import keys
from pegwaterloo.control.events import Click, Event, Paste, Press, Solved, Stop, Tick
from pegwaterloo.control.history import History, M, P
from pegwaterloo.control.keys import Binding, Keymap, Manual
from pegwaterloo.control.lists import selection
from pegwaterloo.control.places import Review, Start
from pegwaterloo.control.play.answers import Wait
from pegwaterloo.control.play.game import Game
from pegwaterloo.control.play.opponents import Nobody
from pegwaterloo.control.play.parts import Parts
from pegwaterloo.control.scene import Drawing, ListedMove, Scene
from pegwaterloo.control.screen import Ask, Effect, Go, Picture, Play
from pegwaterloo.control.sentences import Words, joined, press
from pegwaterloo.engine.errors import InputError

_BROWSING_KEYS = keys.STEP, keys.STEP_BACK, keys.SELECT, keys.PAUSE, keys.START, keys.END
_OWN_KEYS = keys.PLAY_ON, keys.WHY, keys.RETRY, keys.ANSWER, keys.BROWSE, keys.OTHER_LINE
_MANUAL = Manual(_BROWSING_KEYS + _OWN_KEYS)


class Browsing:
    def __init__(self, is_playing: bool = False, remark: Words = "") -> None:
        self.is_playing = is_playing
        self.remark = remark


class Trying:
    """At the place before the slip, the player looks for a better move."""

    def __init__(self, hint: Any = None, remark: Words = "") -> None:
        self.hint = hint
        self.remark = remark


class Seeking:
    """The coach is looking for the slip."""

    def __init__(self, explains: bool = False) -> None:
        self.explains = explains  # why was asked of it


class Judging:
    """The coach is judging the move that was tried."""


class Explaining:
    """The coach is working out why the position shown is lost."""

    def __init__(self, then_tries: bool = False) -> None:
        self.then_tries = then_tries


State = Browsing | Trying | Seeking | Judging | Explaining


class ReviewScreen(Generic[P, M]):
    def __init__(self, game: Game[P, M], parts: Parts[P, M], title: str, place: Review) -> None:
        self.game = game  # it is only read
        self.controller = parts.controller
        self.coach = parts.coach
        self.view = parts.view
        self.rules = parts.rules
        self._title = title
        self._answers = place.answers
        for question, answer in self._answers:
            self.coach.learn(question, answer)
        self._column = place.column  # which of the view's lines is being browsed
        self.shown = game.history
        self._seek(game.history.at)
        self._go: Go | None = None  # where the event in hand leads
        self.state: State = self._browse(0) if game.is_won else Seeking()

    def update(self, event: Event) -> Effect:
        self._go = None
        self.state = self._after(self.state, event)
        while not isinstance(decided := self._decided(self.state), Wait | None):
            self.state = decided
        is_playing = isinstance(self.state, Browsing) and self.state.is_playing
        job = decided.question if decided else self.coach.slips(self.game).question
        if self.game.is_won:
            job = job or self.view.spare_question(self.game)
        return Effect(self._go, pause=keys.STEP_SECONDS if is_playing else None, job=job)

    def _after(self, state: State, event: Event) -> State:
        """The state machine. Going to a place in the line takes back any try."""
        at = self.shown.at
        end = len(self._line.moves)
        match state, event:
            case _, Solved(question, answer):
                self._answers.append(Solved(question, answer))
                self.coach.learn(question, answer)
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
                stops = [0, *self.view.listed(self.game, self._line)]
                selected = selection(bisect_left(stops, at), range(len(stops)), event)
                return self._browse(stops[selected])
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
            case _, Press(keys.PLAY_ON):
                self._go = self._play_on()
            case _, Press(keys.TYPE):
                self._go = Ask("Moves: ", "play")
            case _, Press(keys.RETRY):
                return Seeking()
            case Browsing(), Press(keys.WHY):
                return Explaining()
            case Trying() | Seeking() | Judging(), Press(keys.WHY):
                return Seeking(explains=True)
            case Trying(hint=hint), Press(keys.HINT) if hint is not None:
                return self._tried([hint])
            case _, Press(keys.HINT):
                self._try_again()
                return Trying(self.coach.better(self.shown.now))
            case Trying(), Paste(text):
                return self._tried(self._typed(text))
            case Trying(), _ if (move := self.controller.update(self.shown.now, event)) is not None:
                return self._tried([move])
        return state

    def _decided(self, state: State) -> State | Wait | None:
        """The state that the coach's decision leads to. None if it has nothing to decide."""
        match state:
            case Seeking(explains=explains):
                slips = self.coach.slips(self.game)
                if not slips.places and slips.question:
                    return Wait(slips.question)
                if not slips.places:
                    return Explaining() if explains else Browsing(remark=slips.remark)
                if not explains:
                    return self._try_again()
                self._seek(slips.places[0] + 1)
                return Explaining(then_tries=True)
            case Explaining(then_tries=then_tries):
                why = self.coach.why(self.game, self.shown)
                if isinstance(why, Wait):
                    return why
                pages, remark = (why, "") if isinstance(why, list) else ([], why)
                self._show(pages)
                return self._try_again(remark) if then_tries else Browsing(remark=remark)
            case Judging():
                ruling = self.coach.ruling(self.game, self._slip, self.shown)
                if isinstance(ruling, Wait):
                    return ruling
                self._show(ruling.pages)
                if not ruling.passes:
                    return self._try_again(ruling.words)
                is_over = self.rules.is_over(self.shown.now)
                onward = "" if is_over else press(keys.PLAY_ON, "to carry on from here.")
                return Browsing(remark=joined(ruling.words, onward))
        return None

    def _show(self, pages: Sequence[Drawing]) -> None:
        if pages:
            self._go = Picture(pages, keys.WHY)

    def _typed(self, text: str) -> list[M]:
        position = self.shown.now
        names = self.rules.split_moves(position, text)
        if not names or (names[1:] and not isinstance(self.game.opponent, Nobody)):
            raise InputError("Try one move at a time.")
        moves = []
        for name in names:
            moves.append(self.rules.read_move(position, name))
            position = position.after(moves[-1])
        return moves

    def _tried(self, moves: list[M]) -> Judging:
        for move in moves:
            self.shown = self.shown.play(move)
        self.controller.point_at(self.shown.now, moves[-1], is_made=True)
        return Judging()

    def _play_on(self) -> Play:
        if self.rules.is_over(self.shown.now):
            raise InputError("The game is over here. Go back a step first.")
        moves = " ".join(map(self.rules.write_move, self.shown.played))
        saved = self.game.saved()._replace(moves=moves, played=self.shown.at, assisted=True)
        return Play(Start(saved))

    @property
    def _slip(self) -> int:
        return self.coach.slips(self.game).places[0]

    @property
    def _heading(self) -> str:
        """That of the line being browsed. Par's may be asked for before it is known."""
        headings = list(self.view.lines(self.game))
        return headings[min(self._column, len(headings) - 1)]

    @property
    def _line(self) -> History[P, M]:
        return self.view.lines(self.game)[self._heading]

    def _seek(self, at: int) -> None:
        self.shown = self._line.seek(at)
        self.controller.point_at(self.shown.now, self.shown.last_move, is_made=True)

    def _browse(self, at: int, is_playing: bool = False) -> Browsing:
        self._seek(at)
        return Browsing(is_playing)

    def _try_again(self, remark: Words = "") -> Trying:
        self._seek(self._slip)
        self.controller.point_at(self.shown.now, self.shown.moves[self.shown.at], is_made=False)
        return Trying(remark=remark)

    def keymap(self) -> Keymap:
        if isinstance(self.state, Trying):
            shown, hidden, _ = self.controller.keys(self.shown.now)
            asking = keys.ANSWER.called("answer"), keys.WHY, keys.BROWSE, keys.TYPE
            if not self.controller.is_holding:
                shown += asking
            return Keymap(shown, (*hidden, *asking, keys.PASTE, keys.START, keys.END), _MANUAL)
        own: list[Binding] = []
        hidden = _BROWSING_KEYS
        if self.coach.slips(self.game).places:
            own.append(keys.RETRY)
            hidden += (keys.ANSWER,)
        if len(self.view.lines(self.game)) > 1:
            own.append(keys.OTHER_LINE.called("your line" if self._column else "par's line"))
        else:
            own.append(keys.WHY)
        shown = keys.STEP_BACK, keys.STEP, *own, keys.PLAY_ON, keys.START, keys.END
        return Keymap(shown, hidden, _MANUAL)

    def scene(self) -> Scene:
        body, message, _ = self._drawing()
        headings = enumerate(self.view.lines(self.game))
        lists = {heading: self._listed(column, heading) for column, heading in headings}
        return Scene("Review", self._title, body, message, lists=lists, asks_for=self.view.asks_for)

    def _drawing(self) -> Drawing:
        state = self.state
        if isinstance(state, Trying):
            drawing = self.view.trying(self.game, self.shown.at, state.hint)
        else:
            drawing = self.view.browsing(self.game, self.shown, self._heading)
        if not isinstance(state, Trying | Browsing):
            words = "Looking for the slip..." if isinstance(state, Seeking) else "Thinking..."
            return drawing._replace(message=[(words, "text")])
        return drawing._replace(message=[(state.remark, "strong")]) if state.remark else drawing

    def _listed(self, column: int, heading: str) -> list[ListedMove]:
        line = self.view.lines(self.game)[heading]
        listed = self.view.listed(self.game, line)
        # A try is not in the list, which stays at the last move that the two share.
        at = self.shown.at
        while self.shown.played[:at] != line.moves[:at]:
            at -= 1
        current = next((stop for stop in listed if stop >= at), None)
        if not at or heading != self._heading:
            current = None
        return [
            move._replace(target=Stop(column, stop), is_selected=stop == current)
            for stop, move in listed.items()
        ]
