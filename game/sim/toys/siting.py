"""Finding which way up a toy is, and what it stands on. Each toy does so once, as it is built."""

import math
from dataclasses import replace

from pymunk import Vec2d

from game.level.ground.memory import kept_with_terrain
from game.level.ground.terrain import Terrain
from game.level.things import Thing, angle_of
from game.sim.planets.gravity import down_at, field_at
from game.sim.planets.planet import PlanetInPlay
from game.sim.toys.stance import UP, Stance
from game.sim.toys.tracks import FLOOR, SEATING, Round, Straight, Track, along_terrain
from game.sim.world import World

_SIGHT = 16.0  # tiles; with no pull, a toy takes its down from a surface this near
_RESTING = 4.0  # tiles; a loose toy that begins this near a planet or its ocean belongs to it
_AS_TURNED = 0.94  # cosine of 20 degrees, between a toy's angle and a surface that it takes to


def pull_at(world: World, point: Vec2d) -> Vec2d:
    """As toys take it to be."""
    if world.tuning.turns_toys:
        return field_at(world, point)
    return Vec2d(0.0, -world.tuning.moves.gravity)


def up_at(world: World, point: Vec2d) -> Vec2d | None:
    """The same, unless nothing pulls there."""
    if not world.tuning.turns_toys:
        return UP
    down = down_at(world, point)
    return None if down is None else -down


def plumb_at(world: World, point: Vec2d) -> Stance:
    """Upright there: by the local down or, with none, on the nearest surface, or else level."""
    if (up := up_at(world, point)) is not None:
        return Stance.facing(point, up)
    planet = world.sky.nearest(point)
    ways = [(planet.height_of(point), planet.up_at(point))] if planet else []
    if seat := world.level.terrain.nearest_seat(point, _SIGHT):
        ways.append(((point - seat.foot).length, Vec2d(*seat.up)))
    gap, up = min(ways, default=(math.inf, UP))
    return Stance.facing(point, up if gap <= _SIGHT else UP)


def stance_of(world: World, spec: Thing) -> Stance:
    """At its own point: turned to its angle if it has one, and otherwise upright."""
    point, angle = Vec2d(spec.x, spec.y), angle_of(spec)
    return plumb_at(world, point) if angle is None else Stance.turned(point, math.radians(angle))


def ground_track(world: World, spec: Thing, length: float = 0.0) -> Track:
    """For a toy that stands or walks on the surface at its point. With none there, it is straight.

    One that has an angle takes only to a surface that faces that way.
    """
    stance, is_turned = stance_of(world, spec), angle_of(spec) is not None
    if not world.tuning.turns_toys:
        return Straight(length, stance)
    point, planet = stance.origin, world.sky.nearest(stance.origin)
    if planet and planet.height_of(point) < SEATING:
        is_square = planet.up_at(point).dot(stance.up) > _AS_TURNED
        if is_square or not is_turned:
            return Round(length, planet, _turn_of(planet, point))
    climbs = up_at(world, point) is None or any(each.pull_on(point) for each in world.sky.shaped)
    squareness = _AS_TURNED if is_turned else -math.inf if climbs else FLOOR
    track = along_terrain(world.level.terrain, stance, length, squareness, climbs)
    return track or Straight(length, stance)


def seated_track(world: World, spec: Thing, length: float) -> Track:
    """The same, for a solid toy, which must rest right on the ground even if its point does not."""
    above = stance_of(world, spec).raised(SEATING)
    if 0 < (depth := depth_to_ground(world, above, 2 * SEATING)) < math.inf:
        x, y = (round(value, 9) for value in above.at(0.0, -depth))
        spec = replace(spec, x=x, y=y)
    return ground_track(world, spec, length)


def floating_track(world: World, spec: Thing, radius: float) -> Track:
    """Level through its point, or round its planet. Its distances run both ways from there."""
    stance = stance_of(world, spec)
    if (depth := depth_to_ground(world, stance, radius)) < radius:
        stance = stance.raised(radius - depth)
    point, planet = stance.origin, world.sky.nearest(stance.origin)
    if planet and planet.height_of(point) - planet.ocean < _RESTING:
        return Round(0.0, planet, _turn_of(planet, point), planet.height_of(point))
    return Straight(0.0, stance)


def fixed_track(world: World, spec: Thing, reach: float = _RESTING) -> Track:
    """For a toy that stays just as it is put, unless a planet within reach carries it."""
    return carried_track(world, stance_of(world, spec), reach)


def carried_track(world: World, stance: Stance, reach: float = _RESTING) -> Track:
    """The same, from where something is now."""
    point, planet = stance.origin, world.sky.nearest(stance.origin)
    if world.tuning.turns_toys and planet and planet.height_of(point) - planet.ocean < reach:
        turn = _turn_of(planet, point)
        tilt = stance.angle - turn - planet.body.angle
        if (track := Round(0.0, planet, turn, planet.height_of(point), tilt)).carrier:
            return track
    return Straight(0.0, stance)


def depth_to_ground(world: World, stance: Stance, most: float) -> float:
    """From its place, along its down, to the terrain or a planet. Infinite if that is farther."""
    depth = _depth_to_terrain(world.level.terrain, stance, most)
    for planet in world.sky.abreast_of(stance.origin.x, most):
        aside, above = stance.resolve(planet.centre - stance.origin)
        if abs(aside) < planet.radius and above < 0:
            depth = min(depth, max(0.0, -above - math.sqrt(planet.radius**2 - aside * aside)))
    return depth if depth <= most else math.inf


@kept_with_terrain(1024)
def _depth_to_terrain(terrain: Terrain, stance: Stance, most: float) -> float:
    if terrain.is_inside(*stance.origin):
        return 0.0
    seat = terrain.first_seat(stance.origin, stance.at(0.0, -most))
    return (stance.origin - seat.foot).length if seat else math.inf


def _turn_of(planet: PlanetInPlay, point: Vec2d) -> float:
    return Stance.facing(point, planet.up_at(point)).angle - float(planet.body.angle)
