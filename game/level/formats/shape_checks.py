"""The limits on a level's shapes together, whichever format they came in."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import NoReturn

import numpy as np
import shapely

from game.level.ground.shapes import Shape
from game.level.limits import MAX_CROWDING, MAX_OUTLINE, MAX_POINTS, MAX_SHAPES

_POINT_WEIGHT = 0.25  # tiles of outline that a point counts as, so that the finest teeth count too


def checked_shapes(
    shapes: Iterable[Shape], complain: Callable[[int, str], NoReturn]
) -> list[Shape]:
    """Stops at the first that is past a limit. `complain` takes its index, and the cause."""
    found: list[Shape] = []
    points, length, crowding = 0, 0.0, _Crowding()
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
        if crowding.add(shape) > MAX_CROWDING:
            limit = f"the limit of crowding is {MAX_CROWDING:,}"
            complain(index, f"too many outlines lie across or close beside each other; {limit}")
    return found


class _Crowding:
    """The square of the length of outline in each tile, summed over the tiles.

    Merging and offsetting cost time and memory for every pair of edges that are near each other.
    This grows with those pairs, and is far quicker to find.
    """

    def __init__(self) -> None:
        self._lengths, self._total = defaultdict[complex, float](float), 0.0

    def add(self, shape: Shape) -> float:
        """Returns the total so far."""
        corners = shapely.get_coordinates(shape.polygon) @ (1, 1j)
        distances = np.cumsum(np.abs(np.diff(corners, prepend=corners[0])))
        steps = np.interp(np.arange(0.5, distances[-1]), distances, corners)
        points = np.array(shape.points) @ (1, 1j)
        for places, weight in (steps, 1.0), (points, _POINT_WEIGHT):
            for tile in (np.floor(places.real) + 1j * np.floor(places.imag)).tolist():
                self._total += weight * (2 * self._lengths[tile] + weight)
                self._lengths[tile] += weight
        return self._total
