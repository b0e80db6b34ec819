"""Packages, the way people learn the English board (Berlekamp, Conway and Guy, Winning Ways).

A package clears a block of pegs with the help of a catalyst, a peg and a hole or two beside the
block, and leaves the catalyst as it was.
"""

from collections.abc import Iterator
from functools import cache, lru_cache, reduce
from operator import xor

from pegwaterloo.engine.pegs.board import Jump
from pegwaterloo.engine.pegs.catalogue import built_in
from pegwaterloo.engine.pegs.position import Position

# The central game is these, and then one jump.
CENTRAL_GAME = (
    ("3-purge", "f4-d4 e2-e4 d4-f4"),
    ("6-purge", "g3-e3 d3-f3 g5-g3-e3 f5-f3-d3"),
    ("3-purge", "e6-e4 c5-e5 e4-e6"),
    ("6-purge", "c7-c5 c4-c6 e7-c7-c5 e6-c6-c4"),
    ("6-purge", "a5-c5 b3-b5 a3-a5 c4-c6 a5-c5 c6-c4"),
    ("L-purge", "d3-b3 c1-c3 c4-c2 e1-c1-c3 b3-d3"),
)


class Package:
    """Some jumps in their place on the board. Unless they are a purge, no name and no block."""

    def __init__(self, name: str, jumps: tuple[Jump, ...]) -> None:
        self.name, self.jumps = name, jumps
        self.holes = self.pegs = 0  # the holes that it touches, and which of them start full
        for jump in jumps:
            self.pegs |= (jump.mask ^ 1 << jump.landing) & ~self.holes
            self.holes |= jump.mask
        self.block = reduce(xor, (jump.mask for jump in jumps)) if name else 0
        self.catalyst = self.holes ^ self.block if name else 0

    def fits(self, position: Position) -> bool:
        return position.pegs & self.holes == self.pegs


class Stage:
    """A package begun from one position. Any jumps that come to the same end will do."""

    def __init__(self, package: Package, start: Position) -> None:
        self.package, self.end = package, start.after_all(package.jumps)

    def rest_from(self, position: Position) -> tuple[Jump, ...]:
        """The jumps that finish it; none if it is done, or cannot be done from there."""
        jumps = self.package.jumps
        is_within = 0 < position.pegs_left - self.end.pegs_left <= len(jumps)
        return _route(position, self.end, jumps) if is_within else ()


@lru_cache(maxsize=4096)
def _route(position: Position, end: Position, usual: tuple[Jump, ...]) -> tuple[Jump, ...]:
    left = position.pegs_left - end.pegs_left
    if (position.pegs ^ end.pegs).bit_count() > 3 * left:  # a jump changes three holes
        return ()
    for jump in sorted(
        position.jumps(), key=lambda jump: (jump != usual[-left], jump not in usual)
    ):
        after = position.after(jump)
        rest = _route(after, end, usual) if left > 1 else ()
        if rest or after == end:
            return jump, *rest
    return ()


def read_package(name: str, moves: str) -> Package:
    return Package(name, built_in("english").board.jumps_named(moves))


def stages_from(position: Position) -> list[Stage]:
    """Every package that fits a position on the English board, the central game's own first."""
    return [Stage(package, position) for package in _everywhere() if package.fits(position)]


@cache
def _everywhere() -> list[Package]:
    own = [read_package(*entry) for entry in CENTRAL_GAME]
    by_effect: dict[tuple[int, int, int], Package] = {}
    for package in [*own, *(placed for each in own for placed in placements(each))]:
        by_effect.setdefault((package.block, package.holes, package.pegs), package)
    return list(by_effect.values())


def placements(package: Package) -> Iterator[Package]:
    """Turned, flipped and slid to every place on the English board."""
    board = built_in("english").board
    cells = [board.cells[hole] for jump in package.jumps for hole in jump]
    for image in board.grid.turns_and_flips(cells):
        for row, column in board.cells:
            slid = [cell.shifted((row - image[0].row, column - image[0].column)) for cell in image]
            if all(cell in board.hole_at for cell in slid):
                holes = [board.hole_at[cell] for cell in slid]
                jumps = (Jump(*holes[at : at + 3]) for at in range(0, len(holes), 3))
                yield Package(package.name, tuple(jumps))
