"""Upright stretches, each on a numbered line, kept in order so that any can be found at once."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.level.ground.curves import Floats

Indices = NDArray[np.intp]
Flags = NDArray[np.bool_]

TALLEST = 2.0**15  # tiles; a line's number times this, plus a height, sorts by both
_STEPS = 1024  # to a tile; on such heights those sums are exact


class Spans(NamedTuple):
    """By line and then by height. Those of a line do not overlap."""

    line: Indices
    low: Floats
    high: Floats

    @classmethod
    def merged(cls, line: Indices, low: Floats, high: Floats) -> "Spans":
        """From any, in any order. Those that touch become one."""
        low, high = rounded(low), rounded(high)
        order = np.argsort(line * TALLEST + low, kind="stable")
        line, low = line[order], low[order]
        reached = np.maximum.accumulate(line * TALLEST + high[order])
        opens = np.ones(len(line) + 1, bool)
        opens[1:-1] = (line * TALLEST + low)[1:] > reached[:-1]
        line = line[opens[:-1]]
        return cls(line, low[opens[:-1]], reached[opens[1:]] - line * TALLEST)

    def gaps(self, lines: int, bottom: float, top: float) -> "Spans":
        """What they leave of each line between those heights, which they lie within."""
        every = np.arange(lines)
        starts = np.sort(np.append(self.line * TALLEST + self.high, every * TALLEST + bottom))
        ends = np.sort(np.append(self.line * TALLEST + self.low, every * TALLEST + top))
        line = np.sort(np.append(self.line, every))
        return Spans(line, starts - line * TALLEST, ends - line * TALLEST).where(ends > starts)

    def where(self, chosen: Flags) -> "Spans":
        return Spans(self.line[chosen], self.low[chosen], self.high[chosen])

    def cut(self, line: Indices, height: Floats, shortest: float) -> "Spans":
        """Split at these places, except where that would leave a sliver."""
        if not len(self.line):
            return self
        height = rounded(height)
        index, is_in = self.at(line, height)
        is_in &= np.minimum(height - self.low[index], self.high[index] - height) >= shortest
        keys, firsts = np.unique((line * TALLEST + height)[is_in], return_index=True)
        is_apart = np.diff(keys, prepend=-np.inf) >= shortest
        keys, line = keys[is_apart], np.sort(np.append(self.line, line[is_in][firsts][is_apart]))
        low, high = (np.sort(np.append(self.line * TALLEST + end, keys)) for end in self[1:])
        return Spans(line, low - line * TALLEST, high - line * TALLEST)

    def at(self, line: Indices, height: Floats) -> tuple[Indices, Flags]:
        """For each place, the span that it is in, and whether there is one."""
        index = (self.line * TALLEST + self.low).searchsorted(line * TALLEST + height, "right") - 1
        return index, (index >= 0) & (self.line[index] == line) & (height < self.high[index])

    def overlaps(self, others: "Spans") -> tuple["Spans", Indices, Indices]:
        """Each stretch that lies in one of these and one of the others, and which two they are."""
        base, other_base = self.line * TALLEST, others.line * TALLEST
        first = (other_base + others.high).searchsorted(base + self.low, "right")
        counts = (other_base + others.low).searchsorted(base + self.high) - first
        ours = np.repeat(np.arange(len(base)), counts)
        theirs = ranges(first, counts)
        low = np.maximum(self.low[ours], others.low[theirs])
        high = np.minimum(self.high[ours], others.high[theirs])
        return Spans(self.line[ours], low, high), ours, theirs


def ranges(firsts: Indices, counts: Indices) -> Indices:
    """So many numbers in a row from each of these, one lot after another."""
    skipped = np.repeat(firsts + counts - counts.cumsum(), counts)
    numbers: Indices = np.arange(len(skipped)) + skipped
    return numbers


def rounded(height: Floats) -> Floats:
    exact: Floats = np.round(height * _STEPS) / _STEPS
    return exact
