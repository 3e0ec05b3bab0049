"""A slanting gate or block cuts across columns. While it is shut, water is parted along it."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import shapely

from game.level.ground.regions import Box, Region
from game.level.waterways.layout import Waterways
from game.sim.physics.engine import Floats, Indices

_CLEAR = 0.75  # tiles from its face; the middle of a tile that holds such a point is clear of it
_CORNERS = np.array(((0, -0.5), (1, -0.5), (1, 0.5), (0, 0.5)))


class Flank(NamedTuple):
    """One side of such a barrier, from its middle line to where columns can be trusted."""

    region: Region
    middle: complex  # of the barrier
    outward: complex
    reach: float
    pipe: int  # one that it shuts

    def columns_by(self, waterways: Waterways, points: Floats) -> Indices:
        """Those whose water lies against it there."""
        outward = np.array((self.outward.real, self.outward.imag))
        lack = self.reach - (points - (self.middle.real, self.middle.imag)) @ outward
        return waterways.network.column_at(*(points + outward * lack[:, None]).T)


def flanks_in(waterways: Waterways, box: Box) -> Iterator[Flank]:
    around = shapely.box(*box)
    for barrier, pipes in waterways.barriers.items():
        if not ((barrier.angle or 0.0) % 90 and len(pipes)):
            continue
        middle, turn = complex(barrier.x, barrier.y), np.exp(1j * math.radians(barrier.angle or 0))
        thickness, length = sorted((barrier.width, barrier.height))
        across = turn if barrier.width <= barrier.height else turn * 1j
        reach = thickness / 2 + _CLEAR
        for outward in across, -across:
            corners = middle + outward * (_CORNERS @ (reach, 1j * length))
            region = shapely.Polygon(np.transpose((corners.real, corners.imag)))
            if region.intersects(around):
                yield Flank(region, middle, outward, reach, int(pipes[len(pipes) // 2]))
