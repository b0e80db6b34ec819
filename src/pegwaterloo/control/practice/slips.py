"""The supply of the player's own slips, from their latest games.

Two kinds of note are stored. "slips GAME" has the places of a game's slips, once it is judged.
"tried SLIP" is "missed" and its turn at the back, or "mended" and when its game ended, so that the
same slip in a later game comes back.
"""

import re
from collections.abc import Hashable
from hashlib import sha256
from typing import Any

from pegwaterloo.control import game_lines, games, saved_games
from pegwaterloo.control.archive import Record
from pegwaterloo.control.destinations import Review, Slip
from pegwaterloo.control.play.answers import Judgement
from pegwaterloo.control.play.game import Game
from pegwaterloo.control.play.parts import Coach, Parts
from pegwaterloo.control.screen import Context, Play
from pegwaterloo.engine.errors import InputError

LATEST_GAMES = 50
_JUDGED, _TRIED = "slips", "tried"
_MISSED, _MENDED = "missed", "mended"


def line_before(record: Record, at: int) -> str:
    return game_lines.written(record.saved._replace(played=at))


class Slips:
    def __init__(self, context: Context) -> None:
        archive = context.archive
        self._context = context
        self._records = archive.recent(games.whole_games(), LATEST_GAMES)
        self._notes = archive.notes(_JUDGED) | archive.notes(_TRIED)
        self._unsaved: dict[str, str] = {}
        self._found: dict[str, Slip] = {}  # by name, the newest first
        self._done = 0  # of the records
        self._in_hand: tuple[Game[Any, Any], Coach[Any, Any]] | None = None
        self._judgement = Judgement([])  # of that game
        self.trouble = ""  # why some game cannot be judged
        self._go_on()

    @property
    def question(self) -> Hashable | None:
        return self._judgement.question

    def learn(self, question: Any, answer: Any) -> None:
        if self._in_hand and question == self.question:
            self._in_hand[1].learn(question, answer)
            self._go_on()

    def _go_on(self) -> None:
        """Take in the games, the newest first, until one needs a question answered."""
        for record in self._records[self._done :]:
            try:
                places = self._places(record)
                if self.question:
                    return
                for at in places:
                    name = _digest(f"{line_before(record, at)} {record.saved.moves_played[at]}")
                    self._found.setdefault(name, Slip(name, at, record))
            except InputError:
                pass  # a damaged game never hides another
            self._done += 1
            self._in_hand = None

    def _places(self, record: Record) -> list[int]:
        saved = record.saved
        note = f"{_JUDGED} {_digest(f'{record.ended} {saved.game} {saved.start} {saved.moves}')}"
        if note in self._notes:
            stored = self._notes[note].split()
            return [at for at in range(len(saved.moves_played)) if str(at) in stored]
        if not self._in_hand:
            game, parts = saved_games.opened(self._context, saved)
            assert isinstance(parts, Parts), "a whole game has a coach"
            self._in_hand = game, parts.coach
        game, coach = self._in_hand
        judgement = self._judgement = coach.judgement(game)
        places = judgement.slips(game.turns_taken)
        self.trouble = judgement.trouble or self.trouble
        if not (judgement.question or judgement.trouble):
            self._note(note, " ".join(map(str, places)))
        return places

    def to_mend(self) -> list[Slip]:
        """In the order in which they are asked, as far as the games are judged."""
        left = [
            slip for slip in self._found.values() if self._tried(slip, _MENDED) < slip.record.ended
        ]
        return sorted(left, key=lambda slip: self._tried(slip, _MISSED))

    def _tried(self, slip: Slip, how: str) -> int:
        return _number(self._notes.get(f"{_TRIED} {slip.name}", ""), how)

    def ready(self, after: str = "") -> Play | None:
        """A missed slip must wait until no game is left that could hold a fresh one."""
        slip = next((slip for slip in self.to_mend() if slip.name != after), None)
        if slip is None or (self.question and self._tried(slip, _MISSED) >= 0):
            return None
        return Play(Review(slip.record.saved, [], slip=slip))

    @property
    def progress(self) -> str:
        if self.question:
            move = len(self._judgement.moves) + 1
            return f"Looking for slips: game {self._done + 1} of {len(self._records)}, move {move}."
        if self.to_mend():
            return "That was the last slip for now. It will come again."
        if not self._records:
            return "Finish a game first. Its slips will be here."
        return self.trouble or "No slip is left to mend in your latest games."

    def note_try(self, slip: Slip, is_mended: bool) -> None:
        last_turn = max((_number(text, _MISSED) for text in self._notes.values()), default=-1)
        how = f"{_MENDED} {slip.record.ended}" if is_mended else f"{_MISSED} {last_turn + 1}"
        self._note(f"{_TRIED} {slip.name}", how)

    def _note(self, name: str, text: str) -> None:
        self._notes[name] = self._unsaved[name] = text

    def take_notes(self) -> dict[str, str]:
        """Those that are to be stored."""
        unsaved, self._unsaved = self._unsaved, {}
        return unsaved


def _number(note: str, how: str) -> int:
    """The number in the note of a try, or -1 if the try did not go so."""
    found = re.fullmatch(rf"{how} (\d{{1,12}})", note)
    return int(found[1]) if found else -1


def _digest(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:16]
