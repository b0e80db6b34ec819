"""What a friend's letter adds to one game.

The two sides of a game must make one line of moves. If they cannot, somebody has lost a move with
a backup or a file, and the game is called off. Only an illegal move on an agreed line is trouble.
"""

from pegwaterloo.control import games
from pegwaterloo.control.friends.folder import Folder
from pegwaterloo.control.friends.letters import GIVEN_UP, RESIGNED, Entry, Letter
from pegwaterloo.control.friends.matches import (
    OUT_OF_STEP,
    THEY_CALLED_OFF,
    THEY_RESIGNED,
    YOU_FORGOT,
    YOU_RESIGNED,
    Match,
)
from pegwaterloo.engine.errors import InputError
from pegwaterloo.engine.wording import quoted


def their_entry(match: Match, letter: Letter, folder: Folder) -> Entry | None:
    wanted = match.me, folder.store, match.kind, match.number
    return next((entry for entry in letter.entries if entry[:4] == wanted), None)


def has_new_owner(match: Match, letter: Letter, folder: Folder) -> bool:
    """Owners say nothing where both files have the same, as in a folder that is synced."""
    return letter.store == match.store and letter.owner not in (match.owner, folder.owner)


def caught_up(match: Match, letter: Letter, folder: Folder) -> tuple[Match, str]:
    """The game with what the friend has done since, and any trouble that stops it."""
    if letter.store != match.store:
        return match, f"{match.friend}'s file now comes from another store"
    if has_new_owner(match, letter, folder):
        return match, f"{match.friend}'s file has a new owner"
    entry = their_entry(match, letter, folder)
    if not entry:
        return match, ""
    match = _with_receipt(match, entry, folder)
    trouble = f"{match.friend} has given this game up" if entry.ending == GIVEN_UP else ""
    is_one_line = _is_one_line(match, entry)
    if is_one_line and THEY_RESIGNED not in match.endings:
        try:
            match = _with_their_move(match, entry)
        except InputError as error:
            trouble = str(error)
    if entry.ending == RESIGNED:
        match = match.ended(THEY_RESIGNED)._replace(receipt=entry.seal)
    if not match.result and (entry.is_over or not is_one_line):
        match = match.ended(THEY_CALLED_OFF if is_one_line else OUT_OF_STEP)
    return match, trouble


def _with_receipt(match: Match, entry: Entry, folder: Folder) -> Match:
    """Your own seal, sent back, proves that you said something which your store has since lost."""
    if entry.receipt == match.sealed(RESIGNED, folder.seal):
        return match.ended(YOU_RESIGNED)
    is_sealed = entry.receipt == match.sealed(entry.heard, folder.seal)
    return match.ended(YOU_FORGOT) if is_sealed and not _has_heard_truly(match, entry) else match


def _has_heard_truly(match: Match, entry: Entry) -> bool:
    heard = tuple(entry.heard.split())
    return heard == match.your_moves[: len(heard)]


def _is_one_line(match: Match, entry: Entry) -> bool:
    """A letter that is out of date has fewer moves, and is still on the line."""
    known = match.their_moves
    theirs = tuple(entry.moves.split())
    most = len(known) + (not match.is_your_move_next)
    agrees = theirs[: len(known)] == known[: len(theirs)]
    return agrees and len(theirs) <= most and _has_heard_truly(match, entry)


def _with_their_move(match: Match, entry: Entry) -> Match:
    new = tuple(entry.moves.split()[len(match.their_moves) :])
    try:
        return match.with_moves(match.moves + new)._replace(receipt=entry.seal) if new else match
    except InputError as error:
        move = f"{games.GAMES[match.kind].records.move} {quoted(new[0][:9])}"
        raise InputError(f"{match.friend}'s {move} is illegal: {error}") from None
