"""The limits on a level's shapes and soft bodies together, whichever format they came in."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import NoReturn, TypeVar

import numpy as np
import shapely

from game.level.ground.shapes import Outlined
from game.level.limits import (
    MAX_BEADS,
    MAX_CROWDING,
    MAX_OUTLINE,
    MAX_POINTS,
    MAX_SHAPES,
    MAX_SOFTS,
)
from game.level.softs.soft import Soft

T = TypeVar("T", bound=Outlined)
ComplainOfNth = Callable[[int, str], NoReturn]  # takes the index of one of a kind, and the cause

_POINT_WEIGHT = 0.25  # tiles of outline that a point counts as, so that the finest teeth count too
_MOST = {
    "shapes": MAX_SHAPES,
    "soft bodies": MAX_SOFTS,
    "beads in its soft bodies": MAX_BEADS,
    "points in its outlines": MAX_POINTS,
    "tiles of outline": MAX_OUTLINE,
}


class OutlineLimits:
    """Counts one level's outlines as they are read, before any is laid against another."""

    def __init__(self) -> None:
        self._counts, self._crowding = dict.fromkeys(_MOST, 0.0), _Crowding()

    def admit(self, outlines: Iterable[T], complain: ComplainOfNth) -> tuple[T, ...]:
        """Stops at the first that is past a limit."""
        found = []
        for index, each in enumerate(outlines):
            for noun, amount in _costs(each).items():
                self._counts[noun] += amount
                if (count := round(self._counts[noun])) > _MOST[noun]:
                    limit = f"the limit is {_MOST[noun]:,}"
                    complain(index, f"with this, the level has {count:,} {noun}; {limit}")
            if self._crowding.add(each) > MAX_CROWDING:
                limit = f"the limit of crowding is {MAX_CROWDING:,}"
                complain(index, f"too many outlines lie across or close beside each other; {limit}")
            found.append(each)
        return tuple(found)


def _costs(each: Outlined) -> dict[str, float]:
    shared = {"points in its outlines": len(each.points), "tiles of outline": each.length}
    if isinstance(each, Soft):
        return {"soft bodies": 1, "beads in its soft bodies": each.beads, **shared}
    return {"shapes": 1, **shared}


class _Crowding:
    """The square of the length of outline in each tile, summed over the tiles.

    Merging and offsetting cost time and memory for every pair of edges that are near each other.
    This grows with those pairs, and is far quicker to find.
    """

    def __init__(self) -> None:
        self._lengths, self._total = defaultdict[complex, float](float), 0.0

    def add(self, outlined: Outlined) -> float:
        """Returns the total so far."""
        corners = shapely.get_coordinates(outlined.polygon) @ (1, 1j)
        distances = np.cumsum(np.abs(np.diff(corners, prepend=corners[0])))
        steps = np.interp(np.arange(0.5, distances[-1]), distances, corners)
        points = np.array(outlined.points) @ (1, 1j)
        for places, weight in (steps, 1.0), (points, _POINT_WEIGHT):
            for tile in (np.floor(places.real) + 1j * np.floor(places.imag)).tolist():
                self._total += weight * (2 * self._lengths[tile] + weight)
                self._lengths[tile] += weight
        return self._total
