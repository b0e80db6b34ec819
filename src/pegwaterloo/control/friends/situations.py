"""How the games with friends stand, by the store and the folder together. Nothing is saved."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from pegwaterloo.control.archive import Archive, SavedGame
from pegwaterloo.control.destinations import Start
from pegwaterloo.control.friends.catching_up import caught_up, their_entry
from pegwaterloo.control.friends.folder import Folder
from pegwaterloo.control.friends.letters import TOO_HIGH_A_NUMBER, Letter
from pegwaterloo.control.friends.matches import THEY_CALLED_OFF, Match, merged
from pegwaterloo.control.screen import Context, Play
from pegwaterloo.engine.errors import InputError
from pegwaterloo.engine.wording import listed, quoted, shortened

NO_FOLDER = "no friends' folder is named: set PEGWATERLOO_FRIENDS"
MOVE_LOST = "A move was lost, as when a backup is put back."
_MOST_NAMED = 20

Pair = tuple[str, str]  # a friend, and a kind of game


class Situation(NamedTuple):
    seen: Match  # as the player last saw it, which for a challenge is with no move
    now: Match
    trouble: str = ""
    is_challenge: bool = False  # that the player has not opened

    @property
    def turn(self) -> str | None:
        if self.now.result:
            return None
        return "you" if self.now.is_your_move_next else "friend"

    @property
    def is_closed(self) -> bool:
        """Whether its ending has been seen, or it is a challenge that was withdrawn unseen."""
        return bool(self.seen.result) or (self.is_challenge and self.now.is_void)

    @property
    def wants_you(self) -> bool:
        """Whether there is a move to make, an ending to see or a trouble to settle."""
        return not self.is_closed and (self.turn != "friend" or bool(self.trouble))


def read_matches(games: Iterable[SavedGame], me: str) -> dict[str, Match]:
    """One player's games, by key. One that some other hand has spoilt is passed over."""
    matches = []
    for saved in games:
        with suppress(InputError):
            matches.append(Match.of(saved))
    return {match.key: match for match in matches if match.me == me}


def with_sent(stored: dict[str, Match], sent: dict[str, Match]) -> dict[str, Match]:
    """What has been sent stands, so it is taken back if the store has lost it with a backup."""
    return stored | {key: merged(match, stored.get(key, match)) for key, match in sent.items()}


def known(archive: Archive, folder: Folder | None, me: str) -> dict[str, Match]:
    """The player's games, by key, from the store and from their own file."""
    sent = read_matches(folder.sent() if folder else (), me)
    return with_sent(read_matches(archive.games_with_friends(), me), sent)


def in_order(matches: Iterable[Match]) -> dict[Pair, list[Match]]:
    """The games of each pair, oldest first. A friend's new store numbers them afresh."""
    pairs: dict[Pair, list[Match]] = {}
    for match in matches:
        pairs.setdefault((match.friend, match.kind), []).append(match)
    return {pair: _by_number(games) for pair, games in pairs.items()}


def _by_number(games: list[Match]) -> list[Match]:
    stores = [match.store for match in games]
    return sorted(games, key=lambda match: (stores.index(match.store), match.number))


def by_pair(archive: Archive, folder: Folder) -> dict[Pair, list[Situation]]:
    """The games of each pair, oldest first. The last may be a challenge."""
    letters = folder.letters()  # before the store, so that no letter answers a move not yet read
    pairs = in_order(known(archive, folder, folder.me).values())
    offered = {(name, entry.kind) for name in letters for entry in letters[name].entries}
    found = {}
    for friend, kind in sorted({*pairs, *offered}):
        matches = pairs.get((friend, kind), [])
        letter = letters.get(friend)
        games = [situation_of(match, letter, folder) for match in matches]
        if letter and (challenge := _challenge(friend, kind, letter, folder, matches)):
            games.append(situation_of(challenge, letter, folder)._replace(is_challenge=True))
        if games:
            found[friend, kind] = [*map(_skipped, games[:-1]), games[-1]]
    return found


def situation_of(match: Match, letter: Letter | None, folder: Folder) -> Situation:
    now, trouble = caught_up(match, letter, folder) if letter else (match, "")
    return Situation(match, now, "" if now.result else trouble)


def _skipped(situation: Situation) -> Situation:
    """A game that a later one has followed cannot go on."""
    seen, now, *_ = situation
    return situation if now.result else Situation(seen, now.ended(THEY_CALLED_OFF))


def _challenge(
    friend: str, kind: str, letter: Letter, folder: Folder, matches: list[Match]
) -> Match | None:
    """The friend's latest game, if that is later than any that the player knows."""
    if any(match.store != letter.store and not match.result for match in matches):
        return None  # that trouble is to be settled first
    theirs = [
        each.number for each in letter.entries if (each.store, each.kind) == (folder.store, kind)
    ]
    if max(theirs, default=0) <= _last_number(matches, letter):
        return None
    return Match(folder.me, friend, kind, letter.store, max(theirs), letter.owner)


def _last_number(matches: Iterable[Match], letter: Letter) -> int:
    return max((match.number for match in matches if match.store == letter.store), default=0)


def current(games: Sequence[Situation]) -> Situation:
    """The game to open: one whose score the player has not seen, or else the latest."""
    return next((each for each in games if each.now.is_scored and not each.is_closed), games[-1])


def to_save_unseen(games: Sequence[Situation], folder: Folder) -> list[Match]:
    """The changes that must not wait for the player to open a game.

    Nobody would open a game that is closed or skipped, and a friend must hear of a call-off.
    """
    matches = []
    for each in games:
        letter = folder.letter(each.now.friend)
        entry = letter and their_entry(each.now, letter, folder)
        is_to_be_seen = each is games[-1] and entry and entry.is_over
        if each.now != each.seen and (each.seen.result or (each.now.is_void and not is_to_be_seen)):
            matches.append(each.now)
    return matches


def play_with(context: Context, friend: str, kind: str) -> Play:
    """Open the game of this kind with this friend or, once its ending has been seen, the next."""
    folder = context.friends
    if not folder or folder.refusal:
        raise InputError(folder.refusal if folder else NO_FOLDER)
    games = by_pair(context.archive, folder).get((friend, kind), [])
    if games and not current(games).is_closed:
        return Play(Start(current(games).seen.saved()))
    letter = folder.letter(friend)
    if not letter:
        raise InputError(folder.trouble or _not_there(friend, folder))
    number = _last_number((each.now for each in games), letter) + 1
    if number >= TOO_HIGH_A_NUMBER:  # one such game would spoil your file for every friend
        raise InputError(f"{friend}'s file has used up the numbers for this kind of game")
    return Play(Start(Match(folder.me, friend, kind, letter.store, number, letter.owner).saved()))


def _not_there(friend: str, folder: Folder) -> str:
    if friend == folder.me:
        return f"you are {friend} yourself"
    if cause := folder.passed_over().get(f"{friend}.json"):
        return f"the file of {quoted(friend)} {cause}"
    names = shortened(list(folder.letters()), _MOST_NAMED)
    those = f"it has {listed(names)}" if names else "nobody else has joined it yet"
    return f"{quoted(friend)} is not in the friends' folder; {those}"
