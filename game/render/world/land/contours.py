"""Curves and fills for regions of cells."""

import math
from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from game.level.grid import Point, Spot
from game.level.outline import with_neighbours
from game.render.colours import Colour
from game.render.gfx import mesh
from game.render.gfx.mesh import Vertices
from game.render.world.land.cells import Mask
from game.sim.physics.engine import Floats

# How far from a corner its arc begins, by the eighths of a turn that it makes. Inner corners are
# negative. No drawn corner is more than about 0.2 tiles from its collider.
_SETBACKS = {1: 0.75, 2: 0.5, 3: 0.35, -1: 0.6, -2: 0.3, -3: 0.2}
_LONGEST_EDGE = 3.0  # tiles
_CHUNK = 16  # the widest and tallest box, so that those out of view can be skipped
# For each side of a cell: the way out through it, the corner that it starts at, and its direction.
_SIDES = (
    ((0, -1), (0, 0), (1, 0)),
    ((1, 0), (1, 0), (0, 1)),
    ((0, 1), (1, 1), (-1, 0)),
    ((-1, 0), (0, 1), (0, -1)),
)
_SMOOTHING = np.exp(-0.5 * (np.arange(-5, 6) / 1.9) ** 2)


def rounded(loop: list[Spot], roundness: float = 1.0) -> tuple[Floats, Floats]:
    """A loop with an arc at each corner: its points, and the way out at each."""
    found: list[tuple[float, float, float]] = []
    for before, corner, after in with_neighbours(loop):
        heading = _heading(before, corner)
        bend = math.remainder(_heading(corner, after) - heading, math.tau)
        eighths = round(bend * 4 / math.pi)
        length = math.dist(corner, after)
        back = min(_SETBACKS[eighths] * roundness, math.dist(before, corner) / 2, length / 2)
        radius = back / math.tan(bend / 2)
        x, y = _step(_step(corner, heading, -back), heading + math.pi / 2, radius)
        steps = 2 * abs(eighths) + 2 if eighths > 0 else 4
        for step in range(steps + 1):
            outward = heading + bend * step / steps - math.pi / 2
            found.append((*_step((x, y), outward, radius), outward))
        stops = math.ceil((length - 1.8) / _LONGEST_EDGE)
        for stop in range(stops + 1 if stops > 0 else 0):
            place = _step(corner, heading + bend, 0.9 + (length - 1.8) * stop / stops)
            found.append((*place, outward))
    table = np.array(found)
    return table[:, :2], np.stack((np.cos(table[:, 2]), np.sin(table[:, 2])), axis=1)


def boxes(mask: Mask) -> list[tuple[int, int, int, int]]:
    """Few boxes that cover the cells exactly, as left, bottom, right and top."""
    rows, columns = np.nonzero(np.diff(mask, prepend=False, append=False))
    bottoms: dict[tuple[int, int, int], int] = {}  # by left, right and top
    for y, (start, stop) in zip(rows[::2].tolist(), columns.reshape(-1, 2).tolist(), strict=True):
        for chunk in range(start - start % _CHUNK, stop, _CHUNK):
            left, right = max(start, chunk), min(stop, chunk + _CHUNK)
            bottoms[left, right, y + 1] = bottoms.pop((left, right, y), y) if y % _CHUNK else y
    return [(left, bottom, right, top) for (left, right, top), bottom in bottoms.items()]


def fringes(mask: Mask, colour: Colour, wobble: float) -> Iterator[Vertices]:
    """What turns the stepped edge of some cells into a flowing one, a little outside it."""
    for walk in _walks(mask):
        steps = np.repeat(walk, 2, axis=0)
        steps[1::2] = (walk + np.roll(walk, -1, axis=0)) / 2
        wrapped = steps.take(np.arange(-5, len(steps) + 5), axis=0, mode="wrap")
        kernel = _SMOOTHING / _SMOOTHING.sum()
        curve = np.stack([np.convolve(axis, kernel, "valid") for axis in wrapped.T], axis=1)
        outward = mesh.normals(curve, closed=True)
        curve += outward * (0.62 + wobble * (1 + np.sin(curve @ (0.8, 0.9))))[:, None]
        edge = mesh.rail(curve, colour)
        yield mesh.between(mesh.rail(steps, colour), edge, mesh.feather(edge, outward), closed=True)


def _walks(mask: Mask) -> Iterator[Floats]:
    """Each boundary a tile at a time, with the cells on its left.

    `outline.loops` visits every cell, since it allows for ramps. This visits only the edge.
    """
    padded, exits = np.pad(mask, 1), defaultdict(list)
    for (out_x, out_y), (x, y), (dx, dy) in _SIDES:
        beyond = np.roll(padded, (-out_y, -out_x), axis=(0, 1))[1:-1, 1:-1]
        for row, column in np.argwhere(mask & ~beyond).tolist():
            exits[column + x, row + y].append((column + x + dx, row + y + dy))
    for start in list(exits):
        walk = [start]
        while exits[walk[-1]]:
            walk.append(exits[walk[-1]].pop())
        if len(walk) > 1:
            yield np.array(walk[:-1], float)


def _heading(start: Spot, end: Spot) -> float:
    return math.atan2(end[1] - start[1], end[0] - start[0])


def _step(start: Point, heading: float, distance: float) -> Point:
    return start[0] + distance * math.cos(heading), start[1] + distance * math.sin(heading)
