"""The map as text, and the rules that a map must meet."""

import re
from collections.abc import Callable
from typing import NoReturn

from game.level.basins import LeakError, basins
from game.level.grid import Cell, Grid

MAX_CELLS = 2_000_000

# Takes the line of the map's text and the column in it, both from 0, and the cause.
ComplainAt = Callable[[int, int, str], NoReturn]

_STRANGER = re.compile(f"[^ {re.escape(''.join(Cell))}]")


def read_map(text: str, complain: ComplainAt, given: set[Cell], has_down: bool) -> Grid:
    """`given` holds the start or the goal, if the file gives it as a point."""
    lines = [line.rstrip() for line in text.split("\n")]
    used = [index for index, line in enumerate(lines) if line]
    if not used:
        complain(0, 0, "the map is empty")
    top, bottom = used[0], used[-1]
    indent = min(len(lines[index]) - len(lines[index].lstrip(" \t")) for index in used)
    rows = [line[indent:] for line in lines[top : bottom + 1]]
    width = max(map(len, rows))
    if width * len(rows) > MAX_CELLS:
        complain(top, 0, f"the map has {width * len(rows):,} cells; the limit is {MAX_CELLS:,}")

    def complain_about(x: int, y: int, cause: str) -> NoReturn:
        complain(bottom - y, indent + x, cause)

    for y, row in enumerate(reversed(rows)):
        if stranger := _STRANGER.search(row):
            known = " ".join(Cell)
            complain_about(stranger.start(), y, f"unknown cell {stranger.group()!r}; use {known}")
    grid = Grid(tuple(row.ljust(width).replace(" ", Cell.AIR) for row in reversed(rows)))
    _check(grid, given, has_down, complain_about)
    return grid


def _check(grid: Grid, given: set[Cell], has_down: bool, complain_about: ComplainAt) -> None:
    """Here a complaint takes a cell's x and y."""
    for cell, noun in ((Cell.START, "start"), (Cell.GOAL, "goal")):
        spots = grid.find(cell)
        if cell not in given and next(spots, None) is None:
            complain_about(0, grid.height - 1, f"the map has no {noun}; add one {cell}")
        if second := next(spots, None):
            complain_about(*second, f"the map has more than one {noun} ({cell})")
    if not has_down and (wet := next(grid.find(Cell.WATER), None)):
        complain_about(*wet, "with no down, water cannot lie in a map; give a planet an ocean")
    try:
        basins(grid)
    except LeakError as leak:
        complain_about(*leak.spot, str(leak))


def write_map(grid: Grid) -> str:
    return "".join(f"{row}\n" for row in reversed(grid.rows))
