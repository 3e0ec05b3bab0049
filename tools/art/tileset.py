"""The picture of the tileset that Tiled paints with."""

from PIL import Image, ImageDraw, ImageOps

from game import assets
from game.level.formats.tiled.object_shapes import TILE
from game.level.formats.tiled.parsing.tilesets import TILES
from game.level.formats.tiled.writer import COLUMNS
from game.render.colours import CREAM, ICE, INK, JELLY, JELLY_RIM, WOOD, Colour, faded
from game.render.palettes import PALETTES, Palette

_FINE = 4  # drawn this many times too big, for smooth edges
_SIDE = TILE * _FINE
_SPRITES = {name: name for name in ("gem", "spikes", "star", "mushroom")} | {"goal": "rocket"}


def tileset_picture(world: str) -> Image.Image:
    palette = PALETTES[world, "day"]
    sheet = Image.new("RGBA", (COLUMNS * TILE, len(TILES) // COLUMNS * TILE))
    for number, kind in enumerate(TILES):
        row, column = divmod(number, COLUMNS)
        tile = _sprite(_SPRITES[kind]) if kind in _SPRITES else _drawing(kind, palette)
        sheet.paste(tile.reduce(_FINE), (column * TILE, row * TILE))
    return sheet


def _sprite(name: str) -> Image.Image:
    with Image.open(assets.SPRITES / f"{name}.png") as file:
        sprite: Image.Image = file.convert("RGBA")
    if name == "mushroom":  # the map stretches it back to its own shape
        return sprite.resize((_SIDE, _SIDE))
    return ImageOps.pad(sprite, (_SIDE, _SIDE))


def _drawing(kind: str, palette: Palette) -> Image.Image:
    tile = Image.new("RGBA", (_SIDE, _SIDE))
    pen = ImageDraw.Draw(tile)

    def polygon(colour: Colour, *shares: float) -> None:
        pen.polygon([share * _SIDE for share in shares], _bytes(colour))

    def oval(colour: Colour, *shares: float) -> None:
        pen.ellipse([share * _SIDE for share in shares], _bytes(colour))

    square = (0, 0, 1, 0, 1, 1, 0, 1)
    match kind:
        case "ground":
            polygon(palette.ground, *square)
            oval(palette.stratum, 0.15, 0.2, 0.45, 0.4)
            oval(palette.stratum, 0.55, 0.62, 0.85, 0.82)
        case "slick":
            polygon(ICE, *square)
            polygon(CREAM, 0.2, 0.7, 0.7, 0.2, 0.8, 0.3, 0.3, 0.8)
        case "ramp-up" | "ramp-down":
            polygon(palette.lip_light, 0, 1, 1, 0, 1, 1)
            polygon(palette.ground, 0.2, 1, 1, 0.2, 1, 1)
        case "water":
            polygon(faded(palette.water, 0.85), *square)
            pen.arc([s * _SIDE for s in (0.25, 0.3, 0.75, 0.6)], 20, 160, _bytes(CREAM), 6)
        case "checkpoint":
            polygon(WOOD, 0.2, 0.05, 0.3, 0.05, 0.3, 1, 0.2, 1)
            polygon(JELLY, 0.3, 0.05, 0.92, 0.3, 0.3, 0.55)
        case "start":
            oval(JELLY_RIM, 0, 0.08, 1, 1)
            oval(JELLY, 0.06, 0.14, 0.94, 0.94)
            for x in (0.34, 0.6):
                oval(CREAM, x - 0.04, 0.34, x + 0.18, 0.6)
                oval(INK, x + 0.04, 0.41, x + 0.16, 0.55)
    return ImageOps.mirror(tile) if kind == "ramp-down" else tile


def _bytes(colour: Colour) -> tuple[int, ...]:
    return tuple(round(part * 255) for part in colour)
