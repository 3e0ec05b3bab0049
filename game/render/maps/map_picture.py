"""A level as a picture: all of it, or its best part. It needs no window."""

import functools
import math
from dataclasses import replace

from PIL import Image, ImageDraw

from game.level import things
from game.level.model import Level
from game.render.maps import contents, framing, setting
from game.render.maps.land import draw_land
from game.render.maps.landmarks import landmarks_behind
from game.render.maps.sheet import Area, Sheet
from game.render.maps.softs import draw_softs
from game.render.palettes import palette_of
from game.render.work import Work, finished

_MOST_PIXELS = 30_000_000
_OVERSAMPLED_PIXELS = 150_000  # a larger thumbnail is smoothed by being shown smaller


def map_picture(level: Level, scale: float) -> Image.Image:
    """`scale` is pixels to a tile."""
    area = framing.bounds_of(level)
    scale = min(scale, math.sqrt(_MOST_PIXELS / (area.width * area.height)))
    size = max(1, round(area.width * scale)), max(1, round(area.height * scale))
    return finished(_drawing(level, area, size, with_wires=True)).image


def thumbnail(level: Level, size: tuple[int, int], whole: bool = False) -> Image.Image:
    return finished(drawing_thumbnail(level, size, whole))


def drawing_thumbnail(
    level: Level, size: tuple[int, int], whole: bool = False
) -> Work[Image.Image]:
    """With rounded corners. Wires would clutter it, and stars are for the player to find."""
    level = replace(level, things=tuple(t for t in level.things if type(t) is not things.Star))
    aspect, fineness = size[0] / size[1], 2 if size[0] * size[1] <= _OVERSAMPLED_PIXELS else 1
    area = framing.all_of(level, aspect) if whole else framing.showpiece(level, aspect)
    fine_size = size[0] * fineness, size[1] * fineness
    sheet = yield from _drawing(level, area, fine_size, with_wires=False)
    if not whole and (perch := framing.perch(level, area)):
        sheet.sprite("icon", *perch, 2.6)
    picture = sheet.image.reduce(fineness)
    picture.putalpha(_rounded_mask(size))
    return picture


def _drawing(level: Level, area: Area, size: tuple[int, int], with_wires: bool) -> Work[Sheet]:
    palette = palette_of(level)
    sheet = Sheet(area, size, palette.sky_middle if level.world == "orbit" else palette.sky_low)
    yield
    setting.draw_sky(sheet, level, palette)
    yield
    contents.draw_fields(sheet, level, palette)
    contents.draw_planets(sheet, level, palette)
    with landmarks_behind(sheet, level, palette):
        yield
        draw_land(sheet, level, palette)
        yield
    draw_softs(sheet, level, palette)
    contents.draw_things(sheet, level, with_wires)
    return sheet


@functools.lru_cache(maxsize=4)
def _rounded_mask(size: tuple[int, int]) -> Image.Image:
    mask = Image.new("L", (size[0] * 2, size[1] * 2))
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, *mask.size), min(60, size[1] // 4), 255)
    return mask.reduce(2)
