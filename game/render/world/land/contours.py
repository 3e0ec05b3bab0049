"""The outlines of a region as smooth curves. All of its loops are worked at once, in one array.

Nothing here depends on the outline more than three tiles away, so chunks agree where they meet.
"""

import functools
import math
from dataclasses import dataclass

import numpy as np
import shapely
from numpy.typing import NDArray

from game.level.ground.regions import Region, pieces
from game.render.gfx.mesh import Floats
from game.render.world.land.masks import Mask

Indexes = NDArray[np.intp]

STEP = 0.25  # tiles, along x or y, between the points of `stepped`
# How far from a corner its arc begins, by the eighths of a turn that it makes. Inner corners are
# negative. No drawn corner is more than about 0.2 tiles from its collider.
_EIGHTHS, _SETBACKS = (-3, -2, -1, 1, 2, 3, 4), (0.2, 0.3, 0.6, 0.75, 0.5, 0.35, 0.25)
_GENTLE = 0.16  # radians; a bend under this is part of a curve, and needs no arc
_IN_LINE = 1e-4  # radians
_SHORTEST = 2e-3  # tiles
_CROWDING = 0.6  # tiles; a curve's points give way to the arc of a corner that is this near
_LONG_EDGE = 2.0  # tiles; one that is longer is flat, and no part of a curve
_HAIR = 1e-4  # tiles; keeps samples off the sides of cells


@dataclass(frozen=True)
class Loops:
    """Closed, and walked with the region on the left."""

    points: Floats
    loop: Indexes  # to which each point belongs; ascending
    outward: Floats

    @functools.cached_property
    def after(self) -> Indexes:
        ends = np.flatnonzero(np.diff(self.loop, append=-1))
        after = np.arange(1, len(self.loop) + 1)
        after[ends] = np.append(0, ends + 1)[:-1]
        return after

    @functools.cached_property
    def before(self) -> Indexes:
        before = np.empty_like(self.after)
        before[self.after] = np.arange(len(before))
        return before

    @functools.cached_property
    def edges(self) -> Floats:
        """From each point to the next."""
        return self.points.take(self.after, axis=0) - self.points

    @functools.cached_property
    def lengths(self) -> Floats:
        lengths: Floats = np.hypot(*self.edges.T)
        return lengths

    @functools.cached_property
    def headings(self) -> Floats:
        headings: Floats = np.arctan2(self.edges[:, 1], self.edges[:, 0])
        return headings

    @functools.cached_property
    def bends(self) -> Floats:
        """Positive at an outer corner."""
        return (self.headings - self.headings[self.before] + math.pi) % math.tau - math.pi

    def without(self, mask: Mask) -> "Loops":
        if not mask.any():
            return self
        kept = ~mask & (np.bincount(self.loop, ~mask) > 2)[self.loop]
        return Loops(self.points[kept], self.loop[kept], self.outward[kept])

    def depth_in(self, mask: Mask, most: float) -> Floats:
        """How far along its loop each point is from one that is not marked."""
        depths: Floats = np.where(mask, most, 0.0)
        for _ in range(round(most / STEP * 3) * bool(mask.any())):  # an arc's points are closer
            onward = depths[self.after] + self.lengths
            depths = np.minimum(depths, np.minimum(onward, (depths + self.lengths)[self.before]))
        return depths


def loops_of(region: Region) -> Loops:
    """Its corners, which have no way out yet."""
    polygons = shapely.orient_polygons(shapely.normalize(np.array(pieces(region), object)))
    points, loop = shapely.get_coordinates(shapely.get_rings(polygons), return_index=True)
    loops = Loops(points.round(6), loop, np.zeros_like(points))
    return loops.without(loops.lengths < _SHORTEST)


def rounded(region: Region) -> Loops:
    """With an arc at each corner."""
    corners = loops_of(region)
    corners = _uncrowded(corners.without(np.abs(corners.bends) < _IN_LINE))
    bends, lengths = corners.bends.clip(-3.1, 3.1), corners.lengths
    eighths, is_sharp = bends * 4 / math.pi, np.abs(bends) > _GENTLE
    room = np.minimum(lengths, lengths[corners.before]) / 2
    setbacks = np.minimum(np.interp(eighths, _EIGHTHS, _SETBACKS), room) * is_sharp
    radii = setbacks / np.tan(np.where(is_sharp, bends, 1) / 2)
    steps = np.where(bends > 0, 2 * np.round(eighths + _HAIR) + 2, 4).astype(np.intp) * is_sharp
    arriving = corners.headings[corners.before]
    centres = corners.points - _ways(arriving) * setbacks[:, None]
    centres += _ways(arriving + math.pi / 2) * radii[:, None]

    corner, step = _counted(steps + 1)
    share = np.where(is_sharp[corner], step / steps[corner].clip(1), 0.5)
    outward = _ways(arriving[corner] + bends[corner] * share - math.pi / 2).round(9)
    arcs = Loops(centres[corner] + outward * radii[corner, None], corners.loop[corner], outward)
    return arcs.without(arcs.lengths < _HAIR)  # where two arcs meet


def stepped(loops: Loops) -> tuple[Loops, Mask]:
    """With a point wherever an edge crosses a fine lattice. Also returns which points are new."""
    edges, every = loops.edges, np.arange(len(loops.points))
    axis = (np.abs(edges[:, 1]) > np.abs(edges[:, 0]) * 1.01).astype(np.intp)
    starts, spans = loops.points[every, axis] / STEP - 0.5, edges[every, axis] / STEP
    ways = np.where(spans < 0, -1, 1)
    firsts = np.floor(starts * ways + 0.01) + 1
    counts = (np.ceil((starts + spans) * ways - 0.01) - firsts).clip(0).astype(np.intp)

    edge, step = _counted(counts + 1)
    is_new = step > 0
    distance = firsts[edge] + step - 1 - (starts * ways)[edge]
    share = (is_new * distance / np.abs(spans[edge]).clip(_HAIR))[:, None]
    outward = loops.outward[edge] + (loops.outward[loops.after] - loops.outward)[edge] * share
    is_flat = is_new & (loops.lengths[edge] > _LONG_EDGE)
    outward[is_flat] = _ways(loops.headings[edge[is_flat]] - math.pi / 2).round(9)
    return Loops(loops.points[edge] + edges[edge] * share, loops.loop[edge], outward), is_new


def enclosed(loops: Loops, x: Floats, y: Floats) -> Mask:
    """Which points of a square lattice, given as a row of xs and a column of ys, are inside."""
    if not len(loops.points):
        return np.zeros((y.size, x.size), bool)
    pitch, columns, rows = float(x[0, 1] - x[0, 0]), x.size, y.size
    starts = (loops.points - (x[0, 0] + _HAIR, y[0, 0] + _HAIR)) / pitch
    ends = starts.take(loops.after, axis=0)
    first, last = (np.ceil(a[:, 1]).clip(0, rows).astype(np.intp) for a in (starts, ends))
    edge, step = _counted(np.abs(last - first))
    row = np.minimum(first, last)[edge] + step
    (x0, y0), (x1, y1) = starts[edge].T, ends[edge].T
    column = np.ceil(x0 + (x1 - x0) * (row - y0) / (y1 - y0)).clip(0, columns).astype(np.intp)
    windings = np.zeros((rows, columns + 1), np.int8)
    np.add.at(windings, (row, column), np.where(y1 < y0, 1, -1).astype(np.int8))
    inside: Mask = windings.cumsum(axis=1, dtype=np.int8)[:, :-1] > 0
    return inside


def _uncrowded(loops: Loops) -> Loops:
    for _ in range(3):
        is_sharp = np.abs(loops.bends) > _GENTLE
        onward, back = loops.lengths, loops.lengths[loops.before]
        is_near = is_sharp[loops.after] & (onward < _CROWDING)
        is_near |= is_sharp[loops.before] & (back < _CROWDING)
        loops = loops.without(is_near & ~is_sharp & (onward + back < 2 * _CROWDING))
    return loops


def _counted(counts: Indexes) -> tuple[Indexes, Indexes]:
    """Each index as many times as its count, and which time each is."""
    index = np.arange(len(counts)).repeat(counts)
    return index, np.arange(len(index)) - (counts.cumsum() - counts)[index]


def _ways(angles: Floats) -> Floats:
    return np.stack((np.cos(angles), np.sin(angles)), axis=1)
