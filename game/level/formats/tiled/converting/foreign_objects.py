"""The objects of other arcade platformers that have a counterpart here."""

import math

from game.level.formats.tiled.converting.draft import Draft
from game.level.formats.tiled.parsing.map_objects import MapObject
from game.level.formats.tiled.parsing.node import as_number
from game.level.things import Beetle, Platform

_FREE_TRAVEL = 3.0  # tiles, for a platform that is given a speed and no bounds
_FARTHEST_TRAVEL = 20.0
_LONGEST_BEAT = 2  # tiles to each side
_BOUNDS = (("boundary_left", "boundary_right"), ("boundary_bottom", "boundary_top"))


def add_mover(draft: Draft, shape: MapObject) -> None:
    """arcade moves a sprite by `change_x` and `change_y` between its `boundary_` properties."""
    size = min(16.0, max(1.0, shape.size[0])), min(10.0, max(0.5, shape.size[1]))
    (x, dx), (y, dy) = (_travel(draft, shape, axis, size[axis]) for axis in (0, 1))
    period = max(3.0, round(math.hypot(dx, dy), 1))
    # Wide enough for the jelly, and as thin as the game's own, with its top where it was.
    y = round(y + (size[1] - Platform.height) / 2, 4)
    draft.things.append(Platform(x, y, max(2.0, size[0]), dx=dx, dy=dy, period=period))


def _travel(draft: Draft, shape: MapObject, axis: int, size: float) -> tuple[float, float]:
    """Where it starts on one axis, and how far it goes."""
    place, pixels = draft.to_level(shape.centre)[axis], draft.tiled_map.tile_size[axis]
    speed = _number(shape, f"change_{'xy'[axis]}")
    low, high = (_number(shape, key) for key in _BOUNDS[axis])
    if low is not None and high is not None and (high - low) / pixels > size:
        reach = min(_FARTHEST_TRAVEL, (high - low) / pixels - size)
        # The bounds are in the other game's own scale, so trust them only if they hold it.
        is_within = low <= place * pixels <= high
        return round(low / pixels + size / 2 if is_within else place, 4), round(reach, 4)
    return round(place, 4), math.copysign(_FREE_TRAVEL, speed) if speed else 0.0


def _number(shape: MapObject, key: str) -> float | None:
    value = as_number(shape.properties.get(key))
    return float(value) if isinstance(value, int | float) and abs(value) < 1e6 else None


def add_enemies(draft: Draft, shapes: list[MapObject]) -> None:
    """Each is a beetle, pacing the floor under it."""
    grid = draft.painted.grid()
    for shape in shapes:
        x, y = map(math.floor, draft.to_level(shape.centre))
        rows = range(min(y + 1, grid.height), max(0, y - 30), -1)
        floors = (row for row in rows if grid.at(x, row - 1) in "#=" and not grid.is_solid(x, row))
        if (floor := next(floors, None)) is None:
            draft.notice("left out enemies that have no level floor under them")
            continue
        ends = []
        for side in (-1, 1):
            steps = [x + side * step for step in range(1, _LONGEST_BEAT + 1)]
            stops = (
                c for c in steps if grid.at(c, floor - 1) not in "#=" or grid.is_solid(c, floor)
            )
            ends.append(next(stops, steps[-1] + side) - side + 0.5)
        draft.things.append(Beetle(sum(ends) / 2, float(floor), max(1.0, ends[1] - ends[0])))
        draft.notice("enemies are beetles")
