"""Map pictures, in CPU time. Ten times the area should cost no more than ten times as much."""

import math
import random
from collections.abc import Callable, Iterator
from functools import partial

from game.level.grid import Grid
from game.level.ground.shapes import Shape
from game.level.model import Level
from game.render.maps.map_picture import map_picture
from tools.benchmarks import scenes
from tools.benchmarks.table import Row
from tools.benchmarks.ticks import timed

_SCALE = 8  # pixels to a tile, as in an export
_HILLS = 1500  # tiles in one shape


def picture() -> Iterator[Row]:
    kinds: dict[str, Callable[[int], Level]] = {
        "a pool {:,} wide": partial(scenes.pools, 1),
        "{:,} tiles of small pools": lambda length: scenes.pools(length // 2, 1),
        "{:,} tiles of curved hills": _hills,
    }
    for name, level_of in kinds.items():
        yield _row(name.format(30_000), level_of(30_000), level_of(3_000))
    yield _row("noise, 20 by 10,000", _noise(20, 10_000), _noise(20, 1_000))


def _row(name: str, large: Level, small: Level) -> Row:
    """The quickest turn leaves out what is done once for a level, such as finding its pools."""
    draws = [partial(map_picture, level, _SCALE) for level in (large, small)]
    turns = [(timed(draws[0]), timed(draws[1], 10) * 10) for _ in range(3)]
    ours, tenths = map(min, zip(*turns, strict=True))
    return Row(f"Map picture of {name}", ours, "ten of a tenth the size", tenths, 1.5)


def _under_sky(rows: list[str], *shapes: Shape) -> Level:
    grid = Grid((*rows, "S".ljust(len(rows[0]) - 1, ".") + "G"))
    return Level("Map", "meadow", grid, shapes=shapes)


def _noise(width: int, height: int) -> Level:
    chance = random.Random(0)
    return _under_sky(["".join(chance.choices("#./=", k=width)) for _ in range(height)])


def _hills(length: int) -> Level:
    shapes = []
    for left in range(0, length, _HILLS):
        tops = [(x, 5 + 3 * math.sin(x / 7)) for x in range(left, left + _HILLS + 1, 6)]
        points = (left + _HILLS, 0), (left, 0), *tops
        shapes.append(Shape(points, smooth=True, corners=(1, 2, 3, len(points))))
    return _under_sky(["." * length] * 10, *shapes)
