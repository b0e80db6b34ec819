"""A tree search that the net guides: PUCT, with proofs passed up the tree.

A visit walks down to a move that has not been tried, and the net values every reply to it. The
best of those values is passed back up, and their softmax says which replies to try first. Visits
are made in groups, because the net is much quicker on many positions at once.
"""

from collections.abc import Callable, Hashable
from math import sqrt

import numpy as np
from numpy.typing import NDArray

from pegwaterloo.engine.campaign import batch
from pegwaterloo.engine.campaign.batch import Numbers
from pegwaterloo.engine.campaign.net import Net, chances_of, values_of
from pegwaterloo.engine.campaign.rules import Campaign
from pegwaterloo.engine.waterloo.tactics import DRAW, LOSS, WIN

# These two make the search wide. A narrower one misses the replies that the net misjudges.
EXPLORATION = 1.3
PRIOR_TEMPERATURE = 0.3
LARGEST_GROUP = 48
MOST_VALUED = 78_000  # positions in one tree; free choices of field make some trees very wide
UNPROVED = 2  # in the place of WIN, DRAW or LOSS

Path = list[tuple["Node", int]]  # each step is a node, and the index of one of its moves


class Node:
    """A position. Each list has an item for each move, as the side to move sees it.

    The moves are in the net's order, best first.
    """

    __slots__ = (
        "_length", "after", "children", "counts", "outlook", "priors", "proofs", "squares",
        "values", "visits",
    )  # fmt: skip

    def __init__(
        self,
        squares: list[int],
        after: NDArray[np.int16],
        values: list[float],
        priors: list[float],
        proofs: list[int],
    ) -> None:
        self.squares = squares
        self.after = after  # the position that each move leads to
        self.values = values  # the mean of the net's value and those of the visits since
        self.priors = priors
        self.proofs = proofs
        self.counts = [1] * len(squares)  # the net's value counts as one
        self.visits = 1
        self.children: dict[int, Node] = {}
        self.outlook = _best_of(proofs)
        self._length = 0  # of its proof, once that has been asked for

    def prove(self, index: int, outlook: int) -> None:
        self.proofs[index] = outlook
        self.values[index] = outlook
        self.outlook = _best_of(self.proofs)

    @property
    def lead(self) -> int:
        """How many more visits the favourite has had than the next move. Lost ones are out."""
        counts = zip(self.counts, self.proofs, strict=True)
        *_, second, first = sorted([0, 0, *(count for count, proof in counts if proof != LOSS)])
        return first - second

    def most_promising(self) -> int:
        reach = EXPLORATION * sqrt(self.visits)
        best = 0
        best_score = -2.0
        values = self.values
        priors = self.priors
        for index, count in enumerate(self.counts):
            score = values[index] + reach * priors[index] / count
            if score > best_score and self.proofs[index] != LOSS:
                best = index
                best_score = score
            if count == 1:
                break  # the rest are untried too, and the net likes them less
        return best

    def length_of_proof(self, index: int) -> int:
        """How many bombs a move that is proved to win or lose takes to do so, within the tree."""
        child = self.children.get(index)
        if child is None:
            return 1 if self.proofs[index] == WIN else 2
        if not child._length:  # many lines can share the child
            keeping = (reply for reply, proof in enumerate(child.proofs) if proof == child.outlook)
            choose = min if child.outlook == WIN else max
            child._length = choose(map(child.length_of_proof, keeping))
        return 1 + child._length

    def ranking(self) -> list[int]:
        """The indexes of the moves, best first: quick wins, the most visited, slow losses."""

        def merit(index: int) -> tuple[int, int, float, int]:
            proof = self.proofs[index]
            earliness = -self.squares[index]
            if proof in (WIN, LOSS):
                return proof, -proof * self.length_of_proof(index), self.counts[index], earliness
            return DRAW, self.counts[index], self.values[index], earliness

        return sorted(range(len(self.squares)), key=merit, reverse=True)

    def choices(self) -> dict[int, "Node | None"]:
        """The squares in the order of the ranking, each with its node if it has been tried."""
        return {self.squares[index]: self.children.get(index) for index in self.ranking()}

    def line_from(self, index: int) -> list[int]:
        """A move's square, and the play that is expected after it."""
        child = self.children.get(index)
        if child is None:
            return [self.squares[index]]
        return [self.squares[index], *child.line_from(child.ranking()[0])]


def _best_of(proofs: list[int]) -> int:
    return WIN if WIN in proofs else max(proofs)  # which is UNPROVED while any move is


def nodes_of(net: Net, positions: Numbers) -> list[Node]:
    """A node for each position, from one call of the net."""
    moves = batch.moves_of(positions)
    survey = batch.survey(moves.children)
    values = -values_of(chances_of(net, survey))
    proofs = np.full(len(values), UNPROVED)
    proofs[survey.lost] = WIN
    proofs[survey.drawn] = DRAW
    proofs[survey.won_in_one] = LOSS
    weights = np.exp(values / PRIOR_TEMPERATURE)
    priors = weights / np.bincount(moves.parents, weights)[moves.parents]
    order = np.lexsort((proofs == LOSS, -values, moves.parents))
    after = batch.SIMPLEST.take(moves.children.take(order, axis=0))
    squares, values, priors, proofs = (
        each[order].tolist() for each in (moves.squares, values, priors, proofs)
    )
    ends = np.bincount(moves.parents).cumsum().tolist()
    return [
        Node(squares[own], after[own], values[own], priors[own], proofs[own])
        for own in map(slice, [0, *ends], ends)
    ]


class Tree:
    """If it `merges`, the lines that lead to one position share its node, and all that is below."""

    def __init__(
        self, net: Net, campaign: Campaign, spend: Callable[[int], None], merges: bool = False
    ) -> None:
        self.root = nodes_of(net, batch.encode(campaign)[None])[0]
        self._net = net
        self._spend = spend
        self._merges = merges
        self._valued = 0
        self._nodes: dict[Hashable, Node] = {}

    def grow(self, visits: int, patience: float = 1) -> None:
        """Search until the root is proved, or its favourite cannot be caught in so many visits.

        With less patience, a rival is thought able to get only that share of the visits left.
        """
        root = self.root
        while root.outlook == UNPROVED and root.lead < patience * (visits - root.visits):
            if self._valued >= MOST_VALUED:
                return
            # A young tree has few moves worth trying, so its groups are small.
            size = min(LARGEST_GROUP, 1 + root.visits // 8, visits - root.visits)
            self._visit(size)
            self._spend(size)

    def _visit(self, size: int) -> None:
        waiting: dict[Hashable, list[Path]] = {}
        for _ in range(size):
            path = self._descend()
            node, index = path[-1]
            if index in node.children:
                _pass_proof_up(path)  # another line may have found it
            if node.proofs[index] == UNPROVED:
                waiting.setdefault(self._key(node, index), []).append(path)
            else:
                _pass_value_up(path, node.proofs[index])
        if waiting:
            self._expand(waiting)

    def _expand(self, waiting: dict[Hashable, list[Path]]) -> None:
        ends = [paths[0][-1] for paths in waiting.values()]
        positions = np.array([node.after[index] for node, index in ends], dtype=np.intp)
        for key, child in zip(waiting, nodes_of(self._net, positions), strict=True):
            self._nodes[key] = child
            self._valued += len(child.squares)
            for path in waiting[key]:
                node, index = path[-1]
                node.children[index] = child
                _pass_value_up(path, -child.values[0])
            for path in waiting[key]:
                _pass_proof_up(path)

    def _key(self, node: Node, index: int) -> Hashable:
        """Moves with the same key lead to the same node."""
        return node.after[index].tobytes() if self._merges else (node, index)

    def _descend(self) -> Path:
        """Walk to a move whose position is new or proved.

        Each move on the way is counted at once, which steers the rest of the group elsewhere.
        """
        path = []
        node = self.root
        while True:
            index = node.most_promising()
            path.append((node, index))
            node.visits += 1
            node.counts[index] += 1
            child = node.children.get(index) or self._nodes.get(self._key(node, index))
            if child is None:
                return path
            node.children[index] = child
            if child.outlook != UNPROVED:
                return path
            node = child


def _pass_value_up(path: Path, value: float) -> None:
    """The value is for the side that made the path's last move."""
    for node, index in reversed(path):
        if node.proofs[index] == UNPROVED:
            node.values[index] += (value - node.values[index]) / node.counts[index]
        value = -value


def _pass_proof_up(path: Path) -> None:
    for node, index in reversed(path):
        outlook = node.children[index].outlook
        if outlook == UNPROVED:
            return
        node.prove(index, -outlook)
