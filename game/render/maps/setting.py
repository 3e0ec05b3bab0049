"""The sky and the scenery of a map."""

import math

import numpy as np

from game.level.model import Level
from game.level.seeds import Dice
from game.render.colours import mix
from game.render.gfx import mesh
from game.render.maps.sheet import Sheet
from game.render.palettes import Palette

_SKY_BANDS = 48
_LEAST_UNIT = 2  # pixels; or a long, low picture would have more clouds than pixels
_STRETCH = 100  # corners of a ridge in one polygon, whose cost grows faster than its corners


def draw_sky(sheet: Sheet, level: Level, palette: Palette) -> None:
    area, dice = sheet.area, Dice("map", level.name)
    unit = max(min(area.height, area.width) / 18, _LEAST_UNIT / sheet.scale)  # of the scenery
    if level.world == "orbit":
        for index, hue in enumerate((palette.far, palette.middle, palette.near)):
            centre = area.left + area.width * (index + 0.5) / 3, dice.between(area.bottom, area.top)
            lumps = 1 + 0.12 * np.sin(np.linspace(0, 5 * math.tau, 60, endpoint=False) + index)
            for size, strength in ((5.5, 0.12), (3.2, 0.24)):
                cloud = (mesh.circle(60) * lumps[:, None]) @ ((1.8, 0.5), (0, 1)) * size * unit
                sheet.polygon(cloud + centre, mix(palette.sky_middle, hue, strength))
    else:
        for band in range(_SKY_BANDS):
            share, tall = band / _SKY_BANDS * 2, area.height * 0.6 / _SKY_BANDS
            low, high = (palette.sky_low, palette.sky_middle, palette.sky_top)[int(share) :][:2]
            y = area.top - (_SKY_BANDS - band - 0.5) * tall
            sheet.box(area.left, y, 2 * area.width, tall * 1.1, mix(low, high, share % 1))
    if level.world == "orbit" or level.light == "night":
        for _ in range(min(400, round(28 * area.width / area.height))):
            x, y = dice.between(area.left, area.right), dice.between(area.bottom, area.top)
            sheet.disc(x, y, dice.between(0.03, 0.09) * unit, palette.sun)
    if level.world != "orbit":
        _draw_scenery(sheet, level, palette, dice, unit)


def _draw_scenery(sheet: Sheet, level: Level, palette: Palette, dice: Dice, unit: float) -> None:
    area = sheet.area
    x = area.left + area.width * dice.between(0.55, 0.85)
    y = area.top - area.height * (0.24 if level.light in ("day", "night") else 0.4)
    sheet.disc(x, y, 1.9 * unit, palette.sun)
    for place in np.arange(area.left + dice.between(2, 7) * unit, area.right, 13 * unit).tolist():
        y = area.top - dice.between(2, 4.5) * unit
        sheet.sprite("cloud", place, y, 2 * unit, tint=palette.cloud)
    xs = np.arange(area.left, area.right + unit, unit / 2)
    for colour, share in ((palette.far, 0.52), (palette.middle, 0.42), (palette.near, 0.28)):
        swell = sum(np.sin(xs / unit * rate + dice.between(0, 7)) for rate in (0.21, 0.47))
        if level.world == "lagoon":
            swell = np.maximum(0, swell - 0.6) * 2
        ridge = np.stack((xs, area.bottom + area.height * share + swell * unit * 0.8), axis=1)
        for first in range(0, len(ridge) - 1, _STRETCH):
            top = ridge[first : first + _STRETCH + 1]
            feet = (top[-1, 0], area.bottom), (top[0, 0], area.bottom)
            sheet.polygon(np.concatenate((top, feet)), colour)
