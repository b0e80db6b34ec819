"""Telling the lines that draw a board from titles, frames and notes."""

import re
from collections import Counter
from functools import cache
from itertools import compress, groupby, pairwise

from pegwaterloo.engine.errors import NotationError
from pegwaterloo.engine.pegs.board import MAX_SIDE
from pegwaterloo.engine.pegs.notation.key import meanings
from pegwaterloo.engine.pegs.notation.labels import (
    Labels,
    heading,
    short_headings,
    without_row_labels,
)
from pegwaterloo.engine.pegs.notation.marks import MARKS, Hints, stray_mark
from pegwaterloo.engine.pegs.notation.ruling import is_rule, ruled_edges
from pegwaterloo.engine.pegs.notation.text import (
    EMPTY_BOX,
    MINUS_ONE,
    PROSE,
    SEPARATORS,
    WORD,
    ListedRow,
    TextLine,
)

# A spreadsheet's number formats: 1.00, 1.0E+00, and the accountant's (1) or 1- for -1.
_WHOLE_NUMBER = re.compile(
    r"(?<![^\s,;\"\[-])([012])(\.0+([eE][-+]?0+)?|[eE][-+]0+)(?![^\s,;\"\]])"
)
_DECIMAL_COMMA = re.compile(r"(?<=[012]),0+(?![^;\"])")
_NEGATIVE_ONE = re.compile(r"(?<![^\s,;\"])(\(1\)|1-)(?![^\s,;\"])")
_ERROR_CELL = re.compile(r"#(N/A|[A-Z/0]{3,}[!?])|Err:\d+")
_ROW_WORD = re.compile(r"^row(?= ?\d)", re.IGNORECASE)
_DATE = re.compile(r"\d{4}([-./])\d\d?\1\d\d?|\d\d?([-./])\d\d?\2\d{4}")
_COMMENT = re.compile(rf"\s(#|%|//|<-{{1,9}}|←|--)\s{{0,9}}{WORD}")
_DASH_IN_PROSE = re.compile(rf" (-|\.\.\.+) (?={WORD})")
_NUMBERED_TITLE = re.compile(rf"({WORD}[^\W\d_]*\W{{1,2}})+\d+")
_CELLS = re.compile(rf"[^\s{SEPARATORS}]+")
_IN_A_FLAT_LIST = "".join(MARKS) + SEPARATORS + " [](){}\"'"
_AFTER_A_TITLE = re.compile(r"(?<=[:=])|\w*[)\"']?(?: - |\. |[\s,;])")
_FEWEST_AFTER_A_TITLE = 6
_PAIRS = (("[({", "])}"), ("/", "\\"))
_MOST_CELLS = 4 * MAX_SIDE  # to a side, with any padding
_MOST_LONE_MARKS = 1000  # each on a line; refusing more at once saves much work
_MOST_KINDS = 5  # of mark in a picture
_OFTEN = 8


class Sheet:
    """A file's lines, without their labels and whatever else only dresses a board."""

    def __init__(self, lines: list[TextLine], hints: Hints) -> None:
        _check_height([line for line in lines if line.text.strip() in MARKS], _MOST_LONE_MARKS)
        named = {*meanings(hints.key), *(hints.peg or "")}
        undressed = cache(lambda text: _undressed(text, named))
        listed = {TextLine(r.number, undressed(r.text)) for r in lines if isinstance(r, ListedRow)}
        lines = [TextLine(number, undressed(text)) for number, text in _unwrapped(lines)]
        self._headings: dict[int, list[str]] = {}
        self._row_labels: dict[int, str] = {}
        lines = self._take_labels(lines)
        self._alphabet = MARKS | _common_signs(lines) | named
        self._key = hints.key
        self._every_line = lines
        lines = _without_key(lines, hints)
        ruled = self._ruled_lines(lines)
        self._rules = [line for line in lines if line in ruled]
        self._check_listed([line for line in lines if line in listed and line.marks])
        self._lines = self._without_notes([line for line in lines if line not in ruled])

    def _take_labels(self, lines: list[TextLine]) -> list[TextLine]:
        """Keep the labels of rows and columns, and return the lines without them."""
        heading_in = cache(heading)
        self._headings = {number: heading_in(text) for number, text in lines if heading_in(text)}
        lines = [line for line in lines if not heading_in(line.text)]
        short = short_headings(lines)
        self._headings.update(short)
        lines = [line for line in lines if line.number not in short]
        texts, labels = without_row_labels([line.text for line in lines], bool(short))
        self._row_labels = {lines[at].number: label for at, label in labels.items()}
        return [TextLine(line.number, text) for line, text in zip(lines, texts, strict=True)]

    def _ruled_lines(self, lines: list[TextLine]) -> set[TextLine]:
        kinds = {line.text: line for line in lines}.values()  # a long file repeats itself
        in_use = set(_marks([line for line in kinds if self._is_drawn(line) and not is_rule(line)]))
        # A line of dashes is a row after all if the board is drawn with dashes.
        rules = {line.text for line in kinds if is_rule(line) and not set(line.marks) <= in_use}
        ruled = {line for line in lines if line.text in rules}
        for block in self._blocks([line for line in lines if line.marks and line not in ruled]):
            ruled.update(ruled_edges(block))
        return ruled

    def _check_listed(self, rows: list[TextLine]) -> None:
        """Refuse an item of a list of rows that would be passed over in a page of text."""
        rules = {rule for rule in self._rules if "+--" not in rule.text}  # a box is no row
        for row in rows:
            if row in rules:
                raise stray_mark(row.number, row.text.strip())
            for cell in _CELLS.findall(row.text):
                if strays := [sign for sign in cell if sign not in self._alphabet]:
                    raise stray_mark(row.number, cell if len(strays) > 1 else strays[0])

    def _is_drawn(self, line: TextLine) -> bool:
        return bool(line.marks) and self._alphabet.issuperset(line.marks)

    def _without_notes(self, lines: list[TextLine]) -> list[TextLine]:
        """The paragraph with the board, and any that could be more of it, or a second one."""
        blocks = [block for block in self._blocks(lines) if len(set(_marks(block))) <= _MOST_KINDS]
        board = max(blocks, key=lambda block: len(_marks(block)), default=[])
        if len(board) < 2:  # no board, or a double-spaced one, which has no paragraphs
            return lines
        in_use = set(_marks(board))
        kept = []
        for _, run in groupby(lines, lambda line: bool(line.marks)):
            paragraph = list(run)
            is_kept = board[0] in paragraph or _is_a_picture(paragraph, in_use)
            kept += paragraph if is_kept else [TextLine(paragraph[0].number, "")]
        return kept

    def labels(self, row_lines: tuple[int, ...]) -> Labels:
        """The labels of the board whose rows are in these lines."""
        top = min(row_lines)
        bottom = max(row_lines)
        near = [top - 1, bottom + 1, top - 2, bottom + 2, top - 3]
        return Labels(
            [self._row_labels[line] for line in row_lines if line in self._row_labels],
            next((self._headings[line] for line in near if line in self._headings), []),
        )

    def blocks(self) -> list[list[TextLine]]:
        """Each unbroken run of rows."""
        blocks = self._blocks(self._lines)
        rows = [row for block in blocks for row in block]
        for row in rows:
            if len(row.marks) > _MOST_CELLS and (len(blocks) == 1 or len(set(row.marks)) > 1):
                raise NotationError(f"line {row.number}: the board is wider than {MAX_SIDE} holes")
        _check_height(rows, _MOST_CELLS)
        return blocks

    def _blocks(self, lines: list[TextLine]) -> list[list[TextLine]]:
        return [list(run) for is_drawn, run in groupby(lines, self._is_drawn) if is_drawn]

    def check_the_rest(self, rows: list[TextLine], is_sure: bool) -> None:
        """Refuse any other line that could be one of these rows, with a slip in it.

        `is_sure` says that they make a whole built-in board, and then more may pass for a title.
        """
        in_use = {mark for row in rows for mark in row.marks} or set(MARKS)
        chosen = set(rows)
        places = {at for at, line in enumerate(self._lines) if line in chosen}
        reach = 1 if any(below - above == 1 for above, below in pairwise(sorted(places))) else 2
        for at, line in enumerate(self._lines):
            if not line.marks or self._is_drawn(line):
                continue
            is_beside = not is_sure and not places.isdisjoint(range(at - reach, at + reach + 1))
            if _is_like_a_row(line, in_use) or (is_beside and not _is_title(line, rows, in_use)):
                cells = [c for c in _CELLS.findall(line.text) if not set(c) <= self._alphabet]
                strays = [sign for sign in cells[0] if sign not in self._alphabet]
                is_word = len(set(strays)) > 1 and cells[0].replace("/", "").isalpha()
                raise _not_a_row(line, cells[0] if is_word else strays[0])
        self._refuse_row_among_words(rows, reach, is_sure)
        if is_sure or len(in_use) != 1:
            return
        for rule in self._rules:
            if "+--" not in rule.text:  # no frame, so these may be the only empty holes
                raise _not_a_row(rule, rule.marks[0])

    def _refuse_row_among_words(self, rows: list[TextLine], reach: int, is_sure: bool) -> None:
        """Refuse a title or a key next to the board, if one more row could be hidden in it."""
        near = {row.number + step for row in rows for step in range(-reach, reach + 1)}
        for line in self._every_line:
            if line.number not in near or self._is_drawn(line) or line in self._rules:
                continue
            told = [
                entry.mark for entry in self._key if entry.line == line.number and entry.is_plain
            ]
            if not _is_banner(line) and _hides_a_row(line, rows, told, is_sure):
                raise NotationError(
                    f"line {line.number}: this could be a row with words in it; "
                    "move the words clear of the board, or put a blank line before or after them"
                )


def _hides_a_row(line: TextLine, rows: list[TextLine], told: list[str], is_sure: bool) -> bool:
    """Whether it has cells like the board's, beyond the marks that its key has `told` of."""
    in_use = set(_marks(rows))
    is_spaced = all(len(cell) == 1 for row in rows for cell in _CELLS.findall(row.text))
    text = _DASH_IN_PROSE.sub(" = ", line.text) if told else line.text
    text = re.sub(r"[3-9] [xX] \d", "size", text)  # the x of 7 x 7 is no peg
    cells = _CELLS.findall(re.sub(r"(?<=\S)[:=]|[:=](?=\S)", " = ", text))
    is_a_cell = [set(cell) <= in_use and (len(cell) == 1 or not is_spaced) for cell in cells]
    if any(first and second for first, second in pairwise(is_a_cell)):
        return True
    if is_sure or not cells:
        return False
    found = list(compress(cells, is_a_cell))
    for mark in told:
        if mark in found:
            found.remove(mark)
    starts = {row.columns[0] for row in rows}
    if any(_lacks_an_apex(rows) or line.text.rfind(cell) in starts for cell in found):
        return True
    if _NUMBERED_TITLE.fullmatch(text.strip(" " + SEPARATORS)):
        return False
    is_a_value = re.search(r"(?i)(:|\bin|\bat|\bhole) \d+\s*$", text)  # as in "Finish: 1"
    ends = cells[:1] if is_a_value else [cells[0], cells[-1]]
    return any(cell in ends or not cell.isdigit() for cell in found)


def parted_from_titles(lines: list[TextLine]) -> list[TextLine]:
    """The lines, with any long run of marks that follows a title put in a paragraph of its own."""
    parted = []
    for line in lines:
        words = line.text.rstrip(_IN_A_FLAT_LIST)
        joint = _AFTER_A_TITLE.match(line.text, len(words))
        end = joint.end() if joint else len(line.text)
        title = TextLine(line.number, line.text[:end])
        row = TextLine(line.number, re.sub(r"[\[\](){}\"']", " ", line.text[end:]))
        if re.search(WORD, title.text) and len(row.marks) >= _FEWEST_AFTER_A_TITLE:
            parted += [title, TextLine(line.number, ""), TextLine(line.number, ""), row]
        else:
            parted.append(line)
    return parted


def _common_signs(lines: list[TextLine]) -> set[str]:
    """The signs that come so often that they may fill the corners, though no notation has them."""
    signs = Counter("".join(line.marks for line in lines if not PROSE.search(line.text)))
    common = {sign for sign, count in signs.items() if count >= _OFTEN and not sign.isalpha()}
    return common - set("=:")


def _without_key(lines: list[TextLine], hints: Hints) -> list[TextLine]:
    key = {entry.line for entry in hints.key if entry.is_plain}
    return [
        TextLine(line.number, "") if line.number in key and PROSE.search(line.text) else line
        for line in lines
    ]


def _check_height(rows: list[TextLine], most: int) -> None:
    if len(rows) > most:
        line = rows[MAX_SIDE].number
        raise NotationError(f"line {line}: the board is taller than {MAX_SIDE} holes")


def _marks(lines: list[TextLine]) -> str:
    return "".join(line.marks for line in lines)


def _is_a_picture(paragraph: list[TextLine], in_use: set[str]) -> bool:
    """Whether, words apart, it is mostly rows, each with a slip at most."""
    lines = [line.marks for line in paragraph if not PROSE.search(line.text)]
    known = MARKS | in_use

    def is_a_row(marks: str) -> bool:
        slips = sum(mark not in known for mark in marks)
        return slips == 0 or (slips == 1 and len(marks) > 2)

    rows = "".join(filter(is_a_row, lines))
    is_signed = set("+-") <= set(rows) - in_use and "*" not in rows  # a map of gains and losses
    return 2 * len(rows) > len("".join(lines)) and not is_signed


def _comment_in(text: str) -> re.Match[str] | None:
    """Where a comment follows a row, in its last field."""
    if not _COMMENT.search(text):
        return None
    fields = text.rstrip(" " + SEPARATORS)
    found = _COMMENT.search(text, max(0, *map(fields.rfind, ",;\t")))
    is_after_a_row = found and len(TextLine(0, text[: found.start()]).marks) >= 3
    return found if is_after_a_row and not _is_banner(TextLine(0, text)) else None


def _not_a_row(line: TextLine, stray: str) -> NotationError:
    error = stray_mark(line.number, stray)
    if not stray[1:].isalpha():
        return error
    return NotationError(
        f"{error}; if this line is a title, put a blank line between it and the board"
    )


def _is_like_a_row(line: TextLine, in_use: set[str]) -> bool:
    """Whether most of its cells are the board's own marks."""
    if _is_banner(line) or _NUMBERED_TITLE.fullmatch(line.text.strip(" " + SEPARATORS)):
        return False
    cells = _CELLS.findall(line.text)
    familiar = [cell for cell in cells if set(cell) <= in_use]
    is_mostly_marks = len("".join(familiar)) > max(1, len(cells) - len(familiar))
    has_a_slip = len(line.marks) > 2 and sum(mark not in in_use for mark in line.marks) == 1
    return is_mostly_marks or (has_a_slip and not line.marks.istitle())


def _lacks_an_apex(rows: list[TextLine]) -> bool:
    """Whether a row of one more hole would make these a triangle."""
    return len(rows) > 2 and sorted(len(row.marks) for row in rows) == [*range(2, len(rows) + 2)]


def _is_title(line: TextLine, rows: list[TextLine], in_use: set[str]) -> bool:
    """Whether a line that touches the board is words, and none stands where a hole could."""
    text = line.text.rstrip(" " + SEPARATORS)
    if _is_banner(line) or _NUMBERED_TITLE.fullmatch(text) or re.search(r"[a-o]\d-|\w=|: ", text):
        return True
    cells = _CELLS.findall(text)
    if len(cells) == 1 and _lacks_an_apex(rows):
        return False
    marks = sum(set(cell) <= in_use for cell in cells)
    if separator := next((s for s in SEPARATORS if s in rows[0].text + rows[-1].text), None):
        fields = re.split(f"[{separator}](?! )", text)  # "Stuck, again" is one cell
        if len(fields) > 1:  # a header names every column, each differently
            is_wide = len(fields) > max(row.text.count(separator) for row in rows)
            return is_wide and not marks and all(fields[1:]) and len(set(fields)) == len(fields)
    if len(cells) > 1:
        return len(re.findall(WORD, text)) >= (2 if marks else 1)
    is_at_the_margin = line.columns[0] <= min(row.columns[0] for row in rows)
    fits_a_row = any(line.columns == row.columns for row in rows) and not text.istitle()
    return bool(re.search(WORD, text)) and is_at_the_margin and not fits_a_row


def _unwrapped(lines: list[TextLine]) -> list[TextLine]:
    """Blank the > of a mail, the // of a comment, and lines that only open or close a list."""
    text = re.sub(r"(?m)^```\w*$", "", "\n".join(line.text for line in lines))
    if _ERROR_CELL.search(text):
        _refuse_error_cell(lines)
    text = re.sub(r"(?m)^( *)//", r"\1  ", re.sub(r"\[ \]|\( \)", f"[{EMPTY_BOX}]", text))
    if len(re.findall("(?m)^>", text)) > 1:
        text = re.sub("(?m)^>[> ]*>|^>", lambda quote: " " * len(quote[0]), text)
    if re.search(r"[\[{(]", text) and re.search(r"[\]})]", text):
        text = re.sub(r"(?m)^[ \[\](){},;]+$", "", text)
    return [TextLine(line.number, row) for line, row in zip(lines, text.split("\n"), strict=False)]


def _refuse_error_cell(lines: list[TextLine]) -> None:
    for number, row in lines:
        if error := _ERROR_CELL.search(row):
            raise NotationError(f"line {number}: '{error[0]}' is a spreadsheet's error, not a cell")


def _undressed(text: str, named: set[str]) -> str:
    """Quotes, brackets and frames turn to spaces, so that columns hold."""
    if _DATE.fullmatch(text.strip(" " + SEPARATORS)):
        return "Some date"  # its 0s, 1s and 2s would pass for marks
    text = _ROW_WORD.sub("", _DECIMAL_COMMA.sub("", text) if ";" in text.lstrip("; ") else text)
    text = _NEGATIVE_ONE.sub("-1", _WHOLE_NUMBER.sub(r"\1", text))
    if comment := _comment_in(text):
        text = text[: comment.start()]
    # One bracket or quote on its own may be a slip for a hole, so only pairs are dressing.
    dressing = {quote for quote in "\"'`" if text.count(quote) > 1}
    for opening, closing in _PAIRS:
        if set(text) & set(opening) and set(text) & set(closing):
            dressing |= set(opening + closing)
    dressing |= set(re.findall("[\u2500-\u257f]", text))
    text = text.translate({ord(sign): " " for sign in dressing - named})
    text = re.sub(r"(?<![^,;\t])'(?=[-\d])", " ", text)  # a number kept as text
    return text.replace("-1", " " + MINUS_ONE)


def _is_banner(line: TextLine) -> bool:
    """Whether it is a title such as *** Tuesday ***."""
    return bool(re.fullmatch(rf"([^\w\s,;])\1+ ?{WORD}[\w ,']*\1\1+", line.text.strip()))
