"""Water in a basin of any outline: it spreads, at its own level, as far as the shore."""

import functools
import itertools
import math
from collections.abc import Iterator

import numpy as np
import shapely

from game.level.grid import Spot
from game.level.ground.regions import Box, Region, pieces
from game.level.ground.terrain import Terrain

PER_TILE = 4  # a surface is held to this many places along each tile
_CHUNK = 16  # tiles; the flood is worked out a square of this size at a time
_TOUCH = 1e-4  # tiles; less overlap than this is a mere corner


class SpillError(Exception):
    """The water would run out of the bottom of the map, near this x."""


def flooded(terrain: Terrain, source: Spot, most: float) -> Region:
    """All the air that is joined to a cell, up to its top. It stops early past `most` of area."""
    x, y = source
    level, wet, area = y + 1, dict[shapely.Polygon, None](), 0.0
    frontier: list[tuple[Spot, Region]] = []

    @functools.cache
    def air_in(chunk: Spot) -> list[shapely.Polygon]:
        box = _box_of(chunk, terrain.grid.width, level)
        return pieces(shapely.box(*box).difference(terrain.within(box))) if box else []

    home, cell = (x // _CHUNK, y // _CHUNK), shapely.box(x, y, x + 1, level)
    if by_share := sorted(air_in(home), key=lambda air: -air.intersection(cell).area):
        frontier.append((home, by_share[0]))
        wet[by_share[0]] = None
    while frontier and area <= most:
        (column, row), water = frontier.pop()
        area += water.area
        if water.bounds[1] < 0:
            raise SpillError(water.representative_point().x)
        reach = water.buffer(_TOUCH, join_style="mitre")
        for beside in (column - 1, row), (column + 1, row), (column, row + 1), (column, row - 1):
            for air in air_in(beside) if _meets(water, beside) else ():
                if air not in wet and reach.intersection(air).area > _TOUCH * 0.01:
                    wet[air] = None
                    frontier.append((beside, air))
    return shapely.union_all(list(wet))


def has_room(terrain: Terrain, spot: Spot) -> bool:
    """Whether water that is drawn in a cell counts. Under a shape, it does not."""
    return not terrain.is_inside(spot[0] + 0.5, spot[1] + 0.5)


def cells_under(water: Region) -> Iterator[Spot]:
    """Those that it wets, however little."""
    left, bottom, right, top = water.bounds
    shapely.prepare(water)
    across = range(math.floor(left), math.ceil(right), _CHUNK)
    for x, y in itertools.product(across, range(math.floor(bottom), math.ceil(top), _CHUNK)):
        if water.intersects(shapely.box(x, y, x + _CHUNK, y + _CHUNK)):
            xs, ys = (axis.ravel() for axis in np.mgrid[x : x + _CHUNK, y : y + _CHUNK])
            boxes = shapely.box(xs + _TOUCH, ys + _TOUCH, xs + 1 - _TOUCH, ys + 1 - _TOUCH)
            is_wet = shapely.intersects(water, boxes)
            yield from zip(xs[is_wet].tolist(), ys[is_wet].tolist(), strict=True)


def open_stretches(terrain: Terrain, water: Region, level: int) -> list[tuple[float, float]]:
    """The left and right of each stretch of its surface that has air over it."""
    left, _, right, _ = water.bounds
    middles = np.arange(math.floor(left) * PER_TILE, math.ceil(right) * PER_TILE) + 0.5
    xs, ys = middles / PER_TILE, np.full(len(middles), float(level))
    is_open = shapely.contains_xy(water, xs, ys - 0.01) & ~terrain.are_inside(xs, ys + 0.05)
    ends = np.flatnonzero(np.diff(is_open, prepend=False, append=False)).reshape(-1, 2)
    wide = ends[ends[:, 1] - ends[:, 0] > 1] / PER_TILE + math.floor(left)
    return [(start, stop) for start, stop in wide.tolist()]


def _box_of(chunk: Spot, width: int, level: int) -> Box | None:
    """Its part between the map's sides, from the water's level down to just under the map."""
    left, bottom = chunk[0] * _CHUNK, chunk[1] * _CHUNK
    box = max(0, left), max(-1, bottom), min(width, left + _CHUNK), min(level, bottom + _CHUNK)
    return box if box[0] < box[2] and box[1] < box[3] else None


def _meets(water: Region, chunk: Spot) -> bool:
    left, bottom, right, top = water.bounds
    x, y = chunk[0] * _CHUNK, chunk[1] * _CHUNK
    return bool(left <= x + _CHUNK and x <= right and bottom <= y + _CHUNK and y <= top)
