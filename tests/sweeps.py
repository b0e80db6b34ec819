"""Long sweeps: the default run takes a sample, and `-m exhaustive` takes the rest."""

import pytest


def exhaustive(value):
    """A parameter for the exhaustive run. A tuple holds one value for each argument."""
    values = value if isinstance(value, tuple) else (value,)
    return pytest.param(*values, marks=pytest.mark.exhaustive)


def only(values, *sample):
    """All the values as parameters, of which the default run takes those named."""
    assert all(each in values for each in sample)
    return [each if each in sample else exhaustive(each) for each in values]


def one_in(step, values):
    """All the values as parameters, of which the default run takes an even spread."""
    return [exhaustive(each) if at % step else each for at, each in enumerate(values)]
