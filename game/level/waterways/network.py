"""Columns of air, each a tile wide, and the pipes by which water gets from one to another."""

import functools

import numpy as np

from game.level.ground.curves import Floats
from game.level.waterways.soundings import BOTTOM, Air
from game.level.waterways.spans import TALLEST, Flags, Indices, Spans

NO_PIPE = -1


class Network:
    """Both are in order from left to right, so those of any part of the map are a slice.

    A pipe leads from its `start` to its `end`: rightward, or up, if it is a hatch. A hatch joins
    two columns that have been cut from one, and is as wide as they are.
    """

    def __init__(self, air: Air) -> None:
        self.air = air
        self.x, self.floor, self.roof = middles = air.middles
        from_left, _, start = air.crossings.overlaps(middles)
        beside, which, end = from_left.overlaps(middles._replace(line=middles.line - 1))
        under = np.flatnonzero((self.x[:-1] == self.x[1:]) & (self.roof[:-1] == self.floor[1:]))

        line = np.append(2 * beside.line + 1, 2 * self.x[under])  # in half tiles
        sill, lintel = (np.append(heights, self.roof[under]) for heights in beside[1:])
        order = np.argsort(line * TALLEST + sill, kind="stable")
        self.pipes = Spans(line[order], sill[order], lintel[order])
        self.start = np.append(start[which], under)[order]
        self.end = np.append(end, under + 1)[order]
        _, self.sill, self.lintel = self.pipes
        self.is_hatch: Flags = self.pipes.line % 2 == 0

    def __len__(self) -> int:
        return len(self.x)

    @functools.cached_property
    def pipe_x(self) -> Floats:
        """Where each crosses from tile to tile; or the middle of a hatch."""
        return (self.pipes.line + 1) / 2

    @functools.cached_property
    def pipe_middles(self) -> Floats:
        """Their lines and heights as one rising number."""
        return self.pipes.line * TALLEST + (self.sill + self.lintel) / 2

    @functools.cached_property
    def is_bottomless(self) -> Flags:
        is_so: Flags = self.floor == BOTTOM
        return is_so

    @functools.cached_property
    def hatch_under(self) -> Indices:
        """For each column, and one more. That over a column is the one under the next."""
        hatches = np.full(len(self) + 1, NO_PIPE)
        hatches[self.end[self.is_hatch]] = np.flatnonzero(self.is_hatch)
        return hatches

    def columns_in(self, left: int, right: int) -> slice:
        return slice(*self.x.searchsorted((left, right)).tolist())

    def pipes_in(self, left: int, right: int) -> slice:
        """Those that join two such columns."""
        return slice(*self.pipes.line.searchsorted((2 * left, 2 * right - 1)).tolist())

    def column_at(self, x: Floats, y: Floats) -> Indices:
        """For a point in the ground it is the nearest in that tile, or any if that is all rock."""
        return self._borders.searchsorted(np.floor(x) * TALLEST + y, "right")

    def crossing_at(self, tile: Indices, y: Floats) -> Indices:
        """The pipe that leads out to the right of a tile at a height, or `NO_PIPE`."""
        if not len(self.sill):
            return np.full(len(tile), NO_PIPE)
        pipe = self._pipe_keys.searchsorted((2 * tile + 1) * TALLEST + y, "right") - 1
        is_in = (self.pipes.line[pipe] == 2 * tile + 1) & (y < self.lintel[pipe])
        return np.where(is_in, pipe, NO_PIPE)

    @functools.cached_property
    def _borders(self) -> Floats:
        base, is_stacked = self.x[1:] * TALLEST, self.x[1:] == self.x[:-1]
        between: Floats = np.where(is_stacked, (self.roof[:-1] + self.floor[1:]) / 2, -TALLEST / 4)
        return between + base

    @functools.cached_property
    def _pipe_keys(self) -> Floats:
        return self.pipes.line * TALLEST + self.sill
