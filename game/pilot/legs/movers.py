"""The legs of a route that use fans and wheels. A conveyor is run on, or ridden as any toy is."""

from typing import TypeVar

from pymunk import Vec2d

from game.level.things import Hint, Thing
from game.pilot.orbit_steering import across_to, height_over
from game.pilot.steering import Commands, in_flight, sign, tilt_for, tilt_to_land
from game.sim.command import Command
from game.sim.jelly.senses import clearance
from game.sim.jelly.state import Jelly
from game.sim.machines.fan import FanToy
from game.sim.machines.machine import Machine
from game.sim.machines.wheel import WheelToy
from game.sim.world import World

Kind = TypeVar("Kind", bound=Machine[Thing])

_GLIDE = 0.45  # tiles lost for each tile to the side, on leaving a wind
_CREST = 0.5  # tiles/s; rising any slower, it will get little higher
_LONGEST_DIP = 120  # ticks; one that has not risen by then came in at the top of the wind
_LEAPING_RANGE = 2.5  # tiles from the rim, scaled
_FALLEN_SHORT = 2.0  # tiles under the place; from there it goes round again
_NEAR_TOP = 0.85  # cosine from up, at the axle
_FAIR_PUSH = -0.2  # cosine from the way to go, of a surface that it can jump from


def hover(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Rise in the nearest fan's wind, and steer off to the place. Ignores `size`."""
    if (fan := _fan_underfoot(world, jelly) or _nearest(world, jelly, FanToy)) is None:
        return
    place, has_risen, aloft = Vec2d(to.x, to.y), False, 0
    while not (has_risen and _is_high_enough(jelly, place)):
        foot = fan.wind.foot
        axis = foot.at(0.0, (jelly.centre - foot.origin).dot(foot.up))
        aloft = aloft + 1 if in_flight(jelly) else 0
        has_risen |= jelly.support is None and jelly.velocity.dot(foot.up) > 2 * _CREST
        has_risen |= aloft > _LONGEST_DIP
        yield Command(x=tilt_for(world, jelly, across_to(jelly, axis) * 5))
    while in_flight(jelly) and not _is_in_another_wind(world, jelly, fan, place):
        yield Command(x=_tilt_toward(world, jelly, place))


def mill(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Catch the nearest wheel, ride it to the top, and jump to the place. Ignores `size`."""
    if (wheel := _nearest(world, jelly, WheelToy)) is None:
        return
    place = Vec2d(to.x, to.y)
    while True:
        yield from _catch(world, jelly, wheel)
        yield from _ride_to_top(jelly, wheel, place)
        while in_flight(jelly):
            yield Command(x=_tilt_toward(world, jelly, place), jump=jelly.leap is not None)
        if not _is_on(jelly, wheel) and height_over(jelly, place) > -_FALLEN_SHORT:
            return


def _fan_underfoot(world: World, jelly: Jelly) -> FanToy | None:
    """The middle of a tall wind can be further off than that of its neighbour."""
    fans = (toy for toy in world.signals.machines if isinstance(toy, FanToy) and jelly.support)
    under = (
        fan for fan in fans if (jelly.centre - fan.wind.foot.origin).length < fan.spec.width / 2
    )
    return next(under, None)


def _is_high_enough(jelly: Jelly, place: Vec2d) -> bool:
    """To glide there; or else it is as high as it will get."""
    spare = height_over(jelly, place) - abs(across_to(jelly, place)) * _GLIDE
    return spare > jelly.scale or (jelly.velocity - jelly.carried_velocity).dot(jelly.up) < _CREST


def _is_in_another_wind(world: World, jelly: Jelly, left: FanToy, place: Vec2d) -> bool:
    """At the place, so that a row of fans can be crossed without landing."""
    others = (wind for wind in world.winds if wind is not left.wind)
    is_there = abs(across_to(jelly, place)) < 1
    return is_there and any(wind.pressure_on(jelly.centre, jelly.scale) for wind in others)


def _catch(world: World, jelly: Jelly, wheel: WheelToy) -> Commands:
    while not (jelly.stuck and _is_on(jelly, wheel)):
        axle = wheel.stance.origin
        way, gap = sign(across_to(jelly, axle)), (axle - jelly.centre).length - wheel.spec.radius
        reach = world.tuning.senses.reach * jelly.scale
        drop = clearance(world, jelly, jelly.centre + jelly.right * way, jelly.down, reach)
        wants_jump = gap < _LEAPING_RANGE * jelly.scale or drop == reach
        is_jumping = jelly.leap is not None or (wants_jump and not jelly.player.command.jump)
        sticks = any(surface.body is wheel.body for surface in jelly.surfaces[:1])
        tilt = tilt_for(world, jelly, across_to(jelly, axle) * 5)
        yield Command(x=tilt, jump=is_jumping and not sticks, stick=sticks)


def _ride_to_top(jelly: Jelly, wheel: WheelToy, place: Vec2d) -> Commands:
    """There it crawls up until it has something to jump from, and jumps."""
    while (footing := jelly.support) and _is_on(jelly, wheel):
        outward = (jelly.centre - wheel.stance.origin).normalized()
        onward = jelly.right * sign(across_to(jelly, place))
        is_fair = footing.normal.dot(jelly.up) > 0 and footing.normal.dot(onward) > _FAIR_PUSH
        is_high = outward.dot(jelly.up) > _NEAR_TOP
        is_ready = is_high and is_fair and not jelly.player.command.jump
        yield Command(y=float(is_high and not is_fair), jump=is_ready, stick=True)


def _is_on(jelly: Jelly, wheel: WheelToy) -> bool:
    return jelly.support is not None and jelly.support.body is wheel.body


def _tilt_toward(world: World, jelly: Jelly, place: Vec2d) -> float:
    if jelly.planet:
        return tilt_for(world, jelly, across_to(jelly, place) * 5)
    return tilt_to_land(world, jelly, *place)


def _nearest(world: World, jelly: Jelly, kind: type[Kind]) -> Kind | None:
    toys = (toy for toy in world.signals.machines if isinstance(toy, kind))
    return min(toys, key=lambda toy: (jelly.centre - toy.position).length, default=None)
