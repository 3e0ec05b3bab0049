"""The legs of a route that change the jelly's size."""

from game.level.things import Hint
from game.pilot.legs.ground import stand
from game.pilot.orbit_steering import toward
from game.pilot.steering import Commands, sign
from game.sim.command import IDLE, Command
from game.sim.jelly.state import Jelly
from game.sim.world import World

_TAP_TICKS = 3
_WITHIN_REACH = 3.0  # tiles across, within which it jumps for one that is higher
_SETTLING_TICKS = 20  # for pieces to swell apart
_SEARCH = 12.0  # tiles from the place


def collect(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Merge the lost jelly that is nearest to the place, if any is near. Ignores `size`."""
    place = to.x, to.y
    near = (each for each in world.lost_kin if (each.centre - place).length < _SEARCH)
    kin = min(near, key=lambda each: (each.centre - place).length, default=None)
    while kin and kin.members[0] not in world.members_of(jelly.player):
        offset = kin.centre - jelly.centre
        across, rise = offset.dot(jelly.right), offset.dot(jelly.up)
        is_over = abs(across) < _WITHIN_REACH * jelly.scale and rise > jelly.scale and kin.support
        is_pressing = bool(is_over and jelly.last_support and not jelly.command.jump)
        tilt = toward(world, jelly, kin.centre).x if jelly.planet else sign(across)
        is_sunk = jelly.swimming and rise < -jelly.scale
        yield Command(x=tilt, jump=is_pressing or jelly.leap is not None, melt=is_sunk)


def split(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Burst into pieces, wherever it is. Ignores the place and `size`."""
    yield from _tap(Command(split=True))


def leave(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Stand at the place, and leave `size` of its kin behind; one if that is not given."""
    for _ in range(max(1, round(to.size))):
        if not jelly.planet:
            yield from stand(world, jelly, Hint(to.x, to.y))
        yield from _tap(Command(y=-1.0, split=True))


def call(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Call until it is whole. Ignores the place and `size`."""
    while len(world.pieces_of(jelly.player)) > 1:
        yield Command(split=True)
    while jelly.player.split_held and not jelly.player.is_calling:  # letting go would be a tap
        yield Command(split=True)
    yield IDLE


def _tap(command: Command) -> Commands:
    yield from [command] * _TAP_TICKS
    yield from [IDLE] * _SETTLING_TICKS
