"""A friend, as the opponent on the play screen. There is no help until the end."""

from pegwaterloo.control import keys
from pegwaterloo.control.archive import SavedGame, Unsaved
from pegwaterloo.control.events import Click, Event, Paste, Press, Refresh, Saved
from pegwaterloo.control.friends import situations
from pegwaterloo.control.friends.catching_up import has_new_owner
from pegwaterloo.control.friends.folder import Folder, Watch
from pegwaterloo.control.friends.matches import (
    RESIGNATIONS,
    THEY_CALLED_OFF,
    THEY_RESIGNED,
    YOU_CALLED_OFF,
    YOU_GAVE_UP,
    YOU_RESIGNED,
    Match,
    merged,
)
from pegwaterloo.control.history import M, P
from pegwaterloo.control.keys import Binding, Keymap, Manual
from pegwaterloo.control.play.opponents import Opponent, Reaction
from pegwaterloo.control.scene import Message, Phrase, Scene
from pegwaterloo.control.screen import Context, Effect
from pegwaterloo.control.sentences import Worded, press
from pegwaterloo.engine.errors import InputError
from pegwaterloo.engine.wording import sentence

_SILENCE = 14 * 24 * 3600  # seconds, after which a friend may be left
_HELP = keys.UNDO, keys.REDO, keys.HINT, keys.COACH, keys.WHY, keys.REWIND, keys.REVIEW
_ENDINGS: dict[frozenset[str], Phrase] = {
    frozenset({YOU_RESIGNED}): ("You resigned.", "bad"),
    frozenset({THEY_RESIGNED}): ("You won: your friend resigned.", "good"),
    RESIGNATIONS: ("A draw: you both resigned at once.", "strong"),
}

OFFER = Binding(
    "n",
    "resign",
    "Resign. Until both have moved, or after 14 days of silence, call the game off with no score. "
    "After the end, ask for a rematch.",
    is_spoken=False,
)
CONFIRM = Binding("enter y", "yes", is_spoken=False)
RESIGN = Binding("", "resign", "Resign this game. Until both have moved, that calls it off.")
CALL_OFF = Binding("", "call off", "Leave, with no score, a friend who is silent for 14 days.")
TRUST = Binding("enter", "trust")
WAIT = Binding("", "wait", "Wait until your friend has moved.")
_REMATCH = Binding("", keys.NEW.word, "After the end, ask for a rematch.")
_REVIEW = keys.REVIEW.explained("After the end, go through the game's slips.")


class Friend(Opponent[P, M]):
    """The friend's moves come from their letter, and the game follows them."""

    takes_turns = True
    allows_help = False

    def __init__(self, context: Context, saved: SavedGame) -> None:
        self._context = context
        self._match = Match.of(saved)
        self.name = self._match.friend
        self._is_saved = False
        self._trouble = ""  # with the friend's side of this game
        self._new_owner: int | None = None  # of the friend's file, if that is the trouble
        self._silent_since: float | None = None  # when that file last changed, if that is known
        self._notice = ""  # about the folder
        self._wants_rematch = False
        self._offered = ""  # the ending that the player is being asked about
        self._is_waiting = False  # in plain mode, for the friend's move

    @property
    def result(self) -> str:
        return self._match.result

    @property
    def _is_their_turn(self) -> bool:
        return not (self.result or self._match.is_your_move_next)

    @property
    def _is_under_way(self) -> bool:
        return bool(self._match.your_moves and self._match.their_moves)

    @property
    def _may_be_called_off(self) -> bool:
        since = self._silent_since
        has_vanished = since is not None and self._context.now() - since >= _SILENCE
        return not self._is_under_way or (self._is_their_turn and has_vanished)

    def note_moves(self, saved: SavedGame) -> None:
        if (moves := tuple(saved.moves_played)) != self._match.moves:
            self._come_to(self._match.with_moves(moves))

    def react(self, event: Event) -> Reaction | None:
        offered = self._offered
        if isinstance(event, Press | Click | Paste):
            self._offered = ""
            self._is_waiting = False
        match event:
            case Saved() | Refresh():
                return self._catch_up(is_just_saved=isinstance(event, Saved))
            case Press(keys.NEW | keys.AGAIN) if self.result:
                return Reaction(go=situations.play_with(self._context, self.name, self._match.kind))
            case Press(Binding() as key) if not self.result:
                return self._press(key, offered)
            case Click() | Paste() if self._trouble:
                raise InputError(self._trouble)
        return None

    def _press(self, key: Binding, offered: str) -> Reaction | None:
        match = self._match
        if key in _HELP:
            raise InputError("With a friend there is no undo or help until the end.")
        if key is TRUST and self._new_owner is not None:
            return self._come_to(self._with_letter(match._replace(owner=self._new_owner)))
        if key in (OFFER, keys.NEW, RESIGN) and self._trouble:
            return self._come_to(match.ended(YOU_GAVE_UP))
        if key in (OFFER, keys.NEW):
            self._offered = YOU_CALLED_OFF if self._may_be_called_off else YOU_RESIGNED
            return Reaction()
        if key is WAIT:
            self._is_waiting = True
            return Reaction()
        resignation = YOU_RESIGNED if self._is_under_way else YOU_CALLED_OFF
        ending = {CONFIRM: offered, RESIGN: resignation, CALL_OFF: YOU_CALLED_OFF}.get(key)
        return self._come_to(match.ended(ending)) if ending else None

    def _come_to(self, match: Match, remark: str = "") -> Reaction:
        self._match = match
        self._is_saved = False
        return Reaction(match.saved(), remark)

    def _catch_up(self, is_just_saved: bool) -> Reaction:
        """Follow the store, where another copy may have moved, and then the friend's letter."""
        shown = self._match
        context = self._context
        known = situations.known(context.archive, context.friends, shown.me).get(shown.key)
        match = merged(known, shown)._replace(owner=known.owner) if known else shown
        if not is_just_saved:
            match = self._with_letter(match)
        self._match = match
        self._is_saved = is_just_saved or match == known
        if (match.moves, match.result) == (shown.moves, shown.result):
            return Reaction()
        is_overruled = match.moves[: len(shown.moves)] != shown.moves
        return Reaction(match.saved(), "Another copy of your game moved first." * is_overruled)

    def _with_letter(self, match: Match) -> Match:
        folder = self._context.friends
        if not folder or folder.me != match.me:
            other_name = f"this game was begun as {match.me}: set PEGWATERLOO_NAME to go on"
            self._notice = sentence(other_name if folder else situations.NO_FOLDER)
            return match
        letter = folder.letter(self.name)
        absence = "" if letter else f"{self.name}'s file cannot be read just now."
        self._notice = sentence(folder.trouble) if folder.trouble else absence
        self._silent_since = letter.changed if letter else None if folder.trouble else 0
        is_doubted = letter and has_new_owner(match, letter, folder)
        self._new_owner = letter.owner if letter and is_doubted else None
        _, match, self._trouble, _ = situations.situation_of(match, letter, folder)
        return self._among_later_games(match, folder)

    def _among_later_games(self, match: Match, folder: Folder) -> Match:
        """Close the game if a later one has begun, and note whether that one is still open."""
        games = situations.by_pair(self._context.archive, folder).get((self.name, match.kind), [])
        last = games[-1].now if games else match
        is_later = last.store == match.store and last.number > match.number
        self._wants_rematch = is_later and not last.result
        return match.ended(THEY_CALLED_OFF) if is_later and not match.result else match

    def effect(self, usual: Effect) -> Effect:
        return usual._replace(
            save=None if self._is_saved else Unsaved(None, self._match.saved()),
            idle_job=None if self._is_their_turn else usual.idle_job,  # waiting should cost nothing
            watches=Watch(self.name, self._match.kind),
            is_waiting=self._is_waiting and self._is_their_turn and not self._trouble,
            news="",
        )

    def keymap(self, usual: Keymap) -> Keymap:
        def allowed(bindings: tuple[Binding, ...]) -> list[Binding]:
            return [key for key in bindings if key.original not in (*_HELP, keys.NEW)]

        own = usual.manual or Manual(usual.shown)
        words = WAIT, RESIGN, CALL_OFF, _REMATCH
        manual = Manual((*allowed(own.keys), OFFER, *words, _REVIEW), own.rules)
        if self._match.is_void:
            return Keymap((keys.AGAIN.called("new game"),), (keys.NEW, keys.REVIEW), manual)
        if self.result:
            return Keymap(usual.shown, (keys.NEW, keys.REVIEW, keys.WHY), manual)
        if self._trouble:
            trust = () if self._new_owner is None else (TRUST,)
            hidden = RESIGN, WAIT, *_HELP, keys.PASTE
            return Keymap((*trust, keys.NEW.called("give up")), hidden, manual)
        if self._offered:
            word = CALL_OFF if self._offered == YOU_CALLED_OFF else RESIGN
            answers = CONFIRM.called(word.word), word, keys.CANCEL.called("play on")
            return Keymap(answers, (RESIGN,), manual)
        word = CALL_OFF if self._may_be_called_off else RESIGN
        shown = *allowed(usual.shown), OFFER.called(word.word), WAIT, word
        return Keymap(shown, (*usual.hidden, RESIGN, *_HELP), manual)

    def scene(self, usual: Scene) -> Scene:
        is_question = not self.result and (bool(self._offered) or self._new_owner is not None)
        message = self._ending(usual.message) if self.result else self._message(usual.message)
        return usual._replace(message=message, notice=self._notice, is_question=is_question)

    def _ending(self, usual: Message) -> Message:
        endings = self._match.endings
        rematch: Phrase = press(keys.NEW, f"for {self.name}'s rematch."), "hint"
        if self._match.is_void:
            how = "given up" if endings == {YOU_GAVE_UP} else "called off"
            ending: Phrase = f"This game is {how}, and not scored.", "strong"
            return [ending, rematch if self._wants_rematch else (self._why_void, "text")]
        if not usual:  # the last move is still being drawn
            return usual
        ending = _ENDINGS.get(endings & RESIGNATIONS, usual[0])
        return [ending, rematch if self._wants_rematch else usual[-1]]

    @property
    def _why_void(self) -> str:
        if self._match.has_lost_a_move:
            return situations.MOVE_LOST
        if self._match.endings != {THEY_CALLED_OFF}:
            return ""
        if not self._is_under_way:
            return f"{self.name} declined or withdrew it."
        return f"{self.name} lost a move with a backup, or heard nothing for 14 days."

    def _message(self, usual: Message) -> Message:
        if self._new_owner is not None:
            return [(f"{self._trouble}.", "bad"), (press(TRUST, "if it is still them."), "text")]
        if self._trouble:
            return [(f"{self._trouble}.", "bad"), (press(keys.NEW, "to give it up."), "text")]
        if self._offered == YOU_CALLED_OFF:
            question = "Call this game off, with no score?"
            return [(question, "strong"), (Worded("", "Type call off to do so."), "text")]
        if self._offered:
            return [("Resign this game?", "strong"), (Worded("", "Type resign to do so."), "text")]
        if self._is_waiting and self._is_their_turn:
            return [(f"Waiting for {self.name}.", "text")]
        if self._is_under_way and self._may_be_called_off:
            state = "is gone" if self._silent_since == 0 else "has not changed for 14 days"
            leave = press(keys.NEW, "to call the game off.")
            return [(f"{self.name}'s file {state}.", "text"), (leave, "text")]
        return usual
