"""Moving along the ground and steering in the air, relative to the jelly's own down."""

import pymunk

from game.sim.command import Command
from game.sim.jelly.senses import TOUCHING
from game.sim.jelly.state import Jelly, Surface
from game.sim.tuning import TICK, MoveTuning
from game.sim.world import World

_FULL_TILT = 0.85  # a stick pushed this far asks for no particular speed, only "more"
_BRAKED_SHARE = 1.1  # of run speed
_STANDING_SPEED = 1.0  # tiles/s


def run(world: World, command: Command) -> None:
    jelly, moves = world.jelly, world.tuning.moves
    if jelly.stuck or jelly.swimming:
        return
    if jelly.support and jelly.planet and not jelly.wet:
        # It presses on any planet as it would on the ground, so that it feels the same on all.
        jelly.grip += jelly.down * (moves.gravity - jelly.gravity.dot(jelly.down))
        jelly.pull += jelly.planet.tether(jelly.centre, jelly.velocity)
    if jelly.support is None:
        _steer_in_air(jelly, command.x, world)
    elif jelly.melted:
        _slide(jelly, jelly.support, command.x, moves)
    else:
        _roll(jelly, jelly.support, command.x, moves)


def approach(value: float, target: float, most: float) -> float:
    return max(value - most, min(value + most, target))


def standing_speed(jelly: Jelly, speed: float, moves: MoveTuning) -> float:
    """The speed that takes a jelly back to where it stopped: it has no friction to hold it."""
    jelly.slip = jelly.slip + speed * TICK if abs(speed) < _STANDING_SPEED else 0.0
    return -jelly.slip * moves.stance


def _earned(jelly: Jelly, speed: float) -> float:
    """The speed, less the trickle that the engine's overlap correction adds on a tight curve."""
    return jelly.pace if 0 < abs(speed) - abs(jelly.pace) < 0.6 and jelly.planet else speed


def _roll(jelly: Jelly, floor: Surface, tilt: float, moves: MoveTuning) -> None:
    speed = (jelly.velocity - floor.velocity).dot(floor.forward)
    slope = (jelly.gravity + jelly.pull).dot(floor.forward)  # less, if water bears some weight
    wanted = tilt * moves.run_speed
    traction = TICK * (moves.slick_traction if floor.slick else 1.0)
    if not tilt:
        target = approach(speed, standing_speed(jelly, speed, moves), moves.brake * traction)
    elif abs(tilt) > _FULL_TILT and speed / wanted >= 0.99:
        coasting = _earned(jelly, speed) + slope * moves.downhill_gain * TICK
        coasting = approach(coasting, wanted, moves.coast_drag * TICK)
        target = coasting if coasting / wanted > 1 else wanted
    else:
        target = approach(speed, wanted, moves.run_acceleration * traction)
    if tilt:
        jelly.slip = 0.0
    jelly.push += floor.forward * _ease_at_wall(jelly, (target - speed) / TICK)
    jelly.grip -= floor.forward * slope
    jelly.spin, jelly.pace = -speed / jelly.body.ring_radius, target


def _slide(jelly: Jelly, floor: Surface, tilt: float, moves: MoveTuning) -> None:
    speed = (jelly.velocity - floor.velocity).dot(floor.forward)
    wanted = tilt * moves.ooze_speed
    if tilt and speed / wanted < 1:
        target = approach(speed, wanted, moves.ooze_acceleration * TICK)
    else:
        target = approach(_earned(jelly, speed), 0.0, moves.slide_drag * TICK)
    jelly.pace = target + jelly.gravity.dot(floor.forward) * moves.melted_weight * TICK
    jelly.push += floor.forward * ((target - speed) / TICK)


def _steer_in_air(jelly: Jelly, tilt: float, world: World) -> None:
    moves, planet = world.tuning.moves, jelly.planet
    speed = (jelly.velocity - jelly.frame).dot(jelly.right)
    wanted = tilt * (moves.ooze_speed if jelly.melted else moves.run_speed)
    # Only a run's worth of speed is braked: more than that was earned, and is kept.
    fastest = world.tuning.orbit.tether_speed if planet else moves.run_speed * _BRAKED_SHARE
    brakes = jelly.hopping and abs(speed) < fastest and not jelly.melted
    target = speed
    if tilt and speed / wanted < 1:
        target = approach(speed, wanted, moves.air_acceleration * TICK)
    elif brakes:
        target = approach(speed, wanted, moves.air_brake * TICK)
    jelly.push += jelly.right * _ease_at_wall(jelly, (target - speed) / TICK)
    if planet and jelly.hopping:
        jelly.pull += jelly.down * max(
            0.0, world.tuning.orbit.hop_pull - planet.pull_on(jelly.centre)
        )
    if planet and (tilt or brakes) and abs(speed) < fastest:
        jelly.pull += planet.tether(jelly.centre, jelly.velocity)


def _ease_at_wall(jelly: Jelly, acceleration: float) -> float:
    """Lean on a wall with a fraction of full strength, which would flatten the jelly on it."""
    heading = jelly.right if acceleration > 0 else -jelly.right
    if jelly.melted or jelly.velocity.dot(heading) < -0.3:  # a rebound is met in full
        return acceleration
    walls = (s for s in jelly.surfaces if s.gap < TOUCHING and s.normal.dot(jelly.up) < 0.25)
    for wall in walls:
        if wall.normal.dot(heading) < -0.3:
            return acceleration * (0.65 if wall.body.body_type == pymunk.Body.DYNAMIC else 0.3)
    return acceleration
