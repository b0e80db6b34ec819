"""The 100 bytes that begin a SQLite file, read and written without SQLite, which believes them.

The fields are described at https://www.sqlite.org/fileformat.html#the_database_header,
and the page that follows them under #b_tree_pages.
"""

from itertools import product
from typing import NamedTuple

SIZE = 100
LARGEST_PAGE = 65536

_MAGIC = slice(0, 16)
_PAGE_SIZE = slice(16, 18)
_WRITE_VERSION = slice(18, 19)
_READ_VERSION = slice(19, 20)
_RESERVED = slice(20, 21)
_PAYLOAD_FRACTIONS = slice(21, 24)
_PAGE_COUNT = slice(28, 32)
_SCHEMA_FORMAT = slice(44, 48)
_AUTO_VACUUM = slice(52, 56)
_ENCODING = slice(56, 60)
_USER_VERSION = slice(60, 64)

_PAGE_SIZES = (4096, 512, 1024, 2048, 8192, 16384, 32768, 65536)  # the usual one first
_LEAF = b"\x0d"  # the first byte of a page that holds rows
_USUAL_RESERVES = (0, 12)  # Apple's SQLite keeps 12 bytes of each page for itself


class Layout(NamedTuple):
    """All that a header must get right for the rows to be read."""

    page_size: int
    reserved: int  # bytes left unused at the end of each page


def user_version(header: bytes) -> int:
    return _number(header, _USER_VERSION)


def forbids_writing(header: bytes) -> bool:
    """SQLite reads such a file and finds no fault in it, but calls it read-only."""
    return _number(header, _WRITE_VERSION) > 2


def is_odd(header: bytes, file_size: int) -> bool:
    """Whether it says something unlikely that SQLite would act on without complaint.

    With too low a count of pages, for one, SQLite puts new rows on top of old ones.
    """
    return (
        forbids_writing(header)
        or _number(header, _PAGE_COUNT) * _page_size(header) != file_size
        or _number(header, _RESERVED) not in _USUAL_RESERVES
        or _number(header, _AUTO_VACUUM) != 0
    )


def layout_of(start: bytes) -> Layout:
    """The layout that fits the first page. Any byte of the header may be wrong."""
    sizes = sorted(_PAGE_SIZES, key=lambda size: size != _page_size(start))
    reserves = [_number(start, _RESERVED), *_USUAL_RESERVES]
    layouts = [Layout(size, reserved) for size, reserved in product(sizes, reserves)]
    end = _end_of_first_page(start)
    return next((each for each in layouts if each.page_size - each.reserved == end), layouts[0])


def _end_of_first_page(page: bytes) -> int:
    """SQLite fills a page from its end, so that is where the last cell or free block stops."""

    def pair(at: int) -> int:
        return _number(page, slice(at, at + 2))

    is_leaf = page[SIZE : SIZE + 1] == _LEAF
    pointers = SIZE + (8 if is_leaf else 12)
    end = pair(SIZE + 5)  # where its cells begin, in case it has none
    if cells := [pair(pointers + 2 * cell) for cell in range(pair(SIZE + 3))]:
        # A leaf's cell is a length, an id and a row. Any other is a page's number and an id.
        length, at = _varint(page, max(cells)) if is_leaf else (0, max(cells) + 4)
        end = _varint(page, at)[1] + length
    before, free = 0, pair(SIZE + 1)
    while free > before:
        end = max(end, free + pair(free + 2))
        before, free = free, pair(free)
    return end


def _varint(page: bytes, at: int) -> tuple[int, int]:
    """A number written seven bits to a byte, and the place after it."""
    number = 0
    for byte in page[at : at + 9]:
        number = number << 7 | byte & 0x7F
        at += 1
        if byte < 0x80:
            break
    return number, at


def build(layout: Layout) -> bytes:
    """A header for reading rows. Its count of pages is 0, so SQLite goes by the file's size."""
    header = bytearray(SIZE)
    header[_MAGIC] = b"SQLite format 3\0"
    header[_PAYLOAD_FRACTIONS] = [64, 32, 32]
    for field, number in [
        (_PAGE_SIZE, 1 if layout.page_size == 65536 else layout.page_size),
        (_WRITE_VERSION, 1),
        (_READ_VERSION, 1),
        (_RESERVED, layout.reserved),
        (_SCHEMA_FORMAT, 4),
        (_ENCODING, 1),  # UTF-8
    ]:
        header[field] = number.to_bytes(field.stop - field.start, "big")
    return bytes(header)


def _page_size(header: bytes) -> int:
    size = _number(header, _PAGE_SIZE)
    return 65536 if size == 1 else size  # which does not fit in two bytes


def _number(header: bytes, field: slice) -> int:
    return int.from_bytes(header[field], "big")
