"""Where a creature with a soft body has been put, but cannot do what it is for."""

import math
from collections.abc import Iterator

from game.level.basins import is_wet
from game.level.creatures import Creature, Giant, Puffer, Toad
from game.level.grid import Cell, Point
from game.level.ground.terrain import Seat
from game.level.model import Level
from game.level.things import Planet

_SEATING = 1.0  # tiles from the ground, within which it is stood on that
_SIDE = 0.4  # share of its width to each side, and of its height, that is surely flesh


def misplaced_creatures(level: Level) -> Iterator[tuple[str, Point]]:
    """Each doubt, with the point of the creature that raises it."""
    planets, landmarks = level.all(Planet), _landmarks(level) if level.all(Giant) else []
    for puffer in level.all(Puffer):
        point = puffer.x, puffer.y
        in_oceans = (0 < _height_over(planet, point) < planet.ocean for planet in planets)
        if not (is_wet(level.terrain, *point) or any(in_oceans)):
            yield "a puffer is out of the water, so it will swell but not rise", point
    standing: list[Creature] = [*level.all(Toad), *level.all(Giant)]
    for creature in standing:
        point, kind, height = (creature.x, creature.y), creature.kind, creature.traits.size[1]
        if (seat := seat_of(level, planets, point)) is None and level.terrain.is_inside(*point):
            if not level.shapes:  # or `doubts` has said so
                yield f"a {kind} is inside the ground", point
        elif seat is None:
            yield f"a {kind} has no hard ground within a tile, so it hangs in the air", point
        elif level.terrain.is_inside(*_above(seat, height - 0.2)):
            yield f"a {kind} needs {height:g} tiles of room over the ground", point
        elif isinstance(creature, Giant):
            covered = {name for name, place in landmarks if _covers(creature, seat, place)}
            yield from ((f"a giant lies on {name}", point) for name in sorted(covered))


def seat_of(level: Level, planets: list[Planet], point: Point) -> Seat | None:
    for planet in planets:
        if abs(_height_over(planet, point)) < _SEATING:
            way = complex(point[0] - planet.x, point[1] - planet.y) or 1j
            return Seat(point, (way.real / abs(way), way.imag / abs(way)))
    return level.terrain.nearest_seat(point, _SEATING)


def _height_over(planet: Planet, point: Point) -> float:
    return math.dist(point, (planet.x, planet.y)) - planet.radius


def _above(seat: Seat, height: float) -> Point:
    return seat.foot[0] + seat.up[0] * height, seat.foot[1] + seat.up[1] * height


def _landmarks(level: Level) -> list[tuple[str, Point]]:
    names = {Cell.START: "the start", Cell.GOAL: "the goal", Cell.CHECKPOINT: "a flag"}
    found = [(names[cell], (x + 0.5, y + 0.5)) for cell in names for x, y in level.grid.find(cell)]
    given = ("the start", level.start), ("the goal", level.goal)
    return found + [(name, point) for name, point in given if point]


def _covers(giant: Giant, seat: Seat, place: Point) -> bool:
    offset = (complex(*place) - complex(*seat.foot)) / complex(*seat.up)  # its real part is upward
    return 0 < offset.real < giant.traits.size[1] * _SIDE and abs(offset.imag) < giant.width * _SIDE
