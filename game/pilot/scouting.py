"""Finding a way by feel, over ground whose cells do not tell its shape."""

import math

from pymunk import Vec2d

from game.level.grid import Cell
from game.level.things import Hint
from game.pilot.legs.ground import jump, ooze
from game.pilot.legs.water import dive
from game.pilot.steering import Commands
from game.sim.command import Command
from game.sim.jelly.senses import clearance
from game.sim.jelly.state import Jelly
from game.sim.machines.gates import gates_in
from game.sim.world import World

_LOOK = 1.4  # scaled; tiles ahead
_STEP = 0.25  # tiles between the places that are felt
_DEEPEST, _HIGHEST_JUMP, _LONGEST_JUMP = 14.0, 3.2, 8  # tiles
_HIGHEST_BANK = 2.0  # tiles, for a jump from the water
_WARY = 2.0  # scaled; tiles to a wall, which is farther than anything else looks
_SHEER = 0.3  # cosine from up
_FLAT = 0.8  # cosine from up, of ground on which a climb ends
_LONGEST_CLIMB, _LONGEST_SWING = 900, 240  # ticks


def get_past(world: World, jelly: Jelly, way: float) -> Commands:
    """Whatever is just ahead. It yields nothing if the way is clear, or speed will do."""
    centre, reach = jelly.centre, _LOOK * jelly.scale
    ahead = centre + (way * reach, 0)
    if jelly.swimming:
        if world.level.terrain.is_inside(*ahead) and _is_steep(world, jelly, way, reach):
            yield from _leave_water(world, jelly, ahead, way)
    elif _is_steep(world, jelly, way, reach):
        if jelly.velocity.y < world.tuning.moves.run_speed:
            yield from _pass_wall(world, jelly, way)
    elif jelly.support and _floor_under(world, jelly, ahead + (0, reach)) is None:
        yield from jump(world, jelly, _landing(world, jelly, ahead, way))


def waits_for_water(world: World, jelly: Jelly, way: float) -> bool:
    """At a slick wall with no way over or under it as yet, while running water may lift it."""
    stream, centre = world.water.stream, jelly.centre
    if not (stream and stream.sleep.reaches):
        return False
    gap = clearance(world, jelly, centre, Vec2d(way, 0), _WARY * jelly.scale)
    wall, terrain = centre + (way * (gap + _STEP), 0), world.level.terrain
    hit = world.physics.space.segment_query_first(centre, wall, 0.0, jelly.footholds)
    if hit is None or abs(hit.normal.y) > _SHEER or not terrain.is_slick(*wall):
        return False
    under = _first_air(world, wall, -1)
    has_way_under = under > 0 and not _is_solid(world, Vec2d(wall.x, under))
    highest = _HIGHEST_BANK if jelly.swimming else _HIGHEST_JUMP
    return _first_air(world, wall, 1) - centre.y > highest and not has_way_under


def _is_steep(world: World, jelly: Jelly, way: float, reach: float) -> bool:
    ends = jelly.centre, jelly.centre + (way * reach, 0)
    hit = world.physics.space.segment_query_first(*ends, 0.2, jelly.footholds)
    touched = [s.normal for s in jelly.surfaces if s.gap < world.tuning.senses.touching]
    normals = [hit.normal, *touched] if hit else touched
    return any(n.x * way < -0.3 and n.y < world.tuning.senses.steepest_floor for n in normals)


def _pass_wall(world: World, jelly: Jelly, way: float) -> Commands:
    centre, floor = jelly.centre, jelly.support
    ankle = floor.point + floor.normal * 0.3 if floor else centre
    along = floor.forward * way if floor else Vec2d(way, 0)
    behind = centre + (way * (clearance(world, jelly, centre, Vec2d(way, 0), 3) + 1), 0)
    face = behind - (way * 0.5, 0)  # a stalk is thinner than a tile
    top = _first_air(world, face if world.softs.hold(face) else behind, 1)
    is_slick = any(s.slick and s.normal.x * way < -0.5 for s in jelly.surfaces)
    is_low = floor and floor.normal.y > _FLAT and top - centre.y < _HIGHEST_JUMP
    is_overhung = any(s.normal.y < 0.1 and s.normal.x * way < 0 for s in jelly.surfaces)
    if is_overhung and along.y < 0.5 and clearance(world, jelly, ankle, along, 3.0) == 3.0:
        yield from ooze(world, jelly, Hint(centre.x + 3 * way, centre.y + 3))
    elif is_slick and not is_low:
        yield from _swing_up(world, jelly, way)
    elif is_low:
        yield from jump(world, jelly, Hint(behind.x, top + 0.7))
    else:
        yield from _scale(jelly, way)


def _scale(jelly: Jelly, way: float) -> Commands:
    """Crawl on, round any overhang, until it has been up something steep and is on the flat."""
    has_climbed = False
    for _ in range(_LONGEST_CLIMB):
        yield Command(x=way, stick=True)
        if jelly.support and jelly.support.normal.y > _FLAT and has_climbed:
            return
        has_climbed |= not jelly.support or jelly.support.normal.y < _FLAT - 0.1


def _swing_up(world: World, jelly: Jelly, way: float) -> Commands:
    """Out of a slick bowl: heavy on the way down and light on the way up, as on a swing."""
    for heading in (-way, way):
        for tick in range(_LONGEST_SWING):
            yield Command(x=heading, melt=jelly.velocity.y < -1)
            if tick > 20 and jelly.velocity.x * heading < 0.5 and jelly.velocity.y < 0:
                break


def _leave_water(world: World, jelly: Jelly, wall: Vec2d, way: float) -> Commands:
    top, under = _first_air(world, wall, 1), _first_air(world, wall, -1)
    is_flooded = any(
        pool.depth_at(Vec2d(wall.x, under))[0] > 0 for pool in world.water.pools_near(wall, 1.0)
    )
    if top - wall.y > 2.5 and is_flooded:
        yield from dive(world, jelly, Hint(wall.x + 1.5 * way, under - 0.8))
    elif top - wall.y > 2.5:
        yield from _scale(jelly, way)
    else:
        yield from jump(world, jelly, Hint(wall.x + 1.5 * way, top + 0.7))


def _landing(world: World, jelly: Jelly, brink: Vec2d, way: float) -> Hint:
    """A little past the first safe floor."""
    floors = [
        _floor_under(world, jelly, brink + (way * tiles, _HIGHEST_JUMP))
        for tiles in range(_LONGEST_JUMP + 1)
    ]
    for tiles in range(1, _LONGEST_JUMP):
        if floors[tiles] is not None and (floor := floors[tiles + 1]) is not None:
            return Hint(brink.x + way * (tiles + 1.5), floor + 0.7)
    return Hint(brink.x + way * _LONGEST_JUMP, brink.y)


def _first_air(world: World, start: Vec2d, upward: int) -> float:
    heights = (start.y + upward * _STEP * step for step in range(round(_DEEPEST / _STEP)))
    open_heights = (y for y in heights if not _is_solid(world, Vec2d(start.x, y)))
    return next(open_heights, start.y + upward * _DEEPEST)


def _is_solid(world: World, point: Vec2d) -> bool:
    is_ground = world.level.terrain.is_inside(*point)
    return is_ground or world.softs.hold(point) or any(g.holds(point) for g in gates_in(world))


def _floor_under(world: World, jelly: Jelly, start: Vec2d) -> float | None:
    """The height of the first floor or water, unless it is spiked or missing."""
    start = Vec2d(start.x, _first_air(world, start, 1))
    depth = clearance(world, jelly, start, Vec2d(0, -1), _DEEPEST)
    foot, grid = start - (0, depth), world.level.grid
    rows = range(math.floor(foot.y) - 1, math.floor(foot.y) + 2)
    if any(grid.at(math.floor(foot.x), row) == Cell.SPIKES for row in rows):
        return None
    if pools := [
        p for p in world.water.pools_near(foot, 0.0) if p.depth_at(foot + (0, 0.1))[0] > 0
    ]:
        return foot.y + pools[0].depth_at(foot + (0, 0.1))[0]
    if depth < _DEEPEST:
        return foot.y
    far_below = world.level.terrain.first_seat(foot, (foot.x, -1.0)) if foot.y > 0 else None
    return far_below.foot[1] if far_below else None
