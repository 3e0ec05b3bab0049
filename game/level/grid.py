"""The map of a level, one character to a cell."""

import bisect
import operator
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, TypeVar

T = TypeVar("T")
Point = tuple[float, float]
Spot = tuple[int, int]  # a cell's column and row


class Cell(StrEnum):
    AIR = "."
    GROUND = "#"
    SLICK = "="  # ground too smooth to stick to
    RAMP_UP = "/"  # rises to the right
    RAMP_DOWN = "\\"
    WATER = "~"
    SPIKES = "^"
    START = "S"
    GOAL = "G"
    CHECKPOINT = "C"
    GEM = "*"


BLOCKS = Cell.GROUND + Cell.SLICK
SOLID = BLOCKS + Cell.RAMP_UP + Cell.RAMP_DOWN

_X = operator.itemgetter(0)
_TOUCH, _HAIR = 1e-9, 0.001  # tiles
_AROUND = [(x, y) for x in (-2, -1, 1, 2) for y in (2, 1, -1, -2) if abs(x) != abs(y)]  # no 45s


@dataclass(frozen=True)
class Grid:
    rows: tuple[str, ...]  # bottom row first, all of one length

    @property
    def width(self) -> int:
        return len(self.rows[0]) if self.rows else 0

    @property
    def height(self) -> int:
        return len(self.rows)

    def at(self, x: int, y: int) -> str:
        """The cell at a spot. Outside the map there is air."""
        if 0 <= y < len(self.rows) and 0 <= x < len(self.rows[y]):
            return self.rows[y][x]
        return Cell.AIR

    def is_solid(self, x: int, y: int) -> bool:
        return self.at(x, y) in SOLID

    def is_inside_ground(self, x: float, y: float) -> bool:
        across, up = x % 1, y % 1
        match self.at(int(x // 1), int(y // 1)):
            case Cell.RAMP_UP:
                return up < across
            case Cell.RAMP_DOWN:
                return up < 1 - across
            case cell:
                return cell in BLOCKS

    def off_the_surface(self, point: Point, walled: bool) -> Point:
        """The point; or, if it lies right on the ground or a wall, one a hair into the air."""
        x, y = point

        def is_free(x: float, y: float) -> bool:
            return not self.is_inside_ground(x, y) and (not walled or 0 < x < self.width)

        ways = [(dx, dy) for dx, dy in _AROUND if is_free(x + dx * _TOUCH, y + dy * _TOUCH)]
        if len(ways) in (0, len(_AROUND)):
            return point
        dx, dy = max(ways, key=lambda way: sum(way[0] * u + way[1] * v for u, v in ways))
        return round(x + dx * _HAIR, 6), round(y + dy * _HAIR, 6)

    def root_of(self, x: int, y: int) -> Spot:
        """The direction of the ground that something in this cell grows from; down if in doubt."""
        sides = ((0, -1), (0, 1), (-1, 0), (1, 0))
        return next(((dx, dy) for dx, dy in sides if self.is_solid(x + dx, y + dy)), sides[0])

    def find(self, cell: Cell) -> Iterator[Spot]:
        pattern = re.compile(re.escape(cell))
        for y, row in enumerate(self.rows):
            for found in pattern.finditer(row):
                yield found.start(), y


def abreast(items: list[T], x: float, reach: float, key: Callable[[Any], float] = _X) -> list[T]:
    """Of items that are sorted from left to right, those within reach of an x."""
    first = bisect.bisect(items, x - reach, key=key)
    return items[first : bisect.bisect(items, x + reach, first, key=key)]
