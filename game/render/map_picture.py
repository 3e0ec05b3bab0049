"""A whole level as a small picture. It needs no window."""

import math

from PIL import Image, ImageDraw, ImageOps

from game.level import things
from game.level.basins import wet_cells
from game.level.grid import Cell, Point
from game.level.model import Level
from game.level.outline import loops, strips
from game.render.colours import (
    CREAM,
    GOLD,
    HAZARD,
    HAZARD_TIP,
    ICE,
    JELLY,
    WOOD,
    Colour,
    mix,
)
from game.render.palettes import palette_of
from game.render.planets import planet_colours

_MARKS = {
    Cell.GEM: (GOLD, 0.45),
    Cell.CHECKPOINT: (CREAM, 0.6),
    Cell.START: (JELLY, 0.9),
    Cell.GOAL: (CREAM, 1.2),
}
_MOST_PIXELS = 30_000_000


def map_picture(level: Level, scale: float) -> Image.Image:
    """`scale` is pixels to a tile."""
    chart = _Chart(level, scale)
    chart.draw_planets()
    chart.draw_land()
    chart.draw_things()
    return chart.image


def thumbnail(level: Level, size: tuple[int, int], whole: bool = False) -> Image.Image:
    """The middle of the level, or all of it, with rounded corners."""
    left, bottom, right, top = _bounds(level)
    scale = size[0] / (right - left) if whole else size[1] / min(top - bottom, 30)
    chart = map_picture(level, 2 * scale)
    if whole:
        sky = _bytes(palette_of(level).sky_middle)
        picture = ImageOps.pad(
            chart, size, color=sky, centering=(0.5, 1 if level.has_down else 0.5)
        )
    else:
        picture = ImageOps.fit(chart, size)
    mask = Image.new("L", (size[0] * 2, size[1] * 2))
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, *mask.size), 60, 255)
    picture.putalpha(mask.reduce(2))
    return picture


def _bounds(level: Level) -> tuple[float, float, float, float]:
    boxes = (
        [(0.0, 0.0, float(level.grid.width), float(level.grid.height))] if level.grid.rows else []
    )
    discs = [(p.x, p.y, p.largest + p.ocean + 7) for p in level.all(things.Planet)]
    discs += [(*point, 3.0) for point in (level.start, level.goal) if point]
    boxes += [(x - reach, y - reach, x + reach, y + reach) for x, y, reach in discs]
    lefts, bottoms, rights, tops = zip(*boxes, strict=True)
    return min(lefts), min(bottoms), max(rights), max(tops)


class _Chart:
    def __init__(self, level: Level, scale: float) -> None:
        self._level, self._palette = level, palette_of(level)
        self._left, bottom, right, self._top = _bounds(level)
        width, height = right - self._left, self._top - bottom
        self._scale = scale = min(scale, math.sqrt(_MOST_PIXELS / (width * height)))
        size = max(1, round(width * scale)), max(1, round(height * scale))
        self.image = Image.new("RGB", size, _bytes(self._palette.sky_middle))
        self._pen = ImageDraw.Draw(self.image)

    def draw_land(self) -> None:
        grid, palette = self._level.grid, self._palette
        for x, y in wet_cells(grid):
            self._box(x + 0.5, y + 0.5, 1, 1, palette.water)
        for strip in strips(grid):
            self._polygon(list(strip.corners()), palette.ground)
        for loop in loops(grid):
            for (x, y), (next_x, next_y) in zip(loop, loop[1:] + loop[:1], strict=True):
                if next_x < x:
                    turf: list[Point] = [
                        (x, y),
                        (next_x, next_y),
                        (next_x, next_y - 0.5),
                        (x, y - 0.5),
                    ]
                    self._polygon(turf, palette.lip_light)
        for x, y in grid.find(Cell.SLICK):
            self._box(x + 0.5, y + 0.5, 1, 1, ICE)
        for x, y in grid.find(Cell.SPIKES):
            self._polygon([(x, y), (x + 0.5, y + 1), (x + 1, y)], HAZARD)
        for cell, (colour, radius) in _MARKS.items():
            for x, y in grid.find(cell):
                self._disc(x + 0.5, y + max(0.5, radius), radius, colour)

    def draw_planets(self) -> None:
        planets, faint = self._level.all(things.Planet), mix(self._palette.sky_middle, CREAM, 0.25)
        for planet in planets:
            if planet.field < 1000:
                self._disc(planet.x, planet.y, planet.field, faint, outline=0.1)
            if planet.period:
                swing = math.dist((planet.x, planet.y), (planet.orbit_x, planet.orbit_y))
                self._disc(planet.orbit_x, planet.orbit_y, swing, CREAM, outline=0.15)
        for index, planet in enumerate(planets):
            (crust, flesh), x, y = planet_colours(planet, index), planet.x, planet.y
            self._disc(x, y, planet.radius + planet.ocean, self._palette.water)
            self._disc(x, y, planet.radius, crust)
            self._disc(x, y, planet.radius - 0.4, flesh)
            for limit in (planet.min_radius, planet.max_radius):
                self._disc(x, y, limit, GOLD, outline=0.15)
            for arc in range(planet.spike_arcs if planet.spikes else 0):
                angle = math.radians(planet.spikes_at + 360 * arc / planet.spike_arcs)
                self._disc(
                    x + planet.radius * math.cos(angle),
                    y + planet.radius * math.sin(angle),
                    1,
                    HAZARD_TIP,
                )

    def draw_things(self) -> None:
        level = self._level
        for thing in level.things:
            x, y = thing.x, thing.y
            match thing:
                case things.Planet() | things.Sign():
                    pass
                case things.Gem() | things.Checkpoint():
                    colour, radius = _MARKS[
                        Cell.GEM if isinstance(thing, things.Gem) else Cell.CHECKPOINT
                    ]
                    self._disc(x, y, radius, colour)
                case things.Belt() | things.Target():
                    self._disc(x, y, thing.radius, CREAM, outline=0.4)
                case things.Swing():
                    self._box(x, y - thing.length / 2, 0.2, thing.length, WOOD)
                    self._disc(x, y - thing.length, 0.9, WOOD)
                case _:
                    # Any other toy is a slab sized by its fields, so a new one needs no code.
                    size = getattr(thing, "size", 2 * getattr(thing, "radius", 0.8))
                    self._box(
                        x,
                        y,
                        getattr(thing, "width", size),
                        getattr(thing, "height", min(size, 1)),
                        WOOD,
                    )
        for point, cell in ((level.start, Cell.START), (level.goal, Cell.GOAL)):
            if point:
                self._disc(*point, _MARKS[cell][1], _MARKS[cell][0])

    def _at(self, x: float, y: float) -> Point:
        return (x - self._left) * self._scale, (self._top - y) * self._scale

    def _polygon(self, corners: list[Point], colour: Colour) -> None:
        self._pen.polygon([self._at(*corner) for corner in corners], _bytes(colour))

    def _box(self, x: float, y: float, width: float, height: float, colour: Colour) -> None:
        corners = self._at(x - width / 2, y + height / 2), self._at(x + width / 2, y - height / 2)
        self._pen.rectangle(corners, _bytes(colour))

    def _disc(self, x: float, y: float, radius: float, colour: Colour, outline: float = 0) -> None:
        if radius > 0:
            fill, width = None if outline else _bytes(colour), max(1, round(outline * self._scale))
            self._pen.circle(self._at(x, y), radius * self._scale, fill, _bytes(colour), width)


def _bytes(colour: Colour) -> tuple[int, ...]:
    return tuple(round(part * 255) for part in colour[:3])
