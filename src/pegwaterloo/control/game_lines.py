"""A whole game as a line of text: its kind, and then whatever that kind writes."""

import re

from pegwaterloo.control import games
from pegwaterloo.control.archive import SavedGame
from pegwaterloo.control.play.kind import Written
from pegwaterloo.engine.errors import NotationError
from pegwaterloo.engine.transcripts import Transcript, first_word, transcript_of
from pegwaterloo.engine.wording import listed, quoted

LONGEST = 2**16
_FENCE = r"```\w*\n|`"  # as in a chat
_QUOTES = r"[\"']"  # as in a shell
_COMMAND = r"(?i)^\s*(pegwaterloo\s+)?(review\s+)?"  # which may be copied with the line


def written(saved: SavedGame) -> str:
    return " ".join([saved.game, *games.whole_games()[saved.game].write_line(saved)])


def is_line(text: str) -> bool:
    """Whether it begins as a line does."""
    bare, _ = _bare(text)
    kind = games.whole_games().get(first_word(bare)[0].lower())
    return kind is not None and kind.may_be_line(bare)


def read(text: str) -> Written:
    if len(text) > LONGEST:
        raise NotationError("the line is longer than 64 KiB")
    kinds = games.whole_games()
    bare, result = _bare(text)
    name, moves = first_word(bare)
    if kind := kinds.get(name.lower()):
        return kind.read_line(moves, result)
    found = f", not {quoted(name.lower())}" if name else ""
    raise NotationError(f"a game's line begins with {listed(list(kinds), 'or')}{found}")


def _bare(text: str) -> Transcript:
    moves, result = transcript_of(re.sub(_FENCE, " ", text))
    return Transcript(re.sub(_COMMAND, "", re.sub(_QUOTES, " ", moves)), result)
