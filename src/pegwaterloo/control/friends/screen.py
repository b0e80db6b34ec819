"""The play screen with a friend for the opponent. There is no help until the end."""

from pegwaterloo.control import keys
from pegwaterloo.control.archive import Unsaved
from pegwaterloo.control.events import Click, Event, Paste, Press, Refresh, Saved
from pegwaterloo.control.friends import situations
from pegwaterloo.control.friends.matches import (
    THEY_RESIGNED,
    YOU_GAVE_UP,
    YOU_RESIGNED,
    Match,
    merged,
    their_entry,
)
from pegwaterloo.control.history import M, P
from pegwaterloo.control.keys import Binding, Keymap, Manual
from pegwaterloo.control.play.game import Game
from pegwaterloo.control.play.parts import Parts
from pegwaterloo.control.play.screen import Playing, PlayScreen, State
from pegwaterloo.control.scene import Message, Phrase, Scene
from pegwaterloo.control.screen import Context, Effect
from pegwaterloo.control.sentences import Worded, press
from pegwaterloo.engine.errors import InputError
from pegwaterloo.engine.wording import sentence

OFFER = Binding("n", "resign", "Resign. After the end, ask for a rematch.", is_spoken=False)
CONFIRM = Binding("enter y", "resign", is_spoken=False)
RESIGN = Binding("", "resign", "Resign this game.")
WAIT = Binding("", "wait", "Wait until your friend has moved.")
_REMATCH = Binding("", keys.NEW.word, "After the end, ask for a rematch.")
_REVIEW = keys.REVIEW.explained("After the end, go through the game's slips.")
_HELP = keys.UNDO, keys.REDO, keys.HINT, keys.COACH, keys.WHY, keys.REWIND, keys.REVIEW
_ENDINGS: dict[frozenset[str], Phrase] = {
    frozenset({YOU_RESIGNED}): ("You resigned.", "bad"),
    frozenset({THEY_RESIGNED}): ("You won: your friend resigned.", "good"),
    frozenset({YOU_RESIGNED, THEY_RESIGNED}): ("A draw: you both resigned at once.", "strong"),
}


class FriendScreen(PlayScreen[P, M]):
    def __init__(self, context: Context, game: Game[P, M], parts: Parts[P, M]) -> None:
        super().__init__(context, game, parts.controller, parts.coach, parts.view)
        self._stored: Match | None = None
        self._trouble = ""  # with the friend's side of this game
        self._notice = ""  # about the folder
        self._wants_rematch = False
        self._is_offering = False  # to resign
        self._is_waiting = False  # in plain mode, for the friend's bomb

    @property
    def _match(self) -> Match:
        return Match.of(self.game.saved())

    @property
    def _has_coach(self) -> bool:
        return False

    def _handle(self, state: State, event: Event) -> State:
        if isinstance(event, Press | Click | Paste):
            self._is_offering = self._is_waiting = False
        game = self.game
        match event:
            case Saved() | Refresh():
                return self._catch_up(reads_letter=isinstance(event, Refresh)) or state
            case Press(keys.NEW | keys.AGAIN) if game.is_over:
                self._go = situations.play_with(self.context, self._match.friend, self._match.kind)
            case Press(Binding() as key) if key in (OFFER, keys.NEW, RESIGN) and self._trouble:
                game.follow(self._match.ended(YOU_GAVE_UP).saved())
            case Press(Binding() as key) if key in (OFFER, keys.NEW):
                self._is_offering = True
            case Press(Binding() as key) if key in (CONFIRM, RESIGN):
                game.follow(self._match.ended(YOU_RESIGNED).saved())
            case Press(Binding() as key) if key is WAIT:
                self._is_waiting = True
            case Press(Binding() as key) if key in _HELP and not game.is_over:
                raise InputError("With a friend there is no undo or help until the end.")
            case Click() | Paste() if self._trouble:
                raise InputError(self._trouble)
            case _:
                return super()._handle(state, event)
        return state

    def _catch_up(self, reads_letter: bool) -> Playing | None:
        """Follow the store, where another copy may have moved, and then the friend's letter."""
        shown = self._match
        matches = situations.stored(self.context.archive, shown.me)
        stored = next((match for match in matches if match.key == shown.key), None)
        self._stored = stored or (None if reads_letter else shown)
        match = merged(stored, shown) if stored else shown
        if reads_letter:
            match = self._with_letter(match)
        if match == shown:
            return None
        self.game.follow(match.saved())
        is_overruled = match.moves[: len(shown.moves)] != shown.moves
        return Playing("Another copy of your game moved first." if is_overruled else "")

    def _with_letter(self, match: Match) -> Match:
        folder = self.context.friends
        if not folder or folder.me != match.me:
            other_name = f"this game was begun as {match.me}: set PEGWATERLOO_NAME to go on"
            self._notice = sentence(other_name if folder else situations.NO_FOLDER)
            return match
        letter = folder.letter(match.friend)
        absence = "" if letter else f"{match.friend}'s file cannot be read just now."
        self._notice = sentence(folder.trouble) if folder.trouble else absence
        following = match._replace(number=match.number + 1)
        self._wants_rematch = bool(letter and their_entry(following, letter, folder.store))
        _, match, self._trouble = situations.situation(match, letter, folder.store)
        return match

    def _effect(self, event: Event) -> Effect:
        game = self.game
        effect = super()._effect(event)
        is_theirs = game.is_opponents_turn
        return effect._replace(
            save=None if self._match == self._stored else Unsaved(None, game.saved()),
            idle_job=None if is_theirs else effect.idle_job,  # waiting should cost nothing
            watches=self._match.friend,
            is_waiting=self._is_waiting and is_theirs and not self._trouble,
            news="",
        )

    def keymap(self) -> Keymap:
        game = self.game
        own = self.view.keymap(game, self._moment())
        assert own.manual
        playing = [key for key in own.manual.keys if key.original not in (*_HELP, keys.NEW)]
        manual = Manual((*playing, OFFER, WAIT, RESIGN, _REMATCH, _REVIEW), own.manual.rules)
        if game.is_over:
            return Keymap(own.shown, (keys.NEW, keys.REVIEW, keys.WHY), manual)
        if self._is_offering:
            return Keymap((CONFIRM, RESIGN, keys.CANCEL.called("play on")), (), manual)
        if self._trouble:
            return Keymap((keys.NEW.called("give up"),), (RESIGN, WAIT, *_HELP, keys.PASTE), manual)
        shown, hidden, _ = self.controller.keys(game.position)
        hidden += keys.TYPE, keys.PASTE, keys.NEW, *_HELP
        return Keymap((*shown, OFFER, WAIT, RESIGN), hidden, manual)

    def scene(self) -> Scene:
        scene = super().scene()
        message = self._message(scene.message)
        return scene._replace(message=message, notice=self._notice, is_question=self._is_asking)

    @property
    def _is_asking(self) -> bool:
        return self._is_offering and not self.game.is_over

    def _message(self, usual: Message) -> Message:
        match = self._match
        if match.is_given_up:
            return [("This game is given up, and not scored.", "strong")]
        if self.game.is_over and usual:  # there is no message during the last blast
            rematch: Phrase = press(keys.NEW, f"for {match.friend}'s rematch."), "hint"
            ending = _ENDINGS.get(match.endings, usual[0])
            return [ending, rematch if self._wants_rematch else usual[-1]]
        if self._is_asking:
            return [("Resign this game?", "strong"), (Worded("", "Type resign to do so."), "text")]
        if self._trouble:
            return [(f"{self._trouble}.", "bad"), (press(keys.NEW, "to give it up."), "text")]
        return usual
