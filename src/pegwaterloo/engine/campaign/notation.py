"""Bombs as people write them: e4, or 52 for square 2 of field 5, or 2 in the field in play."""

import re

from pegwaterloo.engine.campaign.rules import READING_ORDER, Campaign, name
from pegwaterloo.engine.errors import IllegalMoveError, NotationError
from pegwaterloo.engine.waterloo.field import bomb_words
from pegwaterloo.engine.wording import quoted

SQUARE_NAMED = {name(square): square for square in READING_ORDER}


def typed_bombs(text: str) -> list[str]:
    """The word for each bomb that a player typed. A line of just two digits is one bomb."""
    words = bomb_words(re.sub(r"(?m)^[ \t]*([1-9])[ \t,]+([1-9])[ \t\r]*$", r"\1\2", text))
    for word in words:
        _refuse_if_no_square(word)
    return words


def _refuse_if_no_square(word: str) -> None:
    if word not in SQUARE_NAMED and not re.fullmatch("[1-9][1-9]?", word):
        forms = "a1 to i9, or a field and its square such as 53"
        raise NotationError(f"{quoted(word)} is not a square: write {forms}")


def read_bomb(campaign: Campaign, word: str) -> int:
    _refuse_if_no_square(word)
    if word in SQUARE_NAMED:
        return SQUARE_NAMED[word]
    if len(word) == 2:
        return 9 * (int(word[0]) - 1) + int(word[1]) - 1
    fields = campaign.fields_in_play
    if not fields:
        raise IllegalMoveError("the campaign is over")
    if len(fields) > 1:
        example = f"{fields[0] + 1}{word}"
        raise IllegalMoveError(f"any open field may be bombed, so name one too, as in {example}")
    return 9 * fields[0] + int(word) - 1
