"""What people and other programs write around the moves of a game, of any kind."""

import re
from typing import NamedTuple

# A tag has a name and a quoted value, or begins with a word. A list of moves does neither.
_TAG = r"""(?i)\[[ \t]*(?:[a-z]+[ \t:=]+["'“]|[a-z]{3})[^\[\]\n]{0,200}\]"""
_MARKS = r"(?<=\w)[#!?+]{1,3}(?![\w#!?+])"  # for a win, or a good or a bad move
_RESULT = r"""(?i)(?<![^\s,\["'])(\*|1/2-1/2|½-½|draw|1-0|0-1)[\s.,\]"']{0,40}\Z"""


class Transcript(NamedTuple):
    moves: str
    result: str = ""  # that closed it


def transcript_of(text: str) -> Transcript:
    """Part the moves from their tags, the marks after them and a closing result."""
    bare = re.sub(_MARKS, "", re.sub(_TAG, " ", text.replace("\ufeff", " "))).rstrip()
    result = re.search(_RESULT, bare)
    return Transcript(bare[: result.start()], result[1]) if result else Transcript(bare)


def first_word(text: str) -> tuple[str, str]:
    """The first word, less any colon or comma after it, and the rest."""
    first, rest, *_ = *text.split(maxsplit=1), "", ""
    return first.rstrip(":,"), rest
