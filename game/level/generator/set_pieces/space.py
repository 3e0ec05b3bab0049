"""Set pieces for orbit levels. Each starts and ends on a still, plain planet."""

import math

from game.level.generator.chain import (
    PULL_PER_RADIUS,
    Chain,
    jump_height,
    least_field,
    shore,
    toward,
)
from game.level.generator.set_pieces.land import scaled
from game.level.generator.sketch import STANDING
from game.level.grid import Point
from game.level.things import Belt, Moon, Planet, Target

# The steepest headings for these, in degrees, since the screen is wider than it is tall.
_LONG_HOP, _FLIGHT = 35, 15
_QUAY_REACH = 6.0  # tiles; a field any deeper would pull the jelly back off a ferry


def haven(chain: Chain, most_turn: float = 45) -> None:
    chain.turn(most_turn)
    chain.hop_to(chain.plain_radius())


def stepping_stones(chain: Chain, heat: float) -> None:
    for _ in range(chain.dice.roll(1, 3)):
        chain.turn()
        chain.hop_to(chain.dice.roll(scaled(heat, 6, 5), 8) / 2)
    haven(chain)


def spinners(chain: Chain, heat: float) -> None:
    way = chain.dice.pick((-1, 1))
    for index in range(chain.dice.roll(1, 2)):
        chain.turn()
        spin = way * (-1) ** index * chain.dice.roll(30, scaled(heat, 40, 70))
        chain.hop_to(chain.dice.roll(7, 10) / 2, spin=spin)
    haven(chain)


def ice_worlds(chain: Chain, heat: float) -> None:
    for _ in range(chain.dice.roll(1, 2)):
        chain.turn()
        chain.hop_to(chain.dice.roll(7, 13) / 2, surface="slick")
    haven(chain)


def thorn_world(chain: Chain, heat: float) -> None:
    """Spikes bar both ways round, so one arc has to be jumped."""
    heading, radius = chain.turn(30), chain.dice.roll(11, 14) / 2
    arc = round(math.degrees(chain.dice.between(1.6, 1.9 + 0.5 * heat) / radius))
    chain.hop_to(radius, spikes=arc, spikes_at=heading + 90, spike_arcs=2)
    side, clear = chain.dice.pick((-1, 1)), arc / 2 + math.degrees(1.4 / radius)
    chain.hint("walk", toward(chain.centre, heading + side * (90 + clear), radius))
    chain.hint("vault", toward(chain.centre, heading + side * (90 - clear), radius))
    for way in (-90, 90):
        chain.gem(toward(chain.centre, heading + way, radius + 3.8))
    chain.hop_to(5)


def giant(chain: Chain, heat: float) -> None:
    """A planet big enough to have a horizon, and one that pulls hard enough to leave it by."""
    chain.turn(steepest=_LONG_HOP)
    radius = chain.dice.roll(18, 24) / 2
    chain.hop_to(radius, gap=8)
    arrival, heading = chain.arrival, chain.turn(30)
    long_way = math.remainder(heading - arrival, 360)
    long_way -= math.copysign(360, long_way)
    for step in range(2, 7):  # a detour
        chain.gem(toward(chain.centre, arrival + long_way * step / 8, radius + 0.9))
    chain.hop_to(radius / 2 + 2)
    haven(chain, 30)


def ocean_world(chain: Chain, heat: float) -> None:
    chain.turn()
    planet = chain.hop_to(chain.dice.roll(7, 9) / 2, ocean=chain.dice.roll(5, 7) / 2)
    for way in (-90, 90):
        chain.gem(toward(chain.centre, chain.heading + way, planet.radius + 0.7))
    haven(chain)


def asteroid_belt(chain: Chain, heat: float) -> None:
    """The belt runs just overhead, and both neighbours' fields are kept clear of it."""
    chain.turn(30)
    radius = chain.dice.roll(9, 11) / 2
    planet = chain.hop_to(radius, gap=chain.here.field - shore(chain.here) + 3.6)
    chain.add(Belt(planet.x, planet.y, radius + 2.55, 1.25, scaled(heat, 100, 130)))
    chain.hop_to(8, lowest_edge=3.3)
    haven(chain, 30)


def launch_pad(chain: Chain) -> Planet:
    """A planet whose field is so shallow that any full jump leaves it."""
    chain.turn(steepest=_FLIGHT)
    chain.hop_to(4)
    chain.turn(25, _FLIGHT)
    chain.gems_round(chain.heading)
    x, y = toward(chain.centre, chain.heading, 15.6)
    pad = chain.land_on(Planet(x, y, 6, field=8.8, falloff="none"), chain.heading + 180)
    chain.flag()
    chain.teach("A thin field: a full jump flies free")
    return pad


def ferry(chain: Chain, heat: float) -> None:
    """A planet on an orbit carries the jelly over a gulf."""
    while chain.here.field - chain.here.radius > _QUAY_REACH:
        haven(chain)
    chain.flag()
    dice, start = chain.dice, chain.here
    heading, radius, swing = chain.turn(20), 3.5, dice.roll(6, 8)
    dock = start.radius + 6.8 + radius
    hub = toward(chain.centre, heading, dock + swing)
    period = dice.pick((-1, 1)) * round(swing * (1.55 - 0.35 * heat), 1)
    x, y = toward(hub, heading + dice.roll(0, 359), swing)
    field = round(least_field(radius), 1)
    chain.gems_round(heading)
    carrier = Planet(
        x, y, radius, field=field, falloff="none", period=period, orbit_x=hub[0], orbit_y=hub[1]
    )
    chain.land_on(carrier, heading + 180)
    chain.flag()
    chain.gem(toward(hub, heading + math.copysign(90, -period), swing + radius + 1))
    x, y = toward(hub, heading, swing + radius + 6.8 + 5)
    chain.land_on(Planet(x, y, 5, field=round(least_field(5), 1), falloff="none"), heading + 180)


def slingshot(chain: Chain, heat: float) -> None:
    """From a planet that lets go of any jump, round a sun, to one that reaches far to catch."""
    dice, pad = chain.dice, launch_pad(chain)
    side = -1 if chain.heading > 0 else 1  # the sun bends the way back toward the east
    heading, radius = chain.heading - side * 20, dice.roll(8, 9) / 2
    x, y = toward(toward(chain.centre, heading, 18), heading + side * 90, radius + 4.6)
    sun = Planet(x, y, radius, field=13, surface="sun")
    chain.planets.append(sun)
    path = _flight(pad, heading, sun)
    for place in path[8::14]:
        chain.gem(place)
    (last_x, last_y), end = path[-2], path[-1]
    chain.heading = round(math.degrees(math.atan2(end[1] - last_y, end[0] - last_x)))
    aim = toward(chain.centre, heading, 9)
    catcher = Planet(*toward(end, chain.heading, 8.5), 6, field=13, falloff="none")
    chain.land_on(catcher, chain.heading + 180, aim)


def _flight(pad: Planet, heading: float, sun: Planet) -> list[Point]:
    """Where a full jump goes, tick by tick, from the edge of the pad's field to the sun's."""
    climb = pad.field - pad.radius - STANDING
    speed = math.sqrt(2 * PULL_PER_RADIUS * pad.radius * (jump_height(pad.radius) - climb))
    (x, y), (vx, vy) = toward((pad.x, pad.y), heading, pad.field), toward((0, 0), heading, speed)
    path, entered = [], False
    while (distance := math.dist((x, y), (sun.x, sun.y))) < sun.field or not entered:
        entered = distance < sun.field
        pull = PULL_PER_RADIUS * sun.radius**3 / distance**3 / 60 * entered
        vx, vy = vx + (sun.x - x) * pull, vy + (sun.y - y) * pull
        x, y = x + vx / 60, y + vy / 60
        path.append((round(x, 2), round(y, 2)))
    return path


def grow_to_reach(chain: Chain, heat: float) -> None:
    """Even at its smallest it pulls hard enough to catch a jump that tries to fly past."""
    chain.turn(steepest=_LONG_HOP)
    largest = chain.dice.roll(21, 23) / 2
    chain.hop_to(6, min_radius=6, max_radius=largest)
    chain.teach("Hold {grow} to grow the planet")
    chain.resize(largest)
    chain.turn(30, _LONG_HOP)
    chain.hop_to(chain.dice.roll(12, 14) / 2)


def shrink_to_escape(chain: Chain, heat: float) -> None:
    chain.turn(25)
    radius = chain.dice.roll(13, 14) / 2
    chain.hop_to(radius, min_radius=2, max_radius=radius, field=radius + 8)
    chain.teach("Too heavy! Hold {shrink} to shrink it")
    chain.resize(2)
    chain.turn(25)
    # Its weak field reaches deep into the heavy one's, and wins only once that is weaker still.
    x, y = toward(chain.centre, chain.heading, radius + 12)
    for height in (3, 5, 7):
        chain.gem(toward(chain.centre, chain.heading, radius + height))
    chain.land_on(Planet(x, y, 2.8, field=radius + 6.5, falloff="none"), chain.heading + 180)
    chain.turn(25)
    chain.hop_to(5.5)


def moon_lock(chain: Chain, heat: float) -> None:
    """A finale: the goal opens when the moon has been let out as far as the ring.

    A lucky bump can do that too, so it does not count as the piece that needs resizing.
    """
    dice = chain.dice
    launch_pad(chain)
    x, y = toward(chain.centre, chain.heading, 26)
    chain.land_on(Planet(x, y, 5, 3.6, 5.6, field=17.5), chain.heading + 180)
    chain.add(Moon(*toward(chain.centre, dice.roll(0, 359), 8.6), clockwise=dice.chance(0.5)))
    ring = toward(chain.centre, chain.heading + dice.roll(-70, 70), 12.5)
    chain.add(Target(*ring, radius=2.3 - round(heat, 1) / 2))
    chain.teach("{shrink} {grow} Steer the moon into the ring")
    chain.hint("herd", ring)
