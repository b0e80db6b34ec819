"""Boards kept as a program's array, or as JSON, turned into a line for each row."""

import ast
import re
import warnings

from pegwaterloo.engine.errors import NotationError
from pegwaterloo.engine.pegs.notation.marks import MARKS
from pegwaterloo.engine.pegs.notation.statements import heads_a_goal
from pegwaterloo.engine.pegs.notation.text import CELL, ListedRow, TextLine, in_words

# Perhaps a name and a call, then a bracket with another, or a string, inside it.
_OPENING = re.compile(
    r"""(?m)^(?:[^\W\d][\w \[\]<>.,:]{0,80}[=:]|[ \t]{0,80})[\w \[\].]{0,40}?\(?"""
    r"""(?P<bracket>[\[{(])\s*[\[{("']"""
)
_AS_MARKS = {"None": "", "null": "", "peg": "*", "marble": "*", "hole": "o", "empty": "_"}
_STATED = ("finish", "goal", "target", "grid", "diagonal", "key", "legend", "peg", "hole", "empty")


def unfolded(lines: list[TextLine]) -> list[TextLine]:
    """The lines, with their first array or object written out, and the first that is a goal.

    The rest stay, to be seen.
    """
    openings = _openings(lines)
    if not openings:
        return lines
    is_goal = _names_a_goal(openings[0])
    lines = _with_unfolded(lines, openings[0], "goal:" if is_goal else "")
    other = next((each for each in _openings(lines) if _names_a_goal(each) != is_goal), None)
    return _with_unfolded(lines, other, "start:" if is_goal else "goal:") if other else lines


def _openings(lines: list[TextLine]) -> list[re.Match[str]]:
    return list(_OPENING.finditer("\n".join(line.text for line in lines)))


def _names_a_goal(opening: re.Match[str]) -> bool:
    return heads_a_goal(in_words(opening[0]))


def _with_unfolded(lines: list[TextLine], opening: re.Match[str], heading: str) -> list[TextLine]:
    text = opening.string
    start = opening.start("bracket")
    source = _bracketed(text[start:])
    first = text.count("\n", 0, start)
    top = lines[first].number
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            rows = _lines_of(ast.parse(source, mode="eval").body, top - 1)
    except NotationError:
        raise
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return lines
    last = first + source.count("\n")
    rest = text[start + len(source) :].partition("\n")[0].strip(",;) ")
    after = [
        TextLine(lines[last].number, ""),
        TextLine(lines[last].number, rest),
        *lines[last + 1 :],
    ]
    before = [*lines[:first], TextLine(top, "")]
    if heading:
        before += TextLine(top, heading), TextLine(top, "")
    # A list of cells, such as ["c3", "e3"], is no picture, but words to be read.
    is_in_words = _names_a_goal(opening) and re.search(CELL, source)
    return [*before, *rows, *after] if rows and not is_in_words else lines


def _bracketed(text: str) -> str:
    depth = 0
    for found in re.finditer(r'"(?:[^"\\\n]|\\.)*"?|[\[\]{}()]', text):
        if found[0] in "[{(":
            depth += 1
        elif found[0] in "]})":
            depth -= 1
        if not depth:
            return text[: found.end()]
    return ""


def _lines_of(node: ast.expr, offset: int, is_picture: bool = False) -> list[TextLine]:
    """The rows that a value holds, if any. Only in a picture can one character be a row."""
    if isinstance(node, ast.Dict):
        return _object(node, offset)
    rows = _items(node)
    has_rows = any(_items(row) or len(_cell(row).removeprefix("-1")) > 1 for row in rows)
    if not (has_rows or is_picture):
        return []
    if any(isinstance(row, ast.Dict) or any(map(_items, _items(row))) for row in rows):
        raise NotationError(f"line {offset + node.lineno}: this list holds more than one board")
    lines = [
        TextLine(
            offset + row.lineno, ",".join(map(_cell, _items(row))) if _items(row) else _cell(row)
        )
        for row in rows
    ]
    drawn = [line for line in lines if line.marks and MARKS.issuperset(line.marks)]
    is_board = 2 * len(drawn) > len(lines)  # and not a list of moves or of notes
    # A list of cells may be a table's header, except in a picture.
    return [
        ListedRow(*line) if is_picture or (is_board and not _items(row)) else line
        for line, row in zip(lines, rows, strict=True)
    ]


def _object(node: ast.Dict, offset: int) -> list[TextLine]:
    pairs = zip(node.keys, node.values, strict=True)
    fields = {ast.unparse(key).strip("'"): value for key, value in pairs if key}
    lines = []
    # Within a line a drawn goal comes last, so that its heading cannot be taken for the start's.
    for name, value in sorted(fields.items(), key=lambda f: (f[1].lineno, _is_stated(*f))):
        said = ast.unparse(value).replace("'", "") if _is_stated(name, value) else ""
        is_drawn = name == "picture" or (
            "picture" not in fields and (not said or (_items(value) and not re.search(CELL, said)))
        )
        rows = _lines_of(value, offset, name == "picture") if is_drawn else []
        if not rows and _items(value) and "triang" in name.lower():
            cells = ",".join(map(_cell, _items(value)))
            rows = [TextLine(offset + value.lineno, f"{name}: {cells}")]
        number = offset + value.lineno
        lines.append(TextLine(number, ""))
        if said:
            lines.append(TextLine(number, f"{name}: " if rows else f"{name}: {said}"))
        lines += [TextLine(number, ""), *rows]
    return lines


def _is_stated(name: str, value: ast.expr) -> bool:
    is_count = ast.unparse(value).isdigit()  # such as "moves_to_win"
    return name in _STATED or (heads_a_goal(in_words(name)) and not is_count)


def _items(node: ast.expr) -> list[ast.expr]:
    return node.elts if isinstance(node, ast.List | ast.Tuple | ast.Set) else []


def _cell(node: ast.expr) -> str:
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        return _AS_MARKS.get(node.value, node.value)
    text = ast.unparse(node)
    return _AS_MARKS.get(text, text)
