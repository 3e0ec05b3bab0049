"""Keeping still, on whatever it is on or in, until there is room to go on."""

from game.pilot.orbit_steering import across_to, height_over, toward
from game.pilot.steering import Commands, tilt_against_current
from game.sim.command import Command
from game.sim.jelly.state import Jelly
from game.sim.world import World

_EAGERNESS = 5.0  # /s
_SUBMERGED = 0.95  # share of it
_FORESIGHT = 0.15  # seconds


def can_stay(jelly: Jelly) -> bool:
    return bool(jelly.support or jelly.grip or jelly.afloat) and not (jelly.leap or jelly.corking)


def stay(world: World, jelly: Jelly) -> Commands:
    """For ever. Under water it taps melt to hold its depth."""
    place, is_diving = jelly.centre, jelly.wet > _SUBMERGED
    while True:
        if jelly.support and jelly.support.velocity.length:  # it is being carried
            place = jelly.centre
        rise = height_over(jelly, place) + jelly.velocity.dot(jelly.up) * _FORESIGHT
        melt = rise > 0 if is_diving else jelly.melted and not jelly.afloat
        if jelly.is_holding_on:
            yield Command(stick=True)
        elif jelly.planet:
            yield Command(x=toward(world, jelly, place).x, melt=melt)
        else:
            speed = across_to(jelly, place) * _EAGERNESS
            yield Command(x=tilt_against_current(world, jelly, speed), melt=melt)
