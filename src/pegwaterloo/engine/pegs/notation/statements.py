"""What a file says in words about its finish and its grid."""

import re
from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from pegwaterloo.engine.errors import NotationError
from pegwaterloo.engine.pegs.grid import DIAGONAL, GRIDS, SQUARE, TRIANGULAR, Grid
from pegwaterloo.engine.pegs.notation.reading import CENTRE, Statement
from pegwaterloo.engine.pegs.notation.text import CELL, PROSE, WORD, TextLine, in_words
from pegwaterloo.engine.wording import listed, quoted

_GOAL = (
    r"\b(?:finish(?:es|ing)?|goal|target|aim|objective|destination|leave"
    r"|(?:figure|pattern)(?= *[:=])"
    r"|(?:last|final) (?:peg|marble|position|hole)s?|(?:must|should) (?:remain|stay|be left)"
    r"|(?:ends?|ending|win)(?= *[:=]| *$| (?:up|in|at|on|with|pos|hole)))\b"
)
# Words that may stand before the goal or after it, and add nothing to it.
_PLAIN = (
    r"(?:an?|this|the|my|your?|i|we|it|is|be|to|in|at|on|up|of|and|with|now|must|should|can|needs?|wants?"
    r"|have|has|try|please|left|get|stand|land|just|only|one|1 peg|single|pegs?|marbles?"
    rf"|holes?|cells?|squares?|position|board|game|figure|pattern|exactly|these|each|{_GOAL})\b"
)
_PLACE = (
    r"(?:[a-z]\d\d?|\d\d?[a-o]|any(?:where)?|cent(?:re|er|ral)|middle"
    r"|\d\d?(?! *(?!and|or)[a-z%]|[-/:]\d))\b"
)
_LEAD = re.compile(rf"\W*(?:{_PLAIN}\W*)*")
_PLACES = re.compile(rf"(?:\W+(?:{_PLAIN}|{_PLACE}))*")
_VAGUE = r"\b(?:corners?|top|bottom|apex|edge|started|row|column|(?:[2-9]|\d\d) (?:pegs|marbles))\b"
_SOMEWHERE = re.compile(rf"\b{_PLACE}|{_VAGUE}")
_DENIAL = r"\b(?:no|not|never|cannot|without|forbidden|illegal|disallowed|false|off)\b|n't"
_DOUBT = re.compile(rf"{_DENIAL}|\b(?:or|but|except|was|would|impossible|fail\w*|maybe)\b")
_BYGONE = re.compile(r"\b(?:could|did)(?: not|n't)|\b(?:failed|tried|managed|yesterday)\b")
_GRID_WORDS = {
    SQUARE: "square squares orthogonal rectangular cartesian",
    DIAGONAL: "diagonal diagonals diag",
    TRIANGULAR: "triangular triangle triangles tri hex hexagon hexagonal isometric",
}
_GRID_CALLED = {word: grid for grid, words in _GRID_WORDS.items() for word in words.split()}
_GRID = re.compile(
    rf"\b(?:grid(?: type| is)?\W{{1,9}}(?:\d+ ?x ?\d+\W{{1,3}})?|(?=\w{{3,11}} grid\b))"
    rf"({'|'.join(_GRID_CALLED)})\b"
)
_BLANK = r"\(?\?+\)?|-|\.\.\."  # what is written for a value that is not known
_BLANK_FINISH = re.compile(rf"(?:^\W{{0,9}}|[,;.] ){_GOAL} ?[:=] *(?:{_BLANK})$")
_GRID_LABEL = re.compile(
    rf"(?:^\W{{0,9}}|[,;.] )grid(?: type)? ?[:=] *((?:\d+-)?{WORD}[\w -]*|\d+|[a-z]|{_BLANK})\.?$"
)
_TRIANGLE = re.compile(r"\btriang(?:le|ular)\b")
# What can only be meant for a hole's name, when it is all that is said of the finish.
_ODD_NAME = re.compile(
    r"(?: ?[:=]| in| at)(?: hole)? *[(\[]?([a-z](?:, ?[a-z])*\b|(?=[a-z]*\d)\w+)[)\]]?"
    r"(?:, \w+ grid)? *"
)
_ODD_WORD = re.compile(rf" ?[:=] *(?!{_PLAIN}|none|null)(\w+) *")
_DIAGONALS = r"\bdiagonal\w*|\b(?:8|eight)[ -](?:dir|way)\w*"
_A_RULE = (
    r"jump|mov|captur|hop|allow|permit|legal|rule|play|\b(?:yes|true|ok|on$|too|also|8|eight)\b"
)
_CONSENT = r"allow|permit|legal|\b(?:may|can|ok|too|also)\b"
_WISH = (
    r"\b(?:if|whether|would|were|wish|maybe|tried|mistake|accident\w*|(?:can|may) (?:i|you|pegs))\b"
)
_NUMBER_WORDS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_SO_MANY = re.compile(
    rf"\b(\d\d?|{'|'.join(_NUMBER_WORDS)}) (?:pegs|marbles|holes)\b(?=[a-z ,:(]{{1,20}}[a-o]\d)"
)
_MORE_CELLS = re.compile(r"[a-o\d,; \r*-]{0,1200}")  # enough for any figure
_MOST_MENTIONS = 1000
_REACH = 120  # how far from its keyword a statement is read


class DrawnGoal(NamedTuple):
    heading: TextLine
    rows: list[TextLine]


class _Mention(NamedTuple):
    """A keyword, and the rest of its sentence."""

    line: int
    before: str
    keyword: str
    after: str


def stated_finish(lines: list[TextLine]) -> Statement | None:
    """The finish: a cell, a number, CENTRE or "any"; or a figure's cells, joined by commas.

    A finish is stated at the start of a line or clause. A file that only may be stating one
    is refused.
    """
    for line in lines:
        if _BLANK_FINISH.search(in_words(line.text.rstrip()[-_REACH:])):
            raise _unclear_finish(line.number)
    return _the_one("finish", _finishes(lines))


def _unclear_finish(line: int) -> NotationError:
    return NotationError(
        f"line {line}: the finish is unclear; state it as 'finish: d4' or 'finish: any'"
    )


def _finishes(lines: list[TextLine]) -> Iterator[Statement]:
    for mention in _mentions(_GOAL, lines):
        finish = _finish_in(mention)
        if finish is not None:
            yield Statement(finish, mention.line)


def _finish_in(mention: _Mention) -> str | None:
    """The finish that a sentence states, or None if it only uses the word."""
    line, before, keyword, after = mention
    so_many = _SO_MANY.search(after)
    after = _SO_MANY.sub("", after)
    run = _PLACES.match(after)
    assert run
    is_a_title = re.fullmatch(r" \d+", run[0])  # such as "Goal 1"
    if is_a_title or _BYGONE.search(before):
        return None
    places = re.findall(rf"\b{_PLACE}", re.sub(r"\b1 peg", "", run[0]))
    starts_clause = _starts_clause(before, after)
    if not places:
        is_label = starts_clause and re.match(r"\W*[:=]| (?:in|at|on|is|where)\b", after)
        return _odd_name(line, keyword, after) if is_label else None
    if not starts_clause and keyword != "finish" and not re.match(r" (up|i[ns]|at|on)", after):
        return None
    cells = list(dict.fromkeys(map(_place_name, places)))
    is_miscounted = so_many and _number(so_many[1]) != len(cells)
    is_vague = "any" in cells and len(cells) > 1
    is_hedged = _is_hedged(before, run[0], after[run.end() :])
    if not starts_clause or is_miscounted or is_vague or is_hedged:
        raise _unclear_finish(line)
    return ",".join(cells)


def _starts_clause(before: str, after: str) -> bool:
    clause = re.split(r"[,:(]|\s\s|\s-\s|\b(?:and|then|so)\b", before)[-1]
    if _LEAD.fullmatch(clause):
        return True
    return after.startswith(":") and not re.search(r"[a-z] $", before)


def _odd_name(line: int, keyword: str, after: str) -> str | None:
    """What a label such as "Finish:" gives for a hole, when that is no usual name of one."""
    name = _ODD_NAME.fullmatch(after)
    if not name and _SOMEWHERE.search(after):
        raise _unclear_finish(line)
    if not name and keyword == "finish":
        name = _ODD_WORD.fullmatch(after)
    return name[1].replace(" ", "") if name else None


def _place_name(place: str) -> str:
    if place.startswith("any"):
        return "any"
    return CENTRE if place.isalpha() else place


def _is_hedged(before: str, places: str, rest: str) -> bool:
    """Whether the words around a run of places leave it in doubt."""
    without_starts = re.sub(r"(start|vacan|from|not)\D*\d+|-\w+", "", rest)
    has_more = re.search(r"\b[a-z]\d\d?\b(?!-)", without_starts)
    is_doubted = _DOUBT.search(re.split("[,(]", rest)[0]) or _DOUBT.search(before)
    is_vague = re.match(rf" (?:with )?{_VAGUE}", rest)
    is_a_pair = re.search(r"[(\[]\d+, ?\d+[)\]]|\b(\d), ?\1\b", places + rest[:1])
    return bool(has_more or is_doubted or is_vague or is_a_pair)


def _number(text: str) -> int:
    return int(text) if text.isdigit() else _NUMBER_WORDS.index(text) + 2


def drawn_goal(lines: list[TextLine], pictures: list[list[TextLine]]) -> DrawnGoal | None:
    """The one of two pictures whose heading makes it the goal."""
    if len(pictures) != 2:
        return None
    goals = {}
    top = 0
    for picture in pictures:
        above = [line for line in lines if top <= line.number <= picture[0].number]
        headings = [line for line in above if PROSE.search(line.text)]
        if headings and heads_a_goal(in_words(headings[-1].text)):
            goals[headings[-1]] = picture
        top = picture[-1].number
    return DrawnGoal(*goals.popitem()) if len(goals) == 1 else None


def heads_a_goal(words: str) -> bool:
    if _BYGONE.search(words) or re.search(rf"{CELL}|\bstart", words):
        return False
    return bool(re.search(_GOAL, words))


def stated_grid(lines: list[TextLine]) -> Grid | None:
    stated = _the_one("grid", _grids(lines))
    return GRIDS[stated.text] if stated else None


def _grids(lines: list[TextLine]) -> Iterator[Statement]:
    for number, text in lines:
        words = in_words(text).rstrip()
        if "grid" not in words:
            continue
        mentions = list(_GRID.finditer(words))
        for found in mentions:
            before = words[max(0, found.start() - _REACH) : found.start()]
            if not re.search(rf"(?:{_DENIAL})(?: on| an?| the)* $", before):
                yield Statement(_GRID_CALLED[found[1]].name, number)
        if not mentions and (label := _GRID_LABEL.search(words[-_REACH:])):
            raise NotationError(
                f"line {number}: {quoted(label[1])} is not a grid; write {listed([*GRIDS], 'or')}"
            )


def speaks_of_a_triangle(lines: list[TextLine]) -> bool:
    """Whether a title, or any other line, calls the board one. The name of a grid does not."""
    texts = {in_words(line.text) for line in lines}
    texts = {_GRID.sub("", text) for text in texts if "triang" in text}
    return any(_TRIANGLE.search(text) and not re.search(_DENIAL, text) for text in texts)


def allows_diagonals(lines: list[TextLine]) -> bool:
    """Whether a rule lets pegs jump diagonally. A file that only may be stating one is refused."""
    said = []
    for number, before, keyword, after in _mentions(_DIAGONALS, lines):
        clause = f"{before.rpartition(',')[2]} {after.partition(',')[0]}"
        is_a_label = _LEAD.fullmatch(re.sub(r"solitaire|english|version|variant", "", clause))
        if not (is_a_label or re.search(_A_RULE, before + keyword + after)):
            continue
        is_denied = re.search(_DENIAL, clause)
        is_a_place = re.search(r"\b(?:the|a) $", before) and not re.search(_CONSENT, clause)
        if not is_denied and (is_a_place or re.search(_WISH, clause)):
            raise NotationError(
                f"line {number}: it is unclear whether pegs may jump diagonally; "
                "say so with --grid, or take this line out"
            )
        said.append(Statement("no" if is_denied else "yes", number))
    stated = _the_one("rule on diagonals", iter(said))
    return stated is not None and stated.text == "yes"


def _mentions(keyword: str, lines: list[TextLine]) -> Iterator[_Mention]:
    """Each use of the keyword, in its sentence. A list of cells may run over lines."""
    text = in_words("\n".join(line.text for line in lines))
    text = re.sub(
        r"(?<=[\w:,])\n(?=[ *-]{0,9}(?:and )?[a-z]\d\d?(?:[,.\n]| and| [a-z]\d.*,|\Z))", "\r", text
    )
    mentions = list(re.finditer(keyword, text))
    at = 0
    index = 0  # of the line that holds `at`
    for count, (found, following) in enumerate(zip_longest(mentions, mentions[1:])):
        index += text.count("\n", at, found.start()) + text.count("\r", at, found.start())
        at = found.start()
        more = _MORE_CELLS.match(text, at + _REACH, following.start() if following else len(text))
        end = more.end() if more else at + _REACH
        before = re.split(r"[.;!?] |\n", text[max(0, at - _REACH) : at])[-1]
        after = re.split(r"[.!?](?!\S)|; (?![a-z]\d)|\n", text[found.end() : end])[0]
        if count == _MOST_MENTIONS:
            raise NotationError(
                f"line {lines[index].number}: the rules are mentioned over {count:,} times"
            )
        yield _Mention(lines[index].number, before, found[0], after)


def _the_one(what: str, statements: Iterator[Statement]) -> Statement | None:
    first = next(statements, None)
    for other in statements:
        if first and other.text != first.text:
            raise NotationError(f"line {other.line}: a second {what} is stated here; keep one")
    return first
