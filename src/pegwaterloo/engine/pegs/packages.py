"""Packages, the way people learn the English board (Berlekamp, Conway and Guy, Winning Ways).

A package clears a block of pegs with the help of a catalyst, a peg and a hole or two beside the
block, and leaves the catalyst as it was. A plan is a win made of packages and loose jumps.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from pegwaterloo.engine.pegs.board import Board, Jump
from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.engine.pegs.standard import standard_game

THREE = "3-purge"
ALONG = "6-purge along"
ACROSS = "6-purge across"
ELL = "L-purge"
_ON_THE_ENGLISH_BOARD = {
    THREE: "f4-d4 e2-e4 d4-f4",
    ALONG: "g3-e3 d3-f3 g5-g3-e3 f5-f3-d3",
    ACROSS: "a5-c5 b3-b5 a3-a5 c4-c6 a5-c5 c6-c4",
    ELL: "d3-b3 c1-c3 c4-c2 e1-c1-c3 b3-d3",
}
MOST_JUMPS = 6
BLOCK_SIGNS = "123456789"
_LOOK_BACK = 3  # jumps; searching from both ends keeps the search for a route small


class Package(NamedTuple):
    """Some jumps in their place on the board. Loose jumps have no name."""

    name: str
    jumps: tuple[Jump, ...]
    holes: int  # that it touches
    pegs: int  # those of them that start full
    changes: int

    @classmethod
    def of(cls, name: str, jumps: Sequence[Jump]) -> "Package":
        holes = pegs = changes = 0
        for jump in jumps:
            pegs |= (jump.mask ^ 1 << jump.landing) & ~holes
            holes |= jump.mask
            changes ^= jump.mask
        return cls(name, tuple(jumps), holes, pegs, changes)

    @classmethod
    def read(cls, name: str, moves: str) -> "Package":
        return cls.of(name, standard_game("english").board.jumps_named(moves))

    @property
    def shape(self) -> str:
        """Its name, less the place of its catalyst: both 6-purges are "6-purge"."""
        return self.name.partition(" ")[0]

    @property
    def is_purge(self) -> bool:
        """Whether it clears a block. A loose jump does not, nor does a part of a method."""
        return self.shape.endswith("-purge")

    @property
    def block(self) -> int:
        return self.changes if self.is_purge else 0

    @property
    def catalyst(self) -> int:
        return self.holes ^ self.changes if self.is_purge else 0


class Stage(NamedTuple):
    """A package begun from one position. Any jumps that come to the same end will do."""

    package: Package
    start: Position

    @property
    def end(self) -> Position:
        return Position(self.start.board, self.start.pegs ^ self.package.changes)

    def rest_from(self, position: Position) -> tuple[Jump, ...]:
        """The jumps that finish it; none if it is done, or cannot be done from there."""
        jumps = self.package.jumps
        is_within = 0 < position.pegs_left - self.end.pegs_left <= len(jumps)
        return _route(position, self.end, jumps) if is_within else ()


@lru_cache(maxsize=4096)
def _route(position: Position, end: Position, usual: tuple[Jump, ...]) -> tuple[Jump, ...]:
    """Jumps from one position to another, if any go there. The usual ones are tried first."""
    left = position.pegs_left - end.pegs_left
    if (position.pegs ^ end.pegs).bit_count() > 3 * left:  # a jump changes three holes
        return ()
    if left <= _LOOK_BACK and position.pegs not in _sources(end, left):
        return ()
    due = usual[-left:][:1]  # the usual jump with so many left, if there are usual ones
    for jump in sorted(position.jumps(), key=lambda jump: (jump not in due, jump not in usual)):
        after = position.after(jump)
        rest = _route(after, end, usual) if left > 1 else ()
        if rest or after == end:
            return jump, *rest
    return ()


@lru_cache(maxsize=256)
def _sources(end: Position, jumps: int) -> set[int]:
    """The pegs of each position from which so many jumps come to this one."""
    if jumps == 0:
        return {end.pegs}
    undoings = [(jump.mask, 1 << jump.landing) for jump in end.board.jumps]
    later = _sources(end, jumps - 1)
    return {pegs ^ mask for pegs in later for mask, landed in undoings if pegs & mask == landed}


def all_loose(jumps: Sequence[Jump]) -> tuple[Package, ...]:
    return tuple(Package.of("", [jump]) for jump in jumps)


def staged(start: Position, plan: Sequence[Package]) -> list[Stage]:
    stages = []
    for package in plan:
        stages.append(Stage(package, start))
        start = stages[-1].end
    return stages


class Map(NamedTuple):
    """Some steps of a plan: any loose jumps that come first, the blocks, and the jumps after."""

    lead: list[Stage]
    blocks: list[Stage]
    rest: list[Stage]

    @property
    def stages(self) -> list[Stage]:
        return self.lead + self.blocks + self.rest


def in_maps(stages: Sequence[Stage]) -> list[Map]:
    """Part a plan's stages into maps.

    A loose jump may refill a hole that a later package clears, so that package begins a new map.
    """
    maps = [Map([], [], [])]
    for stage in stages:
        last = maps[-1]
        if not stage.package.is_purge:
            (last.rest if last.blocks else last.lead).append(stage)
        elif last.rest or len(last.blocks) == len(BLOCK_SIGNS):
            maps.append(Map([], [stage], []))
        else:
            last.blocks.append(stage)
    return maps


def fitting(position: Position) -> list[Package]:
    """The packages whose block and usual catalyst stand ready."""
    pegs = position.pegs
    return [each for each in packages_on(position.board) if pegs & each.holes == each.pegs]


@lru_cache(maxsize=64)
def unusual(position: Position) -> list[Package]:
    """The packages that clear a block here with some other catalyst."""
    usual = {package.block for package in fitting(position)}
    shapes = {package.block: package.shape for package in packages_on(position.board)}
    found = []
    for block, shape in shapes.items():
        if position.pegs & block == block and block not in usual:
            end = Position(position.board, position.pegs ^ block)
            if jumps := _route(position, end, ()):
                found.append(Package.of(shape, jumps))
    return found


def any_way(position: Position) -> list[Package]:
    return fitting(position) + unusual(position)


@lru_cache(maxsize=8)
def packages_on(board: Board) -> list[Package]:
    """Every package, turned, flipped and slid to every place. Staggered rows have none."""
    if board.grid.is_staggered:
        return []
    usual = [Package.read(name, moves) for name, moves in _ON_THE_ENGLISH_BOARD.items()]
    return [placed for package in usual for placed in _placed(package, board)]


def _placed(package: Package, board: Board) -> Iterator[Package]:
    english = standard_game("english").board
    cells = [english.cells[hole] for jump in package.jumps for hole in jump]
    for image in board.grid.turns_and_flips(cells):
        for row, column in board.cells:
            step = row - image[0].row, column - image[0].column
            if all(cell.shifted(step) in board.hole_at for cell in image):
                holes = [board.hole_at[cell.shifted(step)] for cell in image]
                jumps = [Jump(*holes[at : at + 3]) for at in range(0, len(holes), 3)]
                yield Package.of(package.name, jumps)
