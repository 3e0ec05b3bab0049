"""What grows on the surface, and flies over it. None of it is solid."""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
import shapely

from game.level.grid import Cell, Point
from game.render.colours import WHITE, Colour, added, mix, multiplied, rgb
from game.render.gfx.mesh import Floats
from game.render.gfx.stamps import Stamp
from game.render.palettes import Palette
from game.render.world.land.dressing.flora import FLORAS, PLANTS
from game.render.world.land.luck import between, luck_at, picked
from game.render.world.land.masks import Mask
from game.render.world.land.plot import Plot
from game.render.world.land.surface import Surface
from game.render.world.land.surveying.soils import Soil

TALLEST = 5  # tiles; nothing reaches farther from its root

# In the plant's own heights: up to the middle of its halo, and across that.
_SHINING = {"cluster": (0.35, 2.9), "parasol": (0.8, 1.1)}
_FIREFLY = rgb("eaff8a")
_STEEPEST = 0.68  # the upward part of the normal, on a floor or a roof that has plants
_STRAIGHT = 0.99  # cosine; they keep off the arcs of corners, whose every step turns by more
_LEAN = 0.35  # share of a slope by which a stalk leans; what does not bend lies flat on it
_SOFT_GAP = 0.4  # tiles that they keep from a soft thing
_SUNK = 0.07  # tiles
_MARKS = Cell.SPIKES + Cell.START + Cell.GOAL + Cell.CHECKPOINT + Cell.GEM
_HEIGHTS = np.arange(0.6, TALLEST + 1, 0.5)


class _Bed(NamedTuple):
    """Somewhere that a plant might grow."""

    root: Point
    outward: Point
    soil: int
    is_wet: bool
    is_cave: bool
    room: float  # tiles of the same air or water over it
    luck: list[float]


def plants(plot: Plot, surface: Surface) -> Iterator[Stamp]:
    flora = FLORAS[plot.survey.level.world]
    for bed in _beds(plot, surface):
        soil, is_roof = plot.survey.soils[bed.soil], not bed.soil and bed.outward[1] < 0
        if bed.soil:
            names = list(soil.plants)
        elif is_roof:
            names = (flora.sea_roof if bed.is_wet else flora.roof).split()
        else:
            dry = flora.cave_floor if bed.is_cave else flora.floor
            names = (flora.sea_bed if bed.is_wet else dry).split()
            yield from _fireflies(plot, bed)
        if plot.survey.level.water_runs:  # kelp could not stand if the water left it
            names = [name for name in names if name != "kelp"]
        if names and bed.luck[0] < (flora.on_roofs if is_roof or bed.soil else flora.on_floors):
            yield from _plant(plot, picked(names, bed.luck[1]), bed, soil)


def halos(grown: Iterable[Stamp], palette: Palette) -> Iterator[Stamp]:
    """The light of those that shine, on the cave and the rock alike."""
    for plant in grown:
        if plant.name in _SHINING:
            up, size = (plant.height * share for share in _SHINING[plant.name])
            x, y = plant.x - up * math.sin(plant.angle), plant.y + up * math.cos(plant.angle)
            hue = palette.sun if plant.tint == WHITE else plant.tint
            yield Stamp("halo", x, y, size, added(hue, 0.2), twinkle=0.3, phase=plant.phase)


def _beds(plot: Plot, surface: Surface) -> Iterator[_Bed]:
    """One to each scallop, on ground that is fit for it."""
    luck = luck_at(surface.points, 9, "plants", plot.survey.level.name)
    scallop = np.floor(surface.along() + 0.4871)
    at = np.flatnonzero(surface.is_joined[:-1] & (scallop[1:] > scallop[:-1]))
    outward, is_planet = surface.outward[at], surface.soil[at] > 0
    is_fit = is_planet | (np.abs(outward[:, 1]) > _STEEPEST)
    is_fit &= (surface.turf[at] == 1) | (outward[:, 1] < 0)
    is_fit &= (surface.glaze[at] == 0) & (surface.room[at] > 0.3)
    is_fit &= (outward * surface.outward[at + 1]).sum(axis=1) > _STRAIGHT
    at, outward = at[is_fit], outward[is_fit]
    edges = surface.points[at + 1] - surface.points[at]
    roots = surface.points[at] + edges * luck[at, 8:]

    cells, sample = plot.cells, plot.cells.window.sample
    above = roots + outward * 0.5
    is_marked = cells.of(_MARKS)
    is_free = ~sample(is_marked, above) & ~sample(is_marked, roots - outward * 0.3)
    is_free &= ~sample(cells.of(Cell.SPIKES), roots + outward * 1.2)
    up = np.where(surface.soil[at, None] > 0, outward, np.sign(outward) * (0, 1))
    columns = roots.tolist(), outward.tolist(), surface.soil[at].tolist()
    is_wet, is_cave = surface.is_wet[at], sample(cells.caves, above)
    room = _headroom(plot, roots, up, is_wet)
    for row in np.flatnonzero(is_free).tolist():
        root, way, soil = (column[row] for column in columns)
        yield _Bed(root, way, soil, is_wet[row], is_cave[row], room[row], luck[at[row]].tolist())


def _headroom(plot: Plot, roots: Floats, up: Floats, is_wet: Mask) -> Floats:
    cells = plot.cells
    places = (roots[:, None] + up[:, None] * (_HEIGHTS[:, None] + 0.4)).reshape(-1, 2)
    solid, wet = (
        cells.window.sample(mask, places).reshape(-1, len(_HEIGHTS))
        for mask in (cells.solid, cells.wet)
    )
    is_blocked = solid | (wet != is_wet[:, None])
    is_blocked[:, -1] = True
    room: Floats = _HEIGHTS[is_blocked.argmax(axis=1)] - 0.1
    if plot.softs:
        stalks = shapely.linestrings(np.stack((roots, roots + up * TALLEST), axis=1))
        for soft in plot.softs:
            is_under = shapely.dwithin(soft, stalks, _SOFT_GAP)
            gaps = shapely.distance(soft, shapely.points(roots[is_under])) - _SOFT_GAP
            room[is_under] = np.minimum(room[is_under], gaps)
    return room


def _plant(plot: Plot, name: str, bed: _Bed, soil: Soil) -> Iterator[Stamp]:
    (height, sway), (x, y), (out_x, out_y) = PLANTS.get(name, (0.8, 0.5)), bed.root, bed.outward
    height *= between(0.7, 1.1, bed.luck[2])
    if height < bed.room:
        angle = math.atan2(-out_x, out_y)
        if not bed.soil and out_y < 0:
            angle = math.pi
        elif not bed.soil and sway:
            angle *= _LEAN
        root, tint = (x - out_x * _SUNK, y - out_y * _SUNK), _tint(plot, name, bed, soil)
        side = picked((-1, 1), bed.luck[3])
        yield Stamp(name, *root, height, tint, angle, side, 0, sway, phase=x % math.tau)


def _tint(plot: Plot, name: str, bed: _Bed, soil: Soil) -> Colour:
    palette = plot.survey.palette
    if bed.soil:
        return soil.turf
    if name in ("glowcap", "lantern", "parasol", "threads"):
        return WHITE
    if name == "cluster":  # amber only on a roof, where it will not be taken for a gem
        return palette.cloud if bed.outward[1] < 0 and bed.luck[7] < 0.6 else palette.sun
    if name in ("stalagmite", "dripstone"):
        return mix(palette.ground, soil.lit, 0.22)
    if name == "tuft":
        return mix(soil.turf, soil.turf_top, 0.55)
    return multiplied(palette.flora, mix(WHITE, palette.water, 0.25 * bed.is_wet))


def _fireflies(plot: Plot, bed: _Bed) -> Iterator[Stamp]:
    is_dark, (x, y) = plot.survey.level.light == "night" or bed.is_cave, bed.root
    if is_dark and not bed.is_wet and bed.luck[4] < 0.22:
        y, phase = y + between(1, 4, bed.luck[5]), between(0, 7, bed.luck[6])
        yield Stamp("firefly", x, y, 0.5, _FIREFLY, roam=1.3, twinkle=0.8, phase=phase)
