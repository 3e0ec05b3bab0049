"""A map of cells alone as geometry: the strips that fill it and the loops that bound it.

Released runs depend on the order of both.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from game.level.grid import BLOCKS, SOLID, Cell, Grid, Spot

# A ramp can only begin or end a run, which keeps every run convex.
_RUN = re.compile(r"/[#=]*\\?|[#=]+\\?|\\")

_NO_FLAT_TOP, _NOT_SOLID = (re.compile(f"[^{re.escape(cells)}]") for cells in (BLOCKS, SOLID))


@dataclass(frozen=True)
class Strip:
    """One row's unbroken run of ground, from `left` up to but not including `right`."""

    row: int
    left: int
    right: int
    left_is_ramp: bool
    right_is_ramp: bool

    def corners(self) -> list[Spot]:
        """Counter-clockwise from the bottom left. The top two are the same for a peak."""
        return [
            (self.left, self.row),
            (self.right, self.row),
            (self.right - self.right_is_ramp, self.row + 1),
            (self.left + self.left_is_ramp, self.row + 1),
        ]


def strips(grid: Grid) -> Iterator[Strip]:
    for y, row in enumerate(grid.rows):
        for run in _RUN.finditer(row):
            cells = run.group()
            yield Strip(y, *run.span(), cells[0] == Cell.RAMP_UP, cells[-1] == Cell.RAMP_DOWN)


def loops(grid: Grid) -> list[list[Spot]]:
    """The corners of each closed boundary, walked with the ground on the left."""
    exits: dict[Spot, list[Spot]] = defaultdict(list)
    for start, end in _exposed_edges(grid):
        exits[start].append(end)
    found = []
    for start in list(exits):
        while exits[start]:
            found.append(_corners_only(_walk(start, exits)))
    return found


def turn(before: Spot, corner: Spot, after: Spot) -> int:
    """Positive where a loop turns round an outer corner, negative in an inner one."""
    (x0, y0), (x1, y1), (x2, y2) = before, corner, after
    return (x1 - x0) * (y2 - y1) - (y1 - y0) * (x2 - x1)


def with_neighbours(loop: list[Spot]) -> Iterator[tuple[Spot, Spot, Spot]]:
    return zip(loop[-1:] + loop[:-1], loop, loop[1:] + loop[:1], strict=True)


def _exposed_edges(grid: Grid) -> Iterator[tuple[Spot, Spot]]:
    """Round each strip in turn, a tile at a time, but for where another lies on it or under it."""
    rows = (*grid.rows, Cell.AIR * grid.width)  # row -1 is air too
    for strip in strips(grid):
        bottom_left, bottom_right, top_right, top_left = strip.corners()
        y = strip.row
        for bare in _NO_FLAT_TOP.finditer(rows[y - 1], strip.left, strip.right):
            yield (bare.start(), y), (bare.end(), y)
        yield bottom_right, top_right
        for bare in reversed([*_NOT_SOLID.finditer(rows[y + 1], top_left[0], top_right[0])]):
            yield (bare.end(), y + 1), (bare.start(), y + 1)
        yield top_left, bottom_left


def _walk(start: Spot, exits: dict[Spot, list[Spot]]) -> list[Spot]:
    path = [start, exits[start].pop()]
    while path[-1] != start:
        before, here = path[-2:]
        # Where two blocks meet at a point, the sharpest left turn keeps to the same block.
        after = max(exits[here], key=lambda end: turn(before, here, end))
        exits[here].remove(after)
        path.append(after)
    return path[:-1]


def _corners_only(path: list[Spot]) -> list[Spot]:
    return [here for before, here, after in with_neighbours(path) if turn(before, here, after)]
