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


def pack_sprites() -> tuple[Image.Image, dict[str, Region]]:
    pictures = {path.stem: Image.open(path) for path in sorted(assets.SPRITES.glob("*.png"))}
    places, bottom = {}, _GUTTER
    shelves: dict[int, int] = {}  # from the top of each to where its free space begins
    for name, picture in sorted(pictures.items(), key=lambda item: -item[1].height):
        width = picture.width + _GUTTER
        y = next((y for y, x in shelves.items() if x + width <= _WIDTH), bottom)
        if y == bottom:
            shelves[y], bottom = _GUTTER, bottom + picture.height + _GUTTER
        places[name] = (shelves[y], y)
        shelves[y] += width

    sheet = Image.new("RGBA", (_WIDTH, bottom))
    regions = {}
    for name, (x, y) in places.items():
        with pictures[name] as picture:
            sheet.paste(picture, (x, y))
        right, foot = x + picture.width, y + picture.height
        corners = (x / _WIDTH, y / sheet.height, right / _WIDTH, foot / sheet.height)
        regions[name] = Region(corners, picture.width / picture.height)
    return sheet.convert("RGBa"), regions
