"""The air of a terrain: up the middle of each tile, and right across from each middle to the next.

Only air that is clear from middle to middle lets water by, so no wall is too thin to hold it.
"""

from typing import NamedTuple

import numpy as np
import shapely

from game.level.basins import WaterLimitError, drawn_cells
from game.level.grid import BLOCKS, Cell
from game.level.ground.curves import Floats
from game.level.ground.memory import kept_with_terrain
from game.level.ground.regions import Region, widened
from game.level.ground.terrain import Terrain
from game.level.limits import MAX_ROWS, MAX_WATER_COLUMNS
from game.level.waterways.spans import Flags, Indices, Spans

BOTTOM = -6.0  # water that gets this far under the map is gone
SKY = 64.0  # tiles of air over the highest ground
HAIR = 0.002  # tiles
_BAND = 16  # tiles; shapes are sounded so many at a time

Found = tuple[Indices, Floats, Floats]  # as `Spans`, in no order


class Air(NamedTuple):
    middles: Spans  # line x is up the middle of tile x
    crossings: Spans  # and here it is from there to the middle of the next


@kept_with_terrain(1)
def air_of(terrain: Terrain) -> Air:
    """Raises `WaterLimitError` if there is too much of it."""
    width, top = terrain.grid.width, top_of(terrain) + SKY
    _check_count(width)
    in_middles, in_crossings = _halves_of_cells(terrain)
    _check_count(int(np.count_nonzero(in_middles[:-1] & ~in_middles[1:])))
    middles, crossings = [_held_in_last_row(terrain)], []
    for left in range(0, width, _BAND):
        if terrain.is_shaped(box := (left, BOTTOM, left + _BAND + 1, top)):
            ground, tiles = terrain.within(box), np.arange(left, min(width, left + _BAND))
            middles.append(sound(ground, tiles, 0.0))
            crossings.append(sound(ground, tiles[tiles < width - 1], 1.0))
            in_middles[:, left : left + _BAND] = in_crossings[:, left : left + _BAND] = False
    air = Air(
        _reachable(join(*middles, _runs(in_middles)).gaps(width, BOTTOM, top)),
        join(*crossings, _runs(in_crossings)).gaps(width - 1, BOTTOM, top),
    )
    _check_count(len(air.middles.line))
    return air


def top_of(terrain: Terrain) -> float:
    return float(np.ceil(min(MAX_ROWS, terrain.bounds[3]))) if terrain.bounds else 0.0


def sound(region: Region, tiles: Indices, width: float) -> Found:
    """The heights that a region takes up, from the middle of each tile to `width` past it."""
    lefts = tiles.astype(float) + 0.5
    if region.is_empty:
        return tiles[:0], lefts[:0], lefts[:0]
    bottom, top = (np.full(len(tiles), side) for side in widened(region.bounds, 1)[1::2])
    boxes = shapely.box(lefts + HAIR, bottom, lefts + max(2 * HAIR, width - HAIR), top)
    parts, index = shapely.get_parts(shapely.intersection(region, boxes), return_index=True)
    is_real = shapely.area(parts) > 0
    _, low, _, high = shapely.bounds(parts[is_real]).T
    return tiles[index[is_real]], low, high


def join(*found: Found) -> Spans:
    line, low, high = (np.concatenate(part) for part in zip(*found, strict=True))
    return Spans.merged(line, low, high)


def _reachable(middles: Spans) -> Spans:
    """Less the void under the ground, which would double the work of every tick."""
    is_bottomless = middles.low == BOTTOM
    lowest_floor = middles.low[~is_bottomless].min(initial=0.0)
    return middles.where(~is_bottomless | (middles.high > lowest_floor))


def _halves_of_cells(terrain: Terrain) -> tuple[Flags, Flags]:
    """Which are blocked, by half row and by tile: in the middles, and in the crossings."""
    codes = terrain.codes
    full = np.isin(codes, list(BLOCKS.encode()))
    rises, falls = codes == ord(Cell.RAMP_UP), codes == ord(Cell.RAMP_DOWN)
    middles = np.stack((full | rises | falls, full), axis=1).reshape(-1, terrain.grid.width)
    crossings = middles[:, :-1] | middles[:, 1:]
    crossings[1::2] |= rises[:, :-1] | falls[:, 1:]
    return middles, crossings


def _runs(halves: Flags) -> Found:
    tiles, rows = np.diff(halves.T, prepend=False, append=False).nonzero()
    return tiles[::2], rows[::2] / 2, rows[1::2] / 2


def _held_in_last_row(terrain: Terrain) -> Found:
    """As a still pool is, when it is drawn there."""
    tiles = np.array(sorted(x for x, y in drawn_cells(terrain) if y == 0), np.intp)
    return tiles, np.full(len(tiles), BOTTOM), np.zeros(len(tiles))


def _check_count(columns: int) -> None:
    if columns > MAX_WATER_COLUMNS:
        what = "a map with running water has more upright stretches of air, each a tile wide,"
        raise WaterLimitError((0, 0), f"{what} than the limit of {MAX_WATER_COLUMNS:,}")
