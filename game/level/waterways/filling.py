"""How high the water stands in each column at the start."""

import heapq
import math
from collections.abc import Callable

import numpy as np

from game.level.basins import drawn_cells
from game.level.ground import drawn_water
from game.level.ground.curves import Floats
from game.level.ground.regions import widened
from game.level.ground.terrain import Terrain
from game.level.waterways.cuts import Places
from game.level.waterways.network import Network
from game.level.waterways.spans import Flags

_IN_CELL = 0.75  # of its height; this is in the air even over a ramp


class Filling:
    def __init__(self, terrain: Terrain, network: Network, is_shut: Flags) -> None:
        self._terrain, self._network = terrain, network
        self._floor, self._roof = network.floor.tolist(), network.roof.tolist()
        self._ways: list[list[tuple[int, float]]] = [[] for _ in range(len(network))]
        ends = network.start[~is_shut], network.end[~is_shut], network.sill[~is_shut]
        for start, end, sill in zip(*(each.tolist() for each in ends), strict=True):
            self._ways[start].append((end, sill))
            self._ways[end].append((start, sill))

        x, y = np.array(sorted(drawn_cells(terrain)), np.intp).reshape(-1, 2).T
        column = network.column_at(x.astype(float), y.astype(float) + _IN_CELL)
        is_in = (network.x[column] == x) & (network.floor[column] < y + 1)
        is_in &= network.roof[column] > y
        self._x, self._y, self._column = x[is_in], y[is_in], column[is_in]
        self.level: Floats = np.full(len(network), -math.inf)
        np.maximum.at(self.level, self._column, self._y + 1.0)
        self._fill_between_cuts()
        self._is_filled_out = np.zeros(len(network), bool)
        if terrain.shapes:
            self._fill_hollows()

    def undersides(self) -> Places:
        """Of water that is drawn over a whole cell of air."""
        x, y, column = self._x, self._y, self._column
        is_lowest = (np.diff(x, prepend=-1) != 0) | (np.diff(y, prepend=-2) != 1)
        hangs = is_lowest & (y - self._network.floor[column] >= 1) & ~self._is_filled_out[column]
        return x[hangs], y[hangs].astype(float)

    def heads(self) -> Floats:
        """As `level`; but a full column bears the weight of all the water that is joined to it."""
        level, heads = self.level.tolist(), self.level.copy()
        is_done = [each == -math.inf for each in level]
        for first in np.argsort(-self.level, kind="stable").tolist():
            if not is_done[first]:
                joined = self._flood(first, level[first], lambda column: not is_done[column])
                for column in joined:
                    is_done[column] = True
                heads[[each for each in joined if level[each] >= self._roof[each]]] = level[first]
        return heads

    def _fill_between_cuts(self) -> None:
        """A barrier that is off the grid leaves columns whose tops no cell speaks for."""
        network, cells = self._network, drawn_cells(self._terrain)
        for column in network.start[network.is_hatch].tolist():
            x, floor, roof = int(network.x[column]), self._floor[column], self._roof[column]
            if all((x, y) in cells for y in range(math.floor(floor), math.ceil(roof))):
                self.level[column] = max(self.level[column], roof)

    def _fill_hollows(self) -> None:
        """By the rule of `drawn_water`, with shut gates and whole blocks for walls."""
        tried: dict[int, int] = {}  # the last level at which each column was reached
        brims = self._brims()
        cells = zip(self._x.tolist(), self._y.tolist(), self._column.tolist(), strict=True)
        for x, y, first in sorted(cells, key=lambda cell: -cell[1]):
            top, is_mark = y + 1, drawn_water.is_mark(self._terrain, (x, y))
            is_new = not self._is_filled_out[first] and tried.get(first) != top
            if is_new and self.level[first] <= top <= brims[first]:
                hollow = self._flood(first, top, None if is_mark else self._is_near(top))
                tried |= dict.fromkeys(hollow, top)
                if self._is_whole(hollow, top) and self._is_by_shape(hollow, top):
                    under = [each for each in hollow if self.level[each] <= top]  # none hangs there
                    self.level[under], self._is_filled_out[under] = top, True

    def _brims(self) -> list[float]:
        """How high water can stand in each column, and not get out at the bottom of the map."""
        brims = [math.inf] * len(self._network)
        frontier = [(-math.inf, each) for each in self._network.is_bottomless.nonzero()[0].tolist()]
        while frontier:
            brim, column = heapq.heappop(frontier)
            if brim < brims[column]:
                brims[column] = brim
                for beyond, sill in self._ways[column]:
                    heapq.heappush(frontier, (max(brim, sill), beyond))
        return brims

    def _is_near(self, top: int) -> Callable[[int], bool]:
        """A test of whether a column, up to that height, is near to drawn water."""

        def test(column: int) -> bool:
            ends = self._floor[column], min(top, self._roof[column]) - 0.5
            spots = [(int(self._network.x[column]), math.floor(end)) for end in ends]
            return drawn_water.is_near_all(self._terrain, spots)

        return test

    def _is_whole(self, hollow: list[int], top: int) -> bool:
        beyond = {other for each in hollow for other, sill in self._ways[each] if sill < top}
        return beyond.issubset(hollow)

    def _is_by_shape(self, hollow: list[int], top: int) -> bool:
        x, floor = self._network.x[hollow], self._network.floor[hollow]
        return self._terrain.is_shaped(widened((x.min(), floor.min(), x.max() + 1, top), 0.5))

    def _flood(self, first: int, top: float, may_enter: Callable[[int], bool] | None) -> list[int]:
        reached, seen = [first], {first}
        for column in reached:  # which grows
            for beyond, sill in self._ways[column]:
                if sill < top and beyond not in seen and (not may_enter or may_enter(beyond)):
                    seen.add(beyond)
                    reached.append(beyond)
        return reached
