"""Finding the two banks of a gap that a puddle could span."""

from typing import NamedTuple

import pymunk
from pymunk import Vec2d

from game.level.grid import Cell
from game.sim.jelly.state import Jelly
from game.sim.physics.materials import FOOTHOLDS
from game.sim.world import World

_STEP = 0.5  # tiles between soundings
_HALVINGS = 4  # of that, to find an edge
_DROP = 0.75  # tiles under the near bank; ground that is any higher is only a dip
_HEADROOM = 0.45  # tiles over the banks, that must be clear from one to the other
_DEEPEST = 200.0  # tiles


class Banks(NamedTuple):
    """The top of each one's edge."""

    near: Vec2d
    far: Vec2d


def banks_ahead(world: World, jelly: Jelly, foot: Vec2d, way: Vec2d) -> Banks | None:
    """Of a gap that begins just that way from its `foot`, and is too wide to pour down."""
    tuning, up = world.tuning.friends, jelly.up
    soundings = (step * _STEP for step in range(1, int(tuning.brink * jelly.scale / _STEP) + 2))
    over = next((at for at in soundings if not _top(world, jelly, foot + way * at, _DROP)), None)
    near = over and _edge(world, jelly, foot + way * (over - _STEP), way, _DROP)
    if not near:
        return None
    for step in range(1, int(tuning.longest_span / _STEP) + 2):
        place = near + way * (step * _STEP)
        top = _top(world, jelly, place, tuning.steepest_span)
        if top and not _is_floor_of_pit(world, jelly, near, top, way):
            far = _edge(world, jelly, top, -way, _DROP)
            is_wide = far and (far - near).length > world.tuning.melt.crack_width * jelly.scale
            if (
                far
                and is_wide
                and not _hit(world, jelly, near + up * _HEADROOM, far + up * _HEADROOM)
            ):
                return Banks(near, far)
            return None
    return None


def is_deadly(world: World, jelly: Jelly, banks: Banks) -> bool:
    """Whether there are only spikes, or nothing at all, under the middle of the gap."""
    middle, terrain = (banks.near + banks.far) / 2, world.level.terrain
    for step in range(1, int(min(_DEEPEST, max(0.0, middle.y)) / _STEP)):
        place = middle + jelly.down * (step * _STEP)
        if _has_spikes(world, place):
            return True
        if terrain.is_inside(*place):
            return False
    return _has_spikes(world, middle + jelly.down * _STEP) or world.level.has_down


def _is_floor_of_pit(world: World, jelly: Jelly, near: Vec2d, top: Vec2d, way: Vec2d) -> bool:
    """A bank has a drop in front of it, and no spikes on it."""
    has_no_edge = _top(world, jelly, top - way * _STEP, _DROP) is not None
    is_at_near_bank = (top - near).dot(way) < 2 * _STEP
    return has_no_edge or is_at_near_bank or _has_spikes(world, top + jelly.up * _STEP)


def _has_spikes(world: World, place: Vec2d) -> bool:
    grid, column, row = world.level.grid, int(place.x // 1), int(place.y // 1)
    is_on_map = 0 <= row < grid.height and 0 <= column < grid.width
    return is_on_map and grid.rows[row][column] == Cell.SPIKES.value


def _edge(world: World, jelly: Jelly, start: Vec2d, way: Vec2d, reach: float) -> Vec2d | None:
    """The last of the ground that way, within one step of where it is known to be."""
    edge, step = _top(world, jelly, start, reach), _STEP
    for _ in range(_HALVINGS if edge else 0):
        step /= 2
        edge = edge and (_top(world, jelly, edge + way * step, step + 0.05) or edge)
    return edge


def _top(world: World, jelly: Jelly, place: Vec2d, reach: float) -> Vec2d | None:
    """The top of the still ground that is no farther than this over or under a place."""
    start = place + jelly.up * (reach + 0.05)
    for _ in range(int(reach / _STEP) + 1):  # from under any low roof
        if not world.level.terrain.is_inside(*start):
            break
        start += jelly.down * _STEP
    hit = _hit(world, jelly, start, place + jelly.down * (reach + 0.05))
    if hit and hit.shape and hit.shape.body is world.physics.ground and hit.alpha > 0:
        return hit.point if hit.normal.dot(jelly.up) > world.tuning.senses.steepest_floor else None
    return None


def _hit(world: World, jelly: Jelly, start: Vec2d, end: Vec2d) -> pymunk.SegmentQueryInfo | None:
    solid = pymunk.ShapeFilter(categories=jelly.body.category, mask=FOOTHOLDS)
    return world.physics.space.segment_query_first(start, end, 0.0, solid)
