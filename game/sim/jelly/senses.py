"""What the jelly feels round it at the start of a tick."""

import math

from pymunk import Body, Vec2d

from game.level.grid import Cell
from game.sim.jelly.state import Surface
from game.sim.physics.engine import SURFACES, Material, Physics
from game.sim.tuning import TICK
from game.sim.world import World

TOUCHING = 0.1  # tiles from the skin
_REACH = 1.6  # from the centre; past the tips of a puddle
_SLOPE_DEPTH = 1.45  # ground this close under the centre is a slope; a 1-tile drop is farther
_PEBBLE = 0.6  # moment over mass, of a ball 2.2 tiles across or a crate of 1.9


def feel_surroundings(world: World) -> None:
    jelly = world.jelly
    reach = _REACH + jelly.velocity.length * TICK
    jelly.surfaces = surfaces_near(world, jelly.centre, reach)
    depth = clearance(world.physics, jelly.centre, jelly.down, _REACH)
    jelly.ground_below = depth < _SLOPE_DEPTH


def clearance(physics: Physics, start: Vec2d, direction: Vec2d, most: float) -> float:
    """The distance to the first solid thing in a direction, up to `most`."""
    hit = physics.space.segment_query_first(start, start + direction * most, 0.0, SURFACES)
    return most * hit.alpha if hit else most


def surfaces_near(world: World, centre: Vec2d, reach: float) -> list[Surface]:
    """One entry for each distinct floor, wall or ceiling in reach, nearest first."""
    body, grid = world.jelly.body, world.level.grid
    hits = world.physics.space.point_query(centre, reach, SURFACES)
    found: list[Surface] = []
    for shape, point, distance, normal in sorted(hits, key=lambda hit: (hit.distance, hit.point)):
        # What lies behind a nearer surface is buried in the same ground.
        if shape is None or math.isnan(point.x):  # the centre is on its edge
            continue
        if any((point - near.point).dot(near.normal) < 0.06 for near in found):
            continue
        velocity = shape.body.velocity_at_world_point(centre)
        slick = shape.filter.categories == Material.SLICK
        if shape.body is world.physics.ground:  # one strip can hold both kinds of ground
            x, y = point - normal * 0.1
            slick |= grid.at(int(x // 1), int(y // 1)) == Cell.SLICK
        elif _is_pebble(shape.body, body.mass):
            # If the jelly could ride what it is pushing, each would speed the other up for ever.
            velocity, slick = normal * velocity.dot(normal), True
        gap = body.gap_to(point)
        if gap > TOUCHING:  # a long body meets a slope with its tip, away from the nearest point
            gap = min(
                gap, shape.point_query(body.leading_bead(-normal)).distance - body.bead_radius
            )
        found.append(Surface(point, normal, distance, gap, velocity, shape.body, slick))
    return found


def _is_pebble(body: Body, jelly_mass: float) -> bool:
    """Loose, lighter than the jelly, and hardly bigger."""
    is_light = body.body_type == Body.DYNAMIC and body.mass < jelly_mass
    return is_light and body.moment < _PEBBLE * body.mass and not body.constraints


def room_between(surfaces: list[Surface]) -> float:
    """The width of the tightest gap that the jelly is in; infinite in the open."""
    if len(surfaces) < 2:
        return math.inf
    widths = (
        a.distance + b.distance for a in surfaces for b in surfaces if a.normal.dot(b.normal) < -0.7
    )
    return min(widths, default=math.inf)
