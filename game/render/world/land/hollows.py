"""What lies behind the gaps in the ground, so that a pit looks deep and a cave looks enclosed."""

import numpy as np
from numpy.typing import NDArray

from game.render.colours import HAZARD, Colour, faded, mix
from game.render.gfx import mesh
from game.render.gfx.mesh import Floats, Vertices
from game.render.palettes import Palette
from game.render.world.land import masks
from game.render.world.land.earth import Earth
from game.render.world.land.masks import Mask, Window, grown, shrunk
from game.render.world.land.plot import PER_TILE, STENCIL_MARGIN, Plot
from game.render.world.land.surveying.survey import Pit

_PIT_FADE = 5.0  # tiles
_PIT_SPILL = 0.4  # tiles into each bank, to fill its rounded corners
_DUSK = 0.1, 0.5, 0.85, 1.0  # the darkness of each tile in from a cave's mouth
_TWILIGHT = 5  # tiles; none of the dusk is farther from the sky's neighbours
_STEPS = (0.34, 0.42), (0.62, 0.2), (0.9, 0.0)  # at a mouth: the dusk where each begins; its pallor
_FLARE = 2.6  # how much sooner they begin by the ground, which makes an arch of each


def cave_colour(palette: Palette) -> Colour:
    """Cooler than any earth, so that it reads as distance and not as a wall."""
    return mix(mix(palette.shade, palette.deep_water, 0.42), HAZARD, 0.25)


class CaveWalls:
    """The caves' back walls, which darken in steps from their mouths and end behind the ground."""

    def __init__(self, plot: Plot, earth: Earth) -> None:
        cells, palette = plot.cells, plot.survey.palette
        self._plot, self._is_filled = plot, earth.labels > 0
        self._colour = cave_colour(palette)
        self._paler = mix(self._colour, palette.near, 0.1)
        ours, outside = cells.window.place_of(plot.window), ~cells.solid & ~cells.caves
        near_cave, near_sky, is_dry = grown(cells.caves), grown(outside), ~shrunk(cells.pooled)
        reached, steps = outside, np.zeros(outside.shape, np.intp)
        for _ in _DUSK[1:]:
            reached = grown(reached, diagonally=False) & ~cells.solid
            steps += ~reached
        self.deep: Mask = near_cave & is_dry & shrunk(cells.solid | ~reached) & ~near_sky

        # Far from the sky, all that shows is dark: even a crack that holds the middle of no cell.
        is_sunless = ~_spread(near_sky, _TWILIGHT)[ours] & plot.survey.level.has_down
        is_sunless &= near_cave[ours] | (plot.soil_cells[ours] == 0)
        is_bare = ~self._is_filled & masks.enlarged(is_dry[ours], PER_TILE)
        is_lit = is_bare & ~masks.enlarged(is_sunless, PER_TILE)
        self._tones = [mix(self._colour, palette.near, pallor) for _, pallor in _STEPS]
        self._steps = (is_bare & ~is_lit) * np.int8(len(_STEPS))  # places in those, from 1
        self._edges: list[Vertices] = []
        if (_spread(near_cave, 2)[ours] & ~is_sunless).any():
            darkness = np.take(_DUSK, steps) * cells.caves
            dusk = _dusk(plot, darkness, _spread(near_cave, 2) & ~near_sky) * _arching(plot)
            for step, ((start, _), tone) in enumerate(zip(_STEPS, self._tones, strict=True), 1):
                whole, edges = masks.blot(dusk - start, plot.window, tone, is_lit)
                self._steps[whole] = step
                self._edges.append(edges)
        is_darkest = self._steps == len(_STEPS)
        is_covered = masks.reduced(is_darkest | self._is_filled, PER_TILE)
        self.opaque: Mask = is_covered & ~earth.whole_tiles
        self._is_dark = is_darkest | masks.enlarged(self.opaque, PER_TILE)

    @property
    def shows(self) -> bool:
        return bool(self._steps.any()) or any(map(len, self._edges))

    def walls(self) -> Vertices:
        steps = np.where(self._is_dark, len(_STEPS), self._steps)
        return masks.painted(steps, self._plot.window, self._tones)

    def mouths(self) -> Vertices:
        """The curves between one step and the next."""
        return mesh.join(self._edges)

    def pillars(self) -> tuple[Vertices, Vertices]:
        """Paler rock, far back, so that a large cave is not a blank: its boxes, and its edges."""
        cells, window, dark = self._plot.cells, self._plot.window, self.deep
        x, y = cells.window.cells()
        bulge = 0.3 * np.sin(y * 0.5 + x * 0.2)
        pattern = np.sin(x * 0.62 + 1.1 * np.sin(y * 0.33 + x * 0.1)) > 0.25 + bulge
        found = grown(shrunk(pattern & grown(dark) & shrunk(dark | cells.solid | cells.pooled)))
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


def _arching(plot: Plot) -> Floats:
    """What the dusk is multiplied by: a little over 1 in the open, and more beside the ground."""
    ground = plot.ground.corners(plot.window.widened(STENCIL_MARGIN), PER_TILE)
    x, y = plot.window.corners(PER_TILE)
    waver = 0.1 * (1 + np.sin(y * 1.1 + x * 0.9))
    gain: Floats = 1 + waver + _FLARE * masks.blurred(ground, STENCIL_MARGIN * PER_TILE + 1, 2)
    return gain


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
