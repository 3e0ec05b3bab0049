"""The limits on a level's shapes together, whichever format they came in."""

from collections.abc import Callable, Iterable
from typing import NoReturn

import numpy as np
import shapely

from game.level.ground.shapes import Shape
from game.level.limits import MAX_NEAR_EDGES, MAX_OUTLINE, MAX_POINTS, MAX_SHAPES

_BATCH = 50  # edges; a batch's pairs are all held at once


def checked_shapes(
    shapes: Iterable[Shape], complain: Callable[[int, str], NoReturn]
) -> list[Shape]:
    """Stops at the first that is past a limit. `complain` takes its index, and the cause."""
    found: list[Shape] = []
    points, length = 0, 0.0
    for index, shape in enumerate(shapes):
        found.append(shape)
        points, length = points + len(shape.points), length + shape.length
        for count, most, noun in (
            (len(found), MAX_SHAPES, "shapes"),
            (points, MAX_POINTS, "points in its shapes"),
            (round(length), MAX_OUTLINE, "tiles of outline"),
        ):
            if count > most:
                complain(index, f"with this, the level has {count:,} {noun}; the limit is {most:,}")
    if (crowded := _first_crowded(found)) is not None:
        limit = f"the limit is {MAX_NEAR_EDGES:,} pairs"
        complain(crowded, f"too many edges of shapes lie across or beside each other; {limit}")
    return found


def _first_crowded(shapes: list[Shape]) -> int | None:
    """Merging takes time and memory for every crossing, and there can be millions."""
    if not shapes:
        return None
    starts = np.concatenate([shape.points for shape in shapes])
    ends = np.concatenate([np.roll(shape.points, -1, axis=0) for shape in shapes])
    owners = np.repeat(np.arange(len(shapes)), [len(shape.points) for shape in shapes])
    edges = np.asarray(shapely.linestrings(np.stack((starts, ends), axis=1)))
    index, pairs = shapely.STRtree(edges), 0
    for first in range(0, len(edges), _BATCH):
        ours, theirs = index.query(edges[first : first + _BATCH])
        pairs += int((theirs < ours + first).sum())
        if pairs > MAX_NEAR_EDGES:
            return int(owners[first])
    return None
