"""All the sprites in one picture, so that any number of them is one draw call."""

from dataclasses import dataclass
from pathlib import Path

from PIL import Image
from pyglet.image.atlas import Allocator

_WIDTH, _TALLEST = 2048, 8192  # pixels
_GUTTER = 16  # pixels; keeps neighbours from bleeding together in the smaller mipmaps


@dataclass(frozen=True)
class Region:
    corners: tuple[float, float, float, float]  # left, top, right, bottom, from 0 to 1
    aspect: float


class Atlas:
    """pyglet finds each sprite its place. The sheet is no taller than they need."""

    def __init__(self, folder: Path) -> None:
        sizes = {}
        for path in sorted(folder.glob("*.png")):
            with Image.open(path) as picture:
                sizes[path] = picture.size
        allocator = Allocator(_WIDTH - _GUTTER, _TALLEST)
        self._places: dict[Path, tuple[int, int]] = {}
        for path, size in sorted(sizes.items(), key=lambda item: -item[1][1]):
            # Even sides, so that the sheet can be halved.
            x, y = allocator.alloc(*(side + side % 2 + _GUTTER for side in size))
            self._places[path] = x + _GUTTER, y + _GUTTER
        self._height = allocator.strips[-1].y2 + _GUTTER
        self.regions = {path.stem: self._region(path, *size) for path, size in sizes.items()}

    def sheet(self, reduction: int) -> Image.Image:
        """Premultiplied. Sprites are drawn for 4K, so a small window can take them at half size."""
        sheet = Image.new("RGBa", (_WIDTH // reduction, self._height // reduction))
        for path, (x, y) in self._places.items():
            with Image.open(path) as picture:
                sprite = picture.convert("RGBa").reduce(reduction)
            sheet.paste(sprite, (x // reduction, y // reduction))
        return sheet

    def _region(self, path: Path, width: int, height: int) -> Region:
        (x, y), tall = self._places[path], self._height
        corners = x / _WIDTH, y / tall, (x + width) / _WIDTH, (y + height) / tall
        return Region(corners, width / height)
