"""The files in the friends' folder. Whatever stands there, reading it never waits."""

import os
import stat
import sys
from contextlib import suppress

from pegwaterloo.control.friends import letters
from pegwaterloo.control.friends.letters import LARGEST, Letter
from pegwaterloo.engine.errors import InputError

SUFFIX = ".json"
MOST_FILES = 2000
_SAFELY = sum(getattr(os, flag, 0) for flag in ("O_NOFOLLOW", "O_NONBLOCK", "O_NOCTTY", "O_BINARY"))

Stamp = tuple[int, ...]  # it changes whenever its file does, and is empty if there is none


class NotAFileError(InputError):
    """There is nothing there that could be read."""


class LetterFiles:
    def __init__(self, folder: str) -> None:
        self.folder = folder
        self._read: dict[str, tuple[Stamp, Letter | InputError]] = {}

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

    def letter(self, file: str) -> Letter | InputError:
        """The letter in a file, or why there is none. It is read again only once it has changed."""
        if not (file.endswith(SUFFIX) and letters.is_name(file.removesuffix(SUFFIX))):
            return InputError("is not named as a player, in lower case")
        stamp = self.stamp(file)
        if file not in self._read or self._read[file][0] != stamp:
            try:
                self._read[file] = stamp, letters.read(*self._contents(file))
            except InputError as error:
                self._read[file] = stamp, error
        return self._read[file][1]

    def _contents(self, file: str) -> tuple[bytes, int]:
        """The bytes, and their owner. The file is checked when open, so it cannot be swapped."""
        path = os.path.join(self.folder, file)
        try:
            if not stat.S_ISREG(os.lstat(path).st_mode):
                raise NotAFileError("is not a regular file")
            with open(os.open(path, os.O_RDONLY | _SAFELY), "rb") as opened:
                status = os.fstat(opened.fileno())
                if not stat.S_ISREG(status.st_mode):
                    raise NotAFileError("is not a regular file")
                data = opened.read(LARGEST + 1)
        except OSError:
            raise NotAFileError("cannot be read") from None
        if len(data) > LARGEST:
            raise InputError("is over 256 KiB")
        return data, status.st_uid

    def is_anothers(self, file: str) -> bool:
        """Whether it belongs to another account, on a system where that can be told."""
        if sys.platform != "win32":
            with suppress(OSError):
                return os.lstat(os.path.join(self.folder, file)).st_uid != os.geteuid()
        return False

    def replace(self, file: str, data: bytes) -> None:
        """A reader gets the old file or the new one, and never a part. It may raise OSError."""
        draft = os.path.join(self.folder, f".{file}.{os.urandom(8).hex()}")
        try:
            with open(draft, "xb") as opened:
                opened.write(data)
                if sys.platform != "win32":
                    os.fchmod(opened.fileno(), 0o644)  # whatever the umask
            os.replace(draft, os.path.join(self.folder, file))
        except OSError:
            with suppress(OSError):
                os.remove(draft)
            raise
