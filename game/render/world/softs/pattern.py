"""What a look draws with, once, on a body at rest. Whatever it draws bends with the body."""

import math
from collections.abc import Iterable

import numpy as np
import shapely
from numpy.typing import ArrayLike

from game.level.ground import regions
from game.level.ground.regions import Region
from game.level.seeds import Dice
from game.render.colours import Colour
from game.render.gfx import mesh
from game.render.gfx.mesh import Floats, Vertices
from game.render.palettes import Palette
from game.render.world.softs.anatomy import Anatomy
from game.render.world.softs.coat import lit
from game.render.world.softs.points import Points
from game.render.world.softs.skin import Hide, as_pairs

_UNDER_LINE = 0.07  # tiles in from the edge, where markings end under the rim
_ROUGHNESS = 0.011  # tiles by which a marking may cut a curve short
_MOST_PLACES = 48


class Pattern:
    def __init__(self, hide: Hide, anatomy: Anatomy, palette: Palette, dice: Dice) -> None:
        self.hide, self.anatomy, self.dice, self._palette = hide, anatomy, dice, palette
        self.thickness = float(hide.room.max())  # the radius of the largest circle in it
        edge = hide.rest.edge - hide.rest.outward * np.minimum(_UNDER_LINE, hide.room)
        self.inside: Region = shapely.Polygon(as_pairs(edge)).buffer(0)
        self._rim = self.inside.boundary.buffer(_UNDER_LINE, 1)
        shapely.prepare([self.inside, self._rim])
        self._longest_side = hide.length / len(hide.ring)  # or it could not follow a dent
        self.behind: list[Vertices] = []
        self.markings: list[Vertices] = []
        self.bits: list[tuple[float, ...]] = []  # as `Canvas.shapes` takes them
        self.looseness: list[float] = []  # of each bit
        self.knot: complex | None = None  # where a string hangs from

    def mark(self, region: Region, colour: Colour) -> None:
        """On the flesh, under the rim. What is outside the skin is left out."""
        self.markings.append(self._filled(region.intersection(self.inside), colour, self._rim))

    def attach(self, region: Region, colour: Colour, line: Colour) -> None:
        """Behind the body, for what grows out of it."""
        for part, paint in ((region.buffer(0.06, 2), line), (region, colour)):
            self.behind.append(self._filled(part, paint, self.inside))

    def bit(
        self,
        at: complex,
        width: float,
        height: float,
        colour: Colour,
        *,
        angle: float = 0.0,
        radius: float = -1.0,
        outline: float = 0.0,
        looseness: float = 0.0,
    ) -> None:
        """An oval, or with a `radius` a box. It keeps its shape, and jiggles if it is loose."""
        style = min(radius, width / 2, height / 2), angle, outline, 0.0
        row = at.real, at.imag, width / 2, height / 2, *style, *lit(colour, self._palette)
        self.bits.append(row)
        self.looseness.append(looseness)

    def places(self, spacing: float, margin: float, within: Region | None = None) -> list[complex]:
        """Scattered evenly, no nearer the edge than `margin`. In a large body they thin out."""
        room = (self.inside if within is None else within).buffer(-margin, 2)
        if room.is_empty:
            return []
        spacing = max(spacing, math.sqrt(room.area / _MOST_PLACES))
        left, bottom, right, top = room.bounds
        across, up = (math.ceil(side / spacing / 1.7) for side in (right - left, top - bottom))
        rows, columns = np.mgrid[-up : up + 1, -across : across + 1].reshape(2, -1)
        grid = (columns + rows % 2 / 2 + rows * 0.87j) * spacing
        grid += np.exp(1j * (np.arange(len(grid)) ** 2 * 2.4 + self.between(0, 7))) * spacing * 0.2
        grid += complex(left + right, bottom + top) / 2
        found: list[complex] = grid[shapely.contains_xy(room, grid.real, grid.imag)].tolist()
        return found

    def between(self, low: float, high: float) -> float:
        return self.dice.between(low, high)

    def _filled(self, region: Region, colour: Colour, hidden: Region) -> Vertices:
        return filled(region, lit(colour, self._palette), self._longest_side, hidden)


def filled(region: Region, colour: Colour, longest_side: float, hidden: Region) -> Vertices:
    """Its edge is not smoothed where something will be drawn over it."""
    region = shapely.MultiPolygon(regions.pieces(region.simplify(_ROUGHNESS)))
    if region.is_empty:
        return mesh.NO_VERTICES
    region = region.segmentize(longest_side)
    loops = regions.outlines(region)
    fringe = mesh.join(mesh.softened(mesh.rail(loop, colour)) for loop in loops).reshape(-1, 3, 8)
    is_hidden = shapely.contains_xy(hidden, fringe[..., 0], fringe[..., 1]).all(axis=1)
    filling = mesh.rail(regions.triangles(region).reshape(-1, 2), colour)
    return mesh.join((filling, fringe[~is_hidden].reshape(-1, 8)))


def stroke(points: ArrayLike, half_widths: Floats) -> Region:
    """A line that swells and tapers."""
    spine: Points = np.asarray(points, complex)
    side = mesh.normals(as_pairs(spine)) @ (1, 1j) * half_widths
    return area(np.concatenate((spine + side, (spine - side)[::-1])))


def capsules(lines: Iterable[ArrayLike], half_width: float) -> Region:
    """Lines with round ends."""
    strings = [shapely.LineString(as_pairs(line)) for line in lines]
    return shapely.union_all(shapely.buffer(np.array(strings, object), half_width, quad_segs=5))


def area(loop: ArrayLike) -> Region:
    return shapely.Polygon(as_pairs(loop)).buffer(0)


def blade(root: complex, reach: complex, plumpness: float = 0.24) -> Region:
    """A small leaf."""
    along = np.linspace(0, 1, 8)
    spine = root + reach * (along + 0.12j * np.sin(along * math.pi))
    return stroke(spine, abs(reach) * plumpness * np.sin(along**0.8 * math.pi))
