"""The campaign's screen. The computer thinks in the background, so every key works meanwhile."""

from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from pegwaterloo.control import keys as common
from pegwaterloo.control import turns
from pegwaterloo.control.events import Event, Press, Solved
from pegwaterloo.control.games.campaign import keys, view, why, words
from pegwaterloo.control.games.campaign.coach import Coach, Opinion
from pegwaterloo.control.games.campaign.game import OldCampaign
from pegwaterloo.control.games.campaign.hand import Hand
from pegwaterloo.control.keys import HINT, SHARE, Binding, Keymap
from pegwaterloo.control.places import Review, Start
from pegwaterloo.control.scene import Scene
from pegwaterloo.control.screen import Ask, Effect, Go, Open, Picture, Play, Share
from pegwaterloo.control.sentences import Words
from pegwaterloo.engine.campaign.levels import LEVELS, Advice, Request
from pegwaterloo.engine.campaign.rules import name
from pegwaterloo.engine.waterloo.field import PLAYER


class Wish(Enum):
    HINT = auto()
    HINT_AND_BOMB = auto()  # the key was pressed again before the hint came
    WHY = auto()
    REWIND = auto()


class Aiming(NamedTuple):
    hint: int | None = None
    remark: Words = ""


Mode = Aiming | Wish


class CampaignScreen:
    def __init__(self, game: OldCampaign) -> None:
        self.game = game
        self.coach = Coach()
        self.hand = Hand(game)
        self.mode: Mode = Aiming()

    @property
    def _opinion(self) -> Opinion:
        return Opinion(self.coach, self.game.history, self.game.turns_taken)

    def update(self, event: Event) -> Effect:
        picture = None
        if not self.game.absorbs(event):
            self.mode = self._after(self.mode, event)
        if isinstance(self.mode, Wish) and not self._awaited(self.mode):
            self.mode, picture = self._granted(self.mode)
        return turns.effect(self.game, event, self._way_out(event) or picture, job=self._job())

    def _after(self, mode: Mode, event: Event) -> Mode:
        """The state machine. A person's bomb ends any mode."""
        game = self.game
        history = game.history
        square = None if game.is_over else self.hand.aimed_at(event)
        match mode, event:
            case _, Solved(request, Advice() as advice) if request == game.request:
                game.answer(advice.move)
                return mode if isinstance(mode, Wish) else Aiming()
            case _, Solved(request, answer):
                self.coach.learn(request, answer)
            case _ if square is not None:
                game.play(square)
            case Aiming(int(hint)), Press(binding) if binding is HINT:
                game.play(hint)
            case _, Press(binding) if binding is HINT:
                return Wish.HINT_AND_BOMB if mode is Wish.HINT else Wish.HINT
            case _, Press(common.WHY):
                return Wish.WHY
            case _, Press(common.REWIND):
                return Wish.REWIND
            case _, Press(common.CANCEL):
                return Aiming()
            case _, Press(common.COACH):
                game.switch_coach()
                game.wake_coach()
            case _ if remark := turns.act(game, event):
                return Aiming(remark=remark)
        return mode if game.history is history else Aiming()

    def _awaited(self, wish: Wish) -> Request | None:
        """What must be answered before the player's wish can be met."""
        game = self.game
        if self.coach.trouble:
            return None
        if wish in (Wish.HINT, Wish.HINT_AND_BOMB):
            return game.request or self.coach.ask(game.campaign)
        worst = self._opinion.worst
        if wish is Wish.WHY and worst is not None:
            return why.ask(self.coach, game.history.positions[worst], game.history.moves[worst])
        return self._opinion.ask_worst()

    def _granted(self, wish: Wish) -> tuple[Aiming, Picture | None]:
        game = self.game
        if self.coach.trouble:
            return Aiming(remark=self.coach.trouble), None
        if wish in (Wish.HINT, Wish.HINT_AND_BOMB):
            return self._hinted(wish), None
        if game.turns_taken:
            game.note_help()
        worst = self._opinion.worst
        if worst is None:
            return Aiming(remark="By the coach's estimate, no bomb has cost much."), None
        before = game.history.positions[worst]
        square = game.history.moves[worst]
        if wish is Wish.WHY:
            pages = why.pages(self.coach, game.armies, before, square)
            if not pages:
                return Aiming(remark=f"{name(square)} cost most: it ended the campaign."), None
            return Aiming(), Picture(pages, common.WHY)
        game.go_to(worst)
        game.note_help()
        return Aiming(remark=f"Back to before {name(square)}. {words.turn(game)}"), None

    def _hinted(self, wish: Wish) -> Aiming:
        game = self.game
        advice = self.coach.advice(game.campaign)
        if advice is None:  # the computer's bomb has ended the game
            return Aiming()
        game.note_help()
        if wish is Wish.HINT_AND_BOMB:
            game.play(advice.move)
            return Aiming()
        self.hand.point_at(advice.move)
        return Aiming(advice.move)

    def _job(self) -> Request | None:
        game = self.game
        if game.request and not self.coach.trouble:
            return game.request
        if isinstance(self.mode, Wish):
            return self._awaited(self.mode)
        return self.coach.ask(game.campaign) if game.is_coached else None

    @property
    def _next_level(self) -> str | None:
        """The one that a win leads on to."""
        has_won = self.game.campaign.winner == PLAYER
        return dict(pairwise(LEVELS)).get(self.game.opponent) if has_won else None

    def _way_out(self, event: Event) -> Go | None:
        game = self.game
        match event:
            case Press(common.TYPE):
                return Ask("Square: ", "play")
            case Press(common.REVIEW):
                return Open(Review(game.saved(), [self.coach]))  # type: ignore[list-item]
            case Press(common.NEXT) if self._next_level:
                return Play(Start(OldCampaign.new(game.context, self._next_level, "you").saved()))
            case Press(binding) if binding is SHARE:
                return Share(game.shared_result())
        return None

    def keymap(self) -> Keymap:
        shown: list[Binding] = [common.CANCEL] if isinstance(self.mode, Wish) else []
        hidden = common.REDO, common.COACH, common.WHY, common.REWIND
        if not self.game.is_over:
            is_hinting = isinstance(self.mode, Aiming) and self.mode.hint is not None
            hint = HINT.called("bomb it") if is_hinting else HINT
            shown += *self.hand.keys(), common.UNDO, hint, common.COACH, common.NEW, common.TYPE
            return Keymap(tuple(shown), (*hidden, common.PASTE), keys.MANUAL)
        if self._next_level:
            shown.append(common.NEXT.called("next level"))
        shown += common.NEW.called("rematch"), common.REVIEW, common.WHY, common.UNDO, SHARE
        return Keymap(tuple(shown), hidden, keys.MANUAL)

    def scene(self) -> Scene:
        hint, remark = self.mode if isinstance(self.mode, Aiming) else (None, "Thinking...")
        return view.scene(self.game, self.coach, self.hand, hint, remark, self._next_level)
