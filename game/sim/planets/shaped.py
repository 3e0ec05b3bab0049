"""Planets of any shape: ground that pulls toward its own nearest surface."""

import functools
import math
from collections import defaultdict

import numpy as np
import pymunk
import shapely
from pymunk import Vec2d

from game.level.grid import Point, Spot
from game.level.ground import regions
from game.level.ground.overlay import Pull
from game.level.model import Level
from game.sim.physics.engine import Flags, Floats
from game.sim.planets.attractor import Attractor
from game.sim.planets.heights import BLOCK, Heights
from game.sim.tuning.world import OrbitTuning

_UP = Vec2d(0.0, 1.0)
_FULL_SLOPE = 0.4  # under this, midway between two walls, the pull fades
_SPAN = 0.25  # tiles to each side, over which the turning of up is measured
_TIGHTEST_HOLLOW, _TIGHTEST_CORNER = 0.25, 1.0  # /tile; the most curvature that a tether follows


class ShapedPlanet(Attractor):
    def __init__(self, pull: Pull, strength: float) -> None:
        self.ground, self.field = pull
        self.bounds = regions.widened(self.ground.bounds, self.field)  # of its pull
        self.heights = _heights_of(pull)
        self.body = pymunk.Body(body_type=pymunk.Body.STATIC)  # its colliders are the terrain's
        left, bottom, right, top = self.ground.bounds
        self.body.position = (left + right) / 2, (bottom + top) / 2
        self.radius = max(right - left, top - bottom) / 2
        self._strength = strength

    @property
    def place(self) -> Point:
        return self.centre

    @property
    def surface_pull(self) -> float:
        return self._strength

    @property
    def ocean(self) -> float:
        return 0.0

    @property
    def is_bounded(self) -> bool:
        return True

    @functools.cached_property
    def outlines(self) -> list[shapely.LinearRing]:
        """Each with the ground on its left."""
        return [shapely.LinearRing(loop) for loop in regions.outlines(self.ground)]

    def is_near(self, point: Point, margin: float = 0.0) -> bool:
        """Whether it is in the box round its field."""
        left, bottom, right, top = regions.widened(self.bounds, margin)
        return left <= point[0] <= right and bottom <= point[1] <= top

    def height_of(self, point: Vec2d) -> float:
        if self.is_near(point):
            return self.heights.at(*point)[0]
        return round(self.ground.distance(shapely.Point(point)), 6)

    def up_at(self, point: Vec2d) -> Vec2d:
        slope = self.slope_at(point) if self.is_near(point) else point - self.nearest_to(point)
        return slope.normalized() if slope.length else _UP

    def slope_at(self, point: Vec2d) -> Vec2d:
        """Up, as long as it is sure: 1 in the open, and 0 midway between two walls."""
        return Vec2d(*self.heights.at(*point)[1:])

    def nearest_to(self, point: Vec2d) -> Vec2d:
        """The point of its surface."""
        x, y = shapely.shortest_line(self.ground.boundary, shapely.Point(point)).coords[0]
        return Vec2d(round(x, 6), round(y, 6))

    def pull_on(self, point: Vec2d) -> float:
        return self._strength * (self.is_near(point) and self.height_of(point) <= self.field)

    def pull_above(self, point: Vec2d, rise: float) -> float:
        return self._strength

    def field_left(self, point: Vec2d) -> float:
        return self.field - self.height_of(point)

    def tether(self, point: Vec2d, velocity: Vec2d) -> Vec2d:
        up = self.up_at(point)
        along = up.perpendicular()
        turn = self.up_at(point + along * _SPAN) - self.up_at(point - along * _SPAN)
        curvature = max(-_TIGHTEST_HOLLOW, min(_TIGHTEST_CORNER, turn.dot(along) / (2 * _SPAN)))
        across: float = velocity.dot(along)
        return -up * (across * across * curvature)


class ShapedFields:
    """Where fields overlap only the nearest surface pulls, or two even pulls would cancel.

    A round planet counts too: `rival` is the height above the nearest one that reaches a point.
    """

    def __init__(self, planets: list[ShapedPlanet]) -> None:
        self._planets = planets
        self._boxes = shapely.STRtree([shapely.box(*planet.bounds) for planet in planets])
        self._reaching = functools.lru_cache(maxsize=1024)(self._find_reaching)

    def feel(self, x: float, y: float, rival: float) -> tuple[ShapedPlanet, float, Vec2d] | None:
        """The planet that pulls a point, the point's height above it, and the pull."""
        found, least = None, rival
        for gap, planet in self._reaching((math.floor(x / BLOCK), math.floor(y / BLOCK))):
            if gap > max(0.0, least):
                break
            height, dx, dy = planet.heights.at(x, y)
            if height <= planet.field and height < least:
                scale = -planet.surface_pull / max(_FULL_SLOPE, math.sqrt(dx * dx + dy * dy))
                found, least = (planet, height, Vec2d(dx * scale, dy * scale)), height
        return found

    def pull_all(self, points: Floats, rivals: Floats) -> tuple[Floats, Flags]:
        """The same law for a row of xs and one of ys. Also returns which of them feel any."""
        pulls, least = np.zeros_like(points), rivals.copy()
        by_block: dict[Spot, list[int]] = defaultdict(list)
        for index, (x, y) in enumerate(np.floor(points / BLOCK).astype(np.intp).T.tolist()):
            by_block[x, y].append(index)
        for block, indexes in by_block.items():
            chosen = np.array(indexes)
            for gap, planet in self._reaching(block):
                if gap and gap > least[chosen].max():
                    break
                height, dx, dy = planet.heights.in_block(block, points[:, chosen])
                scale = -planet.surface_pull / np.maximum(_FULL_SLOPE, np.sqrt(dx * dx + dy * dy))
                wins = (height <= planet.field) & (height < least[chosen])
                least[chosen[wins]] = height[wins]
                pulls[:, chosen[wins]] = (dx * scale)[wins], (dy * scale)[wins]
        return pulls, least < rivals

    def _find_reaching(self, block: Spot) -> list[tuple[float, ShapedPlanet]]:
        """Each with its distance from the block, nearest first, so that most need no lattice."""
        x, y = block[0] * BLOCK, block[1] * BLOCK
        box = shapely.box(x, y, x + BLOCK, y + BLOCK)
        near = [self._planets[index] for index in sorted(self._boxes.query(box).tolist())]
        gaps = ((round(planet.ground.distance(box), 4), planet) for planet in near)
        return sorted((it for it in gaps if it[0] <= it[1].field), key=lambda it: it[0])


def build_shaped_planets(level: Level, tuning: OrbitTuning) -> list[ShapedPlanet]:
    return [ShapedPlanet(pull, tuning.shaped_pull) for pull in level.pulls]


@functools.lru_cache(maxsize=64)  # for a restart
def _heights_of(pull: Pull) -> Heights:
    return Heights(pull.ground)
