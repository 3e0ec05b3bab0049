"""A picture of part of a level, drawn on in tiles."""

import functools
import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image, ImageDraw

from game import assets
from game.level.grid import Point, Spot
from game.render.colours import Colour


class Area(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.top - self.bottom

    def holds(self, x: float, y: float, margin: float = 0.0) -> bool:
        left, bottom, right, top = self
        return left - margin < x < right + margin and bottom - margin < y < top + margin


class Pose(NamedTuple):
    """Where a thing is, and how far it is turned counter-clockwise."""

    x: float
    y: float
    degrees: float = 0.0

    def at(self, across: float, above: float) -> Point:
        cos, sin = math.cos(math.radians(self.degrees)), math.sin(math.radians(self.degrees))
        return self.x + across * cos - above * sin, self.y + across * sin + above * cos

    def raised(self, height: float) -> "Pose":
        return Pose(*self.at(0, height), self.degrees)


class Sheet:
    def __init__(self, area: Area, size: tuple[int, int], colour: Colour) -> None:
        self.area, self.scale = area, size[0] / area.width  # pixels to a tile
        self.image = Image.new("RGB", size, as_bytes(colour))
        self._pen = ImageDraw.Draw(self.image)

    def pixels(self, points: ArrayLike) -> list[float]:
        """As x, y, x, y and so on."""
        offsets = np.subtract(points, (self.area.left, self.area.top)) * (self.scale, -self.scale)
        return list(offsets.ravel().tolist())

    def polygon(self, corners: ArrayLike, colour: Colour) -> None:
        self._pen.polygon(self.pixels(corners), as_bytes(colour))

    def line(self, corners: ArrayLike, colour: Colour, width: float) -> None:
        self._pen.line(self.pixels(corners), as_bytes(colour), max(1, round(width * self.scale)))

    def paint(self, numbers: NDArray[np.uint8], inks: Sequence[Colour], corner: Spot) -> None:
        """By number, from the pixel at its top left. The inks count from 1; 0 is left alone."""
        if len(rows := np.flatnonzero(numbers.max(axis=1))):
            numbers = numbers[rows[0] : rows[-1] + 1]
            picture, mask = Image.fromarray(numbers), Image.fromarray(numbers > 0)
            picture.putpalette([0, 0, 0, *(part for ink in inks for part in as_bytes(ink))])
            self.image.paste(picture, (corner[0], corner[1] + rows[0]), mask)

    def box(
        self, x: float, y: float, width: float, height: float, colour: Colour, radius: float = 0
    ) -> None:
        corners = self._at(x - width / 2, y + height / 2), self._at(x + width / 2, y - height / 2)
        if (pixels := int(radius * self.scale)) > 1:
            self._pen.rounded_rectangle(corners, pixels, as_bytes(colour))
        else:
            self._pen.rectangle(corners, as_bytes(colour))

    def plank(self, pose: Pose, size: Point, colour: Colour, radius: float = 0) -> None:
        """A box that may be turned."""
        if pose.degrees % 180:
            corners = (-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)
            self.polygon([pose.at(x * size[0], y * size[1]) for x, y in corners], colour)
        else:
            self.box(pose.x, pose.y, *size, colour, radius)

    def disc(self, x: float, y: float, radius: float, colour: Colour, outline: float = 0) -> None:
        if radius > 0 and self.area.holds(x, y, radius):
            fill, width = None if outline else as_bytes(colour), max(1, round(outline * self.scale))
            self._pen.circle(self._at(x, y), radius * self.scale, fill, as_bytes(colour), width)

    def sprite(
        self,
        name: str,
        x: float,
        y: float,
        height: float,
        degrees: float = 0,
        tint: Colour | None = None,
    ) -> None:
        """With a tint, it is a silhouette."""
        if self.area.holds(x, y, height * 1.5):
            picture = _turned(name, max(2, round(height * self.scale)), round(degrees) % 360)
            across, down = self._at(x, y)
            corner = round(across - picture.width / 2), round(down - picture.height / 2)
            self.image.paste(as_bytes(tint) if tint else picture, corner, picture)

    def _at(self, x: float, y: float) -> tuple[float, float]:
        return (x - self.area.left) * self.scale, (self.area.top - y) * self.scale


@functools.lru_cache(maxsize=256)
def as_bytes(colour: Colour) -> tuple[int, ...]:
    return round(colour[0] * 255), round(colour[1] * 255), round(colour[2] * 255)


@functools.cache
def _loaded(name: str) -> Image.Image:
    with Image.open(assets.SPRITES / f"{name}.png") as picture:
        premultiplied: Image.Image = picture.convert("RGBa")
    return premultiplied


@functools.lru_cache(maxsize=128)
def _sized(name: str, height: int) -> Image.Image:
    picture = _loaded(name)
    size = max(1, round(picture.width * height / picture.height)), height
    return picture.resize(size, Image.Resampling.BILINEAR, reducing_gap=2).convert("RGBA")


@functools.lru_cache(maxsize=128)
def _turned(name: str, height: int, degrees: int) -> Image.Image:
    picture = _sized(name, height)
    return picture.rotate(degrees, Image.Resampling.BILINEAR, expand=True) if degrees else picture
