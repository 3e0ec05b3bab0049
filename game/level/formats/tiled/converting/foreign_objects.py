"""The objects of other games that have a counterpart here, and those that cannot stay."""

import dataclasses
import math
from collections import Counter

from game.level.formats.checks import obstacle
from game.level.formats.tiled.converting.draft import Draft
from game.level.formats.tiled.parsing.map_objects import MapObject
from game.level.formats.tiled.parsing.node import as_number
from game.level.grid import BLOCKS
from game.level.limits import MAX_KIN, MAX_OBJECTS, MAX_SIGNS
from game.level.model import MAX_BODIES, MAX_PLANETS, Level
from game.level.things import Beetle, Platform, Thing

_FREE_TRAVEL, _FARTHEST_TRAVEL = 3.0, 20.0  # tiles; the first is for a speed with no bounds
_BOUNDS = (("boundary_left", "boundary_right"), ("boundary_bottom", "boundary_top"))
_ELBOW_ROOM, _LIFT_ROOM = 2.5, 1.3  # tiles round the start; a platform may be the only way on
_HARMLESS = ("gem", "star", "sign", "ledge", "checkpoint", "target", "kin")
_IN_ORBIT = ("moon", "belt", "target", "checkpoint")


def add_mover(draft: Draft, shape: MapObject) -> None:
    """As thin as the game's own platform, wide enough for the jelly, and with the same top."""
    (x, dx), (y, dy) = (_travel(draft, shape, axis) for axis in (0, 1))
    if not (dx or dy):
        draft.notices.add("moving platforms with no known path stand still", shape.node.label)
    y, width = round(y + (shape.size[1] - Platform.height) / 2, 4), min(16, max(2, shape.size[0]))
    period = max(3.0, round(math.hypot(dx, dy), 1))
    draft.things.append(Platform(x, y, width, dx=dx, dy=dy, period=period))


def _travel(draft: Draft, shape: MapObject, axis: int) -> tuple[float, float]:
    """Where it starts on one axis, and how far it goes, by arcade's bounds or speed."""
    place, pixels = draft.painted.to_level(shape.centre)[axis], draft.tiled_map.tile_size[axis]
    match [as_number(shape.properties.get(key)) for key in _BOUNDS[axis]]:
        case [int() | float() as low, int() | float() as high] if -1e6 < low < high < 1e6:
            reach = min(_FARTHEST_TRAVEL, (high - low) / pixels - shape.size[axis])
            if reach > 0 and low <= place * pixels <= high:
                return round(low / pixels + shape.size[axis] / 2, 4), round(reach, 4)
    speed = as_number(shape.properties.get(f"change_{'xy'[axis]}"))
    way = (speed > 0) - (speed < 0) if isinstance(speed, int | float) else 0
    return round(place, 4), way * _FREE_TRAVEL


def add_enemies(draft: Draft, shapes: list[MapObject]) -> None:
    """Each is a beetle, pacing up to two tiles to each side on the floor under it."""
    grid = draft.painted.grid()

    def is_floor(x: int, y: int) -> bool:
        return grid.at(x, y - 1) in BLOCKS and not grid.is_solid(x, y)

    for shape in shapes:
        x, top = map(math.floor, draft.painted.to_level(shape.centre))
        rows = range(min(top + 1, grid.height), max(0, top - 30), -1)
        if y := next((row for row in rows if is_floor(x, row)), None):
            left, right = (is_floor(x + s, y) * (1 + is_floor(x + 2 * s, y)) for s in (-1, 1))
            draft.things.append(Beetle(x + 0.5 + (right - left) / 2, y, max(1, left + right)))
        else:
            draft.notices.add("left out enemies with no level floor under them", shape.node.label)


def without_trouble(draft: Draft, level: Level) -> Level:
    """Leaves out the things that would endanger the start, or have the level refused."""
    kept: list[Thing] = []
    room = {"planet": MAX_PLANETS, "sign": MAX_SIGNS, "kin": MAX_KIN}
    bodies, objects = MAX_BODIES, MAX_OBJECTS - len(level.route)
    for thing in level.things:  # planets come first
        kind = type(thing).__name__.lower()
        plural = kind if kind == "kin" else f"{kind}s"
        is_full = thing.bodies > bodies or len(kept) >= objects or room.get(kind) == 0
        if is_full or max(abs(thing.x), abs(thing.y)) > 1e6:
            draft.notices.add("left out, past a limit", plural)
        elif kind == "kin" and (fault := obstacle(level, (thing.x, thing.y), is_goal=False)):
            draft.notices.add("left out, with no room", f"kin {fault}")
        elif kind in _IN_ORBIT and room["planet"] == MAX_PLANETS:
            draft.notices.add("left out, with no planet to belong to", plural)
        elif kind not in _HARMLESS and level.has_down and _reaches(thing, *draft.fall):
            draft.notices.add("left out, to keep the start clear", f"{plural} near it")
        else:
            kept.append(thing)
            bodies, room[kind] = bodies - thing.bodies, room.get(kind, MAX_OBJECTS) - 1
    return dataclasses.replace(level, things=tuple(kept))


def _reaches(thing: Thing, x: float, low: float, high: float) -> bool:
    """Whether it can come near the line down which the jelly falls. Loose things fall too."""
    keys = Counter(vars(thing))  # a key that it lacks is 0
    room = _LIFT_ROOM if isinstance(thing, Platform) else _ELBOW_ROOM
    reach = room + keys["radius"] + keys["length"] + keys["size"] / 2
    wide, tall = reach + keys["width"] / 2, reach + keys["height"] / 2
    left, right = sorted((thing.x, thing.x + keys["dx"]))
    bottom, top = sorted((thing.y, -math.inf if keys["density"] else thing.y + keys["dy"]))
    return left - wide < x < right + wide and bottom - tall < high and low < top + tall
