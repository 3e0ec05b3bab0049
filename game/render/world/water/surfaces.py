"""The line of a pool's or an ocean's surface, as far as it is in view."""

import bisect
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from game.render.gfx import mesh
from game.render.world.frame import Frame
from game.render.world.water.panes import SPILL
from game.render.world.water.shore import Shore
from game.sim.physics.engine import Floats
from game.sim.water.pools import BasinPool, Ocean

_GENTLE = 0.012  # a surface that bends less than this needs only a third of its points
_OCEAN_BED = 14.0  # an ocean's bed is as dark as this many tiles of a pool
_SWASH = 0.35  # the steepest slope at which a crest comes down onto a low bank
_PAST_VIEW = 2.0  # tiles; more than a crest is high, or the sheen under a trough is deep


class Stretch(NamedTuple):
    """A run of surface, and the water just under it."""

    top: Floats
    base: Floats
    up: Floats
    depth: float  # that the base is coloured for
    is_ring: bool = False


def round_ocean(frame: Frame, ocean: Ocean) -> Stretch:
    columns, centre = ocean.columns, frame.pose(ocean.planet.row)[0]
    top = ocean.surface(columns.height + columns.speed * (frame.blend - 1))
    round_trip = np.append(np.arange(0, len(top), 2), 0)
    top = top + tuple(centre - ocean.planet.centre)
    bed = ocean.outward * (ocean.planet.radius - 0.1) + tuple(centre)
    return Stretch(
        top[round_trip], bed[round_trip], ocean.outward[round_trip], _OCEAN_BED, is_ring=True
    )


def among_cells(frame: Frame, pool: BasinPool) -> Iterator[Stretch]:
    """One for each open run."""
    level = pool.basin.level
    for start, stop, points in _runs_in_view(frame, pool):
        # A crest at a bank slopes down onto it, rather than ending in a wall of water.
        left, right = (min(level, y) for y in points[[0, -1], 1])
        line = np.vstack(((start - SPILL, left), _thinned(points), (stop + SPILL, right)))
        yield _level_stretch(line, level)


def among_shapes(frame: Frame, pool: BasinPool, shore: Shore) -> Iterator[Stretch]:
    """One line from end to end, which lies still wherever it passes through the ground."""
    level, (left, right) = pool.basin.level, _sides_of_view(frame)
    left, right = max(left - SPILL, shore.pane.left), min(right + SPILL, shore.pane.right)
    if left >= right or not _sees_height(frame, level):
        return
    parts, reached = [np.array([(left, level)])], left
    for start, stop, points in _runs_in_view(frame, pool):
        x, y = points.T
        for end, side in (start, -1), (stop, 1):
            np.minimum(y, level + shore.bank_height(end, side) + np.abs(x - end) * _SWASH, out=y)
        if start - reached > 2 * SPILL:
            parts.append(np.array([(reached + SPILL, level), (start - SPILL, level)]))
        parts.append(_thinned(points))
        reached = stop
    if right - reached > 2 * SPILL:
        parts.append(np.array([(reached + SPILL, level)]))
    yield _level_stretch(np.vstack((*parts, (right, level))), level)


def _runs_in_view(frame: Frame, pool: BasinPool) -> Iterator[tuple[float, float, Floats]]:
    """The two ends of each, and the tops of those of its columns that are in view."""
    runs, columns, (left, right) = pool.basin.runs, pool.columns, _sides_of_view(frame)
    if not _sees_height(frame, pool.basin.level):
        return
    first = bisect.bisect(runs, left, key=lambda run: run[1])
    for start, stop in runs[first : bisect.bisect(runs, right, key=lambda run: run[0])]:
        seen = slice(*pool.xs.searchsorted((max(left, start), min(right, stop))))
        heights = columns.height[seen] + columns.speed[seen] * (frame.blend - 1)
        if len(heights):
            yield start, stop, np.stack((pool.xs[seen], pool.basin.level + heights), axis=1)


def _sides_of_view(frame: Frame) -> tuple[float, float]:
    reach = frame.view.reach[0] + 1
    return frame.view.x - reach, frame.view.x + reach


def _sees_height(frame: Frame, y: float) -> bool:
    return abs(y - frame.view.y) < frame.view.reach[1] + _PAST_VIEW


def _thinned(points: Floats) -> Floats:
    if len(points) > 4 and np.abs(np.diff(points[:, 1], 2)).max() < _GENTLE:
        return np.concatenate((points[:-1:3], points[-1:]))
    return points


def _level_stretch(line: Floats, level: int) -> Stretch:
    base = np.stack((line[:, 0], np.full(len(line), level - 1.0)), axis=1)
    return Stretch(line, base, -mesh.normals(line), 1.0)
