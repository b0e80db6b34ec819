"""A small neural net that values a position for the side to move, from -1 to 1.

tools/make_campaign_net.py trains it. Its file is each layer's weights and then that layer's
biases, as little-endian half floats.
"""

from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pegwaterloo.engine.campaign import batch
from pegwaterloo.engine.campaign.batch import Numbers, Survey

Floats = NDArray[np.float32]

FILE_NAME = "campaign-net.bin"

# What a field's code tells the net. The bombs of a closed field no longer matter, so are hidden.
_FIELD_INPUTS = np.column_stack(
    [
        (batch.DIGITS == 1) & batch.IS_OPEN[:, None],
        (batch.DIGITS == 2) & batch.IS_OPEN[:, None],
        batch.MY_TAKING,
        batch.THEIR_TAKING,
        batch.I_CAN_TAKE,
        batch.THEIR_TAKING.any(axis=1),
        batch.IS_MINE,
        batch.IS_THEIRS,
        batch.IS_OPEN,
        np.zeros((3**9, 4), dtype=bool),  # room for what depends on the other fields
    ]
)
WIDTHS = (9 * _FIELD_INPUTS.shape[1], 128, 64, 32, 1)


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


def inputs_of(positions: Numbers, survey: Survey) -> Floats:
    inputs = _FIELD_INPUTS.take(positions[:, : batch.SENT_TO], axis=0)
    inputs[:, :, -4] = survey.in_play
    inputs[:, :, -3] = survey.takeable
    inputs[:, :, -2] = survey.my_deciding
    inputs[:, :, -1] = survey.their_deciding
    return inputs.reshape(len(positions), -1).astype(np.float32)


def activations(net: Net, inputs: Floats) -> list[Floats]:
    """The inputs, and then what each layer makes of them. The last is a column of values."""
    signals = [inputs]
    for layer in net:
        signal = signals[-1] @ layer.weights
        signal += layer.biases
        if layer is net[-1]:
            np.tanh(signal, out=signal)
        else:
            np.maximum(signal, 0, out=signal)
        signals.append(signal)
    return signals


def values_of(net: Net, positions: Numbers, survey: Survey) -> Floats:
    """The net's value of each position, or the true one where the survey shows it."""
    values = activations(net, inputs_of(positions, survey))[-1][:, 0]
    values[survey.lost] = -1
    values[survey.drawn] = 0
    values[survey.won_in_one] = 1
    return values
