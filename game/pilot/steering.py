"""Feedback that turns a place to be into a tilt of the stick."""

import math
from collections.abc import Iterator

from game.sim.command import Command
from game.sim.world import World

Commands = Iterator[Command]


def sign(value: float) -> float:
    return math.copysign(1.0, value)


def in_flight(world: World) -> bool:
    return world.jelly.support is None and not world.jelly.swimming


def tilt_for(world: World, speed: float) -> float:
    """The tilt that brings the jelly's sideways speed to `speed`."""
    run_speed, now = (
        world.tuning.moves.run_speed,
        (world.jelly.velocity - world.jelly.frame).dot(world.jelly.right),
    )
    too_fast = abs(now) > abs(speed) + 1.5 and abs(speed) < run_speed * 1.5
    if too_fast and world.jelly.support is None:
        return -sign(now)
    return round(max(-1.0, min(1.0, speed / run_speed)), 2) + 0.0


def flight_time(world: World, height: float) -> float:
    """Seconds until the jelly comes down to a height, or peaks if it never gets that high."""
    gravity, rising = world.tuning.moves.gravity, world.jelly.velocity.y
    spare = rising * rising + 2 * gravity * (world.jelly.centre.y - height)
    return (rising + math.sqrt(max(0.0, spare))) / gravity


def tilt_to_land(world: World, x: float, y: float) -> float:
    speed = (x - world.jelly.centre.x) / max(0.12, flight_time(world, y))
    return tilt_for(world, speed - world.jelly.frame.x)
