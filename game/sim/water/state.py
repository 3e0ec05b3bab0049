"""The water in a world, and what it remembers of the bodies in it."""

import bisect
import itertools
from collections import defaultdict
from dataclasses import dataclass, field

import numpy as np
import shapely
from pymunk import Vec2d

from game.level.grid import Point
from game.level.ground.regions import Box
from game.level.machines import Drain, Spout
from game.level.seeds import Dice
from game.level.waterways.cuts import Barrier
from game.sim.physics.engine import Floats
from game.sim.physics.loose import LooseArrays, LooseBody
from game.sim.water.flow.saving import Saved
from game.sim.water.flow.stream import Stream
from game.sim.water.pools import Pool

Triple = tuple[float, float, float]
_FEW = 100  # pools; to look at more in turn is slower than to ask an index
_LAPPING = 0.5  # tiles past a hull within which a pool may reach it in a tick


@dataclass
class Floater:
    """A loose body, as the water knows it."""

    wet: dict[Pool, float] = field(default_factory=dict)  # share of its area
    last_pose: Triple = (0.0, 0.0, 0.0)  # x, y and angle when it was last seen to move


@dataclass
class Droplet:
    pool: Pool
    position: Vec2d
    velocity: Vec2d
    gravity: Vec2d
    size: float
    ticks_left: int = 120


class Water:
    def __init__(self, pools: list[Pool]) -> None:
        self.pools = pools
        self.stream = next((pool for pool in pools if isinstance(pool, Stream)), None)
        self.droplets: list[Droplet] = []
        self.stirred: list[Pool] = []  # the only pools that are stepped
        self.swollen: list[Pool] = []  # by the bodies in them
        self.dice = Dice("water")
        self.floaters: dict[LooseBody, Floater] = defaultdict(Floater)
        self.idle_ticks: dict[LooseBody, int] = {}  # of each that is by a pool

        self._by_left = sorted(((*p.bounds, p) for p in pools), key=lambda entry: entry[0])
        self._lefts = [entry[0] for entry in self._by_left]
        # Of each pool and all before it.
        self._rightmost = list(itertools.accumulate((entry[2] for entry in self._by_left), max))
        self._index = shapely.STRtree([shapely.box(*entry[:4]) for entry in self._by_left])
        # Indexed by axis and pool, with room to add the bodies.
        bounds = np.array([pool.bounds for pool in pools], float).reshape(-1, 4).T[:, :, None]
        self._middles, self._halves = (bounds[:2] + bounds[2:]) / 2, (bounds[2:] - bounds[:2]) / 2

    def reached(self, loose: LooseArrays, state: Floats) -> dict[LooseBody, list[Pool]]:
        """Those of the bodies that are by any pools, in order, with those pools."""
        places = state.take(loose.rows, 0).T[:2, None]
        near = np.abs(places - self._middles) < self._halves + (loose.radii + _LAPPING)
        bodies, pools = (near[0] & near[1]).T.nonzero()
        found: dict[LooseBody, list[Pool]] = {}
        for body, pool in zip(bodies.tolist(), pools.tolist(), strict=True):
            if self.pools[pool].may_be_near(
                places[:, 0, body].tolist(), loose.bodies[body].hull.radius
            ):
                found.setdefault(loose.bodies[body], []).append(self.pools[pool])
        return found

    def forget(self, removed: list[LooseBody]) -> None:
        for loose in removed:
            self.floaters.pop(loose, None)
            self.idle_ticks.pop(loose, None)

    def rouse(self) -> None:
        """Float the dozing bodies afresh."""
        self.idle_ticks = dict.fromkeys(self.idle_ticks, 0)

    def set_open(self, barrier: Barrier, share: float) -> None:
        if self.stream:
            self.stream.flow.set_open(barrier, share)

    def set_running(self, tap: Spout | Drain, is_on: bool) -> None:
        if self.stream:
            self.stream.taps.set_running(tap, is_on)

    def save(self) -> Saved | None:
        """Where the running water is, and how it moves. Barriers and taps are their toys' care."""
        return self.stream.save() if self.stream else None

    def restore(self, saved: Saved | None) -> None:
        if self.stream and saved:
            self.stream.restore(saved)
            self.stirred = [pool for pool in self.stirred if pool is not self.stream]
            self.droplets, self.swollen = [], [*dict.fromkeys((*self.swollen, self.stream))]

    def restless_boxes(self) -> list[Box]:
        """Round all the water that ripples or runs."""
        boxes = [pool.bounds for pool in self.stirred if pool is not self.stream]
        return boxes + self.stream.restless_boxes() if self.stream else boxes

    def note_stirred(self, pool: Pool) -> None:
        if pool not in self.stirred:
            self.stirred.append(pool)

    def pools_near(self, point: Point, margin: float) -> list[Pool]:
        x, y = point
        first = bisect.bisect(self._rightmost, x - margin)
        last = bisect.bisect_left(self._lefts, x + margin)
        if last - first <= _FEW:
            near = self._by_left[first:last]
        else:  # they lie over one another, or over a wide one
            around = shapely.box(x - margin, y - margin, x + margin, y + margin)
            near = [self._by_left[n] for n in sorted(self._index.query(around)) if n < last]
        return [
            pool
            for _, bottom, right, top, pool in near
            if x - margin < right and bottom - margin < y < top + margin
            if pool.is_near(point, margin)
        ]
