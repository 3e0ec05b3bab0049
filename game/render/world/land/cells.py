"""The map as arrays of cells, carried on past its edges so that the land never shows an end."""

import numpy as np
from numpy.typing import NDArray

from game.level.basins import wet_cells
from game.level.grid import BLOCKS, SOLID, Cell, Grid
from game.level.model import Level
from game.level.things import Planet
from game.render.gfx.mesh import Vertices
from game.sim.physics.engine import Floats

Mask = NDArray[np.bool_]  # indexed by row, then column

_SCREEN_WIDTH = 32  # tiles
_APRON = 6  # rows under the map
_WIDE_APRON = 34  # among planets the camera pulls back, and is not held inside the map


class Cells:
    def __init__(self, level: Level) -> None:
        grid, roams = level.grid, bool(level.all(Planet))
        beside = _WIDE_APRON if roams else 3 + max(0, _SCREEN_WIDTH - grid.width) // 2
        below = _WIDE_APRON if roams else _APRON
        self.origin = (beside, below) if level.has_down else (0, 0)  # where the map's corner is
        self.grid = _with_apron(grid, beside, below) if level.has_down else grid
        codes = np.frombuffer("".join(self.grid.rows).encode(), np.uint8)
        self._codes = codes.reshape(self.grid.height, self.grid.width)
        self.solid, self.blocks, self.ice = self.of(SOLID), self.of(BLOCKS), self.of(Cell.SLICK)
        self.wet = np.zeros_like(self.solid)
        xs, ys = (np.array(list(wet_cells(level.terrain)), int).reshape(-1, 2) + self.origin).T
        self.wet[ys, xs] = True

    def of(self, kinds: str) -> Mask:
        return np.isin(self._codes, list(kinds.encode()))

    def placed(self, vertices: Vertices) -> Vertices:
        """Moved from these arrays' coordinates to the level's."""
        vertices[:, :2] -= self.origin
        return vertices


def sample(mask: Mask, points: Floats) -> Mask:
    xs, ys = np.clip(points, 0, np.subtract(mask.shape[::-1], 1)).astype(int).T
    found: Mask = mask[ys, xs]
    return found


def grown(mask: Mask, diagonally: bool = True) -> Mask:
    wide = mask.copy()
    wide[:, 1:] |= mask[:, :-1]
    wide[:, :-1] |= mask[:, 1:]
    source = wide.copy() if diagonally else mask
    wide[1:] |= source[:-1]
    wide[:-1] |= source[1:]
    return wide


def shrunk(mask: Mask, diagonally: bool = True) -> Mask:
    return ~grown(~mask, diagonally)


def as_grid(mask: Mask) -> Grid:
    codes = np.where(mask, ord(Cell.GROUND), ord(Cell.AIR)).astype(np.uint8)
    return Grid(tuple(row.tobytes().decode() for row in codes))


def _with_apron(grid: Grid, beside: int, below: int) -> Grid:
    def beyond(cell: str, flush: str) -> str:
        return (Cell.GROUND if cell in BLOCKS + Cell.WATER + flush else Cell.AIR) * beside

    base = "".join(Cell.GROUND if c in SOLID + Cell.WATER else Cell.AIR for c in grid.rows[0])
    rows = (base,) * below + grid.rows
    return Grid(tuple(beyond(r[0], Cell.RAMP_DOWN) + r + beyond(r[-1], Cell.RAMP_UP) for r in rows))
