"""A tick of running water, over one stretch of the map."""

import numpy as np

from game.level.waterways.cuts import FALL
from game.sim.physics.engine import Floats, Indices
from game.sim.tuning import TICK
from game.sim.tuning.flow import FlowTuning
from game.sim.water.flow.state import SMOOTHING, Flow

_TINY = 1e-9
_TRACE = 1e-4  # tiles; so little stays where it is, or it would drip for ever
_HEAPED = 0.9  # share of the thickest film
_STEEPEST_DROP = 1.0  # tiles; a greater drop speeds water no more, since it falls free


class Reach:
    """Views of a `Flow` between two tiles. The pipes that lead out of it stay still."""

    def __init__(self, flow: Flow, left: int, right: int) -> None:
        network, self._flow = flow.network, flow
        self.columns = columns = network.columns_in(left, right)
        self.pipes = pipes = network.pipes_in(left, right)
        self._of_columns = tuple(flow.of_columns[:, columns])
        self._of_pipes = tuple(flow.of_pipes[:, pipes])
        self._floor, self._slot = network.floor[columns], flow.slot[columns]
        self._room = network.roof[columns] - self._floor
        self._most_pressure = np.maximum(
            flow.waterways.top + 2 * flow.tuning.spout_head - network.roof[columns], 0.0
        )
        self._release = _drag(flow.tuning, self._room) * flow.tuning.slot_release
        self._sinks = np.flatnonzero(network.is_bottomless[columns])
        self._start, self._end = network.start[pipes] - columns.start, network.end[pipes]
        self._end = self._end - columns.start
        self._sill, self._bore = network.sill[pipes], flow.bore[pipes]
        self._opening = flow.opening[pipes]
        downhill = flow.waterways.downhill[pipes]
        self._creep = downhill * (flow.tuning.creep / _HEAPED)
        self._upper = np.where(downhill > 0, self._start, self._end)
        self._lower = np.where(downhill > 0, self._end, self._start)
        self._is_level = (~network.is_hatch[pipes]).astype(float)
        self._lowest = self._sill - self._is_level * _STEEPEST_DROP
        self._wetting = np.where(network.is_hatch[pipes], flow.tuning.hatch_wetting, 1.0)
        self._loss = np.where(network.is_hatch[pipes], flow.tuning.hatch_loss, 1.0)

    def step(self) -> None:
        if len(self._sill):
            self._move(*self._drive())
        volume = self._of_columns[0]
        volume[self._sinks] = 0.0
        self._find_heads()

    def _drive(self) -> tuple[Indices, Indices]:
        """Speed each pipe up by the fall along it. Returns the column that gives, and the other."""
        tuning, start, end = self._flow.tuning, self._start, self._end
        _, _, _, head, last_head, current, *_ = self._of_columns
        speed, depth, *_ = self._of_pipes
        felt = head + (head - last_head) * tuning.viscosity
        fall = np.maximum(felt.take(start), self._lowest) - np.maximum(felt.take(end), self._lowest)
        speed += fall * (tuning.gravity * TICK)

        giver = np.where(speed > 0, start, end)
        over_sill = head.take(giver) - self._sill
        # Water brings its speed along, and is slowed by the bed. Taken so, neither can overshoot.
        travel = np.abs(speed) * TICK
        speed += current.take(giver) * self._is_level * travel
        over_sill = np.maximum(over_sill, tuning.film)
        friction = (self._loss + tuning.bed_friction / over_sill) * travel
        speed /= friction + _drag(tuning, over_sill) + 1
        np.minimum(np.maximum(speed, -tuning.fastest), tuning.fastest, out=speed)

        self._cling(head, speed)
        is_forward = speed > 0
        giver, taker = np.where(is_forward, start, end), np.where(is_forward, end, start)
        np.minimum(
            (head.take(giver) - self._sill) * self._wetting, self._bore * self._opening, out=depth
        )
        is_running = depth > _TRACE
        depth *= is_running
        speed *= is_running
        return giver, taker

    def _cling(self, head: Floats, speed: Floats) -> None:
        """A film goes only downhill, and never heaps up so far that it would run back."""
        film, ahead = self._flow.tuning.film, head.take(self._lower) - self._sill
        is_film = np.maximum(head.take(self._upper) - self._sill, ahead) < film
        room = np.minimum(np.maximum(_HEAPED - ahead / film, 0.0), _HEAPED)
        np.copyto(speed, self._creep * room, where=is_film)

    def _move(self, giver: Indices, taker: Indices) -> None:
        volume, _, _, head, _, current, *_ = self._of_columns
        speed, depth, moved, spilt, unplugged = self._of_pipes
        count, flux = len(volume), speed * depth
        wanted = np.abs(flux) * unplugged * TICK
        asked = np.bincount(giver, wanted, count)
        share = np.minimum(volume / (asked + _TINY), 1.0)  # so that none gives more than it has
        volume -= asked * share
        share = share.take(giver)
        speed *= np.where(wanted > 0, share, 1.0)
        wanted *= share
        np.copysign(wanted, flux, out=moved)
        falling = wanted * (head.take(taker) < self._sill - FALL)
        spilt += falling
        volume += np.bincount(taker, wanted - falling, count)

        flux, depth = flux * self._is_level, depth * self._is_level
        passing = np.bincount(giver, flux, count) + np.bincount(taker, flux, count)
        piped = np.bincount(giver, depth, count) + np.bincount(taker, depth, count)
        np.divide(passing, np.maximum(piped, 2 * volume) + _TINY, out=current)

    def _find_heads(self) -> None:
        tuning, slot = self._flow.tuning, self._slot
        volume, displaced, pressure, head, last_head, _, rise, plunge, _ = self._of_columns
        fill = volume + np.minimum(displaced, volume * tuning.most_displaced)
        excess = fill - self._room
        # A slot's water slowly turns into pressure alone, so that at rest none is hidden there.
        lack = np.minimum(excess + tuning.slot_slack, 0.0)
        pressure += (excess * self._release + lack * tuning.slot_collapse) / slot
        np.minimum(np.maximum(pressure, 0.0), self._most_pressure, out=pressure)
        pressed: Floats = np.maximum(pressure + excess / slot, 0.0)
        last_head[:] = head
        np.add(self._floor + np.minimum(fill, self._room), pressed, out=head)
        rise += ((head - last_head) * (excess < 0) / TICK - rise) * SMOOTHING
        plunge *= 1 - SMOOTHING


def _drag(tuning: FlowTuning, depth: Floats) -> Floats:
    """The share of its speed that water so deep loses in a tick."""
    felt = np.minimum(depth + tuning.drag_floor, tuning.drag_depth)
    return felt * (tuning.drag * TICK / tuning.drag_depth)
