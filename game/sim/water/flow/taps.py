"""Spouts and drains."""

import numpy as np

from game.level.machines import Drain, Spout
from game.level.model import Level
from game.sim.physics.engine import Floats
from game.sim.tuning import TICK
from game.sim.water.flow.falls import POURING_TICKS, Falls
from game.sim.water.flow.state import Flow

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
        self._column = column = network.column_at(x, y)
        tile, floor = network.x[column], network.floor[column]
        self._x = np.clip(x, tile + _HAIR, tile + 1 - _HAIR)
        self._y = np.clip(y, floor, network.roof[column] - _HAIR)
        self._rate = np.where(np.abs(self._x - x) <= 1, rate, 0.0)  # not from deep in the rock
        self._kept = np.where(self._y - floor > flow.tuning.drain_reach, self._y - floor, 0.0)
        self._jets = np.array([(tap.vx, tap.vy) for tap in self.spouts]).reshape(-1, 2).T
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
        flow, count, seconds = self._flow, len(self.spouts), POURING_TICKS * TICK
        volume = self._rate * self._is_on * seconds
        headroom = flow.waterways.top + flow.tuning.spout_head - flow.head[self._column[:count]]
        volume[:count] *= np.minimum(np.maximum(headroom, 0.0), 1.0)
        if len(spout := np.flatnonzero(volume[:count] > 1e-6)):
            vx, vy = self._jets[:, spout]
            speed = np.maximum(np.sqrt(vx * vx + vy * vy), _JET_SPEED)
            places, breadth = (self._x[spout], self._y[spout]), volume[spout] / seconds / speed
            falls.add(*places, vx, vy, volume[spout], breadth, self._column[spout], -1 - spout)
        for drain in (np.flatnonzero(volume[count:]) + count).tolist():
            column = self._column[drain]
            volume[drain] = max(0.0, min(volume[drain], flow.volume[column] - self._kept[drain]))
            flow.volume[column] -= volume[drain]
        is_passing = volume > 1e-6
        self.passing, self.is_busy = volume * is_passing / seconds, bool(is_passing.any())
        flow.bands.rouse(flow.network.x[self._column[is_passing]])
