"""Finds the pools in a map."""

import functools
from collections.abc import Iterator
from dataclasses import dataclass

from game.level.grid import Cell, Grid, Spot

_SIDES = ((-1, 0), (1, 0), (0, -1), (0, 1))
# The sides from which water cannot enter a cell, or leave it.
_SEALED: dict[str, tuple[Spot, ...]] = {
    Cell.GROUND: _SIDES,
    Cell.SLICK: _SIDES,
    Cell.RAMP_UP: ((1, 0), (0, -1)),
    Cell.RAMP_DOWN: ((-1, 0), (0, -1)),
}


class LeakError(Exception):
    def __init__(self, spot: Spot, cause: str) -> None:
        super().__init__(cause)
        self.spot = spot


@dataclass(frozen=True)
class Basin:
    cells: frozenset[Spot]  # with the gems, spikes and ramps that lie under water
    level: int  # the height of the surface at rest

    def surface_runs(self, grid: Grid) -> list[range]:
        """The stretches of its top row that are open to the air."""
        runs: list[range] = []
        for x in sorted(x for x, y in self.cells if y == self.level - 1):
            if grid.is_solid(x, self.level):
                continue
            joins = runs and runs[-1].stop == x and _is_open(grid, (x - 1, self.level - 1), (1, 0))
            runs.append(range(runs.pop().start if joins else x, x + 1))
        return runs


@functools.lru_cache(maxsize=4)
def basins(grid: Grid) -> tuple[Basin, ...]:
    """From left to right. Raises `LeakError` if any water is not held in."""
    found: list[Basin] = []
    seen: set[Spot] = set()
    # Highest first, so that each pool is met at its surface.
    for spot in sorted(grid.find(Cell.WATER), key=lambda spot: -spot[1]):
        if spot not in seen:
            found.append(_flood(grid, spot))
            seen |= found[-1].cells
    return tuple(sorted(found, key=lambda basin: min(basin.cells)))


def wet_cells(grid: Grid) -> frozenset[Spot]:
    return frozenset().union(*(basin.cells for basin in basins(grid)))


def _flood(grid: Grid, start: Spot) -> Basin:
    level = start[1] + 1
    cells, frontier = {start}, [start]
    while frontier:
        for spot, side in _ways_out(grid, frontier.pop()):
            # Water finds its level: it rises through air, but must never spill into it.
            if (
                spot not in cells
                and spot[1] < level
                and (side[1] > 0 or grid.at(*spot) != Cell.AIR)
            ):
                cells.add(spot)
                frontier.append(spot)
    for here in sorted(cells):
        for spot, side in _ways_out(grid, here):
            if spot not in cells and side[1] <= 0:
                where = "below" if side[1] else "beside"
                drawn = grid.at(*here) != Cell.AIR
                what = "this water has" if drawn else "water rises to this cell, which has"
                raise LeakError(here, f"{what} air {where} it (x = {here[0]}, y = {here[1]})")
    return Basin(frozenset(cells), level)


def _ways_out(grid: Grid, spot: Spot) -> Iterator[tuple[Spot, Spot]]:
    for dx, dy in _SIDES:
        x, y = spot[0] + dx, spot[1] + dy
        if 0 <= x < grid.width and y >= 0 and _is_open(grid, spot, (dx, dy)):
            yield (x, y), (dx, dy)


def _is_open(grid: Grid, spot: Spot, side: Spot) -> bool:
    beyond = grid.at(spot[0] + side[0], spot[1] + side[1])
    sealed_here = side in _SEALED.get(grid.at(*spot), ())
    return not sealed_here and (-side[0], -side[1]) not in _SEALED.get(beyond, ())
