"""The skin of the land as it is drawn, in short strips that each know whose water may wet them."""

from typing import NamedTuple

import numpy as np

from game.level.ground.regions import Box, Region
from game.level.ground.terrain import Terrain
from game.level.waterways.network import Network
from game.render.world.land import contours
from game.sim.physics.engine import Floats, Indices

_DEPTHS = np.array((0.1, 0.2, 0.3, 0.46))  # tiles that water may soak in, if the ground is there
_OUT = 0.55  # tiles from the ground, at which the air is surely a column's
_ON_FLOOR = 0.7  # tiles over a column's water within which a slope is wet too


class Banks(NamedTuple):
    corners: Floats  # by strip, corner and axis: its two ends on the outline, then those inside
    column: Indices  # by strip and end, as is the next
    leeway: Floats  # how far over that column's water it is still wet


def banks_in(terrain: Terrain, ground: Region, network: Network, box: Box) -> Banks:
    """The ground is that of the box and some way round it."""
    if ground.is_empty:
        return Banks(np.zeros((0, 4, 2)), np.zeros((0, 2), np.intp), np.zeros((0, 2)))
    (left, bottom, right, top), (loops, _) = box, contours.stepped(contours.rounded(ground))
    x, y = (loops.points + loops.edges / 2).T + 1e-3
    first = np.flatnonzero((left <= x) & (x < right) & (bottom <= y) & (y < top))
    ends = np.stack((first, loops.after[first]), axis=1)
    points, outward = loops.points[ends], loops.outward[ends]
    probes = points - outward * _DEPTHS[:, None, None, None]
    is_ground = np.logical_and.accumulate(terrain.are_inside(probes[..., 0], probes[..., 1]))
    inner = points - outward * np.append(0.0, _DEPTHS)[is_ground.sum(axis=0), None]
    x, y = np.moveaxis(points + outward * _OUT, 2, 0)
    column = network.column_at(x, y)
    is_over_void = (outward[..., 1] < -0.5) & (y < network.floor[column])  # no column is under it
    is_reached = (network.x[column] == np.floor(x)) & ~is_over_void
    leeway = np.where(is_reached, _ON_FLOOR * (outward[..., 1] > 0.5), -1e6)
    return Banks(np.concatenate((points, inner), axis=1), column, leeway)
