"""Water in a basin of any outline: it spreads, at its own level, as far as the shore."""

import math
from collections.abc import Iterator

import numpy as np
import shapely

from game.level.grid import Cell, Spot
from game.level.ground.memory import kept_with_terrain
from game.level.ground.parcels import Parcel
from game.level.ground.regions import Box, Region, offset, pieces
from game.level.ground.terrain import Terrain

PER_TILE = 4  # a surface is held to this many places along each tile
UNDER_SURFACE = 0.01  # tiles; a depth at which a point is clearly in the water, not on its edge
BRIM = 1e-4  # tiles under its level; a lip that only rounding has put lower still holds water
_CHUNK = 16  # tiles; the flood is worked out a square of this size at a time
_TOUCH = 1e-4  # tiles; less overlap than this is a mere corner


class SpillError(Exception):
    """The water would run out of the bottom of the map, near this x."""


def flooded(terrain: Terrain, source: Spot) -> Iterator[shapely.Polygon]:
    """The air that is joined to a cell's middle, up to its top, a chunk's piece at a time."""
    x, y = source
    level, home, middle = y + 1, (x // _CHUNK, y // _CHUNK), shapely.Point(x + 0.5, y + 0.5)
    frontier = [(home, air) for air in _air_in(terrain, home, level) if air.intersects(middle)][:1]
    wet = {air for _, air in frontier}
    while frontier:
        chunk, water = frontier.pop()
        if chunk[1] < 0:
            raise SpillError(water.representative_point().x)
        yield water
        reach = offset(water, _TOUCH)
        for beside in _chunks_touched(water, chunk):
            for air in _air_in(terrain, beside, level):
                if air not in wet and reach.intersection(air).area > _TOUCH * 0.01:
                    wet.add(air)
                    frontier.append((beside, air))


def cells_under(water: shapely.Polygon) -> Iterator[Spot]:
    """Those that it wets, however little."""
    left, bottom, right, top = water.bounds
    cells = np.mgrid[math.floor(left) : math.ceil(right), math.floor(bottom) : math.ceil(top)]
    xs, ys = cells.reshape(2, -1)
    shapely.prepare(water)
    is_wet = shapely.contains_xy(water, xs + 0.5, ys + 0.5)
    x, y = xs[~is_wet] + _TOUCH, ys[~is_wet] + _TOUCH
    side = 1 - 2 * _TOUCH
    is_wet[~is_wet] = shapely.intersects(water, shapely.box(x, y, x + side, y + side))
    return zip(xs[is_wet].tolist(), ys[is_wet].tolist(), strict=True)


def open_stretches(terrain: Terrain, water: Region, level: int) -> list[tuple[float, float]]:
    """The left and right of each stretch of its surface that has air over it."""
    left, _, right, _ = water.bounds
    middles = np.arange(math.floor(left) * PER_TILE, math.ceil(right) * PER_TILE) + 0.5
    xs, ys = middles / PER_TILE, np.full(len(middles), float(level))
    is_open = Parcel(water).holds(xs, ys - UNDER_SURFACE)
    is_open &= ~terrain.are_inside(xs, ys + UNDER_SURFACE)
    ends = np.flatnonzero(np.diff(is_open, prepend=False, append=False)).reshape(-1, 2)
    wide = ends[ends[:, 1] - ends[:, 0] > 1] / PER_TILE + math.floor(left)
    return [(start, stop) for start, stop in wide.tolist()]


@kept_with_terrain(256)  # small pools share chunks
def _air_in(terrain: Terrain, chunk: Spot, level: int) -> list[shapely.Polygon]:
    if not (box := _box_of(chunk, terrain.grid.width, level)):
        return []
    air = shapely.box(*box).difference(terrain.within(box))
    if chunk[1] < 0:  # as in a map of cells, water that is drawn in the last row stays there
        drawn = (x for x in range(int(box[0]), int(box[2])) if terrain.grid.at(x, 0) == Cell.WATER)
        air = air.difference(shapely.union_all([shapely.box(x, -1, x + 1, 0) for x in drawn]))
    return pieces(air)


def _box_of(chunk: Spot, width: int, level: int) -> Box | None:
    """Its part between the map's sides, from the water's level down to just under the map."""
    left, bottom = chunk[0] * _CHUNK, chunk[1] * _CHUNK
    top = min(level - BRIM, bottom + _CHUNK)
    box = max(0, left), max(-1, bottom), min(width, left + _CHUNK), top
    return box if box[0] < box[2] and box[1] < box[3] else None


def _chunks_touched(water: Region, chunk: Spot) -> list[Spot]:
    """Beside its own. The one below comes last, to be taken first: a leak is soon found."""
    (left, bottom, right, top), (x, y) = (side / _CHUNK for side in water.bounds), chunk
    sides = {(x - 1, y): left <= x, (x + 1, y): right >= x + 1, (x, y + 1): top >= y + 1}
    return [beside for beside, meets in (sides | {(x, y - 1): bottom <= y}).items() if meets]
