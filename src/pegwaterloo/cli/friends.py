"""`pegwaterloo friends` and `--with`: where they open, and what `friends` prints."""

import json
import time
from collections.abc import Callable

from pegwaterloo.cli.notices import tell
from pegwaterloo.cli.options import Options
from pegwaterloo.control.destinations import Page
from pegwaterloo.control.friends import situations
from pegwaterloo.control.games.pegs import daily_table
from pegwaterloo.control.screen import Context, Open
from pegwaterloo.engine.errors import InputError
from pegwaterloo.engine.wording import listed, shortened
from pegwaterloo.session import Session, open_session
from pegwaterloo.store.location import store_path
from pegwaterloo.store.post import Post
from pegwaterloo.store.store import Store

_MOST_NAMED = 3
_TRIES = 20  # for the store's lock, which another copy may hold for a moment


def friends_screen(options: Options) -> Callable[[Context], Open]:
    _refuse_other_opponents(options)

    def destination(context: Context) -> Open:
        if isinstance(context.friends, Post):
            _join(context.friends)
        if options.friend is None:
            return Open(Page.FRIENDS)
        kind = "fuses" if options.fuses else str(options.command)
        return situations.play_with(context, options.friend, kind)

    return destination


def print_brief(options: Options) -> None:
    """It may stand in a shell's profile, so it sends nothing, and is silent about any trouble."""
    if options.json or options.plain:
        raise InputError(f"--brief cannot be given with {'--json' if options.json else '--plain'}")
    session = Session(Store(store_path(), is_in_play=False))
    pairs = situations.by_pair(session.store, session.post) if session.post else {}
    turns = [
        f"{friend} ({kind})" for (friend, kind), games in pairs.items() if games[-1].turn == "you"
    ]
    if turns:
        print(f"Your turn against {listed(shortened(turns, _MOST_NAMED))}.")


def print_friends(options: Options) -> None:
    _refuse_other_opponents(options)
    with open_session() as session:
        store = session.store
        context = session.app.context
        folder = session.post
        if not folder:
            raise InputError(situations.NO_FOLDER)
        _join(folder)
        games = [
            {
                "with": situation.now.friend,
                "game": situation.now.kind,
                "moves": situation.now.moves,
                "turn": situation.turn,
                "result": situation.now.result if situation.now.is_scored else None,
                "trouble": situation.trouble or None,
            }
            for *_, situation in situations.by_pair(store, folder).values()
        ]
        today = context.today()
        mine = daily_table.own(store, today).get(today)
    letters = folder.letters()
    results = daily_table.table(today, folder.me, mine, letters)
    daily = [
        {"name": each.name, "moves": each.moves, "assisted": each.assisted} for each in results
    ]
    if folder.trouble:
        tell(folder.trouble)
    print(json.dumps({"you": folder.me, "friends": list(letters), "games": games, "daily": daily}))


def _join(folder: Post) -> None:
    for _ in range(_TRIES):
        folder.poll(None, time.time())
        if folder.refusal:
            raise InputError(folder.refusal)
        if folder.store:
            return
        time.sleep(0.05)


def _refuse_other_opponents(options: Options) -> None:
    others = {
        "--level": options.level,
        "--first": options.first,
        "--seed": options.seed,
        "--moves": options.moves,
        "--two-players": options.two_players or None,
        "--json": options.json or None,
    }
    for option, value in others.items():
        if options.friend is not None and value is not None:
            raise InputError(f"{option} cannot be given with --with")
