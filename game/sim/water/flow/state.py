"""How much water is in each column, and how fast it goes through each pipe."""

from typing import NamedTuple

import numpy as np

from game.level.waterways.cuts import Barrier
from game.level.waterways.layout import Waterways
from game.sim.physics.engine import Flags, Floats, Indices
from game.sim.tuning import TICK
from game.sim.tuning.flow import FlowTuning
from game.sim.water.flow.bands import Bands

SMOOTHING = 0.15  # share of a change in a rise or a plunge that is felt each tick


class ColumnState(NamedTuple):
    volume: Floats
    displaced: Floats  # by bodies
    pressure: Floats  # tiles of head that a full column holds with its slot empty
    head: Floats  # the height of its surface; or, if it is full, of the water that presses on it
    last_head: Floats  # a tick ago
    current: Floats  # tiles/s, to the right
    rise: Floats  # tiles/s, of its surface
    plunge: Floats  # the momentum that has lately fallen into it, each second
    noted_head: Floats  # when it was last seen to move


class PipeState(NamedTuple):
    speed: Floats  # tiles/s, from start to end
    echo: Floats  # a share of the last tick's gain, which is taken back to damp ringing
    depth: Floats  # of the water that moves at that speed
    moved: Floats  # in the last tick, from start to end
    spilt: Floats  # and not yet set falling
    unplugged: Floats  # share of it that no body stops up


class Flow:
    """Has the fields of both states. They are changed in place, since a `Reach` views them."""

    def __init__(self, waterways: Waterways, tuning: FlowTuning, brim: float) -> None:
        self.waterways, self.network, self.tuning = waterways, waterways.network, tuning
        self.brim = brim  # the height at which water stops a spout
        network = self.network
        # These two are all that a flag must remember.
        self.of_columns = np.zeros((len(ColumnState._fields), len(network)))
        self.of_pipes = np.zeros((len(PipeState._fields), len(network.sill)))
        self.volume, self.displaced, self.pressure, self.head, *others = self.of_columns
        self.last_head, self.current, self.rise, self.plunge, self.noted_head = others
        self.speed, self.echo, self.depth, self.moved, self.spilt, self.unplugged = self.of_pipes
        self.opening = np.ones(len(network.sill))  # share of it that no barrier shuts
        self.bore, self.slot = _sizes(waterways, tuning)
        self.bands = Bands(int(network.x[-1]) + 1)
        self.times_walled = 0  # how often a barrier has shut tight, or ceased to
        self._shares = dict.fromkeys(waterways.barriers, 0.0)
        for pipes in waterways.barriers.values():
            self.opening[pipes] = 0.0

        self.volume[:], self.unplugged[:] = waterways.volume, 1.0
        self.pressure[:] = np.maximum(waterways.head - network.roof, 0.0)
        self.head[:] = network.floor + self.volume + self.pressure
        self.last_head[:] = self.noted_head[:] = self.head
        self.bands.rouse(network.x[self.volume > 0])

    def are_shut_in(self) -> Flags:
        """Which columns are inside a shut gate or a whole block."""
        ends, count = np.append(self.network.start, self.network.end), len(self.network)
        is_open = np.bincount(ends, np.tile(self.opening, 2), count) > 0
        are_so: Flags = ~is_open & (np.bincount(ends, minlength=count) > 0)
        return are_so

    def add_draught(self, upward: Floats, column: Indices, y: Floats) -> None:
        """To the water's speed at some places: that of the hatches under and over them."""
        network = self.network
        for hatch in network.hatch_under.take(column), network.hatch_under.take(column + 1):
            if hatch.max() >= 0:
                away = np.abs(y - network.sill.take(hatch)) / self.tuning.hatch_reach
                draught = self.speed.take(hatch) * self.depth.take(hatch) * (hatch >= 0)
                upward += draught * np.maximum(1 - away, 0.0)

    def set_open(self, barrier: Barrier, share: float) -> None:
        """A pipe that several shut is as open as the least open of them."""
        if self._shares.get(barrier, share) != share:
            self.times_walled += not (share and self._shares[barrier])
            self._shares[barrier], pipes = share, self.waterways.barriers[barrier]
            self.opening[pipes] = 1.0
            for other in self.waterways.barriers_by(barrier):
                np.minimum.at(self.opening, self.waterways.barriers[other], self._shares[other])
            self.bands.rouse(self.network.x[self.network.start[pipes]])


def _sizes(waterways: Waterways, tuning: FlowTuning) -> tuple[Floats, Floats]:
    """The deepest flow that each pipe takes, and the width of the slot over each column.

    A full column has an imaginary slot above its roof. A little more water stands high in it, which
    is how pressure gets through a flooded passage. A narrower one would make the step unstable.
    """
    network = waterways.network
    start, end, count = network.start, network.end, len(network)

    def piping(bore: Floats) -> Floats:
        return (np.bincount(start, bore, count) + np.bincount(end, bore, count)).astype(float)

    heights = np.where(network.is_hatch, 1.0, network.lintel - network.sill)
    bore = np.minimum(heights, tuning.deepest_pipe)
    excess = np.maximum(piping(bore) / tuning.most_piping, 1.0)
    bore /= np.maximum(excess[start], excess[end])
    stiffness = tuning.gravity * TICK * TICK * (0.5 + tuning.viscosity) * tuning.slot_margin
    return bore, np.maximum(piping(bore), 1.0) * stiffness
