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

Array = NDArray[Any]
_SOLID = np.frombuffer(SOLID.encode(), np.uint8)
_MOST_WORK = 25_000_000  # cells looked at, for all shapes together


class PaintedCells:
    def __init__(self, tiled_map: TiledMap, ground: list[MapObject]) -> None:
        """It covers every tile. Only an infinite map that is not an export is cut to fit."""
        keeps_size = not tiled_map.is_infinite or "format" in tiled_map.properties
        boxes = [(0, 0, *tiled_map.size)] if keeps_size else []
        drawn = (np.floor(shape.corners).T for shape in ground if tiled_map.is_infinite)
        painted = (layer.cells()[:2] for layer in tiled_map.layers if layer.tiles)
        for xs, ys in itertools.chain[Array](painted, drawn):
            boxes.append((int(xs.min()), int(ys.min()), int(xs.max()) + 1, int(ys.max()) + 1))
        lefts, tops, rights, bottoms = zip(*boxes or [(0, 0, *tiled_map.size)], strict=True)
        self.left, self.top, self.bottom = min(lefts), min(tops), max(bottoms)
        width, height = max(1, max(rights) - self.left), max(1, self.bottom - self.top)
        if fault := size_fault(width, height):
            tiled_map.root.fail(fault)
        self.cells = np.full((height, width), ord(Cell.AIR), np.uint8)
        self.origin = [0.0, 0.0]  # of the bottom-left corner, in a level with no cells
        self._work_left = _MOST_WORK

    def to_level(self, point: Point) -> Point:
        return point[0] - self.left + self.origin[0], self.bottom - point[1] + self.origin[1]

    def grid(self) -> Grid:
        return Grid(tuple(row.tobytes().decode() for row in self.cells[::-1]))

    def paint(self, columns: Array, rows: Array, cell: Cell, digs: bool) -> Array:
        """Later layers cover earlier ones, but nothing small replaces ground or is replaced by
        water. Takes Tiled's coordinates, and returns those of the small things that are buried."""
        at = rows - self.top, columns - self.left
        under = self.cells[at]
        is_solid = np.isin(under, _SOLID)
        is_small = ~is_solid & (under != ord(Cell.AIR)) & (under != ord(Cell.WATER))
        if cell in SOLID:
            keep, lost = np.zeros_like(is_solid), is_small
        elif cell == Cell.WATER:
            keep, lost = is_small | (is_solid & (not digs)), np.zeros_like(is_solid)
        else:
            keep, lost = is_solid, is_solid | (is_small & (under != ord(cell)))
        self.cells[at] = np.where(keep, under, ord(cell))
        return np.column_stack((columns[lost], rows[lost], np.where(keep, ord(cell), under)[lost]))

    def covered_by(self, shape: MapObject) -> tuple[Array, Array]:
        """The columns and rows whose centres a shape covers, or that lie along it if it is thin."""
        xs, ys = zip(*shape.corners, strict=True)
        across = range(self.left, self.left + self.cells.shape[1])
        down = range(self.top, self.top + len(self.cells))
        x, y = _samples(across, min(xs), max(xs)), _samples(down, min(ys), max(ys))
        edge_work = (len(x) + len(y) + 400) * len(xs)
        self._work_left -= len(x) * len(y) + edge_work
        if self._work_left < 0:
            shape.node.fail("the map's shapes cover too much; paint them as tiles")
        inside = _inside(shape, x, y)
        if shape.form != "polyline" and inside.sum() >= max(inside.shape) - 1:
            rows, columns = np.nonzero(inside)
            return np.floor(x[columns]).astype(int), np.floor(y[rows]).astype(int)
        columns, rows = _cells_under(shape, most_steps=2 * edge_work)
        rows[rows == down.stop] -= 1  # a floor drawn along the map's bottom edge
        is_in = (columns >= across.start) & (columns < across.stop)
        is_in &= (rows >= down.start) & (rows < down.stop)
        return columns[is_in], rows[is_in]


def _samples(cells: range, low: float, high: float) -> Array:
    """The centres between two bounds. Closer bounds could miss them all, so use their middle."""
    if high - low < 1:
        return np.array([(low + high) / 2] if math.floor((low + high) / 2) in cells else [])
    first, stop = math.ceil(low - 0.5), math.ceil(high - 0.5)
    return np.arange(max(cells.start, first), min(cells.stop, stop)) + 0.5


def _inside(shape: MapObject, x: Array, y: Array) -> Array:
    if not any(shape.size):
        return np.ones((y.size, x.size), bool)
    if shape.form == "ellipse" and all(shape.size):
        offsets = x - shape.centre[0] + 1j * (y[:, None] - shape.centre[1])
        turned = offsets * np.exp(-1j * math.radians(shape.rotation))
        return np.asarray(np.hypot(turned.real / shape.size[0], turned.imag / shape.size[1]) <= 0.5)
    crossings = np.zeros((y.size, x.size + 1), bool)
    for (x0, y0), (x1, y1) in itertools.pairwise((*shape.corners, shape.corners[0])):
        rows = np.flatnonzero((y0 > y) != (y1 > y))
        crossings[rows, np.searchsorted(x, x0 + (y[rows] - y0) * (x1 - x0) / (y1 - y0))] ^= True
    return np.logical_xor.accumulate(crossings, axis=1)[:, :-1]  # after an odd number of edges


def _cells_under(shape: MapObject, most_steps: int) -> tuple[Array, Array]:
    """Those whose tops are nearest to its line, joined side to side so that none is missed."""
    line = np.array(shape.corners + (() if shape.form == "polyline" else shape.corners[:1]))
    lengths = np.cumsum([0, *np.hypot(*np.diff(line, axis=0).T)])
    steps = np.linspace(0, lengths[-1], min(most_steps, 4 + int(4 * lengths[-1])))[1:-1]
    xs, ys = (np.interp(steps, lengths, axis) for axis in line.T)
    columns, lower = np.concatenate((xs[1:], xs[:-1])), np.maximum(ys[1:], ys[:-1])
    return np.floor(columns).astype(int), np.tile(np.floor(lower + 0.5).astype(int), 2)
