"""A whole level as a small picture. It needs no window."""

from PIL import Image, ImageDraw, ImageOps

from game.level.basins import wet_cells
from game.level.grid import Cell
from game.level.model import Level
from game.level.outline import loops, strips
from game.render.colours import CREAM, GOLD, HAZARD, JELLY, PALETTES, Colour

_MARKS = {
    Cell.GEM: (GOLD, 0.45),
    Cell.CHECKPOINT: (CREAM, 0.6),
    Cell.START: (JELLY, 0.9),
    Cell.GOAL: (CREAM, 1.2),
}
_MOST_PIXELS = 30_000_000


def map_picture(level: Level, scale: float) -> Image.Image:
    """`scale` is pixels to a tile."""
    grid, palette = level.grid, PALETTES[level.world]
    scale = min(scale, (_MOST_PIXELS / (grid.width * grid.height)) ** 0.5)
    size = max(1, round(grid.width * scale)), max(1, round(grid.height * scale))
    image = Image.new("RGB", size, _bytes(palette.sky_middle))
    pen = ImageDraw.Draw(image)

    def at(x: float, y: float) -> tuple[float, float]:
        return x * scale, (grid.height - y) * scale

    for x, y in wet_cells(grid):
        pen.rectangle((at(x, y + 1), at(x + 1, y)), _bytes(palette.water))
    for strip in strips(grid):
        pen.polygon([at(*corner) for corner in strip.corners()], _bytes(palette.ground))
    for loop in loops(grid):
        for (x, y), (next_x, next_y) in zip(loop, loop[1:] + loop[:1], strict=True):
            if next_x < x:
                turf = [at(x, y), at(next_x, next_y), at(next_x, next_y - 0.5), at(x, y - 0.5)]
                pen.polygon(turf, _bytes(palette.lip_light))
    for x, y in grid.find(Cell.SPIKES):
        pen.polygon([at(x, y), at(x + 0.5, y + 1), at(x + 1, y)], _bytes(HAZARD))
    for cell, (colour, radius) in _MARKS.items():
        for x, y in grid.find(cell):
            pen.circle(at(x + 0.5, y + max(0.5, radius)), radius * scale, _bytes(colour))
    return image


def thumbnail(level: Level, size: tuple[int, int]) -> Image.Image:
    """A window onto the middle of the level, with rounded corners."""
    whole = map_picture(level, size[1] / min(level.grid.height, 26))
    picture = ImageOps.fit(whole, size).convert("RGBA")
    mask = Image.new("L", (size[0] * 2, size[1] * 2))
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, *mask.size), size[1] * 0.28, 255)
    picture.putalpha(mask.reduce(2))
    return picture


def _bytes(colour: Colour) -> tuple[int, ...]:
    return tuple(round(part * 255) for part in colour[:3])
