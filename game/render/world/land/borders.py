"""The edge of the ground: a rind on its walls and ceilings, and turf wherever it faces the sky."""

from collections.abc import Iterator

import numpy as np

from game.level.grid import Spot
from game.render.colours import WHITE, Colour, mix
from game.render.gfx.mesh import Vertices
from game.render.gfx.ribbon import Ribbon, distances
from game.render.palettes import Palette
from game.render.world.land import contours
from game.render.world.land.cells import Cells, sample
from game.sim.physics.engine import Floats

_PROUD = 0.05  # tiles
_SKYWARD = 0.05  # turf grows where the upward part of the normal is over this


def proud(outward: Floats) -> Floats:
    """How far outside its colliders the land is drawn: a little, which offsets the rounding of
    corners, but not at all on a floor, where the jelly would seem to sink."""
    distance: Floats = _PROUD * (1 - np.maximum(0, outward[:, 1:]) ** 8)
    return distance


class Border:
    """One closed outline of the ground."""

    def __init__(self, loop: list[Spot]) -> None:
        points, outward = contours.rounded(loop)
        # It begins under the turf, which hides the seam in the rind's pattern.
        order = (np.arange(len(points) + 1) + outward[:, 1].argmax()) % len(points)
        self._outward = outward[order]
        self._points = points[order] + self._outward * proud(self._outward)

    def rind(self, cells: Cells, palette: Palette) -> Vertices:
        points, outward = self._points, self._outward
        under = np.clip(-outward[:, 1:] * 1.3, 0, 1)
        lit = mix(palette.ground, palette.sand, 0.3)
        bare = np.clip(1 - outward[:, 1] * 3, 0, 1) * ~sample(cells.ice, points - outward * 0.3)
        ribbon = Ribbon(
            outer=_outline(palette),
            inner=lit + np.subtract(mix(palette.ground, lit, 0.4), lit) * under,
            stripe=0.075,
            depth=0.35,
            ripple=0.1 * bare,
            scallop=0.1 * bare,
        )
        triangles = ribbon.laid(points, distances(points), outward, -outward).reshape(2, -1, 6, 15)
        hidden = np.minimum(outward[1:, 1], outward[:-1, 1]) > 0.999
        return triangles[:, ~hidden].reshape(-1, 15)

    def turf(self, cells: Cells, palette: Palette) -> Iterator[Vertices]:
        start = int(self._outward[:, 1].argmin())  # an underside, so that no stretch is split
        points, outward = (np.roll(a[:-1], -start, axis=0) for a in (self._points, self._outward))
        ends = np.flatnonzero(np.diff(np.append(outward[:, 1] > _SKYWARD, False))).reshape(-1, 2)
        for first, last in ends.tolist():
            top, normal = points[first : last + 2], outward[first : last + 2]
            x = top[:, 0]
            taper = np.sqrt(np.clip(np.minimum(x[0] - x, x - x[-1]) / 0.3, 0, 1))
            taper[~sample(cells.solid, top - normal * 0.2 - (0, 0.45))] *= 0.3  # a thin wedge
            size = taper / np.clip(normal[:, 1], 0.8, 1)
            sunk = sample(cells.wet, top + normal * 0.3)[:, None]
            ribbon = Ribbon(
                outer=np.where(sunk, palette.sand, palette.lip_light),
                inner=np.where(sunk, mix(palette.sand, palette.ground, 0.45), palette.lip),
                stripe=0.22 * size,
                depth=0.44 * size,
                ripple=0.015 * taper * ~sample(cells.ice, top - normal * 0.3),
                scallop=0.22 * size,
                shadow=0.13 * taper,
            )
            yield ribbon.laid(top, x, normal, np.array([(0.0, -1.0)]))

    def line(self) -> Vertices:
        """A bright one, for high contrast."""
        points, outward = self._points + self._outward * 0.07, self._outward
        return Ribbon(WHITE, WHITE, 0.0, 0.16).laid(points, distances(points), outward, -outward)


def _outline(palette: Palette) -> Colour:
    """Dark by day and pale by night, so that a wall shows against water of its own lightness."""
    is_dark = sum(palette.sky_middle[:3]) < 1.2
    return mix(palette.ground, palette.sand, 0.7) if is_dark else palette.shade
