"""Slick ground, drawn as ice over the earth: straight and sharp where all else is soft."""

from collections.abc import Iterator

import numpy as np

from game.level.outline import loops
from game.render.colours import ICE, WHITE, Colour, mix, multiplied
from game.render.gfx import mesh
from game.render.gfx.mesh import Vertices
from game.render.gfx.ribbon import Ribbon, distances
from game.render.palettes import Palette
from game.render.world.land import contours
from game.render.world.land.borders import proud
from game.render.world.land.cells import Cells, as_grid

# Each cell's share of a streak, by which of three diagonals the cell lies on.
_GLINTS = (
    (0, ((0, 0), (1, 1), (0.4, 1), (0, 0.6))),
    (1, ((0.4, 0), (1, 0), (1, 0.6))),
    (1, ((0.05, 0), (0.2, 0), (1, 0.8), (1, 0.95))),
    (0, ((0, 0.8), (0.2, 1), (0.05, 1), (0, 0.95))),
)


def sheets(cells: Cells, palette: Palette) -> Vertices:
    return mesh.boxes(contours.boxes(cells.ice), _ice(palette, 0.0))


def glints(cells: Cells, palette: Palette) -> Iterator[Vertices]:
    """Slanting streaks, which run on from cell to cell."""
    spots = np.argwhere(cells.ice)[:, ::-1]
    colour = _ice(palette, 0.45)
    for diagonal, corners in _GLINTS:
        shape = mesh.polygon(corners, colour)
        copies = np.tile(shape, (len(spots), 1, 1))
        copies[:, :, :2] += spots[:, None]
        yield copies[(spots[:, 1] - spots[:, 0]) % 3 == diagonal].reshape(-1, 8)


def rims(cells: Cells, palette: Palette) -> Iterator[Vertices]:
    rim = Ribbon(outer=_ice(palette, 1.0), inner=_ice(palette, 0.5), stripe=0.08, depth=0.2)
    for loop in loops(as_grid(cells.ice)):
        points, outward = (np.concatenate((a, a[:1])) for a in contours.rounded(loop, 0.25))
        points += outward * (proud(outward) + 0.025)
        yield rim.laid(points, distances(points), outward, -outward)


def _ice(palette: Palette, paleness: float) -> Colour:
    """It dims with the light, so that it never outshines the jelly."""
    return multiplied(mix(ICE, WHITE, paleness), mix(WHITE, palette.flora, 0.7))
