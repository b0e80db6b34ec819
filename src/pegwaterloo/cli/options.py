"""What the command line asks for."""

from collections.abc import Sequence


class Options:
    """Every option of every command, with its default."""

    command: str | None = None
    board: str | None = None
    lesson: str | None = None
    kind: str | None = None
    grade: int | None = None
    line: Sequence[str] = ()
    vacancy: str | None = None
    finish: str | None = None
    peg: str | None = None
    grid: str | None = None
    own_labels: bool | None = None
    moves: str | None = None
    seconds = 10.0
    level: str | None = None
    first: str | None = None
    seed: int | None = None
    two_players = False
    friend: str | None = None
    fuses = False
    date: str | None = None
    brief = False
    best = False
    why = False
    plan = False
    json = False
    plain = False
