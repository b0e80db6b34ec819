"""A friend, as the opponent on the play screen. He allows no help until the end."""

from pegwaterloo.control import keys
from pegwaterloo.control.archive import SavedGame, Unsaved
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
from pegwaterloo.control.play.opponents import Opponent, Reaction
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


class Friend(Opponent[P, M]):
    """His moves come from his letter, and the game follows them."""

    takes_turns = True
    allows_help = False

    def __init__(self, context: Context, saved: SavedGame) -> None:
        self._context = context
        self._match = Match.of(saved)
        self.name = self._match.friend
        self._stored: Match | None = None
        self._trouble = ""  # with the friend's side of this game
        self._notice = ""  # about the folder
        self._wants_rematch = False
        self._is_offering = False  # to resign
        self._is_waiting = False  # in plain mode, for the friend's move

    @property
    def result(self) -> str:
        return self._match.result

    def note_moves(self, saved: SavedGame) -> None:
        self._match = self._match.with_moves(tuple(saved.moves_played))

    def react(self, event: Event) -> Reaction | None:
        if isinstance(event, Press | Click | Paste):
            self._is_offering = self._is_waiting = False
        match = self._match
        match event:
            case Saved() | Refresh():
                return self._catch_up(reads_letter=isinstance(event, Refresh))
            case Press(keys.NEW | keys.AGAIN) if match.result:
                return Reaction(go=situations.play_with(self._context, match.friend, match.kind))
            case Press(Binding() as key) if key in (OFFER, keys.NEW, RESIGN) and self._trouble:
                return self._come_to(match.ended(YOU_GAVE_UP))
            case Press(Binding() as key) if key in (OFFER, keys.NEW):
                self._is_offering = True
            case Press(Binding() as key) if key in (CONFIRM, RESIGN):
                return self._come_to(match.ended(YOU_RESIGNED))
            case Press(Binding() as key) if key is WAIT:
                self._is_waiting = True
            case Press(Binding() as key) if key in _HELP and not match.result:
                raise InputError("With a friend there is no undo or help until the end.")
            case Click() | Paste() if self._trouble:
                raise InputError(self._trouble)
            case _:
                return None
        return Reaction()

    def _come_to(self, match: Match, remark: str = "") -> Reaction:
        self._match = match
        return Reaction(match.saved(), remark)

    def _catch_up(self, reads_letter: bool) -> Reaction:
        """Follow the store, where another copy may have moved, and then the friend's letter."""
        shown = self._match
        matches = situations.stored(self._context.archive, shown.me)
        stored = next((match for match in matches if match.key == shown.key), None)
        self._stored = stored or (None if reads_letter else shown)
        match = merged(stored, shown) if stored else shown
        if reads_letter:
            match = self._with_letter(match)
        if match == shown:
            return Reaction()
        is_overruled = match.moves[: len(shown.moves)] != shown.moves
        return self._come_to(match, "Another copy of your game moved first." * is_overruled)

    def _with_letter(self, match: Match) -> Match:
        folder = self._context.friends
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

    def effect(self, usual: Effect) -> Effect:
        match = self._match
        is_theirs = not (match.result or match.is_your_bomb_next)
        return usual._replace(
            save=None if match == self._stored else Unsaved(None, match.saved()),
            idle_job=None if is_theirs else usual.idle_job,  # waiting should cost nothing
            watches=match.friend,
            is_waiting=self._is_waiting and is_theirs and not self._trouble,
            news="",
        )

    def keymap(self, usual: Keymap) -> Keymap:
        def allowed(bindings: tuple[Binding, ...]) -> list[Binding]:
            return [key for key in bindings if key.original not in (*_HELP, keys.NEW)]

        own = usual.manual or Manual(usual.shown)
        manual = Manual((*allowed(own.keys), OFFER, WAIT, RESIGN, _REMATCH, _REVIEW), own.rules)
        if self._match.result:
            return Keymap(usual.shown, (keys.NEW, keys.REVIEW, keys.WHY), manual)
        if self._is_offering:
            return Keymap((CONFIRM, RESIGN, keys.CANCEL.called("play on")), (), manual)
        if self._trouble:
            return Keymap((keys.NEW.called("give up"),), (RESIGN, WAIT, *_HELP, keys.PASTE), manual)
        return Keymap((*allowed(usual.shown), OFFER, WAIT, RESIGN), (*usual.hidden, *_HELP), manual)

    def scene(self, usual: Scene) -> Scene:
        message = self._message(usual.message)
        return usual._replace(message=message, notice=self._notice, is_question=self._is_asking)

    @property
    def _is_asking(self) -> bool:
        return self._is_offering and not self._match.result

    def _message(self, usual: Message) -> Message:
        match = self._match
        if match.is_given_up:
            return [("This game is given up, and not scored.", "strong")]
        if self._match.result and usual:  # there is no message during the last blast
            rematch: Phrase = press(keys.NEW, f"for {match.friend}'s rematch."), "hint"
            ending = _ENDINGS.get(match.endings, usual[0])
            return [ending, rematch if self._wants_rematch else usual[-1]]
        if self._is_asking:
            return [("Resign this game?", "strong"), (Worded("", "Type resign to do so."), "text")]
        if self._trouble:
            return [(f"{self._trouble}.", "bad"), (press(keys.NEW, "to give it up."), "text")]
        return usual
