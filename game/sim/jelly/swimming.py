"""The jelly in water: it bobs, swims, sinks when melted, pops up like a cork, and skips."""

from pymunk import Vec2d

from game.sim.events import EventKind
from game.sim.jelly.jumping import speed_to_rise
from game.sim.jelly.running import approach
from game.sim.jelly.state import Jelly, Role, Surface
from game.sim.tuning import TICK
from game.sim.tuning.moves import SwimTuning
from game.sim.water.contact import immerse
from game.sim.water.hulls import soft_hull
from game.sim.water.pools import Immersion
from game.sim.water.splashes import Mover, splash_if_crossing
from game.sim.world import World


def swim(world: World, jelly: Jelly) -> None:
    tuning, command, plan = world.tuning.swim, jelly.command, jelly.plan
    # Cutting a hull is the dearest part of a tick, so a leader's kin take turns.
    is_its_turn = (world.tick + jelly.members[0]) % tuning.kin_ticks == 0
    if is_its_turn or jelly.role is Role.LEADING or jelly.immersion is None:
        jelly.immersion = _immersion(world, jelly)
    wet = jelly.immersion
    jelly.wet = wet.share if wet else 0.0
    jelly.afloat = jelly.wet > tuning.afloat_share
    jelly.corking &= jelly.wet > 0 and not (command.melt or jelly.stuck)
    if wet is None or (jelly.stuck and not jelly.bond) or jelly.leap:
        return
    rising = (plan.velocity - wet.velocity).dot(jelly.up)
    if _skips(jelly, rising, tuning):
        return
    firms_up = jelly.previous_command.melt and not command.melt
    if firms_up and wet.depth > tuning.cork_depth * jelly.scale:
        jelly.corking = True
        jelly.let_go()
        world.emit(EventKind.CORK, jelly, jelly.centre)

    plan.even_acceleration -= jelly.gravity * (wet.area / jelly.body.mass)
    if jelly.corking:
        _shoot_up(world, jelly, rising)
    else:
        drag = (tuning.drag + tuning.speed_drag * abs(rising)) * min(1.0, wet.share * 2)
        plan.even_acceleration += jelly.up * (command.y * tuning.paddle * wet.share - rising * drag)
    jelly.carried_velocity, jelly.hopping = wet.velocity, True
    if jelly.planet and jelly.swimming:
        plan.even_acceleration += jelly.planet.tether(jelly.centre, plan.velocity)
    if jelly.swimming:
        _paddle(jelly, command.x, tuning)
    if wet.share < tuning.under_share and not (jelly.melted or jelly.corking or jelly.support):
        _offer_jump(world, jelly, wet)


def _immersion(world: World, jelly: Jelly) -> Immersion | None:
    pools = world.water.pools_near(jelly.centre, world.tuning.swim.reach * jelly.scale)
    if not pools:
        return None
    hull, centre, velocity, deepest = soft_hull(jelly.body), jelly.centre, jelly.plan.velocity, None
    for pool in pools:
        wet = immerse(world, pool, hull, hull.patches, centre, velocity, jelly.up)
        if wet and (deepest is None or wet.area > deepest.area):
            deepest = wet
    if deepest:
        mover = Mover(centre, velocity, jelly.body.tuning.radius, jelly)
        splash_if_crossing(world, deepest.pool, mover, jelly.wet, deepest.share)
    return deepest


def _skips(jelly: Jelly, rising: float, tuning: SwimTuning) -> bool:
    """Fast and flat, it bounces off the surface like a stone."""
    across = jelly.plan.velocity.dot(jelly.right)
    glancing = abs(across) > max(tuning.skip_speed, -rising * tuning.skip_slope)
    if not (jelly.melted and glancing and jelly.wet < tuning.under_share and jelly.support is None):
        return False
    if rising < 0:
        bounce = max(-rising * tuning.skip_rebound, abs(across) * tuning.skip_bounce)
        change = jelly.up * (bounce - rising) - jelly.right * across * tuning.skip_loss
        jelly.plan.even_acceleration += change / TICK
    return True


def _shoot_up(world: World, jelly: Jelly, rising: float) -> None:
    tuning = world.tuning.swim
    wanted = approach(max(rising, 0.0), tuning.cork_speed, tuning.cork_acceleration * TICK)
    if (planet := jelly.planet) and planet.is_bounded:
        # Coming up from a dive must not throw it out of the field, and so to its death.
        room = planet.field_left(jelly.centre) - tuning.cork_field_margin
        wanted = min(wanted, max(tuning.speed, speed_to_rise(world, jelly, room)))
    jelly.plan.even_acceleration = -jelly.gravity
    jelly.plan.muscle_acceleration += jelly.up * ((wanted - rising) / TICK)
    touched = (s for s in jelly.surfaces if s.gap < world.tuning.senses.touching)
    jelly.corking = not any(s.normal.dot(jelly.down) > tuning.cork_ceiling for s in touched)


def _paddle(jelly: Jelly, tilt: float, tuning: SwimTuning) -> None:
    speed = (jelly.plan.velocity - jelly.carried_velocity).dot(jelly.right)
    wanted = tilt * tuning.speed
    gaining = tilt and speed / wanted < 1
    rate = tuning.acceleration if gaining else tuning.glide_drag * (2 + abs(speed - wanted))
    target = approach(speed, wanted, rate * TICK)
    jelly.plan.muscle_acceleration += jelly.right * ((target - speed) / TICK)
    jelly.plan.spin = -speed * tuning.roll / jelly.scale


def _offer_jump(world: World, jelly: Jelly, wet: Immersion) -> None:
    """The surface counts as something to jump from, with the same grace as a ledge."""
    tuning, carried = world.tuning.swim, jelly.carried_velocity
    rising = (jelly.plan.velocity - carried).dot(jelly.up)
    if wet.share > tuning.jump_share and rising < tuning.jump_rise:
        point: Vec2d = jelly.centre + wet.centre + jelly.up * wet.depth
        distance = (jelly.centre - point).dot(jelly.up) + tuning.jump_handicap
        still = world.physics.ground
        jelly.last_support = Surface(point, jelly.up, distance, 0.0, carried, still, slick=True)
        jelly.ticks_unsupported = 0
