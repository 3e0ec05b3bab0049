"""The height above a region's surface, and the way up from it, anywhere round it or in its hollows.

The way to the nearest surface jumps wherever two are equally near. So heights are measured on a
lattice and blurred, and up is their slope. That is exact over a flat or a round surface, turns
smoothly through a corner, and fades to nothing midway between two walls.
"""

import functools
import math

import numpy as np
import shapely

from game.level.grid import Spot
from game.level.ground.regions import Region, outlines
from game.sim.physics.engine import Floats

BLOCK = 8  # tiles; the lattice is worked out a square of this size at a time
_PER_TILE = 2
_BLURS = 2  # each averages a node with its neighbours, half a tile away
_NODES = BLOCK * _PER_TILE + 1
_DIGITS = 6  # which hides the geometry library's last bits


class Heights:
    def __init__(self, region: Region) -> None:
        self.region = region
        edges = [np.stack((loop, np.roll(loop, -1, axis=0)), axis=1) for loop in outlines(region)]
        self._edges = shapely.STRtree(np.asarray(shapely.linestrings(np.concatenate(edges))))
        shapely.prepare(region)

    def at(self, x: float, y: float) -> tuple[float, float, float]:
        """The height, and its slope along x and along y."""
        (column, across), (row, up) = divmod(x * _PER_TILE, 1), divmod(y * _PER_TILE, 1)
        block = math.floor(x / BLOCK), math.floor(y / BLOCK)
        i, j = int(column) % (_NODES - 1), int(row) % (_NODES - 1)
        (a, b), (c, d) = _lattice(self, block)[i : i + 2, j : j + 2].tolist()
        height, dx, dy = (
            (p + (q - p) * up) * (1 - across) + (r + (s - r) * up) * across
            for p, q, r, s in zip(a, b, c, d, strict=True)
        )
        return height, dx, dy

    def in_block(self, block: Spot, points: Floats) -> Floats:
        """The same for a row of xs and one of ys, as three rows."""
        nodes, (across, up) = np.divmod(points * _PER_TILE, 1)
        (i, j), lattice = nodes.astype(np.intp) % (_NODES - 1), _lattice(self, block)
        p, q, r, s = (lattice[i + di, j + dj].T for di in (0, 1) for dj in (0, 1))
        rows: Floats = (p + (q - p) * up) * (1 - across) + (r + (s - r) * up) * across
        return rows

    def measure(self, x: Floats, y: Floats) -> Floats:
        """Exactly, and slowly. Heights are negative inside it."""
        points = np.asarray(shapely.points(x, y))
        _, distances = self._edges.query_nearest(points, return_distance=True, all_matches=False)
        signs = np.where(shapely.contains_xy(self.region, x, y), -1, 1)
        heights: Floats = (distances * signs).round(_DIGITS)
        return heights


@functools.lru_cache(maxsize=2048)
def _lattice(heights: Heights, block: Spot) -> Floats:
    """By column and row, the height and its two slopes."""
    margin = _BLURS + 1
    steps = np.arange(-margin, _NODES + margin) / _PER_TILE
    x, y = np.meshgrid(block[0] * BLOCK + steps, block[1] * BLOCK + steps, indexing="ij")
    exact = blurred = heights.measure(x.ravel(), y.ravel()).reshape(x.shape)
    for _ in range(2 * _BLURS):  # along each axis in turn
        blurred = ((blurred[:-2] + 2 * blurred[1:-1] + blurred[2:]) / 4).T
    along_x = (blurred[2:, 1:-1] - blurred[:-2, 1:-1]) * (_PER_TILE / 2)
    along_y = (blurred[1:-1, 2:] - blurred[1:-1, :-2]) * (_PER_TILE / 2)
    return np.stack((exact[margin:-margin, margin:-margin], along_x, along_y), axis=2)
