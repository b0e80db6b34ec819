"""From bytes, as any editor or spreadsheet saves them, to plain lines."""

import codecs
import re
import unicodedata
from typing import NamedTuple

from pegwaterloo.engine.errors import NotationError

MAX_BYTES = 64 * 1024
SEPARATORS = ",;|\t"
MINUS_ONE = "\ue000"  # stands in for "-1", so that every mark is one character
# A pattern for two or more letters that are not all marks.
WORD = r"(?=[exoEXOP]{0,9}[^\W\dexoEXOP_])[^\W\d_]{2,}"

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")  # in text captured from a terminal
_LOOK_ALIKES = str.maketrans(
    "−–—‐“”„‘’∙⋅∗×\ue000", '----"""\'\'··*x?', "\ufeff\u200b\u200e\u200f\u2060\ufe0f\x1a"
)


class Line(NamedTuple):
    number: int
    text: str

    @property
    def marks(self) -> str:
        return "".join(self.text[column] for column in self.columns)

    @property
    def columns(self) -> list[int]:
        return [at for at, c in enumerate(self.text) if not c.isspace() and c not in SEPARATORS]


def read_lines(data: bytes) -> list[Line]:
    if len(data) > MAX_BYTES:
        raise NotationError(f"the input is larger than {MAX_BYTES // 1024} KiB")
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf")):
        raise NotationError("this is a workbook or a document: save it as CSV or plain text")
    text = _COLOUR_CODE.sub("", plain(_decode(data)))
    texts = re.split(r"\r?\r?\n|[\r\f\x85\u2028\u2029]", text)
    return [Line(number, text) for number, text in enumerate(texts, 1)]


def plain(text: str) -> str:
    """Undo what word processors and input methods do to dashes, quotes, spaces and dots."""
    return unicodedata.normalize("NFKC", text).translate(_LOOK_ALIKES)


def _decode(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    if data.count(0) > len(data) // 5:
        # UTF-16 without a byte order mark: the zeros are the high halves of ASCII.
        is_big_endian = data[::2].count(0) > data[1::2].count(0)
        return data.decode("utf-16-be" if is_big_endian else "utf-16-le", "replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        # The old code pages put the round dots in different places, which tells them apart.
        readings = (data.decode(page, "replace") for page in ("cp1252", "mac-roman", "cp437"))
        return max(readings, key=lambda text: text.count("·") + text.count("•"))
