"""Where a machine has been put or joined so that it can hardly do what it is for."""

from collections.abc import Iterator

import shapely
import shapely.affinity

from game.level.formats.creature_doubts import seat_of
from game.level.formats.versions import word_for
from game.level.grid import Cell, Point
from game.level.ground.seats import foot_of
from game.level.machines import (
    Conveyor,
    Drain,
    Float,
    Gate,
    Lever,
    Plate,
    Spout,
    awaited_by,
    is_met,
    names_in,
    sent_by,
    slab_of,
)
from game.level.model import Level
from game.level.things import Block, Crate, Kin, Ledge, Planet, Raft, Rock

_SUNK = 0.1  # tiles; a point that is no deeper in the ground is on its surface
_SET_IN = 1.0  # tiles
_ON_TOY = 0.15  # tiles; nothing is moved onto a toy, as it is onto the ground


def unheard_signals(level: Level) -> list[str]:
    whens = (level.goal_when, *map(awaited_by, level.things))
    heard = {"", *(name for when in whens for name in names_in(when))}
    sent = dict.fromkeys(map(sent_by, level.things))
    return [name for name in sent if name not in heard]


def misplaced_machines(level: Level) -> Iterator[tuple[str, Point]]:
    """Each doubt, with the point of the machine that raises it."""
    planets, floors = level.all(Planet), _toys_to_stand_on(level)
    for thing in level.things:
        point, kind = (thing.x, thing.y), type(thing).__name__.lower()
        if isinstance(thing, Plate | Lever) and not _is_grounded(level, planets, floors, point):
            where = (
                "is inside the ground" if _is_sunk(level, point) else "has no ground within a tile"
            )
            yield f"a {kind} {where}", point
        elif isinstance(thing, Spout | Drain | Float) and _is_dry_for_good(level, thing):
            yield f"a {kind} is inside the ground", point
        elif isinstance(thing, Gate) and not thing.when:
            yield "a gate has no when, so it never opens", point
    yield from _caught_in_gates(level)


def _toys_to_stand_on(level: Level) -> shapely.STRtree:
    """Those that stay where they are put."""
    has_use = any(isinstance(thing, Plate | Lever) for thing in level.things)
    toys = (thing for thing in level.things if isinstance(thing, Block | Gate | Ledge | Conveyor))
    return shapely.STRtree([slab_of(toy, _SUNK) for toy in toys if has_use])


def _is_grounded(
    level: Level, planets: list[Planet], floors: shapely.STRtree, point: Point
) -> bool:
    """Most stand on a floor, which is far quicker to tell than where the nearest surface is."""
    is_under, is_over = (level.terrain.is_inside(point[0], point[1] + dy) for dy in (-0.5, 0.5))
    if is_under != is_over or seat_of(level, planets, point) is not None:
        return True
    return bool(floors.query(shapely.Point(point), "dwithin", _ON_TOY).size)


def _is_dry_for_good(level: Level, thing: Spout | Drain | Float) -> bool:
    """A spout or a drain that is set into a floor or a roof works from the air nearest to it."""
    lifts = (0,) if isinstance(thing, Float) else (-_SET_IN, 0, _SET_IN)
    heights = [y for lift in lifts if (y := thing.y + lift) > _SUNK or not lift]  # in the map
    return all(_is_sunk(level, (thing.x, y)) for y in heights)


def _is_sunk(level: Level, point: Point) -> bool:
    ways = (0, _SUNK), (_SUNK, 0), (-_SUNK, 0), (0, -_SUNK)
    return all(level.terrain.is_inside(point[0] + dx, point[1] + dy) for dx, dy in ways)


def _caught_in_gates(level: Level) -> Iterator[tuple[str, Point]]:
    """Only a lever is known to be on at first without playing."""
    on = {lever.sends for lever in level.all(Lever) if lever.on}
    gates = [gate for gate in level.all(Gate) if not (gate.when and is_met(gate.when, on))]
    if not gates:
        return
    feet = (foot_of(level.terrain, spot) for spot in level.grid.find(Cell.START))
    start = level.start or next((x, y + 0.5) for x, y in feet)
    loose = (thing for thing in level.things if isinstance(thing, Crate | Raft | Rock | Kin))
    named = [
        ("the start", start),
        *((f"a {word_for(thing)}", (thing.x, thing.y)) for thing in loose),
        *(("a soft body", soft.polygon.centroid.coords[0]) for soft in level.softs),
    ]
    slabs = shapely.STRtree([slab_of(gate) for gate in gates])
    found = slabs.query(shapely.points([point for _, point in named]), "within")
    for index, gate in dict(found.T.tolist()).items():
        doubt = f"{named[index][0]} is inside a gate that may be shut"
        yield doubt, (gates[gate].x, gates[gate].y)
