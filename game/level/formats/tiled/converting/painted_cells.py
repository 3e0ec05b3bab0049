"""The cells of a level while a map's layers are painted in. Row 0 is the top, as in Tiled."""

import itertools
import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.level.formats.checks import size_fault
from game.level.formats.tiled.parsing.map_objects import MapObject
from game.level.formats.tiled.parsing.tiled_map import TiledMap
from game.level.grid import SOLID, Cell, Grid, Point

Mask = NDArray[np.bool_]
_SOLID = np.frombuffer(SOLID.encode(), np.uint8)
_MOST_WORK = 25_000_000  # cells tested against an edge, for all shapes together


class PaintedCells:
    def __init__(self, tiled_map: TiledMap, keeps_size: bool) -> None:
        """It covers every tile, and with `keeps_size` the map's stated size too."""
        boxes = [(0, 0, *tiled_map.size)] if keeps_size else []
        for chunk in (chunk for layer in tiled_map.layers for chunk in layer.chunks):
            xs, ys = (np.flatnonzero(chunk.gids.any(axis)).tolist() for axis in (0, 1))
            if xs:
                x, y = chunk.x, chunk.y
                boxes.append((x + xs[0], y + ys[0], x + xs[-1] + 1, y + ys[-1] + 1))
        lefts, tops, rights, bottoms = zip(*boxes or [(0, 0, *tiled_map.size)], strict=True)
        self.left, self.top, self.bottom = min(lefts), min(tops), max(bottoms)
        width, height = max(1, max(rights) - self.left), max(1, self.bottom - self.top)
        if fault := size_fault(width, height):
            tiled_map.root.fail(fault)
        self.cells = np.full((height, width), ord(Cell.AIR), np.uint8)
        self._work_left = _MOST_WORK

    def to_level(self, point: Point) -> Point:
        return point[0] - self.left, self.bottom - point[1]

    def to_tiled(self, x: int, y: int) -> tuple[int, int]:
        return x + self.left, self.bottom - 1 - y

    def grid(self) -> Grid:
        return Grid(tuple(row.tobytes().decode() for row in self.cells[::-1]))

    def is_blank(self) -> bool:
        return bool((self.cells == ord(Cell.AIR)).all())

    def paint(self, columns: NDArray[Any], rows: NDArray[Any], cell: Cell) -> NDArray[Any]:
        """Later layers cover earlier ones, but nothing small replaces ground or is replaced by
        water. Takes Tiled's coordinates, and returns those of the small things that are buried."""
        at = rows - self.top, columns - self.left
        under = self.cells[at]
        is_solid = np.isin(under, _SOLID)
        is_small = ~is_solid & (under != ord(Cell.AIR)) & (under != ord(Cell.WATER))
        if cell in SOLID:
            keep, lost = np.zeros_like(is_solid), is_small
        elif cell == Cell.WATER:
            keep, lost = is_small, np.zeros_like(is_solid)
        else:
            keep, lost = is_solid, is_solid | (is_small & (under != ord(cell)))
        self.cells[at] = np.where(keep, under, ord(cell))
        names = np.where(keep, ord(cell), under)
        return np.column_stack((columns[lost], rows[lost], names[lost]))

    def covered_by(self, shape: MapObject) -> tuple[NDArray[Any], NDArray[Any]]:
        """The columns and rows whose centres a shape covers; if none, the one that it is in."""
        xs, ys = zip(*shape.corners, strict=True)
        right = self.left + self.cells.shape[1]
        left, top = max(self.left, math.floor(min(xs))), max(self.top, math.floor(min(ys)))
        columns = np.arange(left, min(right, math.floor(max(xs)) + 1))
        rows = np.arange(top, min(self.top + len(self.cells), math.floor(max(ys)) + 1))
        self._work_left -= (len(columns) * len(rows) + 400) * len(xs)
        if self._work_left < 0:
            shape.node.fail("the map's shapes cover too much; paint them as tiles")
        # A shape thinner than a cell could slip between their centres, so look from its own.
        x = _samples(columns, min(xs), max(xs))[None, :]
        y = _samples(rows, min(ys), max(ys))[:, None]
        inside = _inside(shape, x, y) if all(shape.size) else np.isfinite(x + y)
        found_rows, found_columns = np.nonzero(inside)
        return columns[found_columns], rows[found_rows]


def _samples(cells: NDArray[Any], low: float, high: float) -> NDArray[Any]:
    if high - low >= 1:
        return np.where((low <= cells + 0.5) & (cells + 0.5 < high), cells + 0.5, np.nan)
    middle = (low + high) / 2
    return np.where(cells == math.floor(middle), middle, np.nan)


def _inside(shape: MapObject, x: NDArray[Any], y: NDArray[Any]) -> Mask:
    if shape.form == "ellipse":
        angle, dx, dy = math.radians(shape.rotation), x - shape.centre[0], y - shape.centre[1]
        along = (dx * math.cos(angle) + dy * math.sin(angle)) / max(shape.size[0], 1e-6)
        across = (dy * math.cos(angle) - dx * math.sin(angle)) / max(shape.size[1], 1e-6)
        return np.asarray(along**2 + across**2 <= 0.25)
    inside = np.zeros((y.size, x.size), bool)
    for (x0, y0), (x1, y1) in itertools.pairwise((*shape.corners, shape.corners[0])):
        if abs(y1 - y0) > 1e-9:  # a ray to the right crosses the outline an odd number of times
            inside ^= ((y0 > y) != (y1 > y)) & (x < x0 + (y - y0) * (x1 - x0) / (y1 - y0))
    return inside
