"""The things that are written to a store, as plain values, and what each does to its tables."""

import sqlite3
from typing import NamedTuple

from pegwaterloo.control.archive import SavedGame
from pegwaterloo.control.games import GAMES, is_with_friend
from pegwaterloo.engine.errors import InputError
from pegwaterloo.store import branches
from pegwaterloo.store.branches import Branch, Token
from pegwaterloo.store.rows import GAME_SLOTS, write_record, write_row
from pegwaterloo.store.schema import DATED, GAME_COLUMNS, READABLE, slots


class Save(NamedTuple):
    old_token: str  # empty for a game's first save
    new_token: str
    time: int  # seconds since the epoch
    saved: SavedGame


class NewSettings(NamedTuple):
    values: dict[str, str]


class Mark(NamedTuple):
    """Something to note of a stored game, which changes neither its moves nor its token."""

    kind: str  # HELPED or SET_ASIDE
    token: str


HELPED, SET_ASIDE = "helped", "set aside"
Change = Save | NewSettings | Mark


def latest(changes: list[Change]) -> list[Save | NewSettings]:
    """Each game as it last stood, and then the settings."""
    saves = [change for change in changes if isinstance(change, Save)]
    saved_over = {save.old_token for save in saves}
    last: list[Save | NewSettings] = [save for save in saves if save.new_token not in saved_over]
    values: dict[str, str] = {}
    for change in changes:
        if isinstance(change, NewSettings):
            values |= change.values
    return [*last, NewSettings(values)] if values else last


def write_settings(store: sqlite3.Connection, values: dict[str, str]) -> None:
    store.executemany("REPLACE INTO settings VALUES (?, ?)", values.items())


def write_mark(store: sqlite3.Connection, mark: Mark) -> None:
    """Help is for every branch of a game, and reaches a copy of the program with its next save."""
    token = Token.read(mark.token)
    for branch in _branches_of(store, token.game):
        if mark.kind == HELPED:
            store.execute("UPDATE games SET assisted = 1 WHERE id = ?", (branch.id,))
        elif branch.token.save == token.save:
            store.execute("UPDATE games SET touched = 0 WHERE id = ?", (branch.id,))


def is_sound(saved: SavedGame) -> bool:
    """Whether `write_game` can take it. Only a game with a friend is looked into."""
    if saved.game not in GAMES or not is_with_friend(saved):
        return saved.game in GAMES
    from pegwaterloo.control.friends.matches import Match  # few starts need it

    try:
        Match.of(saved)
    except InputError:
        return False
    return True


def write_game(store: sqlite3.Connection, save: Save) -> bool:
    """Returns whether the game has had help, here or in another copy of the program."""
    if is_with_friend(save.saved):
        from pegwaterloo.store.matches import save_match  # few starts need it

        save_match(store, save.saved, save.time)
        return False
    old = Token.read(save.old_token)
    stored = _branches_of(store, old.game) if save.old_token else []
    branch = branches.branch_for(save.saved, old, Token.read(save.new_token), stored)
    game_id = write_row(store, branch.id, str(branch.token), branch.saved)
    if save.saved.result and save.saved.played:
        ending = save.saved._replace(assisted=branch.saved.assisted)
        forks = [other.id for other in stored if other.id != game_id]
        _keep_ending(store, game_id, forks, ending, save.time)
    return branch.saved.assisted


def _branches_of(store: sqlite3.Connection, game: str) -> list[Branch]:
    # The range is every token that begins with "GAME.", and is found through the index.
    query = f"""SELECT id, token, {GAME_COLUMNS} FROM games
        WHERE (token = ? OR token BETWEEN ? AND ?) AND {READABLE} ORDER BY id"""
    rows = store.execute(query, (game, f"{game}.", f"{game}/"))
    return [Branch(row, Token.read(token), SavedGame(*fields)) for row, token, *fields in rows]


def _keep_ending(
    store: sqlite3.Connection,
    game_id: int | None,
    forks: list[int | None],
    ending: SavedGame,
    now: int,
) -> None:
    def kept(source: str, *values: object) -> SavedGame | None:
        row = store.execute(f"SELECT {GAME_COLUMNS} FROM {source} AND {DATED}", values).fetchone()
        return SavedGame._make(row) if row else None

    scoring = GAMES[ending.game].records
    twin = kept(f"records WHERE game_id IN ({slots(forks)}) AND moves = ?", *forks, ending.moves)
    if not twin and scoring.is_new_record(ending, kept("records WHERE game_id = ?", game_id)):
        write_record(store, game_id, ending, now)
    best = kept("bests WHERE start = ? AND assisted = ?", ending.start, ending.assisted)
    if scoring.is_new_best(ending, best):
        query = f"REPLACE INTO bests (ended, {GAME_COLUMNS}) VALUES (?, {GAME_SLOTS})"
        store.execute(query, (now, *ending))
