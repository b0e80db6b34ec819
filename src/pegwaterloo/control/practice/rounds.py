"""A puzzle or a slip, as one round of many.

Each is played on a screen of its game's, which knows nothing of practice. A round stands around
that screen, leads on from it, and makes the next one ready meanwhile.
"""

from collections.abc import Hashable, Iterable
from typing import Any

from pegwaterloo.control import keys
from pegwaterloo.control.archive import Unsaved
from pegwaterloo.control.destinations import SLIPS, Practise, Slip
from pegwaterloo.control.events import Event, Press, Refresh, Saved, Solved
from pegwaterloo.control.keys import Binding, Keymap
from pegwaterloo.control.play.practice_records import PracticeRecords
from pegwaterloo.control.play.review import ReviewScreen
from pegwaterloo.control.play.screen import PlayScreen
from pegwaterloo.control.practice.grades import next_grade
from pegwaterloo.control.practice.maker import Maker
from pegwaterloo.control.practice.slips import Slips
from pegwaterloo.control.practice.supply import Supply
from pegwaterloo.control.scene import Scene
from pegwaterloo.control.screen import Context, Effect, Open, Screen
from pegwaterloo.control.sentences import SEE_WHAT_WENT_WRONG, joined, press

_SKIP = keys.SKIP.explained("Skip to another puzzle.")


class _Sharing:
    """Shares the one background job between a screen and some supplies."""

    def __init__(self, screen: Screen, supplies: Iterable[Supply]) -> None:
        self._screen = screen
        self._supplies = list(supplies)
        self._asked: set[Hashable] = set()  # by the screen, which could make nothing of the rest
        self._standing = Effect()

    def tell(self, event: Event) -> Effect:
        effect = self._standing
        if isinstance(event, Solved):
            for supply in self._supplies:
                supply.learn(*event)
        if not isinstance(event, Solved) or event.question in self._asked:
            effect = self._screen.update(event)
            self._asked |= {effect.job, effect.idle_job}
            self._standing = effect._replace(go=None, save=None, news="", explains=None)
        return effect

    @property
    def question(self) -> Hashable | None:
        return next(filter(None, (supply.question for supply in self._supplies)), None)


class PuzzleRound:
    def __init__(
        self, context: Context, screen: PlayScreen[Any, Any], records: PracticeRecords
    ) -> None:
        self.screen = screen
        self._archive = context.archive
        self._records = records
        self._grade = self._next_grade = grade = records.grade_of(screen.game.saved())
        grades = [each for each in (grade, grade + 1, grade - 1) if each in records.grades]
        self._makers = {each: Maker(context, records, each) for each in grades}
        self._sharing = _Sharing(screen, self._makers.values())

    def update(self, event: Event) -> Effect:
        game = self.screen.game
        if isinstance(event, Press) and event.binding in (keys.NEXT, keys.SKIP):
            return Effect(self._next())
        effect = self._sharing.tell(event)
        if isinstance(event, Saved | Refresh) and game.is_over:
            self._next_grade = next_grade(self._archive, self._records)
        # It is saved before its first move, as the grade follows from the latest puzzle.
        save = effect.save or (None if game.token else Unsaved(None, game.saved()))
        return effect._replace(save=save, idle_job=self._sharing.question or effect.idle_job)

    def _next(self) -> Open:
        grade = next_grade(self._archive, self._records)
        made = self._makers[grade].ready() if grade in self._makers else None
        start = self.screen.game.saved().start
        return made or Open(Practise(self._records.game.kind, grade, after=start))

    def keymap(self) -> Keymap:
        """Where the game would start again, the round skips. On an ending, Enter leads on."""
        game = self.screen.game
        shown, hidden, manual = self.screen.keymap()
        if manual:
            manual = manual._replace(keys=_skipping(manual.keys), weighty=_skipping(manual.weighty))
        if not game.is_over:
            return Keymap(_with_skip_after_hint(shown), _skipping(hidden), manual)
        review = () if game.is_won else (keys.REVIEW.called(keys.WHAT_WENT_WRONG.label),)
        rest = [key for key in shown if key.original not in (keys.NEXT, keys.AGAIN, keys.NEW)]
        return Keymap((keys.NEXT, *review, *rest), _skipping(hidden), manual)

    def scene(self) -> Scene:
        game = self.screen.game
        scene = self.screen.scene()
        scene = scene._replace(section="Practice", title=self._records.title(game.saved()))
        if not game.is_over:
            return scene
        why = press(keys.REVIEW, "to see what went wrong.")
        said = [
            (why if words is SEE_WHAT_WENT_WRONG else words, tone) for words, tone in scene.message
        ]
        change = ""
        if self._next_grade > self._grade:
            change = f"Two clean wins: up to grade {self._next_grade}."
        elif self._next_grade < self._grade:
            change = f"Two lost or helped: down to grade {self._next_grade}."
        onward = joined(change, press(keys.NEXT, "for another."))
        return scene._replace(message=[*said, (onward, "strong" if change else "text")])


def _skipping(bindings: Iterable[Binding]) -> tuple[Binding, ...]:
    return tuple(_SKIP if key.original is keys.NEW else key for key in bindings)


def _with_skip_after_hint(shown: Iterable[Binding]) -> tuple[Binding, ...]:
    """The footer has no room for the keys that come last."""
    kept = [key for key in shown if key.original is not keys.NEW]
    return tuple(each for key in kept for each in ((key, _SKIP) if key is keys.HINT else (key,)))


class SlipRound:
    def __init__(self, context: Context, screen: ReviewScreen[Any, Any], slip: Slip) -> None:
        self.screen = screen
        self._slip = slip
        self._slips = Slips(context)
        self._sharing = _Sharing(screen, [self._slips])
        self._is_noted = False

    def update(self, event: Event) -> Effect:
        is_skipped = isinstance(event, Press) and event.binding is keys.SKIP
        if is_skipped:
            effect = Effect(Open(Practise(SLIPS, after=self._slip.name)))
        else:
            effect = self._sharing.tell(event)
        is_mended = self.screen.is_mended_at_once
        if not self._is_noted and (is_skipped or is_mended is not None):
            self._slips.note_try(self._slip, bool(is_mended))
            self._is_noted = True
        idle_job = effect.idle_job or self._sharing.question
        return effect._replace(idle_job=idle_job, notes=self._slips.take_notes())

    def keymap(self) -> Keymap:
        return self.screen.keymap()

    def scene(self) -> Scene:
        scene = self.screen.scene()._replace(section="Your own slips")
        is_mended = self.screen.is_mended_at_once
        if is_mended is None:
            return scene
        return scene._replace(title="Mended" if is_mended else "It will come again")
