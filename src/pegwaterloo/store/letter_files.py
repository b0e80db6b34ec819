"""The files in the friends' folder. Whatever stands there, reading it never waits."""

import os
import re
import stat
import sys
from contextlib import suppress
from itertools import count
from typing import NamedTuple

from pegwaterloo.control import games
from pegwaterloo.control.friends import letters
from pegwaterloo.control.friends.letters import LARGEST, Letter
from pegwaterloo.engine.errors import InputError

SUFFIX = ".json"
MOST_FILES = 2000
_SAFELY = sum(getattr(os, flag, 0) for flag in ("O_NOFOLLOW", "O_NONBLOCK", "O_NOCTTY", "O_BINARY"))

Stamp = tuple[int, ...]  # it changes whenever its file does, and is empty if there is none


class Fault(NamedTuple):
    """Why a file is no letter."""

    cause: str  # follows "it"
    may_be_letter: bool = False  # to some other reader, so it must be left where it is


UNREAD = Fault("cannot be read", may_be_letter=True)
_NOT_REGULAR = Fault("is not a regular file", may_be_letter=True)


class LetterFiles:
    def __init__(self, folder: str, reader: str) -> None:
        self.folder = folder
        self._reader = reader
        self._read: dict[str, tuple[Stamp, Letter | Fault]] = {}

    def names(self) -> list[str]:
        """Hidden files are left out. They are drafts, or belong to whatever syncs the folder."""
        with suppress(OSError):
            return sorted(name for name in os.listdir(self.folder) if name[0] != ".")[:MOST_FILES]
        return []

    def stamp(self, file: str) -> Stamp:
        try:
            status = os.lstat(os.path.join(self.folder, file))
        except OSError:
            return ()
        return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns

    def state(self, file: str) -> tuple[Stamp, bool]:
        """It changes whenever the file does, and when one that could not be read now can be."""
        was_unread = file in self._read and self._read[file][1] is UNREAD
        return self.stamp(file), was_unread and self.letter(file) is UNREAD

    def letter(self, file: str) -> Letter | Fault:
        """The letter in a file, or why there is none. It is read again only once it has changed."""
        name = file.removesuffix(SUFFIX)
        if name == file or letters.fault_of_name(name):
            return Fault("is not named as a player, in lower case")
        stamp = self.stamp(file)
        read_at, found = self._read.get(file, (None, UNREAD))
        if read_at != stamp or found is UNREAD:
            found = self._parsed(file)
            if isinstance(found, Letter) and name != self._reader:
                found = letters.addressed_to(self._reader, games.for_two(), found)
            self._read[file] = stamp, found
        return found

    def _parsed(self, file: str) -> Letter | Fault:
        """Read a file. It is checked when open, so it cannot be swapped."""
        path = os.path.join(self.folder, file)
        try:
            if not stat.S_ISREG(os.lstat(path).st_mode):
                return _NOT_REGULAR
            with open(os.open(path, os.O_RDONLY | _SAFELY), "rb") as opened:
                status = os.fstat(opened.fileno())
                if not stat.S_ISREG(status.st_mode):
                    return _NOT_REGULAR
                data = opened.read(LARGEST + 1)
        except OSError:
            return UNREAD
        if len(data) > LARGEST:
            return Fault("is over 256 KiB")
        try:
            return letters.read(data)._replace(owner=status.st_uid, changed=status.st_mtime)
        except InputError as error:
            return Fault(str(error), may_be_letter=isinstance(error, letters.NewerLetterError))

    def set_aside(self, file: str) -> str:
        """Rename a file to a hidden name that is free, and return that. It may raise OSError."""
        names = (f".{file}.kept-{number}" for number in count(1))
        name = next(name for name in names if not self.stamp(name))
        os.rename(os.path.join(self.folder, file), os.path.join(self.folder, name))
        return name

    def remove_drafts(self, file: str) -> None:
        """Remove what a kill left of `replace`. No other copy may be writing that file."""
        with suppress(OSError):
            for name in os.listdir(self.folder):
                if re.fullmatch(rf"\.{re.escape(file)}\.[0-9a-f]{{16}}", name):
                    os.remove(os.path.join(self.folder, name))

    def owner(self, file: str) -> int | None:
        with suppress(OSError):
            return os.lstat(os.path.join(self.folder, file)).st_uid
        return None

    def replace(self, file: str, data: bytes) -> None:
        """A reader gets the old file or the new one, and never a part. It may raise OSError."""
        draft = os.path.join(self.folder, f".{file}.{os.urandom(8).hex()}")
        try:
            with open(draft, "xb") as opened:
                opened.write(data)
                if sys.platform != "win32":
                    with suppress(OSError):  # a share may have no modes to set
                        os.fchmod(opened.fileno(), 0o644)  # whatever the umask
            os.replace(draft, os.path.join(self.folder, file))
        except OSError:
            with suppress(OSError):
                os.remove(draft)
            raise
