"""From a file's bytes to its text."""

from pegwaterloo.engine.errors import NotationError

MAX_BYTES = 64 * 1024

# With utf_16_le among these, some plain boards of dots and commas are taken for Chinese.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "latin_1"]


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
    # The threshold is on how unlike prose the text may be, and a board is nothing like it.
    best = from_bytes(data, cp_isolation=_ENCODINGS, threshold=100.0).best()
    text = str(best)
    # Zeros are invisible, so Western text in unmarked UTF-16 still reads. Other text in it cannot.
    if best is None or len(text) // 10 < 2 * text.count("\0") < len(text) - 1:
        raise NotationError("this is not text in a known encoding: save it as UTF-8")
    return text
