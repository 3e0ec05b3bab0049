"""Finding a way over land and water with no route to follow."""

from pymunk import Vec2d

from game.level.grid import BLOCKS, Cell
from game.level.things import Hint
from game.pilot import scouting
from game.pilot.legs import machines, soft_creatures
from game.pilot.legs.creatures import foiling
from game.pilot.legs.ground import climb, jump, ooze
from game.pilot.legs.water import dive
from game.pilot.steering import Commands, in_flight, sign
from game.sim.command import Command
from game.sim.creatures.kinds import creatures_in
from game.sim.jelly.state import Jelly
from game.sim.world import World


def explore(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Head for the place with no route, dealing with whatever is in the way. Ignores `size`."""
    creatures = creatures_in(world)
    while (jelly.centre - (to.x, to.y)).length > 0.8:
        yield from soft_creatures.get_past(world, jelly, creatures, Vec2d(to.x, to.y))
        centre = jelly.centre
        way = sign(to.x - centre.x)
        yield from machines.get_past_gate(world, jelly, way)
        began = world.tick
        if not (in_flight(jelly) or scouting.waits_for_water(world, jelly, way)):
            is_all_cells = not (world.level.shapes or world.softs.all)
            yield from (_get_past_cells if is_all_cells else scouting.get_past)(world, jelly, way)
        is_under = abs(to.x - centre.x) < 1 and to.y > centre.y and jelly.support
        if is_under and world.tick == began:
            yield from jump(world, jelly, to)
        yield foiling(creatures, jelly, Command(x=way))


def _get_past_cells(world: World, jelly: Jelly, way: float) -> Commands:
    if plan := _obstacle(world, jelly, int(way)):
        leg = {"jump": jump, "climb": climb, "ooze": ooze, "dive": dive}[plan.do]
        yield from leg(world, jelly, plan)


def _obstacle(world: World, jelly: Jelly, way: int) -> Hint | None:
    grid, centre = world.level.grid, jelly.centre
    x, y = int(centre.x + way * 1.4), int(centre.y - 0.2)
    if jelly.swimming:
        return _obstacle_in_water(world, jelly, way)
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


def _obstacle_in_water(world: World, jelly: Jelly, way: int) -> Hint | None:
    grid, centre = world.level.grid, jelly.centre
    x, y = int(centre.x + way * 1.6), int(centre.y + 0.3)
    if not (grid.is_solid(x, y) or grid.is_solid(x, y - 1)):
        return None
    top = next(row for row in range(y, grid.height + 1) if not grid.is_solid(x, row))
    under = next((row for row in range(y - 1, -1, -1) if _is_water(world, x, row)), None)
    if top - y > 2 and under is not None:
        return Hint(x + 0.5 + way, under + 0.2, "dive")
    return Hint(x + 0.5 + way, top + 0.7, "jump" if top - y <= 2 else "climb")


def _floor_under(world: World, x: int, y: int) -> int | None:
    """The height of the first floor at or under a cell, unless it is spiked or missing."""
    for row in range(y, -1, -1):
        if world.level.grid.at(x, row) == Cell.SPIKES:
            return None
        if world.level.grid.is_solid(x, row) or _is_water(world, x, row):
            return row + 1
    return None


def _is_water(world: World, x: int, y: int) -> bool:
    """Water that runs may have left the cells that it was drawn in, and come to others."""
    if not (stream := world.water.stream):
        return world.level.grid.at(x, y) == Cell.WATER
    return not world.level.grid.is_solid(x, y) and stream.depth_at(Vec2d(x + 0.5, y + 0.5))[0] > 0
