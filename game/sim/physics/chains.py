"""The ground's outline as chains of thick, round-ended segments, on which nothing can snag.

They are sunk so that their outsides lie on the surface. The ground behind them is hollow.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import shapely
from pymunk import Vec2d

from game.level.grid import Point
from game.level.ground.memory import kept_with_terrain
from game.level.ground.regions import Box, Region, offset, outlines, pieces, widened
from game.level.ground.terrain import Terrain
from game.sim.physics.engine import Floats

THICKEST = 0.3  # tiles; more than the smallest rock can sink in a substep of the fastest fall
# Slivers get a thinner chain. Each radius is given with the height of the tallest tip that it may
# round off: that of a corner of 60 degrees, and then of 40.
_GAUGES = (THICKEST, 0.3), (0.05, 0.1), (0.005, 0.0)
_LONGEST_SPUR, _SPUR_SHORT = 3.0, 0.2  # tiles; the second is how far short of the tip it ends
_MARGIN = 4.0  # tiles of ground round a box that can affect the edges in it
_SHORTEST = 1e-4  # tiles
_DIGITS = 6


class Link(NamedTuple):
    """One edge of the chain, with the ground on its left."""

    start: Point
    end: Point
    before: Point  # the direction of the edge that leads to it,
    after: Point  # and of the one that follows
    radius: float


@kept_with_terrain(64)  # for a restart
def links_in(terrain: Terrain, box: Box) -> list[Link]:
    """In an order of their own, so that no run depends on the geometry library's."""
    ground = uncovered = terrain.within(widened(box, _MARGIN))
    links: list[Link] = []
    for radius, tip in _GAUGES:
        if uncovered.is_empty:
            break
        # Slivers reach back under the thicker chain, which hides where they end.
        rooted = offset(uncovered, THICKEST).intersection(ground) if radius < THICKEST else ground
        core = offset(rooted, -radius)
        links += _links(core, radius, box)
        left_over = _left_over(uncovered, core, radius, tip) if tip else []
        if radius == THICKEST:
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
    if line.length > _LONGEST_SPUR or not line.buffer(THICKEST * 1.1).covers(piece):
        return None
    start, point = (Vec2d(round(x, _DIGITS), round(y, _DIGITS)) for x, y in line.coords)
    way = (point - start).normalized()
    return Link(start, point - way * (THICKEST + _SPUR_SHORT), way, -way, THICKEST)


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
