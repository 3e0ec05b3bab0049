"""The sky and the scenery of a map."""

import math

import numpy as np
import shapely

from game.level.model import Level
from game.level.seeds import Dice
from game.render.colours import Colour, mix
from game.render.gfx import mesh
from game.render.maps.sheet import Pose, Sheet
from game.render.palettes import Palette
from game.render.world.scenery.backdrop import FLATS, flats_of
from game.render.world.scenery.flats import TALL, WIDE, Flat

_SKY_BANDS = 48
_LEAST_UNIT = 2  # pixels; or a long, low picture would have more clouds than pixels
_HAZE = 0.3  # share of a flat's colour that is the sky's
_STRETCH = 100  # corners of a ridge in one polygon, whose cost grows faster than its corners


def draw_sky(sheet: Sheet, level: Level, palette: Palette) -> None:
    area, dice = sheet.area, Dice("map", level.name)
    unit = max(min(area.height, area.width) / 18, _LEAST_UNIT / sheet.scale)  # of the scenery
    if level.world == "orbit":
        _draw_nebulae(sheet, palette, dice, unit)
        _draw_stars(sheet, palette, dice, unit)
        return
    _draw_glow(sheet, palette)
    if level.world in FLATS:
        # On a tall map they repeat, for they would dwarf the land if they grew as hills do.
        unit = min(unit, max(1 + unit / 5, _LEAST_UNIT / sheet.scale))
        for flat in flats_of(level.world, level.light):
            _draw_flat(sheet, flat, unit, palette.sky_middle)
        return
    if level.light == "night":
        _draw_stars(sheet, palette, dice, unit)
    _draw_scenery(sheet, level, palette, dice, unit)


def _draw_nebulae(sheet: Sheet, palette: Palette, dice: Dice, unit: float) -> None:
    area = sheet.area
    for index, hue in enumerate((palette.far, palette.middle, palette.near)):
        centre = area.left + area.width * (index + 0.5) / 3, dice.between(area.bottom, area.top)
        lumps = 1 + 0.12 * np.sin(np.linspace(0, 5 * math.tau, 60, endpoint=False) + index)
        for size, strength in ((5.5, 0.12), (3.2, 0.24)):
            cloud = (mesh.circle(60) * lumps[:, None]) @ ((1.8, 0.5), (0, 1)) * size * unit
            sheet.polygon(cloud + centre, mix(palette.sky_middle, hue, strength))


def _draw_glow(sheet: Sheet, palette: Palette) -> None:
    area = sheet.area
    for band in range(_SKY_BANDS):
        share, tall = band / _SKY_BANDS * 2, area.height * 0.6 / _SKY_BANDS
        low, high = (palette.sky_low, palette.sky_middle, palette.sky_top)[int(share) :][:2]
        y = area.top - (_SKY_BANDS - band - 0.5) * tall
        sheet.box(area.left, y, 2 * area.width, tall * 1.1, mix(low, high, share % 1))


def _draw_stars(sheet: Sheet, palette: Palette, dice: Dice, unit: float) -> None:
    area = sheet.area
    for _ in range(min(400, round(28 * area.width / area.height))):
        x, y = dice.between(area.left, area.right), dice.between(area.bottom, area.top)
        sheet.disc(x, y, dice.between(0.03, 0.09) * unit, palette.sun)


def _draw_flat(sheet: Sheet, flat: Flat, unit: float, haze: Colour) -> None:
    """The level's own, in a haze that keeps it from being taken for the land."""
    area, period = sheet.area, np.array((WIDE, TALL)) * unit
    counts = np.ceil((area.width, area.height) / period).astype(int) + 2
    shifts = (np.array(list(np.ndindex(*counts))) - 1) * period + area[:2]
    for wash in (wash for wash in flat.washes if wash.colour[3] == 1):
        colour = mix(wash.colour, haze, _HAZE)
        for shape in wash.shapes:
            corners = shapely.get_coordinates(shape) * unit
            low, high = corners.min(axis=0) + shifts, corners.max(axis=0) + shifts
            for shift in shifts[((low < area[2:]) & (high > area[:2])).all(axis=1)]:
                sheet.polygon(corners + shift, colour)
    for stamp in (stamp for stamp in flat.stamps if stamp.tint[3] == 1 and not stamp.twinkle):
        height, degrees = stamp.height * unit, math.degrees(stamp.angle)
        middle = Pose(stamp.x * unit, stamp.y * unit, degrees).at(0, (0.5 - stamp.pivot) * height)
        for x, y in (shifts + middle).tolist():
            sheet.sprite(stamp.name, x, y, height, degrees, mix(stamp.tint, haze, _HAZE))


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
