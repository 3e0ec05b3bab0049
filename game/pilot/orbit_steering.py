"""Feedback for getting round a planet."""

import math
from typing import TypeGuard

import shapely
from pymunk import Body, Vec2d

from game.level.things import Moon
from game.pilot.steering import sign, tilt_for
from game.sim.command import Command
from game.sim.jelly.state import Jelly
from game.sim.planets.attractor import Attractor
from game.sim.planets.planet import PlanetInPlay
from game.sim.planets.shaped import ShapedPlanet
from game.sim.world import World

_THORN_BERTH = 1.9  # tiles kept from a thorn that turns with the ground
_BULGE = 0.9  # tiles that a jelly's side gains with each step of scale


def arc_to(jelly: Jelly, place: Vec2d) -> float:
    """Tiles clockwise round its planet to be under a place."""
    planet = jelly.planet
    if isinstance(planet, ShapedPlanet):
        return _arc_along(planet, jelly.centre, place)
    if not isinstance(planet, PlanetInPlay):
        return 0.0
    offset = jelly.centre - planet.centre
    return (place - planet.centre).get_angle_between(offset) * offset.length


def across_to(jelly: Jelly, place: Vec2d) -> float:
    """How far to its right a place is: on a planet, by the way round."""
    return arc_to(jelly, place) if jelly.planet else place.x - jelly.centre.x


def height_over(jelly: Jelly, place: Vec2d) -> float:
    if jelly.planet:
        return jelly.planet.height_of(jelly.centre) - jelly.planet.height_of(place)
    return jelly.centre.y - place.y


def _arc_along(planet: ShapedPlanet, start: Vec2d, place: Vec2d) -> float:
    """The shorter way, on whichever of its outlines the start is at."""
    here = shapely.Point(start)
    outline = min(planet.outlines, key=here.distance)
    apart = outline.project(here) - outline.project(shapely.Point(place))
    return round(math.remainder(apart, outline.length), 4)


def toward(world: World, jelly: Jelly, place: Vec2d) -> Command:
    """Brakes to stop under the place. Behind a turning thorn, it waits to be carried there."""
    planet, arc = jelly.planet, arc_to(jelly, place)
    braking = 14 if jelly.swimming or (jelly.support and jelly.support.slick) else 36
    speed = sign(arc) * min(abs(arc) * 6, math.sqrt(2 * braking * abs(arc)))
    carried = jelly.carried_velocity - planet.body.velocity if planet else jelly.carried_velocity
    speed -= carried.dot(jelly.right)
    if jelly.support and has_turning_thorns(planet):
        behind, ahead = room_to_thorns(planet, jelly.centre)
        berth = _THORN_BERTH + bulge_of(jelly)
        speed = max((berth - behind) * 4, min((ahead - berth) * 4, speed))
    return Command(x=tilt_for(world, jelly, speed))


def bulge_of(jelly: Jelly) -> float:
    """Tiles by which it reaches farther to each side than one of size 1."""
    return (jelly.scale - 1) * _BULGE


def nearest_moon(world: World, planet: PlanetInPlay) -> Body | None:
    moons = (toy.body for toy in world.toys if isinstance(toy.spec, Moon))
    return min(moons, key=lambda body: planet.height_of(body.position), default=None)


def herding(planet: PlanetInPlay, moon: Body, wanted: float) -> Command:
    """Resizes the planet so that the moon settles that far from its centre."""
    up, distance = planet.up_at(moon.position), (moon.position - planet.centre).length
    circling = moon.velocity.cross(up) ** 2 / distance
    pull = max(0.1, circling - 0.7 * (wanted - distance) + 1.5 * moon.velocity.dot(up))
    radius = pull / planet.pull_per_radius
    if planet.falls_off:
        radius = math.cbrt(radius * distance * distance)
    error = radius - planet.radius - planet.growth * 0.1
    return Command(grow=error > 0.06, shrink=error < -0.06)


def has_turning_thorns(planet: Attractor | None) -> TypeGuard[PlanetInPlay]:
    return isinstance(planet, PlanetInPlay) and bool(planet.spec.spin and planet.spec.spikes)


def room_to_thorns(planet: PlanetInPlay, point: Vec2d, seconds: float = 0.0) -> tuple[float, float]:
    """Tiles of bare ground counter-clockwise and clockwise of a point, some seconds from now."""
    angle = planet.up_at(point).angle - planet.body.angular_velocity * seconds
    arcs = planet.spiked_arcs()
    behind = min((middle - angle) % math.tau - half for middle, half in arcs)
    ahead = min((angle - middle) % math.tau - half for middle, half in arcs)
    return behind * planet.radius, ahead * planet.radius
