"""Closed outlines, and ground that has one. Each field here is a key in a level file."""

import functools
import math
import re
from dataclasses import dataclass
from typing import Annotated, Literal

import shapely

from game.level.grid import Point
from game.level.ground.curves import curve_through
from game.level.limits import MAX_OUTLINE, MAX_SHAPE_POINTS, too_many
from game.level.things import Between, Coordinate, KeyFaultError, Longest

_LEAST_AREA = 0.01  # square tiles
_LEAST_STEP = 1e-5  # tiles; a point that is no farther from the last one is that one again

Points = Annotated[tuple[tuple[Coordinate, Coordinate], ...], Longest(MAX_SHAPE_POINTS)]
PointNumber = Annotated[int, Between(1, MAX_SHAPE_POINTS)]
Field = Annotated[float, Between(0.5, 200)]  # how far it pulls toward its surface; 0 does not


@dataclass(frozen=True)
class Outlined:
    """What a level places by its outline, and not by a point."""

    points: Points  # round a closed outline, either way
    smooth: bool = False
    corners: Annotated[tuple[PointNumber, ...], Longest(MAX_SHAPE_POINTS)] = ()  # counted from 1

    def __post_init__(self) -> None:
        if stray := [number for number in self.corners if number > len(self.points)]:
            raise KeyFaultError("corners", f"there is no point {stray[0]} to be a corner")
        points, numbers = without_repeats([(x + 0.0, y + 0.0) for x, y in self.points])
        object.__setattr__(self, "points", points)
        object.__setattr__(self, "corners", tuple(sorted({numbers[n - 1] for n in self.corners})))
        if fault := self._fault():
            raise KeyFaultError("points", fault)

    @functools.cached_property
    def length(self) -> float:
        """Of the straight lines through its points."""
        return sum(map(math.dist, self.points, self.points[1:] + self.points[:1]))

    @functools.cached_property
    def polygon(self) -> shapely.Polygon:
        sharp = [number - 1 for number in self.corners]
        return shapely.Polygon(curve_through(self.points, sharp) if self.smooth else self.points)

    def _fault(self) -> str | None:
        if len(self.points) < 3:
            return f"an outline needs 3 different points or more, and this has {len(self.points)}"
        if self.length > MAX_OUTLINE:
            return too_many(round(self.length), MAX_OUTLINE, "tiles of outline")
        if shapely.Polygon(self.points).convex_hull.area < _LEAST_AREA:
            return "the outline encloses nothing; its points lie in a line, or too close together"
        if self.polygon.is_valid:
            return None
        x, y = map(float, re.findall(r"-?\d[\d.e+-]*", shapely.is_valid_reason(self.polygon)))
        is_from_smoothing = self.smooth and shapely.Polygon(self.points).is_valid
        advice = "; add points there, or list a sharp one in corners" * is_from_smoothing
        if not advice and shapely.LineString(self.points).is_simple:
            advice = "; it is closed from its last point to its first, so a hill needs a foot too"
        what = "curve" if is_from_smoothing else "outline"
        return f"the {what} crosses or touches itself near [{x:.1f}, {y:.1f}]{advice}"


@dataclass(frozen=True)
class Shape(Outlined):
    """Shapes are laid on the map's cells in order, and each covers or carves all before it."""

    # Of a cut, that of the walls that it leaves. Flesh differs from rock only in how it is drawn.
    surface: Literal["rock", "slick", "flesh"] = "rock"
    cut: bool = False
    field: Field = 0.0

    def __post_init__(self) -> None:
        super().__post_init__()
        object.__setattr__(self, "field", float(self.field))


def without_repeats(points: list[Point]) -> tuple[tuple[Point, ...], list[int]]:
    """People often end an outline with its first point. Also returns each point's new number."""
    kept: list[Point] = []
    numbers = []
    for point in points:
        if not kept or math.dist(point, kept[-1]) > _LEAST_STEP:
            kept.append(point)
        numbers.append(len(kept))
    while len(kept) > 1 and math.dist(kept[-1], kept[0]) <= _LEAST_STEP:
        kept.pop()
    return tuple(kept), [number if number <= len(kept) else 1 for number in numbers]
