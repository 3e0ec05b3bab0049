"""What lies behind the gaps in the ground, so that a pit looks deep and a cave looks enclosed."""

import re
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from game.level.grid import SOLID
from game.render.colours import HAZARD, Colour, faded, mix
from game.render.gfx import mesh
from game.render.gfx.mesh import Vertices
from game.render.palettes import Palette
from game.render.world.land import contours
from game.render.world.land.cells import Cells, Mask, grown, shrunk

_PIT_FADE = 5.0  # tiles
_LOW_ROOF = 3  # a thick roof this near the floor makes a cave
_UNDERPASS = 9  # unless it is open at both ends and no longer than this, and would be a smudge
_DAYLIGHT = 15  # any roof makes a cave where the open sky is farther off than this
_SHAFT = 7  # a gap this narrow between caves is part of them
_CRACK = 3  # and one this narrow is dark anywhere
_DUSK = 4  # tiles in from its mouth by which a cave is fully dark


def cave_colour(palette: Palette) -> Colour:
    """Cooler than any earth, so that it reads as distance and not as a wall."""
    return mix(mix(palette.shade, palette.deep_water, 0.42), HAZARD, 0.25)


def caves(cells: Cells) -> Mask:
    """The open cells that have rock behind them instead of sky."""
    solid, rows = cells.solid, np.arange(cells.grid.height)[:, None]
    floor, roof = _nearest(solid, axis=0)
    roofed = ~solid & (roof < len(solid))
    thickness = _nearest(~solid, axis=0)[1] - rows
    thick = np.take_along_axis(thickness, np.minimum(roof, len(solid) - 1), axis=0) >= 3
    found = roofed & thick & (roof - floor <= _LOW_ROOF + 1) & (floor >= 0)
    found &= ~_underpasses(found, solid)

    dark = roofed & ~_spread(~solid & ~roofed, ~solid, diagonally=False)
    dim = _spread(dark, roofed)
    # From floor to roof or not at all, or the dark would spill from under an overhang as a square.
    deep = roofed & _fills_some_of(dark, floor, roof)
    found |= _spread(deep, deep | roofed & ~_fills_some_of(~dim, floor, roof))

    left, right = _nearest(solid | found, axis=1)
    walls = [np.clip(side, 0, cells.grid.width - 1) for side in (left, right)]
    sides = [np.take_along_axis(found, wall, 1) for wall in walls]
    is_closed, width = (left >= 0) & (right < cells.grid.width), right - left - 1
    cracks = is_closed & (width <= _CRACK) & ~solid
    under, over = _nearest(~cracks, axis=0)
    found |= sides[0] & sides[1] & (width <= _SHAFT) | cracks & (over - under > 3)
    return found & ~solid


def _spread(source: Mask, through: Mask, diagonally: bool = True) -> Mask:
    """As far as daylight goes."""
    for _ in range(_DAYLIGHT):
        source = grown(source, diagonally) & through
    return source


def _fills_some_of(mask: Mask, floor: NDArray[np.intp], roof: NDArray[np.intp]) -> Mask:
    """For each cell, whether any is marked between the floor under it and the roof over it."""
    under, over = _nearest(mask, axis=0)
    return (under > floor) | (over < roof)


def _underpasses(tunnels: Mask, solid: Mask) -> Mask:
    left, right = _nearest(~tunnels, axis=1)
    ends = (np.take_along_axis(solid, end.clip(0, solid.shape[1] - 1), 1) for end in (left, right))
    return tunnels & (right - left - 1 <= _UNDERPASS) & ~np.logical_or(*ends)


class CaveWalls:
    """The caves' back walls, which fade in from their mouths and reach behind the ground."""

    def __init__(self, cells: Cells, inside: Mask, palette: Palette) -> None:
        self._colour = cave_colour(palette)
        self._paler = mix(self._colour, palette.near, 0.1)
        outside = ~cells.solid & ~inside
        reached, darkness = outside, np.zeros(inside.shape, np.float32)
        for _ in range(_DUSK):
            darkness += (inside & ~reached) / _DUSK
            reached = grown(reached) & ~cells.solid
        # At the corners of the cells: the least of the open cells that meet there.
        padded = np.pad(np.where(cells.solid, 1, darkness), 1, mode="edge")
        self._corners = _least_of_four(padded)
        covered = (inside | grown(inside) & ~grown(outside)) & ~shrunk(cells.wet)
        self.opaque: Mask = covered & (_least_of_four(self._corners) == 1)
        self._fading = covered & ~self.opaque
        self._pillars = _pillars(cells, self.opaque)

    def walls(self) -> Vertices:
        return mesh.boxes(contours.boxes(self.opaque), self._colour)

    def pillars(self) -> Vertices:
        return mesh.boxes(contours.boxes(self._pillars), self._paler)

    def mouths(self) -> Vertices:
        spots = np.argwhere(self._fading)[:, ::-1]
        quads = mesh.boxes(np.concatenate((spots, spots + 1), axis=1), self._colour)
        darkness = self._corners[quads[:, 1].astype(int), quads[:, 0].astype(int)]
        quads[:, 7] = darkness * (2 - darkness)
        return quads

    def pillar_edges(self) -> Iterator[Vertices]:
        return contours.fringes(self._pillars, self._paler, wobble=0.12)


def _pillars(cells: Cells, dark: Mask) -> Mask:
    """Paler rock, far back, so that a large cave is not a blank."""
    rows, columns = np.ogrid[: cells.grid.height, : cells.grid.width]
    bulge = 0.3 * np.sin(rows * 0.5 + columns * 0.2)
    pattern = np.sin(columns * 0.62 + 1.1 * np.sin(rows * 0.33 + columns * 0.1)) > 0.25 + bulge
    return grown(shrunk(pattern & grown(dark) & shrunk(dark | cells.solid | cells.wet)))


def pits(cells: Cells, palette: Palette) -> Iterator[Vertices]:
    dark, grid, below = mix(palette.shade, HAZARD, 0.6), cells.grid, cells.origin[1]
    banks = np.append(cells.solid, np.zeros_like(cells.solid[:1]), axis=0).argmin(axis=0)
    for gap in re.finditer(f"[^{re.escape(SOLID)}]+", grid.rows[0]):
        sides = [int(banks[x]) for x in (gap.start() - 1, gap.end()) if 0 <= x < grid.width]
        bank = min(sides, default=below + 2)
        lip = bank - min(2.0, (bank - below) / 8)  # high enough to be in view from the bank
        stops = {0.0: dark, max(0.1, lip - _PIT_FADE): dark, lip: faded(dark, 0)}
        yield mesh.upright(gap.start() - 0.4, gap.end() + 0.4, stops)


def _least_of_four(values: NDArray[np.float32]) -> NDArray[np.float32]:
    pairs = np.minimum(values[1:], values[:-1])
    return np.minimum(pairs[:, 1:], pairs[:, :-1])


def _nearest(mask: Mask, axis: int) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """For each cell, the index of the last marked one at or before it, and the first from it on."""
    count = mask.shape[axis]
    index = np.expand_dims(np.arange(count), 1 - axis)
    before = np.maximum.accumulate(np.where(mask, index, -1), axis)
    after = np.flip(np.minimum.accumulate(np.flip(np.where(mask, index, count), axis), axis), axis)
    return before, after
