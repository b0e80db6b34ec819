"""The review of a finished battle. Its copy of the battle is never saved."""

from typing import NamedTuple

from pegwaterloo.control import browsing
from pegwaterloo.control import keys as common
from pegwaterloo.control.browsing import Browsing, browse
from pegwaterloo.control.events import Click, Event, Paste, Press, Stop
from pegwaterloo.control.keys import Keymap, Manual
from pegwaterloo.control.scene import ARMY_TONES, Battlefield, ListedMove, Message, Scene
from pegwaterloo.control.screen import Ask, Effect, Play
from pegwaterloo.control.waterloo import keys, view
from pegwaterloo.control.waterloo.battle import TWO_PLAYERS, Battle
from pegwaterloo.control.waterloo.hand import aimed_at
from pegwaterloo.engine.errors import InputError
from pegwaterloo.engine.waterloo.field import PLAYER, label, read_squares
from pegwaterloo.engine.waterloo.tactics import DRAW, LOSS, WIN
from pegwaterloo.engine.waterloo.threats import Threat, threat_ahead
from pegwaterloo.engine.wording import capitalised

_MANUAL = Manual((*browsing.KEYS, common.WHY, common.RETRY, common.ANSWER, common.BROWSE))


class Trying(NamedTuple):
    """For a better bomb, at the position before the slip."""

    hint: int | None = None


class BattleReview:
    def __init__(self, game: Battle) -> None:
        self.game, self._own = game, game.history
        self._ending, self._first_threat = view.ending(game), game.first_threat()
        has_won = game.field.winner == PLAYER and game.opponent != TWO_PLAYERS
        self._slip = None if has_won else game.last_mistake
        self._threat: Threat | None = None  # drawn until the next key
        self.mode: Browsing | Trying = Trying() if self._slip else Browsing()
        self._seek(self._slip.at if self._slip else 0)

    def _seek(self, at: int) -> None:
        self.game.history, self.game.remark = self._own.seek(at), ""

    def keymap(self) -> Keymap:
        if isinstance(self.mode, Trying):
            shown = (
                keys.SQUARE,
                common.MOVE,
                keys.BOMB,
                common.ANSWER.called("answer"),
                common.BROWSE,
            )
            keymap = Keymap(shown, (common.TYPE, common.PASTE, *browsing.WAYS_OFF), _MANUAL)
        else:
            retry = (common.RETRY,) if self._slip else ()
            own = *retry, common.WHY, common.PLAY_ON, common.START, common.END
            keymap = Keymap(
                (common.STEP_BACK, common.STEP, *own),
                browsing.KEYS + (common.ANSWER,) * len(retry),
                _MANUAL,
            )
        return (
            Keymap((common.CLOSE,), keymap.shown + keymap.hidden, _MANUAL)
            if self._threat
            else keymap
        )

    def update(self, event: Event) -> Effect:
        game, mode, was_shown = self.game, self.mode, self._threat
        if isinstance(event, Press | Click | Paste):
            self._threat = None
        stops = range(len(self._own.positions))
        if step := browse(
            isinstance(mode, Browsing) and mode.is_playing, game.history.at, stops, event
        ):
            self.mode = step[0]
            self._seek(step[1])
        elif isinstance(mode, Trying):
            self._try(mode, event)
        match event:
            case Press(common.TYPE):
                return Effect(Ask("Square: ", "play"))
            case Press(common.PLAY_ON):
                return Effect(Play(type(game)(game.context, game.branch())))
            case Press(common.RETRY) if self._slip:
                self.mode = Trying()
                self._seek(self._slip.at)
            case Press(common.ANSWER) if self._slip and isinstance(mode, Browsing):
                self.mode = Trying(self._slip.better)
                self._seek(self._slip.at)
            case Press(common.WHY) if not was_shown:
                self._explain()
        return Effect(pause=self.mode.pause if isinstance(self.mode, Browsing) else None)

    def _explain(self) -> None:
        game = self.game
        self._threat = game.threat_against(game.field.turn) or game.threat_against(-game.field.turn)
        game.remark = "" if self._threat else view.not_lost(game, is_past=True)

    def _try(self, mode: Trying, event: Event) -> None:
        game, square = self.game, aimed_at(self.game, event)
        match event:
            case Press(common.ANSWER) if mode.hint is None:
                self.mode, game.remark = Trying(game.tactics.best(game.field)), ""
            case Press(common.ANSWER):
                square = mode.hint
            case Paste(text):
                if len(squares := read_squares(text)) != 1:
                    raise InputError("Try one square at a time.")
                square = squares[0]
        if square is not None:
            self._judge(square)

    def _judge(self, square: int) -> None:
        game, field = self.game, self.game.field
        history, name = game.history.play(square), capitalised(label(square))
        result, best = game.tactics.prospects(field)[square], game.tactics.outlook(field)
        if result == best:
            game.history, game.cursor, self.mode = history, square, Browsing()
            game.remark = (
                f"Yes: {label(square)} {'keeps the win' if best == WIN else 'holds the draw'}."
            )
            if not game.is_over:
                game.remark += f" {game.context.press(common.PLAY_ON)} to carry on from here."
        else:
            self._threat = threat_ahead(history.now, field.turn, game.tactics)
            game.remark = (
                f"{name} {'only draws' if result == DRAW else 'loses'}, and is taken back."
            )

    def scene(self) -> Scene:
        game, mode, threat = self.game, self.mode, self._threat
        at, is_trying = game.history.at, isinstance(mode, Trying)
        if self._first_threat and self._first_threat[0] == at and not (is_trying or game.remark):
            threat = self._first_threat[1]
        tags = view.bomb_tags(game)
        if isinstance(mode, Trying) and mode.hint is not None:
            tags[mode.hint] = "hint", "hint"
        cursor = game.cursor if is_trying else None
        focus = game.cursor if is_trying or not at else game.history.moves[at - 1]
        field, message = Battlefield(game.field, game.armies, tags, focus, cursor), self._message()
        if threat:
            field, said = view.threat_scene(game, threat, is_past=not game.remark)
            message = [*(message if game.remark else ()), *said]
        field = field._replace(lists={"Bombs": self._entries()}, takes_clicks=is_trying)
        return Scene("Review", game.title(game.saved()), field, message)

    def _entries(self) -> list[ListedMove]:
        own, entries = self._own, []
        for at, square in enumerate(own.moves):
            side = own.positions[at].turn
            is_slip = self._slip and self._slip.at == at
            is_why = self._first_threat and self._first_threat[0] == at + 1
            flag = " ".join(["slip"] * bool(is_slip) + ["why"] * bool(is_why))
            is_here = self.game.history.played == own.moves[: at + 1]
            place = Stop(0, at + 1), is_here, self.game.armies[side]
            entries.append(ListedMove(at // 2 + 1, str(square + 1), ARMY_TONES[side], flag, *place))
        return entries

    def _message(self) -> Message:
        game, mode, slip = self.game, self.mode, self._slip
        if game.remark:
            return [(game.remark, "strong")]
        if isinstance(mode, Trying) and mode.hint is not None:
            return [view.hint_phrase(game, mode.hint)]
        if isinstance(mode, Trying) and slip:
            harm = "lost it" if slip.led_to == LOSS else "let the win slip"
            aim = "keeps the win" if slip.could_have == WIN else "holds the draw"
            who = game.armies[game.field.turn]
            return [
                (f"{who} bombed {label(slip.square)} here, which {harm}.", "bad"),
                (f"Find a square that {aim}.", "text"),
            ]
        return [(view.last_bomb(game) or "The start.", "text"), *[self._ending] * game.is_over]
