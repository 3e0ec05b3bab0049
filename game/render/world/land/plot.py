"""The ground in and round one chunk, from which each of its layers is made."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.level.ground.regions import Region
from game.render.gfx.mesh import Floats
from game.render.work import Work
from game.render.world.land import contours
from game.render.world.land.contours import Loops
from game.render.world.land.masks import Labels, Mask, Window
from game.render.world.land.surveying.survey import Cells, Pit, Survey

PER_TILE = 4  # of the cells in which it is painted
CELL_MARGIN = 12  # tiles; as far as the surface bears on the strata, or a cave's mouth on its walls
OUTLINE_MARGIN = 4  # as far as a corner bears on the border beside it
STENCIL_MARGIN = 2
_PLANET_MARGIN = 5  # more, as far as its outline bears on its markings
_SOFT_MARGIN = 7  # as far as one bears on the plants under it
_PROUD = 0.05  # tiles


class Stencil:
    """Loops as a fine lattice of points in and round a chunk, which is quick to ask."""

    PER_TILE = 8

    def __init__(self, loops: Loops, chunk: Window) -> None:
        self._window = chunk.widened(STENCIL_MARGIN)
        self.inside = contours.enclosed(loops, *self._window.corners(self.PER_TILE))

    def corners(self, window: Window, per_tile: int) -> Mask:
        """Which of those of a window's cells are inside."""
        rows, columns = (
            slice(a.start * self.PER_TILE, a.stop * self.PER_TILE + 1, self.PER_TILE // per_tile)
            for a in self._window.place_of(window)
        )
        return self.inside[rows, columns]

    def probed(self, points: Floats, way: Floats, depths: Floats) -> Mask:
        """By depth and point: whether it is inside, that far along its way."""
        starts = (points - self._window[:2]).T[:, None] * self.PER_TILE + 0.4871
        places = starts + way.T[:, None] * (depths[:, None] * self.PER_TILE)
        x, y = places.astype(np.intp).clip(0, len(self.inside) - 1)
        inside: Mask = self.inside[y, x]
        return inside


@dataclass(frozen=True)
class Plot:
    survey: Survey
    window: Window  # the chunk itself
    cells: Cells
    slick_cells: Mask
    soil_cells: Labels  # places in the survey's `soils`
    outlines: Loops  # as they are drawn
    ground: Stencil
    slick: Stencil | None
    planets: dict[int, Stencil]  # by soil
    pits: list[Pit]
    softs: list[Region]  # which plants keep out of

    @property
    def fingerprint(self) -> int:
        """Of all that bears on how the chunk looks."""
        level, cells = self.survey.level, self.cells
        arrays: list[NDArray[Any]] = [
            cells.solid,
            cells.wet,
            cells.pooled,
            cells.caves,
            cells.codes,
            self.slick_cells,
        ]
        arrays += self.soil_cells, self.outlines.points.round(5) + 0.0
        arrays += (it.inside for it in (self.slick, *self.planets.values()) if it)
        setting = level.name, level.world, level.light, level.has_down
        return hash((*setting, *self.pits, *self.softs, *(array.tobytes() for array in arrays)))


def plot_of(survey: Survey, window: Window) -> Work[Plot]:
    wide = window.widened(CELL_MARGIN)
    cells = yield from survey.cells(wide)
    x, y = wide.cells()
    slick, slick_cells = None, np.zeros(wide.shape, bool)
    if not (region := survey.terrain.slick_within(wide)).is_empty:
        yield
        loops = contours.loops_of(region)
        slick, slick_cells = Stencil(loops, window), contours.enclosed(loops, x + 0.5, y + 0.45)
    planets, soils = {}, np.zeros(wide.shape, np.int8)
    for soil, region in survey.planets(wide).items():
        yield
        planets[soil] = Stencil(loops := contours.loops_of(region), window.widened(_PLANET_MARGIN))
        soils[contours.enclosed(loops, x + 0.5, y + 0.45)] = soil
    yield
    region = survey.ground(window.widened(OUTLINE_MARGIN))
    yield
    arcs = contours.rounded(region)
    outlines = Loops(arcs.points + arcs.outward * _proud(arcs.outward), arcs.loop, arcs.outward)
    ground, pits = Stencil(outlines, window), survey.pits(window.widened(1))
    softs = survey.softs(window.widened(_SOFT_MARGIN))
    return Plot(
        survey, window, cells, slick_cells, soils, outlines, ground, slick, planets, pits, softs
    )


def _proud(outward: Floats) -> Floats:
    """How far outside its colliders the land is drawn: a little, which offsets the rounding of
    corners, but not at all on a floor, where the jelly would seem to sink."""
    distance: Floats = _PROUD * (1 - np.maximum(0, outward[:, 1:]) ** 8)
    return distance
