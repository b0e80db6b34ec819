"""The peg game's screen: a game, its coach, and the mode that they are in."""

from pegwaterloo.content.par import Par
from pegwaterloo.control import keys as common
from pegwaterloo.control import turns
from pegwaterloo.control.events import Event, Press, Solved, Tick
from pegwaterloo.control.games.pegs import aids, hand, keys, view
from pegwaterloo.control.games.pegs.coach import Coach, Opinion
from pegwaterloo.control.games.pegs.game import PegGame
from pegwaterloo.control.games.pegs.mode import (
    AwaitingHint,
    AwaitingPlan,
    AwaitingRewind,
    AwaitingWhy,
    Hinting,
    Holding,
    Idle,
    Mode,
    Showing,
    Waiting,
    hint_of,
)
from pegwaterloo.control.games.pegs.onward import sequel_to
from pegwaterloo.control.keys import Binding, Keymap
from pegwaterloo.control.places import Review
from pegwaterloo.control.scene import Scene
from pegwaterloo.control.screen import Effect, Go, Open, Picture
from pegwaterloo.engine.pegs.solver.verdicts import Question

_ANY_TIME = *hand.ANY_TIME, common.COACH


class PegScreen:
    def __init__(self, game: PegGame) -> None:
        self.game = game
        self.coach = Coach(game.puzzle)
        self.mode: Mode = Idle()

    @property
    def opinion(self) -> Opinion:
        return Opinion(self.coach, self.game.history)

    def update(self, event: Event) -> Effect:
        game = self.game
        picture = None
        if not game.absorbs(event):
            outcome = aids.granted(game, self.coach, self._after(self.mode, event))
            if isinstance(outcome, Picture):
                picture = outcome
                self.mode = Idle()
            else:
                self.mode = outcome
        go = self._way_out(event) or picture
        if game.is_over and (isinstance(go, Open) or self._names_the_slip):
            game.note_help()
        effect = turns.effect(game, event, go, hand.pause(self.mode), self._question())
        return effect._replace(idle_job=self.coach.ask_par())

    @property
    def _names_the_slip(self) -> bool:
        blame = self.opinion.blame
        return not self.game.is_won and blame.first_lost > 0 and blame.untried is None

    def _after(self, mode: Mode, event: Event) -> Mode:
        """The state machine. `hand.after` goes between Idle and Holding; `aids` ends each wait."""
        game = self.game
        match mode, event:
            case _, Solved(question, answer):
                self.coach.learn(question, answer)
            case Showing(), _ if hand.stops_showing(event):
                return self._after(Idle(), event)
            case Showing(is_playing, steps), Press(common.PAUSE):
                return Showing(not is_playing, steps)
            case Showing(True, steps), Tick() if not aids.awaited(self.opinion, mode):
                return Showing(True, steps + 1)
            case Showing(_, steps), Press(common.STEP):
                return Showing(False, steps + 1)
            case Showing(), Press(common.STEP_BACK):
                if game.history.at:
                    game.undo()
                return Showing(False)
            case Hinting(hint) | Holding(hint=hint), Press(common.HINT) if hint:
                game.play(hint)
                return Idle()
            case AwaitingHint(presses), Press(common.HINT):
                return AwaitingHint(presses + 1)
            case _, Press(common.HINT):
                return AwaitingHint()
            case _, Press(common.REWIND):
                return AwaitingRewind()
            case _, Press(common.WHY):
                return AwaitingWhy()
            case _, Press(keys.PLAN):
                return AwaitingPlan()
            case _, Press(common.SOLUTION) if not game.is_won:
                return Showing()
            case _, Press(common.CANCEL):
                return Idle()
            case _, Press(common.COACH):
                game.switch_coach()
                if not view.is_untouched(game, mode):
                    game.wake_coach()
            case _, Press(common.NEW):
                self.coach.plan = []
        return hand.after(game, mode, event)

    def _question(self) -> Question | None:
        """What the player waits for comes first, and then what the screen is to show."""
        game = self.game
        mode = self.mode
        opinion = self.opinion
        question = aids.awaited(opinion, mode)
        if view.shows_verdict(game, mode):
            question = question or opinion.ask_verdict()
        if game.is_coached:
            landings = opinion.ask_landings(mode.jumps) if isinstance(mode, Holding) else None
            # In a game that is not even known to be lost, the blame is slow to find, so it waits.
            blame = opinion.ask_blame() if opinion.verdict == "lost" else None
            fewest_pegs = None if opinion.verdict == "winnable" else opinion.ask_line()
            question = question or landings or blame or fewest_pegs
        if game.is_coached or game.is_over or hint_of(mode):
            question = question or opinion.ask_blame()
        if game.is_over:
            question = question or self.coach.ask_par()
        return question

    def _way_out(self, event: Event) -> Go | None:
        game = self.game
        match event:
            case Press(common.NEXT) if sequel := sequel_to(game):
                return sequel.open()
            case Press(common.REVIEW):
                return Open(Review(game.saved(), [self.coach]))  # type: ignore[list-item]
            case Press(common.SOLUTION) if game.is_won:
                return Open(Review(game.saved(), [self.coach], column=1))  # type: ignore[list-item]
        return hand.way_out(game, event, _small_print(game, self.coach.par()))

    def keymap(self) -> Keymap:
        return self._keys()._replace(manual=keys.game_manual(self.game.puzzle.board))

    def _keys(self) -> Keymap:
        game = self.game
        opinion = self.opinion
        shown: list[Binding] = [common.CANCEL] if isinstance(self.mode, Waiting) else []
        if game.is_won:
            if sequel := sequel_to(game):
                shown.append(common.NEXT.called(sequel.label))
            shown += common.REVIEW, common.SOLUTION.called("par's line"), common.NEW, common.SHARE
            return Keymap(tuple(shown), _ANY_TIME)
        if game.is_over:
            shown += common.REVIEW, common.WHY, common.UNDO
            if opinion.blame.first_lost > 0:
                shown.append(common.REWIND)
            return Keymap((*shown, common.NEW, common.SHARE), (common.REWIND, *_ANY_TIME))
        shown += common.MOVE, keys.CHOOSE
        if game.assisted and opinion.verdict == "lost":
            shown.append(common.WHY)
        if game.assisted and opinion.can_rewind:
            shown.append(common.REWIND)
        shown.append(common.UNDO if game.history.at else common.TYPE)
        shown += common.HINT, common.COACH, keys.PLAN, common.NEW, keys.VISIT, common.SOLUTION
        hidden = common.HINT, common.REWIND, common.SOLUTION, keys.PLAN, common.WHY, *_ANY_TIME
        return hand.keymap(game, self.mode, shown, hidden)

    def scene(self) -> Scene:
        is_waiting = aids.awaited(self.opinion, self.mode) is not None
        return view.game_scene(self.game, self.opinion, self.mode, is_waiting)


def _small_print(game: PegGame, par: Par | None) -> str:
    """What a shared result adds."""
    words = f", par {par}" if par else ""
    return f"{words}, assisted" if game.assisted else words
