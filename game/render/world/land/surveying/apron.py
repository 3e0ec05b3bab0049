"""The ground carried on past the map's sides and bottom, so that the land never shows an end."""

import math
from collections.abc import Callable

import numpy as np
import shapely

from game.level.ground.regions import Box, Region, clipped, pieces
from game.level.ground.terrain import Terrain
from game.render.world.land.masks import Mask, Window

_INSIDE = 1e-5  # tiles in from the map's edge; what lies there is what carries on
_UNDER_MIDDLE = 0.45  # up a cell; a ramp is solid there


class Apron:
    """Water that reaches an edge is held in by it, so it carries on as ground."""

    def __init__(self, terrain: Terrain, wet: Mask, lid: float = math.inf) -> None:
        """All is rock above the height of a `lid`."""
        self._terrain, self._wet, self.lid = terrain, wet, lid
        self._width = terrain.grid.width

    def is_beside(self, window: Window) -> bool:
        left, bottom, right, top = window
        return left < 0 or bottom < 0 or right > self._width or top > self.lid

    def cells(self, window: Window) -> Mask:
        """Which are solid, in the map and out of it."""
        x, y = window.cells()
        near_x = (x + 0.5).clip(_INSIDE, self._width - _INSIDE)
        near_y = (y + _UNDER_MIDDLE).clip(_INSIDE)
        solid = self._terrain.are_inside(*np.broadcast_arrays(near_x, near_y))
        if self.is_beside(window):
            height = len(self._wet)
            is_wet = self._wet[near_y.astype(int).clip(0, height - 1), near_x.astype(int)]
            solid |= is_wet & (y < height) & ((x < 0) | (x >= self._width) | (y < 0))
            solid |= near_y > self.lid
        return solid

    def within(self, window: Window) -> Region:
        """The ground that it adds."""
        left, bottom, right, top = window
        parts = self._sides(window)
        if top > self.lid:
            parts.append(shapely.box(left, self.lid, right, top))
        if bottom < 0:
            strip = left, 0, right, 1
            ground = shapely.union_all([self._held(strip), *self._sides(strip)])
            parts += _swept(
                ground, (left, _INSIDE, right, _INSIDE), lambda a: (a[0], bottom, *a[2:])
            )
        return clipped(shapely.union_all([shapely.Polygon(), *parts]), window)

    def _sides(self, box: Box) -> list[Region]:
        left, bottom, right, top = box[0], max(0, box[1]), box[2], box[3]
        parts: list[Region] = []
        if bottom < top and left < 0:
            edge = _INSIDE, bottom, _INSIDE, top
            parts += _swept(self._held((0, bottom, 1, top)), edge, lambda a: (left, *a[1:]))
        if bottom < top and right > (width := self._width):
            edge = width - _INSIDE, bottom, width - _INSIDE, top
            ground = self._held((width - 1, bottom, width, top))
            parts += _swept(ground, edge, lambda a: (*a[:2], right, a[3]))
        return parts

    def _held(self, box: Box) -> Region:
        """The ground and the water in a box."""
        left, bottom, right, top = (max(0, int(side)) for side in box)
        ys, xs = np.nonzero(self._wet[bottom:top, left:right])
        water = shapely.box(xs + left, ys + bottom, xs + left + 1, ys + bottom + 1)
        return shapely.union_all([self._terrain.within(box), *water])


def _swept(ground: Region, line: Box, sweep: Callable[[Box], Box]) -> list[Region]:
    """A box from each stretch of a line that lies in the ground."""
    crossing = shapely.intersection(pieces(ground), shapely.LineString([line[:2], line[2:]]))
    stretches = (part for part in shapely.get_parts(crossing) if part.length > 10 * _INSIDE)
    return [shapely.box(*sweep(stretch.bounds)) for stretch in stretches]
