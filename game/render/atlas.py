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
    places, x, y, shelf = {}, _GUTTER, _GUTTER, 0
    for name, picture in sorted(pictures.items(), key=lambda item: -item[1].height):
        if x + picture.width + _GUTTER > _WIDTH:
            x, y, shelf = _GUTTER, y + shelf + _GUTTER, 0
        places[name] = (x, y)
        x, shelf = x + picture.width + _GUTTER, max(shelf, picture.height)

    sheet = Image.new("RGBA", (_WIDTH, y + shelf + _GUTTER))
    regions = {}
    for name, (x, y) in places.items():
        with pictures[name] as picture:
            sheet.paste(picture, (x, y))
        right, bottom = x + picture.width, y + picture.height
        corners = (x / _WIDTH, y / sheet.height, right / _WIDTH, bottom / sheet.height)
        regions[name] = Region(corners, picture.width / picture.height)
    return sheet.convert("RGBa"), regions
