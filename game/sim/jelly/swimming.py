"""The jelly in water: it bobs, swims, sinks when melted, pops up like a cork, and skips."""

import math

from pymunk import Vec2d

from game.sim.command import Command
from game.sim.events import EventKind
from game.sim.jelly.jumping import speed_to_rise
from game.sim.jelly.running import approach
from game.sim.jelly.state import Jelly, Surface
from game.sim.tuning import TICK, SwimTuning
from game.sim.water.contact import Immersion, immerse
from game.sim.water.hulls import jelly_hull
from game.sim.water.splashes import splash_if_crossing
from game.sim.world import World

_UNDER = 0.92  # share of the body; any wetter and there is no surface to jump from
_CORK_DEPTH = 1.2  # tiles
_FIELD_MARGIN = 0.9  # more than it travels in the tick before this speed takes hold


def swim(world: World, command: Command) -> None:
    jelly, tuning = world.jelly, world.tuning.swim
    wet = _immersion(world)
    jelly.wet = wet.share if wet else 0.0
    jelly.corking &= jelly.wet > 0 and not (command.melt or jelly.stuck)
    if wet is None or jelly.stuck or jelly.leap:
        return
    rising = (jelly.velocity - wet.pool.velocity).dot(jelly.up)
    if _skips(jelly, rising, tuning):
        return
    if world.previous_command.melt and not command.melt and wet.depth > _CORK_DEPTH:
        jelly.corking = True
        jelly.let_go()
        world.emit(EventKind.CORK, jelly.centre)

    jelly.pull -= jelly.gravity * (wet.area / jelly.body.mass)
    if jelly.corking:
        _shoot_up(world, rising)
    else:
        drag = (tuning.drag + tuning.speed_drag * abs(rising)) * min(1.0, wet.share * 2)
        jelly.pull += jelly.up * (command.y * tuning.paddle * wet.share - rising * drag)
    jelly.frame, jelly.hopping = wet.pool.velocity, True
    if jelly.planet and jelly.swimming:
        jelly.pull += jelly.planet.tether(jelly.centre, jelly.velocity)
    if jelly.swimming:
        _paddle(jelly, command.x, tuning)
    if wet.share < _UNDER and not jelly.melted and not jelly.corking and jelly.support is None:
        _offer_jump(world, wet)


def _immersion(world: World) -> Immersion | None:
    jelly = world.jelly
    pools = world.water.pools_near(jelly.centre, 1.5)
    if not pools:
        return None
    hull, deepest = jelly_hull(jelly.body, jelly.centre), None
    for pool in pools:
        wet = immerse(world, pool, hull, hull.patches, jelly.centre, jelly.velocity, jelly.up)
        if wet and (deepest is None or wet.area > deepest.area):
            deepest = wet
    if deepest:
        radius = world.tuning.body.radius
        splash_if_crossing(
            world, deepest.pool, jelly.wet, deepest.share, jelly.centre, jelly.velocity, radius
        )
    return deepest


def _skips(jelly: Jelly, rising: float, tuning: SwimTuning) -> bool:
    """Fast and flat, it bounces off the surface like a stone."""
    across = jelly.velocity.dot(jelly.right)
    glancing = abs(across) > max(tuning.skip_speed, -rising * tuning.skip_slope)
    if not (jelly.melted and glancing and jelly.wet < _UNDER and jelly.support is None):
        return False
    if rising < 0:
        bounce = max(-rising * 0.7, abs(across) * tuning.skip_bounce)
        jelly.pull += (
            jelly.up * (bounce - rising) - jelly.right * across * tuning.skip_loss
        ) / TICK
    return True


def _shoot_up(world: World, rising: float) -> None:
    jelly, tuning = world.jelly, world.tuning.swim
    wanted = approach(max(rising, 0.0), tuning.cork_speed, tuning.cork_acceleration * TICK)
    if (planet := jelly.planet) and planet.spec.field < math.inf:
        # Coming up from a dive must not throw it out of the field, and so to its death.
        room = planet.spec.field - (jelly.centre - planet.centre).length - _FIELD_MARGIN
        wanted = min(wanted, max(tuning.speed, speed_to_rise(world, room)))
    jelly.pull = -jelly.gravity
    jelly.push += jelly.up * ((wanted - rising) / TICK)
    jelly.corking = not any(s.gap < 0.1 and s.normal.dot(jelly.down) > 0.8 for s in jelly.surfaces)


def _paddle(jelly: Jelly, tilt: float, tuning: SwimTuning) -> None:
    speed = (jelly.velocity - jelly.frame).dot(jelly.right)
    wanted = tilt * tuning.speed
    gaining = tilt and speed / wanted < 1
    rate = tuning.acceleration if gaining else tuning.glide_drag * (2 + abs(speed - wanted))
    jelly.push += jelly.right * ((approach(speed, wanted, rate * TICK) - speed) / TICK)
    jelly.spin = -speed * 0.6


def _offer_jump(world: World, wet: Immersion) -> None:
    """The surface counts as something to jump from, with the same grace as a ledge."""
    jelly = world.jelly
    if wet.share > 0.15 and (jelly.velocity - jelly.frame).dot(jelly.up) < 12:
        point: Vec2d = jelly.centre + wet.centre + jelly.up * wet.depth
        distance = (jelly.centre - point).dot(jelly.up) + world.tuning.swim.jump_handicap
        still = world.physics.ground
        jelly.last_support = Surface(point, jelly.up, distance, 0.0, jelly.frame, still, slick=True)
        jelly.ticks_unsupported = 0
