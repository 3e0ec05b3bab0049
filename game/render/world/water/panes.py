"""The boxes that water is painted in. The land is drawn over them, and gives them their shape."""

import itertools
from collections.abc import Iterator
from typing import NamedTuple

from game.level.basins import Basin
from game.level.grid import Grid, Spot

SPILL = 0.4  # how far the water is drawn into a bank, to fill its rounded corner

_Box = tuple[int, int, int, int]  # of cells


class Pane(NamedTuple):
    """Among cells it holds only ground and the water of one pool. Among shapes, see `Shore`."""

    left: float
    bottom: float
    right: float
    top: float
    surface: int


def panes_of(pool: Basin, grid: Grid) -> Iterator[Pane]:
    """Boxes that cover a pool, but for the open part of its top row, which moves."""
    under = [spot for spot in pool.cells if spot[1] < pool.level - 1]
    for left, bottom, right, top in _covering(under, pool, grid):
        yield Pane(left, bottom, right, min(top, pool.level - 1), pool.level)
    for x, y in pool.cells:
        if y == pool.level - 1 and grid.is_solid(x, y + 1):
            yield Pane(x - SPILL, y, x + 1 + SPILL, y + 1, pool.level)


def _covering(spots: list[Spot], pool: Basin, grid: Grid) -> Iterator[tuple[float, ...]]:
    """Few and large, since only a large one shows the reef. They may overlap."""
    left_over = set(spots)
    for part in sorted(_parts(spots, pool, grid), key=len, reverse=True):
        if left_over.isdisjoint(part):
            continue
        left, bottom, right, top = box = _box_round(part)
        if len(part) > 1 or _is_clear(box, pool, grid):
            left_over.difference_update(part)
            left, bottom, right, top = _grown(box, left_over, pool, grid)
            yield left - SPILL, bottom - SPILL, right + SPILL, top + SPILL
        else:  # air touches it at a corner, or lies behind its ramp
            spill = 0.0 if grid.is_solid(left, bottom) else SPILL
            yield left - spill, bottom, right + spill, top
            yield left, bottom - spill, right, top + spill


def _parts(spots: list[Spot], pool: Basin, grid: Grid) -> Iterator[list[Spot]]:
    """The spots or, if the box round them would wet some air, the parts of each half of them."""
    if not spots:
        return
    left, bottom, right, top = box = _box_round(spots)
    if len(spots) == 1 or _is_clear(box, pool, grid):
        yield spots
        return
    is_wide = right - left > top - bottom
    axis, middle = (0, (left + right) // 2) if is_wide else (1, (bottom + top) // 2)
    yield from _parts([spot for spot in spots if spot[axis] < middle], pool, grid)
    yield from _parts([spot for spot in spots if spot[axis] >= middle], pool, grid)


def _grown(box: _Box, left_over: set[Spot], pool: Basin, grid: Grid) -> _Box:
    """By one strip at a time, for as long as that takes in some spots that are left over."""
    sides = list(box)
    for side, step in (0, -1), (2, 1), (3, 1), (1, -1):  # down comes last, since pools narrow there
        while True:
            strip = sides.copy()
            strip[side - 2], strip[side] = sides[side], sides[side] + step
            left, bottom, right, top = strip
            gained = left_over.intersection(
                itertools.product(range(left, right), range(bottom, top))
            )
            if not (gained and _is_clear((left, bottom, right, top), pool, grid)):
                break
            left_over -= gained
            sides[side] += step
    left, bottom, right, top = sides
    return left, bottom, right, top


def _box_round(spots: list[Spot]) -> _Box:
    xs, ys = zip(*spots, strict=True)
    return min(xs), min(ys), max(xs) + 1, max(ys) + 1


def _is_clear(box: _Box, pool: Basin, grid: Grid) -> bool:
    """Of dry air, with the cells round it."""
    left, bottom, right, top = box
    rows = range(max(0, bottom - 1), min(top + 1, pool.level - 1))
    columns = range(max(0, left - 1), min(right + 1, grid.width))
    return all((x, y) in pool.cells or grid.is_solid(x, y) for y in rows for x in columns)
