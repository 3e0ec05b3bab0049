"""Where the ground leaves room for a sign. All of this is in tiles."""

import itertools
import math

import numpy as np
import shapely

from game.level.grid import SOLID, Grid, Point
from game.level.ground.curves import Floats
from game.level.ground.memory import kept_with_terrain
from game.level.ground.regions import Box, Region, clipped, widened
from game.level.ground.terrain import Terrain
from game.level.model import Level
from game.level.things import Sign

PLANET_GAP = 1.8  # room for the jelly to pass
FRINGE = 0.4  # by which turf and crust stand out

_FARTHEST = 4
_RISES = sorted((step / 2 for step in range(2 * _FARTHEST, -2 * _FARTHEST - 1, -1)), key=abs)
_ANY_WAY = np.array(sorted(itertools.product(_RISES, _RISES), key=lambda way: math.hypot(*way)))
_TALLEST = 3.4  # a sign of three lines
_GRAIN = 8  # the ground round a sign is kept in boxes of whole numbers of this


def way_out(level: Level, sign: Sign, across: float, up: float, others: list[Sign]) -> Point:
    """How far a sign of these half sizes must move to be in free air, if there is any near.

    Among cells it goes up or down. A shape may be a wall or a planet's side, so there any way goes.
    Soft things count as shapes, where they begin.
    """
    box = sign.x - across, sign.y - up, sign.x + across, sign.y + up
    taken = [other.y - sign.y for other in others]
    terrain, softs = level.terrain, _softs_in(level, widened(box, _FARTHEST + PLANET_GAP))
    if softs or terrain.is_shaped(widened(box, _FARTHEST + FRINGE)):
        is_vacant = (np.abs(_ANY_WAY[:, 1:] - taken) >= up + _TALLEST / 2).all(axis=1)
        return _way_out_of_shapes(level, softs, box, _ANY_WAY[is_vacant | (_ANY_WAY[:, 1] == 0)])

    def is_free(rise: float) -> bool:
        is_taken = any(abs(y - rise) < up + _TALLEST / 2 for y in taken)
        return not (is_taken or has_ground(terrain, sign.x, sign.y + rise, across, up + FRINGE))

    rises = _RISES if has_ground(terrain, sign.x, sign.y, across, up) else []
    return 0.0, next(filter(is_free, rises), 0.0)


def has_ground(terrain: Terrain, x: float, y: float, across: float, up: float) -> bool:
    """Within a reach of a point."""
    box = x - across, y - up, x + across, y + up
    if not terrain.is_shaped(box):
        return _has_cells(terrain.grid, x, y, across, up)
    left, bottom = (math.floor(side / _GRAIN) * _GRAIN for side in box[:2])
    right, top = (math.ceil(side / _GRAIN) * _GRAIN for side in box[2:])
    return _ground_in(terrain, (left, bottom, right, top)).intersects(shapely.box(*box))


def _way_out_of_shapes(level: Level, softs: list[Region], box: Box, ways: Floats) -> Point:
    """The first of the ways, which begin with none at all, that is clear.

    It leaves the jelly room to pass over a planet, if it can.
    """
    around = widened(box, _FARTHEST + PLANET_GAP)
    ground = shapely.union_all([level.terrain.within(around), *softs])
    boxes = shapely.box(*(box + np.tile(ways, 2)).T)
    pulling = shapely.union_all([clipped(pull, around) for pull in _planets_in(level, around)])
    shapely.prepare([ground, pulling])
    stays = ~ways.any(axis=1) & ~shapely.intersects(ground, boxes)  # however near it is
    is_clear = stays | ~shapely.dwithin(ground, boxes, FRINGE)
    is_roomy = is_clear & ~shapely.dwithin(pulling, boxes, PLANET_GAP)
    x, y = ways[(is_roomy if is_roomy.any() else is_clear).argmax()].tolist()
    return x, y


def _planets_in(level: Level, box: Box) -> list[Region]:
    return _those_in([pull.ground for pull in level.pulls], box)


def _softs_in(level: Level, box: Box) -> list[Region]:
    return _those_in([soft.polygon for soft in level.softs], box)


def _those_in(regions: list[Region], box: Box) -> list[Region]:
    grounds = np.array(regions, object)
    near: list[Region] = grounds[shapely.intersects(grounds, shapely.box(*box))].tolist()
    return near


@kept_with_terrain(256)
def _ground_in(terrain: Terrain, box: Box) -> Region:
    ground = terrain.within(box)
    shapely.prepare(ground)
    return ground


def _has_cells(grid: Grid, x: float, y: float, across: float, up: float) -> bool:
    """The map's outermost cells are drawn on past its edges."""
    columns = _cells(x, across, grid.width)
    cells = "".join([row[columns] for row in grid.rows[_cells(y, up, grid.height)]])
    return any(map(cells.__contains__, SOLID))


def _cells(middle: float, reach: float, count: int) -> slice:
    return slice(max(0, min(count - 1, int(middle - reach))), max(0, int(middle + reach)) + 1)
