"""Sums that come out the same on every version of Python, and alone or in a batch."""

from collections.abc import Iterable

import numpy as np

from game.sim.physics.engine import Floats, Indices

total = np.add.reduce  # `sum` without its wrapper, which on a small array is half of the cost


def ordered_sum(values: Iterable[float]) -> float:
    """Left to right. From Python 3.12 `sum` rounds floats differently, which would bend replays."""
    result = 0.0
    for value in values:
        result += value
    return result


class RaggedSums:
    """Many sums of different lengths in one call, each to the bit what `total` would give."""

    def __init__(self, terms: list[Indices]) -> None:
        """For each sum, the places of its terms in the flattened array."""
        # `reduceat` starts from a run's first term, and `total` from zero, so a zero leads each.
        self._cells = np.concatenate([run for cells in terms for run in (cells[:1], cells)])
        self._starts = np.cumsum([0, *(len(cells) + 1 for cells in terms[:-1])])

    def of(self, values: Floats) -> Floats:
        terms = values.take(self._cells)
        terms[self._starts] = 0.0
        return np.add.reduceat(terms, self._starts)
