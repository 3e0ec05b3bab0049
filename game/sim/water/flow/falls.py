"""Water in the air, as parcels that fly until they land in a column."""

import numpy as np
from pymunk import Vec2d

from game.level.waterways.cuts import FALL
from game.level.waterways.network import NO_PIPE
from game.sim.physics.engine import Flags, Floats, Indices
from game.sim.physics.sums import total
from game.sim.tuning import TICK
from game.sim.water.flow.state import SMOOTHING, Flow

POURING_TICKS = 2  # between the parcels of a fall, and between looks at what they have hit
# The rows of `Falls.parcels`. A source is a pipe's number or, below zero, a spout's.
X, Y, VX, VY, VOLUME, BREADTH, COLUMN, SOURCE, AGE = range(9)
NO_PARCELS: Floats = np.zeros((AGE + 1, 0))
_SHALLOW = 0.3  # tiles; a parcel falls on through a hatch that has no more water over it
_PATCH = 3  # tiles; no parcel goes so far sideways between two surveys
# A column that took a bigger parcel whole would rise to meet the next, and shoot up as a spike.
_HEAPING = 0.5
_WIDEST_SPREAD = 8  # tiles to each side
_HAIR = 0.01


def parcels_of(*rows: Floats | Indices) -> Floats:
    """New ones, from all their rows but `AGE`."""
    return np.array((*rows, np.zeros(len(rows[X]))))


class Falls:
    def __init__(self, flow: Flow) -> None:
        self._flow = flow
        self.parcels = NO_PARCELS  # oldest first
        self.landed = NO_PARCELS  # in the last tick
        self._places: set[int] = set()

    def __len__(self) -> int:
        return len(self.parcels[X])

    def add(self, new: Floats) -> None:
        self.parcels = np.concatenate((self.parcels, new), axis=1)

    def pour(self, pipes: slice) -> None:
        """What has spilt from these pipes leaves their lips."""
        flow, network = self._flow, self._flow.network
        pipe = flow.spilt[pipes].nonzero()[0] + pipes.start
        if not len(pipe):
            return
        start, end, is_hatch = network.start[pipe], network.end[pipe], network.is_hatch[pipe]
        way = np.where(is_hatch | (flow.head[start] < flow.head[end]), -1.0, 1.0)
        speed = np.maximum(np.abs(flow.speed[pipe]), flow.tuning.slowest_spill) * way
        breadth = flow.depth[pipe] * flow.unplugged[pipe]
        new = parcels_of(
            network.pipe_x[pipe] + np.where(is_hatch, 0.0, way * _HAIR),
            network.sill[pipe] + np.where(is_hatch, -_HAIR, breadth / 2),
            np.where(is_hatch, 0.0, speed),
            np.where(is_hatch, speed, 0.0),
            flow.spilt[pipe],
            breadth,
            np.where(way > 0, end, start),
            pipe,
        )
        self.add(new)
        flow.spilt[pipe] = 0.0

    def fly(self) -> None:
        x, y, vx, vy = self.parcels[: VY + 1]
        np.maximum(vy - self._flow.tuning.gravity * TICK, -self._flow.tuning.fastest_fall, out=vy)
        x += vx * TICK
        y += vy * TICK
        self.parcels[AGE] += 1

    def land(self) -> None:
        """Take each into the column that it has come to, and pour in those that have come down."""
        flow, network, parcels = self._flow, self._flow.network, self.parcels
        y, column = parcels[Y], parcels[COLUMN].astype(np.intp)
        self._meet_walls(column)
        self._meet_roofs(column)
        has_landed = y <= flow.head.take(column)
        low = has_landed.nonzero()[0]
        hatch = network.hatch_under.take(column.take(low))
        if hatch.max(initial=NO_PIPE) != NO_PIPE:
            passing = low[(flow.volume[column[low]] < _SHALLOW) & self._is_open(hatch)]
            has_landed[passing] = False
            column[passing] -= y[passing] < network.floor[column[passing]]
        parcels[COLUMN] = column
        self.landed = parcels.compress(has_landed, axis=1)
        if len(low):
            column, volume = column[has_landed], self.landed[VOLUME]
            np.add.at(flow.plunge, column, volume * np.abs(self.landed[VY]) * (SMOOTHING / TICK))
            if volume.max(initial=0.0) > _HEAPING:
                column, volume = self._spread(column, volume)
            np.add.at(flow.volume, column, volume)
            self.parcels = parcels.compress(~has_landed, axis=1)

    def survey(self) -> None:
        """Note roughly where they are, so that `is_near` is quick."""
        self._places = set((self.parcels[X] // _PATCH).astype(np.intp).tolist())

    def is_near(self, x: float, reach: float) -> bool:
        patches = range(int((x - reach) // _PATCH) - 1, int((x + reach) // _PATCH) + 2)
        return not self._places.isdisjoint(patches)

    def push_on(self, centre: Vec2d, radius: float, velocity: Vec2d) -> Vec2d:
        """Each parcel drags at a disc by the share of it that is inside."""
        x, y, vx, vy, volume, breadth, *_ = self.parcels
        x, y = x - centre.x, y - centre.y
        reach = radius + breadth / 2
        inside = np.maximum(1 - (x * x + y * y) / (reach * reach), 0.0)
        inside *= volume * (self._flow.tuning.pelting * radius / reach)
        push_x, push_y, weight = total(np.array((vx * inside, vy * inside, inside)), 1).tolist()
        return Vec2d(push_x - velocity.x * weight, push_y - velocity.y * weight)

    def _spread(self, column: Indices, volume: Floats) -> tuple[Indices, Floats]:
        """Share big ones evenly with the columns to each side, as far as water could run there."""
        flow, network = self._flow, self._flow.network
        columns, parcels = [column], [np.arange(len(column))]
        for beyond, side in (network.start, -1), (network.end, 0):
            own, parcel = columns[0], parcels[0]
            for step in range(1, min(int(volume.max() / _HEAPING), _WIDEST_SPREAD) + 1):
                height = np.minimum(flow.head[own], network.roof[own] - _HAIR)
                pipe = network.crossing_at(network.x[own] + side, height)
                goes_on = self._is_open(pipe) & (volume[parcel] > step * _HEAPING)
                pipe, parcel = pipe[goes_on], parcel[goes_on]
                is_level = flow.head[beyond[pipe]] > network.sill[pipe] - FALL
                own, parcel = beyond[pipe[is_level]], parcel[is_level]
                columns.append(own)
                parcels.append(parcel)
        parcel = np.concatenate(parcels)
        return np.concatenate(columns), (volume / np.bincount(parcel))[parcel]

    def _meet_walls(self, column: Indices) -> None:
        """It gets into the next tile only by an open pipe; from a wall it falls straight down."""
        network, x = self._flow.network, self.parcels[X]
        tile = network.x.take(column)
        crossing = (np.floor(x) != tile).nonzero()[0]
        if len(crossing):
            tile = tile.take(crossing)
            is_leftward = x.take(crossing) < tile
            own = column.take(crossing)
            height = np.maximum(self.parcels[Y].take(crossing), network.floor.take(own))
            pipe = network.crossing_at(tile - is_leftward, height)
            passes = self._is_open(pipe)
            pipe = pipe[passes]
            ends = network.start.take(pipe), network.end.take(pipe)
            column[crossing[passes]] = np.where(is_leftward[passes], *ends)
            if not passes.all():
                stopped, tile = crossing[~passes], tile[~passes]
                x[stopped] = np.minimum(np.maximum(x[stopped], tile + _HAIR), tile + 1 - _HAIR)
                self.parcels[VX, stopped] = 0.0

    def _meet_roofs(self, column: Indices) -> None:
        network, y = self._flow.network, self.parcels[Y]
        if len(high := (y >= network.roof.take(column)).nonzero()[0]):
            passes = self._is_open(network.hatch_under[column[high] + 1])
            column[high] += passes
            stopped = high[~passes]
            y[stopped] = network.roof[column[stopped]] - _HAIR
            self.parcels[VY, stopped] = np.minimum(self.parcels[VY, stopped], 0.0)

    def _is_open(self, pipe: Indices) -> Flags:
        is_open: Flags = pipe != NO_PIPE
        if len(self._flow.opening):  # a map may have no pipes
            is_open &= self._flow.opening.take(pipe) * self._flow.unplugged.take(pipe) > 0.5
        return is_open
