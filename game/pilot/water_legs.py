"""The legs of a route through water."""

from game.level.things import Hint
from game.pilot.steering import Commands, in_flight, sign, tilt_for, tilt_to_land
from game.sim.command import Command
from game.sim.world import World


def swim(world: World, to: Hint) -> Commands:
    while abs(to.x - world.jelly.centre.x) > 0.6 or not _can_jump_from_water(world):
        yield Command(x=tilt_for(world, (to.x - world.jelly.centre.x) * 6))


def dive(world: World, to: Hint) -> Commands:
    way = sign(to.x - world.jelly.centre.x)
    while (to.x - world.jelly.centre.x) * way > 0.5 or world.jelly.centre.y > to.y + 0.3:
        tilt = tilt_for(world, (to.x - world.jelly.centre.x) * 6)
        yield Command(x=tilt, y=sign(to.y - world.jelly.centre.y), melt=True)


def glide(world: World, to: Hint) -> Commands:
    """Swim along under a roof."""
    way = sign(to.x - world.jelly.centre.x)
    while (to.x - world.jelly.centre.x) * way > 0:
        yield Command(x=way, melt=world.jelly.centre.y > to.y + 0.3)


def cork(world: World, to: Hint) -> Commands:
    yield Command()
    while world.jelly.corking or in_flight(world):
        yield Command(x=0.0 if world.jelly.wet else tilt_to_land(world, to.x, to.y))


def _can_jump_from_water(world: World) -> bool:
    return world.jelly.last_support is not None and abs(world.jelly.velocity.y) < 5
