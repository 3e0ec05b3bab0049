"""What running water adds to a tick."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from statistics import fmean

import numpy as np

from game.level.grid import Grid
from game.level.machines import Drain, Spout
from game.level.model import Level
from game.sim.build import build_world
from game.sim.command import IDLE
from game.sim.step import step
from game.sim.world import World
from tools.benchmarks import scenes
from tools.benchmarks.table import Row
from tools.benchmarks.ticks import Piloted, timed

_TURN = 30  # ticks
_STAGE = 100  # tiles of river for each spout, fall and drain


def flow() -> Iterator[Row]:
    """Mean ticks. A river's cost is its level's tick, less that of the same level dry."""
    dry, short, long = (build_world(level) for level in (_bed(1000), _river(1000), _river(10_000)))
    meadow, plain, calm = (Piloted(level) for level in _meadows())
    for world in dry, short, long:
        timed(partial(step, world, IDLE), 300)
    rivers, ticks = [], list[tuple[float, ...]]()
    while not meadow.is_over:
        rivers.append([timed(partial(step, world, IDLE), _TURN) for world in (dry, short, long)])
        ticks.append(tuple(fmean(level.turn()) for level in (meadow, plain, calm)))
    assert _moving(short) >= 1000, "part of the river stood still"
    assert not _moving(calm.world), "the calm water moved"
    bare, thousand, ten_thousand = np.mean(rivers, axis=0).tolist()
    yardstick, without, with_calm = np.mean(ticks[2:], axis=0).tolist()
    added = thousand - bare
    yield Row("Flow of 1,000 moving columns, with falls", added, "a meadow tick", yardstick, 1)
    yield Row("Flow of 10,000", ten_thousand - bare, "ten of 1,000", 10 * added, 1)
    yield Row("Tick with 1,000 calm columns that could run", with_calm, "none", without, 1.05)


def _bed(length: int) -> Level:
    """Stages with a step down in each. The jelly stands dry on a pier over the first."""
    width = length + length // 10
    stage = "#" * (_STAGE // 2) + "." * (_STAGE // 2 - 1) + "#"
    step_row, air = stage * (width // _STAGE), "." * width
    walls = ("." * (_STAGE - 1) + "#") * (width // _STAGE)
    pier, ends = ("." * 20 + "####").ljust(width, "."), ("." * 22 + "S").ljust(width - 1, ".") + "G"
    return Level(
        "River", "meadow", Grid(("#" * width, *[step_row] * 4, *[walls] * 6, pier, ends, air))
    )


def _river(length: int) -> Level:
    bed = _bed(length)
    rows = list(bed.grid.rows)
    rows[1], rows[5] = rows[1].replace(".", "~"), rows[4].replace("#", "~")[:-1] + "#"
    rows[5] = "".join(
        wall if wall == "#" else cell for wall, cell in zip(rows[6], rows[5], strict=True)
    )
    lefts = range(0, bed.grid.width, _STAGE)
    taps = [tap for x in lefts for tap in (Spout(x + 1, 9, 4), Drain(x + _STAGE - 3, 1, 4))]
    return replace(bed, grid=Grid(tuple(rows)), things=tuple(taps))


def _meadows() -> tuple[Level, Level, Level]:
    """A seeded one; then curved hills, with no water and with a lake sealed in the sky."""
    hills = scenes.hills(1200, 0.0)
    width = hills.grid.width
    air, lid = ["." * width] * 40, "#" * width
    levels = []
    for water in "#~":
        lake = ("#" + water * 1000).ljust(width, "#")
        grid = Grid((*air, lid, lake, lake, lake.replace("~", "."), lid))
        levels.append(replace(hills, grid=grid, water_as_drawn=water == "~"))
    return scenes.seeded("meadow"), *levels  # type: ignore[return-value]


def _moving(world: World) -> int:
    assert world.water.stream
    return int(np.count_nonzero(np.abs(world.water.stream.flow.current) > 0.01))
