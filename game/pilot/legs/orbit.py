"""The legs of a route among planets."""

import math

import shapely
from pymunk import Vec2d

from game.level.grid import Point
from game.level.things import Hint, Moon
from game.pilot.orbit_steering import (
    arc_to,
    bulge_of,
    has_turning_thorns,
    herding,
    nearest_moon,
    room_to_thorns,
    toward,
)
from game.pilot.steering import BLOCKED_TICKS, Commands, sign, tilt_to_land
from game.sim.command import IDLE, Command
from game.sim.jelly.state import Jelly
from game.sim.planets.attractor import Attractor
from game.sim.planets.planet import PlanetInPlay, place_at
from game.sim.planets.shaped import ShapedPlanet
from game.sim.toys.satellites import TargetToy
from game.sim.tuning import TICK
from game.sim.world import World

_CROSSING_SECONDS = 0.55
_USUAL_GAP, _COASTING_SPEED = 7.5, 7.0  # tiles crossed in that time, and tiles/s over any more
_WIDEST_MOVING_GAP = 7.25  # tiles between surfaces
_FLYING_SPEED, _MOON_BERTH = 13.0, 0.7  # tiles/s, and radians
_TAKE_OFF_SECONDS, _MOON_ROOM = 0.2, 4.0  # and tiles
_LONG_FLIGHT = 17.5  # tiles; fast enough, by the end, for a glancing blow to throw it clear
_LANDING_ROOM = 2.4  # tiles from the nearest thorn
_TAKE_OFF_ROOM = 2.1
_NEAR_MISS = 0.4  # tiles


def walk(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Go round to a place at full speed, so that a vault can follow. Jumps thorns that turn."""
    blocked = 0
    while abs(arc := arc_to(jelly, Vec2d(to.x, to.y))) > 0.3 or jelly.last_support is None:
        way = sign(arc)
        blocked = blocked + 1 if jelly.support and jelly.velocity.length < 1 else 0
        if blocked > BLOCKED_TICKS:  # by a toy, or a step
            yield from [Command(x=way, jump=True)] * BLOCKED_TICKS
        if jelly.support and has_turning_thorns(planet := jelly.planet):
            behind, ahead = room_to_thorns(planet, jelly.centre)
            if _would_be_caught(world, jelly, way):
                yield toward(world, jelly, Vec2d(to.x, to.y))
                continue
            if (ahead if way > 0 else behind) < _TAKE_OFF_ROOM:
                yield Command(x=way, jump=True)
                while jelly.support is None:
                    yield Command(x=way, jump=True)
                if arc_to(jelly, Vec2d(to.x, to.y)) * way < 0:
                    return
        yield Command(x=way if jelly.support or jelly.swimming else 0.0)


def vault(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Jump over something, to a place on the same planet."""
    place = Vec2d(to.x, to.y)
    while not jelly.leap:
        yield Command(x=sign(arc_to(jelly, place)), jump=not jelly.player.command.jump)
    while jelly.support is None:
        yield Command(x=toward(world, jelly, place).x, jump=True)


def hop(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Face a planet, or just a place, and jump when the time is right.

    The hub of an orbit stands for whichever planet on it comes by next.
    """
    while jelly.planet is None or jelly.last_support is None:
        yield IDLE
    home = jelly.planet
    targets = _planets_named(world, to)
    while True:
        target = min(targets, key=lambda planet: _soon_apart(world, home, planet), default=None)
        aim, in_reach = _aim(world, jelly, home, target) if target else (Vec2d(to.x, to.y), True)
        relative = jelly.velocity - home.body.velocity
        steady = abs(relative.dot(jelly.right)) < (1.0 if target is None else 2.5)
        lined_up = abs(arc_to(jelly, aim)) < (0.15 if target is None else 0.4)
        if in_reach and steady and lined_up and jelly.last_support:
            yield Command(jump=True)
            while jelly.leap or not (jelly.support or jelly.wet):
                yield Command(jump=True)
            if jelly.planet is not home:
                return
        yield toward(world, jelly, aim)


def linger(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Stop under a place, or dive to it if it is in an ocean, and stay for `size` seconds."""
    place, stayed = Vec2d(to.x, to.y), 0.0
    while stayed <= to.size:
        planet = jelly.planet
        if planet is None or not (jelly.support or jelly.wet):
            yield IDLE
            continue
        sunken = 0 < planet.height_of(place) < planet.ocean - 0.5
        too_high = planet.height_of(jelly.centre) - planet.height_of(place) if sunken else 0.0
        if abs(arc_to(jelly, place)) < 0.4 and too_high < 0.5:
            stayed += TICK
        tilt = toward(world, jelly, place).x
        yield Command(x=tilt, y=-max(-1.0, min(1.0, 2 * too_high)), melt=sunken)


def cling(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Ride a travelling planet, facing the place, until that is `size` tiles away, or nearly so
    and getting no nearer."""
    place, before = Vec2d(to.x, to.y), math.inf
    while (distance := (jelly.centre - place).length) > to.size:
        if before < distance < to.size + _NEAR_MISS:
            return
        before = distance
        yield toward(world, jelly, place)


def launch(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Jump from here, or cork up if melted. Steers for the place while the ground pulls."""
    home, corks = jelly.planet, jelly.player.command.melt
    while jelly.support or jelly.wet:
        pressing = jelly.leap is not None or not jelly.player.command.jump
        tilt = sign(to.x - jelly.centre.x) if home is None and not corks else 0.0
        if corks and home:  # a small error in the depths is a wide miss up in the air
            tilt = toward(world, jelly, Vec2d(to.x, to.y)).x
        yield Command(x=tilt, jump=pressing and not corks)
    while not (jelly.support or jelly.wet):
        tilt = 0.0 if jelly.planet else tilt_to_land(world, jelly, to.x, to.y)
        yield Command(x=tilt, jump=not corks)


def resize(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Bring the marked planet to a radius of `size`."""
    way = sign(to.size - jelly.player.marked.radius) if jelly.player.marked else 0.0
    while (planet := jelly.player.marked) and (to.size - planet.radius) * way > 0.05:
        yield Command(grow=way > 0, shrink=way < 0)


def herd(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Resize the planet so that its moon's orbit settles at the ring's distance."""
    rings = [toy for toy in world.toys if isinstance(toy, TargetToy)]
    ring = min(rings, key=lambda t: math.dist((t.spec.x, t.spec.y), (to.x, to.y)), default=None)
    while ring and ring.opened_at is None and (planet := jelly.player.marked):
        if (moon := nearest_moon(world, planet)) is None:
            return
        yield herding(planet, moon, (planet.centre - (to.x, to.y)).length)


def seek(world: World, jelly: Jelly, to: Hint) -> Commands:
    """With no route to follow: hop to whichever near planet is closer, and go under the place."""
    place = Vec2d(to.x, to.y)
    while (jelly.centre - place).length > 0.8:
        home = jelly.planet
        if home is None or jelly.last_support is None:
            yield Command(jump=jelly.leap is not None)
            continue
        safe = (planet for planet in world.sky.attractors if not _is_sun(planet))
        closer = [planet for planet in safe if planet.height_of(place) < home.height_of(place)]
        if closer:
            nearest = min(closer, key=lambda planet: _crossing(home, planet)[0])
            yield from hop(world, jelly, Hint(*_crossing(home, nearest)[1]))
        else:
            yield from walk(world, jelly, to)
            yield Command(jump=not jelly.player.command.jump)


def _is_sun(planet: Attractor) -> bool:
    return isinstance(planet, PlanetInPlay) and planet.spec.surface == "sun"


def _crossing(home: Attractor, target: Attractor) -> tuple[float, Point]:
    """The tiles between their surfaces, and the place that a `hop` there should be given."""
    ours, theirs = (
        planet.ground if isinstance(planet, ShapedPlanet) else shapely.Point(planet.centre)
        for planet in (home, target)
    )
    line = shapely.shortest_line(ours, theirs)
    radii = sum(planet.radius for planet in (home, target) if isinstance(planet, PlanetInPlay))
    x, y = line.coords[1] if isinstance(target, ShapedPlanet) else target.place
    return line.length - radii, (x, y)


def _would_be_caught(world: World, jelly: Jelly, way: float) -> bool:
    """Whether a running jump would pass through a neighbour's field."""
    peak = jelly.centre + jelly.up * 3 + jelly.right * (way * 4)
    others = (planet for planet in world.sky.planets if planet is not jelly.planet)
    return any((peak - planet.centre).length < planet.spec.field + 2 for planet in others)


def _planets_named(world: World, to: Hint) -> list[PlanetInPlay]:
    planets, place = world.sky.planets, (to.x, to.y)
    circling = [p for p in planets if p.spec.period and p.spec.hub == place]
    return circling or [p for p in planets if (p.spec.x, p.spec.y) == place]


def _soon_apart(world: World, home: Attractor, target: PlanetInPlay) -> float:
    """Tiles between their surfaces, halfway through a crossing that began now."""
    soon = world.tick * TICK + _CROSSING_SECONDS - 0.3
    if not isinstance(home, PlanetInPlay):
        return home.height_of(place_at(target.spec, soon)) - target.radius
    apart: float = (place_at(target.spec, soon) - place_at(home.spec, soon)).length
    return apart - home.radius - target.radius


def _moon_in_the_way(world: World, jelly: Jelly, target: PlanetInPlay) -> bool:
    """Whether one will be passing as a long jump from here begins, or comes through its orbit."""
    approach = jelly.centre - target.centre
    if approach.length < _LONG_FLIGHT:
        return False
    for moon in (toy.body for toy in world.toys if isinstance(toy.spec, Moon)):
        soon = moon.position + moon.velocity * _TAKE_OFF_SECONDS
        if moon.velocity.length > 1 and (soon - jelly.centre).length < _MOON_ROOM:
            return True
        offset = moon.position - target.centre
        if offset.length < min(approach.length - 2, target.spec.field):
            seconds = (approach.length - offset.length) / _FLYING_SPEED
            turn = offset.cross(moon.velocity) / offset.dot(offset) * seconds
            if abs(offset.rotated(turn).get_angle_between(approach)) < _MOON_BERTH:
                return True
    return False


def _aim(world: World, jelly: Jelly, home: Attractor, target: PlanetInPlay) -> tuple[Vec2d, bool]:
    """Where to face, allowing for the motion of both, and whether a jump would get there."""
    if not isinstance(home, PlanetInPlay):
        is_near = _soon_apart(world, home, target) < _WIDEST_MOVING_GAP
        return place_at(
            target.spec, world.tick * TICK + _CROSSING_SECONDS
        ), is_near or not target.spec.period
    if has_turning_thorns(target):
        gap = _soon_apart(world, home, target) - bulge_of(jelly)
        seconds = _CROSSING_SECONDS + max(0.0, gap - _USUAL_GAP) / _COASTING_SPEED
        room = room_to_thorns(target, home.centre, seconds)
        return target.centre, min(room) > _LANDING_ROOM + bulge_of(jelly)
    if not (home.spec.period or target.spec.period):
        return target.centre, not _moon_in_the_way(world, jelly, target)
    then = world.tick * TICK + _CROSSING_SECONDS
    apart = place_at(target.spec, then) - home.centre - home.body.velocity * _CROSSING_SECONDS
    return home.centre + apart, _soon_apart(world, home, target) < _WIDEST_MOVING_GAP
