"""A picture of part of a level, drawn on in tiles."""

import functools
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image, ImageDraw

from game import assets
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

    def box(
        self, x: float, y: float, width: float, height: float, colour: Colour, radius: float = 0
    ) -> None:
        corners = self._at(x - width / 2, y + height / 2), self._at(x + width / 2, y - height / 2)
        if (pixels := int(radius * self.scale)) > 1:
            self._pen.rounded_rectangle(corners, pixels, as_bytes(colour))
        else:
            self._pen.rectangle(corners, as_bytes(colour))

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
            picture = _sized(name, max(2, round(height * self.scale)))
            if degrees:
                picture = picture.rotate(degrees, Image.Resampling.BILINEAR, expand=True)
            across, down = self._at(x, y)
            corner = round(across - picture.width / 2), round(down - picture.height / 2)
            self.image.paste(as_bytes(tint) if tint else picture, corner, picture)

    def _at(self, x: float, y: float) -> tuple[float, float]:
        return (x - self.area.left) * self.scale, (self.area.top - y) * self.scale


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
