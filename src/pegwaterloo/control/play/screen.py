"""The one screen on which every game is played, and its states.

Whose turn it is, and whether it is over, the game knows.
"""

from collections.abc import Hashable
from typing import Any, Generic

from pegwaterloo.control import keys
from pegwaterloo.control.archive import SavedGame
from pegwaterloo.control.destinations import Review
from pegwaterloo.control.events import Click, Event, Paste, Press, Refresh, Saved, Solved, Tick
from pegwaterloo.control.history import History, M, P
from pegwaterloo.control.keys import Binding, Keymap
from pegwaterloo.control.play.answers import Help, Wait
from pegwaterloo.control.play.game import Game
from pegwaterloo.control.play.parts import Controller, Helper, Moment, PlayView
from pegwaterloo.control.scene import Scene
from pegwaterloo.control.screen import Ask, Context, Effect, Go, Open
from pegwaterloo.control.sentences import Words, joined, name_of
from pegwaterloo.engine.errors import InputError

_FRAME_SECONDS = 0.07
_WHILE_SHOWING = None, keys.HELP, keys.PAUSE, keys.STEP, keys.STEP_BACK


class Playing:
    def __init__(self, remark: Words = "", hint: Any = None) -> None:
        self.remark = remark  # it stays until the next key
        self.hint = hint  # it stays until the next move


class Waiting:
    """A key has asked for help, and the coach is working it out."""

    def __init__(self, key: Binding, presses: int = 1) -> None:
        self.key = key
        self.presses = presses  # each second press of the key for a hint plays it


class Showing:
    """The coach makes the moves, one to each tick or step."""

    def __init__(self, is_playing: bool = True, steps: int = 0) -> None:
        self.is_playing = is_playing
        self.steps = steps  # asked for, but not made


State = Playing | Waiting | Showing


class PlayScreen(Generic[P, M]):
    def __init__(
        self,
        context: Context,
        game: Game[P, M],
        controller: Controller[P, M],
        coach: Helper[P, M],
        view: PlayView[P, M],
    ) -> None:
        self.context = context
        self.game = game
        self.controller = controller
        self.coach = coach
        self.view = view
        self.state: State = Playing()
        self._frames = 0  # of an animation, which only lags behind a move already made
        self._answers: list[Solved] = []  # for the review, so that it need not ask again
        self._go: Go | None = None  # where the event in hand leads
        self._explained: SavedGame | None = None  # the ending that it has given help with
        last_move = game.history.last_move if game.since is None else None  # as it was left
        controller.point_at(game.position, last_move, is_made=True)

    def update(self, event: Event) -> Effect:
        self._go = self._explained = None
        if not self._keep_up(event):
            self._act(event)
        return self.game.opponent.effect(self._effect(event))

    def _keep_up(self, event: Event) -> bool:
        """Keep up with the store and the animation. True if the event was only a frame of that."""
        game = self.game
        match event:
            case Saved() | Refresh():
                if isinstance(event, Saved):
                    game.note_save(event.token)
                if self.context.archive.has_help(game.token):
                    game.note_help_elsewhere()
                if isinstance(event, Refresh) or game.is_over:
                    self.view.read_scores(game)
            case Press() | Click() | Paste():
                self._frames = 0
                game.forget_changes()
                if isinstance(self.state, Playing):
                    self.state = Playing(hint=self.state.hint)
            case Tick() if self._frames:
                self._frames -= 1
                return True
            case Tick():
                game.forget_changes()
        return False

    def _act(self, event: Event) -> None:
        before = self.game.history
        self.state = self._give_help(self._handle(self.state, event))
        if self.game.history is not before:
            self._follow(before)
            self.game.opponent.note_moves(self.game.saved())

    def _handle(self, state: State, event: Event) -> State:
        """The state machine. `_give_help` has the ways out of Waiting and Showing."""
        game = self.game
        before = game.history
        if reaction := game.opponent.react(event):
            self._go = reaction.go
            if reaction.now:
                game.follow(reaction.now)
            return Playing(reaction.remark) if reaction.now else state
        match state, event:
            case _, Solved(question, answer):
                self._answers.append(Solved(question, answer))
                self.coach.learn(question, answer)
                game.let_opponent_move()
                if isinstance(state, Waiting):
                    return state
            case Showing(), Click() | Press() if _stops_showing(event):
                return self._handle(Playing(), event)
            case Showing() as showing, Press() | Tick():
                return self._step_showing(showing, event)
            case Playing(hint=hint), Press(keys.HINT) if hint is not None:
                self._play(hint)
            case Waiting(key=keys.HINT, presses=presses), Press(keys.HINT):
                return Waiting(keys.HINT, presses + 1)
            case _, Press(keys.SOLUTION) if not game.is_over:
                self.controller.let_go()
                return Showing()
            case _, Press(Binding() as key) if key in self.coach.keys:
                self.controller.let_go()
                return Waiting(key)
            case _, Press(keys.CANCEL):
                return Playing()
            case _, Press(keys.UNDO | keys.REDO | keys.NEW as key):
                return Playing(self._travel(key))
            case _, Press(keys.AGAIN):
                return Playing(self._travel(keys.NEW))
            case _, Press(keys.COACH):
                self._switch_coach()
            case _, Press(keys.TYPE | keys.SHARE | keys.REVIEW | keys.PARS_LINE | keys.NEXT as key):
                self._go = self._way_out(key)
            case _, Paste(text):
                game.play_written(text, self._has_coach)
                self._animate()
            case _ if not game.is_over:
                move = self.controller.update(game.position, event)
                if move is not None:
                    self._play(move)
                elif self._has_coach and self.controller.is_holding:
                    game.note_help()
        return state if game.history is before else Playing()

    def _step_showing(self, state: Showing, event: Event) -> State:
        match event:
            case Press(keys.PAUSE):
                return Showing(not state.is_playing, state.steps)
            case Press(keys.STEP):
                return Showing(False, state.steps + 1)
            case Press(keys.STEP_BACK):
                self.game.undo()
                return Showing(False)
            case Tick() if state.is_playing and not self._awaited():
                return Showing(True, state.steps + 1)
        return state

    def _switch_coach(self) -> None:
        settings = self.context.settings
        self.context.settings = settings._replace(coach=not settings.coach)
        is_touched = self.game.history.at or self.controller.is_holding
        if self._has_coach and (is_touched or self.coach.tells_of_start):
            self._note_help()

    def _note_help(self) -> None:
        self.game.note_help()
        if self.game.is_over:
            self._explained = self.game.saved()

    def _travel(self, key: Binding | None) -> Words:
        """Undo, redo or start again. Returns any remark on that."""
        game = self.game
        if key is keys.UNDO:
            if game.undo():
                return ""
            if not game.bring_back():
                return "Nothing to undo."
            self.coach.begin()
            return "The old game is back."
        if key is keys.REDO:
            return "" if game.redo() else "Nothing to redo."
        game.restart()
        self.coach.begin()
        if game.has_given_up:
            return joined("A new game;", name_of(keys.UNDO), "brings the old one back.")
        return ""

    def _way_out(self, key: Binding | None) -> Go | None:
        game = self.game
        if key is keys.TYPE:
            return Ask("Moves: ", "play")
        if key is keys.SHARE:
            return self.view.shared(game)
        if key is keys.NEXT and (sequel := self.view.sequel(game)):
            return sequel.play()
        if not game.history.at:
            raise InputError("There is no move to review yet.")
        game.note_help()
        return Open(Review(game.saved(), self._answers, 1 if key is keys.PARS_LINE else 0))

    def _give_help(self, state: State) -> State:
        """Give as much of the help that was asked for as the coach has worked out."""
        given = self._ask_coach(state)
        if not isinstance(given, Help):
            return state
        game = self.game
        if given.is_telling:
            self._note_help()
        if given.back_to is not None:
            game.go_to(given.back_to)
        self._go = given.go or self._go
        match state:
            case _ if given.hint is None:
                return Playing(given.remark)
            case Waiting(presses=1):
                self.controller.let_go(given.hint)
                return Playing(hint=given.hint)
            case Waiting(presses=presses):
                self._play(given.hint)
                return (
                    self._give_help(Waiting(keys.HINT, presses - 2)) if presses > 2 else Playing()
                )
            case Showing(is_playing=is_playing, steps=steps) if steps:
                self._play(given.hint)
                return self._give_help(Showing(is_playing, steps - 1))
        return state

    def _ask_coach(self, state: State) -> Help[M] | Wait | None:
        if isinstance(state, Playing):
            return None
        key = state.key if isinstance(state, Waiting) else keys.SOLUTION
        if self.game.is_over and (key is keys.HINT or isinstance(state, Showing)):
            return Help(is_telling=False)  # it ended before the help came
        if key is keys.HINT and (question := self.game.opponents_question):
            return Wait(question)
        return self.coach.help(key, self.game)

    def _awaited(self) -> Hashable | None:
        """What the player is waiting for the coach to work out."""
        answer = self._ask_coach(self.state)
        return answer.question if isinstance(answer, Wait) else None

    def _play(self, move: M) -> None:
        self.game.play(move, self._has_coach)
        self._animate()

    def _animate(self) -> None:
        frames = self.view.moved(self.game)
        self._frames = frames if self.context.settings.animation else 0

    def _follow(self, before: History[P, M]) -> None:
        """Put the cursor on the move that was taken back, or else on the last one made."""
        game = self.game
        history = game.history
        if history.at < before.at and history.moves is before.moves:
            self.controller.point_at(game.position, history.moves[history.at], is_made=False)
        else:
            own = [history.moves[at] for at in game.turns_taken]
            self.controller.point_at(game.position, own[-1] if own else None, is_made=True)

    @property
    def _has_coach(self) -> bool:
        return self.context.settings.coach and self.game.opponent.allows_help

    def _moment(self) -> Moment[M]:
        # A coach left on from another game says nothing of this one until the player acts.
        is_coached = self._has_coach and self.game.assisted
        moment: Moment[M] = Moment(self._has_coach, is_coached, self._frames)
        match self.state:
            case Playing(hint=hint):
                moment.hint = hint
            case Showing(is_playing=is_playing):
                moment.is_showing = True
                moment.is_paused = not is_playing
        return moment

    def _effect(self, event: Event) -> Effect:
        game = self.game
        moment = self._moment()
        pause = keys.STEP_SECONDS if moment.is_showing and not moment.is_paused else None
        return Effect(
            self._go,
            game.unsaved(),
            _FRAME_SECONDS if self._frames else pause,
            game.opponents_question or self._awaited() or self.view.question(game, moment),
            self.view.spare_question(game),
            is_animation=self._frames > 0,
            news=self._news(event),
            explains=self._explained,
        )

    def _news(self, event: Event) -> str:
        match event:
            case Press(keys.COACH):
                return f"The coach is {'on' if self._has_coach else 'off'}."
            case Press(keys.NEW | keys.AGAIN) if not self.game.has_given_up:
                return "A new game."
        return ""

    def keymap(self) -> Keymap:
        return self.game.opponent.keymap(self._keymap())

    def scene(self) -> Scene:
        return self.game.opponent.scene(self._scene())

    def _keymap(self) -> Keymap:
        game = self.game
        moment = self._moment()
        own = self.view.keymap(game, moment)
        cancel = (keys.CANCEL,) if isinstance(self.state, Waiting) else ()
        hidden = *own.shown, *own.hidden, keys.UNDO, keys.REDO, keys.NEW
        if game.is_over:
            return Keymap((*cancel, *own.shown), hidden, own.manual)
        pointing = self.controller.keys(game.position)
        shown = *cancel, *pointing.shown, *(() if self.controller.is_holding else own.shown)
        if moment.is_showing:
            shown = *keys.playback(not moment.is_paused), keys.STOP
        hidden += *pointing.shown, *pointing.hidden, keys.TYPE, keys.PASTE
        return Keymap(shown, hidden, own.manual)

    def _scene(self) -> Scene:
        game = self.game
        scene = self.view.scene(game, self._moment())
        scene = scene._replace(is_assisted=game.assisted, is_ending=game.is_over)
        remark = self.state.remark if isinstance(self.state, Playing) else ""
        if self._awaited():
            remark = "Thinking..."
        if not remark:
            return scene
        if game.is_over:
            return scene._replace(message=[*scene.message[:1], (remark, "text")])
        return scene._replace(message=[(remark, "strong")])


def _stops_showing(event: Event) -> bool:
    return not isinstance(event, Press) or event.binding not in _WHILE_SHOWING
