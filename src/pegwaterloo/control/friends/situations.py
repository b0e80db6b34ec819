"""How the games with friends stand, by the store and the folder together. Nothing is saved."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from pegwaterloo.control import games
from pegwaterloo.control.archive import Archive
from pegwaterloo.control.destinations import Start
from pegwaterloo.control.friends.folder import Folder
from pegwaterloo.control.friends.letters import Letter
from pegwaterloo.control.friends.matches import Match, caught_up, their_entry
from pegwaterloo.control.screen import Context, Play
from pegwaterloo.engine.errors import InputError
from pegwaterloo.engine.wording import listed, quoted

NO_FOLDER = "no friends' folder is named: set PEGWATERLOO_FRIENDS"
_MOST_NAMED = 20


class Situation(NamedTuple):
    seen: Match  # as the player last saw it, which for a challenge is with no move
    now: Match
    trouble: str = ""

    @property
    def turn(self) -> str | None:
        if self.now.result:
            return None
        return "you" if self.now.is_your_bomb_next else "friend"

    @property
    def wants_you(self) -> bool:
        """Whether there is a bomb to lay, an ending to see or a trouble to settle."""
        return not self.seen.result and (self.turn != "friend" or bool(self.trouble))


def stored(archive: Archive, me: str) -> list[Match]:
    """Oldest first. One that some other hand has spoilt is passed over."""
    matches = []
    for saved in archive.games_with_friends():
        with suppress(InputError):
            matches.append(Match.of(saved))
    return [match for match in matches if match.me == me]


def situation(match: Match, letter: Letter | None, my_store: str) -> Situation:
    try:
        return Situation(match, caught_up(match, letter, my_store) if letter else match)
    except InputError as error:
        return Situation(match, match, "" if match.result else str(error))


def latest(archive: Archive, folder: Folder) -> Iterator[Situation]:
    """The latest game of each kind with each friend. A challenge counts once the last has ended."""
    letters = folder.letters()
    by_pair: dict[tuple[str, str], list[Match]] = {}
    for match in stored(archive, folder.me):
        by_pair.setdefault((match.friend, match.kind), []).append(match)
    for friend in sorted({*letters, *(friend for friend, _ in by_pair)}):
        letter = letters.get(friend)
        for kind in games.for_two():
            earlier = by_pair.get((friend, kind), [])
            last = earlier[-1] if earlier else None
            if letter and (not last or last.result):
                following = _following(folder.me, friend, kind, letter, earlier)
                last = following if their_entry(following, letter, folder.store) else last
            if last:
                yield situation(last, letter, folder.store)


def _following(me: str, friend: str, kind: str, letter: Letter, earlier: list[Match]) -> Match:
    last = max((match.number for match in earlier if match.store == letter.store), default=0)
    return Match(me, friend, kind, letter.store, last + 1, letter.owner)


def play_with(context: Context, friend: str, kind: str) -> Play:
    """Open the game of this kind with this friend or, once its ending has been seen, the next."""
    folder = context.friends
    if not folder or folder.refusal:
        raise InputError(folder.refusal if folder else NO_FOLDER)
    matches = stored(context.archive, folder.me)
    earlier = [match for match in matches if (match.friend, match.kind) == (friend, kind)]
    if earlier and not earlier[-1].result:
        return Play(Start(earlier[-1].saved()))
    letter = folder.letter(friend)
    if not letter:
        raise InputError(folder.trouble or _not_there(friend, folder))
    return Play(Start(_following(folder.me, friend, kind, letter, earlier).saved()))


def _not_there(friend: str, folder: Folder) -> str:
    if friend == folder.me:
        return f"you are {friend} yourself"
    if cause := folder.passed_over().get(f"{friend}.json"):
        return f"the file of {quoted(friend)} {cause}"
    names = list(folder.letters())
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED:] = [f"{len(names) - _MOST_NAMED} more"]
    those = f"it has {listed(names)}" if names else "nobody else has joined it yet"
    return f"{quoted(friend)} is not in the friends' folder; {those}"
