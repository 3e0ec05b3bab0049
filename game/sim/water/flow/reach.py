"""A tick of running water, over one stretch of the map."""

import numpy as np

from game.level.waterways.cuts import FALL
from game.sim.physics.engine import Flags, Floats
from game.sim.tuning import TICK
from game.sim.tuning.flow import FlowTuning
from game.sim.water.flow.state import SMOOTHING, ColumnState, Flow, PipeState

_TINY = 1e-9
_TRACE = 1e-4  # tiles; so little stays where it is, or it would drip for ever
_OVERPRESSURE = 2.0  # tiles of head past the brim; enough to stop any spout
_HEAPED = 0.9  # share of the thickest film
_STEEPEST_DROP = 1.0  # tiles; a greater drop speeds water no more, since it falls free


class Reach:
    """Views of a `Flow` between two tiles. The pipes that lead out of it stay still."""

    def __init__(self, flow: Flow, left: int, right: int) -> None:
        network, tuning = flow.network, flow.tuning
        self._tuning = tuning
        self.columns = columns = network.columns_in(left, right)
        self._in_columns = ColumnState(*flow.of_columns[:, columns])
        self._floor, self._slot = network.floor[columns], flow.slot[columns]
        self._roof = network.roof[columns]
        self._room = self._roof - self._floor
        self._release = _drag(tuning, self._room) * tuning.slot_release
        self._most_pressure = np.maximum(flow.brim + _OVERPRESSURE - self._roof, 0.0)
        self._sinks = np.flatnonzero(network.is_bottomless[columns])

        self.pipes = pipes = network.pipes_in(left, right)
        self._in_pipes = PipeState(*flow.of_pipes[:, pipes])
        self._ends = np.array((network.start[pipes], network.end[pipes])) - columns.start
        self._sill, self._opening = network.sill[pipes], flow.opening[pipes]
        self._bore, is_hatch = flow.bore[pipes], network.is_hatch[pipes]
        self._is_level = (~is_hatch).astype(float)
        self._deepest_drop = self._is_level * -_STEEPEST_DROP
        self._wetting = np.where(is_hatch, tuning.hatch_wetting, 1.0)
        self._loss = np.where(is_hatch, tuning.hatch_loss, 1.0)
        self._creep = flow.waterways.downhill[pipes] * (tuning.creep / tuning.film)
        self._heap = self._is_level * (tuning.film * _HEAPED)
        self._creep /= self._wetting
        count = len(self._sill)
        self._downhill_ends = np.arange(count) + count * (self._creep > 0)  # in `over_sill`, flat

    def step(self) -> None:
        columns = self._in_columns
        if len(self._sill):
            over_sill = columns.head.take(self._ends) - self._sill  # at the start, and at the end
            self._drive(over_sill)
            self._move(over_sill, self._in_pipes.speed > 0)
        columns.volume[self._sinks] = 0.0
        self._find_heads()

    def _drive(self, over_sill: Floats) -> None:
        """Speed each pipe up by the fall along it."""
        tuning, speed, echo = self._tuning, self._in_pipes.speed, self._in_pipes.echo
        at_start, at_end = np.maximum(over_sill, self._deepest_drop)
        gain = (at_start - at_end) * (tuning.gravity * TICK * (1 + tuning.viscosity))
        speed += gain - echo
        np.multiply(gain, tuning.viscosity / (1 + tuning.viscosity), out=echo)

        # Water brings its speed along, and is slowed by the bed. Taken so, neither can overshoot.
        deepest, travel = np.maximum(*over_sill), np.abs(speed) * TICK
        upstream = np.where(speed > 0, *self._in_columns.current.take(self._ends))
        speed += upstream * self._is_level * travel
        depth = np.maximum(deepest, tuning.film)
        speed /= (self._loss + tuning.bed_friction / depth) * travel + _drag(tuning, depth) + 1
        np.minimum(np.maximum(speed, -tuning.fastest), tuning.fastest, out=speed)

        # A film goes only downhill, and never heaps up so far that it would run back.
        room = self._heap - over_sill.take(self._downhill_ends)
        room = np.minimum(np.maximum(room, 0.0), tuning.film)
        np.copyto(speed, self._creep * room, where=deepest < tuning.film)

    def _move(self, over_sill: Floats, is_forward: Flags) -> None:
        columns, pipes, count = self._in_columns, self._in_pipes, len(self._floor)
        volume, speed, depth = columns.volume, pipes.speed, pipes.depth
        giver, taker = np.where(is_forward, self._ends, self._ends[::-1])
        behind, ahead = np.where(is_forward, over_sill, over_sill[::-1])
        np.minimum(behind * self._wetting, self._bore * self._opening, out=depth)
        is_running = depth > _TRACE
        depth *= is_running
        flux = speed * depth
        wanted = np.abs(flux) * pipes.unplugged * TICK
        asked = np.bincount(giver, wanted, count)
        share = np.ones(count)
        np.divide(volume, asked, out=share, where=asked > volume)  # none gives more than it has
        np.maximum(volume - asked * share, 0.0, out=volume)
        share = share.take(giver)
        speed *= share * is_running
        wanted *= share
        np.copysign(wanted, flux, out=pipes.moved)
        falling = wanted * (ahead < -FALL)
        pipes.spilt[:] += falling
        volume += np.bincount(taker, wanted - falling, count)

        flux, depth = flux * self._is_level, depth * self._is_level
        passing = np.bincount(giver, flux, count) + np.bincount(taker, flux, count)
        piped = np.bincount(giver, depth, count) + np.bincount(taker, depth, count)
        np.divide(passing, np.maximum(piped, volume + volume) + _TINY, out=columns.current)

    def _find_heads(self) -> None:
        tuning, columns = self._tuning, self._in_columns
        volume, head, rise = columns.volume, columns.head, columns.rise
        fill = volume + np.minimum(columns.displaced, volume * tuning.most_displaced)
        columns.last_head[:] = head
        if (fill < self._room).all() and not np.count_nonzero(columns.pressure):
            np.add(self._floor, fill, out=head)
        else:
            np.add(self._floor + np.minimum(fill, self._room), self._press(fill), out=head)
        # A change of pressure moves no surface.
        risen = np.minimum(head, self._roof) - np.minimum(columns.last_head, self._roof)
        rise *= 1 - SMOOTHING
        rise += risen * (SMOOTHING / TICK)
        columns.plunge[:] *= 1 - SMOOTHING

    def _press(self, fill: Floats) -> Floats:
        """The head over each roof. A slot's water turns to pressure, so none stays hidden."""
        tuning, pressure, excess = self._tuning, self._in_columns.pressure, fill - self._room
        lack = np.minimum(excess + tuning.slot_slack, 0.0)
        pressure += (excess * self._release + lack * tuning.slot_collapse) / self._slot
        np.minimum(np.maximum(pressure, 0.0), self._most_pressure, out=pressure)
        pressed: Floats = np.maximum(pressure + excess / self._slot, 0.0)
        return pressed


def _drag(tuning: FlowTuning, depth: Floats) -> Floats:
    """The share of its speed that water so deep loses in a tick."""
    felt = np.minimum(depth + tuning.drag_floor, tuning.drag_depth)
    return felt * (tuning.drag * TICK / tuning.drag_depth)
