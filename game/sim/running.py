"""Moving along the ground and steering in the air, relative to the jelly's own down."""

import pymunk

from game.sim.command import Command
from game.sim.jelly import Jelly, Surface
from game.sim.senses import TOUCHING
from game.sim.tuning import TICK, MoveTuning
from game.sim.world import World

_FULL_TILT = 0.85  # a stick pushed this far asks for no particular speed, only "more"
_STANDING_SPEED = 1.0  # tiles/s


def run(world: World, command: Command) -> None:
    jelly, moves = world.jelly, world.tuning.moves
    if jelly.stuck or jelly.swimming:
        return
    if jelly.support is None:
        _steer_in_air(jelly, command.x, moves)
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


def _roll(jelly: Jelly, floor: Surface, tilt: float, moves: MoveTuning) -> None:
    speed = (jelly.velocity - floor.velocity).dot(floor.forward)
    slope = (jelly.gravity + jelly.pull).dot(floor.forward)  # less, if water bears some weight
    wanted = tilt * moves.run_speed
    if not tilt:
        target = approach(speed, standing_speed(jelly, speed, moves), moves.brake * TICK)
    elif abs(tilt) > _FULL_TILT and speed / wanted >= 0.99:
        coasting = speed + slope * moves.downhill_gain * TICK
        coasting = approach(coasting, wanted, moves.coast_drag * TICK)
        target = coasting if coasting / wanted > 1 else wanted
    else:
        target = approach(speed, wanted, moves.run_acceleration * TICK)
    if tilt:
        jelly.slip = 0.0
    jelly.push += floor.forward * _ease_at_wall(jelly, (target - speed) / TICK)
    jelly.grip -= floor.forward * slope
    jelly.spin = -speed / jelly.body.ring_radius


def _slide(jelly: Jelly, floor: Surface, tilt: float, moves: MoveTuning) -> None:
    speed = (jelly.velocity - floor.velocity).dot(floor.forward)
    wanted = tilt * moves.ooze_speed
    if tilt and speed / wanted < 1:
        target = approach(speed, wanted, moves.ooze_acceleration * TICK)
    else:
        target = approach(speed, 0.0, moves.slide_drag * TICK)
    jelly.push += floor.forward * ((target - speed) / TICK)


def _steer_in_air(jelly: Jelly, tilt: float, moves: MoveTuning) -> None:
    speed = jelly.velocity.dot(jelly.right)
    wanted = tilt * (moves.ooze_speed if jelly.melted else moves.run_speed)
    if tilt and speed / wanted < 1:
        target = approach(speed, wanted, moves.air_acceleration * TICK)
    elif abs(speed) <= moves.run_speed * 1.05 and not jelly.melted:
        # Only a run's worth of speed is braked: more than that was earned, and is kept.
        target = approach(speed, wanted, moves.air_brake * TICK)
    else:
        return
    jelly.push += jelly.right * _ease_at_wall(jelly, (target - speed) / TICK)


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
