"""Finding the two banks of a gap that a puddle could span, and what lies between them."""

from dataclasses import dataclass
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
_DEEPEST = 40.0  # tiles
_OOZED = 1.25  # tiles out from an edge, where a puddle that goes over it comes down
_DIPS = 0.3, 0.6  # radians under its own level, where it also looks round the curve of a planet


class Banks(NamedTuple):
    """The top of each one's edge, and the way up from the gap."""

    near: Vec2d
    far: Vec2d
    up: Vec2d


def banks_ahead(world: World, jelly: Jelly, foot: Vec2d, side: float) -> Banks | None:
    """Of a gap that begins just to that side of its `foot`, and is too wide to pour down."""
    near = _Sounder(world, jelly, jelly.up).brink(foot, side)
    if near is None:
        return None
    for dip in (0.0, *_DIPS) if jelly.planet else (0.0,):
        sounder = _Sounder(world, jelly, jelly.up.rotated(-dip * side))
        if (far := sounder.far_bank(near, side)) and sounder.is_open(near, far):
            square = (far - near).perpendicular_normal() * side
            return Banks(near, far, square if jelly.planet else jelly.up)
    return None


def is_deadly(world: World, jelly: Jelly, banks: Banks) -> bool:
    """Whether it would fall on spikes, or for ever, both by the edge and in the middle."""
    sounder, (near, far, _) = _Sounder(world, jelly, banks.up), banks
    places = near + (far - near).normalized() * _OOZED, (near + far) / 2
    return all(sounder.is_fatal_fall(place) for place in places)


def floor_by(world: World, jelly: Jelly, place: Vec2d, up: Vec2d, reach: float) -> Vec2d:
    """The still ground that is within reach over or under a place, or else the place."""
    return _Sounder(world, jelly, up).top(place, reach) or place


@dataclass(frozen=True)
class _Sounder:
    """Feels for the ground from above, on a jelly's behalf."""

    world: World
    jelly: Jelly
    up: Vec2d

    def brink(self, foot: Vec2d, side: float) -> Vec2d | None:
        way = self.up.perpendicular() * -side
        for _ in range(int(self.world.tuning.friends.brink * self.jelly.scale / _STEP) + 1):
            if not (ground := self.top(foot + way * _STEP, _DROP)):
                return self._edge(foot, way)
            foot = ground
        return None

    def far_bank(self, near: Vec2d, side: float) -> Vec2d | None:
        tuning, way = self.world.tuning.friends, self.up.perpendicular() * -side
        for step in range(1, int(tuning.longest_span / _STEP) + 2):
            top = self.top(near + way * (step * _STEP), tuning.steepest_span)
            if top and not self._is_floor_of_pit(near, top, way):
                return self._edge(top, -way)
        return None

    def is_open(self, near: Vec2d, far: Vec2d) -> bool:
        """Wider than a crack, with no wall across it and no lid, such as blocks to slam."""
        way, width = (far - near).normalized_and_length()
        over, under = self.up * _HEADROOM, self.up * -_DROP
        places = (near + way * (width * share) for share in (0.25, 0.5, 0.75))
        return (
            width > self.world.tuning.melt.crack_width * self.jelly.scale
            and not self._hit(near + over, far + over)
            and not all(self._hit(place + over, place + under) for place in places)
        )

    def is_fatal_fall(self, start: Vec2d) -> bool:
        """Water is for diving into, whatever grows at the bottom of it."""
        hit = self._hit(start, start - self.up * _DEEPEST)
        for step in range(int(_DEEPEST * (hit.alpha if hit else 1.0) / _STEP) + 1):
            place = start - self.up * (step * _STEP)
            if self._has_spikes(place):
                return True
            pools = self.world.water.pools_near(place, 0.0)
            if any(pool.depth_at(place)[0] > 2 * _STEP for pool in pools):
                return False
        if hit:
            return self._has_spikes(hit.point + self.up * _STEP)
        return self.world.level.has_down and start.y < _DEEPEST

    def top(self, place: Vec2d, reach: float) -> Vec2d | None:
        """The top of the still ground that is no farther than this over or under a place."""
        world, start = self.world, place + self.up * (reach + 0.05)
        for _ in range(int(reach / _STEP) + 1):  # from under any low roof
            if not world.level.terrain.is_inside(*start):
                break
            start -= self.up * _STEP
        hit = self._hit(start, place - self.up * (reach + 0.05))
        if hit and hit.shape and hit.shape.body is world.physics.ground and hit.alpha > 0:
            is_floor = hit.normal.dot(self.up) > world.tuning.senses.steepest_floor
            return hit.point if is_floor else None
        return None

    def _is_floor_of_pit(self, near: Vec2d, top: Vec2d, way: Vec2d) -> bool:
        """A bank has a drop in front of it, and no spikes on it."""
        has_no_edge = self.top(top - way * _STEP, _DROP) is not None
        is_at_near_bank = (top - near).dot(way) < 2 * _STEP
        return has_no_edge or is_at_near_bank or self._has_spikes(top + self.up * _STEP)

    def _has_spikes(self, place: Vec2d) -> bool:
        grid, column, row = self.world.level.grid, int(place.x // 1), int(place.y // 1)
        is_on_map = 0 <= row < grid.height and 0 <= column < grid.width
        return is_on_map and grid.rows[row][column] == Cell.SPIKES.value

    def _edge(self, start: Vec2d, way: Vec2d) -> Vec2d | None:
        """The last of the ground that way, within one step of where it is known to be."""
        edge, step = self.top(start, _DROP), _STEP
        for _ in range(_HALVINGS if edge else 0):
            step /= 2
            edge = edge and (self.top(edge + way * step, step + 0.05) or edge)
        return edge

    def _hit(self, start: Vec2d, end: Vec2d) -> pymunk.SegmentQueryInfo | None:
        solid = pymunk.ShapeFilter(categories=self.jelly.body.category, mask=FOOTHOLDS)
        return self.world.physics.space.segment_query_first(start, end, 0.0, solid)
