"""What lies behind the gaps in the ground, so that a pit looks deep and a cave looks enclosed."""

import numpy as np

from game.render.colours import HAZARD, Colour, faded, mix
from game.render.gfx import mesh
from game.render.gfx.mesh import NO_VERTICES, Vertices
from game.render.palettes import Palette
from game.render.world.land import masks
from game.render.world.land.masks import Mask, Window, grown, least_of_four, shrunk
from game.render.world.land.plot import Plot
from game.render.world.land.survey import Pit

_PIT_FADE = 5.0  # tiles
_PIT_SPILL = 0.4  # tiles into each bank, to fill its rounded corners
_DUSK = 4  # tiles in from its mouth by which a cave is fully dark


def cave_colour(palette: Palette) -> Colour:
    """Cooler than any earth, so that it reads as distance and not as a wall."""
    return mix(mix(palette.shade, palette.deep_water, 0.42), HAZARD, 0.25)


class CaveWalls:
    """The caves' back walls, which fade in from their mouths and reach behind the ground."""

    def __init__(self, plot: Plot, whole_tiles: Mask) -> None:
        cells, palette = plot.cells, plot.survey.palette
        self._plot, self._ours = plot, cells.window.place_of(plot.window)
        self._colour = cave_colour(palette)
        self._paler = mix(self._colour, palette.near, 0.1)
        inside, outside = cells.caves, ~cells.solid & ~cells.caves
        reached, darkness = outside, np.zeros(inside.shape, np.float32)
        for _ in range(_DUSK * bool(inside.any())):
            darkness += (inside & ~reached) / _DUSK
            reached = grown(reached) & ~cells.solid
        # At the corners of the cells: the least of the open cells that meet there.
        self._corners = least_of_four(np.pad(np.where(cells.solid, 1, darkness), 1, mode="edge"))
        near = grown(inside)
        if plot.survey.level.has_down:  # a crack may be too fine to hold the middle of any cell
            near[self._ours] |= ~whole_tiles & (plot.soil_cells[self._ours] == 0)
        covered = (inside | near & ~grown(outside)) & ~shrunk(cells.wet)
        self.opaque: Mask = covered & (least_of_four(self._corners) == 1)
        self._fading = covered & ~self.opaque
        self.deep: Mask = self.opaque & grown(inside)  # the same, whichever chunk asks

    def walls(self) -> Vertices:
        return masks.painted(self.opaque[self._ours], self._plot.window, [self._colour])

    def mouths(self) -> Vertices:
        spots = np.argwhere(self._fading[self._ours])[:, ::-1] + self._plot.window[:2]
        quads = mesh.boxes(np.concatenate((spots, spots + 1), axis=1), self._colour)
        darkness = self._plot.cells.window.sample(self._corners, quads[:, :2].astype(float))
        quads[:, 7] = darkness * (2 - darkness)
        return quads

    def pillars(self) -> tuple[Vertices, Vertices]:
        """Paler rock, far back, so that a large cave is not a blank: its boxes, and its edges."""
        cells, window, dark = self._plot.cells, self._plot.window, self.deep
        if not dark.any():
            return NO_VERTICES, NO_VERTICES
        x, y = cells.window.cells()
        bulge = 0.3 * np.sin(y * 0.5 + x * 0.2)
        pattern = np.sin(x * 0.62 + 1.1 * np.sin(y * 0.33 + x * 0.1)) > 0.25 + bulge
        found = grown(shrunk(pattern & grown(dark) & shrunk(dark | cells.solid | cells.wet)))
        heights = masks.flowing(found, cells.window, window, 0.04)
        allowed = masks.enlarged(self.opaque[self._ours], 2)
        whole, edges = masks.blot(heights, window, self._paler, allowed)
        return masks.painted(whole, window, [self._paler]), edges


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
