"""Where water is: its columns laid along the top of a basin, or all round a planet."""

import math
from abc import ABC, abstractmethod
from typing import NamedTuple

import numpy as np
from pymunk import Vec2d

from game.level.basins import Basin
from game.level.grid import Point
from game.level.ground.parcels import Parcel
from game.level.ground.regions import Box
from game.level.ground.shores import PER_TILE, UNDER_SURFACE
from game.level.ground.terrain import Terrain
from game.sim.physics.angles import bearing, circle
from game.sim.physics.engine import Flags, Floats, Indices
from game.sim.physics.sums import ordered_sum
from game.sim.planets.planet import PlanetInPlay
from game.sim.tuning.flow import FlowTuning
from game.sim.water.columns import Columns

DRY = -1e3  # the depth of a point that a pool cannot reach
NO_COLUMN = -1
DEEPEST_TROUGH, HIGHEST_CREST = 0.9, 1.3  # tiles
_WIDEST_RAISED, _HIGHEST_RISE = 20, 0.9  # tiles, of a still pool that bodies raise
_UNDER_ROOF = 0.05  # tiles
_SOUNDINGS = np.arange(1, 14) / 10  # tiles over a surface, at which a shaped roof is felt for


class Sunk(NamedTuple):
    """A body that is in water."""

    area: float  # under it
    box: Box
    speed: float


class Pool(ABC):
    columns: Columns
    is_raised = False  # by what is in it

    @property
    def velocity(self) -> Vec2d:
        return Vec2d.zero()

    @property
    @abstractmethod
    def bounds(self) -> Box:
        """Left, bottom, right and top of all that the water can reach."""

    @property
    @abstractmethod
    def volume(self) -> float:
        """In square tiles."""

    def depth_at(self, point: Vec2d) -> tuple[float, int]:
        """A point's depth under the wavy surface, and the column over it."""
        depths, columns = self.depths_at(np.array([point.x]), np.array([point.y]))
        return depths.item(), columns.item()

    def may_be_near(self, point: Point, margin: float) -> bool:
        """Asked of a point within its bounds, which may hold much dry land."""
        return True

    def is_near(self, point: Point, margin: float) -> bool:
        """The same, more closely and more slowly."""
        return True

    def is_calm_near(self, x: float) -> bool:
        return self.columns.calm

    def current_round(self, x: Floats, y: Floats, weights: Floats) -> Vec2d:
        """The mean velocity of the water at many points."""
        return self.velocity

    def downpour(self, centre: Vec2d, radius: float, velocity: Vec2d) -> Vec2d:
        """The force of falling water on a disc that moves so."""
        return Vec2d.zero()

    def take_in(self, bodies: list[Sunk], tuning: FlowTuning) -> bool:
        """Make room for all that is in it. True until it is as it was with none."""
        return False

    def stretches(self) -> list[Floats]:
        """The line of each of its surfaces, as it is now."""
        return [self.surface(self.columns.height)]

    def is_walled_off(self, centre: Vec2d, offsets: Floats) -> bool:
        """From all of a body's patches. They are felt a little ahead, maybe past a thin wall."""
        return False

    @abstractmethod
    def depths_at(self, x: Floats, y: Floats) -> tuple[Floats, Indices]:
        """The same, for many points, given as their xs and their ys."""

    @abstractmethod
    def surface(self, height: Floats) -> Floats:
        """The top of each column, given their heights."""


class BasinPool(Pool):
    def __init__(self, basin: Basin, terrain: Terrain) -> None:
        self.basin = basin
        xs, ys = np.array(list(basin.cells)).T
        # With a dry margin all round, so that any point can be clamped into these tables.
        self._corner = np.array((xs.min() - 1, ys.min() - 1))
        self._wet = np.zeros((xs.max() - xs.min() + 3, basin.level - ys.min() + 4), bool)
        self._wet[xs - self._corner[0], ys - self._corner[1]] = True
        self._column_at = np.full(len(self._wet) * PER_TILE, NO_COLUMN)

        runs = [
            range(round(left * PER_TILE), round(right * PER_TILE)) for left, right in basin.runs
        ]
        self.xs = (np.array([place for run in runs for place in run]) + 0.5) / PER_TILE
        tiles = self.xs.astype(np.intp)
        slots = ((self.xs - self._corner[0]) * PER_TILE).astype(np.intp)
        self._column_at[slots] = np.arange(len(slots))
        self._wet[tiles - self._corner[0], -3:-1] = True  # crests rise into the air above
        self._left, self._bottom = self._corner.tolist()
        self._first_cell_at = np.arange(len(self._column_at)) // PER_TILE * self._wet.shape[1]
        self._cell_above_first = np.arange(self._wet.shape[1])
        self.columns = Columns(
            [len(run) for run in runs],
            np.full(len(slots), -DEEPEST_TROUGH),
            _headroom(terrain, basin, self.xs),
            ring=False,
        )
        is_small = 0 < len(self.xs) <= _WIDEST_RAISED * PER_TILE
        self._freeboard = _freeboard(terrain, basin) if is_small else 0.0
        self.is_raised = self._freeboard > 0

    @property
    def bounds(self) -> Box:
        left, bottom = (self._corner + 1).tolist()
        return left, bottom, left + len(self._wet) - 2, self.basin.level + math.ceil(HIGHEST_CREST)

    @property
    def volume(self) -> float:
        return self.basin.volume

    def depths_at(self, x: Floats, y: Floats) -> tuple[Floats, Indices]:
        slot = ((x - self._left) * PER_TILE).astype(np.intp)
        row = (y - self._bottom).astype(np.intp)
        column = self._column_at.take(slot, mode="clip")
        cell = self._first_cell_at.take(slot, mode="clip")
        cell += self._cell_above_first.take(row, mode="clip")
        depth = self.columns.height_or_zero.take(column) + (self.basin.level - y)
        is_wet = self._wet.take(cell)
        if water := self.basin.parcel:  # one cell may hold both sides of a thin wall
            is_wet &= self._is_in_or_over(water, x, y)
        return np.where(is_wet, depth, DRY), column

    def take_in(self, bodies: list[Sunk], tuning: FlowTuning) -> bool:
        columns, width = self.columns, len(self.xs) / PER_TILE
        wanted = min(self._freeboard, ordered_sum(body.area for body in bodies) / width)
        if abs(wanted - columns.rest) > tuning.least_displacing:
            columns.rest_at(columns.rest + (wanted - columns.rest) * tuning.displacing_rate)
        elif columns.rest and not bodies:
            columns.rest_at(0.0)
        return columns.rest > 0

    def is_walled_off(self, centre: Vec2d, offsets: Floats) -> bool:
        if not (water := self.basin.parcel):
            return False
        return not self._is_in_or_over(water, offsets[0] + centre.x, offsets[1] + centre.y).any()

    def surface(self, height: Floats) -> Floats:
        return np.stack((self.xs, self.basin.level + height), axis=1)

    def _is_in_or_over(self, water: Parcel, x: Floats, y: Floats) -> Flags:
        return water.holds(x, np.minimum(y, self.basin.level - UNDER_SURFACE))


def _headroom(terrain: Terrain, basin: Basin, xs: Floats) -> Floats:
    """How high each column may rise: to just under a roof, if there is one."""
    if basin.water is None:
        roofed = [terrain.grid.is_solid(int(x), basin.level + 1) for x in xs.tolist()]
        return np.where(roofed, 1 - _UNDER_ROOF, HIGHEST_CREST)
    x, y = np.meshgrid(xs, basin.level + _SOUNDINGS)
    roofs = np.where(terrain.are_inside(x, y), _SOUNDINGS[:, None] - _UNDER_ROOF, HIGHEST_CREST)
    lowest: Floats = roofs.min(axis=0)
    return lowest


def _freeboard(terrain: Terrain, basin: Basin) -> float:
    """How far it can rise and still be held."""
    aside = np.array(basin.runs, float)[:, :, None] + np.outer((-1, 1), (0.1, 0.5, 0.9))
    heights = _SOUNDINGS[_SOUNDINGS <= _HIGHEST_RISE]
    x, y = np.broadcast_arrays(aside[..., None], basin.level + heights - 0.01)
    is_bank = terrain.are_inside(x, y) | (x < 0) | (x > terrain.grid.width)
    return float((is_bank.any(axis=2) * heights).max(axis=2).min())


class Ocean(Pool):
    """Rides on its planet, at the same depth whatever the planet's size."""

    def __init__(self, planet: PlanetInPlay) -> None:
        self.planet = planet
        spec = planet.spec
        count = math.ceil(math.tau * (spec.largest + spec.ocean) * PER_TILE)
        trough = min(DEEPEST_TROUGH, spec.ocean)
        lowest, highest = np.full(count, -trough), np.full(count, HIGHEST_CREST)
        self.columns = Columns([count], lowest, highest, ring=True)
        self.outward = circle((np.arange(count) + 0.5) / count - 0.5)
        self._edges = bearing(*circle(np.arange(1, count) / count - 0.5).T)

    @property
    def level(self) -> float:
        return self.planet.radius + self.planet.spec.ocean

    @property
    def velocity(self) -> Vec2d:
        velocity: Vec2d = self.planet.body.velocity
        return velocity

    @property
    def bounds(self) -> Box:
        spec = self.planet.spec
        (x, y), reach = spec.hub, spec.orbit_radius + spec.largest + spec.ocean + HIGHEST_CREST
        return x - reach, y - reach, x + reach, y + reach

    @property
    def volume(self) -> float:
        return math.pi * (self.level + self.planet.radius) * self.planet.spec.ocean

    def depths_at(self, x: Floats, y: Floats) -> tuple[Floats, Indices]:
        centre = self.planet.centre
        x, y = x - centre.x, y - centre.y
        column = self._edges.searchsorted(bearing(x, y))
        return self.level + self.columns.height.take(column) - np.sqrt(x * x + y * y), column

    def surface(self, height: Floats) -> Floats:
        tops: Floats = self.outward * (self.level + height[:, None]) + tuple(self.planet.centre)
        return tops


class Immersion(NamedTuple):
    """How a hull lies in a pool."""

    pool: Pool
    area: float  # under water
    share: float  # of the whole hull
    centre: Vec2d  # of that area, from the body's centre
    spread: float  # its second moment, which is what resists spin
    depth: float  # of the hull as a whole
    velocity: Vec2d  # of the water round it
