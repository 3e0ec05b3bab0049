"""The shape that each kind of thing has in Tiled. The reader and the writer share this table."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from game.level.creatures import CREATURES, Giant
from game.level.formats.fields import schema
from game.level.grid import Point
from game.level.things import Angle

TILE = 40  # pixels in an export, as in the game
TOP, MIDDLE, FOOT = 0.5, 0.0, -0.5
_DIGITS = 4  # of a tile; finer than a mouse can place anything
_SPANS = {"radius": 2}  # how many of a key make a side, if not one


@dataclass(frozen=True)
class ObjectShape:
    form: Literal["box", "ellipse", "tile", "text", "point"]
    width: str | float = 0.0  # the key that gives it, or a number of tiles that is only for show
    height: str | float = 0.0
    anchor: float = MIDDLE  # how far above the centre the thing's own point is, in heights

    @property
    def keys(self) -> list[str]:
        return list(dict.fromkeys(key for key in (self.width, self.height) if isinstance(key, str)))

    def size_of(self, values: Mapping[str, Any]) -> Point:
        sides = self.width, self.height
        width, height = (values[s] * _SPANS.get(s, 1) if isinstance(s, str) else s for s in sides)
        return width, height

    def measure(self, centre: Point, size: Point, rotation: float = 0.0) -> dict[str, float]:
        """The keys that an object's place, size and clockwise rotation give. Here y runs up."""
        rise, turn = self.anchor * size[1], math.radians(rotation)
        values = {"x": centre[0] + rise * math.sin(turn), "y": centre[1] + rise * math.cos(turn)}
        if rotation:
            values["angle"] = -(rotation if abs(rotation) <= 360 else rotation % 360)
        for key in self.keys:
            sides = zip((self.width, self.height), size, strict=True)
            if lengths := [length for side, length in sides if side == key and length]:
                values[key] = sum(lengths) / len(lengths) / _SPANS.get(key, 1)
        return {key: rounded(value) for key, value in values.items()}


def rounded(value: float) -> float:
    """Twice, so that a tie falls the same way whatever sums led to it."""
    return round(round(value, 9), _DIGITS) + 0.0


def numbered(points: Iterable[Point]) -> dict[str, object]:
    """A polygon's points as values, so that each keeps its exact digits until it is moved."""
    return {str(number): list(point) for number, point in enumerate(points, 1)}


def can_turn(kind: type) -> bool:
    return bool(schema(kind)[0].get("angle") == Angle)


_ROUND, _SLAB = ObjectShape("ellipse", "radius", "radius"), ObjectShape("box", "width", "height")
POINT = ObjectShape("point")
SHAPES = {
    **dict.fromkeys(("planet", "rock", "moon", "belt", "target"), _ROUND),
    **dict.fromkeys(("raft", "platform", "block"), _SLAB),
    "crate": ObjectShape("box", "size", "size"),
    "ledge": ObjectShape("box", "width", 0.6, TOP),
    "seesaw": ObjectShape("box", "width", 0.5),
    "bridge": ObjectShape("box", "width", "sag", TOP),
    "swing": ObjectShape("box", 0.5, "length", TOP),
    "vine": ObjectShape("box", 0.5, "length", TOP),
    "beetle": ObjectShape("box", "width", 1.1, FOOT),
    # Not a tile: maps share their tileset, and a new one would ask to replace the one in use.
    "kin": ObjectShape("ellipse", 1.8, 1.4),
    "mushroom": ObjectShape("tile", 2.4, 1.2, FOOT),
    "gem": ObjectShape("tile", 1, 1),
    "star": ObjectShape("tile", 1.6, 1.6),
    "checkpoint": ObjectShape("tile", 1.6, 1.6),
    "start": ObjectShape("tile", 1.8, 1.8),
    "goal": ObjectShape("tile", 2.4, 2.4),
    "sign": ObjectShape("text", 16, 1.4),
    "landmark": ObjectShape("box", 14, "height", FOOT),
    **{
        name: ObjectShape("box", *kind.traits.size, FOOT if kind.traits.stands else MIDDLE)
        for name, kind in CREATURES.items()
    },
    "giant": ObjectShape("box", "width", Giant.traits.size[1], FOOT),
    **dict.fromkeys(("gate", "zone"), _SLAB),
    **dict.fromkeys(("float", "timer", "spout", "drain"), ObjectShape("ellipse", 1.2, 1.2)),
    "plate": ObjectShape("box", "width", 0.4, FOOT),
    "lever": ObjectShape("box", 1.2, 1.8, FOOT),
    "fan": ObjectShape("box", "width", "reach", FOOT),
    "conveyor": ObjectShape("box", "width", 1, TOP),
    "wheel": _ROUND,
    "boss": ObjectShape("ellipse", "width", 8),
    **dict.fromkeys(("stunt", "weakness"), ObjectShape("ellipse", 1.2, 1.2)),
}
