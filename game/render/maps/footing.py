"""Which way up things are on a map. With no world to ask, the nearest planet decides."""

import math

import numpy as np
import shapely

from game.level.grid import Point
from game.level.ground.regions import Region
from game.level.ground.terrain import Seat
from game.level.model import Level
from game.level.things import Planet, Thing, angle_of

_ON_IT = 0.3  # tiles; from so near a shape, the way to it does not tell which way is up
_STEP = 0.01  # tiles along an edge, to find which way it runs
_NEAR = 3.0  # tiles; farther from a planet with no field, the ground pulls harder


class Footing:
    def __init__(self, level: Level) -> None:
        self._level, self._planets = level, level.all(Planet)
        self._discs = np.array([(p.x, p.y, p.radius) for p in self._planets]).reshape(-1, 3)
        self._shaped = shapely.STRtree([pull.ground for pull in level.pulls])

    def angle_of(self, thing: Thing) -> float:
        """Degrees counter-clockwise."""
        if (angle := angle_of(thing)) is not None:
            return angle
        felt = [(gap, seat) for gap, reach, seat in self._seats((thing.x, thing.y)) if gap <= reach]
        return degrees_of(min(felt)[1]) if felt else 0.0

    def seat_near(self, point: Point) -> Seat:
        """On the nearest planet, whether or not it pulls so far."""
        return min(self._seats(point), default=(0, 0, Seat(point, (0, 1))))[2]

    def _seats(self, point: Point) -> list[tuple[float, float, Seat]]:
        """On the nearest round planet and the nearest shaped one, each with its gap and reach."""
        found = []
        if self._planets:
            gaps = np.hypot(*(self._discs[:, :2] - point).T) - self._discs[:, 2]
            planet = self._planets[gaps.argmin()]
            up = _way((planet.x, planet.y), point)
            foot = planet.x + up[0] * planet.radius, planet.y + up[1] * planet.radius
            is_outdone = self._level.has_down and planet.field == math.inf
            reach = _NEAR if is_outdone else planet.field - planet.radius
            found.append((gaps.min(), reach, Seat(foot, up)))
        if pulls := self._level.pulls:
            pull = pulls[self._shaped.nearest(shapely.Point(point))]
            x, y = shapely.shortest_line(pull.ground, shapely.Point(point)).coords[0]
            gap = math.dist((x, y), point)
            seat = (
                _seat_on(pull.ground, point) if gap < _ON_IT else Seat((x, y), _way((x, y), point))
            )
            found.append((gap, pull.field, seat))
        return found


def degrees_of(seat: Seat) -> float:
    return math.degrees(math.atan2(-seat.up[0], seat.up[1]))


def _seat_on(ground: Region, point: Point) -> Seat:
    """From inside it or outside."""
    place = shapely.Point(point)
    edge = min(shapely.get_rings(shapely.orient_polygons(ground)), key=place.distance)
    along = (edge.project(place) + np.array((0, -_STEP, _STEP))) % edge.length
    foot, before, after = shapely.get_coordinates(
        shapely.line_interpolate_point(edge, along)
    ).tolist()
    dx, dy = _way(before, after)
    return Seat((foot[0], foot[1]), (dy, -dx))


def _way(start: Point, end: Point) -> Point:
    length = math.dist(start, end)
    return ((end[0] - start[0]) / length, (end[1] - start[1]) / length) if length else (0.0, 1.0)
