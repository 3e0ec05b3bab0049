"""Arrays that lie over a box of whole tiles, and the triangles that paint them."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.render.colours import Colour
from game.render.gfx import mesh
from game.render.gfx.mesh import Floats, Vertices

Mask = NDArray[np.bool_]  # indexed by row, then column
Labels = NDArray[np.int8]  # places in a list of colours; 0 is bare

_QUAD = np.array([(0, 0), (1, 0), (0, 1), (1, 0), (1, 1), (0, 1)])


class Window(NamedTuple):
    left: int
    bottom: int
    right: int
    top: int

    @property
    def shape(self) -> tuple[int, int]:
        return self.top - self.bottom, self.right - self.left

    def widened(self, by: int) -> "Window":
        return Window(self.left - by, self.bottom - by, self.right + by, self.top + by)

    def overlap(self, other: "Window") -> "Window | None":
        both = Window(*map(max, self[:2], other[:2]), *map(min, self[2:], other[2:]))
        return both if both.left < both.right and both.bottom < both.top else None

    def holds(self, points: NDArray[Any]) -> Mask:
        x, y = points.T
        found: Mask = (self.left <= x) & (x < self.right) & (self.bottom <= y) & (y < self.top)
        return found

    def place_of(self, part: "Window") -> tuple[slice, slice]:
        """In this window's arrays."""
        rows = slice(part.bottom - self.bottom, part.top - self.bottom)
        return rows, slice(part.left - self.left, part.right - self.left)

    def cells(self) -> tuple[Floats, Floats]:
        """The x of each column and the y of each row, shaped to broadcast."""
        xs, ys = np.arange(self.left, self.right, 1.0), np.arange(self.bottom, self.top, 1.0)
        return xs[None, :], ys[:, None]

    def corners(self, per_tile: int) -> tuple[Floats, Floats]:
        """The same for the corners of cells that are this many to a tile."""
        rows, columns = (np.arange(side * per_tile + 1) / per_tile for side in self.shape)
        return columns[None, :] + self.left, rows[:, None] + self.bottom

    def sample(self, values: NDArray[Any], points: Floats) -> NDArray[Any]:
        xs, ys = (np.floor(points).astype(np.intp) - (self.left, self.bottom)).T
        found: NDArray[Any] = values[ys, xs]
        return found

    def copy(self, values: NDArray[Any], onto: NDArray[Any], window: "Window") -> None:
        """From an array over this window to one over another, where they overlap."""
        if both := self.overlap(window):
            onto[window.place_of(both)] = values[self.place_of(both)]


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


def least_of_four(values: NDArray[Any]) -> NDArray[Any]:
    """Of each cell's corners, or of the cells round each corner."""
    pairs = np.minimum(values[1:], values[:-1])
    least: NDArray[Any] = np.minimum(pairs[:, 1:], pairs[:, :-1])
    return least


def enlarged(values: NDArray[Any], times: int) -> NDArray[Any]:
    return values.repeat(times, axis=1).repeat(times, axis=0)


def reduced(values: NDArray[Any], times: int, by: np.ufunc = np.minimum) -> NDArray[Any]:
    for _ in range(2):
        values = by.reduce(values.reshape(-1, times, values.shape[1]), axis=1).T
    return values


def blurred(mask: Mask, width: int, passes: int) -> Floats:
    """From 0 to 1. Each pass takes `width - 1` off its size. It adds whole numbers, so that two
    windows agree exactly where they overlap."""
    sums = mask.astype(np.int16)
    for _ in range(2 * passes):
        count = len(sums) - width + 1
        total = sums[:count].copy()
        for shift in range(1, width):
            total += sums[shift : shift + count]
        sums = total.T
    return sums / float(width ** (2 * passes))


def depths(mask: Mask, most: int) -> Floats:
    """How far each point is from one that is not marked, up to a limit, and smoothed. It takes
    `most + 4` off each side."""
    squares = mask * np.int16(most * most)
    for _ in range(2):
        count = len(squares) - 2 * most
        least = squares[most : most + count].copy()
        for shift in range(1, 2 * most):
            np.minimum(least, squares[shift : shift + count] + (shift - most) ** 2, out=least)
        squares = np.ascontiguousarray(least.T)
    sums = np.sqrt(squares, dtype=np.float32)
    for _ in range(8):
        sums = (sums[:-2] + sums[1:-1] + sums[2:]).T / 3
    return sums.astype(float)


def flowing(mask: Mask, window: Window, part: Window, wobble: float) -> Floats:
    """Heights at the corners of a part's half tiles, which are over zero on some cells and out to
    a smooth line a little beyond them."""
    near = enlarged(mask[window.place_of(part.widened(3))], 2)[1:-1, 1:-1]
    x, y = part.corners(2)
    return blurred(near, 4, 3) - 0.23 + wobble * np.sin(x * 0.8 + y * 0.9)


def blot(
    heights: Floats, window: Window, colour: Colour, allowed: Mask | bool = True
) -> tuple[Mask, Vertices]:
    """Of heights at the corners of cells: the cells that are wholly over zero, and the triangles
    with which `blot.glsl` paints those that are partly so."""
    is_over = heights > 0
    whole = least_of_four(is_over) & allowed
    return whole, blot_in(~least_of_four(~is_over) & ~whole & allowed, heights, window, colour)


def blot_in(cells: Mask, heights: Floats, window: Window, colour: Colour) -> Vertices:
    corners = np.argwhere(cells)[:, None, ::-1] + _QUAD
    vertices = np.empty((len(corners), 6, 6), np.float32)
    vertices[..., :2] = corners * (window.shape[0] / len(cells)) + window[:2]
    vertices[..., 2], vertices[..., 3:] = heights[corners[..., 1], corners[..., 0]], colour[:3]
    return vertices.reshape(-1, 6)


def boxes(labels: NDArray[Any]) -> NDArray[np.intp]:
    """Few boxes that cover the cells exactly: rows of left, bottom, right, top and label."""
    width = labels.shape[1]
    is_first = np.ones(labels.shape, bool)
    is_first[:, 1:] = labels[:, 1:] != labels[:, :-1]
    starts = np.flatnonzero(is_first)
    rows, lefts = np.divmod(starts, width)
    rights = lefts + np.diff(starts, append=labels.size)
    runs = np.stack((lefts, rows, rights, rows + 1, labels[rows, lefts]), axis=1)
    runs = runs[runs[:, 4] != 0]
    runs = runs[np.lexsort(runs.T[[1, 0, 2, 4]])]
    is_stacked = (runs[1:] - runs[:-1] == (0, 1, 0, 1, 0)).all(axis=1)
    is_lowest, is_highest = np.ones((2, len(runs)), bool)
    is_lowest[1:] = is_highest[:-1] = ~is_stacked
    found: NDArray[np.intp] = runs[is_lowest]
    found[:, 3] = runs[is_highest, 3]
    return found


def painted(labels: NDArray[Any], window: Window, colours: list[Colour]) -> Vertices:
    """As opaque boxes. Whole tiles go first, since those of finer cells are thin and many."""
    times = len(labels) // window.shape[0]
    tiles = reduced(labels, times)
    tiles = tiles * (tiles == reduced(labels, times, np.maximum))
    rest = labels * enlarged(tiles == 0, times)
    found = np.concatenate((boxes(tiles) * (times, times, times, times, 1), boxes(rest)))
    paint = np.array(colours)[found[:, 4] - 1].repeat(6, axis=0)
    return mesh.boxes(found[:, :4] / times + window[:2] * 2, paint)
