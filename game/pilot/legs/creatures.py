"""The legs of a route that make use of a creature, and how any other leg gets past one."""

import itertools
from dataclasses import replace
from typing import TypeVar

from pymunk import Vec2d

from game.level.creatures import Creature
from game.level.things import Hint
from game.pilot.lateness import MOST_LATE
from game.pilot.legs.kin import collect
from game.pilot.orbit_steering import toward
from game.pilot.steering import Commands, in_flight, tilt_for, tilt_to_land
from game.sim.command import IDLE, Command
from game.sim.creatures.creature import CreatureToy
from game.sim.creatures.nibbler import NibblerToy
from game.sim.creatures.pitcher import SWALLOWING_TICKS, PitcherToy, flight
from game.sim.jelly.state import Jelly
from game.sim.world import World

Kind = TypeVar("Kind", bound=CreatureToy[Creature])

_LEAD = 0.25  # seconds that a jump takes to get to a nibbler
_UNDER = 1.2  # tiles across
_FLIGHT_STEPS, _STEP_TICKS = 90, 2  # of each flight that it thinks through
_CHOICE_TICKS = 3  # between the moments that it chooses from


def foiling(creatures: list[CreatureToy[Creature]], jelly: Jelly, command: Command) -> Command:
    """The command, with whatever is held against those that threaten."""
    foils = [toy.spec.traits.foil for toy in creatures if toy.threatens(jelly)]
    return replace(command, melt="melt" in foils, stick="stick" in foils) if foils else command


def bait(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Stand at the place until one of its kin has been taken. Ignores `size`."""
    size = len(world.members_of(jelly.player))
    while len(world.members_of(jelly.player)) >= size:
        yield Command(x=_tilt_to(world, jelly, Vec2d(to.x, to.y)))


def bump(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Jump at the nibbler nearest the place until it lets go, and catch what it drops."""
    toy = nearest(world, NibblerToy, Vec2d(to.x, to.y))
    if toy is None or not toy.held:
        return
    kin = toy.held[0]
    while kin.hold:
        place = toy.body.position + (toy.body.velocity - jelly.carried_velocity) * _LEAD
        is_under = abs((place - jelly.centre).dot(jelly.right)) < _UNDER * jelly.scale
        is_pressing = is_under and not (in_flight(jelly) or jelly.command.jump)
        yield Command(x=_tilt_to(world, jelly, place), jump=is_pressing or jelly.leap is not None)
    while kin.is_floating:
        yield IDLE
    yield from collect(world, jelly, Hint(*kin.centre))


def shoot(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Be gulped by the nearest pitcher, and be spat at the place. Ignores `size`."""
    if (toy := nearest(world, PitcherToy, jelly.centre)) is None:
        return
    while not jelly.hold:
        is_sunk = jelly.swimming and (toy.body.position - jelly.centre).dot(jelly.down) > 0
        yield Command(x=_tilt_to(world, jelly, toy.body.position), melt=is_sunk)
    yield IDLE  # so that its press is a new one
    moment = _best_moment(world, toy, Vec2d(to.x, to.y)) - MOST_LATE // 2
    while jelly.hold:
        yield Command(jump=toy.mood_ticks >= moment)
    while in_flight(jelly) and not jelly.hold:
        is_steered = toy.spec.sway and not jelly.planet  # or else the flight is exact
        yield Command(x=tilt_to_land(world, jelly, to.x, to.y)) if is_steered else IDLE


def _best_moment(world: World, toy: PitcherToy, place: Vec2d) -> int:
    """In ticks after the gulp. A crowd has all got in by the first."""

    def miss(ticks: int) -> float:
        path = flight(world, toy, toy.aim_after(ticks), _STEP_TICKS)
        gaps = ((point - place).length for point in itertools.islice(path, _FLIGHT_STEPS))
        return round(min(gaps, default=0.0), 1)

    first = SWALLOWING_TICKS + MOST_LATE
    moments = range(first, toy.patience - MOST_LATE, _CHOICE_TICKS) if toy.spec.sway else ()
    return min(moments, key=miss, default=0 if toy.spec.stings else first)


def nearest(world: World, kind: type[Kind], place: Vec2d) -> Kind | None:
    toys = (toy for toy in world.toys if isinstance(toy, kind))
    return min(toys, key=lambda toy: (toy.body.position - place).length, default=None)


def _tilt_to(world: World, jelly: Jelly, place: Vec2d) -> float:
    if jelly.planet:
        return toward(world, jelly, place).x
    return tilt_for(world, jelly, (place.x - jelly.centre.x) * 5)
