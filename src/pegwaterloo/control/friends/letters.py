"""A player's file in the friends' folder, read and written. docs/ssh.md has the format."""

import json
import re
from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from pegwaterloo.engine.errors import InputError

VERSION = 1
LARGEST = 256 * 1024  # bytes
GAMES_KEPT = 20  # with each friend, of each kind
_DAYS_KEPT = 7
RESIGNED, GIVEN_UP = "resigned", "given up"
_NAME = r"[a-z0-9_-][a-z0-9_.-]{0,31}"
_DEVICE = r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?"  # Windows has no file of such a name
_STORE = r"[0-9a-f]{16}"
_SEAL = r"[0-9a-f]{0,32}"
_DATE = r"[0-9]{4}-[0-9]{2}-[0-9]{2}"
TOO_HIGH_A_NUMBER = 10**9


class Entry(NamedTuple):
    """The writer's side of one game. The fields after `ending` are unknown to release 2.0.0."""

    friend: str
    store: str  # that friend's, since a new store numbers its games afresh
    kind: str
    number: int
    moves: str  # the writer's own, parted by spaces
    ending: str = ""  # RESIGNED or GIVEN_UP
    heard: str = ""  # the friend's moves, as the writer has them
    is_over: bool = False  # and the friend need do nothing about that
    seal: str = ""  # by which the writer will know this side of the game for their own
    receipt: str = ""  # the friend's seal on what was heard
    start: str = ""  # as the writer's store has it


class Daily(NamedTuple):
    jumps: str  # parted by spaces
    assisted: bool


class Letter(NamedTuple):
    store: str
    entries: tuple[Entry, ...]
    dailies: dict[str, Daily]  # by date
    name: str = ""  # of its writer, if it says
    proof: str = ""  # that its writer can check
    owner: int = 0  # the account that its file belongs to
    changed: float = 0  # when its file last did, in seconds since the epoch


def fault_of_name(text: str) -> str:
    """Why a player cannot go by this name. It is empty for a good one."""
    if not re.fullmatch(_NAME, text):
        return "a name has up to 32 letters, digits, -, _ or ., with no dot first"
    return "Windows keeps that name for a device" if re.fullmatch(_DEVICE, text) else ""


def addressed_to(name: str, kinds: Collection[str], letter: Letter) -> Letter:
    """What a letter holds for one reader: their latest games, and the latest dailies."""
    entries = [entry for entry in letter.entries if entry.friend == name]
    latest = [
        each for kind in kinds for each in [e for e in entries if e.kind == kind][-GAMES_KEPT:]
    ]
    days = sorted(letter.dailies)[-_DAYS_KEPT:]
    return letter._replace(
        entries=tuple(latest), dailies={day: letter.dailies[day] for day in days}
    )


def copies_among(
    letters: Mapping[str, Letter], own_store: str, played: Collection[str]
) -> set[str]:
    """The names of the files that a sync tool has made as copies of others."""

    def rank(name: str) -> tuple[bool, bool, int, str]:
        return name not in played, letters[name].name != name, len(name), name

    copies = set()
    stores = set()
    for name in sorted(letters, key=rank):
        letter = letters[name]
        is_copy = letter.name != name if letter.name else letter.store in stores
        if is_copy or letter.store == own_store:
            copies.add(name)
        else:
            stores.add(letter.store)
    return copies


def written(letter: Letter) -> bytes:
    games = [
        {
            "with": entry.friend,
            "store": entry.store,
            "game": entry.kind,
            "number": entry.number,
            "moves": entry.moves.split(),
            "ending": entry.ending or None,
            "heard": entry.heard.split(),
            "over": entry.is_over,
            "seal": entry.seal,
            "receipt": entry.receipt,
            "start": entry.start,
        }
        for entry in letter.entries
    ]
    dailies = [
        {"date": day, "jumps": daily.jumps.split(), "assisted": daily.assisted}
        for day, daily in letter.dailies.items()
    ]
    fields = {"version": VERSION, "store": letter.store, "games": games, "dailies": dailies}
    fields |= {"name": letter.name, "proof": letter.proof}
    return f"{json.dumps(fields)}\n".encode()


class NewerLetterError(InputError):
    pass


def read(data: bytes) -> Letter:
    """Anything but a letter is an InputError, whose words follow "it"."""
    try:
        fields = json.loads(data)
        version = _of_type(int, fields["version"])
        if version <= VERSION:
            return _letter(fields)
    except (ValueError, KeyError, TypeError, RecursionError):
        raise InputError("does not parse") from None
    raise NewerLetterError("is from a newer release")


def _letter(fields: Any) -> Letter:
    entries = tuple(map(_entry, _of_type(list, fields["games"])))
    dailies = {
        _matching(_DATE, each["date"]): Daily(
            _words(each["jumps"]), _of_type(bool, each["assisted"])
        )
        for each in _of_type(list, fields["dailies"])
    }
    name = _matching(f"({_NAME})?", fields.get("name", ""))
    proof = _matching(_SEAL, fields.get("proof", ""))
    return Letter(_matching(_STORE, fields["store"]), entries, dailies, name, proof)


def _entry(fields: Any) -> Entry:
    number = _of_type(int, fields["number"])
    if not 0 < number < TOO_HIGH_A_NUMBER:
        raise ValueError(number)
    return Entry(
        _matching(_NAME, fields["with"]),
        _matching(_STORE, fields["store"]),
        _matching(_NAME, fields["game"]),
        number,
        _words(fields["moves"]),
        "" if fields["ending"] is None else _matching(f"{RESIGNED}|{GIVEN_UP}", fields["ending"]),
        _words(fields.get("heard", [])),
        _of_type(bool, fields.get("over", False)),
        _matching(_SEAL, fields.get("seal", "")),
        _matching(_SEAL, fields.get("receipt", "")),
        _words([fields.get("start", "")]),
    )


def _words(value: object) -> str:
    """A list of words as one string in ASCII, which takes no more room than in the file."""
    return " ".join(_of_type(list, value)).encode("ascii", "replace").decode()


def _matching(pattern: str, value: Any) -> str:
    if not re.fullmatch(pattern, value):
        raise ValueError(value)
    return str(value)


def _of_type(kind: type, value: Any) -> Any:
    if type(value) is not kind:
        raise TypeError(value)
    return value
