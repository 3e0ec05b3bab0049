"""What the water of a map means, which depends on the format.

In format 1 it must be held in, and a pool is filled level with its highest cell. From format 2 it
starts just as it is drawn, and runs.
"""

from dataclasses import replace

from game.level.basins import WaterLimitError, basins, is_uneven, leak_in
from game.level.formats.checks import ComplainAbout, ComplainOf
from game.level.formats.versions import RUNNING_WATER, too_old
from game.level.grid import Cell, Grid
from game.level.machines import Drain, Spout
from game.level.model import Level
from game.level.waterways.layout import waterways_of


def check_down(level: Level, complain_of: ComplainOf, complain_about: ComplainAbout) -> None:
    if level.has_down:
        return
    if wet := next(level.grid.find(Cell.WATER), None):
        complain_about(*wet, "with no down, water cannot lie in a map; give a planet an ocean")
    for tap in (*level.all(Spout), *level.all(Drain)):
        complain_of(tap, "", "with no down, water cannot run; set down = true, and give it a map")


def with_water(level: Level, objection: str | None, complain_about: ComplainAbout) -> Level:
    """`objection` ends the refusal of a leak, in a file whose water may not run."""
    try:
        if objection and (leak := leak_in(level.terrain)):
            complain_about(*leak.spot, f"{leak.cause}; {objection}")
        if is_uneven(level.terrain) and (level.water_runs or not objection):
            level = replace(level, water_as_drawn=True)
        waterways_of(level)
    except WaterLimitError as excess:
        complain_about(*excess.spot, str(excess))
    return level


def grid_to_write(level: Level, version: int) -> Grid:
    """Where water may run, a still pool must be drawn as high as it is filled."""
    if too_old(version, RUNNING_WATER) or level.water_runs or not is_uneven(level.terrain):
        return level.grid
    rows = [list(row) for row in level.grid.rows]
    for x, y in (spot for pool in basins(level.terrain) if not pool.water for spot in pool.cells):
        rows[y][x] = Cell.WATER if rows[y][x] == Cell.AIR else rows[y][x]
    return Grid(tuple(map("".join, rows)))
