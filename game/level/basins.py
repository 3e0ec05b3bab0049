"""Finds the pools in a map, if the ground holds all of its water."""

import functools
import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

import shapely

from game.level.grid import SOLID, Cell, Grid, Spot
from game.level.ground import drawn_water, shores
from game.level.ground.memory import kept_with_terrain
from game.level.ground.parcels import Parcel
from game.level.ground.regions import NOWHERE, Region, widened
from game.level.ground.terrain import Terrain
from game.level.limits import MAX_SHORE_CORNERS, MAX_SHORES, MAX_WATER

_SIDES = ((-1, 0), (1, 0), (0, -1), (0, 1))
# The sides from which water cannot enter a cell, or leave it.
_SEALED: dict[str, tuple[Spot, ...]] = {
    Cell.GROUND: _SIDES,
    Cell.SLICK: _SIDES,
    Cell.RAMP_UP: ((1, 0), (0, -1)),
    Cell.RAMP_DOWN: ((-1, 0), (0, -1)),
}
# For each cell, the sides by which water can leave it, and the cells that would shut it out there.
_WAYS_OUT: dict[str, list[tuple[int, int, str]]] = {
    cell: [
        (dx, dy, "".join(other for other, sides in _SEALED.items() if (-dx, -dy) in sides))
        for dx, dy in _SIDES
        if (dx, dy) not in _SEALED.get(cell, ())
    ]
    for cell in Cell
}
_CLEAR = 2  # tiles; a pool of cells that is this far from every shape has nothing to do with them
_TOO_MUCH = f"more cells are under water than the limit of {MAX_WATER:,}"
_TOO_MANY = f"more pools lie among shapes than the limit of {MAX_SHORES:,}"
_TOO_RAGGED = f"pools among shapes have more corners than the limit of {MAX_SHORE_CORNERS:,}"


class WaterLimitError(Exception):
    def __init__(self, spot: Spot, cause: str) -> None:
        super().__init__(cause)
        self.spot = spot


class Leak(NamedTuple):
    spot: Spot
    cause: str


class _LeakError(Exception):
    """Its arguments are those of a `Leak`."""


@dataclass(frozen=True, eq=False)
class Basin:
    cells: frozenset[Spot]  # with the gems, spikes and ramps that lie under water
    level: int  # the height of the surface at rest
    runs: tuple[tuple[float, float], ...]  # the left and right of each stretch that is open to air
    volume: float  # square tiles
    water: Region | None = None  # its true outline, if shapes leave some of those cells partly dry

    @functools.cached_property
    def parcel(self) -> Parcel | None:
        """That outline, for asking about small parts of it."""
        return None if self.water is None else Parcel(self.water)


def basins(terrain: Terrain) -> tuple[Basin, ...]:
    """From left to right. There are none if any water leaks. May raise `WaterLimitError`."""
    found = _survey(terrain)
    return () if isinstance(found, Leak) else found


def leak_in(terrain: Terrain) -> Leak | None:
    found = _survey(terrain)
    return found if isinstance(found, Leak) else None


def is_uneven(terrain: Terrain) -> bool:
    """Whether a pool of cells is filled higher than it is drawn, as in the low arm of a U."""
    of_cells = (spot for pool in basins(terrain) if pool.water is None for spot in pool.cells)
    return any(terrain.grid.rows[y][x] == Cell.AIR for x, y in of_cells)


@kept_with_terrain(1)
def wet_cells(terrain: Terrain) -> frozenset[Spot]:
    """At the start."""
    if leak_in(terrain):
        return drawn_cells(terrain)
    return frozenset().union(*(basin.cells for basin in basins(terrain)))


@kept_with_terrain(1)
def drawn_cells(terrain: Terrain) -> frozenset[Spot]:
    """Each `~`, and the gems, spikes and ramps that it covers without crossing any air."""
    rows, width, cells = terrain.grid.rows, terrain.grid.width, set[Spot]()
    for start in drawn_water.from_the_top(terrain):
        frontier = [] if start in cells else [start]
        cells.add(start)
        while frontier:
            x, y = frontier.pop()
            for dx, dy, sealed in _WAYS_OUT[rows[y][x]]:
                spot = column, row = x + dx, y + dy
                is_new = spot not in cells and 0 <= column < width and 0 <= row <= start[1]
                if is_new and rows[row][column] not in sealed + Cell.AIR + Cell.WATER:
                    cells.add(spot)
                    frontier.append(spot)
        if len(cells) > MAX_WATER:
            raise WaterLimitError(start, _TOO_MUCH)
    return frozenset(cells)


def is_wet(terrain: Terrain, x: float, y: float) -> bool:
    """Whether a point is under water at the start. Among shapes a wet cell may be partly dry."""
    if (spot := (math.floor(x), math.floor(y))) not in wet_cells(terrain):
        return False
    cell = shapely.box(*spot, spot[0] + 1, spot[1] + 1)
    near = (basins(terrain)[index] for index in _outlines(terrain).query(cell))
    waters = [pool.parcel.near((x, y, x, y)) for pool in near if pool.parcel and spot in pool.cells]
    return not waters or bool(shapely.contains_xy(waters, x, y).any())


@kept_with_terrain(1)
def _survey(terrain: Terrain) -> tuple[Basin, ...] | Leak:
    grid = terrain.grid
    if sum(row.count(Cell.WATER) for row in grid.rows) > MAX_WATER:
        raise WaterLimitError(next(grid.find(Cell.WATER)), _TOO_MUCH)
    found: list[Basin] = []
    filler, seen = _Filler(terrain), set[Spot]()
    try:
        for spot in drawn_water.from_the_top(terrain):  # so that each pool is met at its surface
            if spot not in seen and (basin := filler.fill(spot, MAX_WATER - len(seen))):
                found.append(basin)
                seen |= basin.cells
    except _LeakError as leak:
        return Leak(*leak.args)
    return tuple(sorted(found, key=lambda basin: min(basin.cells)))


@kept_with_terrain(1)
def _outlines(terrain: Terrain) -> shapely.STRtree:
    return shapely.STRtree([pool.water or NOWHERE for pool in basins(terrain)])


class _Filler:
    """Among shapes nobody can draw up to the shore, so there water spreads until it is held."""

    def __init__(self, terrain: Terrain) -> None:
        self._terrain, self._shores, self._corners = terrain, 0, 0
        self._tried: set[Spot] = set()  # as a pool of cells, which walls may divide into many

    def fill(self, start: Spot, most: int) -> Basin | None:
        grid, cells, leak = self._terrain.grid, set[Spot](), None
        if not self._terrain.shapes:
            return _flood(grid, start, most, cells)
        if start not in self._tried and not self._is_by_shape([start]):
            try:
                basin = _flood(grid, start, most, cells)
                if not self._is_by_shape(cells):
                    return basin
            except _LeakError as error:
                leak = error
            self._tried |= cells
        try:
            shaped = self._spread(start, most)
        except shores.SpillError as spill:
            what = f"this water (x = {start[0]}, y = {start[1]}) is not held in"
            where = f"it runs out of the bottom of the map near x = {spill.args[0]:.0f}"
            raise _LeakError(start, f"{what}; {where}") from None
        if leak and shaped and not self._is_by_shape(shaped.cells):
            raise leak
        return shaped

    def _is_by_shape(self, cells: Iterable[Spot]) -> bool:
        xs, ys = zip(*cells, strict=True)
        box = min(xs), min(ys), max(xs) + 1, max(ys) + 1
        return self._terrain.is_shaped(widened(box, _CLEAR))

    def _spread(self, start: Spot, most: int) -> Basin | None:
        """None if the cell's middle is in a crack, which the ground closes."""
        self._shores += 1
        if self._shores > MAX_SHORES:
            raise WaterLimitError(start, _TOO_MANY)
        parts, cells = [], set[Spot]()
        is_mark = drawn_water.is_mark(self._terrain, start)
        for part in shores.flooded(self._terrain, start):
            parts.append(part)
            cells.update(reached := list(shores.cells_under(part)))
            if not (is_mark or drawn_water.is_near_all(self._terrain, reached)):
                raise _LeakError(start, f"this water (x = {start[0]}, y = {start[1]}) stands free")
            self._corners += int(shapely.get_num_coordinates(part))
            if len(cells) > most or self._corners > MAX_SHORE_CORNERS:
                raise WaterLimitError(start, _TOO_MUCH if len(cells) > most else _TOO_RAGGED)
        if not parts:
            return None
        water, level = shapely.union_all(parts), start[1] + 1
        runs = shores.open_stretches(self._terrain, water, level)
        return Basin(frozenset(cells), level, tuple(runs), water.area, water)


def _flood(grid: Grid, start: Spot, most: int, cells: set[Spot]) -> Basin:
    """It adds to `cells` as it goes."""
    rows, width, level = grid.rows, grid.width, start[1] + 1
    frontier = [start]
    cells.add(start)
    edges: list[tuple[Spot, Spot]] = []  # a wet cell, and air beside or below it
    while frontier:
        x, y = here = frontier.pop()
        for dx, dy, sealed in _WAYS_OUT[rows[y][x]]:
            spot = column, row = x + dx, y + dy
            if spot in cells or not (0 <= column < width and 0 <= row < level):
                continue
            # Water finds its level: it rises through air, but must never spill into it.
            if (beyond := rows[row][column]) == Cell.AIR and dy <= 0:
                edges.append((here, spot))
            elif beyond not in sealed:
                cells.add(spot)
                frontier.append(spot)
        if len(cells) > most:
            raise WaterLimitError(start, _TOO_MUCH)
    leaks = [edge for edge in edges if edge[1] not in cells]  # it may have risen there since
    if leaks:
        here, spot = min(leaks, key=lambda edge: edge[0])
        where = "below" if spot[1] < here[1] else "beside"
        drawn = grid.at(*here) != Cell.AIR
        what = "this water has" if drawn else "water rises to this cell, which has"
        raise _LeakError(here, f"{what} air {where} it (x = {here[0]}, y = {here[1]})")
    ramps = sum(rows[y][x] in SOLID for x, y in cells)
    return Basin(frozenset(cells), level, _open_runs(grid, cells, level), len(cells) - ramps / 2)


def _open_runs(grid: Grid, cells: set[Spot], level: int) -> tuple[tuple[int, int], ...]:
    runs: list[tuple[int, int]] = []
    for x in sorted(x for x, y in cells if y == level - 1):
        if not grid.is_solid(x, level):
            joins = runs and runs[-1][1] == x and _is_open(grid, (x - 1, level - 1), (1, 0))
            runs.append((runs.pop()[0] if joins else x, x + 1))
    return tuple(runs)


def _is_open(grid: Grid, spot: Spot, side: Spot) -> bool:
    beyond = grid.at(spot[0] + side[0], spot[1] + side[1])
    sealed_here = side in _SEALED.get(grid.at(*spot), ())
    return not sealed_here and (-side[0], -side[1]) not in _SEALED.get(beyond, ())
