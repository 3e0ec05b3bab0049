"""A small vector pen. Drawings are 100 units high with y up, and are smoothed by oversampling."""

import math
from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageChops, ImageDraw

Point = tuple[float, float]

_OVERSAMPLING = 4


def curve(*points: Point, closed: bool = True) -> list[Point]:
    """Round off a polygon by cutting its corners over and over. A repeated point stays sharp."""
    path = np.array(points, float)
    for _ in range(5):
        start, end = (path, np.roll(path, -1, axis=0)) if closed else (path[:-1], path[1:])
        cuts = np.stack((0.75 * start + 0.25 * end, 0.25 * start + 0.75 * end), axis=1).reshape(
            -1, 2
        )
        path = cuts if closed else np.concatenate((path[:1], cuts, path[-1:]))
    return [(x, y) for x, y in path.tolist()]


def mirrored(points: Sequence[Point], axis: float) -> list[Point]:
    return [(2 * axis - x, y) for x, y in reversed(points)]


def starburst(x: float, y: float, tips: int, outer: float, inner: float) -> list[Point]:
    """Tips and notches by turns, beginning with a tip straight up."""
    turns = ((math.pi * index / tips, inner if index % 2 else outer) for index in range(2 * tips))
    return [(x + reach * math.sin(turn), y + reach * math.cos(turn)) for turn, reach in turns]


def leaf(base: Point, tip: Point, half_width: float) -> list[Point]:
    (x, y), length = np.add(base, tip) / 2, math.dist(base, tip)
    dx, dy = np.subtract(tip, base) * 1.3 * half_width / length
    return curve(base, base, (x - dy, y + dx), tip, tip, (x + dy, y - dx))


class Pen:
    def __init__(self, width: float, pixels_high: int) -> None:
        self._scale = pixels_high * _OVERSAMPLING / 100
        size = round(width * pixels_high / 100) * _OVERSAMPLING, pixels_high * _OVERSAMPLING
        self._image = Image.new("RGBA", size)
        self._draw = ImageDraw.Draw(self._image)

    def fill(self, points: Sequence[Point], colour: str, grow: float = 0.0) -> None:
        """`grow` fattens the shape and rounds its corners."""
        self._draw.polygon([self._at(point) for point in points], colour)
        if grow:
            self.stroke([*points, points[0]], 2 * grow, colour)

    def shade(self, points: Sequence[Point], colour: str) -> None:
        """Fill, but only over what is already drawn."""
        before = self._image.getchannel("A")
        self.fill(points, colour)
        self._image.putalpha(ImageChops.darker(before, self._image.getchannel("A")))

    def stroke(self, points: Sequence[Point], width: float, colour: str) -> None:
        self._draw.line([self._at(point) for point in points], colour, round(width * self._scale))
        for x, y in points:
            self.oval(x, y, width / 2, colour)

    def oval(self, x: float, y: float, radius: float, colour: str, tall: float = 1.0) -> None:
        corners = (
            self._at((x - radius, y + radius * tall)),
            self._at((x + radius, y - radius * tall)),
        )
        self._draw.ellipse(corners, colour)

    def picture(self) -> Image.Image:
        return self._image.convert("RGBa").reduce(_OVERSAMPLING).convert("RGBA")

    def _at(self, point: Point) -> Point:
        return point[0] * self._scale, (100 - point[1]) * self._scale
