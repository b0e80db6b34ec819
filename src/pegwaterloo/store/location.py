"""Where the store lives."""

import os
import sys

FILE_NAME = "pegwaterloo.db"
_LEAST_ROOM = 2**16  # bytes; about what the journal of one save takes


def store_path() -> str:
    return os.path.join(os.path.abspath(_data_folder()), FILE_NAME)


def _data_folder() -> str:
    if chosen := os.environ.get("PEGWATERLOO_HOME"):
        return os.path.expanduser(chosen)
    if sys.platform == "win32":
        base = os.environ.get("LOCALAPPDATA") or os.path.expanduser(r"~\AppData\Local")
    elif sys.platform == "darwin":
        base = os.path.expanduser("~/Library/Application Support")
    else:
        base = os.environ.get("XDG_DATA_HOME", "")
        if not os.path.isabs(base):  # as the XDG specification says
            base = os.path.expanduser("~/.local/share")
    return os.path.join(base, "pegwaterloo")


def exists(path: str) -> bool:
    """Whether a file is there. Unlike os.path.exists, it raises OSError where it may not look."""
    try:
        os.stat(path)
    except (FileNotFoundError, NotADirectoryError):
        return False
    return True


def make_folder(folder: str) -> None:
    """Make a folder, and any that are missing above it, for their owner alone."""
    if not os.path.lexists(parent := os.path.dirname(folder)) and parent != folder:
        make_folder(parent)
    os.makedirs(folder, 0o700, exist_ok=True)


def is_disk_full(path: str) -> bool:
    import shutil  # slow to load, and needed only after a failure

    try:
        return shutil.disk_usage(os.path.dirname(path)).free < _LEAST_ROOM
    except OSError:
        return False


def can_write(path: str) -> bool:
    folder = os.path.dirname(path)
    while not os.path.lexists(folder) and folder != os.path.dirname(folder):
        folder = os.path.dirname(folder)
    is_locked = os.path.exists(path) and not os.access(path, os.W_OK)
    return os.path.isdir(folder) and os.access(folder, os.W_OK) and not is_locked
