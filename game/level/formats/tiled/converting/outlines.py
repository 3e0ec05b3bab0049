"""The outlines that Tiled's ellipses, capsules and open lines stand for, in a level's tiles."""

import math
from collections.abc import Collection, Iterator, Sequence

import numpy as np
import shapely

from game.level.formats.tiled.object_shapes import rounded
from game.level.grid import Point
from game.level.ground.curves import Floats, curve_through
from game.level.ground.shapes import without_repeats
from game.level.limits import MAX_OUTLINE, MAX_SHAPE_POINTS, too_many

_NEAR_ENOUGH = 0.01  # tiles between a curve and the ellipse that it stands for
_POINTS_ON_AN_ELLIPSE = 8, 12, 16, 24, 32, 48, 64, 128, 256
_STRETCH = 100  # points of a line that are widened together; the cost can go as their square


def ellipse_in(box: Sequence[Point]) -> list[Point]:
    """Few points whose curve is the ellipse within a box's four corners."""
    middle, axes = _frame_of(box)
    for count in _POINTS_ON_AN_ELLIPSE:
        turns = [math.tau * step / count for step in range(count)]
        points = _tidied(middle + np.array([(math.cos(t), math.sin(t)) for t in turns]) @ axes)
        is_drawable = len(set(points)) == count and np.abs(axes).sum() < MAX_OUTLINE
        if not (is_drawable and np.linalg.det(axes)):
            break  # and the shape will say what is wrong
        # On the ellipse, these have a length of 1.
        spokes = (curve_through(points) - middle) @ (inverse := np.linalg.inv(axes))
        errors = np.abs(np.hypot(*spokes.T) - 1) / np.hypot(*(spokes @ inverse.T).T)
        if errors.max() < _NEAR_ENOUGH:
            break
    return points


def capsule_in(box: Sequence[Point]) -> list[Point]:
    """The middle of each side is in line with its ends, which keeps the curve straight there."""
    middle, axes = _frame_of(box)
    across, along = sorted(axes, key=lambda axis: math.hypot(*axis))
    straight = 1 - math.hypot(*across) / (math.hypot(*along) or 1)
    half = np.array([(1, 0), (straight, 1), (0, 1), (-straight, 1)])
    points: Floats = middle + np.concatenate((half, -half)) @ (along, across)
    return [(x, y) for x, y in points.tolist()]


def line_through(points: list[Point], is_smooth: bool, corners: Collection[int]) -> Floats:
    """An open one. Its corners count from 1. Raises `ValueError` if it cannot be used."""
    if stray := [number for number in corners if number > len(points)]:
        raise ValueError(f"there is no point {stray[0]} to be a corner")
    kept, numbers = without_repeats(points)
    if len(kept) < 2:
        raise ValueError("a line needs 2 different points or more")
    if (length := 2 * shapely.LineString(kept).length) > MAX_OUTLINE:
        raise ValueError(too_many(round(length), MAX_OUTLINE, "tiles of outline"))
    sharp = [0, len(kept) - 1, *(numbers[number - 1] - 1 for number in corners)]
    line = curve_through(kept, sharp) if is_smooth else np.array(kept)
    if not shapely.LineString(line).is_simple:
        raise ValueError("the line crosses or touches itself; draw it as two lines")
    return line


def bands_along(line: Floats, thickness: float) -> Iterator[list[Point]]:
    """Outlines that overlap to make one band with round ends, since a shape can have no hole."""
    if len(line) <= _STRETCH:
        band = shapely.LineString(line).buffer(thickness / 2)
        if not band.interiors and len(band.exterior.coords) <= MAX_SHAPE_POINTS:
            # Snapped as a whole, or rounding could make a narrow notch cross itself.
            for part in shapely.get_parts(shapely.set_precision(band, 1e-4)):
                yield _tidied(shapely.get_coordinates(part.exterior))
            return
    half = len(line) // 2
    yield from bands_along(line[: half + 1], thickness)
    yield from bands_along(line[half:], thickness)


def _frame_of(box: Sequence[Point]) -> tuple[Floats, Floats]:
    """Its middle, and the ways from there to two of its sides."""
    first, second, third, _ = np.array(box)
    return (first + third) / 2, np.array((second - first, second - third)) / 2


def _tidied(points: Floats) -> list[Point]:
    return [(rounded(x), rounded(y)) for x, y in points.tolist()]
