"""The legs of a route that use soft things. Soft ground needs none: it is run on as rock is."""

from collections.abc import Iterable
from dataclasses import replace

from game.level.things import Hint
from game.pilot.legs.ground import stand
from game.pilot.steering import Commands, flight_time, sign, tilt_for, tilt_to_land
from game.sim.command import Command
from game.sim.jelly.state import Jelly
from game.sim.softs.state import SoftInPlay
from game.sim.world import World

_SPARE_HEIGHT = 0.8  # tiles over the place, for its edge to be cleared
_SPARE_SPEED = 0.85  # share of its run speed that it counts on in the air
_RUN_UP = 3.0  # tiles short of a body, from where it jumps for it
_DROPPING_HEIGHT, _DROPPING_RANGE = 1.5, 2.5  # tiles over the place, and beside it
_ABREAST = 1.5  # tiles; about as far as a balloon coasts
_TAP_TICKS, _DROPPING_TICKS = 3, 9  # of a press that drops one, and before and after it begins
_TRUNDLING = 4.0  # tiles/s
_LEAN = 0.45  # share of a ball's radius from its top, where a rider stands to drive or brake it


def bounce(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Bounce until the place is in reach, and land there. Ignores `size`."""
    springy = (soft for soft in world.softs if soft.spec.stuff.bounce)
    if (bed := _nearest(jelly, springy)) is None:
        return
    while not (jelly.leap and jelly.leap.sprung and _can_reach(world, jelly, to)):
        x, y = bed.centre
        is_early = abs(x - jelly.centre.x) > _RUN_UP + _half_width(bed)
        tilt = tilt_to_land(world, jelly, x, y + jelly.scale)
        yield Command(x=sign(x - jelly.centre.x) if is_early else tilt, jump=not is_early)
    while jelly.support is None and not jelly.rebound:
        is_under_it = jelly.centre.y < to.y and abs(to.x - jelly.centre.x) < 3 * jelly.scale
        is_held_back = is_under_it and jelly.velocity.y > 0
        yield Command(x=0.0 if is_held_back else tilt_to_land(world, jelly, to.x, to.y))


def soar(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Hang from the nearest balloon until it is over the place, and drop. Ignores `size`."""
    yield from _catch_balloon(world, jelly)
    if not jelly.is_on_balloon:
        return
    while jelly.stuck and not _is_over(jelly, to):
        is_clear = jelly.centre.y > to.y + jelly.scale or abs(to.x - jelly.centre.x) > 8
        yield Command(x=sign(to.x - jelly.centre.x) * is_clear, stick=True)
    yield Command()
    while jelly.support is None or jelly.stuck:
        yield Command(x=tilt_to_land(world, jelly, to.x, to.y))


def sail(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Hang from a balloon until it has been abreast of the place, and within `size` of its
    height. It ends with Stick held."""
    was_abreast = was_level = False
    while not (was_abreast and was_level):
        yield from _catch_balloon(world, jelly)  # again, if it is scraped off
        was_abreast |= abs(to.x - jelly.centre.x) < _ABREAST
        was_level |= abs(to.y - jelly.centre.y) < (to.size or _ABREAST)
        yield _sailing(jelly, to)


def ballast(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Call or drop kin until it is of that `size`, holding Stick and steering for the place."""
    is_light = jelly.size < to.size
    while is_light and (len(world.pieces_of(jelly.player)) > 1 or _would_be_a_tap(jelly)):
        yield replace(_sailing(jelly, to), split=True)
    while jelly.size > max(1, to.size):
        for tick in range(-_DROPPING_TICKS, _DROPPING_TICKS):
            is_tapping = 0 <= tick < _TAP_TICKS
            yield replace(_sailing(jelly, to), y=-float(is_tapping), split=is_tapping)


def _would_be_a_tap(jelly: Jelly) -> bool:
    return bool(jelly.player.split_held) and not jelly.player.is_calling


def _sailing(jelly: Jelly, to: Hint) -> Command:
    """Hands off near the place, where the air stops it."""
    across = to.x - jelly.centre.x
    return Command(x=sign(across) * (abs(across) > _ABREAST * 0.8), stick=True)


def _catch_balloon(world: World, jelly: Jelly) -> Commands:
    """The nearest, unless it has one."""
    balloon = _nearest(jelly, (soft for soft in world.softs if soft.is_buoyant))
    while balloon and not jelly.is_on_balloon:
        yield from stand(world, jelly, Hint(*balloon.centre))
        while jelly.support:
            yield Command(jump=True)
        while jelly.support is None:
            tilt = tilt_for(world, jelly, (balloon.centre.x - jelly.centre.x) * 5)
            yield Command(x=tilt, jump=True, stick=True)


def trundle(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Walk the nearest loose body to the place from on top, at no more than `size` tiles/s."""
    if (ball := _nearest(jelly, (soft for soft in world.softs if soft.is_loose))) is None:
        return
    way, pace = sign(to.x - ball.centre.x), to.size or _TRUNDLING
    while (to.x - ball.centre.x) * way > 0:
        lean = max(-1.0, min(1.0, way * pace - ball.velocity.x)) * _LEAN * _half_width(ball)
        speed = ball.velocity.x + (ball.centre.x + lean - jelly.centre.x) * 5
        footing = jelly.support.velocity if jelly.support else jelly.carried_velocity
        yield Command(x=tilt_for(world, jelly, speed - footing.x))


def _nearest(jelly: Jelly, softs: Iterable[SoftInPlay]) -> SoftInPlay | None:
    return min(softs, key=lambda soft: (soft.centre - jelly.centre).length, default=None)


def _half_width(soft: SoftInPlay) -> float:
    return float(soft.ring[:, 0].max() - soft.ring[:, 0].min()) / 2


def _can_reach(world: World, jelly: Jelly, to: Hint) -> bool:
    moves, rising = world.tuning.moves, max(0.0, jelly.velocity.y)
    peak = jelly.centre.y + rising * rising / (2 * moves.gravity)
    reach = flight_time(world, jelly, to.y) * moves.run_speed * _SPARE_SPEED
    return peak > to.y + _SPARE_HEIGHT and reach > abs(to.x - jelly.centre.x)


def _is_over(jelly: Jelly, to: Hint) -> bool:
    height, aside = jelly.centre.y - to.y, abs(to.x - jelly.centre.x)
    return height > _DROPPING_HEIGHT and aside < _DROPPING_RANGE + height / 4
