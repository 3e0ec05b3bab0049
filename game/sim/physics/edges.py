"""Colliders for ground of any outline, built so that nothing can snag on them.

The surface is a chain of thick, round-ended segments, sunk so that their outsides lie on it. Each
is told of its neighbours, so the engine ignores the ends at which they meet. The ground behind them
is hollow.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pymunk
import shapely
from pymunk import Vec2d

from game.level.grid import Point
from game.level.ground.memory import kept_with_terrain
from game.level.ground.regions import Box, Region, offset, outlines, pieces, widened
from game.level.ground.terrain import Terrain
from game.sim.physics.engine import Floats
from game.sim.physics.materials import Material

_THICKEST = 0.3  # tiles; more than the smallest rock can sink in a substep of the fastest fall
# Slivers get a thinner chain. Each radius is given with the height of the tallest
# tip that it may round off: that of a corner of 60 degrees, and then of 40.
_GAUGES = (_THICKEST, 0.3), (0.05, 0.1), (0.005, 0.0)
_LONGEST_SPUR, _SPUR_SHORT = 3.0, 0.2  # tiles; the second is how far short of the tip it ends
_MARGIN = 4.0  # tiles of ground round a box that can affect the edges in it
_SHORTEST = 1e-4  # tiles
_SHARPEST_DIP = 0.3  # sine; a sharper turn from one edge to the next is a corner
_TIP, _THIN_TIP = -0.6, 0.5  # cosines of the turns that a soft body can hook on
_DIGITS = 6


class Link(NamedTuple):
    """One edge of the chain, with the ground on its left."""

    start: Point
    end: Point
    before: Point  # the direction of the edge that leads to it,
    after: Point  # and of the one that follows
    radius: float


class GroundEdge(pymunk.Segment):
    def __init__(self, ground: pymunk.Body, link: Link) -> None:
        super().__init__(ground, link.start, link.end, link.radius)
        self.link = link
        way = (Vec2d(*link.end) - link.start).normalized()
        turns = way.cross(link.before), -way.cross(link.after)  # sines, positive in a hollow
        self.is_dip = min(turns) > -_SHORTEST and _SHORTEST < max(turns) < _SHARPEST_DIP
        sharpest = min(way.dot(link.before), way.dot(link.after))
        self.is_tip = sharpest < (_TIP if link.radius == _THICKEST else _THIN_TIP)
        self.set_neighbors(Vec2d(*link.start) - link.before, Vec2d(*link.end) + link.after)
        self.friction = 1.0
        self.filter = pymunk.ShapeFilter(categories=Material.GRIPPY)

    def bend_facing(self, point: Vec2d) -> float | None:
        """The cosine of the turn at the outer corner that faces a point; 1 if the edge itself does,
        and None if the chain comes nearer farther on."""
        (x, y), (end_x, end_y), before, after, _ = self.link
        dx, dy = end_x - x, end_y - y
        if (point.x - x) * dx + (point.y - y) * dy < 0:
            beside, past = before, (point.x - x) * before[0] + (point.y - y) * before[1]
        elif (point.x - end_x) * dx + (point.y - end_y) * dy > 0:
            beside, past = after, (end_x - point.x) * after[0] + (end_y - point.y) * after[1]
        else:
            return 1.0
        return Vec2d(dx, dy).normalized().dot(beside) if past > -_SHORTEST else None

    def rounded_off(self, bend: float) -> float:
        """The height of the tip that it leaves out of a corner, up to that of a sliver's."""
        return min(_THICKEST, self.link.radius * (math.sqrt(2 / max(1e-6, 1 + bend)) - 1))


@kept_with_terrain(64)  # for a restart
def links_in(terrain: Terrain, box: Box) -> list[Link]:
    """In an order of their own, so that no run depends on the geometry library's."""
    ground = uncovered = terrain.within(widened(box, _MARGIN))
    links: list[Link] = []
    for radius, tip in _GAUGES:
        if uncovered.is_empty:
            break
        # Slivers reach back under the thicker chain, which hides where they end.
        rooted = offset(uncovered, _THICKEST).intersection(ground) if radius < _THICKEST else ground
        core = offset(rooted, -radius)
        links += _links(core, radius, box)
        left_over = _left_over(uncovered, core, radius, tip) if tip else []
        if radius == _THICKEST:
            spurs = [_spur(piece, core) for piece in left_over]
            links += (spur for spur in spurs if spur and _holds(box, spur.start))
            left_over = [piece for piece, spur in zip(left_over, spurs, strict=True) if not spur]
        uncovered = shapely.MultiPolygon(left_over)
    return sorted(links)


def _left_over(ground: Region, core: Region, radius: float, tip: float) -> list[shapely.Polygon]:
    """What a chain round a core leaves out, but for the tips of its own corners."""
    parts = np.array(pieces(ground.difference(core.buffer(radius * 1.03, quad_segs=3))), object)
    shapely.prepare(within_tips := core.buffer(radius + tip, quad_segs=3))
    is_tip = shapely.contains(within_tips, parts)
    return list(parts[~is_tip])


def _spur(piece: shapely.Polygon, core: Region) -> Link | None:
    """A thick stub out along a sharp tip, if that covers it. A thin chain's own point would catch
    between two beads, like a pawl."""
    if core.is_empty:
        return None
    corners = np.asarray(shapely.points(shapely.get_coordinates(piece).round(_DIGITS)))
    line = shapely.shortest_line(core, corners[shapely.distance(core, corners).argmax()])
    if line.length > _LONGEST_SPUR or not line.buffer(_THICKEST * 1.1).covers(piece):
        return None
    start, point = (Vec2d(round(x, _DIGITS), round(y, _DIGITS)) for x, y in line.coords)
    way = (point - start).normalized()
    return Link(start, point - way * (_THICKEST + _SPUR_SHORT), way, -way, _THICKEST)


def _holds(box: Box, point: Point) -> bool:
    return box[0] <= point[0] < box[2] and box[1] <= point[1] < box[3]


def _links(core: Region, radius: float, box: Box) -> Iterator[Link]:
    """The parts of its outlines that lie in a box. Of its sides, the left and bottom count."""
    for loop in outlines(core.simplify(_SHORTEST)):
        starts = loop.round(_DIGITS)
        steps = np.roll(starts, -1, axis=0) - starts
        lengths = np.sqrt((steps * steps).sum(axis=1, keepdims=True)) + 1e-12
        ways = steps / lengths
        entry, leaving = _shares_within(starts, steps, box)
        before = np.where(entry > 0, ways, np.roll(ways, 1, axis=0))
        after = np.where(leaving < 1, ways, np.roll(ways, -1, axis=0))
        ends = ((starts + steps * share).round(_DIGITS) for share in (entry, leaving))
        is_kept = ((leaving - entry) * lengths > _SHORTEST).ravel()
        for row in np.stack((*ends, before, after), axis=1)[is_kept].tolist():
            start, end, way_in, way_out = ((x, y) for x, y in row)
            yield Link(start, end, way_in, way_out, radius)


def _shares_within(starts: Floats, steps: Floats, box: Box) -> tuple[Floats, Floats]:
    """How far along each edge it enters a box, and leaves it; as columns."""
    low, high = np.array(box[:2]), np.array(box[2:])
    is_level, is_between = steps == 0, (low <= starts) & (starts < high)
    shares = np.sort((np.stack((low - starts, high - starts))) / np.where(is_level, 1, steps), 0)
    entry = np.where(is_level, np.where(is_between, 0, 1), shares[0]).max(axis=1, keepdims=True)
    leaving = np.where(is_level, 1, shares[1]).min(axis=1, keepdims=True)
    return entry.clip(0, 1), leaving.clip(0, 1)
