"""A toy's own axes. In level ones, every sum here gives what plain x and y would, to the bit."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from pymunk import BB, Vec2d

from game.level.grid import Point

UP = Vec2d(0.0, 1.0)


class Stance(NamedTuple):
    """A place, and which way is up there."""

    origin: Vec2d
    up: Vec2d = UP
    angle: float = 0.0  # the same as `up`, in radians counter-clockwise from level

    @classmethod
    def turned(cls, origin: Vec2d, angle: float) -> "Stance":
        return cls(origin, Vec2d(0.0 - math.sin(angle), math.cos(angle)), angle)

    @classmethod
    def facing(cls, origin: Vec2d, up: Vec2d) -> "Stance":
        return cls(origin, up, math.atan2(0.0 - up.x, up.y))

    @property
    def right(self) -> Vec2d:
        return Vec2d(self.up.y, -self.up.x)

    def at(self, across: float, above: float) -> Vec2d:
        """The point that is this far to its right and this far above it."""
        (x, y), (up_x, up_y) = self.origin, self.up
        return Vec2d(x + across * up_y + above * up_x, y - across * up_x + above * up_y)

    def moved_to(self, origin: Vec2d) -> "Stance":
        return Stance(origin, self.up, self.angle)

    def raised(self, height: float) -> "Stance":
        return self.moved_to(self.at(0.0, height))

    def resolve(self, vector: Point) -> Vec2d:
        """How much of it goes to its right, and how much up."""
        (x, y), (up_x, up_y) = vector, self.up
        return Vec2d(x * up_y - y * up_x, x * up_x + y * up_y)

    def zone(self, size: Point, middles: Iterable[Point]) -> "Zone":
        """Square to these axes, round a box of this size at each of these places."""
        (xs, ys), across, up = zip(*map(self.resolve, middles), strict=True), *size
        sides = min(xs) - across / 2, min(ys) - up / 2, max(xs) + across / 2, max(ys) + up / 2
        return Zone(self, BB(*sides))

    def beside(self, reach: float, height: float) -> "Zone":
        """A box that stands on its place, and reaches this far to each side."""
        x, y = self.resolve(self.origin)
        return Zone(self, BB(x - reach, y, x + reach, y + height))


class Zone(NamedTuple):
    """A box that may be turned."""

    axes: Stance
    box: BB  # in places that those axes have resolved

    @property
    def middle(self) -> Vec2d:
        return self.axes.moved_to(Vec2d(0.0, 0.0)).at(*self.box.center())

    def is_within(self, reach: float, place: Point) -> bool:
        """Along each of its axes."""
        return self.box.intersects(BB.newForCircle(self.axes.resolve(place), reach))

    def gap_to(self, place: Point) -> float:
        resolved = self.axes.resolve(place)
        return (self.box.clamp_vect(resolved) - resolved).length
