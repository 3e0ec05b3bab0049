"""The water in a world, and the bodies that it can act on."""

import bisect
import itertools
from dataclasses import dataclass, field

import numpy as np
import pymunk
from pymunk import Vec2d

from game.level.seeds import Dice
from game.sim.physics.engine import Floats, Indices
from game.sim.water.pools import Pool

Triple = tuple[float, float, float]
_LAPPING = 0.5  # tiles past a hull within which a pool may reach it in a tick


@dataclass(frozen=True)
class Hull:
    """A shape cut into small patches. Their wet shares add up to its submerged area."""

    patches: Floats  # centres: a row of xs and one of ys
    areas: Floats
    area: float  # of them all
    grain: float  # a patch's width, over which it goes from dry to wet
    radius: float
    turns: bool = True  # a disc's patches stay upright, or it would float at favoured angles


@dataclass
class Floater:
    body: pymunk.Body
    hull: Hull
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


@dataclass
class Water:
    pools: list[Pool]
    floaters: list[Floater] = field(default_factory=list)
    droplets: list[Droplet] = field(default_factory=list)
    stirred: list[Pool] = field(default_factory=list)  # the only pools that are stepped
    dice: Dice = field(default_factory=lambda: Dice("water"))
    idle_ticks: dict[int, int] = field(default_factory=dict)  # of each floater that is reached
    _by_left: list[tuple[float, float, float, float, Pool]] = field(init=False)
    _lefts: list[float] = field(init=False)
    _rightmost: list[float] = field(init=False)  # of each pool and all before it
    # Per floater, as arrays so that thousands can be checked against every pool at once.
    rows: Indices = field(init=False)
    radii: Floats = field(init=False)
    awake: Indices = field(init=False)  # the places of those that are not paused
    awake_rows: Indices = field(init=False)
    # Indexed by axis, pool and awake floater.
    _middles: Floats = field(init=False)
    _halves: Floats = field(init=False)
    _reaches: Floats = field(init=False)

    def index(self, rows: list[int]) -> None:
        self._by_left = sorted(((*p.bounds, p) for p in self.pools), key=lambda entry: entry[0])
        self._lefts = [entry[0] for entry in self._by_left]
        self._rightmost = list(itertools.accumulate((entry[2] for entry in self._by_left), max))
        self.rows = np.array(rows, np.intp)
        self.radii = np.array([floater.hull.radius for floater in self.floaters])
        bounds = np.array([pool.bounds for pool in self.pools], float).reshape(-1, 4).T[:, :, None]
        self._middles, self._halves = (bounds[:2] + bounds[2:]) / 2, (bounds[2:] - bounds[:2]) / 2
        self.set_awake(np.arange(len(rows)))

    def set_awake(self, awake: Indices) -> None:
        self.awake, self.awake_rows = awake, self.rows[awake]
        self._reaches = self._halves + (self.radii[awake] + _LAPPING)

    def reached(self, state: Floats) -> dict[int, list[Pool]]:
        """The places of the awake floaters that are by any pools, in order, with those pools."""
        places = state.take(self.awake_rows, 0).T[:2, None]
        near = np.abs(places - self._middles) < self._reaches
        floaters, pools = (near[0] & near[1]).T.nonzero()
        found: dict[int, list[Pool]] = {}
        for floater, pool in zip(floaters.tolist(), pools.tolist(), strict=True):
            found.setdefault(self.awake.item(floater), []).append(self.pools[pool])
        return found

    def rouse(self) -> None:
        """Float the dozing bodies afresh."""
        self.idle_ticks = dict.fromkeys(self.idle_ticks, 0)

    def wake(self, pool: Pool) -> None:
        if pool not in self.stirred:
            self.stirred.append(pool)

    def pools_near(self, point: Vec2d, margin: float) -> list[Pool]:
        x, y = point
        first = bisect.bisect(self._rightmost, x - margin)
        last = bisect.bisect_left(self._lefts, x + margin)
        return [
            pool
            for _, bottom, right, top, pool in self._by_left[first:last]
            if x - margin < right and bottom - margin < y < top + margin
        ]
