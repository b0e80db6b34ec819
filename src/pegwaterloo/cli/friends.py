"""`pegwaterloo friends` and `--with`: where they open, and what `friends --json` prints."""

import json
import time
from collections.abc import Callable

from pegwaterloo.cli.notices import tell
from pegwaterloo.cli.options import Options
from pegwaterloo.control.destinations import Page
from pegwaterloo.control.friends import situations
from pegwaterloo.control.friends.folder import Folder
from pegwaterloo.control.games.pegs import daily_table
from pegwaterloo.control.screen import Context, Open
from pegwaterloo.engine.errors import InputError
from pegwaterloo.session import open_app

_TRIES = 20  # for the store's lock, which another copy may hold for a moment


def friends_screen(options: Options) -> Callable[[Context], Open]:
    _refuse_other_opponents(options)

    def destination(context: Context) -> Open:
        if context.friends:
            _join(context.friends)
        if options.friend is None:
            return Open(Page.FRIENDS)
        kind = "fuses" if options.fuses else str(options.command)
        return situations.play_with(context, options.friend, kind)

    return destination


def print_friends(options: Options) -> None:
    _refuse_other_opponents(options)
    with open_app() as (app, store):
        context = app.context
        folder = context.friends
        if not folder:
            raise InputError(situations.NO_FOLDER)
        _join(folder)
        games = [
            {
                "with": situation.now.friend,
                "game": situation.now.kind,
                "moves": situation.now.moves,
                "turn": situation.turn,
                "result": None if situation.now.is_given_up else situation.now.result or None,
                "trouble": situation.trouble or None,
            }
            for situation in situations.latest(store, folder)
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


def _join(folder: Folder) -> None:
    for _ in range(_TRIES):
        folder.poll(None)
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
