"""A part of a picture as masks, which say of each pixel whether it is in something.

Working by the pixel keeps the cost to the picture's area, however ragged the level is.
"""

import itertools
import math
from collections.abc import Iterable, Iterator

import numpy as np
import shapely
from numpy.typing import NDArray

from game.level.grid import Spot
from game.level.ground.curves import Floats
from game.level.ground.regions import Region, pieces
from game.render.maps.sheet import Sheet

# By row and column. A picture has its top row first, and a table of cells its bottom row.
Mask = NDArray[np.bool_]
Bytes = NDArray[np.uint8]

# Small patches keep their masks in the cache, but each has to look at every edge of every shape.
_PIXELS, _MOST_PATCHES = 200_000, 24
_MARGIN = 0.7  # tiles; what lies this far outside a patch can change how its edge is drawn
_LEAST_MARGIN = 6  # pixels; two layers of turf all round are never thinner


class Patch:
    def __init__(self, sheet: Sheet, columns: range, rows: range) -> None:
        self.scale, self.corner = sheet.scale, (columns.start, rows.start)
        margin = max(self.pixels(_MARGIN) + 2, _LEAST_MARGIN)
        self.inner = slice(margin, -margin), slice(margin, -margin)
        across = np.arange(columns.start - margin, columns.stop + margin) + 0.5
        down = np.arange(rows.start - margin, rows.stop + margin) + 0.5
        # The middle of each column and of each row, in tiles.
        self.xs = sheet.area.left + across / self.scale
        self.ys = sheet.area.top - down / self.scale

    def pixels(self, tiles: float) -> int:
        return max(1, round(tiles * self.scale))

    def of_cells(self, cells: Bytes, origin: Spot) -> Bytes:
        """The value of each pixel's cell. The table's outermost cells go on for ever."""
        return _looked_up(cells, self.ys - origin[1], self.xs - origin[0])

    def tiled_with(self, pattern: Bytes) -> Bytes:
        """The same square pattern in every cell."""
        return _looked_up(pattern, self.ys % 1 * len(pattern), self.xs % 1 * len(pattern))

    def inside(self, edges: Floats) -> Mask:
        """The pixels that have an odd number of these edges to their left.

        Pillow's polygons cost their corners times their height, or worse, and have no holes.
        """
        height, width = len(self.ys), len(self.xs)
        first, stop = np.ceil((self.ys[0] - edges[:2]) * self.scale).clip(0, height).astype(np.intp)
        counts = stop - first
        top, bottom, top_x, bottom_x = np.repeat(edges, counts, axis=1)
        rows = np.arange(len(top)) + np.repeat(stop - np.cumsum(counts), counts)
        xs = top_x + (bottom_x - top_x) * (top - self.ys[rows]) / (top - bottom)
        xs = (xs - self.xs[0]) * self.scale
        # Every row is crossed an even number of times, so the rows can be taken as one long one.
        crossings = rows * width + np.ceil(xs).clip(0, width).astype(np.intp)
        lengths = np.diff(np.sort(crossings), prepend=0, append=height * width)
        mask: Mask = np.repeat(np.arange(len(lengths)) % 2 == 1, lengths).reshape(height, width)
        return mask

    def shaved(self, mask: Mask, depth: float, ways: Iterable[Spot]) -> Mask:
        """What is left when a thin layer is taken off from each way in turn. (0, 1) is above."""
        for dx, dy in ways:
            shift = self.pixels(depth / math.hypot(dx, dy)) * (dy * len(self.xs) - dx)
            beyond = np.roll(mask, shift)
            beyond &= mask
            mask = beyond
        return mask


def patches_of(sheet: Sheet) -> Iterator[Patch]:
    """Equal slices across its longer side."""
    width, height = sheet.image.size
    count = min(_MOST_PATCHES, math.ceil(width * height / _PIXELS))
    ends = np.linspace(0, max(width, height), count + 1).astype(int).tolist()
    for part in itertools.starmap(range, itertools.pairwise(ends)):
        yield Patch(sheet, *((part, range(height)) if width > height else (range(width), part)))


def edges_of(regions: Iterable[Region]) -> Floats:
    """Of regions that do not overlap, as four rows: tops, bottoms, and the xs of each."""
    if not (parts := [part for region in regions for part in pieces(region)]):
        return np.zeros((4, 0))
    corners, rings = shapely.get_coordinates(shapely.get_rings(parts), return_index=True)
    starts, ends = (points[rings[:-1] == rings[1:]].T for points in (corners[:-1], corners[1:]))
    tops, bottoms = np.where(starts[1] > ends[1], (starts, ends), (ends, starts))
    return np.array((tops[1], bottoms[1], tops[0], bottoms[0]))


def _looked_up(table: Bytes, ys: Floats, xs: Floats) -> Bytes:
    rows = ys.clip(0, table.shape[0] - 1).astype(np.intp)
    columns = xs.clip(0, table.shape[1] - 1).astype(np.intp)
    # Widening is the slow step, so it is done before any row is repeated.
    lines = table[rows.min() : rows.max() + 1].take(columns, axis=1)
    found: Bytes = lines.take(rows - rows.min(), axis=0)
    return found
