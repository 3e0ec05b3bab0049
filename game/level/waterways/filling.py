"""How high the water stands in each column at the start."""

import math
from collections.abc import Callable

import numpy as np

from game.level.basins import drawn_cells
from game.level.ground import drawn_water
from game.level.ground.curves import Floats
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
        self._is_filled_out = np.zeros(len(network), bool)
        if terrain.shapes:
            self._fill_hollows()

    def undersides(self) -> Places:
        """Of water that is drawn over air."""
        x, y, column = self._x, self._y, self._column
        is_lowest = (np.diff(x, prepend=-1) != 0) | (np.diff(y, prepend=-2) != 1)
        slack = drawn_water.SLACK if self._terrain.shapes else 0
        hangs = is_lowest & (y - self._network.floor[column] > slack) & ~self._is_filled_out[column]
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

    def _fill_hollows(self) -> None:
        """By the rule of `drawn_water`, with shut gates and whole blocks for walls."""
        tried: dict[int, int] = {}  # the last level at which each column was reached in vain
        cells = zip(self._x.tolist(), self._y.tolist(), self._column.tolist(), strict=True)
        for x, y, first in sorted(cells, key=lambda cell: -cell[1]):
            top = y + 1
            if self._is_filled_out[first] or tried.get(first) == top or self.level[first] > top:
                continue
            hollow, is_held = self._hollow(first, top, drawn_water.is_mark(self._terrain, (x, y)))
            if is_held:
                hollow = [
                    each for each in hollow if self.level[each] <= top
                ]  # or water hangs there
                self.level[hollow], self._is_filled_out[hollow] = top, True
            else:
                tried |= dict.fromkeys(hollow, top)

    def _hollow(self, first: int, top: int, is_mark: bool) -> tuple[list[int], bool]:
        """The columns that water up to a height would reach, and whether they may be filled."""
        network, strays = self._network, list[int]()

        def may_fill(column: int) -> bool:
            ends = self._floor[column], min(top, self._roof[column]) - 0.5
            spots = [(int(network.x[column]), math.floor(end)) for end in ends]
            is_near = is_mark or drawn_water.is_near_all(self._terrain, spots)
            if network.is_bottomless[column] or not is_near:
                strays.append(column)
                return False
            return True

        return self._flood(first, top, may_fill), may_fill(first) and not strays

    def _flood(self, first: int, top: float, may_enter: Callable[[int], bool]) -> list[int]:
        reached, seen = [first], {first}
        for column in reached:  # which grows
            for beyond, sill in self._ways[column]:
                if sill < top and beyond not in seen and may_enter(beyond):
                    seen.add(beyond)
                    reached.append(beyond)
        return reached
