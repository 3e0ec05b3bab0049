"""The legs of a route over land."""

from pymunk import Body, Vec2d

from game.level.things import Hint
from game.pilot.orbit_steering import across_to
from game.pilot.steering import (
    BLOCKED_TICKS,
    Commands,
    drift_to_land,
    in_flight,
    sign,
    tilt_against_current,
    tilt_to_land,
)
from game.sim.command import IDLE, Command
from game.sim.jelly.senses import clearance
from game.sim.jelly.state import Jelly
from game.sim.tuning import TICK
from game.sim.world import World

_GRABBING_RANGE = 3.0  # tiles; sticking any sooner could catch what it jumped from
_CRAWLED = 0.8  # tiles from its place
_BOUNCE_TICKS = 5  # one bounce may renew its throw for this long
_HOP_TICKS = 4  # a low hop meets the wall before any ceiling


def run(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Roll to the place, steering if the ground falls away, and jumping if it is stopped."""
    way, blocked = sign(to.x - jelly.centre.x), 0
    while (to.x - jelly.centre.x) * way > 0:
        blocked = blocked + 1 if abs(jelly.velocity.x) < 1 and jelly.last_support else 0
        if blocked > BLOCKED_TICKS:  # an earlier leg fell short of a step or a bank
            yield from jump(world, jelly, to)
        airborne = in_flight(jelly) and jelly.centre.y > to.y
        yield Command(x=tilt_to_land(world, jelly, to.x, to.y) if airborne else way)
        if airborne and abs(to.x - jelly.centre.x) < 0.5:
            break
    while jelly.last_support is None:
        yield Command(x=tilt_to_land(world, jelly, to.x, to.y))


def jump(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Jump to the place or, given a `size`, onto a toy within that distance of it."""
    way = sign(to.x - jelly.centre.x)
    if jelly.player.command.jump:
        yield Command(x=way)
    while not jelly.leap:
        yield Command(x=way, jump=True)
    while in_flight(jelly) and not (jelly.leap and jelly.leap.sprung):
        tilt = (
            drift_to_land(world, jelly, to) if to.size else tilt_to_land(world, jelly, to.x, to.y)
        )
        yield Command(x=tilt, jump=jelly.leap is not None)


def climb(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Stick and push toward the place, jumping first for a ceiling, until within `size`."""
    way = sign(to.x - jelly.centre.x)
    headroom = clearance(world, jelly, jelly.centre, jelly.up, 5.0)
    ahead = jelly.centre, jelly.centre + jelly.right * (3 * way)
    met = (hit.shape for hit in world.physics.space.segment_query(*ahead, 0.0, jelly.footholds))
    skins = world.softs.patches
    is_wall = any(shape and (shape in skins or not _is_loose(shape.body)) for shape in met)
    if headroom < 5 and not is_wall and not jelly.stuck:  # a ceiling to jump for
        while not (jelly.stuck and jelly.support and jelly.support.normal.y < 0):
            yield Command(jump=True, stick=jelly.support is None)
    blocked, touching = 0, world.tuning.senses.touching
    while not _has_crawled_to(jelly, to):
        is_on_ball = any(
            _is_loose(s.body) and not s.soft and s.gap < touching for s in jelly.surfaces
        )
        blocked = blocked + 1 if is_on_ball and jelly.velocity.length < 1 else 0
        if blocked > BLOCKED_TICKS:  # a stray ball lies at the foot of the wall: hop over it
            yield from [Command(x=way, jump=True)] * _HOP_TICKS
        is_on_vine = jelly.grip and not jelly.grip.vine.spec.is_slung  # that hangs down the wall
        yield Command(y=1.0, stick=True) if is_on_vine else Command(x=way, stick=True)


def _has_crawled_to(jelly: Jelly, to: Hint) -> bool:
    """Near it, and not still bent round a corner, from which it could slip back."""
    offset, surface = jelly.centre - (to.x, to.y), jelly.support
    if offset.length > max(to.size, _CRAWLED):
        return False
    is_nearing = surface and offset.dot(surface.forward) * jelly.crawl.direction < -_CRAWLED / 3
    is_on_corner = surface and min(abs(surface.normal.x), abs(surface.normal.y)) > 0.1
    return not (is_nearing and is_on_corner)


def _is_loose(body: Body) -> bool:
    return bool(body.body_type == Body.DYNAMIC)


def ooze(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Melt until past the place and down at its height. Ignores `size`."""
    way = sign(to.x - jelly.centre.x)
    while (to.x - jelly.centre.x) * way > 0 or jelly.centre.y > to.y + 1.5:
        yield Command(x=sign(to.x - jelly.centre.x), melt=True)


def slide(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Melt, and keep pushing one way until within `size` of the place, however far below."""
    way = sign(across_to(jelly, Vec2d(to.x, to.y)))
    while (jelly.centre - (to.x, to.y)).length > to.size:
        yield Command(x=way, melt=True)


def dash(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Keep running one way until within `size` of the place, round any loop and off any lip."""
    way = sign(to.x - jelly.centre.x)
    while (jelly.centre - (to.x, to.y)).length > max(to.size, _CRAWLED):
        yield Command(x=way)


def stand(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Come to rest at the place, and stay for `size` seconds."""
    while abs(to.x - jelly.centre.x) > 0.25 or abs(jelly.pace) > 1.5 or jelly.support is None:
        yield Command(x=tilt_against_current(world, jelly, (to.x - jelly.centre.x) * 5))
    yield from [IDLE] * round(to.size / TICK)


def meet(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Keep still, and keep hold, until every other pilot has come to as many of these; and then
    for `size` seconds more. Ignores the place."""
    held = jelly.player.command
    yield from [Command(stick=held.stick, melt=held.melt)] * round(to.size / TICK)


def crawl(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Stick and set off toward the place, carrying on round corners until within `size`."""
    x, y = (Vec2d(to.x, to.y) - jelly.centre).normalized()
    tilt = (sign(x), 0.0) if abs(x) > abs(y) else (0.0, sign(y))
    while not _has_crawled_to(jelly, to):
        yield Command(*tilt, stick=True)


def kick(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Jump from a floor or a wall, and stick to what is at the place. Ignores `size`."""
    way = sign(to.x - jelly.centre.x)
    if jelly.player.command.jump:
        yield Command(stick=jelly.stuck)
    while jelly.support:
        yield Command(jump=True, stick=jelly.stuck)
    while not (jelly.stuck or jelly.support):
        near = (jelly.centre - (to.x, to.y)).length < _GRABBING_RANGE
        tilt = way if (to.x - jelly.centre.x) * way > 0.3 else 0.0
        yield Command(x=tilt, jump=True, stick=near or jelly.player.command.stick)


def drop(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Roll off, let go or fly on from a bounce, to the place or to a toy within `size` of it."""
    begun, way = world.tick, sign(to.x - jelly.centre.x)
    while jelly.support:
        yield Command(x=0.0 if jelly.stuck else way)
    while in_flight(jelly):
        if jelly.leap and world.tick - jelly.leap.ticks > begun + _BOUNCE_TICKS:
            return  # thrown again
        yield Command(x=drift_to_land(world, jelly, to))
