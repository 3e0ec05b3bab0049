"""What bodies do to running water: they take up room in it, and stop up its holes."""

import math
from typing import NamedTuple

import numpy as np

from game.sim.physics.engine import Floats, Indices
from game.sim.physics.sums import total
from game.sim.water.flow.state import Flow
from game.sim.water.flow.surface import Surface
from game.sim.water.pools import Sunk

Shares = tuple[Indices, Floats]  # some columns or pipes, and a value for each

_HAIR = 0.01
_NONE: Indices = np.zeros(0, np.intp)


class _Berth(NamedTuple):
    """The columns that share a body's bulk."""

    body: Sunk  # as it was when they were chosen
    level: float  # and their mean head then
    columns: Indices
    areas: Floats


class Obstacles:
    def __init__(self, flow: Flow, surface: Surface) -> None:
        self._flow, self._surface, network = flow, surface, flow.network
        self._is_narrow = network.lintel - network.sill <= flow.tuning.widest_plug
        self.recall()

    def recall(self) -> None:
        """Which columns and pipes have any, after the flow has been put back."""
        self._columns = np.flatnonzero(self._flow.displaced)
        self._pipes = np.flatnonzero(self._flow.unplugged < 1)
        self._settled: list[Sunk] | None = None  # the bodies, once the water has made room
        self._berths: list[_Berth] = []

    def place(self, bodies: list[Sunk]) -> bool:
        """Returns whether any trace of a body is left."""
        if bodies != self._settled:  # as it is while they all doze
            is_settled = self._displace(bodies)
            self._plug(bodies)
            self._settled = bodies if is_settled else None
        return self._settled != []

    def _displace(self, bodies: list[Sunk]) -> bool:
        """By a step toward the room that they take. Returns whether none was needed."""
        flow, tuning = self._flow, self._flow.tuning
        before = self._berths if len(self._berths) == len(bodies) else [None] * len(bodies)
        self._berths = [self._berth_of(*pair) for pair in zip(bodies, before, strict=True)]
        columns, wanted = _summed(self._columns, [(it.columns, it.areas) for it in self._berths])
        change = wanted - flow.displaced[columns]
        least = tuning.least_displacing if bodies else tuning.calm_rise
        if is_changing := bool(np.abs(change).max(initial=0.0) > least):
            flow.displaced[columns] += change * tuning.displacing_rate
            flow.bands.rouse(flow.network.x[columns[np.abs(change) > tuning.calm_rise]])
        is_gone = (wanted == 0) & (flow.displaced[columns] < tuning.calm_rise)
        flow.displaced[columns[is_gone]] = 0.0
        self._columns = columns[~is_gone]
        return not is_changing

    def _berth_of(self, body: Sunk, berth: _Berth | None) -> _Berth:
        """It is kept while little changes. If it followed every wave, the two would never rest."""
        if berth and self._is_alike(berth.body, body):
            risen = self._level_of(berth.columns) - berth.level
            if abs(risen) < self._flow.tuning.least_rise:
                return berth
        columns = self._columns_round(body)
        level = self._level_of(columns)
        depths = np.clip(level - self._flow.network.floor[columns], _HAIR, 1.0)
        shares = depths * depths  # a wet rim takes next to none, since it is about to run dry
        return _Berth(body, level, columns, shares * (body.area / float(total(shares))))

    def _is_alike(self, then: Sunk, now: Sunk) -> bool:
        tuning, shift = self._flow.tuning, max(abs(then.box[i] - now.box[i]) for i in (0, 1))
        return shift < tuning.least_shift and abs(now.area / then.area - 1) < tuning.least_wetting

    def _level_of(self, columns: Indices) -> float:
        return float(total(self._flow.head[columns])) / len(columns)

    def _columns_round(self, body: Sunk) -> Indices:
        """All the surface that it lies under, so that it only makes ripples; or else its own."""
        left, bottom, right, top = body.box
        x = np.arange(math.floor(left), math.floor(right) + 1.0) + 0.5
        own = self._flow.network.column_at(x, np.full(len(x), min(top, bottom + 0.5))).tolist()
        return np.array(self._surface.stretch_through(own[len(own) // 2]) or own, np.intp)

    def _plug(self, bodies: list[Sunk]) -> None:
        flow = self._flow
        pipes, covered = _summed(self._pipes, [self._cover(body) for body in bodies])
        unplugged = np.maximum(1 - covered, 0.0)
        has_changed = (np.abs(unplugged - flow.unplugged[pipes]) > 0.05) | (covered == 0)
        has_changed |= (unplugged == 0) & (flow.unplugged[pipes] > 0)
        flow.unplugged[pipes[has_changed]] = unplugged[has_changed]
        flow.bands.rouse(flow.network.pipes.line[pipes[has_changed]] // 2)
        self._pipes = pipes[flow.unplugged[pipes] < 1]

    def _cover(self, body: Sunk) -> Shares:
        """The narrow pipes that it lies in or against, and the share of each that it stops."""
        network, tuning = self._flow.network, self._flow.tuning
        margin = tuning.plug_margin
        left, bottom, right, top = np.add(body.box, (-margin, -margin, margin, margin)).tolist()
        near = network.pipes_in(math.floor(left), math.ceil(right))
        is_met = self._is_narrow[near] & (network.sill[near] < top)
        pipe = np.flatnonzero(is_met & (network.lintel[near] > bottom)) + near.start
        if not len(pipe):
            return _NONE, np.zeros(0)
        x, sill, lintel = network.pipe_x[pipe], network.sill[pipe], network.lintel[pipe]
        across = np.minimum(right, x + 0.5) - np.maximum(left, x - 0.5)
        upward = (np.minimum(top, lintel) - np.maximum(bottom, sill)) / (lintel - sill + 1e-9)
        share = np.where(network.is_hatch[pipe], across, upward)
        firmness = min(1.0, max(0.0, 2 - 2 * body.speed / tuning.loose_plug))
        return pipe, np.where(share > 0.99, 1.0, share) * firmness


def _summed(known: Indices, parts: list[Shares]) -> Shares:
    """Each index once, with the sum of its values. The known ones are kept even with none."""
    indices = np.concatenate((known, *(part for part, _ in parts)))
    values = np.concatenate((np.zeros(len(known)), *(part for _, part in parts)))
    unique, place = np.unique(indices, return_inverse=True)
    return unique, np.bincount(place, values, len(unique)).astype(float)
