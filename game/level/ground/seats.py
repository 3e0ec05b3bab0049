"""Where the things that are marked in a map's cells stand. By a shape, that is on its surface."""

import functools

from game.level.grid import Point, Spot
from game.level.ground.regions import widened
from game.level.ground.terrain import Seat, Terrain

_REACH = 1.25  # tiles from a cell's middle; a curve that is drawn by eye misses by about this much


@functools.lru_cache(maxsize=4096)
def spike_seat(terrain: Terrain, spot: Spot) -> Seat:
    x, y = middle = spot[0] + 0.5, spot[1] + 0.5
    if _is_by_shape(terrain, middle) and (seat := terrain.nearest_seat(middle, _REACH)):
        return seat
    dx, dy = terrain.grid.root_of(*spot)
    return Seat((x + dx / 2, y + dy / 2), (-dx, -dy))


@functools.lru_cache(maxsize=4096)
def foot_of(terrain: Terrain, spot: Spot) -> Point:
    """Of something upright, such as a flag: the floor that is near its cell, or else the cell's."""
    x, y = middle = spot[0] + 0.5, spot[1] + 0.5
    if _is_by_shape(terrain, middle):
        top = y + _REACH if terrain.is_inside(x, y) else y
        if seat := terrain.first_seat((x, top), (x, y - _REACH - 0.5)):
            return seat.foot
    return x, spot[1]


def _is_by_shape(terrain: Terrain, point: Point) -> bool:
    return terrain.is_shaped(widened((*point, *point), _REACH + 0.5))
