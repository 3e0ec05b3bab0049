"""A plate lies flush with the ground, so it has no body, and nothing can catch on it."""

import math

import shapely

from game.level.machines import Plate
from game.sim.machines.machine import Machine
from game.sim.machines.senders import ride_planet
from game.sim.machines.weighing import weight_on
from game.sim.toys.siting import seated_track
from game.sim.toys.toy import TrackedToy
from game.sim.world import World

_WEIGHING_TICKS = 2  # between weighings
_PRESSING_TICKS = 4  # for which a load must stay; a bounce is over sooner
_RISING_TICKS = 12  # and for which it must be gone; so is a wobble or a lollop
_FIRST_TICKS = 30  # in which what was put just over it comes down
_ENOUGH = 0.995  # of its weight
_PAD_STEP = 0.5  # tiles between the points of its outline


class PlateToy(Machine[Plate], TrackedToy[Plate]):
    """It lies along its track."""

    kept = (*Machine.kept, "load", "doubted_ticks")
    load: float = 0.0  # as a share of its weight; it may be over 1
    doubted_ticks: int = 0  # for which its load has said otherwise
    pad: shapely.LineString  # in its own axes


def build_plate(world: World, plate: Plate) -> PlateToy:
    track = seated_track(world, plate, plate.width)
    toy = PlateToy(plate, (plate.width, 0.4), [], track)
    steps = max(1, math.ceil(track.length / _PAD_STEP))
    feet = (track.at(track.length * step / steps, 0).origin for step in range(steps + 1))
    toy.pad = shapely.LineString([toy.stance.resolve(foot - toy.stance.origin) for foot in feet])
    return toy


def sense_plate(world: World, toy: PlateToy) -> bool:
    """While it is paused so is all that lies on it, and it stays as it is."""
    ride_planet(world, toy)
    if world.tick and (world.tick % _WEIGHING_TICKS or not toy.awake):
        return toy.is_sending
    is_landing = world.tick == 0 or (world.tick < _FIRST_TICKS and toy.is_sending)
    toy.load = weight_on(world, toy.stance, toy.pad, is_landing) / toy.spec.weight
    is_pressed = toy.load >= _ENOUGH
    toy.doubted_ticks = toy.doubted_ticks + _WEIGHING_TICKS if is_pressed != toy.is_sending else 0
    if toy.doubted_ticks < (_PRESSING_TICKS if is_pressed else _RISING_TICKS) and world.tick:
        return toy.is_sending
    toy.doubted_ticks = 0
    return is_pressed
