"""Sums that come out the same on every version of Python."""

from collections.abc import Iterable


def added(values: Iterable[float]) -> float:
    """Left to right. From Python 3.12 `sum` rounds floats differently, which would bend replays."""
    result = 0.0
    for value in values:
        result += value
    return result
