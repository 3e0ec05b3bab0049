"""Spouts and drains."""

import numpy as np

from game.level.machines import Drain, Spout
from game.level.model import Level
from game.level.waterways import mouths
from game.sim.physics.engine import Floats
from game.sim.tuning import TICK
from game.sim.water.flow.falls import BREADTH, POURING_TICKS, VOLUME, Falls, parcels_of
from game.sim.water.flow.rooms import Rooms
from game.sim.water.flow.state import Flow

_SECONDS = POURING_TICKS * TICK
_DRIP = 1e-6  # square tiles
_HAIR = 0.01
_JET_SPEED = 6.0  # tiles/s; a slower spout's jet is no broader than one of this speed


class Taps:
    """Each is run only every `POURING_TICKS`. Any with no `when` is on from the start."""

    def __init__(self, level: Level, flow: Flow) -> None:
        self._flow, network = flow, flow.network
        self.spouts, drains = level.all(Spout), level.all(Drain)
        self._all: list[Spout | Drain] = [*self.spouts, *drains]
        self._numbers: dict[Spout | Drain, list[int]] = {}  # two may be alike
        for number, tap in enumerate(self._all):
            self._numbers.setdefault(tap, []).append(number)
        x, y, rate = np.array([(tap.x, tap.y, tap.rate) for tap in self._all]).reshape(-1, 3).T
        self._column = column = mouths.columns_of(network, self._all)
        tile, floor = network.x[column], network.floor[column]
        is_out_of_reach = (x < tile - 1) | (x > tile + 2)  # deep in rock, or beside the map
        self._portion = np.where(is_out_of_reach, 0.0, rate * _SECONDS)
        x = np.clip(x, tile + _HAIR, tile + 1 - _HAIR)
        y = np.clip(y, floor, network.roof[column] - _HAIR)

        count = len(self.spouts)
        vx, vy = np.array([(tap.vx, tap.vy) for tap in self.spouts]).reshape(-1, 2).T
        self._spread = 1 / (np.maximum(np.sqrt(vx * vx + vy * vy), _JET_SPEED) * _SECONDS)
        self._roofs, self._rooms = network.roof[column[:count]], Rooms(flow)
        sources, none = -1 - np.arange(count), np.zeros(count)
        self._parcels = parcels_of(
            x[:count], y[:count], vx, vy, none, none, column[:count], sources
        )

        heights = (y - floor)[count:]
        self._kept = np.where(heights > flow.tuning.drain_reach, heights, 0.0)
        self._sharers = np.bincount(column[count:]).take(column[count:]) * (1 + _DRIP)
        self._is_on = np.array([not tap.when for tap in self._all], bool)
        self.passing: Floats = np.zeros(len(self._all))  # square tiles a second
        self.is_busy = bool(self._all)  # one passes water, or has just been turned

    def __len__(self) -> int:
        return len(self._all)

    def set_running(self, tap: Spout | Drain, is_on: bool) -> None:
        numbers = self._numbers[tap]
        self.is_busy |= bool(self._is_on[numbers[0]] != is_on)
        self._is_on[numbers] = is_on

    def rate_of(self, tap: Spout | Drain) -> float:
        return float(self.passing[self._numbers[tap][0]])

    def run(self, falls: Falls) -> None:
        flow, column, count = self._flow, self._column, len(self.spouts)
        volume = self._portion * self._is_on
        poured, drained = volume[:count], volume[count:]
        heads = flow.head.take(column[:count])
        poured *= np.minimum(flow.brim - heads, 1.0)
        for spout in ((heads >= self._roofs) & (poured > 0)).nonzero()[0].tolist():
            poured[spout] *= not self._rooms.is_full(int(column[spout]))
        within_reach = flow.volume.take(column[count:]) - self._kept
        np.minimum(drained, within_reach / self._sharers, out=drained)
        is_passing = volume > _DRIP
        volume *= is_passing
        self.passing, self.is_busy = volume / _SECONDS, bool(np.count_nonzero(is_passing))
        if self.is_busy:
            np.subtract.at(flow.volume, column[count:], drained)
            self._parcels[VOLUME], self._parcels[BREADTH] = poured, poured * self._spread
            falls.add(self._parcels.compress(is_passing[:count], axis=1))
            flow.bands.rouse(flow.network.x.take(column[is_passing]))
