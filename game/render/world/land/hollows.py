"""What lies behind the gaps in the ground, so that a pit looks deep and a cave looks enclosed."""

import numpy as np
from numpy.typing import NDArray

from game.render.colours import HAZARD, Colour, faded, mix
from game.render.gfx import mesh
from game.render.gfx.mesh import Floats, Vertices
from game.render.palettes import Palette
from game.render.world.land import masks
from game.render.world.land.earth import PER_TILE, Earth
from game.render.world.land.masks import Mask, Window, grown, shrunk
from game.render.world.land.plot import STENCIL_MARGIN, Plot
from game.render.world.land.survey import Pit

_PIT_FADE = 5.0  # tiles
_PIT_SPILL = 0.4  # tiles into each bank, to fill its rounded corners
_DUSK = 0.1, 0.5, 0.85, 1.0  # the darkness of each tile in from a cave's mouth
_TWILIGHT = 5  # tiles; none of the dusk is farther from the sky's neighbours
_SHADES = 100
_DARKEST = _SHADES * 0x01010101  # at all four corners


def cave_colour(palette: Palette) -> Colour:
    """Cooler than any earth, so that it reads as distance and not as a wall."""
    return mix(mix(palette.shade, palette.deep_water, 0.42), HAZARD, 0.25)


class CaveWalls:
    """The caves' back walls, which fade in from their mouths and end behind the ground."""

    def __init__(self, plot: Plot, earth: Earth) -> None:
        cells, palette = plot.cells, plot.survey.palette
        self._plot, self._is_filled = plot, earth.labels > 0
        self._colour = cave_colour(palette)
        self._paler = mix(self._colour, palette.near, 0.1)
        ours, outside = cells.window.place_of(plot.window), ~cells.solid & ~cells.caves
        near_cave, near_sky, is_dry = grown(cells.caves), grown(outside), ~shrunk(cells.wet)
        reached, steps = outside, np.zeros(outside.shape, np.intp)
        for _ in _DUSK[1:]:
            reached = grown(reached, diagonally=False) & ~cells.solid
            steps += ~reached
        self.deep: Mask = near_cave & is_dry & shrunk(cells.solid | ~reached) & ~near_sky

        # Far from the sky, all that shows is dark: even a crack that holds the middle of no cell.
        is_sunless = ~_spread(near_sky, _TWILIGHT)[ours] & plot.survey.level.has_down
        is_sunless &= near_cave[ours] | (plot.soil_cells[ours] == 0)
        shades = masks.enlarged(is_sunless, PER_TILE) * _DARKEST
        if (_spread(near_cave, 2)[ours] & ~is_sunless).any():
            dusk = _dusk(
                plot, np.take(_DUSK, steps) * cells.caves, _spread(near_cave, 2) & ~near_sky
            )
            shades = np.where(shades, shades, _packed(dusk))
        self._shades = shades * (~self._is_filled & masks.enlarged(is_dry[ours], PER_TILE))
        is_covered = (self._shades == _DARKEST) | self._is_filled
        self.opaque: Mask = masks.reduced(is_covered, PER_TILE) & ~earth.whole_tiles
        self._is_dark = (self._shades == _DARKEST) | masks.enlarged(self.opaque, PER_TILE)

    @property
    def shows(self) -> bool:
        return bool(self._shades.any())

    def walls(self) -> Vertices:
        return masks.painted(self._is_dark, self._plot.window, [self._colour])

    def mouths(self) -> Vertices:
        """Neighbours with the same four shades make one box."""
        found = masks.boxes(self._shades * ~self._is_dark)
        quads = mesh.boxes(found[:, :4] / PER_TILE + self._plot.window[:2] * 2, self._colour)
        quads[:, 7] = (found[:, 4:] >> np.array((0, 8, 16, 8, 24, 16)) & 255).ravel() / _SHADES
        return quads

    def pillars(self) -> tuple[Vertices, Vertices]:
        """Paler rock, far back, so that a large cave is not a blank: its boxes, and its edges."""
        cells, window, dark = self._plot.cells, self._plot.window, self.deep
        x, y = cells.window.cells()
        bulge = 0.3 * np.sin(y * 0.5 + x * 0.2)
        pattern = np.sin(x * 0.62 + 1.1 * np.sin(y * 0.33 + x * 0.1)) > 0.25 + bulge
        found = grown(shrunk(pattern & grown(dark) & shrunk(dark | cells.solid | cells.wet)))
        heights = masks.flowing(found, cells.window, window, 0.04)
        allowed = masks.reduced(self._is_dark | self._is_filled, PER_TILE // 2)
        whole, edges = masks.blot(heights, window, self._paler, allowed)
        return masks.painted(whole, window, [self._paler]), edges


def _dusk(plot: Plot, darkness: Floats, otherwise: Mask) -> Floats:
    """At the corners of quarter tiles. It seeps from the middle of each open cell, through the air
    alone, so that it ends at the true outline however thin a wall is."""
    window, cells = plot.window.widened(STENCIL_MARGIN), plot.cells
    is_air, there = ~plot.ground.corners(window, PER_TILE), cells.window.place_of(window)
    known, dusk = np.zeros((2, *is_air.shape), np.float32)
    middles = (slice(PER_TILE // 2, None, PER_TILE),) * 2
    known[middles], dusk[middles] = ~cells.solid[there] & is_air[middles], darkness[there]
    for _ in range(STENCIL_MARGIN * PER_TILE):  # each round leaves out the corners at the edge
        known *= is_air
        count, is_air = _sum_of_nine(known), is_air[1:-1, 1:-1]
        dusk, known = _sum_of_nine(dusk * known) / count.clip(1), count.clip(0, 1)
    unreached = masks.enlarged(otherwise[cells.window.place_of(plot.window.widened(1))], PER_TILE)
    ours = slice(PER_TILE, 1 - PER_TILE)
    return np.where(known, dusk * 1.06, unreached[ours, ours]).clip(0, 1)


def _sum_of_nine(values: NDArray[np.float32]) -> NDArray[np.float32]:
    rows = values[:-2] + values[1:-1] + values[2:]
    sums: NDArray[np.float32] = rows[:, :-2] + rows[:, 1:-1] + rows[:, 2:]
    return sums


def _packed(darkness: Floats) -> NDArray[np.int64]:
    """The shades at each cell's four corners, in one number."""
    at = np.round(darkness * _SHADES).astype(np.int64)
    return at[:-1, :-1] | at[:-1, 1:] << 8 | at[1:, :-1] << 16 | at[1:, 1:] << 24


def _spread(mask: Mask, tiles: int) -> Mask:
    for _ in range(tiles):
        mask = grown(mask)
    return mask


def pit_shadows(pits: list[Pit], window: Window, palette: Palette) -> Vertices:
    dark, parts = mix(palette.shade, HAZARD, 0.6), []
    for pit in pits:
        lip = pit.bank - min(2.0, pit.bank / 8)  # high enough to be in view from the bank
        left = max(window.left, pit.left - _PIT_SPILL)
        right = min(window.right, pit.right + _PIT_SPILL)
        if lip > window.bottom and left < right:
            heights = np.clip((window.bottom, lip - _PIT_FADE, lip), window.bottom, window.top)
            stops = {y: faded(dark, min(1.0, (lip - y) / _PIT_FADE)) for y in heights.tolist()}
            parts.append(mesh.upright(left, right, stops))
    return mesh.join(parts)
