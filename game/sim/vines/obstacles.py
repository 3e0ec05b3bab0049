"""What a vine lies on. It feels all that is solid or soft but the jellies, and moves none of it."""

import math

import pymunk
import shapely
from pymunk import Vec2d

from game.level.grid import Point
from game.sim.physics.materials import FOOTHOLDS, Material
from game.sim.vines.rope import Knot
from game.sim.vines.state import VineToy
from game.sim.world import World

RADIUS = 0.15  # tiles, of a knot
SOLID = pymunk.ShapeFilter(categories=Material.DEBRIS, mask=FOOTHOLDS)
_SIGHT = 3.0  # tiles; a knot that finds nothing so near need not look again for a while
_CLOSING = 0.3  # tiles a tick by which something may come toward it meanwhile
_BERTH = 1.0  # tiles round a resting vine, in which a change wakes it


def stop_knot(space: pymunk.Space, knot: Knot) -> None:
    """Put it back on the side that it came from."""
    stride = abs(knot.x - knot.last_x) + abs(knot.y - knot.last_y)
    knot.room -= stride + _CLOSING
    knot.is_touching = False
    if knot.room > 0:
        return
    place = knot.place
    if stride > RADIUS:
        hit = space.segment_query_first((knot.last_x, knot.last_y), place, 0.0, SOLID)
        if hit and hit.alpha > 0:
            place, knot.is_touching = hit.point + hit.normal * RADIUS, True
    for _ in range(2):  # a corner has two sides
        near = space.point_query_nearest(place, _SIGHT, SOLID)
        knot.room = (near.distance if near else _SIGHT) - RADIUS
        if near is None or knot.room > -1e-6 or math.isnan(near.gradient.x):
            break
        place, knot.is_touching = place - near.gradient * knot.room, True
    knot.x, knot.y = place


def is_open(world: World, point: Vec2d) -> bool:
    """Whether a knot has room there."""
    near = world.physics.space.point_query_nearest(point, RADIUS * 0.8, SOLID)
    if near or world.level.terrain.is_inside(*point):
        return False
    hollows = world.softs.within((*point, *point)) if world.softs.all else ()
    return not any(shapely.contains_xy(shapely.Polygon(soft.ring), *point) for soft in hollows)


def is_clear(world: World, start: Point, end: Point) -> bool:
    return world.physics.space.segment_query_first(start, end, 0.0, SOLID) is None


def sum_of_surroundings(world: World, vine: VineToy) -> float:
    """A number that changes when anything by it moves, comes, goes or grows."""
    left, bottom, right, top = vine.box
    around = pymunk.BB(left - _BERTH, bottom - _BERTH, right + _BERTH, top + _BERTH)
    shapes, ground = world.physics.space.bb_query(around, SOLID), world.physics.ground
    boxes = (shape.bb for shape in shapes if shape.body is not ground)
    return math.fsum(1 + box.left + box.top * math.pi for box in boxes)
