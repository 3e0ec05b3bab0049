"""The sky, the scenery, the water and the land of a map."""

import math
from collections.abc import Iterator

import numpy as np
from PIL import Image, ImageDraw

from game.level.basins import basins
from game.level.grid import Cell, Grid, Spot
from game.level.model import Level
from game.level.outline import loops
from game.level.seeds import Dice
from game.render.colours import ICE, WHITE, mix
from game.render.gfx import mesh
from game.render.maps.sheet import Sheet, as_bytes
from game.render.palettes import Palette
from game.render.world.land.contours import rounded
from game.render.world.scenery.reef import water_colour
from game.sim.physics.engine import Floats
from game.sim.softbody.outline import area_within

_FINE_SCALE = 8  # pixels to a tile; at fewer, a rounded corner would not show
_SKY_BANDS = 48


def draw_sky(sheet: Sheet, level: Level, palette: Palette) -> None:
    area, dice = sheet.area, Dice("map", level.name)
    unit = min(area.height, area.width) / 18  # scenery is sized to the picture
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


def draw_land(sheet: Sheet, level: Level, palette: Palette) -> None:
    area, grid = sheet.area, level.grid
    left, right = max(0, int(area.left) - 2), max(0, int(area.right) + 3)
    low, high = max(0, int(area.bottom) - 2), max(0, int(area.top) + 3)
    part = Grid(tuple(row[left:right] for row in grid.rows[low:high]))
    for pool in basins(level.terrain):
        for y, start, stop in _runs(pool.cells, left, right):
            colour = water_colour(palette, pool.level - y - 0.5)
            sheet.box((start + stop) / 2, y + 0.5, stop - start + 0.6, 1, colour)
        for first, last in pool.runs:
            foam = mix(palette.water, WHITE, 0.85)
            sheet.box((first + last) / 2, pool.level, last - first, 0.16, foam)

    is_fine = sheet.scale >= _FINE_SCALE
    outlines = [outline + (left, low) for outline in _outlines(part, is_fine)]
    mask = Image.new("1", sheet.image.size)
    pen = ImageDraw.Draw(mask)
    for outline in sorted(outlines, key=lambda points: -abs(area_within(points.T))):
        pen.polygon(sheet.pixels(outline), int(area_within(outline.T) > 0))  # a cave runs clockwise
    sheet.image.paste(as_bytes(palette.ground), mask=mask)
    if is_fine:
        _draw_stones(sheet, part, (left, low), palette)
    for outline in outlines:
        _draw_turf(sheet, outline, palette)
    for x, y in part.find(Cell.SLICK):
        sheet.box(left + x + 0.5, low + y + 0.5, 1, 1, ICE)


def _outlines(grid: Grid, is_fine: bool) -> Iterator[Floats]:
    # Tracing takes time for every solid cell, so bottom rows that are all alike are traced as one.
    rows = grid.rows
    unlike = (y for y, row in enumerate(rows) if row != rows[0] or "/" in row or "\\" in row)
    skipped = max(0, next(unlike, grid.height) - 1)
    for loop in loops(Grid(grid.rows[skipped:])):
        corners = [(x, y and y + skipped) for x, y in loop]
        yield rounded(corners)[0] if is_fine else np.array(corners, float)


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
        sheet.polygon([(xs[0], area.bottom), *ridge.tolist(), (xs[-1], area.bottom)], colour)


def _draw_stones(sheet: Sheet, part: Grid, corner: Spot, palette: Palette) -> None:
    dice = Dice("stones")
    for y in range(1, part.height - 2, 2):
        for x in range(y % 3, part.width - 4, 5):
            if dice.chance(0.6) and all(
                row[x : x + 5] == "#####" for row in part.rows[y - 1 : y + 3]
            ):
                at = corner[0] + x + dice.between(2, 3), corner[1] + y + 0.5
                sheet.box(*at, dice.between(1, 3), 0.6, palette.stratum, radius=0.28)


def _draw_turf(sheet: Sheet, outline: Floats, palette: Palette) -> None:
    points = np.roll(outline, -int(outline[:, 0].argmin()), axis=0)
    points = np.concatenate((points, points[:1]))
    is_top = np.diff(points[:, 0]) < -1e-6
    for first, last in np.flatnonzero(np.diff(is_top, prepend=False, append=False)).reshape(-1, 2):
        top = points[first : last + 1]
        for depth, colour in ((0.65, palette.lip), (0.28, palette.lip_light)):
            sheet.polygon(np.concatenate((top, top[::-1] - (0, depth))), colour)


def _runs(cells: frozenset[Spot], left: int, right: int) -> list[list[int]]:
    """The unbroken rows of cells between two columns, as y, start and stop."""
    runs: list[list[int]] = []
    for y, x in sorted((y, x) for x, y in cells if left <= x < right):
        if runs and runs[-1][0] == y and runs[-1][2] == x:
            runs[-1][2] += 1
        else:
            runs.append([y, x, x + 1])
    return runs
