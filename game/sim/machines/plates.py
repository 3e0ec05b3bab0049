"""A plate lies flush with the ground, so it has no body, and nothing can catch on it."""

import math

import shapely
from pymunk import Vec2d

from game.level.machines import Plate
from game.sim.machines.passers import passers_near
from game.sim.machines.senders import Sensor, ride_planet
from game.sim.machines.weighing import Rider, riders_of, weight_of
from game.sim.toys.siting import seated_track
from game.sim.world import World

_BUSY_TICKS, _CALM_TICKS = 2, 20  # between weighings: while something moves near it, and otherwise
_ENOUGH = 0.995  # of its weight
_NEAR = 4.0  # tiles past its ends
_RIM = 0.3  # tiles at each end that feel nothing, so that what lies beside it does not count
_PAD_STEP = 0.5  # tiles between the points of its outline


class PlateToy(Sensor[Plate]):
    """It lies along its track."""

    kept = (*Sensor.kept, "load", "riders")
    rising_ticks, falling_ticks = 4, 12  # a bounce is over sooner, and so is a wobble or a lollop
    gauges = ("load",)
    load: float = 0.0  # as a share of its weight; it may be over 1
    riders: tuple[Rider, ...] = ()
    pad: shapely.LineString  # in its own axes


def build_plate(world: World, plate: Plate) -> PlateToy:
    track = seated_track(world, plate, plate.width)
    toy = PlateToy(plate, (plate.width, 0.4), [], track)
    rim, steps = min(_RIM, track.length / 2), math.ceil(plate.width / _PAD_STEP)
    distances = (rim + (track.length - 2 * rim) * step / steps for step in range(steps + 1))
    feet = (track.at(distance, 0).origin for distance in distances)
    toy.pad = shapely.LineString([toy.stance.resolve(foot - toy.stance.origin) for foot in feet])
    return toy


def sense_plate(world: World, toy: PlateToy) -> bool:
    """While it is paused so is all that lies on it, and it stays as it is."""
    if not toy.awake and world.tick:
        return toy.is_sending
    ride_planet(world, toy)
    if not _is_due(world, toy):
        return toy.is_sending
    toy.riders = tuple(riders_of(world, toy.stance, toy.pad, toy.riders))
    toy.load = sum(weight_of(world, rider) for rider in toy.riders) / toy.spec.weight
    return toy.judge(world, toy.load >= _ENOUGH, _BUSY_TICKS)


def is_holding_plate(world: World, rider: Rider) -> bool:
    """Whether it weighs on one that could rise again."""
    plates = (each for each in world.signals.machines if isinstance(each, PlateToy))
    return any(rider in plate.riders and not plate.is_latched for plate in plates)


def way_onto_plate(world: World, rider: Rider, place: Vec2d) -> Vec2d | None:
    """From a place to over the plate that something rests on, if it is not over it already."""
    for plate in world.signals.machines:
        # One that has latched weighs no more, so its riders may be long gone.
        if isinstance(plate, PlateToy) and rider in plate.riders and not plate.is_latched:
            aside = plate.stance.resolve(place - plate.stance.origin).x
            if (beyond := abs(aside) - max(0.0, plate.spec.width / 2 - 2 * _RIM)) > 0:
                return plate.stance.right * -math.copysign(beyond, aside)
    return None


def _is_due(world: World, toy: PlateToy) -> bool:
    if world.tick % _BUSY_TICKS:
        return False
    is_due = toy.doubted_ticks or world.tick % _CALM_TICKS == 0
    return bool(is_due or passers_near(world, *toy.stance.origin, toy.spec.width / 2 + _NEAR))
