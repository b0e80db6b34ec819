"""A key to a board's marks, such as "o = marble, x = empty" or "pegs are o"."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pegwaterloo.engine.errors import NotationError
from pegwaterloo.engine.pegs.notation.text import MINUS_ONE, PROSE, TextLine
from pegwaterloo.engine.wording import quoted

A_PEG = "a peg"
A_HOLE = "a hole"
OFF = "off the board"

_PIECE = "(?:peg|marble|ball|piece|pin|stone|tee|counter|token|bead)s?"
_MEANING = (
    r"\b(?i:(?P<off>off|out(?:side| of)|invalid|walls?|unused|blocked|border|padding|corners?"
    r"|no hole|not (?:an? |on |in |part of )(?:hole|the board))"
    rf"|(?P<peg>(?:holes? with (?:a )?)?{_PIECE}(?! removed| missing)"
    r"|(?:occupied|filled|full)(?: holes?)?)"
    rf"|(?:empty |vacant )?(?:holes?|spaces?)|empty|empties|vacan\w+|free|unoccupied"
    rf"|no {_PIECE}|{_PIECE} (?:removed|missing)|nothing|blank|missing|removed)\b"
)
_MARK = r"(?<![\w.*#+~-])(?P<mark>-1|[^\s,;|'\"`()\[\]=:])(?:'?s)?(?![\w*#+~]|\.\S|-[-\w])"
_TOKEN = re.compile(rf"(?P<meaning>{_MEANING})|(?P<link>[-=]{{1,3}}>)|{_MARK}")
_LINK = re.compile(
    r"(?i)[=:→]|->|\b(is|are|as|by|for|with|means?|marks?|shows?|\w+(?:notes?|sents?|cates?))\b"
)
_FILLER = re.compile(r"(?i)\b(an?|the|my|each|stands?|drawn|shown|marked|written)\b|\W")
_UNIT = re.compile(rf" (?!{_MEANING}|and\b|for\b|as\b)[a-z]{{2}}")  # as in "the hole is 1 step off"
_LIST = re.compile(rf"(?:/| and ){_MEANING}(?=$|[,.;])")  # as in "x/o = hole/peg"
# An entry that is set out like a table, with its mark well apart from its meaning.
_JOINT = r"[\s,;]{1,20}(?:(?:[=:→]|-{1,3}>?|is|means)\s{1,20}(?:an? )?)?"
SPREAD_ENTRY = re.compile(
    r"(?:^ ?|(?<=\s\s)|(?<=[,;]{2})|(?<=^\t))"
    rf"(?:[^\s,;]{_JOINT}{_MEANING}|(?i:{_PIECE}|holes?|empty):?{_JOINT}[^\s,;])(?=\s\s|\t|[,;]|\s?$)"
)
HALF_AN_ENTRY = re.compile(rf"(?:(?:[=:→]|->|is) *)?{_MEANING}(?: *(?:[=:]|is|are))?")
_ALSO_PROSE = "0123456789.-#*+"
_FURTHEST = 40


class KeyEntry(NamedTuple):
    mark: str
    meaning: str
    line: int
    is_linked: bool  # by "=", "is" or the like
    is_plain: bool  # with no other words between the two


def entries(lines: list[TextLine]) -> list[KeyEntry]:
    """An entry for each place where a mark of the picture and a meaning stand together.

    Unless something links them, it takes two to make a plain key: "1 hole" is a count.
    """
    worded = [line for line in lines if PROSE.search(line.text)]
    drawn = "".join({line.text for line in lines} - {line.text for line in worded})
    signs = set(drawn) | set(drawn.swapcase()) | {MINUS_ONE}
    found = [
        entry
        for line in worded
        if not line.text.lstrip("> ").startswith("Read '")  # `solve` speaks of another picture
        for entry in _entries_in(line, signs)
    ]
    is_a_key = len({entry.meaning for entry in found if entry.is_plain}) > 1
    key = [
        entry._replace(is_plain=entry.is_plain and (is_a_key or entry.is_linked))
        for entry in found
        if (entry.is_plain and (is_a_key or entry.is_linked)) or entry.mark not in _ALSO_PROSE
    ]
    if key:
        return key
    for number, text in worded:
        for mark in re.findall(r"(?<![^ ,])(\S) ?= ?\w", text):
            if mark in signs:
                raise unclear(KeyEntry(mark, A_PEG, number, is_linked=True, is_plain=False))
    return []


def _entries_in(line: TextLine, signs: set[str]) -> Iterator[KeyEntry]:
    text = line.text
    last = None
    for token in _TOKEN.finditer(text):
        sign = (token["mark"] or "").replace("-1", MINUS_ONE)
        between = text[last.end() : token.start()] if last else ""
        is_dash = sign == "-" and last and not between.strip(" '\"")
        if not (token["meaning"] or sign in signs) or is_dash or sign in ("a", "I"):
            continue
        is_apart = len(between) > _FURTHEST or re.search(r"[,;] |(?<!\.)\. |\band\b", between)
        if not last or is_apart or bool(last["mark"]) == bool(sign):
            last = token
            continue
        mark, word = (token, last) if sign else (last, token)
        if sign and re.match(r"['\"]? ?=", text[token.end() : token.end() + 3]):
            last = token  # the word was only a heading
            continue
        is_count = mark["mark"].isdigit() and (
            (sign and _UNIT.match(text, mark.end()))
            or (word[0].endswith("s") and between.strip() in ("", ":" if sign else ""))
        )
        meaning = _meaning_of(word)
        is_plain = not _FILLER.sub("", _LINK.sub("", between))
        character = mark["mark"].replace("-1", MINUS_ONE)
        entry = KeyEntry(character, meaning, line.number, bool(_LINK.search(between)), is_plain)
        if not sign and entry.is_linked and _LIST.match(text, word.end()):
            raise unclear(entry)
        if not is_count:
            yield entry
        last = None


def _meaning_of(word: re.Match[str]) -> str:
    if word["off"]:
        return OFF
    return A_PEG if word["peg"] else A_HOLE


def meanings(key: list[KeyEntry]) -> dict[str, str]:
    """What the key plainly says of each mark, in either case unless it tells them apart."""
    said: dict[str, str] = {}
    for entry in key:
        if entry.is_plain and said.setdefault(entry.mark, entry.meaning) != entry.meaning:
            raise unclear(entry)
    return {mark.swapcase(): meaning for mark, meaning in said.items()} | said


def unclear(entry: KeyEntry) -> NotationError:
    return NotationError(
        f"line {entry.line}: it is unclear whether {quoted(entry.mark)} is {entry.meaning}; "
        "write a key such as 'x = peg, o = hole', or name the peg with --peg"
    )
