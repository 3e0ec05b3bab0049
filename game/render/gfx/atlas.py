"""All the sprites in one picture, so that any number of them is one draw call."""

from dataclasses import dataclass

from PIL import Image

from game import assets

_WIDTH = 2048
_GUTTER = 16  # pixels; keeps neighbours from bleeding together in the smaller mipmaps


@dataclass(frozen=True)
class Region:
    corners: tuple[float, float, float, float]  # left, top, right, bottom, from 0 to 1
    aspect: float


class Atlas:
    def __init__(self) -> None:
        sizes = {}
        for path in sorted(assets.SPRITES.glob("*.png")):
            with Image.open(path) as picture:
                sizes[path.stem] = picture.size
        self._places: dict[str, tuple[int, int]] = {}
        self._height = _GUTTER
        shelves: dict[int, int] = {}  # from the top of each to where its free space begins
        for name, size in sorted(sizes.items(), key=lambda item: -item[1][1]):
            width, height = (side + side % 2 + _GUTTER for side in size)  # even, to be halved
            y = next((y for y, x in shelves.items() if x + width <= _WIDTH), self._height)
            if y == self._height:
                shelves[y], self._height = _GUTTER, y + height
            self._places[name] = (shelves[y], y)
            shelves[y] += width
        self.regions = {name: self._region(name, *size) for name, size in sizes.items()}

    def sheet(self, reduction: int) -> Image.Image:
        """Premultiplied. Sprites are drawn for 4K, so a small window can take them at half size."""
        sheet = Image.new("RGBa", (_WIDTH // reduction, self._height // reduction))
        for name, (x, y) in self._places.items():
            with Image.open(assets.SPRITES / f"{name}.png") as picture:
                sheet.paste(
                    picture.convert("RGBa").reduce(reduction), (x // reduction, y // reduction)
                )
        return sheet

    def _region(self, name: str, width: int, height: int) -> Region:
        (x, y), tall = self._places[name], self._height
        return Region(
            (x / _WIDTH, y / tall, (x + width) / _WIDTH, (y + height) / tall), width / height
        )
