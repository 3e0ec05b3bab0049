"""The cells of a level that are in a picture."""

import math

import numpy as np

from game.level.grid import Cell, Spot
from game.level.ground.terrain import Terrain
from game.render.maps.patch import Bytes
from game.render.maps.sheet import Area

_MARGIN = 4  # tiles; a flag that stands this far outside may reach in


def cells_in(area: Area, terrain: Terrain) -> tuple[Bytes, Spot]:
    """Those in view and a few more, in a frame of air; and the spot of the first."""
    left, bottom = (max(0, math.floor(side) - _MARGIN) for side in area[:2])
    right, top = (max(0, math.ceil(side) + _MARGIN) for side in area[2:])
    codes = np.pad(terrain.codes[bottom:top, left:right], 1, constant_values=ord(Cell.AIR))
    return codes, (left - 1, bottom - 1)


def spots_in(area: Area, terrain: Terrain, kind: Cell) -> list[Spot]:
    codes, (left, bottom) = cells_in(area, terrain)
    rows, columns = np.nonzero(codes == ord(kind))
    return list(zip((columns + left).tolist(), (rows + bottom).tolist(), strict=True))
