"""Shade behind the gaps in the ground, so that a pit looks deep and a tunnel looks enclosed."""

import re
from collections.abc import Iterator

from game.level.grid import SOLID, Grid
from game.render import mesh
from game.render.colours import HAZARD, Colour, faded, mix
from game.render.mesh import Vertices
from game.render.palettes import Palette

_SOLID, _OPEN = f"[{re.escape(SOLID)}]", f"[^{re.escape(SOLID)}]"
_CAVE = re.compile(f"(?<={_SOLID}){_OPEN}{{1,7}}(?={_SOLID}{{3}})")  # read up a column
_PIT_FADE = 3.5  # tiles


def pits(grid: Grid, palette: Palette) -> Iterator[Vertices]:
    dark = mix(palette.shade, HAZARD, 0.5)
    for gap in re.finditer(f"[^{re.escape(SOLID)}~]+", grid.rows[0]):
        banks = [_bank(grid, x) for x in (gap.start() - 1, gap.end()) if 0 <= x < grid.width]
        lip = min(banks, default=_PIT_FADE + 2) - 0.4
        stops = ((0.0, dark), (max(0.0, lip - _PIT_FADE), dark), (lip, faded(dark, 0)))
        yield _upright(gap.start() - 0.3, gap.end() + 0.3, stops)


def caves(grid: Grid, palette: Palette) -> Iterator[Vertices]:
    shade = palette.shade
    for x, column in enumerate(zip(*grid.rows, strict=True)):
        for cave in _CAVE.finditer("".join(column)):
            yield _upright(x, x + 1, ((cave.start() - 0.9, shade), (cave.end() + 0.9, shade)))


def _bank(grid: Grid, x: int) -> int:
    return next(y for y in range(grid.height + 1) if not grid.is_solid(x, y))


def _upright(left: float, right: float, stops: tuple[tuple[float, Colour], ...]) -> Vertices:
    return mesh.between(*(mesh.rail([(left, y), (right, y)], colour) for y, colour in stops))
