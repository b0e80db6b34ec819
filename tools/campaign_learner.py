"""Gradient descent for the campaign's net, which keeps it blind to turns and flips of the board.

The hidden units come in eights, one for each symmetry, and a symmetry only shuffles each eight.
Weights that it carries onto each other are tied: they start equal and take the same steps. So one
position teaches as much as its eight images would.
"""

from itertools import pairwise

import numpy as np

from pegwaterloo.engine.campaign import batch
from pegwaterloo.engine.campaign.features import PER_FIELD, PLANES, inputs_of
from pegwaterloo.engine.campaign.net import WIDTHS, Layer, activations

MUON_RATE = 0.02
ADAM_RATE = 0.001
WEIGHT_DECAY = 0.03

_GRID = np.arange(9).reshape(3, 3)
SYMMETRIES = [
    np.rot90(grid, turns).ravel().tolist() for grid in (_GRID, _GRID.T) for turns in range(4)
]


def shuffles(symmetry):
    """Where a symmetry carries each unit: of the inputs, of each hidden layer, of the outputs."""
    order = np.array(symmetry)
    in_field = np.arange(PER_FIELD)
    in_field[: 9 * PLANES] = _in_blocks(order, np.arange(PLANES))
    in_eight = np.array([SYMMETRIES.index(order[other].tolist()) for other in SYMMETRIES])
    hidden = [_in_blocks(in_eight, np.arange(width // 8)) for width in WIDTHS[1:-1]]
    return [_in_blocks(in_field, order), *hidden, np.arange(WIDTHS[-1])]


def _in_blocks(within, blocks):
    """A shuffle of equal blocks, from the order within each and the order of the blocks."""
    return (len(within) * blocks[:, None] + within).ravel()


def ties():
    """For each weight and bias, the lowest flat index of those that it is tied to."""
    images = [
        [Layer(_in_blocks(to, source).reshape(-1, len(to)), to) for source, to in pairwise(units)]
        for units in map(shuffles, SYMMETRIES)
    ]
    return [
        Layer(
            np.min([image.weights for image in layer], axis=0),
            np.min([image.biases for image in layer], axis=0),
        )
        for layer in zip(*images, strict=True)
    ]


def gradients(net, positions, targets):
    """Of the cross-entropy of chances and targets, in the shape of the net."""
    signals = activations(net, inputs_of(batch.survey(positions)))
    error = (signals.pop() - targets) / len(targets)
    found = []
    for layer, signal in zip(reversed(net), reversed(signals), strict=True):
        found.append(Layer(signal.T @ error, error.sum(axis=0)))
        if layer is not net[0]:
            error = (error @ layer.weights.T) * (signal > 0)
    return found[::-1]


class Adam:
    """The optimiser of Kingma and Ba, for one array, which it changes in place."""

    def __init__(self, numbers):
        self.numbers = numbers
        self.mean = np.zeros_like(numbers)
        self.square = np.zeros_like(numbers)

    def step(self, slope, pace):
        self.mean += 0.1 * (slope - self.mean)
        self.square += 0.01 * (slope * slope - self.square)
        self.numbers -= pace * ADAM_RATE * self.mean / (np.sqrt(self.square) + 1e-8)


class Muon:
    """The optimiser of Jordan and others, for a hidden layer's weights.

    It steps equally far along every direction of the slope, so rare patterns are learned too.
    """

    def __init__(self, numbers):
        self.numbers = numbers
        self.mean = np.zeros_like(numbers)

    def step(self, slope, pace):
        self.mean += 0.1 * (slope - self.mean)
        step = 0.9 * self.mean + 0.1 * slope
        step /= np.linalg.norm(step)
        for _ in range(5):  # Newton-Schulz, which brings each singular value near to 1
            gram = step.T @ step
            step = 3.4445 * step + step @ (2.0315 * gram @ gram - 4.775 * gram)
        self.numbers -= pace * MUON_RATE * (step + WEIGHT_DECAY * self.numbers)


class Learner:
    """A net that starts at random, and learns in place."""

    def __init__(self, random):
        self.net = []
        self._ties = ties()
        self._optimisers = []
        for tie in self._ties:
            inputs, outputs = tie.weights.shape
            weights = random.normal(0, inputs**-0.5, inputs * outputs)[tie.weights]
            layer = Layer(weights.astype(np.float32), np.zeros(outputs, np.float32))
            self.net.append(layer)
            for_weights = Adam if tie is self._ties[-1] else Muon
            self._optimisers.append(Layer(for_weights(layer.weights), Adam(layer.biases)))

    def learn(self, positions, targets, pace):
        """Take one step. A pace of 1 is a full one."""
        slopes = gradients(self.net, positions, targets)
        for layer in zip(self._optimisers, self._ties, slopes, strict=True):
            for optimiser, tie, slope in zip(*layer, strict=True):
                shared = np.bincount(tie.ravel(), slope.ravel()).astype(np.float32)[tie]
                # Without the speck, an idle unit's averages decay to slow subnormal numbers.
                optimiser.step(shared + 1e-12, pace)
