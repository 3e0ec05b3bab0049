"""A friend who lies melted is a slide: whoever runs onto them shoots off the other end."""

import math

from game.sim.jelly.running import approach
from game.sim.jelly.state import Jelly
from game.sim.tuning import TICK
from game.sim.world import World

_AT_HAND = 0.25  # tiles from the skin


def keep_sliding(world: World, jelly: Jelly) -> None:
    """Just after, it may still jump, and its speed is not lost as a bump's would be."""
    if jelly.sliding_ticks:
        jelly.sliding_ticks -= 1
        jelly.jostled_ticks = jelly.ticks_unsupported = 0


def slide(world: World, jelly: Jelly) -> None:
    for surface in jelly.friends:
        if (friend := surface.friend) and surface.gap < _AT_HAND:
            if _is_slide(world, friend) and not (jelly.melted or jelly.stuck or jelly.leap):
                _shoot_over(world, jelly, friend)
            elif _is_slide(world, jelly) and not (friend.melted or jelly.command.x):
                _stay_put(world, jelly)


def _is_slide(world: World, jelly: Jelly) -> bool:
    if not (jelly.melted and jelly.support and not jelly.bearer and not jelly.pour):
        return False
    return (jelly.velocity - jelly.support.velocity).length < world.tuning.friends.lying_speed


def _shoot_over(world: World, jelly: Jelly, puddle: Jelly) -> None:
    tuning, plan, floor = world.tuning.friends, jelly.plan, puddle.support
    if floor is None or abs(jelly.command.x) < world.tuning.moves.full_tilt:
        return
    # Round a planet, the puddle's floor is tilted from its own.
    forward, normal = (jelly.right, jelly.up) if jelly.planet else (floor.forward, floor.normal)
    way = forward * math.copysign(1, jelly.command.x)
    is_on_it = jelly.bearer is puddle or jelly.sliding_ticks
    if not is_on_it and (puddle.centre - jelly.centre).dot(way) < 0:
        return  # it is only walking away
    velocity = plan.velocity - floor.velocity
    speed = velocity.dot(way)
    fastest = tuning.planet_slide_speed if jelly.planet else tuning.slide_speed
    wanted = approach(speed, max(speed, fastest), tuning.slide_acceleration * TICK)
    plan.muscle_acceleration -= way * plan.muscle_acceleration.dot(way)
    plan.even_acceleration += way * ((wanted - speed) / TICK)
    # It is lifted over the puddle's lip, which it would otherwise plough ahead of it.
    top, sole = puddle.body.leading_bead(normal), jelly.body.leading_bead(-normal)
    depth = (top - sole).dot(normal) + puddle.body.bead_radius + jelly.body.bead_radius
    rising, is_ahead = velocity.dot(normal), (puddle.centre - jelly.centre).dot(way) > 0
    lift = max(0.0, depth) * tuning.slide_lift * is_ahead
    if is_ahead or rising > 0:  # and then held down, so that it leaves with its feet on something
        plan.even_acceleration += normal * ((lift - rising) / TICK)
    jelly.sliding_ticks = tuning.slide_ticks


def _stay_put(world: World, puddle: Jelly) -> None:
    if floor := puddle.support:
        speed = (puddle.plan.velocity - floor.velocity).dot(floor.forward)
        change = approach(0.0, -speed, world.tuning.friends.puddle_grip * TICK)
        puddle.plan.correct_course(floor.forward * change)
