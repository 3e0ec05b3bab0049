"""Feedback that turns a place to be into a tilt of the stick."""

import math
from collections.abc import Iterator

from pymunk import Body, Vec2d

from game.level.things import Hint
from game.sim.command import Command
from game.sim.jelly.state import Jelly
from game.sim.world import World

Commands = Iterator[Command]

BLOCKED_TICKS = 30  # at a standstill, after which a leg tries a jump
_LONGEST_LEAD = 0.3  # seconds; looking further ahead overshoots a toy that is about to turn


def sign(value: float) -> float:
    return math.copysign(1.0, value)


def in_flight(jelly: Jelly) -> bool:
    return jelly.support is None and not jelly.swimming


def retrying(jelly: Jelly) -> Command:
    """In taps, since Retry acts as it is pressed, and restarts the level if everybody holds it."""
    return Command(retry=not jelly.player.retry_held)


def tilt_for(world: World, jelly: Jelly, speed: float) -> float:
    """The tilt that brings the jelly's sideways speed to `speed`."""
    run_speed = world.tuning.moves.run_speed
    now = (jelly.velocity - jelly.carried_velocity).dot(jelly.right)
    too_fast = abs(now) > abs(speed) + 1.5 and abs(speed) < run_speed * 1.5
    if too_fast and jelly.support is None:
        return -sign(now)
    return round(max(-1.0, min(1.0, speed / run_speed)), 2) + 0.0


def current_at(world: World, jelly: Jelly) -> float:
    """The sideways speed of the running water that it is in."""
    wet = jelly.immersion
    return wet.velocity.dot(jelly.right) if wet and world.water.stream else 0.0


def tilt_against_current(world: World, jelly: Jelly, speed: float) -> float:
    """The tilt for a speed over the ground, whatever the water does."""
    return tilt_for(world, jelly, speed - current_at(world, jelly))


def flight_time(world: World, jelly: Jelly, height: float) -> float:
    """Seconds until the jelly comes down to a height, or peaks if it never gets that high."""
    gravity, rising = world.tuning.moves.gravity, jelly.velocity.y
    spare = rising * rising + 2 * gravity * (jelly.centre.y - height)
    return (rising + math.sqrt(max(0.0, spare))) / gravity


def tilt_to_land(world: World, jelly: Jelly, x: float, y: float) -> float:
    speed = (x - jelly.centre.x) / max(0.12, flight_time(world, jelly, y))
    return tilt_for(world, jelly, speed - jelly.carried_velocity.x)


def drift_to_land(world: World, jelly: Jelly, to: Hint) -> float:
    """The tilt that lands on the place, or on where a toy within `size` of it is heading.

    It slows by easing the stick and never by reversing it, which late hands would overdo.
    """
    x = to.x
    seconds = max(0.15, flight_time(world, jelly, to.y))
    if to.size and (toy := _toy_near(world, to)):
        x = toy.position.x + toy.velocity.x * min(seconds, _LONGEST_LEAD)
    speed = (x - jelly.centre.x) / seconds - jelly.carried_velocity.x
    return round(max(-1.0, min(1.0, speed / world.tuning.moves.run_speed)), 2) + 0.0


def _toy_near(world: World, to: Hint) -> Body | None:
    """The body of the toy that is nearest to the place, if it is within `size`."""
    place = Vec2d(to.x, to.y)
    bodies = (toy.body for toy in world.toys if toy.bodies)
    near = (body for body in bodies if (body.position - place).length < to.size)
    return min(near, key=lambda body: (body.position - place).length, default=None)
