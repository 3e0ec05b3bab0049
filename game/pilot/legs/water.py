"""The legs of a route through water."""

import pymunk

from game.level.things import Crate, Hint, Raft
from game.pilot.legs.ground import jump
from game.pilot.steering import (
    Commands,
    current_at,
    in_flight,
    sign,
    tilt_against_current,
    tilt_to_land,
)
from game.sim.command import Command
from game.sim.jelly.state import Jelly
from game.sim.world import World

_SUNK = 1.0  # tiles under the surface; no skip dips this far
_FORESIGHT = 0.15  # seconds; without it, late hands swing a glide by several tiles
_SLACK = 0.4  # tiles either way, so that it taps at a thumb's pace and not every tick
_RUN_UP = 4.5  # tiles from the middle of a crate
_BOARDING_GAP = 1.5  # tiles from its side
_FALLEN_SHORT = 4.0  # tiles under where a cork was to land
_UNDERSIDE = -0.85  # cosine from up
_SETTLING_TICKS = 30
_BRISK = 3.0  # tiles/s; a current that is worth riding
_WAVE_TICKS = 60  # for which it waits for one


def swim(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Swim to the place, and stay until there is a surface to jump from. `size` is unused."""
    while not (_has_swum_to(world, jelly, to.x) and _can_jump_from_water(jelly)):
        yield Command(x=_tilt_toward(world, jelly, to.x))


def surf(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Let a current carry it to within `size` of the place, and make its own way if none does."""
    waited = 0
    while (jelly.centre - (to.x, to.y)).length > max(to.size, 1.0):
        way = sign(to.x - jelly.centre.x)
        is_carried = min(current_at(world, jelly) * way, jelly.velocity.x * way) > _BRISK
        waited = 0 if is_carried else waited + 1
        yield Command(x=way if waited > _WAVE_TICKS else 0.0)


def dive(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Melt until as far along and as deep as the place. `size` is unused."""
    way = sign(to.x - jelly.centre.x)
    while (to.x - jelly.centre.x) * way > 0.5 or jelly.centre.y > to.y + 0.3:
        tilt = _tilt_toward(world, jelly, to.x)
        yield Command(x=tilt, y=sign(to.y - jelly.centre.y), melt=True)


def glide(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Swim along under water, tapping melt to hold the place's depth. `size` is unused."""
    way = sign(to.x - jelly.centre.x)
    while (to.x - jelly.centre.x) * way > 0:
        heading_for = jelly.centre.y + jelly.velocity.y * _FORESIGHT
        slack = -_SLACK if jelly.player.command.melt else _SLACK
        yield Command(x=way, melt=heading_for > to.y + 0.3 + slack)


def cork(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Let go of melt, shoot out of the water and land on the place. `size` is unused."""
    depths = Hint(*jelly.centre)
    while True:
        yield Command()
        while jelly.corking or in_flight(jelly):
            yield Command(x=0.0 if jelly.wet else tilt_to_land(world, jelly, to.x, to.y))
        if not jelly.swimming or jelly.centre.y > to.y - _FALLEN_SHORT:
            return
        yield from sink(world, jelly, depths)  # something afloat was in the way


def sink(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Melt and drop to the place's height, keeping over it. `size` is unused."""
    while jelly.centre.y > to.y:
        yield Command(x=_tilt_toward(world, jelly, to.x), y=-1.0, melt=True)


def rise(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Float or shoot up to the place's height, keeping under it. `size` is unused."""
    while jelly.centre.y < to.y:
        yield Command(x=_tilt_toward(world, jelly, to.x))


def skip(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Slide and skim until past the place, or sunk below it. `size` is unused."""
    way = sign(to.x - jelly.centre.x)
    while (to.x - jelly.centre.x) * way > 0 and jelly.centre.y > to.y - _SUNK:
        yield Command(x=way, melt=True)


def ferry(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Push the nearest crate or raft to the place and board it. `size` caps the speed, if set."""
    if (cargo := _float_nearest(world, jelly.centre)) is None:
        return
    way = sign(to.x - cargo.position.x)
    tilt = min(1.0, to.size / world.tuning.swim.speed) or 1.0
    while (to.x - cargo.position.x) * way > 0:
        if (jelly.centre.x - cargo.position.x) * way > 1 and _can_jump_from_water(jelly):
            behind = Hint(cargo.position.x - way * _RUN_UP, to.y)  # it has slipped under or over
            yield from jump(world, jelly, behind)
            yield from swim(world, jelly, behind)
        while _is_under(jelly, cargo):
            yield Command(x=-way)
        yield Command(x=way * tilt)
    yield from _board(world, jelly, cargo)


def board(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Get onto the crate or raft that is nearest to the place. `size` is unused."""
    if cargo := _float_nearest(world, pymunk.Vec2d(to.x, to.y)):
        yield from _board(world, jelly, cargo)


def _float_nearest(world: World, place: pymunk.Vec2d) -> pymunk.Body | None:
    floats = (toy.body for toy in world.toys if isinstance(toy.spec, Crate | Raft))
    return min(floats, key=lambda body: (body.position - place).length, default=None)


def _board(world: World, jelly: Jelly, cargo: pymunk.Body) -> Commands:
    """Leap on, and wait for it to come back up: a jump from something that is sinking is short."""
    (hull,) = cargo.shapes
    while not _is_aboard(jelly, cargo):
        side = sign(jelly.centre.x - cargo.position.x)
        reach = (hull.bb.right - hull.bb.left) / 2 + _BOARDING_GAP
        if world.level.terrain.is_inside(*(cargo.position + (side * reach, 0))):
            side = -side  # it lies against a quay
        yield from swim(world, jelly, Hint(cargo.position.x + side * reach, cargo.position.y))
        deck = Hint(cargo.position.x + side * max(0, reach - 4), hull.bb.top + 0.7)
        yield from jump(world, jelly, deck)
        for _ in range(_SETTLING_TICKS):
            yield Command(x=_tilt_toward(world, jelly, cargo.position.x))


def _is_under(jelly: Jelly, cargo: pymunk.Body) -> bool:
    return any(s.body is cargo and s.normal.y < _UNDERSIDE and s.gap < 0.3 for s in jelly.surfaces)


def _is_aboard(jelly: Jelly, cargo: pymunk.Body) -> bool:
    footing = jelly.last_support
    return footing is not None and footing.body is cargo


def _tilt_toward(world: World, jelly: Jelly, x: float) -> float:
    return tilt_against_current(world, jelly, (x - jelly.centre.x) * 6)


def _has_swum_to(world: World, jelly: Jelly, x: float) -> bool:
    """Or has been swept past it, by more than it can swim against."""
    past = jelly.centre.x - x
    return abs(past) <= 0.6 or current_at(world, jelly) * sign(past) > world.tuning.swim.speed


def _can_jump_from_water(jelly: Jelly) -> bool:
    return jelly.last_support is not None and abs(jelly.velocity.y) < 5
