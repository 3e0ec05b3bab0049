"""The shot for a jelly among planets."""

import math

from pymunk import Vec2d

from game.level.things import Target
from game.render.world.camera.shot import ASPECT
from game.sim.planets.attractor import Attractor
from game.sim.toys.satellites import is_any_target_shut
from game.sim.world import World

_ORBIT_HEIGHTS = (23.0, 36.0)
_SMALL_PLANET = 9.0  # radius
_LONGEST_HOP, _FACING = 14.0, 0.7  # tiles, and a cosine
_FARTHEST_FRAMED = 42.0


def among_planets(world: World, centre: Vec2d, zoom: float) -> tuple[float, float, float]:
    """Frame the jelly, its planet if that is small, the next planet's near side and any target."""
    near, goal = world.sky.abreast_of(centre.x, _FARTHEST_FRAMED), world.progress.goal
    planets: list[Attractor] = [planet for planet in near if planet.spec.surface != "sun"]
    planets += [planet for planet in world.sky.shaped if planet.is_near(centre, _LONGEST_HOP)]
    home = min(planets, key=lambda planet: planet.height_of(centre), default=None)
    discs = [(centre, 5.0 * zoom)]
    if home:
        if home.radius < _SMALL_PLANET:
            discs.append((home.centre, home.radius + home.ocean + 4))
        onward = [p for p in planets if p.height_of(goal) < home.height_of(goal) - 1]
        if ahead := min(onward, key=lambda planet: planet.height_of(centre), default=None):
            discs.append((_near_side(ahead, centre, depth=3), 5.0))
        if faced := _faced(planets, home, centre):
            discs.append((_near_side(faced, centre, depth=0), 3.0))
    if is_any_target_shut(world):
        rings = (Vec2d(ring.x, ring.y) for ring in world.level.all(Target))
        discs += [(ring, 4.0) for ring in rings if (ring - centre).length < 24]
    discs = [(at, size) for at, size in discs if (at - centre).length < _FARTHEST_FRAMED]
    left, right = min(at.x - size for at, size in discs), max(at.x + size for at, size in discs)
    bottom, top = min(at.y - size for at, size in discs), max(at.y + size for at, size in discs)
    least, most = _ORBIT_HEIGHTS
    height = max(least * math.sqrt(zoom), min(most, max(top - bottom, (right - left) / ASPECT)))
    offset = Vec2d((left + right) / 2, (bottom + top) / 2) - centre
    most = height / 2 - 3.5 * zoom  # keeps the jelly on screen even when the camera turns
    x, y = centre + offset * min(1.0, most / max(1e-6, math.hypot(offset.x * 0.7, offset.y)))
    return x, y, height


def _near_side(planet: Attractor, place: Vec2d, depth: float) -> Vec2d:
    """The point that is so far under its surface, as seen from a place."""
    return place - planet.up_at(place) * (planet.height_of(place) + min(depth, planet.radius))


def _faced(planets: list[Attractor], home: Attractor, centre: Vec2d) -> Attractor | None:
    """The one that a jump would head for, which on a detour is not the next toward the goal."""
    up = home.up_at(centre)
    near = (p for p in planets if p is not home and p.height_of(centre) < _LONGEST_HOP)
    overhead = (p for p in near if p.up_at(centre).dot(up) < -_FACING)
    return min(overhead, key=lambda planet: planet.height_of(centre), default=None)
