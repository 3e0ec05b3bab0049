"""The ground as geometry: the strips that fill it and the loops that bound it.

Colliders and drawing both start from here, which keeps what is seen true to what is felt.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from game.level.grid import Cell, Grid, Spot

# A ramp can only begin or end a run, which keeps every run convex.
_RUN = re.compile(r"/[#=]*\\?|[#=]+\\?|\\")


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


def _exposed_edges(grid: Grid) -> list[tuple[Spot, Spot]]:
    """Every strip's edges, a tile at a time. Those that two strips share cancel out."""
    edges: dict[tuple[Spot, Spot], None] = {}  # a set that keeps its order
    for strip in strips(grid):
        bottom_left, bottom_right, top_right, top_left = strip.corners()
        path = [(x, strip.row) for x in range(bottom_left[0], bottom_right[0] + 1)]
        path += [(x, strip.row + 1) for x in range(top_right[0], top_left[0] - 1, -1)]
        for start, end in zip(path, path[1:] + path[:1], strict=True):
            if (end, start) in edges:
                del edges[end, start]
            else:
                edges[start, end] = None
    return list(edges)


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
