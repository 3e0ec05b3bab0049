"""Running water on a map, where it stands as the level begins."""

import math

import numpy as np

from game.level.grid import Spot
from game.level.ground.terrain import Terrain
from game.level.waterways.layout import Waterways
from game.level.waterways.spans import Indices


def stream_depths(
    terrain: Terrain, waterways: Waterways, origin: Spot, shape: tuple[int, int]
) -> Indices:
    """For a table of cells in a dry frame: 0 if dry, and then 1 and more from the surface down."""
    (left, bottom), (height, width), network = origin, shape, waterways.network
    depths = np.zeros(shape, np.intp)
    in_view = network.columns_in(left + 1, left + width - 1)
    for column in (np.flatnonzero(waterways.volume[in_view]) + in_view.start).tolist():
        floor, head = network.floor[column], waterways.head[column]
        top = floor + waterways.volume[column]
        ys = np.arange(max(bottom + 1, math.floor(floor)), min(bottom + height - 1, _ceil(top)))
        depths[ys - bottom, network.x[column] - left] = _ceil(max(head, top)) - ys
    return _to_the_shore(terrain, depths, origin) if terrain.shapes else depths


def _ceil(height: float) -> int:
    return math.ceil(round(height, 6))


def _to_the_shore(terrain: Terrain, depths: Indices, origin: Spot) -> Indices:
    """A column is sounded only up its middle, so on a slope the cells next to it are partly wet."""
    from_above = np.roll(depths + (depths > 0), -1, 0)
    beside = np.maximum.reduce([np.roll(depths, 1, 1), np.roll(depths, -1, 1), from_above])
    ys, xs = np.nonzero((depths == 0) & (beside > 0))
    for row, column in zip(ys.tolist(), xs.tolist(), strict=True):
        x, y = column + origin[0], row + origin[1]
        if terrain.is_shaped((x, y, x + 1, y + 1)) and terrain.is_inside(x + 0.5, y + 0.5):
            depths[row, column] = beside[row, column]
    depths[[0, -1]] = depths[:, [0, -1]] = 0
    return depths
