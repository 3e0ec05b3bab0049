"""Rolling hills, as one smooth strip of ground."""

import itertools
from collections.abc import Sequence

from game.level.ground.shapes import Shape
from game.level.limits import MAX_SHAPE_POINTS

_MOST_HEIGHTS = MAX_SHAPE_POINTS - 2
_OVERLAP = 3  # heights; a curve depends on no point that is farther away


def rolling_hills(
    heights: Sequence[float], spacing: float, left: float = 0.0, bottom: float = 0.0
) -> list[Shape]:
    """Ground that curves through evenly spaced heights, is level at each end, and sheer past it.

    A long run takes several shapes, which merge with each other and with any cells that they meet.
    """
    fine = _with_midpoints(heights)
    top = [(left + index * spacing / 2, height) for index, height in enumerate(fine)]
    shapes = []
    stride = _MOST_HEIGHTS - 2 * _OVERLAP - 1
    for first in range(0, len(top) - 1, stride):
        part = top[max(0, first - _OVERLAP) : first + stride + _OVERLAP + 1]
        points = (*part, (part[-1][0], bottom), (part[0][0], bottom))
        corners = 1, len(part), len(part) + 1, len(part) + 2
        shapes.append(Shape(points, smooth=True, corners=corners))
    return shapes


def _with_midpoints(heights: Sequence[float]) -> list[float]:
    """On a cubic through each four. Alone, a curve through steep ones would lean over."""
    padded = [heights[1], *heights, heights[-2]]
    fours = zip(padded, padded[1:], padded[2:], padded[3:], strict=False)
    pairs = ((b, round((9 * (b + c) - a - d) / 16, 4)) for a, b, c, d in fours)
    return [*itertools.chain.from_iterable(pairs), heights[-1]]
