"""The legs of a route that depend on where a toy has got to."""

import math

from pymunk import Vec2d

from game.level.creatures import Creature
from game.level.things import Beetle, Hint, Thing
from game.pilot.legs.creatures import foiling
from game.pilot.legs.ground import run
from game.pilot.legs.orbit import walk
from game.pilot.legs.soft_creatures import get_past
from game.pilot.orbit_steering import across_to, height_over
from game.pilot.steering import Commands, in_flight, sign, tilt_for, tilt_to_land
from game.sim.command import IDLE, Command
from game.sim.creatures.kinds import creatures_in
from game.sim.jelly.state import Jelly
from game.sim.toys.stance import Stance
from game.sim.toys.toy import Toy
from game.sim.world import World

_NEAR = 25  # tiles to the side of a place, within which a toy may have to do with it
_TAKE_OFF = 3.8  # tiles short of a beetle
_UPHILL = 0.25  # sine of the slope that it is on
_CLEARANCE = 1.0  # tiles above its middle


def wait(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Stand until a toy comes within `size` of the place. One already there is let go."""
    place = Vec2d(to.x, to.y)
    near = [toy.body for toy in _toys_near(world, place)]
    while (
        jelly.support is None
        or abs(jelly.pace) > 1
        or not any(
            to.size / 3 < (place - body.position).length < to.size
            and body.velocity.dot(place - body.position) > 0
            for body in near
        )
    ):
        yield IDLE


def ride(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Stick to a moving thing until it has carried the jelly within `size` of the place."""
    while (jelly.centre - (to.x, to.y)).length > to.size:
        yield Command(stick=True)


def swing(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Catch what is overhead, and let go over the place. Ignores `size`."""
    place = Vec2d(to.x, to.y)
    way = sign(across_to(jelly, place))
    yield Command(jump=True)
    while not (jelly.stuck and jelly.support):
        yield Command(jump=True, stick=jelly.velocity.dot(jelly.up) > -5)
    while (short := across_to(jelly, place) * way) > 0.9:
        if short < 2.5 and jelly.velocity.dot(jelly.right) * way < 0:
            break  # it hangs on the near side of the bob, and this is as far as it will get
        yield Command(stick=True)
    yield IDLE
    yield from walk(world, jelly, to) if jelly.planet else run(world, jelly, Hint(to.x + way, to.y))


def slam(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Jump and slam until down at the place. Given a `size`, firm up that far above it."""
    place = Vec2d(to.x, to.y)
    while height_over(jelly, place) > 1.5:
        yield Command(x=tilt_for(world, jelly, across_to(jelly, place) * 5), jump=True)
        while jelly.leap:
            yield Command(x=tilt_for(world, jelly, across_to(jelly, place) * 5), jump=True)
        while jelly.support is None or jelly.velocity.dot(jelly.down) > 3:
            yield Command(melt=not to.size or height_over(jelly, place) > to.size)
        yield IDLE


def dodge(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Run to the place, jumping beetles and foiling creatures on the way. Ignores `size`."""
    place = Vec2d(to.x, to.y)
    way = sign(across_to(jelly, place))
    beetles = [toy for toy in _toys_near(world, place) if _is_jumped(toy.spec)]
    creatures = creatures_in(world)
    while across_to(jelly, place) * way > 0 or in_flight(jelly):
        yield from get_past(world, jelly, creatures, place)
        close = [toy.stance for toy in beetles if _is_close_ahead(jelly, toy.body.position, way)]
        pressing = bool(close) and jelly.support is not None and not jelly.player.command.jump
        if jelly.leap and any(_looms(jelly, beetle, way) for beetle in close):
            tilt = -way
        elif jelly.support:
            tilt = way
        elif jelly.planet:
            tilt = tilt_for(world, jelly, (across_to(jelly, place) + way) * 5)
        else:
            tilt = tilt_to_land(world, jelly, to.x + way, to.y)
        yield foiling(creatures, jelly, Command(x=tilt, jump=pressing or jelly.leap is not None))


def _is_jumped(spec: Thing) -> bool:
    return isinstance(spec, Beetle) or (isinstance(spec, Creature) and spec.traits.foil == "jump")


def _is_close_ahead(jelly: Jelly, beetle: Vec2d, way: float) -> bool:
    ahead, rise = across_to(jelly, beetle) * way, max(0.0, -height_over(jelly, beetle))
    is_near = (beetle - jelly.centre).length < 2 * _TAKE_OFF  # and not across a hollow planet
    return is_near and ahead > 0 and math.hypot(ahead, rise) < _TAKE_OFF


def _looms(jelly: Jelly, beetle: Stance, way: float) -> bool:
    """Uphill, a jump at full speed stays too near the slope, so it hangs back until it is clear."""
    is_uphill = not jelly.planet and beetle.right.y * way > _UPHILL
    return is_uphill and (jelly.centre - beetle.origin).dot(beetle.up) < _CLEARANCE


def _toys_near(world: World, place: Vec2d) -> list[Toy[Thing]]:
    near = (t for t in world.toys if t.acts_from_afar or abs(t.spec.x - place.x) < _NEAR)
    return [toy for toy in near if toy.bodies]
