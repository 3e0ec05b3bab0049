"""What a `~` among shapes means: so much water, or only how high to fill a hollow.

Nobody can draw up to a curved shore, so water there is filled out to it. A single row of `~` marks
a level, however far away the shore is. A body of them is water, which is only touched up.
"""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from game.level.grid import Cell, Spot
from game.level.ground.memory import kept_with_terrain
from game.level.ground.terrain import Terrain

_SLACK = 2  # tiles from a body of `~` that are filled for it


def from_the_top(terrain: Terrain) -> Iterator[Spot]:
    """Each `~` whose middle is not in the ground."""
    spots = sorted(terrain.grid.find(Cell.WATER), key=lambda spot: -spot[1])
    if not (spots and terrain.shapes):
        return iter(spots)
    are_buried = terrain.are_inside(*(np.array(spots).T + 0.5)).tolist()
    return (spot for spot, is_buried in zip(spots, are_buried, strict=True) if not is_buried)


def is_mark(terrain: Terrain, spot: Spot) -> bool:
    """Whether a `~` is no part of a body, which is somewhere two deep."""
    return spot not in _bodies(terrain)


def is_near_all(terrain: Terrain, spots: Sequence[Spot]) -> bool:
    """Whether each of these cells has a `~` within the slack."""
    xs, ys = np.array(spots, np.intp).reshape(-1, 2).T
    near = _near(terrain)
    return bool(near[ys.clip(0, len(near) - 1), xs].all())


@kept_with_terrain(1)
def _bodies(terrain: Terrain) -> set[Spot]:
    left = set(terrain.grid.find(Cell.WATER))
    frontier = [(x, y) for x, y in left if (x, y + 1) in left]
    bodies = set(frontier)
    while frontier:
        x, y = frontier.pop()
        joined = ({(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)} & left) - bodies
        bodies |= joined
        frontier += joined
    return bodies


@kept_with_terrain(1)
def _near(terrain: Terrain) -> NDArray[np.bool_]:
    near: NDArray[np.bool_] = np.pad(terrain.codes == ord(Cell.WATER), _SLACK)
    for axis in (0, 1):
        windows = np.lib.stride_tricks.sliding_window_view(near, 2 * _SLACK + 1, axis)
        near = np.logical_or.reduce(windows, axis=2)
    return near
