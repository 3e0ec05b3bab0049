"""Slick ground, drawn as ice over the earth."""

import re

from game.level.grid import Cell, Grid
from game.render.colours import ICE, WHITE, faded, mix
from game.render.frame import Frame
from game.render.props import in_view

Slab = tuple[float, float, int, int]  # centre, then size

_BIGGEST = 4  # tiles; small enough for `in_view` to find by its centre


def ice_slabs(grid: Grid) -> list[Slab]:
    stacks: dict[tuple[int, int, int], int] = {}  # left, right and top, to height
    for y, row in enumerate(grid.rows):
        for run in re.finditer(f"{Cell.SLICK}{{1,{_BIGGEST}}}", row):
            below = stacks.get((*run.span(), y), _BIGGEST)
            stacks[*run.span(), y + 1] = stacks.pop((*run.span(), y)) + 1 if below < _BIGGEST else 1
    return sorted(
        ((a + b) / 2, top - tall / 2, b - a, tall) for (a, b, top), tall in stacks.items()
    )


def draw_ice(frame: Frame, slabs: list[Slab]) -> None:
    canvas = frame.canvas
    for x, y, width, height in in_view(frame, slabs):
        canvas.box(x, y, width + 0.06, height + 0.06, mix(ICE, WHITE, 0.75), radius=0.16)
        canvas.box(x, y, width - 0.14, height - 0.14, ICE, radius=0.1)
        reach = min(width, height) * 0.22
        for offset, size in ((0.0, 1.0), (-0.4, 0.55)):
            ends = [(x + way * reach * size, y + offset + way * reach * size) for way in (-1, 1)]
            canvas.line(ends[0], ends[1], 0.12, faded(WHITE, 0.8))
