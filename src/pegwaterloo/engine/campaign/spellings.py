"""A whole campaign's bombs, as this program spells them or as others do."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from pegwaterloo.engine.campaign.notation import read_bomb
from pegwaterloo.engine.campaign.rules import Campaign, square_at
from pegwaterloo.engine.errors import InputError, NotationError
from pegwaterloo.engine.transcripts import transcript_of
from pegwaterloo.engine.waterloo.field import bomb_words
from pegwaterloo.engine.wording import quoted

_COMPASS = ("nw", "n", "ne", "w", "c", "e", "sw", "s", "se")
_PAIR_IN_BRACKETS = r"\([ \t]*(\d)[ \t,]+(\d)[ \t]*\)"
_RESULTS_LIKE_BOMBS = ("1-0", "0-1")
_SNAPSHOT = r"([^/]{1,9}/){8}|[-xo._·012]{81}"


class Opening(NamedTuple):
    """Both armies' bombs, from the start."""

    squares: tuple[int, ...]
    spelling: str = ""  # empty for our own
    problem: InputError | None = None  # with the bomb after these


def remark_on(spelling: str) -> str:
    return f"The bombs were read as {spelling}." if spelling else ""


def read_opening(text: str) -> Opening:
    """Our spelling comes first. Otherwise it is the one that makes every bomb legal."""
    moves, result = transcript_of(text)
    words = bomb_words(re.sub(_PAIR_IN_BRACKETS, r" \1 \2 ", moves))
    readings = list(_readings(words))
    if result in _RESULTS_LIKE_BOMBS:
        longer = list(_readings([*words, result]))
        bombs = [each.squares[:-1] for each in longer if not each.problem]
        readings = longer + [each for each in readings if each.squares not in bombs]
    legal = [each for each in readings if not each.problem]
    if ours := [each for each in legal if not each.spelling]:
        return ours[0]
    if len({each.squares for each in legal}) > 1:
        both = f"as {legal[0].spelling}, or as {legal[-1].spelling}"
        raise NotationError(f"these bombs can be read {both}; write squares such as e5")
    if legal:
        return legal[0]
    if re.match(_SNAPSHOT, re.sub(r"[\s|,+\[\]\"']", "", text.lower())) and _is_one_picture(words):
        raise NotationError("that is a position, where the moves from the start are needed")
    squares, spelling, problem = max(readings, key=_progress)
    read_as = f", read as {spelling}" if spelling else ""
    raise NotationError(f"move {len(squares) + 1}{read_as}: {problem}")


def _is_one_picture(words: list[str]) -> bool:
    """Nine bombs such as 5/5 have as many strokes as a snapshot."""
    return not re.fullmatch(r"\w\w?/\w\w?", words[0])


def _progress(reading: Opening) -> tuple[int, bool]:
    """Of the spellings that fail, the one that gets furthest is likeliest to be meant."""
    return len(reading.squares), not isinstance(reading.problem, NotationError)


def _readings(words: list[str]) -> Iterator[Opening]:
    yield _replay(words, "", read_bomb)
    yield _replay(words, "points of the compass", _by_compass)
    if words and len(words[0]) == 1:
        words = [" ".join(words[at : at + 2]) for at in range(0, len(words), 2)]
        yield _replay(words, "row and column, from 0", _by_row_and_column)
    first = 0 if "0" in "".join(words) else 1
    yield _replay(words, f"field and square, from {first}", partial(_by_field_and_square, first))


def _replay(words: list[str], spelling: str, read: Callable[[Campaign, str], int]) -> Opening:
    campaign = Campaign()
    squares: list[int] = []
    for word in words:
        try:
            square = read(campaign, word)
            campaign = campaign.after(square)
        except InputError as error:
            return Opening(tuple(squares), spelling, error)
        squares.append(square)
    return Opening(tuple(squares), spelling)


def _by_compass(campaign: Campaign, word: str) -> int:
    point = "|".join(_COMPASS)
    field, place = _two_parts(f"({point})[-/]({point})", word, "C/NE")
    return 9 * _COMPASS.index(field) + _COMPASS.index(place)


def _by_row_and_column(campaign: Campaign, word: str) -> int:
    row, column = _two_parts("([0-8]) ([0-8])", word, "4 4")
    return square_at(int(row), int(column))


def _by_field_and_square(first: int, campaign: Campaign, word: str) -> int:
    digit = f"([{first}-{first + 8}])"
    field, place = _two_parts(f"{digit}[-/ ]?{digit}", word, "5-3")
    return 9 * (int(field) - first) + int(place) - first


def _two_parts(pattern: str, word: str, example: str) -> tuple[str, str]:
    found = re.fullmatch(pattern, word)
    if not found:
        raise NotationError(f"{quoted(word)} is not a square, such as {example}")
    return found[1], found[2]
