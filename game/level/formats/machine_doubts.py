"""Where a machine has been put or joined so that it can hardly do what it is for."""

import cmath
import math
from collections.abc import Iterator

from game.level.formats.creature_doubts import seat_of
from game.level.grid import Cell, Point
from game.level.ground.seats import foot_of
from game.level.machines import Drain, Float, Gate, Lever, Plate, Spout
from game.level.model import Level
from game.level.things import NOT, Planet

_SUNK = 0.1  # tiles; a point that is no deeper in the ground is on its surface
_SET_IN = 1.0  # tiles


def unheard_signals(level: Level) -> list[str]:
    whens = (level.goal_when, *(getattr(thing, "when", ()) for thing in level.things))
    heard = {"", *(word.removeprefix(NOT) for when in whens for word in when)}
    sent = dict.fromkeys(getattr(thing, "sends", "") for thing in level.things)
    return [name for name in sent if name not in heard]


def misplaced_machines(level: Level) -> Iterator[tuple[str, Point]]:
    """Each doubt, with the point of the machine that raises it."""
    planets = level.all(Planet)
    for thing in level.things:
        point, kind = (thing.x, thing.y), type(thing).__name__.lower()
        if isinstance(thing, Plate | Lever) and not _is_grounded(level, planets, point):
            where = (
                "is inside the ground" if _is_sunk(level, point) else "has no ground within a tile"
            )
            yield f"a {kind} {where}", point
        elif isinstance(thing, Spout | Drain | Float) and _is_dry_for_good(level, thing):
            yield f"a {kind} is inside the ground", point
        elif isinstance(thing, Gate) and not thing.when:
            yield "a gate has no when, so it never opens", point
    yield from _gates_on_the_start(level)


def _is_grounded(level: Level, planets: list[Planet], point: Point) -> bool:
    """Most stand on a floor, which is far quicker to tell than where the nearest surface is."""
    is_under, is_over = (level.terrain.is_inside(point[0], point[1] + dy) for dy in (-0.5, 0.5))
    return is_under != is_over or seat_of(level, planets, point) is not None


def _is_dry_for_good(level: Level, thing: Spout | Drain | Float) -> bool:
    """A spout or a drain that is set into a floor or a roof works from the air nearest to it."""
    lifts = (0,) if isinstance(thing, Float) else (-_SET_IN, 0, _SET_IN)
    heights = [y for lift in lifts if (y := thing.y + lift) > _SUNK or not lift]  # in the map
    return all(_is_sunk(level, (thing.x, y)) for y in heights)


def _is_sunk(level: Level, point: Point) -> bool:
    ways = (0, _SUNK), (_SUNK, 0), (-_SUNK, 0), (0, -_SUNK)
    return all(level.terrain.is_inside(point[0] + dx, point[1] + dy) for dx, dy in ways)


def _gates_on_the_start(level: Level) -> Iterator[tuple[str, Point]]:
    """Only a lever is known to be on at first without playing."""
    if not (gates := level.all(Gate)):
        return
    feet = (complex(*foot_of(level.terrain, spot)) for spot in level.grid.find(Cell.START))
    start = complex(*level.start) if level.start else next(feet) + 0.5j
    on = {lever.sends for lever in level.all(Lever) if lever.on}
    for gate in gates:
        offset = (start - complex(gate.x, gate.y)) / cmath.rect(1, math.radians(gate.angle or 0))
        if abs(offset.real) < gate.width / 2 and abs(offset.imag) < gate.height / 2:
            met = [(word.removeprefix(NOT) in on) != word.startswith(NOT) for word in gate.when]
            if not (met and all(met)):
                yield "the start is inside a gate that may be shut", (gate.x, gate.y)
