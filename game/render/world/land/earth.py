"""The body of the ground: strata that follow its surface, planets' faces and slick patches.

It is painted in quarter tiles that lie wholly inside the outlines. The rind covers the rest.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import shapely

from game.level.ground import regions
from game.render.colours import Colour, mix
from game.render.gfx import mesh
from game.render.gfx.mesh import Floats, Vertices
from game.render.palettes import UNDERGROUND
from game.render.work import Work
from game.render.world.land import masks
from game.render.world.land.markings import face_of
from game.render.world.land.masks import Labels, Mask, Window, grown, shrunk
from game.render.world.land.plot import PER_TILE, Plot, Stencil
from game.render.world.land.surveying.soils import TONES, face_colours
from game.render.world.planets.looks import Markings

# The labels of the strata under the first: among the earth's colours, and among the glaze's.
_DEEP_TONES, _DEEP_SLICK_TONES = (2, 3), (3, 5)


@dataclass(frozen=True)
class Earth:
    labels: Labels  # of each quarter tile: places in `colours`, from 1
    boxes: Vertices
    seams: Vertices  # the curves between one colour and the next
    slick_ends: Vertices  # go over the rind, which would cut them to shards

    @property
    def whole_tiles(self) -> Mask:
        return masks.reduced(self.labels > 0, PER_TILE)


def colours_of(plot: Plot) -> list[Colour]:
    """The colours of each soil, and last those of the glaze."""
    survey = plot.survey
    padded = ((soil.strata * TONES)[:TONES] for soil in survey.soils)
    glaze = face_colours(survey.glaze.body, mix(survey.glaze.body, survey.glaze.coat, 0.6))
    return [colour for strata in (*padded, glaze) for colour in strata]


def earth_of(plot: Plot) -> Work[Earth]:
    window, colours = plot.window, colours_of(plot)
    filled = masks.least_of_four(plot.ground.corners(window, PER_TILE))
    labels = filled.astype(np.int8)
    seams: list[tuple[int, Vertices]] = []

    def paint(heights: Floats, label: int) -> None:
        if heights.max() <= 0:
            return
        times = len(filled) // (len(heights) - 1)
        allowed = masks.reduced(filled, times)
        whole, seam = masks.blot(heights, window, colours[label - 1], allowed)
        labels[masks.enlarged(whole, times)] = label
        seams.append((label, seam))

    def paint_face(soil: int, patch: Floats, markings: Markings, first: int) -> Work[None]:
        for tone, heights in enumerate(face_of(plot, soil, markings) if patch.max() > 0 else (), 2):
            yield
            paint(np.minimum(heights, patch * 4), first + tone)

    yield
    for tone, heights in _strata(plot, is_slick=False) if filled.any() else ():
        paint(heights, tone)
    soils, patches = plot.survey.soils, {}
    for soil in plot.planets if filled.any() else ():
        yield
        patches[soil] = patch = _patch(plot, plot.planets[soil])
        paint(patch, 1 + TONES * soil)
        yield from paint_face(soil, patch, soils[soil].markings, TONES * soil)
    ends = mesh.NO_VERTICES
    if plot.slick:
        yield
        slick, clear, ends = _slick_patch(plot, plot.slick)
        paint(slick, 1 + TONES * len(soils))
        for tone, heights in _strata(plot, is_slick=True):
            paint(heights, tone + TONES * len(soils))
        for soil, patch in patches.items():
            yield from paint_face(soil, np.minimum(patch, clear), "glints", TONES * len(soils))
    yield
    showing = (_unburied(seam, label, labels, window) for label, seam in seams)
    return Earth(labels, masks.painted(labels, window, colours), mesh.join(showing), ends)


def silhouette(plot: Plot) -> Vertices:
    """All of the ground as it is drawn, for light to fall on. Only a cave has such light."""
    if plot.survey.level.world not in UNDERGROUND:
        return mesh.NO_VERTICES
    loops, whole = plot.outlines, regions.NOWHERE
    for loop in np.split(loops.points, np.flatnonzero(np.diff(loops.loop)) + 1):
        if len(loop) > 2:
            inside = shapely.make_valid(shapely.Polygon(loop).simplify(0.01), method="structure")
            whole = whole.symmetric_difference(shapely.MultiPolygon(regions.pieces(inside)))
    if (whole := regions.clipped(whole, plot.window)).is_empty:
        return mesh.NO_VERTICES
    return mesh.rail(regions.triangles(whole).reshape(-1, 2), 0.0)


def _unburied(seam: Vertices, label: int, labels: Labels, window: Window) -> Vertices:
    """Seams are drawn after all the boxes, so one must keep off those that were painted later."""
    quads = seam.reshape(-1, 6, seam.shape[1])
    x, y = ((quads[:, 0, :2] - window[:2]) * PER_TILE).astype(np.intp).T
    kept: Vertices = quads[labels[y, x] <= label]
    return kept.reshape(-1, seam.shape[1])


def _strata(plot: Plot, is_slick: bool) -> Iterator[tuple[int, Floats]]:
    """Of plain or of slick ground: the tone and the heights of each stratum under the first."""
    if is_slick and not plot.survey.geology.has_slick_strata:
        return
    inner = plot.cells.solid & (plot.soil_cells == 0) & (plot.slick_cells == is_slick)
    x, y = plot.cells.window.cells()
    depths, tones = plot.survey.geology.strata, _DEEP_SLICK_TONES if is_slick else _DEEP_TONES
    for depth in range(1, depths[-1] + 1):
        inner = shrunk(inner, diagonally=depth % 2 == 1)
        if depth in depths and inner.any():
            dips = np.sin(x * 0.37 + depth) + np.sin(x * 0.13 + y * 0.45) > 0.4
            cells = grown(shrunk(np.where(dips, shrunk(inner), inner)))
            heights = masks.flowing(cells, plot.cells.window, plot.window, 0.05)
            yield tones[depths.index(depth)], heights


def _slick_patch(plot: Plot, slick: Stencil) -> tuple[Floats, Floats, Vertices]:
    """Its heights, which bulge to a round tongue where it ends; the heights of the part that is
    clear of those ends; and their triangles."""
    window = plot.window
    solid = plot.ground.corners(window.widened(1), PER_TILE)
    # Grown, since the ground is drawn a little proud of it.
    marked = grown(slick.corners(window.widened(2), PER_TILE))[
        PER_TILE:-PER_TILE, PER_TILE:-PER_TILE
    ]
    ground, rough = masks.blurred(solid, 5, 2), masks.blurred(solid & ~marked, 5, 2)
    heights = _patch(plot, slick) + 0.17 - 0.3 * (1 - ground)
    fine = plot.ground.corners(window.widened(1), 2 * PER_TILE)[6:-6, 6:-6]
    inside_line = masks.blurred(fine, 5, 1)[::2, ::2] - 0.72
    shown = np.minimum(heights, inside_line)
    is_end = ~masks.least_of_four((rough == 0) | (ground == 1)) & ~masks.least_of_four(shown <= 0)
    return heights, 0.5 - 40 * rough, masks.blot_in(is_end, shown, window, plot.survey.glaze.body)


def _patch(plot: Plot, region: Stencil) -> Floats:
    """Heights that are over zero where most of the ground nearby is in a region. So a patch meets
    the surface where the region does, and is round and a little lumpy under it."""
    marked, ground = (it.corners(plot.window.widened(1), PER_TILE) for it in (region, plot.ground))
    share = masks.blurred(marked & ground, 5, 2) / masks.blurred(ground, 5, 2).clip(1e-6)
    x, y = plot.window.corners(PER_TILE)
    lumps = np.sin(x * 1.9 + 1.3 * np.sin(y * 0.9)) + np.sin(y * 2.3 + 1.1 * np.sin(x * 0.7))
    heights: Floats = share - 0.4 + 0.09 * lumps
    return heights
