"""Why a battle is lost: a line that cannot be stopped, or a fuse that runs out."""

from typing import Literal, NamedTuple

from pegwaterloo.engine.waterloo.field import LINES, Field
from pegwaterloo.engine.waterloo.tactics import LOSS, Tactics, completing


class Threat(NamedTuple):
    kind: Literal["open", "fork", "fuse"]
    field: Field
    winner: int
    squares: list[int]  # a bomb on any of them wins
    lead: tuple[int, ...] = ()  # the bombs that come first, with best play

    @property
    def lines(self) -> list[int]:
        """The squares of the lines that it would complete."""
        field = self.field
        gone = field.going_off(self.winner)
        return [
            square
            for line in LINES
            if gone not in line
            and any(last in line for last in self.squares)
            and sum(field.at(square) == self.winner for square in line) == 2
            for square in line
        ]


def threat_in(field: Field) -> Threat | None:
    """A threat that wins with the winner's very next bomb, whatever the loser does."""
    if field.is_over:
        return None
    if squares := completing(field, field.turn):
        return Threat("open", field, field.turn, squares)
    winner = -field.turn
    nexts = [field.after(square) for square in field.free]
    if any(after.is_over or not completing(after, winner) for after in nexts):
        return None
    if len(squares := completing(field, winner)) > 1:
        return Threat("fork", field, winner, squares)
    freed = field.going_off(field.turn)
    return None if freed is None else Threat("fuse", field, winner, [freed])


def threat_ahead(field: Field, loser: int, tactics: Tactics) -> Threat | None:
    """The threat that best play on both sides leads to, if this army is lost."""
    if field.is_over:
        return None
    outlook = tactics.outlook(field)
    losers_outlook = outlook if field.turn == loser else -outlook
    if losers_outlook != LOSS:
        return None
    lead: list[int] = []
    while not (threat := threat_in(field)):
        lead.append(tactics.best(field))
        field = field.after(lead[-1])
    return threat._replace(lead=tuple(lead))
