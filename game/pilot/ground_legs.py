"""The legs of a route over land and through water."""

from game.level.grid import BLOCKS, Cell
from game.level.things import Hint
from game.pilot.steering import Commands, sign, tilt_for, tilt_to_land
from game.sim.command import Command
from game.sim.senses import clearance
from game.sim.world import World


def run(world: World, to: Hint) -> Commands:
    way = sign(to.x - world.jelly.centre.x)
    while (to.x - world.jelly.centre.x) * way > 0:
        airborne = _in_flight(world) and world.jelly.centre.y > to.y
        yield Command(x=tilt_to_land(world, to.x, to.y) if airborne else way)
        if airborne and abs(to.x - world.jelly.centre.x) < 0.5:
            break
    while world.jelly.last_support is None:
        yield Command(x=tilt_to_land(world, to.x, to.y))


def jump(world: World, to: Hint) -> Commands:
    way = sign(to.x - world.jelly.centre.x)
    if world.previous_command.jump:
        yield Command(x=way)
    while not world.jelly.leap:
        yield Command(x=way, jump=True)
    while _in_flight(world) and not (world.jelly.leap and world.jelly.leap.sprung):
        yield Command(x=tilt_to_land(world, to.x, to.y), jump=world.jelly.leap is not None)


def climb(world: World, to: Hint) -> Commands:
    way = sign(to.x - world.jelly.centre.x)
    headroom = clearance(world.physics, world.jelly.centre, world.jelly.up, 5.0)
    wall = clearance(world.physics, world.jelly.centre, world.jelly.right * way, 3.0)
    if headroom < 5 and wall == 3 and not world.jelly.stuck:  # a ceiling to jump for
        while not (world.jelly.stuck and world.jelly.support and world.jelly.support.normal.y < 0):
            yield Command(jump=True, stick=world.jelly.support is None)
    while (world.jelly.centre - (to.x, to.y)).length > 0.8:
        yield Command(x=way, stick=True)


def ooze(world: World, to: Hint) -> Commands:
    way = sign(to.x - world.jelly.centre.x)
    while (to.x - world.jelly.centre.x) * way > 0 or world.jelly.centre.y > to.y + 1.5:
        yield Command(x=sign(to.x - world.jelly.centre.x), melt=True)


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
    while world.jelly.corking or _in_flight(world):
        yield Command(x=0.0 if world.jelly.wet else tilt_to_land(world, to.x, to.y))


def _in_flight(world: World) -> bool:
    return world.jelly.support is None and not world.jelly.swimming


def _can_jump_from_water(world: World) -> bool:
    return world.jelly.last_support is not None and abs(world.jelly.velocity.y) < 5


def explore(world: World, to: Hint) -> Commands:
    """With no route to follow: head for the place, and deal with whatever is in the way."""
    while (world.jelly.centre - (to.x, to.y)).length > 0.8:
        centre = world.jelly.centre
        way = sign(to.x - centre.x)
        plan = None if _in_flight(world) else _obstacle(world, int(way))
        if plan:
            yield from {"jump": jump, "climb": climb, "ooze": ooze, "dive": dive}[plan.do](
                world, plan
            )
        elif abs(to.x - centre.x) < 1 and to.y > centre.y and world.jelly.support:
            yield from jump(world, to)
        yield Command(x=way)


def _obstacle(world: World, way: int) -> Hint | None:
    grid, centre = world.level.grid, world.jelly.centre
    x, y = int(centre.x + way * 1.4), int(centre.y - 0.2)
    if world.jelly.swimming:
        return _obstacle_in_water(world, way)
    if grid.at(x, y) in BLOCKS and grid.at(x - way, y) not in (Cell.RAMP_UP, Cell.RAMP_DOWN):
        top = next(row for row in range(y, grid.height + 1) if not grid.is_solid(x, row))
        return Hint(x + 0.5 + way * 0.4, top + 0.7, "jump" if top - y <= 3 else "climb")
    if grid.at(x, y + 1) in BLOCKS and not grid.is_solid(x, y):
        return Hint(x + way, y + 0.4, "ooze")
    if _floor_under(world, x, y) is None:
        for column in range(x + way, x + 9 * way, way):
            if (floor := _floor_under(world, column, y + 2)) is not None:
                return Hint(column + 0.5 + way, floor + 0.7, "jump")
        return Hint(x + 9 * way, y, "jump")
    return None


def _obstacle_in_water(world: World, way: int) -> Hint | None:
    grid, centre = world.level.grid, world.jelly.centre
    x, y = int(centre.x + way * 1.6), int(centre.y + 0.3)
    if not (grid.is_solid(x, y) or grid.is_solid(x, y - 1)):
        return None
    top = next(row for row in range(y, grid.height + 1) if not grid.is_solid(x, row))
    under = next((row for row in range(y - 1, -1, -1) if grid.at(x, row) == Cell.WATER), None)
    if top - y > 2 and under is not None:
        return Hint(x + 0.5 + way, under + 0.2, "dive")
    return Hint(x + 0.5 + way, top + 0.7, "jump" if top - y <= 2 else "climb")


def _floor_under(world: World, x: int, y: int) -> int | None:
    """The height of the first floor at or under a cell, unless it is spiked or missing."""
    for row in range(y, -1, -1):
        if world.level.grid.at(x, row) == Cell.SPIKES:
            return None
        if world.level.grid.is_solid(x, row) or world.level.grid.at(x, row) == Cell.WATER:
            return row + 1
    return None
