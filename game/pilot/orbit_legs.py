"""The legs of a route among planets."""

import math

from pymunk import Vec2d

from game.level.things import Hint, Moon
from game.pilot.steering import Commands, sign, tilt_for
from game.sim.command import IDLE, Command
from game.sim.planet import Planet, place_at
from game.sim.tuning import TICK
from game.sim.world import World

_CROSSING_SECONDS = 0.55
_WIDEST_MOVING_GAP = 7.25  # tiles between surfaces


def walk(world: World, to: Hint) -> Commands:
    """At full speed, so that a vault can follow."""
    while abs(arc := _arc_to(world, Vec2d(to.x, to.y))) > 0.3 or world.jelly.last_support is None:
        yield Command(x=sign(arc) if world.jelly.support else 0.0)


def vault(world: World, to: Hint) -> Commands:
    """Jump over something, to a place on the same planet."""
    place = Vec2d(to.x, to.y)
    while not world.jelly.leap:
        yield Command(x=sign(_arc_to(world, place)), jump=not world.previous_command.jump)
    while world.jelly.support is None:
        yield Command(x=_toward(world, place).x, jump=True)


def hop(world: World, to: Hint) -> Commands:
    """Face a planet, or just a place, and jump when the time is right."""
    while world.jelly.planet is None or world.jelly.last_support is None:
        yield IDLE
    home = world.jelly.planet
    target = next((p for p in world.sky.planets if (p.spec.x, p.spec.y) == (to.x, to.y)), None)
    while True:
        aim, in_reach = _aim(world, home, target) if target else (Vec2d(to.x, to.y), True)
        relative = world.jelly.velocity - home.body.velocity
        steady = abs(relative.dot(world.jelly.right)) < (1.0 if target is None else 2.5)
        lined_up = abs(_arc_to(world, aim)) < (0.15 if target is None else 0.4)
        if in_reach and steady and lined_up and world.jelly.last_support:
            yield Command(jump=True)
            while world.jelly.leap or not (world.jelly.support or world.jelly.wet):
                yield Command(jump=True)
            if world.jelly.planet is not home:
                return
        yield _toward(world, aim)


def resize(world: World, to: Hint) -> Commands:
    while (planet := world.sky.marked) and abs(planet.radius - to.size) > 0.05:
        yield Command(grow=planet.radius < to.size, shrink=planet.radius > to.size)
        if planet.growth * (to.size - planet.radius) < 0:
            return


def herd(world: World, to: Hint) -> Commands:
    """Resize the planet so that its moon's orbit settles at the ring's distance."""
    moons = [toy.bodies[0] for toy in world.toys if isinstance(toy.spec, Moon)]
    while world.progress.shut_targets and moons and (planet := world.sky.marked):
        moon = min(moons, key=lambda body: planet.height_of(body.position))
        up, distance = planet.up_at(moon.position), (moon.position - planet.centre).length
        shortfall = (planet.centre - (to.x, to.y)).length - distance
        circling = moon.velocity.cross(up) ** 2 / distance
        pull = max(0.1, circling - 0.7 * shortfall + 1.5 * moon.velocity.dot(up))
        radius = math.cbrt(pull * distance * distance / planet.pull_per_radius)
        error = radius - planet.radius - planet.growth * 0.1
        yield Command(grow=error > 0.06, shrink=error < -0.06)


def seek(world: World, to: Hint) -> Commands:
    """With no route to follow: hop to whichever near planet is closer, and go under the place."""
    place = Vec2d(to.x, to.y)
    while (world.jelly.centre - place).length > 0.8:
        home = world.jelly.planet
        if home is None or world.jelly.last_support is None:
            yield Command(jump=world.jelly.leap is not None)
            continue
        safe = (planet for planet in world.sky.planets if planet.spec.surface != "sun")
        closer = [planet for planet in safe if planet.height_of(place) < home.height_of(place)]
        if closer:
            nearest = min(closer, key=lambda planet: planet.height_of(home.centre))
            yield from hop(world, Hint(nearest.spec.x, nearest.spec.y))
        else:
            yield from walk(world, to)
            yield Command(jump=not world.previous_command.jump)


def _aim(world: World, home: Planet, target: Planet) -> tuple[Vec2d, bool]:
    """Where to face, allowing for the motion of both, and whether a jump would get there."""
    if not (home.spec.period or target.spec.period):
        return target.centre, True
    then = world.tick * TICK + _CROSSING_SECONDS
    apart = place_at(target.spec, then) - home.centre - home.body.velocity * _CROSSING_SECONDS
    soon = place_at(target.spec, then - 0.3) - place_at(home.spec, then - 0.3)
    return home.centre + apart, soon.length - home.radius - target.radius < _WIDEST_MOVING_GAP


def _arc_to(world: World, place: Vec2d) -> float:
    """Tiles clockwise round its planet to be under a place."""
    planet = world.jelly.planet
    if planet is None:
        return 0.0
    offset = world.jelly.centre - planet.centre
    return (place - planet.centre).get_angle_between(offset) * offset.length


def _toward(world: World, place: Vec2d) -> Command:
    jelly, arc = world.jelly, _arc_to(world, place)
    braking = 14 if jelly.swimming or (jelly.support and jelly.support.slick) else 36
    speed = sign(arc) * min(abs(arc) * 6, math.sqrt(2 * braking * abs(arc)))
    carried = jelly.frame - jelly.planet.body.velocity if jelly.planet else jelly.frame
    return Command(x=tilt_for(world, speed - carried.dot(jelly.right)))
