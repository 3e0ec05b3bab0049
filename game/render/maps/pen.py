"""Drawing on a map in a thing's own axes."""

import cmath
import math
from collections.abc import Iterable
from typing import NamedTuple

from game.render.colours import CREAM, INK, Colour
from game.render.maps.sheet import Pose, Sheet

CIRCLE = [cmath.rect(1.0, math.tau * step / 24) for step in range(24)]
SIDES = -1, 1
_RIM = 0.09  # tiles


class Pen(NamedTuple):
    """Places are complex numbers, in tiles from the thing's point."""

    sheet: Sheet
    pose: Pose

    def shape(self, corners: Iterable[complex], colour: Colour, rim: Colour | None = None) -> None:
        points = [self.pose.at(corner.real, corner.imag) for corner in corners]
        if rim:
            self.sheet.line([*points, points[0]], rim, 2 * _RIM)
        self.sheet.polygon(points, colour)

    def oval(
        self, at: complex, width: float, height: float, colour: Colour, rim: Colour | None = None
    ) -> None:
        self.shape((at + complex(z.real * width, z.imag * height) / 2 for z in CIRCLE), colour, rim)

    def box(
        self, at: complex, width: float, height: float, colour: Colour, rim: Colour | None = None
    ) -> None:
        pose = Pose(*self.pose.at(at.real, at.imag), self.pose.degrees)
        if rim:
            self.sheet.plank(pose, (width + 2 * _RIM, height + 2 * _RIM), rim, radius=2 * _RIM)
        self.sheet.plank(pose, (width, height), colour, radius=_RIM)

    def line(self, places: Iterable[complex], width: float, colour: Colour = INK) -> None:
        self.sheet.line([self.pose.at(place.real, place.imag) for place in places], colour, width)

    def eyes(self, between: complex, apart: float, width: float) -> None:
        for side in SIDES:
            self.oval(between + side * apart, width, width, CREAM)
            self.oval(between + side * apart, width / 2, width / 2, INK)
