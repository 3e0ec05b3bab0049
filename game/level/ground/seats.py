"""Where the things that are marked in a map's cells stand. By a shape, that is on its surface."""

import itertools
from collections.abc import Iterator

from game.level.grid import Cell, Point, Spot
from game.level.ground.memory import kept_with_terrain
from game.level.ground.regions import widened
from game.level.ground.terrain import Seat, Terrain

_REACH = 1.25  # tiles from a cell's middle; a curve that is drawn by eye misses by about this much
_ALIKE = 0.75  # cosine; surfaces that face more apart than this are two
_STEP = 0.6  # tiles; and so are two that are this far out of line
_SAME_PLACE = 0.05  # tiles
_NARROWEST = 0.6  # tiles; spikes that are squeezed any more look like a comb


def spike_seat(terrain: Terrain, spot: Spot) -> Seat:
    return _spike_bed(terrain, spot)[0]


def spike_width(terrain: Terrain, spot: Spot) -> float:
    """Along a slope cells are not a tile apart, so each one's spikes reach halfway to the next."""
    return _spike_bed(terrain, spot)[1]


@kept_with_terrain(4096)
def foot_of(terrain: Terrain, spot: Spot) -> Point:
    """Of something upright, such as a flag: the floor that is near its cell, or else the cell's."""
    x, y = middle = spot[0] + 0.5, spot[1] + 0.5
    if _is_by_shape(terrain, middle):
        top = y + _REACH if terrain.is_inside(x, y) else y
        if seat := terrain.first_seat((x, top), (x, y - _REACH - 0.5)):
            return seat.foot
    return x, spot[1]


@kept_with_terrain(4096)
def _spike_bed(terrain: Terrain, spot: Spot) -> tuple[Seat, float]:
    if not (seat := _seat_by_shape(terrain, spot)):
        dx, dy = terrain.grid.root_of(*spot)
        return Seat((spot[0] + 0.5 + dx / 2, spot[1] + 0.5 + dy / 2), (-dx, -dy)), 1.0
    (x, y), (up_x, up_y) = seat
    gaps = [(fx - x) * up_y - (fy - y) * up_x for fx, fy in _feet_in_row(terrain, spot, seat)]
    before = min((-gap for gap in gaps if gap < -_SAME_PLACE), default=1.0) / 2
    after = min((gap for gap in gaps if gap > _SAME_PLACE), default=1.0) / 2
    shift = (after - before) / 2
    foot = round(x + shift * up_y, 6), round(y - shift * up_x, 6)
    return Seat(foot, seat.up), max(_NARROWEST, before + after)


def _feet_in_row(terrain: Terrain, spot: Spot, seat: Seat) -> Iterator[Point]:
    """Of the spikes in the cells round one that stand on the same surface."""
    for dx, dy in itertools.product((-1, 0, 1), repeat=2):
        beside = spot[0] + dx, spot[1] + dy
        if terrain.grid.at(*beside) == Cell.SPIKES and (other := _seat_by_shape(terrain, beside)):
            (x, y), (up_x, up_y) = other
            rise = (x - seat.foot[0]) * seat.up[0] + (y - seat.foot[1]) * seat.up[1]
            if up_x * seat.up[0] + up_y * seat.up[1] > _ALIKE and abs(rise) < _STEP:
                yield other.foot


@kept_with_terrain(4096)
def _seat_by_shape(terrain: Terrain, spot: Spot) -> Seat | None:
    middle = spot[0] + 0.5, spot[1] + 0.5
    return terrain.nearest_seat(middle, _REACH) if _is_by_shape(terrain, middle) else None


def _is_by_shape(terrain: Terrain, point: Point) -> bool:
    return terrain.is_shaped(widened((*point, *point), _REACH + 0.5))
