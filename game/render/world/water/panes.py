"""The boxes that water is painted in. The land is drawn over them, and gives them their shape."""

from collections.abc import Iterator
from typing import NamedTuple

from game.level.basins import Basin
from game.level.grid import Grid, Spot

SPILL = 0.4  # how far the water is drawn into a bank, to fill its rounded corner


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
    """The box round the spots or, if that would wet some air, boxes round each half of them."""
    if not spots:
        return
    xs, ys = zip(*spots, strict=True)
    left, bottom, right, top = min(xs), min(ys), max(xs) + 1, max(ys) + 1
    rows = range(max(0, bottom - 1), min(top + 1, pool.level - 1))
    columns = range(max(0, left - 1), min(right + 1, grid.width))
    if all((x, y) in pool.cells or grid.is_solid(x, y) for y in rows for x in columns):
        yield left - SPILL, bottom - SPILL, right + SPILL, top + SPILL
        return
    if len(spots) == 1:  # air touches it at a corner, or lies behind its ramp
        spill = 0.0 if grid.is_solid(left, bottom) else SPILL
        yield left - spill, bottom, right + spill, top
        yield left, bottom - spill, right, top + spill
        return
    is_wide = right - left > top - bottom
    axis, middle = (0, (left + right) // 2) if is_wide else (1, (bottom + top) // 2)
    yield from _covering([spot for spot in spots if spot[axis] < middle], pool, grid)
    yield from _covering([spot for spot in spots if spot[axis] >= middle], pool, grid)
