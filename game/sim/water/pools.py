"""Where water is: its columns laid along the top of a basin, or all round a planet."""

import math
from abc import ABC, abstractmethod
from typing import NamedTuple

import numpy as np
import shapely
from pymunk import Vec2d

from game.level.basins import Basin
from game.level.ground.regions import offset
from game.level.ground.shores import PER_TILE
from game.level.ground.terrain import Terrain
from game.sim.physics.angles import bearing, circle
from game.sim.physics.engine import Floats, Indices
from game.sim.planets.planet import PlanetInPlay
from game.sim.water.columns import Columns

DRY = -1e3  # the depth of a point that a pool cannot reach
NO_COLUMN = -1
DEEPEST_TROUGH, HIGHEST_CREST = 0.9, 1.3  # tiles
_SOAK = 0.2  # tiles into a curved bank that count as wet, since bodies sink into it a little


class Pool(ABC):
    columns: Columns

    @property
    def velocity(self) -> Vec2d:
        return Vec2d.zero()

    @property
    @abstractmethod
    def bounds(self) -> tuple[float, float, float, float]:
        """Left, bottom, right and top of all that the water can reach."""

    def depth_at(self, point: Vec2d) -> tuple[float, int]:
        """A point's depth under the wavy surface, and the column over it."""
        depths, columns = self.depths_at(np.array([point.x]), np.array([point.y]))
        return depths.item(), columns.item()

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
        self._xs = (np.array([place for run in runs for place in run]) + 0.5) / PER_TILE
        tiles = self._xs.astype(np.intp)
        slots = ((self._xs - self._corner[0]) * PER_TILE).astype(np.intp)
        self._column_at[slots] = np.arange(len(slots))
        self._wet[tiles - self._corner[0], -3:-1] = True  # crests rise into the air above
        self._left, self._bottom = self._corner.tolist()
        self._first_cell_at = np.arange(len(self._column_at)) // PER_TILE * self._wet.shape[1]
        self._cell_above_first = np.arange(self._wet.shape[1])
        roofed = np.array([_is_roof(terrain, x, basin.level + 1) for x in self._xs.tolist()], bool)
        self._reach = basin.water and offset(basin.water, _SOAK)
        shapely.prepare(self._reach)
        self.columns = Columns(
            [len(run) for run in runs],
            np.full(len(slots), -DEEPEST_TROUGH),
            np.where(roofed, 0.95, HIGHEST_CREST),
            ring=False,
        )

    @property
    def bounds(self) -> tuple[float, float, float, float]:
        left, bottom = (self._corner + 1).tolist()
        return left, bottom, left + len(self._wet) - 2, self.basin.level + math.ceil(HIGHEST_CREST)

    def depths_at(self, x: Floats, y: Floats) -> tuple[Floats, Indices]:
        slot = ((x - self._left) * PER_TILE).astype(np.intp)
        row = (y - self._bottom).astype(np.intp)
        column = self._column_at.take(slot, mode="clip")
        cell = self._first_cell_at.take(slot, mode="clip")
        cell += self._cell_above_first.take(row, mode="clip")
        depth = self.columns.height_or_zero.take(column) + (self.basin.level - y)
        is_wet = self._wet.take(cell)
        if self._reach:  # a thin wall may have water and air in one cell
            is_wet &= shapely.contains_xy(self._reach, x, np.minimum(y, self.basin.level))
        return np.where(is_wet, depth, DRY), column

    def surface(self, height: Floats) -> Floats:
        return np.stack((self._xs, self.basin.level + height), axis=1)


def _is_roof(terrain: Terrain, x: float, row: int) -> bool:
    if terrain.shapes:
        return terrain.is_inside(x, row + 0.3)
    return terrain.grid.is_solid(int(x), row)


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
    def bounds(self) -> tuple[float, float, float, float]:
        spec = self.planet.spec
        (x, y), reach = spec.hub, spec.orbit_radius + spec.largest + spec.ocean + HIGHEST_CREST
        return x - reach, y - reach, x + reach, y + reach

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
