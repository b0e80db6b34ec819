"""From bytes, as any editor, spreadsheet or program's source holds them, to plain lines."""

import re
import unicodedata
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from pegwaterloo.engine.errors import NotationError

MAX_BYTES = 64 * 1024
SEPARATORS = ",;|\t"
# These stand in for "-1" and "[ ]", so that every mark is one character.
MINUS_ONE = "\ue000"
EMPTY_BOX = "\ue001"
# Patterns for the start of a word (letters that are not all marks), and for a cell's name.
WORD = r"(?=[exoEXOP]{0,9}[^\W\dexoEXOP_])[^\W\d_]{2}"
CELL = r"\b[a-oA-O]\d\d?\b"
PROSE = re.compile(rf"{WORD}|{CELL}|[-=]>|→")

_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
_NOT_TEXT = "this is not text in a known encoding: save it as UTF-8"
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")  # in text captured from a terminal
_LOOK_ALIKES = str.maketrans(
    "−–—‐“”„‘’∙⋅∗×\ue000\ue001",
    '----"""\'\'··*x??',
    "\ufeff\u200b\u200e\u200f\u2060\ufe0f\x1a",
)
_JOINT = re.compile(r"(?<=[A-Za-z]{2})_(?=[A-Za-z]{2})|(?<=[a-z]{2})(?=[A-Z][a-z])")
_MARGIN_SIGNS = ("%", "!", "*", "#", "--")
# What shows that a picture has pegs of its own, where its margin is a mark too.
_OWN_PEGS = re.compile(r"(?s)[xX*#+@●•]|^(?=.*0)(?=.*1)|^(?=.*o)(?=.*[.e·])")
_NO_SEPARATORS = str.maketrans("", "", SEPARATORS)


class TextLine(NamedTuple):
    number: int
    text: str

    @property
    def marks(self) -> str:
        return _marks_in(self.text)

    @property
    def columns(self) -> list[int]:
        return [at for at, c in enumerate(self.text) if not c.isspace() and c not in SEPARATORS]


class ListedRow(TextLine):
    """An item of a list of rows in JSON or a program. It cannot be a title or a frame."""


@lru_cache(maxsize=4096)
def _marks_in(text: str) -> str:
    return "".join(text.translate(_NO_SEPARATORS).split())


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise NotationError(f"the input is larger than {MAX_BYTES // 1024} KiB")


def decoded(data: bytes) -> str:
    check_size(len(data))
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf")):
        raise NotationError("this is a workbook or a document: save it as CSV or plain text")
    try:
        from charset_normalizer import from_bytes  # slow to load, and a paste does without it
    except ImportError:
        raise NotationError(
            "reading a file needs charset-normalizer: install it, or paste into the editor"
        ) from None
    # A board is nothing like prose, so the library is given no sample to judge as prose.
    match = from_bytes(
        data,
        cp_isolation=_ENCODINGS,
        steps=1,
        chunk_size=1,
        threshold=100.0,
        preemptive_behaviour=False,
    ).best()
    if match is None:
        raise NotationError(_NOT_TEXT)
    return str(match)


def read_lines(text: str) -> list[TextLine]:
    if "\0" in text:
        raise NotationError(_NOT_TEXT)
    text = _COLOUR_CODE.sub("", plain(text))
    check_size(len(text) // 2)  # some characters unfold into many
    text = _uncommented(re.sub(r"\r?\r?\n|[\r\f\x85\u2028\u2029]", "\n", text))
    texts = text.split("\n")
    for sign in _MARGIN_SIGNS:
        texts = _without_margin(texts, sign)
    # A third blank line says no more than two.
    return [
        TextLine(at + 1, text)
        for at, text in enumerate(texts)
        if any(texts[max(0, at - 2) : at + 1])
    ]


def plain(text: str) -> str:
    """Undo what word processors and input methods do to dashes, quotes, spaces and dots."""
    # Piece by piece, since sorting a long run of accents takes quadratic time.
    pieces = (unicodedata.normalize("NFKC", text[at : at + 256]) for at in range(0, len(text), 256))
    return "".join(pieces).translate(_LOOK_ALIKES)


def _without_margin(texts: list[str], sign: str) -> list[str]:
    """Blank a comment sign at the start of each line, if whole pictures stand behind it.

    A sign before only some rows of a picture, or inside a row, may be a cell, and so it stays.
    """
    if not any(text.lstrip().startswith(sign) for text in texts):
        return texts
    margin = re.compile(rf"^[ \t]*{re.escape(sign)}+")
    bare = [margin.sub(lambda found: re.sub(r"\S", " ", found[0]), text) for text in texts]
    behind_it = []
    for _, paragraph in groupby(zip(texts, bare, strict=True), lambda pair: not pair[0].strip()):
        rows = [(text, rest) for text, rest in paragraph if rest.strip() and not PROSE.search(text)]
        behind = [(text, rest) for text, rest in rows if text != rest]
        if 0 < len(behind) < len(rows) or any(sign in rest for _, rest in rows):
            return texts
        behind_it += behind
    if sign not in "%!":  # the others are marks too, so it takes more to tell
        is_straight = len({tuple(margin.findall(text)) for text, _ in behind_it}) == 1
        is_apart = all(f"{sign} " in text for text, _ in behind_it)
        has_own_pegs = _OWN_PEGS.search("".join(rest for _, rest in behind_it))
        mark = re.escape(sign)
        is_in_a_key = re.search(rf"{mark}'? ?[=:] ?{WORD}|[=:] ?'?{mark}", "\n".join(texts))
        if is_in_a_key or not (is_straight and is_apart and has_own_pegs):
            return texts
    return bare if len(behind_it) > 1 else texts


def _uncommented(text: str) -> str:
    """Blank the signs of each /* */ comment, and any column of stars down its side."""

    def blanked(comment: re.Match[str]) -> str:
        before, inside, closing = comment.groups()
        if not closing:
            return comment[0]
        if before and "\n" not in inside:
            return f"{before} #{inside}"  # a remark beside a row
        if not re.search(r"\n(?![ \t]*(\*|\Z))", inside):
            inside = re.sub(r"(\n[ \t]*)\*", r"\1 ", inside)
        return f"{before or ''}   {inside}"

    return re.sub(r"(?s)(\S {0,40})?/\*(?:\*(?=\n))?(.*?)(\*/|\Z)", blanked, text)


def in_words(text: str) -> str:
    """In lower case, and with a name such as goal_state or goalState parted into its words."""
    return _JOINT.sub(" ", text).lower()
