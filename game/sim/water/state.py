"""The water in a world, and the bodies that it can act on."""

import bisect
import itertools
from dataclasses import dataclass, field

import numpy as np
import pymunk
from pymunk import Vec2d

from game.level.seeds import Dice
from game.sim.physics import Floats
from game.sim.water.pools import Pool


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
    bounds: Floats = field(init=False)
    _by_left: list[tuple[float, float, float, float, Pool]] = field(init=False)
    _lefts: list[float] = field(init=False)
    _rightmost: list[float] = field(init=False)  # of each pool and all before it
    # Per floater, as arrays so that thousands can be checked against every pool at once.
    rows: np.ndarray = field(init=False)
    awake: np.ndarray = field(init=False)  # the places of those that are not paused
    radii: Floats = field(init=False)
    last_poses: Floats = field(init=False)  # where each was when last seen to move
    idle_ticks: np.ndarray = field(init=False)

    def index(self, rows: list[int]) -> None:
        self.bounds = np.array([pool.bounds for pool in self.pools], float).reshape(-1, 4)
        self._by_left = sorted(((*p.bounds, p) for p in self.pools), key=lambda entry: entry[0])
        self._lefts = [entry[0] for entry in self._by_left]
        self._rightmost = list(itertools.accumulate((entry[2] for entry in self._by_left), max))
        self.rows = np.array(rows, np.intp)
        self.awake = np.arange(len(rows))
        self.idle_ticks = np.zeros(len(rows), np.intp)
        self.last_poses = np.zeros((len(rows), 3))
        self.radii = np.array([floater.hull.radius for floater in self.floaters])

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
