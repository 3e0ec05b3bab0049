"""Cuts polygons into upright slices, each with a straight floor and a straight roof."""

import numpy as np
import shapely
from numpy.typing import NDArray

from game.sim.physics.engine import Floats, Indices

_STEPS = 4096  # to a tile; corners that are nearer than this along x are in line
_APART = 2**40  # steps; a polygon's number times this, plus an x, sorts by both


def trapezoids(polygons: NDArray[np.object_], per_tile: int) -> tuple[Floats, Indices]:
    """The x, floor and roof at both ends of each, by those three, slice and end; and its polygon.

    There is a cut at every corner, and so many more to each tile.
    """
    rings, polygon_of = shapely.get_rings(polygons, return_index=True)
    points, ring = shapely.get_coordinates(rings, return_index=True)
    keys = np.round(points[:, 0] * _STEPS).astype(np.int64) + polygon_of[ring] * _APART
    left, _, right, _ = shapely.bounds(polygons).T * per_tile
    polygon, line = _counted(np.ceil(left), np.ceil(right))
    cuts = np.union1d(keys, polygon * _APART + line * (_STEPS // per_tile))

    start = np.flatnonzero((ring[:-1] == ring[1:]) & (keys[:-1] != keys[1:]))
    ends = cuts.searchsorted(np.sort((keys[start], keys[start + 1]), axis=0))
    edge, cut = _counted(*ends)
    start, sides = start[edge, None], cuts[cut[:, None] + (0, 1)]
    share = (sides - keys[start]) / (keys[start + 1] - keys[start])
    y = points[start, 1] + (points[start + 1, 1] - points[start, 1]) * share
    order = np.lexsort((y.sum(axis=1), cut))  # floors and roofs by turns, up each slice
    floors, roofs = order[::2], order[1::2]
    polygon = polygon_of[ring[start[floors, 0]]]
    x = (sides[floors] - polygon[:, None] * _APART) / _STEPS
    return np.array((x, y[floors], y[roofs])), polygon


def _counted(firsts: Floats | Indices, stops: Floats | Indices) -> tuple[Indices, Indices]:
    """Every whole number of each range, after the number of its range."""
    counts = (stops - firsts).astype(np.intp)
    which = np.arange(len(counts)).repeat(counts)
    return which, np.arange(len(which)) + (firsts.astype(np.intp) + counts - counts.cumsum())[which]
