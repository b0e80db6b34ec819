"""The review of any game: what happened, each slip with a try at a better move, and the moves.

Enter leads through its states in this order: Opening, Reading about a slip, Trying, Reading about
what the try wins, the same for each later slip, and then on to the last page. Browsing is for
going through the moves. In the other states the coach is at work.
"""

from collections.abc import Sequence
from typing import Any, Generic

from pegwaterloo.control import keys
from pegwaterloo.control.archive import SavedGame
from pegwaterloo.control.destinations import AfterReview, Review, Start
from pegwaterloo.control.events import Click, Event, Paste, Press, Solved, Stop, Tick
from pegwaterloo.control.history import History, M, P
from pegwaterloo.control.keys import Binding, Keymap, Manual
from pegwaterloo.control.play.answers import Wait
from pegwaterloo.control.play.browser import Browser
from pegwaterloo.control.play.game import Game
from pegwaterloo.control.play.parts import Parts
from pegwaterloo.control.scene import Drawing, Scene, Takeaway
from pegwaterloo.control.screen import Ask, Effect, Go, Open, Play, Share
from pegwaterloo.control.sentences import Words
from pegwaterloo.engine.errors import InputError

_BROWSING_KEYS = keys.STEP, keys.STEP_BACK, keys.SELECT, keys.PAUSE, keys.START, keys.END
_SLIP_KEYS = keys.SKIP, keys.RETRY, keys.ANSWER
_OTHER_KEYS = keys.WHY, keys.BROWSE, keys.PLAY_ON, keys.OTHER_LINE, keys.SHARE_GAME
_PLAY_ANSWER = Binding(keys.ENTER, keys.NEXT.word).called("play it")
_WHAT_NEXT = Binding("enter", keys.NEXT.word).called("move on")  # as long as "play on"
_PLAYING_KEYS = keys.HINT, _PLAY_ANSWER.original
_MOST_MISSES = 2  # and then the answer is shown
_MANUAL = Manual((keys.GO_ON, *_SLIP_KEYS, *_OTHER_KEYS, *_BROWSING_KEYS))


class Opening:
    """The page that says what happened."""


class Reading:
    """Pages that explain. The arrows turn them, and Enter goes on."""

    def __init__(self, pages: Sequence[Drawing], then: "State", is_asked_for: bool = False) -> None:
        self.pages = pages
        self.then = then
        self.is_asked_for = is_asked_for  # with the key for why, which then puts them away
        self.page = 0

    def turn(self, by: int) -> None:
        self.page = max(0, min(self.page + by, len(self.pages) - 1))


class Trying:
    """At the place before a slip, the player looks for a better move."""

    def __init__(self, hint: Any = None, remark: Words = "") -> None:
        self.hint = hint
        self.remark = remark
        self.is_on_hint = hint is not None  # the cursor is, so Enter plays it


class Browsing:
    def __init__(self, is_playing: bool = False, remark: Words = "") -> None:
        self.is_playing = is_playing
        self.remark = remark


class Seeking:
    """The coach is looking for the first slip from a place on."""

    def __init__(self, start: int, asked: Binding | None = None) -> None:
        self.start = start
        self.asked = asked  # the key that asked for its try at once, or for why in full


class Explaining:
    """The coach is working out why the position shown is lost."""

    def __init__(self, then: Trying | Browsing, is_asked_for: bool = True) -> None:
        self.then = then
        self.is_asked_for = is_asked_for


class Judging:
    """The coach is judging the move that was tried."""


class Answering:
    """The coach is working out the answer to the slip."""


class Closing:
    """The coach is working out what the last page is to say."""


State = Opening | Reading | Trying | Browsing | Seeking | Explaining | Judging | Answering | Closing


class ReviewScreen(Generic[P, M]):
    def __init__(
        self, game: Game[P, M], parts: Parts[P, M], title: str, as_text: str, opened: Review
    ) -> None:
        self.game = game  # it is only read
        self.controller = parts.controller
        self.coach = parts.coach
        self.view = parts.view
        self.rules = parts.rules
        self._title = title
        self._as_text = as_text
        self._answers = opened.answers
        for question, answer in self._answers:
            self.coach.learn(question, answer)
        self._browser = Browser(game, self.view, opened.column)
        self._slip: int | None = None  # the place before the slip that is being gone through
        self._misses: list[M] = []  # the tries that have failed in its place
        self._mended: dict[int, History[P, M]] = {}  # by slip, the try that passed
        self._seek(game.history.at)
        self._go: Go | None = None  # where the event in hand leads
        self._only = opened.slip  # to practise; its try is asked before it is judged again
        self.is_mended_at_once: bool | None = None  # None until a try is judged, or help is given
        self.state: State = self._browse(0) if game.is_won else Opening()
        if self._only:
            self.state = Seeking(0, keys.RETRY)

    @property
    def shown(self) -> History[P, M]:
        return self._browser.shown

    @property
    def slips(self) -> list[int]:
        """The places before the slips that people made, as far as those are decided."""
        if self._only:
            return [self._only.at]
        return self.coach.judgement(self.game).slips(self.game.turns_taken)

    def update(self, event: Event) -> Effect:
        self._go = None
        self.state = self._handle(self.state, event)
        while not isinstance(decided := self._apply_decision(self.state), Wait | None):
            self.state = decided
        unjudged = self.coach.judgement(self.game).question
        spare = self.view.spare_question(self.game)
        job = decided.question if decided else None
        pause = None
        if isinstance(self.state, Browsing):  # its lists and chart show all that there is to find
            job = unjudged or (spare if self.game.is_won else None)
            pause = keys.STEP_SECONDS if self.state.is_playing else None
        return Effect(self._go, pause=pause, job=job, idle_job=unjudged or spare)

    def _handle(self, state: State, event: Event) -> State:
        """The state machine. `_apply_decision` leads out of the states that wait for the coach."""
        match state, event:
            case _, Solved(question, answer):
                self._answers.append(Solved(question, answer))
                self.coach.learn(question, answer)
                if self._browser.column:
                    self._seek(self.shown.at)  # that line may have changed
            case _, Press(keys.SHARE):
                self._go = Share(self._as_text)
            case _, Press(keys.TYPE):
                self._go = Ask("Moves: ", "play")
            case Opening(), Press(keys.NEXT):
                return Seeking(0)
            case Reading(then=then), Press(keys.NEXT):
                return self._resume(then)
            case Reading() as reading, Press(keys.STEP | keys.STEP_BACK as key):
                reading.turn(1 if key is keys.STEP else -1)
            case Reading(then=then, is_asked_for=True), Press(keys.WHY):
                return self._resume(then)
            case Reading(then=Trying() | Browsing() as then), Press(keys.CLOSE):
                return self._resume(then)
            case Browsing(), Press(keys.WHY):
                return Explaining(Browsing())
            case _, Press(keys.WHY):
                return Seeking(self._slip_in_hand, keys.WHY)
            case Browsing(), Press(keys.SKIP):
                return Seeking(self.shown.at)
            case _, Press(keys.SKIP):
                return Seeking(0 if self._slip is None else self._slip + 1)
            case _, Press(keys.RETRY):
                return Seeking(self._slip_in_hand, keys.RETRY)
            case Trying(hint=hint), Press(key) if hint is not None and key in _PLAYING_KEYS:
                return self._play_try([hint])
            case _, Press(keys.HINT):
                self._stand_before(self._slip_in_hand)
                return Answering()
            case _, Click(Stop() as stop):
                self._browser.column = stop.column
                return self._browse(stop.at)
            case _, Press(keys.PLAY_ON):
                self._go = Play(Start(self._assisted(self.shown)))
            case _, Press(Binding() as key) if key is _WHAT_NEXT.original:
                return Closing()
            case _, Press(keys.OTHER_LINE):
                self._browser.column = 1 - self._browser.column
                return self._browse(self.shown.at)
            case Browsing(is_playing=False), Press(keys.PAUSE):
                return self._browse(self.shown.at if self.shown.can_redo else 0, is_playing=True)
            case Browsing(is_playing=True), Tick():
                at = self.shown.at + 1
                return self._browse(at, is_playing=at < len(self._browser.line.moves))
            case _, Press(key) as press if key in (*_BROWSING_KEYS, keys.BROWSE):
                return self._browse(self._browser.place_after(press))
            case Opening() | Reading(), Press(Binding()) | Click() | Paste() if self._takes_a_try:
                self._stand_before(self._slip_in_hand)
                return self._try(Trying(), event)
            case Trying() as trying, _:
                return self._try(trying, event)
        return state

    def _try(self, state: Trying, event: Event) -> State:
        if isinstance(event, Paste):
            return self._play_try(self._typed(event.text))
        state.is_on_hint &= not isinstance(event, Press | Click)
        move = self.controller.update(self.shown.now, event)
        return state if move is None else self._play_try([move])

    def _apply_decision(self, state: State) -> State | Wait | None:
        """The state that the coach's decision leads to. None if it has nothing to decide."""
        match state:
            case Explaining() | Judging() | Answering() | Closing() if self._is_unconfirmed:
                return self._confirm()
            case Opening():
                story = self.coach.story(self.game)
                if story is None:
                    return Seeking(0) if self.slips else self._browse(0)
                return story if isinstance(story, Wait) else self._wait_for_slip(0)
            case Seeking(start=start, asked=asked):
                slip = next((at for at in self.slips if at >= start), None)
                if slip is None:
                    return self._wait_for_slip(start) or Closing()
                self._stand_before(slip)
                if asked is keys.RETRY:
                    return Trying()
                self._seek(slip + 1)
                return Explaining(Trying(), asked is keys.WHY)
            case Explaining(then=then, is_asked_for=is_asked_for):
                explain = self.coach.why if is_asked_for else self.coach.why_in_brief
                why = explain(self.game, self.shown)
                if isinstance(why, Wait):
                    return why
                if isinstance(why, list):
                    return Reading(why, then, is_asked_for)
                return self._resume(type(then)(remark=why))
            case Judging():
                return self._apply_ruling(self._slip_in_hand)
            case Answering():
                better = self.coach.better(self.game, self._slip_in_hand)
                if isinstance(better, Wait):
                    return better
                self._note_first_try(passes=False)
                self.controller.point_at(self.shown.now, better.move, is_made=False)
                return Trying(better.move)
            case Closing():
                return self._close()
        return None

    @property
    def _is_unconfirmed(self) -> bool:
        return bool(self._only) and not self.coach.judgement(self.game).slips(self.slips)

    def _confirm(self) -> Browsing | Wait:
        """A slip that an earlier release stored may be none to this one's judge."""
        judgement = self.coach.judgement(self.game)
        if judgement.question:
            return Wait(judgement.question)
        self._note_first_try(passes=not judgement.trouble)
        self._browse(self._slip_in_hand)
        return Browsing(remark=judgement.trouble or "The coach no longer takes this for a slip.")

    def _note_first_try(self, passes: bool) -> None:
        if self.is_mended_at_once is None:
            self.is_mended_at_once = passes

    def _wait_for_slip(self, start: int) -> Wait | None:
        question = self.coach.judgement(self.game).question
        return Wait(question) if question and not any(at >= start for at in self.slips) else None

    def _apply_ruling(self, slip: int) -> State | Wait:
        ruling = self.coach.ruling(self.game, slip, self.shown)
        if isinstance(ruling, Wait):
            return ruling
        self._note_first_try(ruling.passes)
        if ruling.passes:
            self._mended[slip] = self.shown
            body = self.view.browsing(self.game, self.shown, self._browser.heading).body
            return Reading(
                ruling.pages or [Drawing(body, [(ruling.words, "good")])], Seeking(slip + 1)
            )
        self._misses.append(self.shown.moves[slip])
        self._stand_before(slip)
        again = Trying(remark=ruling.words)
        return Reading(ruling.pages, again) if ruling.pages else self._resume(again)

    def _close(self) -> Browsing | Wait:
        """Open the last page. Going back from it leads to the moves."""
        game = self.game
        judgement = self.coach.judgement(game)
        if judgement.question:
            return Wait(judgement.question)
        takeaway = self.coach.takeaway(game, self.slips)
        if isinstance(takeaway, Wait):
            return takeaway
        mended = self._first_mended()
        if isinstance(mended, Wait):
            return mended
        if judgement.trouble:
            takeaway = Takeaway([(judgement.trouble, "bad")])
        again = self.rules.next_game(game.saved()) if game.opponent.allows_help else None
        played_on = self._assisted(mended) if mended and self._can_play_on(mended) else None
        self._note_first_try(passes=False)
        self._go = Open(AfterReview(game.saved(), takeaway, again, played_on, self._only))
        return self._browse(self.shown.at)

    def _first_mended(self) -> History[P, M] | Wait | None:
        """The game up to its first slip, and then the player's better move, or else the coach's."""
        if not self.slips:
            return None
        slip = self.slips[0]
        if slip in self._mended:
            return self._mended[slip]
        better = self.coach.better(self.game, slip)
        return better if isinstance(better, Wait) else self.game.history.cut(slip).play(better.move)

    def _typed(self, text: str) -> list[M]:
        position = self.shown.now
        names = self.rules.split_moves(position, text)
        opponent = self.game.opponent
        if not names or (names[1:] and (opponent.takes_turns or opponent.shares_keyboard)):
            raise InputError("Try one move at a time.")
        moves = []
        for name in names:
            moves.append(self.rules.read_move(position, name))
            position = position.after(moves[-1])
        return moves

    def _play_try(self, moves: list[M]) -> Judging:
        for move in moves:
            self._browser.shown = self.shown.play(move)
        self.controller.point_at(self.shown.now, moves[-1], is_made=True)
        return Judging()

    def _can_play_on(self, line: History[P, M]) -> bool:
        return self.game.opponent.allows_help and not self.rules.is_over(line.now)

    def _assisted(self, line: History[P, M]) -> SavedGame:
        """A new game that has come so far."""
        moves = " ".join(map(self.rules.write_move, line.played))
        return self.game.saved()._replace(moves=moves, played=line.at, assisted=True)

    @property
    def _slip_in_hand(self) -> int:
        """The one that is being gone through; or else the nearest to the position being browsed."""
        if self._slip is not None:
            return self._slip
        slips = self.slips or [0]
        reached = self.shown.at if isinstance(self.state, Browsing) else 0
        return max((at for at in slips if at <= reached), default=slips[0])

    @property
    def _takes_a_try(self) -> bool:
        """On the way to a try, a move is taken for that try."""
        if isinstance(self.state, Reading):
            return isinstance(self.state.then, Trying)
        return isinstance(self.state, Opening) and bool(self.slips)

    def _seek(self, at: int) -> None:
        self._browser.seek(at)
        self.controller.point_at(self.shown.now, self.shown.last_move, is_made=True)

    def _browse(self, at: int, is_playing: bool = False) -> Browsing:
        self._slip = None
        self._seek(at)
        return Browsing(is_playing)

    def _resume(self, state: State) -> State:
        if not isinstance(state, Trying):
            return state
        self._stand_before(self._slip_in_hand)
        return Answering() if len(self._misses) >= _MOST_MISSES else state

    def _stand_before(self, slip: int) -> None:
        if slip != self._slip:
            self._misses = []
        self._slip = slip
        self._seek(slip)
        self.controller.point_away(self.shown.now, [self.shown.moves[slip], *self._misses])

    def keymap(self) -> Keymap:
        state = self.state
        for_slips = _SLIP_KEYS if self.slips else ()
        anywhere = *for_slips, keys.WHY, keys.SHARE, keys.START, keys.END
        if isinstance(state, Browsing):
            own = [keys.WHY, *for_slips[:1]]
            if len(self._browser.headings) > 1:
                own = [
                    keys.OTHER_LINE.called("your line" if self._browser.column else "par's line")
                ]
            onward = keys.PLAY_ON if self._can_play_on(self.shown) else _WHAT_NEXT
            shown = keys.STEP_BACK, keys.STEP, onward, *own
            return Keymap(shown, (*_BROWSING_KEYS, *anywhere), _MANUAL)
        pointing = self.controller.keys(self.shown.now)
        moving = *pointing.shown, *pointing.hidden, keys.TYPE, keys.PASTE
        if isinstance(state, Trying) and state.is_on_hint:
            return Keymap((_PLAY_ANSWER, keys.SKIP), (*moving, *anywhere, keys.BROWSE), _MANUAL)
        if isinstance(state, Trying):
            asking = () if self.controller.is_holding else (keys.ANSWER.called("answer"), keys.SKIP)
            return Keymap((*pointing.shown, *asking), (*moving, *anywhere, keys.BROWSE), _MANUAL)
        if not isinstance(state, Opening | Reading):
            return Keymap((keys.BROWSE,), anywhere, _MANUAL)
        has_steps = isinstance(state, Reading) and len(state.pages) > 1
        steps = (keys.STEP_BACK, keys.STEP) if has_steps else (keys.BROWSE,)
        is_aside = isinstance(state, Reading) and isinstance(state.then, Trying | Browsing)
        shown = keys.GO_ON.called(self._onward), *steps, *((keys.CLOSE,) if is_aside else ())
        hidden = keys.STEP_BACK, keys.STEP, keys.SELECT, keys.BROWSE, *anywhere
        return Keymap(shown, hidden + moving if self._takes_a_try else hidden, _MANUAL)

    @property
    def _onward(self) -> str:
        """Where Enter leads from a page."""
        match self.state:
            case Opening() if self.slips:
                return "the slip"
            case Reading(then=Trying()):
                return "your try"
            case Reading(then=Seeking(start=start)) if self.slips[-1] >= start:
                return "next slip"
            case Reading(then=Seeking()):
                return "what next"
        return "go on"

    def scene(self) -> Scene:
        body, message, _ = self._drawing()
        lists = self._browser.lists(has_place=not isinstance(self.state, Opening))
        scene = Scene(
            "Review", self._title, body, message, lists=lists, asks_for=self.view.asks_for
        )
        scene = scene._replace(is_picture=isinstance(self.state, Opening | Reading))
        if self._slip is None or self._only:
            return scene
        count = f"Slip {self.slips.index(self._slip) + 1} of {len(self.slips)}"
        so_far = " so far" if self.coach.judgement(self.game).question else ""
        return scene._replace(title=count + so_far)

    def _drawing(self) -> Drawing:
        state = self.state
        if isinstance(state, Reading):
            return state.pages[state.page]
        if isinstance(state, Opening) and isinstance(story := self.coach.story(self.game), Drawing):
            return story
        if isinstance(state, Trying):
            drawing = self.view.trying(self.game, self.shown.at, state.hint)
        else:
            drawing = self.view.browsing(self.game, self.shown, self._browser.heading)
        if not isinstance(state, Trying | Browsing):
            is_seeking = isinstance(state, Opening | Seeking)
            judged = len(self.coach.judgement(self.game).moves)
            progress = f" {judged} of {self.game.history.at} checked." if judged else ""
            words = f"Looking for the slip...{progress}" if is_seeking else "Thinking..."
            return drawing._replace(message=[(words, "text")])
        return drawing._replace(message=[(state.remark, "strong")]) if state.remark else drawing
