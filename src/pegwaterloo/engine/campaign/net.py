"""A small neural net that gives the chances of a loss, a draw and a win for the side to move.

tools/make_campaign_net.py trains it. Its file is each layer's weights and then that layer's
biases, as little-endian half floats.
"""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from pegwaterloo.engine.campaign.batch import Survey
from pegwaterloo.engine.campaign.features import PER_FIELD, Floats, inputs_of

FILE_NAME = "campaign-net.bin"
WIDTHS = (9 * PER_FIELD, 256, 128, 32, 3)
LOSING, DRAWING, WINNING = range(3)  # the columns of the chances


class Layer(NamedTuple):
    weights: Floats
    biases: Floats


Net = list[Layer]


def from_bytes(data: bytes) -> Net:
    numbers = np.frombuffer(data, dtype="<f2").astype(np.float32)
    net = []
    for inputs, outputs in pairwise(WIDTHS):
        weights, biases, numbers = np.split(numbers, [inputs * outputs, (inputs + 1) * outputs])
        net.append(Layer(weights.reshape(inputs, outputs), biases))
    return net


def to_bytes(net: Net) -> bytes:
    return b"".join(part.astype("<f2").tobytes() for layer in net for part in layer)


def activations(net: Net, inputs: Floats) -> list[Floats]:
    """The inputs, and then what each layer makes of them. The last is the chances."""
    signals = [inputs]
    for layer in net:
        signal = signals[-1] @ layer.weights
        signal += layer.biases
        if layer is net[-1]:
            np.exp(signal - signal.max(axis=1, keepdims=True), out=signal)
            signal /= signal.sum(axis=1, keepdims=True)
        else:
            np.maximum(signal, 0, out=signal)
        signals.append(signal)
    return signals


def chances_of(net: Net, survey: Survey) -> Floats:
    """The net's chances in each position, or the true ones where the survey shows them."""
    chances = activations(net, inputs_of(survey))[-1]
    chances[survey.lost] = (1, 0, 0)
    chances[survey.drawn] = (0, 1, 0)
    chances[survey.won_in_one] = (0, 0, 1)
    return chances


def values_of(chances: Floats) -> Floats:
    """From -1, for a certain loss, to 1."""
    return chances[:, WINNING] - chances[:, LOSING]
