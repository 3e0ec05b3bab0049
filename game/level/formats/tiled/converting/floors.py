"""Where on a map the jelly can stand still and come to no harm."""

import math
from collections import defaultdict
from collections.abc import Sequence

import numpy as np
import shapely

from game.level.basins import wet_cells
from game.level.formats.tiled.converting.painted_cells import Array
from game.level.grid import BLOCKS, SOLID, Cell, Grid, Point
from game.level.ground.terrain import Terrain
from game.level.softs.soft import Soft

RADIUS, _FOOT = 0.9, 0.3  # tiles; of the jelly, and of the part that must have floor under it
_ROOM = 1.5  # tiles from a soft body


class Floors:
    def __init__(self, terrain: Terrain, softs: Sequence[Soft]) -> None:
        grid = _as_cells(terrain)
        # Indexed by row and column. The border is a wall but no floor, and -1 wraps round to it.
        wall, air = Cell.RAMP_UP, Cell.AIR * grid.width
        rows = [row + wall for row in (*grid.rows, air, air, wall * grid.width)]
        cells = np.array([np.frombuffer(row.encode(), np.uint8) for row in rows])
        self._solid, self._spikes, floor = (
            np.isin(cells, list(kinds.encode())) for kinds in (SOLID, Cell.SPIKES, BLOCKS)
        )
        stand = np.roll(floor, 1, 0) & ~self._solid & ~np.roll(self._solid, -1, 0)
        sharp = self._spikes | np.roll(self._spikes, -1, 0)
        self._safe = stand & (np.roll(stand, 1, 1) | np.roll(stand, -1, 1))
        self._safe &= ~(sharp | np.roll(sharp, 1, 1) | np.roll(sharp, -1, 1))
        for x, y in wet_cells(terrain):
            self._safe[y, x] = False
        self._spaces = _number_spaces(~self._solid)
        free = (self._safe & (cells == ord(Cell.AIR)))[: grid.height]
        places = np.argwhere(free)[:, ::-1] + 0.5
        if softs:
            bodies = shapely.STRtree([soft.polygon for soft in softs])
            places = np.delete(places, bodies.query(shapely.points(places), "dwithin", _ROOM)[0], 0)
        self.places: list[Point] = [(x, y) for x, y in places.tolist()]

    def landing_from(self, point: Point) -> int | None:
        """The height of the floor under it, if it is safe and no corner or spike is on the way."""
        x, y = point
        if not self._space_at(point):
            return None
        floor = np.flatnonzero([True, *self._solid[: int(y), int(x)]])[-1]
        shaft = slice(floor, int(y + RADIUS) + 1), [math.floor(x + s * RADIUS) for s in (-1, 0, 1)]
        is_clear = (self._solid[shaft] == self._solid[shaft][0]).all()
        is_held = self._safe[floor, [math.floor(x - _FOOT), math.floor(x + _FOOT)]].all()
        return int(floor) if is_clear and is_held and not self._spikes[shaft].any() else None

    def around(self, points: list[Point]) -> list[Point]:
        """The places in the same open space as a point; or else in the one that has the most."""
        spaces = defaultdict(list)
        for place in self.places:
            spaces[self._space_at(place)].append(place)
        shared = [spaces[self._space_at(point)] for point in points]
        return next(filter(None, shared), max(spaces.values(), key=len))

    def _space_at(self, point: Point) -> int:
        (x, y), (height, width) = map(math.floor, point), self._spaces.shape
        return int(self._spaces[y, x]) if 0 <= x < width and 0 <= y < height else 0


def _as_cells(terrain: Terrain) -> Grid:
    """With ground where a shape covers a cell's middle, and air where one cuts it away."""
    if not (terrain.shapes and terrain.grid.rows):
        return terrain.grid
    codes, grid = terrain.codes.copy(), terrain.grid
    # Just under the middles, where a ramp is ground.
    is_inside = terrain.are_inside(
        *np.meshgrid(np.arange(0.5, grid.width), np.arange(0.49, grid.height))
    )
    is_changed = is_inside != np.isin(codes, list(SOLID.encode()))
    codes[is_changed] = np.where(is_inside[is_changed], ord(Cell.GROUND), ord(Cell.AIR))
    return Grid(tuple(row.tobytes().decode() for row in codes))


def _number_spaces(is_open: Array) -> Array:
    """Numbers each connected space from 1, by joining the open runs of each row to those above."""
    runs = np.cumsum(is_open & ~np.roll(is_open, 1, 1)).reshape(is_open.shape)
    parent = list(range(runs.max() + 1))

    def root(run: int) -> int:
        while parent[run] != run:
            parent[run] = run = parent[parent[run]]
        return run

    joins = np.stack((runs[:-1], runs[1:]), axis=-1)[is_open[:-1] & is_open[1:]]
    for below, above in joins[np.diff(joins, axis=0, prepend=0).any(axis=1)].tolist():
        parent[root(below)] = root(above)
    return np.where(is_open, np.array([root(run) for run in range(len(parent))])[runs], 0)
