"""A level as a picture: all of it, or its liveliest part. It needs no window."""

import functools
import math
from dataclasses import replace

import numpy as np
from PIL import Image, ImageDraw

from game.level import things
from game.level.grid import SOLID, Cell, Point
from game.level.model import Level
from game.render.maps import contents, setting
from game.render.maps.sheet import Area, Sheet
from game.render.palettes import palette_of

_MOST_PIXELS = 30_000_000
_OVERSAMPLED_PIXELS = 150_000  # a larger thumbnail is smoothed by being shown smaller
_GEM_INTEREST = 0.6
_LAND_HEIGHT, _SKY_HEIGHT = 17.0, 24.0  # tiles that a thumbnail shows


def map_picture(level: Level, scale: float) -> Image.Image:
    """`scale` is pixels to a tile."""
    area = _bounds(level)
    scale = min(scale, math.sqrt(_MOST_PIXELS / (area.width * area.height)))
    size = max(1, round(area.width * scale)), max(1, round(area.height * scale))
    return _drawn(level, area, size).image


def thumbnail(level: Level, size: tuple[int, int], whole: bool = False) -> Image.Image:
    """With rounded corners, and without the stars, which are for the player to find."""
    level = replace(level, things=tuple(t for t in level.things if type(t) is not things.Star))
    aspect, fineness = size[0] / size[1], 2 if size[0] * size[1] <= _OVERSAMPLED_PIXELS else 1
    area = _all_of(level, aspect) if whole else _liveliest(level, aspect)
    sheet = _drawn(level, area, (size[0] * fineness, size[1] * fineness))
    if not whole and (perch := _perch(level, area)):
        sheet.sprite("icon", *perch, 2.6)
    picture = sheet.image.reduce(fineness)
    picture.putalpha(_rounded_mask(size))
    return picture


def _drawn(level: Level, area: Area, size: tuple[int, int]) -> Sheet:
    palette = palette_of(level)
    sheet = Sheet(area, size, palette.sky_middle if level.world == "orbit" else palette.sky_low)
    setting.draw_sky(sheet, level, palette)
    contents.draw_planets(sheet, level, palette)
    if level.grid.rows:
        setting.draw_land(sheet, level, palette)
    contents.draw_things(sheet, level)
    return sheet


def _bounds(level: Level) -> Area:
    grid = level.grid
    boxes = [(0.0, 0.0, float(grid.width), float(grid.height))] if grid.rows else []
    discs = [(p.x, p.y, p.largest + p.ocean + 7) for p in level.all(things.Planet)]
    discs += [(*point, 3.0) for point in (level.start, level.goal) if point]
    boxes += [(x - reach, y - reach, x + reach, y + reach) for x, y, reach in discs]
    lefts, bottoms, rights, tops = zip(*boxes, strict=True)
    return Area(min(lefts), min(bottoms), max(rights), max(tops))


def _all_of(level: Level, aspect: float) -> Area:
    bounds = _bounds(level)
    width = max(bounds.width, bounds.height * aspect)
    left, spare = bounds.left + (bounds.width - width) / 2, width / aspect - bounds.height
    bottom = bounds.bottom - (0 if level.has_down else spare / 2)
    return Area(left, bottom, left + width, bottom + width / aspect)


def _liveliest(level: Level, aspect: float) -> Area:
    """The view that has the most toys, hazards and gems near its middle."""
    bounds, grid, is_sky = _bounds(level), level.grid, bool(level.all(things.Planet))
    height = min(_SKY_HEIGHT if is_sky else _LAND_HEIGHT, bounds.width / aspect)
    marks = [(thing.x, thing.y, _interest(thing)) for thing in level.things]
    marks += [(*spot, _GEM_INTEREST) for spot in grid.find(Cell.GEM)]
    marks += [(*spot, 0.4) for spot in grid.find(Cell.SPIKES)]
    marks.append((*_start_of(level), 0.1))
    table = np.array(marks[:: 1 + len(marks) // 300])
    offsets = (table[:, None, :2] - table[:, :2]) / (height * aspect * 0.4, height * 0.4)
    nearness = np.maximum(0, 1 - (offsets**2).sum(axis=2)) * table[:, 2]
    best = nearness[nearness.sum(axis=1).argmax()] + 1e-9
    x, y = np.average(table[:, :2], axis=0, weights=best).tolist()
    left = max(bounds.left, min(bounds.right - height * aspect, x - height * aspect / 2))
    bottom = max(bounds.bottom, y - height / 2)
    return Area(left, bottom, left + height * aspect, bottom + height)


def _interest(thing: things.Thing) -> float:
    match thing:
        case things.Sign():
            return 0.0
        case things.Gem() | things.Checkpoint() | things.Ledge():
            return _GEM_INTEREST
        case things.Planet():
            is_special = thing.surface != "rock" or thing.ocean or thing.spikes or thing.max_radius
            return 9.0 if is_special else 1.0
    return 4.0


def _start_of(level: Level) -> Point:
    return level.start or next(level.grid.find(Cell.START))


def _perch(level: Level, area: Area) -> Point | None:
    """Somewhere for the jelly to sit or swim, left of the middle, unless its start is in view."""
    grid, wanted = level.grid, (area.left + area.width * 0.3, area.bottom + area.height * 0.45)
    if area.holds(*_start_of(level)):
        return None
    safe = (p for p in level.all(things.Planet) if p.surface != "sun" and not p.spikes)
    places = [(planet.x, planet.y + planet.radius + planet.ocean + 1) for planet in safe]
    for y in range(max(1, int(area.bottom)), min(grid.height, int(area.top))):
        for x in range(max(0, int(area.left)), min(grid.width, int(area.right))):
            floor, room = grid.rows[y - 1][x : x + 2], grid.rows[y][x : x + 2]
            if room == ".." and floor in ("##", "~~") and grid.at(x, y + 1) not in SOLID:
                places.append((x + 1, y + (1.1 if floor == "##" else 0.5)))
    water = ((x, y) for x, y in grid.find(Cell.WATER) if grid.at(x, y + 2) == Cell.WATER)
    places = places or [(x, y + 0.5) for x, y in water if grid.at(x, y - 2) == Cell.WATER]
    seen = (place for place in places if area.holds(*place, margin=-1.5))
    return min(seen, key=lambda place: math.dist(place, wanted), default=None)


@functools.lru_cache(maxsize=4)
def _rounded_mask(size: tuple[int, int]) -> Image.Image:
    mask = Image.new("L", (size[0] * 2, size[1] * 2))
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, *mask.size), min(60, size[1] // 4), 255)
    return mask.reduce(2)
