"""The map as smooth land: rounded corners, a lip of grass, and strata. Built once per level."""

import itertools
import math
import re
from collections.abc import Iterable, Iterator

import numpy as np
from arcade.gl import Context
from numpy.typing import ArrayLike

from game.level.basins import wet_cells
from game.level.grid import Cell, Grid, Point, Spot
from game.level.outline import Strip, loops, strips, turn, with_neighbours
from game.level.seeds import Dice
from game.render import mesh
from game.render.colours import HAZARD, WHITE, Colour, faded, mix
from game.render.frame import Frame
from game.render.gpu import StaticMesh
from game.render.hollows import caves, pits
from game.render.ice import draw_ice, ice_slabs
from game.render.mesh import Vertices
from game.render.palettes import Palette
from game.sim.physics import Floats

APRON = 4  # rows drawn under the map, so that the land never shows a bottom edge
_OUTER_ROUNDING = 0.22  # tiles back from a corner; the drawn corner is within 0.08 of the real one
_INNER_ROUNDING = 0.3  # a round body never reaches this far into a corner
_EDGE = 0.3  # width of the band that covers the fill's cut corners
_SKYWARD = 0.1  # grass grows where the upward part of the normal is over this
_SPACING = 0.15  # between points on an upper edge, fine enough for the grass's scallops
_LENS_ALONG = (1 - np.cos(np.linspace(0, np.pi, 16))) / 2
_LENS_WIDTH = np.abs(np.sin(np.linspace(0, np.pi, 16))) ** 0.7


class Ground:
    def __init__(self, ctx: Context, grid: Grid, palette: Palette, has_down: bool) -> None:
        wet = {(x + 1, y + APRON) for x, y in wet_cells(grid)}
        self._ice = ice_slabs(grid)
        grid = _with_apron(grid, extend=has_down)
        corners = loops(grid)
        outer = {c for loop in corners for a, c, b in with_neighbours(loop) if turn(a, c, b) > 0}
        outlines = [_rounded(loop) for loop in corners]
        layers = [
            [_fill(strip, outer, palette.ground) for strip in strips(grid)],
            list(_strata(grid, palette)),
            [_edge(points, palette) for points in outlines],
            *zip(*(lip for points in outlines for lip in _lips(points, palette, wet)), strict=True),
        ]
        self._layers = [StaticMesh(ctx, _placed(layer)) for layer in layers]
        hollows = [*pits(grid, palette), *caves(grid, palette)] if has_down else []
        self._hollows = StaticMesh(ctx, _placed(hollows))

    def draw_hollows(self, frame: Frame) -> None:
        """The dark behind pits and caves, which goes under everything that moves."""
        frame.canvas.static(self._hollows)

    def draw(self, frame: Frame) -> None:
        canvas, view = frame.canvas, frame.view
        for layer in self._layers:
            canvas.static(layer)
        draw_ice(frame, self._ice)
        # A map narrower than the screen shows its side walls.
        for edge, side in ((0, -1), (frame.world.level.grid.width, 1)):
            if frame.world.level.has_down and (view.x + side * view.width / 2 - edge) * side > 0.01:
                canvas.box(edge + side * 10, view.y, 20, view.height + 1, frame.palette.shade)
                canvas.box(edge + side * 0.3, view.y, 0.14, view.height + 1, faded(WHITE, 0.45))


def _placed(parts: Iterable[Vertices]) -> Vertices:
    """Joined, and moved from the aproned map's coordinates to the level's."""
    vertices = np.concatenate([mesh.NO_VERTICES, *parts])
    vertices[:, :2] -= (1, APRON)
    return vertices


def _with_apron(grid: Grid, extend: bool) -> Grid:
    """The map with its bottom row and its two ends carried on out of sight."""
    if not extend:
        blank = Cell.AIR * (grid.width + 2)
        return Grid((blank,) * APRON + tuple(f"{Cell.AIR}{row}{Cell.AIR}" for row in grid.rows))
    base = "".join(Cell.AIR if not grid.is_solid(x, 0) else Cell.GROUND for x in range(grid.width))
    rows = (base,) * APRON + grid.rows

    def beyond(cell: str, flush: str) -> str:
        return Cell.GROUND if cell in (Cell.GROUND, Cell.SLICK, flush) else Cell.AIR

    return Grid(tuple(beyond(r[0], Cell.RAMP_DOWN) + r + beyond(r[-1], Cell.RAMP_UP) for r in rows))


def _fill(strip: Strip, outer: set[Spot], colour: Colour) -> Vertices:
    """A strip with its outer corners cut off."""
    points = [
        _toward(corner, other, _OUTER_ROUNDING + 0.05)
        for before, corner, after in with_neighbours(list(dict.fromkeys(strip.corners())))
        for other in ((before, after) if corner in outer else (corner,))
    ]
    fan = [p for pair in itertools.pairwise(points[1:]) for p in (points[0], *pair)]
    return mesh.rail(fan, colour)


def _toward(start: Spot, end: Spot, distance: float) -> Point:
    share = distance / (math.dist(start, end) or 1.0)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _rounded(loop: list[Spot]) -> Floats:
    points: list[Point] = []
    for before, corner, after in with_neighbours(loop):
        back = _OUTER_ROUNDING if turn(before, corner, after) > 0 else _INNER_ROUNDING
        (ax, ay), (bx, by) = _toward(corner, before, back), _toward(corner, after, back)
        for t in (0.0, 0.25, 0.5, 0.75, 1.0):
            a, c, b = (1 - t) ** 2, 2 * t * (1 - t), t * t
            points.append((a * ax + c * corner[0] + b * bx, a * ay + c * corner[1] + b * by))
        length = math.dist(corner, after) - 2 * _INNER_ROUNDING - 0.04
        count = math.ceil(length / (_SPACING if after[0] < corner[0] else 4.0))
        for index in range(count + 1):
            points.append(_toward(corner, after, _INNER_ROUNDING + 0.02 + length * index / count))
    return np.array(points)


def _edge(points: Floats, palette: Palette) -> Vertices:
    outward = mesh.normals(points, closed=True)
    edge = mesh.rail(points, palette.ground)
    inner = mesh.rail(points - outward * _EDGE, palette.ground)
    bare = outward * (outward[:, 1:] <= _SKYWARD)  # the turf smooths the rest
    return mesh.between(inner, edge, mesh.feather(edge, bare), closed=True)


def _lips(points: Floats, palette: Palette, wet: set[Spot]) -> Iterator[tuple[Vertices, ...]]:
    """For each stretch that faces the sky: its shadow, its turf and its sunlit top."""
    outward = mesh.normals(points, closed=True)
    start = int(outward[:, 1].argmin())  # an underside, so that no stretch is split
    points, outward = np.roll(points, -start, axis=0), np.roll(outward, -start, axis=0)
    ends = np.flatnonzero(np.diff(np.append(outward[:, 1] > _SKYWARD, False))).reshape(-1, 2)
    for first, last in ends.tolist():
        top, normal = points[first : last + 2], outward[first : last + 2]
        x = top[:, 0]
        scallop = np.abs(np.sin(x * 2.6 + 0.6 * np.sin(x * 0.9)))
        taper = np.sqrt(np.clip(np.minimum(x[0] - x, x - x[-1]) / 0.3, 0, 1))
        slant = np.clip(normal[:, 1], 0.75, 1)
        depth = (0.44 + 0.2 * scallop) * taper / slant
        sunk = np.array([[(int(x), int(y)) in wet] for x, y in (top + normal * 0.2).tolist()])
        lip = np.where(sunk, mix(palette.sand, palette.ground, 0.45), palette.lip)
        light = np.where(sunk, palette.sand, palette.lip_light)
        yield (
            _hanging(top, 0 * normal, depth + 0.13 * taper, mix(palette.stratum, HAZARD, 0.25)),
            _hanging(top, 0 * normal, depth, lip),
            _hanging(top, normal, 0.19 * taper / slant, light),
        )


def _hanging(top: Floats, outward: Floats, depth: Floats, colour: ArrayLike) -> Vertices:
    upper, lower = mesh.rail(top, colour), mesh.rail(top - depth[:, None] * (0, 1), colour)
    return mesh.between(mesh.feather(upper, outward), upper, lower, mesh.feather(lower, (0, -1)))


def _strata(grid: Grid, palette: Palette) -> Iterator[Vertices]:
    """Long wavy lenses of darker earth, wherever the ground is thick enough to hold them."""
    for y in range(1, grid.height - 3, 2):
        dice = Dice("strata", y)
        thick = "".join(
            "#" if cells == ("#",) * 3 else " "
            for cells in zip(*grid.rows[y - 1 : y + 2], strict=True)
        )
        for run in re.finditer("#{3,}", thick):
            left = run.start() + dice.between(0.5, 2.0)
            while (length := min(dice.between(3, 11), run.end() - 0.5 - left)) > 1.2:
                yield _lens(left, y + 0.3, length, palette.stratum)
                left += length + dice.between(0.6, 2.5)


def _lens(left: float, y: float, length: float, colour: Colour) -> Vertices:
    x = left + length * _LENS_ALONG
    middle = y + 0.3 * np.sin(x * 0.45 + y * 1.7)
    half = _LENS_WIDTH * min(0.42, 0.12 + length * 0.035)
    upper = mesh.rail(np.stack((x, middle + half), axis=1), colour)
    lower = mesh.rail(np.stack((x, middle - half), axis=1), colour)
    return mesh.between(mesh.feather(upper, (0, 1)), upper, lower, mesh.feather(lower, (0, -1)))
