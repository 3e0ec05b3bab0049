"""The body of the ground, in strata that follow its surface and darken with depth."""

import itertools
import math
from collections.abc import Iterator

import numpy as np

from game.level.grid import Cell, Point, Spot
from game.level.outline import Strip, turn, with_neighbours
from game.render.colours import Colour, mix
from game.render.gfx import mesh
from game.render.gfx.mesh import Vertices
from game.render.palettes import Palette
from game.render.world.land import contours
from game.render.world.land.cells import Cells, Mask, grown, shrunk

_STRATA_DEPTHS = (3, 6)  # tiles under the surface
_CHAMFER = 0.29  # cut from each outer corner: more than its rounding, and less than the rind covers
_SHOULDER = 0.7  # cut along the surface at a gentle corner, whose rounding is longer

Cuts = dict[Spot, dict[Spot, float]]  # for each outer corner, the long cuts by their direction


def earth_colours(palette: Palette) -> tuple[Colour, ...]:
    """From the surface down."""
    return palette.ground, palette.stratum, mix(palette.stratum, palette.shade, 0.3)


def strata(cells: Cells) -> list[Mask]:
    """The cells of each stratum and of all those under it."""
    rows, columns = np.ogrid[: cells.grid.height, : cells.grid.width]
    found, inner = [cells.blocks], cells.blocks & ~cells.ice
    for depth in range(1, _STRATA_DEPTHS[-1] + 1):
        inner = shrunk(inner, diagonally=depth % 2 == 1)
        if depth in _STRATA_DEPTHS:
            dips = np.sin(columns * 0.37 + depth) + np.sin(columns * 0.13 + rows * 0.45) > 0.4
            found.append(grown(shrunk(np.where(dips, shrunk(inner), inner))))
    return found


def fill(
    cells: Cells, layers: list[Mask], loops: list[list[Spot]], palette: Palette
) -> tuple[Vertices, Vertices]:
    """Every solid cell once, in the colour of its stratum: the whole ones, and the cut ones."""
    bends = [bend for loop in loops for bend in with_neighbours(loop)]
    # Where a tip touches an inner corner, a cut would leave a hole in the other piece.
    inner = {bend[1] for bend in bends if turn(*bend) <= 0}
    outer = {bend[1]: _shoulders(*bend) for bend in bends if bend[1] not in inner}
    odd = cells.solid & ~cells.blocks
    for x, y in outer:
        odd[max(0, y - 1) : y + 1, max(0, x - 1) : x + 1] = True
    odd &= cells.solid
    corners = [p for y, x in np.argwhere(odd).tolist() for p in _cut_cell(cells, x, y, outer)]
    parts = []
    for layer, under, colour in zip(
        layers, [*layers[1:], odd], earth_colours(palette), strict=True
    ):
        parts.append(mesh.boxes(contours.boxes(layer & ~under & ~odd), colour))
    return mesh.join(parts), mesh.rail(np.reshape(corners, (-1, 2)), palette.ground)


def seams(layers: list[Mask], palette: Palette) -> Iterator[Vertices]:
    for layer, colour in zip(layers[1:], earth_colours(palette)[1:], strict=True):
        yield from contours.fringes(layer, colour, wobble=0.16)


def _shoulders(before: Spot, corner: Spot, after: Spot) -> dict[Spot, float]:
    back, on = _way(corner, before), _way(corner, after)
    is_gentle = back[0] * on[0] + back[1] * on[1] < 0
    cut = min(_SHOULDER, math.dist(corner, before) / 2, math.dist(corner, after) / 2)
    return {back: cut, on: cut} if is_gentle else {}


def _way(start: Spot, end: Spot) -> Spot:
    return (end[0] > start[0]) - (end[0] < start[0]), (end[1] > start[1]) - (end[1] < start[1])


def _cut_cell(cells: Cells, x: int, y: int, outer: Cuts) -> list[Point]:
    """The triangles of one cell, less the corners that stick out of the land."""
    cell = cells.grid.rows[y][x]
    shape = Strip(y, x, x + 1, cell == Cell.RAMP_UP, cell == Cell.RAMP_DOWN)
    points = [
        _toward(corner, other, outer.get(corner, {}).get(_way(corner, other), _CHAMFER))
        for before, corner, after in with_neighbours(list(dict.fromkeys(shape.corners())))
        for other in ((before, after) if corner in outer else (corner,))
    ]
    return [point for pair in itertools.pairwise(points[1:]) for point in (points[0], *pair)]


def _toward(start: Spot, end: Spot, distance: float) -> Point:
    share = distance / (math.dist(start, end) or 1.0)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
