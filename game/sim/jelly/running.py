"""Moving along the ground and steering in the air, relative to the jelly's own down."""

import pymunk

from game.sim.jelly import riding
from game.sim.jelly.state import Jelly, Surface
from game.sim.softbody.body import ZERO
from game.sim.tuning import TICK, Tuning
from game.sim.tuning.moves import MoveTuning
from game.sim.world import World


def run(world: World, jelly: Jelly) -> None:
    moves, tilt = world.tuning.moves, jelly.command.x
    if jelly.stuck or jelly.swimming or (jelly.grip and not jelly.support):
        return
    if jelly.support and jelly.planet and not jelly.wet:
        # It presses on any planet as it would on the ground, so that it feels the same on all.
        missing_weight = moves.gravity - jelly.gravity.dot(jelly.down)
        jelly.plan.holding_acceleration += jelly.down * missing_weight
        if not jelly.support.is_chain:  # which it follows by feel
            jelly.plan.even_acceleration += jelly.planet.tether(jelly.centre, jelly.plan.velocity)
    if jelly.support is None:
        _steer_in_air(jelly, tilt, world.tuning)
    elif jelly.melted:
        _slide(jelly, jelly.support, tilt, world.tuning)
    elif riding.is_bank(jelly, jelly.support, world.tuning):
        riding.coast_on_bank(jelly, jelly.support, world.tuning)
    else:
        _roll(jelly, jelly.support, tilt, world.tuning)


def approach(value: float, target: float, most: float) -> float:
    return max(value - most, min(value + most, target))


def standing_speed(jelly: Jelly, speed: float, moves: MoveTuning) -> float:
    """The speed that takes a jelly back to where it stopped: it has no friction to hold it."""
    is_anchor = jelly.stuck and jelly.burden is not ZERO  # a chain's knocks must not walk it along
    is_standing = abs(speed) < (moves.crawl_speed / 2 if is_anchor else moves.standing_speed)
    jelly.slip = jelly.slip + speed * TICK if is_standing else 0.0
    return -jelly.slip * moves.stance


def _earned(jelly: Jelly, speed: float, moves: MoveTuning) -> float:
    """The speed, less the trickle that the engine's overlap correction adds on a tight curve."""
    is_trickle = 0 < abs(speed) - abs(jelly.pace) < moves.curve_trickle
    return jelly.pace if is_trickle and jelly.planet else speed


def _roll(jelly: Jelly, floor: Surface, tilt: float, tuning: Tuning) -> None:
    moves = tuning.moves
    speed = (jelly.plan.velocity - floor.velocity).dot(floor.forward) - jelly.plan.drift
    weight = jelly.gravity + jelly.plan.even_acceleration  # less, if water bears some
    slope = weight.dot(floor.forward)
    wanted = tilt * moves.run_speed
    is_draped = floor.is_chain and floor.distance < tuning.curves.draped * jelly.scale
    traction = TICK * (moves.slick_traction if floor.slick and not is_draped else 1.0)
    if not tilt:
        target = approach(speed, standing_speed(jelly, speed, moves), moves.brake * traction)
    elif abs(tilt) > moves.full_tilt and speed / wanted >= 0.99 and not jelly.jostled_ticks:
        coasting = _earned(jelly, speed, moves) + slope * moves.downhill_gain * TICK
        coasting = approach(coasting, wanted, moves.coast_drag * TICK)
        target = coasting if coasting / wanted > 1 else wanted
    else:
        target = approach(speed, wanted, moves.run_acceleration * traction)
    if tilt:
        jelly.slip = 0.0
    jelly.plan.muscle_acceleration += floor.forward * _ease_at_wall(jelly, target - speed, tuning)
    jelly.plan.holding_acceleration -= floor.forward * slope
    jelly.plan.spin, jelly.pace = -speed / jelly.body.ring_radius, target


def _slide(jelly: Jelly, floor: Surface, tilt: float, tuning: Tuning) -> None:
    moves = tuning.moves
    speed = (jelly.plan.velocity - floor.velocity).dot(floor.forward) - jelly.plan.drift
    is_caught = jelly.hang and abs(speed) < tuning.melt.catching_speed and floor.normal == jelly.up
    wanted = tilt * moves.ooze_speed
    if tilt and speed / wanted < 1:
        target = approach(speed, wanted, moves.ooze_acceleration * TICK)
    elif is_caught and not tilt:
        target = approach(speed, standing_speed(jelly, speed, moves), moves.brake * TICK)
    else:
        target = approach(_earned(jelly, speed, moves), 0.0, moves.slide_drag * TICK)
    jelly.pace = target + jelly.gravity.dot(floor.forward) * moves.melted_weight * TICK
    jelly.plan.muscle_acceleration += floor.forward * ((target - speed) / TICK)


def _steer_in_air(jelly: Jelly, tilt: float, tuning: Tuning) -> None:
    moves, planet = tuning.moves, jelly.planet
    speed = (jelly.plan.velocity - jelly.carried_velocity).dot(jelly.right)
    wanted = tilt * (moves.ooze_speed if jelly.melted else moves.run_speed)
    fastest = tuning.orbit.tether_speed if planet else moves.run_speed * moves.braked_speed
    is_checked = jelly.hopping and not (jelly.melted or jelly.is_flung)
    brakes = is_checked and abs(speed) < fastest
    target, was_bumped = speed, is_checked and jelly.jostled_ticks
    if tilt and (speed / wanted < 1 or was_bumped):
        target = approach(speed, wanted, moves.air_acceleration * TICK)
    elif brakes:
        target = approach(speed, wanted, moves.air_brake * TICK)
    jelly.plan.muscle_acceleration += jelly.right * _ease_at_wall(jelly, target - speed, tuning)
    if planet and jelly.hopping:
        shortfall = max(0.0, tuning.orbit.hop_pull - planet.pull_on(jelly.centre))
        jelly.plan.even_acceleration += jelly.down * shortfall
    if planet and (tilt or brakes) and abs(speed) < fastest:
        jelly.plan.even_acceleration += planet.tether(jelly.centre, jelly.plan.velocity)


def _ease_at_wall(jelly: Jelly, change: float, tuning: Tuning) -> float:
    """The acceleration for a change of speed, or a share of it if that would press on a wall."""
    moves, senses, acceleration = tuning.moves, tuning.senses, change / TICK
    heading = jelly.right if acceleration > 0 else -jelly.right
    if jelly.melted or jelly.plan.velocity.dot(heading) < -moves.wall_rebound:
        return acceleration
    for wall in jelly.surfaces:
        is_wall = wall.gap < senses.touching and wall.normal.dot(jelly.up) < moves.wall_slope
        if is_wall and wall.normal.dot(heading) < senses.blocking:
            is_loose = wall.body.body_type == pymunk.Body.DYNAMIC
            return acceleration * (moves.loose_wall_effort if is_loose else moves.wall_effort)
    return acceleration
