"""The screen of the campaign's lesson."""

from pegwaterloo.content.course import COURSE
from pegwaterloo.control import course, turns
from pegwaterloo.control import keys as common
from pegwaterloo.control.events import Event, Press
from pegwaterloo.control.games.campaign import keys, view, words
from pegwaterloo.control.games.campaign.hand import Hand
from pegwaterloo.control.games.campaign.practice import LESSON, Practice
from pegwaterloo.control.keys import HINT, Keymap
from pegwaterloo.control.scene import Message, Scene
from pegwaterloo.control.screen import Ask, Effect, Go
from pegwaterloo.control.sentences import Words, press

_ANY_TIME = common.UNDO, common.REDO, common.NEW


class CampaignLesson:
    def __init__(self, game: Practice) -> None:
        self.game = game
        self._hand = Hand(game)
        self._hint: int | None = None
        self._remark: Words = ""

    def update(self, event: Event) -> Effect:
        game = self.game
        history = game.history
        game.absorbs(event)
        square = None if game.is_over else self._hand.aimed_at(event)
        match event:
            case _ if square is not None:
                game.play(square)
            case Press(binding) if binding is HINT and self._hint is not None:
                game.play(self._hint)
            case Press(binding) if binding is HINT:
                self._hint = game.hint
                self._hand.point_at(self._hint)
        remark = turns.act(game, event)
        if remark or isinstance(event, Press) or game.history is not history:
            self._remark = remark
        if game.history is not history:
            self._hint = None
        return turns.effect(game, event, self._way_out(event))

    def _way_out(self, event: Event) -> Go | None:
        match event:
            case Press(common.NEXT):
                return course.after(self.game.context, self.game.saved())
            case Press(common.TYPE):
                return Ask("Square: ", "play")
        return None

    def keymap(self) -> Keymap:
        if self.game.is_over:
            shown = common.NEXT.called("go on"), common.NEW.called("again")
            return Keymap(shown, _ANY_TIME, keys.LESSON_MANUAL)
        hidden = *_ANY_TIME, common.TYPE, common.PASTE
        return Keymap((*self._hand.keys(), HINT, common.UNDO), hidden, keys.LESSON_MANUAL)

    def scene(self) -> Scene:
        game = self.game
        chapter = COURSE[LESSON]
        table = view.watched(game) if game.is_over else self._hand.table(self._hint)
        progress = "Task", f"{game.number} of {len(chapter.exercises)}"
        table = table._replace(facts=[progress], text=game.drill.text)
        news = words.news(game)
        return Scene(
            "Learn",
            chapter.title,
            table,
            self._message(),
            news=news,
            asks_for=words.ASKS_FOR,
            played=words.bombs(game),
            is_ending=game.is_over,
        )

    def _message(self) -> Message:
        game = self.game
        if game.is_over:
            onward = press(common.NEXT, course.invitation(game.saved()) + ".")
            return [(f"Done. {game.drill.done}", "good"), (onward, "text")]
        if self._remark:
            return [(self._remark, "strong")]
        if self._hint is not None:
            return [(words.hint(game.campaign, self._hint), "hint")]
        return []
