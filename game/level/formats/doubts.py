"""What a level is allowed to have, since released ones may, but hardly means to."""

import math
from collections.abc import Iterator

import numpy as np
import shapely

from game.level.basins import wet_cells
from game.level.creatures import CREATURES
from game.level.grid import SOLID, Cell, Point
from game.level.model import Level
from game.level.things import FASTEST, Beetle, Gem, Mushroom, Planet, Star, Thing

_MOST_NAMED = 5
_SEATING = 1.0  # tiles; a toy that is no deeper in the ground climbs out onto it


def warnings(level: Level) -> tuple[str, ...]:
    return (*_whirling(level), *(_misplaced(level) if level.shapes else ()))


def _whirling(level: Level) -> Iterator[str]:
    speeds = [math.radians(abs(planet.spin)) * planet.largest for planet in level.all(Planet)]
    if whirling := [str(number) for number, speed in enumerate(speeds, 1) if speed > FASTEST]:
        yield (
            f"spin moves the surface of planet {_listed(whirling)} at up to {max(speeds):.0f} tiles"
            f" a second; over {FASTEST} can throw the jelly off or through things"
        )


def _misplaced(level: Level) -> Iterator[str]:
    """The map's text shows no shape, so things are put by them by guesswork."""
    grid, wet = level.grid, wet_cells(level.terrain)
    gems = [(x + 0.5, y + 0.5) for x, y in grid.find(Cell.GEM)]
    depths: dict[type[Thing], int] = {Gem: 0, Star: 0, Mushroom: 1, Beetle: 1}
    depths |= {kind: kind.traits.stands for kind in CREATURES.values()}
    for kind, depth in depths.items():
        places = [*(gems if kind is Gem else ()), *((each.x, each.y) for each in level.all(kind))]
        if buried := _buried(level, places, depth * _SEATING):
            at = _listed([f"[{x:g}, {y:g}]" for x, y in buried])
            yield f"a {kind.__name__.lower()} is inside the ground, at {at}"
    if not wet and (water := next(grid.find(Cell.WATER), None)):
        yield f"the water at {list(water)} is inside the ground, so there is no pool"
    if idle := _idle_cuts(level):
        yield f"shape {_listed(idle)} cuts nothing; a cut carves only cells and earlier shapes"
    cuts = (shape.polygon.bounds[1] for shape in level.shapes if shape.cut)
    lowest = level.terrain.bounds[1] if level.terrain.bounds else 0.0
    if level.has_down and any(lowest < bottom < -_SEATING for bottom in cuts):
        yield "a cut goes below y = 0, where the jelly dies as in a pit"


def _buried(level: Level, places: list[Point], depth: float) -> list[Point]:
    x, y = np.reshape(places, (-1, 2)).T
    ways = (0, 0), (depth, 0), (-depth, 0), (0, depth), (0, -depth)
    is_deep = np.all([level.terrain.are_inside(x + dx, y + dy) for dx, dy in ways], axis=0)
    return [places[index] for index in np.flatnonzero(is_deep).tolist()]


def _idle_cuts(level: Level) -> list[str]:
    """By their boxes alone, so it may miss some."""
    shapes, grid = level.shapes, level.grid
    index = shapely.STRtree([shape.polygon for shape in shapes])
    idle = []
    for number, shape in enumerate(shapes):
        if shape.cut and all(n >= number or shapes[n].cut for n in index.query(shape.polygon)):
            left, bottom, right, top = (max(0, math.floor(side)) for side in shape.polygon.bounds)
            rows = grid.rows[bottom : top + 1]
            if not any(set(row[left : right + 1]).intersection(SOLID) for row in rows):
                idle.append(str(number + 1))
        if len(idle) > _MOST_NAMED:
            break
    return idle


def _listed(names: list[str]) -> str:
    return ", ".join(names[:_MOST_NAMED]) + " and more" * (len(names) > _MOST_NAMED)
