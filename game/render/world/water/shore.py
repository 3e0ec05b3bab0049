"""What lies round a pool among shapes.

No boxes can follow a thin, slanting wall. So such a pool is painted as one box, and the dry air in
that box is put back as it was. That air is worked out a patch at a time, as it comes into view.
"""

import math
from typing import NamedTuple

import numpy as np
import shapely

from game.level.basins import Basin
from game.level.ground.memory import kept_with_terrain
from game.level.ground.parcels import Parcel
from game.level.ground.regions import Box, Region, clipped, offset, pieces, triangles, widened
from game.level.ground.shores import BRIM, UNDER_SURFACE
from game.level.ground.terrain import Terrain
from game.render.gfx.cameras import CameraView
from game.render.world.water.panes import SPILL, Pane
from game.sim.physics.engine import Floats
from game.sim.water.pools import HIGHEST_CREST

_PATCH = 16  # tiles
_SHEEN_ASIDE, _SHEEN_BELOW = 1.35, 2.0  # tiles that the sheen under a wave can reach
_ROUNDING = 0.25  # tiles of a corner of the land that may be left undrawn, and show what is behind
_HAIR = 0.03  # tiles; about as wide as the smoothing of the land's edge
_NO_AIR: Floats = np.zeros((0, 3, 2))
_BANK_ASIDE, _BANK_UP = np.meshgrid(np.arange(-2, 9) * SPILL / 8, np.arange(14) / 10)


class Surroundings(NamedTuple):
    """Of a pool, in some part of the level. The air is in triangles."""

    has_water: bool = False
    dry_air: Floats = _NO_AIR
    dry_air_by_surface: Floats = _NO_AIR


class Shore:
    def __init__(self, terrain: Terrain, basin: Basin, water: Parcel) -> None:
        self._terrain, self._water, self._level = terrain, water, basin.level
        left, bottom, right, _ = widened(water.region.bounds, SPILL)
        self.pane = Pane(left, min(bottom, basin.level - 1), right, basin.level - 1, basin.level)
        lowest, aside = min(bottom - _HAIR, basin.level - _SHEEN_BELOW), _SHEEN_ASIDE - SPILL
        self._bounds = left - aside, lowest, right + aside, basin.level

    def in_view(self, view: CameraView) -> Surroundings:
        left, bottom, right, top = self._bounds
        across, up = view.reach
        columns = _patches(view.x - left, across, right - left)
        rows = _patches(top - view.y, up + HIGHEST_CREST, top - bottom)
        patches = [_patch_of(self._terrain, self, x, y) for x in columns for y in rows]
        has_water, *airs = zip(Surroundings(), *patches, strict=True)
        return Surroundings(any(has_water), *map(np.concatenate, airs))

    def bank_height(self, x: float, side: int) -> float:
        """Over the water, at the left (-1) or the right (1) end of a stretch of its surface."""
        return _bank_height(self._terrain, x, side, self._level)

    def survey(self, column: int, row: int) -> Surroundings:
        """Patches are counted from the top left."""
        left, bottom, right, level = self._bounds
        x, top = left + column * _PATCH, level - row * _PATCH
        box = x, max(bottom, top - _PATCH), min(right, x + _PATCH), top
        around = *widened(box, SPILL + _ROUNDING)[:3], min(level, top + 1)
        water = self._water.within(around)
        held_in = shapely.box(0, 0, self._terrain.grid.width, level - BRIM)  # by the map's edges
        air = pieces(clipped(held_in, around).difference(self._terrain.within(around)))
        dry = [part for part in air if not water.intersects(part.representative_point())]
        if not dry:
            return Surroundings(not water.is_empty)
        spared = self._spared(shapely.MultiPolygon(dry), water, box)
        near_surface = clipped(spared, (box[0], level - _SHEEN_BELOW, box[2], level + _PATCH))
        return Surroundings(not water.is_empty, triangles(spared), triangles(near_surface))

    def _spared(self, dry: Region, water: Region, box: Box) -> Region:
        """The dry air, its share of the walls round it, and what a crest could reach over it."""
        left, _, right, top = box
        walls = offset(dry, _ROUNDING).difference(offset(water, _ROUNDING))
        parts = [clipped(walls.union(offset(dry, _HAIR)), box)]
        if top == self._level:
            for part in pieces(clipped(parts[0], (left, top - UNDER_SURFACE, right, top))):
                parts.append(shapely.box(*part.bounds[:3], top + HIGHEST_CREST + _ROUNDING))
        return shapely.union_all(parts)


@kept_with_terrain(512)
def shore_of(terrain: Terrain, basin: Basin) -> Shore | None:
    """A pool of cells has none."""
    return Shore(terrain, basin, basin.parcel) if basin.parcel else None


@kept_with_terrain(1024)
def _patch_of(terrain: Terrain, shore: Shore, column: int, row: int) -> Surroundings:
    return shore.survey(column, row)


@kept_with_terrain(1024)
def _bank_height(terrain: Terrain, x: float, side: int, level: int) -> float:
    is_ground = terrain.are_inside(x + side * _BANK_ASIDE, level + _BANK_UP)
    return float(_BANK_UP[is_ground].max(initial=0.0))


def _patches(middle: float, reach: float, length: float) -> range:
    """Of those along a length, the ones within reach of a place."""
    first, last = max(0.0, middle - reach), min(length - _HAIR, middle + reach)
    return (
        range(math.floor(first / _PATCH), math.floor(last / _PATCH) + 1)
        if first < last
        else range(0)
    )
