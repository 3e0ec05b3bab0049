"""What a level is allowed to have, since released ones may, but hardly means to."""

import math
from collections import defaultdict
from collections.abc import Iterator

import numpy as np
import shapely

from game.level.basins import leak_in, wet_cells
from game.level.bosses import Boss, Stunt, Weakness
from game.level.creatures import CREATURES
from game.level.formats.creature_doubts import misplaced_creatures
from game.level.formats.machine_doubts import misplaced_machines, unheard_signals
from game.level.grid import SOLID, Cell, Point
from game.level.ground.drawn_water import is_mark
from game.level.machines import Gate
from game.level.model import Level
from game.level.softs.soft import FARTHEST_PIN
from game.level.things import (
    FASTEST,
    Beetle,
    Block,
    Crate,
    Gem,
    Moon,
    Mushroom,
    Planet,
    Raft,
    Rock,
    Star,
    Thing,
)

_MOST_NAMED = 5
_SEATING = 1.0  # tiles; a toy that is no deeper in the ground climbs out onto it
_DENT = 0.3  # tiles; what is no deeper in a soft body is on its skin
_SOLID_TOYS = Rock, Moon, Crate, Raft, Mushroom, Block, Beetle, *CREATURES.values()


def warnings(level: Level) -> tuple[str, ...]:
    return (
        *_whirling(level),
        *(_misplaced(level) if level.shapes else ()),
        *(_odd_softs(level) if level.softs else ()),
        *_odd_places(level),
        *_odd_signals(level),
    )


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
    depths: dict[type[Thing], int] = {Gem: 0, Star: 0, Mushroom: 1, Beetle: 1}
    depths |= {kind: kind.traits.stands for kind in CREATURES.values()}
    for kind, depth in depths.items():
        if buried := _buried(level, _places_of(level, kind), depth * _SEATING):
            at = _listed([f"[{x:g}, {y:g}]" for x, y in buried])
            yield f"a {kind.__name__.lower()} is inside the ground, at {at}"
    if not wet and (water := next(grid.find(Cell.WATER), None)):
        yield f"the water at {list(water)} is inside the ground, so there is no pool"
    has_dams = any(isinstance(thing, Gate | Block) for thing in level.things)
    leak = None if has_dams else leak_in(level.terrain)
    if leak and is_mark(level.terrain, leak.spot):
        yield f"the water at {list(leak.spot)} fills no hollow; it would run out of the bottom"
    if idle := _idle_cuts(level):
        yield f"shape {_listed(idle)} cuts nothing; a cut carves only cells and earlier shapes"
    cuts = (shape.polygon.bounds[1] for shape in level.shapes if shape.cut)
    lowest = level.terrain.bounds[1] if level.terrain.bounds else 0.0
    if level.has_down and any(lowest < bottom < -_SEATING for bottom in cuts):
        yield "a cut goes below y = 0, where the jelly dies as in a pit"


def _odd_places(level: Level) -> Iterator[str]:
    places = defaultdict(list)
    for doubt, (x, y) in (
        *misplaced_creatures(level),
        *misplaced_machines(level),
        *_idle_parts(level),
    ):
        places[doubt].append(f"[{x:g}, {y:g}]")
    yield from (f"{doubt}, at {_listed(names)}" for doubt, names in places.items())


def _idle_parts(level: Level) -> Iterator[tuple[str, Point]]:
    for part in () if level.all(Boss) else (*level.all(Stunt), *level.all(Weakness)):
        yield f"a {type(part).__name__.lower()} has no boss", (part.x, part.y)


def _odd_signals(level: Level) -> Iterator[str]:
    if unheard := unheard_signals(level):
        yield f"nothing hears {_listed([repr(name) for name in unheard])}; name it in a when"


def _odd_softs(level: Level) -> Iterator[str]:
    doubts = {
        "is pinned by a planet that moves or is resized; pins stay put": _on_restless_planets(
            level
        ),
        "is kept in place by its field or its pins, so waits does nothing": [
            soft.waits and bool(soft.field or len(soft.pins) > 1) for soft in level.softs
        ],
        "looks like a planet, but has no field to pull with": [
            soft.look == "planet" and not soft.field for soft in level.softs
        ],
    }
    for doubt, are_odd in doubts.items():
        if any(are_odd):
            yield f"soft {_listed([str(index + 1) for index in np.flatnonzero(are_odd)])} {doubt}"
    yield from _swallowed(level)


def _on_restless_planets(level: Level) -> list[bool]:
    restless = [p for p in level.all(Planet) if p.period or p.spin or p.smallest != p.largest]
    centres = np.array([complex(planet.x, planet.y) for planet in restless])
    reaches = np.array([planet.radius + FARTHEST_PIN for planet in restless])
    return [
        any((np.abs(centres - complex(*pin)) <= reaches).any() for pin in soft.pins)
        for soft in level.softs
    ]


def _swallowed(level: Level) -> Iterator[str]:
    """A prize may well wait inside a body that can be moved off it."""
    insides = np.array([soft.polygon.buffer(-_DENT) for soft in level.softs], object)
    staying = insides[[bool(soft.field or soft.pins) for soft in level.softs]]
    for kinds, bodies in ((Gem, Star), staying), (_SOLID_TOYS, insides):
        for kind in kinds:
            if places := _places_of(level, kind):
                points = shapely.STRtree(shapely.get_parts(shapely.multipoints(places)))
                if found := np.unique(points.query(bodies, "contains")[1]).tolist():
                    at = _listed([f"[{places[n][0]:g}, {places[n][1]:g}]" for n in found])
                    yield f"a {kind.__name__.lower()} is inside a soft, at {at}"


def _places_of(level: Level, kind: type[Thing]) -> list[Point]:
    cells = [(x + 0.5, y + 0.5) for x, y in level.grid.find(Cell.GEM)] if kind is Gem else []
    return [*cells, *((thing.x, thing.y) for thing in level.all(kind))]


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
