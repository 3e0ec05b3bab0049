"""Water in the air, as parcels that fly until they land in a column."""

import numpy as np
from pymunk import Vec2d

from game.level.waterways.network import NO_PIPE
from game.sim.physics.engine import Flags, Floats, Indices
from game.sim.physics.sums import total
from game.sim.tuning import TICK
from game.sim.water.flow.state import SMOOTHING, Flow

POURING_TICKS = 2  # from one parcel of a fall to the next
# The rows of `Falls.parcels`. A source is a pipe's number or, below zero, a spout's.
X, Y, VX, VY, VOLUME, BREADTH, COLUMN, SOURCE, AGE = range(9)
_SHALLOW = 0.3  # tiles; a parcel falls on through a hatch that has no more water over it
_HAIR = 0.01


class Falls:
    def __init__(self, flow: Flow) -> None:
        self._flow = flow
        self.parcels: Floats = np.zeros((AGE + 1, 0))  # oldest first
        self.landed: Floats = self.parcels  # in the last tick

    def __len__(self) -> int:
        return len(self.parcels[X])

    def add(self, *rows: Floats | Indices) -> None:
        """All but their ages."""
        new = np.array((*rows, np.zeros(len(rows[X]))))
        self.parcels = np.concatenate((self.parcels, new), axis=1)

    def pour(self, pipes: slice) -> None:
        """What has spilt from these pipes leaves their lips."""
        flow, network = self._flow, self._flow.network
        pipe = np.flatnonzero(flow.spilt[pipes]) + pipes.start
        if not len(pipe):
            return
        start, end, is_hatch = network.start[pipe], network.end[pipe], network.is_hatch[pipe]
        way = np.where(is_hatch | (flow.head[start] < flow.head[end]), -1.0, 1.0)
        speed = np.maximum(np.abs(flow.speed[pipe]), flow.tuning.slowest_spill) * way
        breadth = flow.depth[pipe] * flow.unplugged[pipe]
        self.add(
            network.pipe_x[pipe] + np.where(is_hatch, 0.0, way * _HAIR),
            network.sill[pipe] + np.where(is_hatch, -_HAIR, breadth / 2),
            np.where(is_hatch, 0.0, speed),
            np.where(is_hatch, speed, 0.0),
            flow.spilt[pipe],
            breadth,
            np.where(way > 0, end, start),
            pipe,
        )
        flow.spilt[pipe] = 0.0

    def fly(self) -> None:
        flow, network, parcels = self._flow, self._flow.network, self.parcels
        y, vy, column = parcels[Y], parcels[VY], parcels[COLUMN].astype(np.intp)
        self._go_sideways(column)
        np.maximum(vy - flow.tuning.gravity * TICK, -flow.tuning.fastest_fall, out=vy)
        y += vy * TICK
        parcels[AGE] += 1

        if len(high := np.flatnonzero(y >= network.roof.take(column))):
            passes = self._is_open(network.hatch_under[column[high] + 1])
            column[high] += passes
            stopped = high[~passes]
            y[stopped], vy[stopped] = network.roof[column[stopped]] - _HAIR, 0.0
        has_landed = y <= flow.head.take(column)
        if len(low := np.flatnonzero(has_landed)):
            is_shallow = flow.volume[column[low]] < _SHALLOW
            passing = low[is_shallow & self._is_open(network.hatch_under[column[low]])]
            has_landed[passing] = False
            column[passing] -= y[passing] < network.floor[column[passing]]
        parcels[COLUMN] = column
        self.landed = parcels.compress(has_landed, axis=1)
        if len(low):
            column, volume = column[has_landed], self.landed[VOLUME]
            np.add.at(flow.volume, column, volume)
            np.add.at(flow.plunge, column, volume * np.abs(self.landed[VY]) * (SMOOTHING / TICK))
            self.parcels = parcels.compress(~has_landed, axis=1)

    def push_on(self, centre: Vec2d, radius: float, velocity: Vec2d) -> Vec2d:
        """Each parcel drags at a disc by the share of it that is inside."""
        x, y, vx, vy, volume, breadth, *_ = self.parcels
        x, y = x - centre.x, y - centre.y
        reach = radius + breadth / 2
        inside = np.maximum(1 - (x * x + y * y) / (reach * reach), 0.0)
        inside *= volume * (self._flow.tuning.pelting * radius / reach)
        push_x, push_y, weight = total(np.array((vx * inside, vy * inside, inside)), 1).tolist()
        return Vec2d(push_x - velocity.x * weight, push_y - velocity.y * weight)

    def _go_sideways(self, column: Indices) -> None:
        """Into the next tile only by an open pipe; from a wall it falls straight down."""
        network, x, vx = self._flow.network, self.parcels[X], self.parcels[VX]
        before, after = np.floor(x), np.floor(x + vx * TICK)
        if len(crossing := np.flatnonzero(before != after)):
            tile = np.minimum(before, after)[crossing].astype(np.intp)
            pipe = network.crossing_at(tile, self.parcels[Y, crossing])
            passes = self._is_open(pipe)
            vx[crossing[~passes]] = 0.0
            crossing, pipe = crossing[passes], pipe[passes]
            column[crossing] = np.where(vx[crossing] > 0, network.end[pipe], network.start[pipe])
        x += vx * TICK

    def _is_open(self, pipe: Indices) -> Flags:
        is_open: Flags = pipe != NO_PIPE
        real = pipe[is_open]
        is_open[is_open] = self._flow.opening[real] * self._flow.unplugged[real] > 0.5
        return is_open
