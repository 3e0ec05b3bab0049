"""A level's cells and shapes as one ground.

It is only ever worked out for a box at a time, so what is asked of it costs the same in a level of
any size. Colliders, water and drawing all start from here.
"""

import functools
import math
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from game.level.grid import BLOCKS, SOLID, Cell, Grid, Point
from game.level.ground import overlay
from game.level.ground.curves import Floats
from game.level.ground.overlay import Overlay, Pull
from game.level.ground.parcels import Parcel
from game.level.ground.regions import (
    NOWHERE,
    Box,
    Region,
    clipped,
    offset,
    outlines,
    pieces,
    widened,
)
from game.level.ground.shapes import Shape

_CRACK = 0.05  # tiles; pieces of ground that are no farther apart are joined
_IN_LINE = 1e-7  # tiles
_CELLS_TO_A_RUN = 8  # about as many are merged in the same time
_UP, _DOWN = ord(Cell.RAMP_UP), ord(Cell.RAMP_DOWN)


class Seat(NamedTuple):
    """A point of the surface, and the way out of the ground there."""

    foot: Point
    up: Point


class _Parcels(NamedTuple):
    """Of an `Overlay`."""

    marked: Parcel
    decided: Parcel


class Terrain:
    def __init__(self, grid: Grid, shapes: tuple[Shape, ...] = ()) -> None:
        self.grid, self.shapes = grid, shapes
        self.memos: dict[object, Callable[..., Any]] = {}  # see `memory`

    def __reduce__(self) -> tuple[object, ...]:
        """Without what it has worked out, to which play adds while another thread pickles it."""
        return terrain_of, (self.grid, self.shapes)

    @functools.cached_property
    def bounds(self) -> Box | None:
        """Of the map and all that is added to it."""
        boxes = [shape.polygon.bounds for shape in self.shapes if not shape.cut]
        boxes += [(0, 0, self.grid.width, self.grid.height)] if self.grid.rows else []
        if not boxes:
            return None
        lefts, bottoms, rights, tops = zip(*boxes, strict=True)
        return min(lefts), min(bottoms), max(rights), max(tops)

    @functools.cached_property
    def codes(self) -> NDArray[np.uint8]:
        """The map's characters, by row and column."""
        text = "".join(self.grid.rows).encode()
        return np.frombuffer(text, np.uint8).reshape(self.grid.height, self.grid.width)

    @functools.cached_property
    def pulls(self) -> list[Pull]:
        """The shapes that have a field, less what is cut out of them; each piece by itself."""
        return [
            Pull(piece, area.field)
            for area in overlay.pulling_areas(self.shapes)
            for piece in sorted(pieces(self._ground_in(area.ground)), key=lambda it: it.bounds)
        ]

    @functools.cached_property
    def flesh(self) -> Region:
        """The ground that is drawn as the inside of a creature."""
        area = overlay.flesh_of(self.shapes)
        return area if area.is_empty else self._ground_in(area)

    @property
    def overlays(self) -> tuple[Overlay, Overlay]:
        """Where the shapes make it solid, and where slick, for those who ask about all of it."""
        solid, slick = (Overlay(a.region, b.region) for a, b in (self._solid, self._slick))
        return solid, slick

    def is_inside(self, x: float, y: float) -> bool:
        if self.shapes and shapely.intersects_xy(self._solid.decided.near((x, y, x, y)), x, y):
            return bool(shapely.contains_xy(self._solid.marked.near((x, y, x, y)), x, y))
        return self.grid.is_inside_ground(x, y)

    def are_inside(self, x: Floats, y: Floats) -> NDArray[np.bool_]:
        """The same for many points, given as their xs and their ys."""
        framed, columns, rows = self._framed_codes, np.floor(x), np.floor(y)
        at = rows.clip(-1, self.grid.height), columns.clip(-1, self.grid.width)
        codes = framed[at[0].astype(np.intp), at[1].astype(np.intp)]
        inside = _table_of(BLOCKS).take(codes)
        if (codes == _UP).any() or (codes == _DOWN).any():
            across, up = x - columns, y - rows
            inside |= (codes == _UP) & (up < across) | (codes == _DOWN) & (up < 1 - across)
        if self.shapes:
            if inside.any():
                inside &= ~self._solid.decided.holds(x, y, with_edge=True)
            inside |= self._solid.marked.holds(x, y)
        return inside

    def may_be_inside(self, points: Floats) -> NDArray[np.bool_]:
        """Quicker, for a row of xs and one of ys, but it takes a ramp's whole cell for ground."""
        if self.shapes:
            return self.are_inside(*points)
        x, y = points.astype(np.intp)
        in_cells: NDArray[np.bool_] = self._solid_cells.take(y * self.grid.width + x, mode="clip")
        return in_cells

    def is_slick(self, x: float, y: float) -> bool:
        """Of a point in the ground."""
        if self.shapes and shapely.intersects_xy(self._slick.decided.near((x, y, x, y)), x, y):
            return bool(shapely.intersects_xy(self._slick.marked.near((x, y, x, y)), x, y))
        return self.grid.at(math.floor(x), math.floor(y)) == Cell.SLICK

    def are_roofed(self, x: Floats, y: int) -> NDArray[np.bool_]:
        """Whether there is ground anywhere above a height. Of cells, only the highest is tried."""
        is_roofed = np.zeros(len(x), bool)
        if y < self.grid.height:
            columns = x.astype(np.intp).clip(0, self.grid.width - 1)
            downward = _table_of(SOLID)[self.codes[max(0, y) :, columns]][::-1]
            is_roofed = self.are_inside(x, self.grid.height - downward.argmax(axis=0) - 0.55)
        if self.shapes and self.bounds and y < self.bounds[3]:
            ends = np.stack(np.broadcast_arrays(x[:, None], (y, self.bounds[3])), axis=2)
            above = self._solid.marked.near((x.min(), y, x.max(), self.bounds[3]))
            is_roofed |= shapely.intersects(above, shapely.linestrings(ends))
        return is_roofed

    def is_shaped(self, box: Box) -> bool:
        """Whether any shape comes into a box. If none does, the cells tell all."""
        return bool(self.shapes) and self._solid.decided.near(box).intersects(shapely.box(*box))

    def within(self, box: Box) -> Region:
        """The ground in a box, with no seam between its parts."""
        wider = widened(box, 1)
        ground = self._cells_in(wider, SOLID)
        if self.is_shaped(wider):
            ground = Overlay(*(part.within(wider) for part in self._solid)).over(ground)
            ground = offset(offset(ground, _CRACK / 2), -_CRACK / 2).simplify(_IN_LINE)
        return clipped(ground, box)

    def slick_within(self, box: Box) -> Region:
        """Where in a box any ground is slick. It may take in air too."""
        slick = self._cells_in(box, Cell.SLICK)
        if self.shapes:
            slick = Overlay(*(part.within(box) for part in self._slick)).over(slick)
        return clipped(slick, box)

    def nearest_seat(self, point: Point, reach: float) -> Seat | None:
        """From inside the ground or outside it."""
        starts, edges = self._edges_in(widened((*point, *point), reach + 1))
        if not len(edges):
            return None
        squares = (edges * edges).sum(axis=1)
        shares = ((np.subtract(point, starts) * edges).sum(axis=1) / squares).clip(0, 1)
        feet = starts + edges * shares[:, None]
        distances = np.sqrt(np.square(np.subtract(feet, point)).sum(axis=1))
        if distances.min() > reach:
            return None
        meeting = distances < distances.min() + _IN_LINE  # two, at a corner
        meeting &= np.abs(feet - feet[distances.argmin()]).sum(axis=1) < _CRACK
        along = (edges / np.sqrt(squares)[:, None])[meeting].sum(axis=0)
        return _seat(feet[distances.argmin()], along)

    def first_seat(self, start: Point, end: Point) -> Seat | None:
        """Where the line from one point to another first goes into the ground."""
        (left, right), (bottom, top) = (sorted(pair) for pair in zip(start, end, strict=True))
        starts, edges = self._edges_in(widened((left, bottom, right, top), 1))
        way, apart = np.subtract(end, start), np.subtract(starts, start)
        facing = way[0] * edges[:, 1] - way[1] * edges[:, 0]
        starts, edges, apart, facing = (a[facing < 0] for a in (starts, edges, apart, facing))
        ours = (apart[:, 0] * edges[:, 1] - apart[:, 1] * edges[:, 0]) / facing
        theirs = (apart[:, 0] * way[1] - apart[:, 1] * way[0]) / facing
        met = np.flatnonzero((np.abs(ours - 0.5) <= 0.5) & (np.abs(theirs - 0.5) <= 0.5 + _IN_LINE))
        if not len(met):
            return None
        first = met[ours[met].argmin()]
        return _seat(way * ours[first] + start, edges[first])

    @functools.cached_property
    def _solid(self) -> _Parcels:
        return _Parcels(*map(Parcel, overlay.solid_overlay(self.shapes)))

    @functools.cached_property
    def _slick(self) -> _Parcels:
        return _Parcels(*map(Parcel, overlay.slick_overlay(self.shapes)))

    @functools.cached_property
    def _solid_cells(self) -> NDArray[np.bool_]:
        return _table_of(SOLID)[self.codes]

    @functools.cached_property
    def _framed_codes(self) -> NDArray[np.uint8]:
        """With air past the last row and column, to which -1 wraps round too."""
        return np.pad(self.codes, (0, 1), constant_values=ord(Cell.AIR))

    def _ground_in(self, area: Region) -> Region:
        shaped = self._solid.marked.near(area.bounds).intersection(area)
        bare = area.difference(self._solid.decided.near(area.bounds))  # the lining of a cut
        return shaped if bare.is_empty else self.within(area.bounds).intersection(area)

    def _edges_in(self, box: Box) -> tuple[Floats, Floats]:
        """The start of each, and the step to its end."""
        loops = [*outlines(self.within(box)), np.zeros((0, 2))]
        steps = [np.roll(loop, -1, axis=0) - loop for loop in loops]
        return np.concatenate(loops), np.concatenate(steps)

    def _cells_in(self, box: Box, kinds: str) -> Region:
        """All the cells of these kinds that a box touches."""
        left, bottom = (max(0, math.floor(side)) for side in box[:2])
        right, top = (max(0, math.ceil(side)) for side in box[2:])
        codes = self.codes[bottom:top, left:right]
        if not codes.size or not len(runs := _runs(codes, kinds)):
            return NOWHERE
        if len(runs) * _CELLS_TO_A_RUN < np.count_nonzero(_table_of(kinds)[codes]):
            merged = shapely.union_all(shapely.polygons(runs + (left, bottom)))
        else:  # single cells share whole sides, which is far quicker to find than an overlap
            cells = shapely.polygons(_runs(codes, kinds, is_split=True) + (left, bottom))
            merged = shapely.coverage_union_all(shapely.remove_repeated_points(cells))
        return merged.simplify(0, preserve_topology=False)


@functools.lru_cache(maxsize=4)
def terrain_of(grid: Grid, shapes: tuple[Shape, ...]) -> Terrain:
    """Levels that differ only in other things share one."""
    return Terrain(grid, shapes)


def run_ends(codes: NDArray[np.uint8], kinds: str) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
    """Which cells begin a row's unbroken run of these kinds, and which end one, as a ramp must."""
    begins = _table_of(kinds)[codes]
    is_joined = begins[:, 1:] & begins[:, :-1] & (codes[:, 1:] != _UP) & (codes[:, :-1] != _DOWN)
    ends = begins.copy()
    begins[:, 1:] &= ~is_joined
    ends[:, :-1] &= ~is_joined
    return begins, ends


@functools.cache
def _table_of(kinds: str) -> NDArray[np.bool_]:
    return np.isin(np.arange(128), list(kinds.encode()))


def _runs(codes: NDArray[np.uint8], kinds: str, is_split: bool = False) -> Floats:
    """The four corners of each, or of each of its cells."""
    ends = (_table_of(kinds)[codes],) * 2 if is_split else run_ends(codes, kinds)
    (rows, firsts), (_, lasts) = map(np.nonzero, ends)
    top_left = firsts + (codes[rows, firsts] == _UP)
    top_right = lasts + 1 - (codes[rows, lasts] == _DOWN)
    corners = firsts, rows, lasts + 1, rows, top_right, rows + 1, top_left, rows + 1
    return np.stack(corners, axis=1).reshape(-1, 4, 2).astype(float)


def _seat(foot: Floats, along: Floats) -> Seat:
    (x, y), (dx, dy) = foot.round(6).tolist(), along.tolist()
    length = math.sqrt(dx * dx + dy * dy) or 1.0
    return Seat((x + 0.0, y + 0.0), (round(dy / length, 6) + 0.0, round(-dx / length, 6) + 0.0))
