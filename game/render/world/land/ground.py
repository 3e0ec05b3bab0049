"""The land's meshes, and the order in which they are drawn."""

import math
from collections.abc import Iterable
from functools import cached_property

import numpy as np

from game.level.model import Level
from game.level.outline import loops
from game.render.colours import ICE, WHITE, faded
from game.render.gfx import mesh
from game.render.gfx.cameras import CameraView
from game.render.gfx.canvas import Canvas
from game.render.gfx.gpu import BLENDED, BOXES, RIBBON, Shading, StaticMesh
from game.render.gfx.mesh import Vertices
from game.render.gfx.stamps import stamped
from game.render.palettes import Palette
from game.render.world.frame import Frame
from game.render.world.land import earth, hollows, ice
from game.render.world.land.borders import Border
from game.render.world.land.cells import Cells, shrunk
from game.render.world.land.decorations import Decorations


class Ground:
    def __init__(self, canvas: Canvas, level: Level, palette: Palette) -> None:
        self._canvas = canvas
        self._cells = cells = Cells(level)
        outlines, strata = loops(cells.grid), earth.strata(cells)
        self._borders = [Border(loop) for loop in outlines]
        caves = hollows.caves(cells) & level.has_down
        walls = hollows.CaveWalls(cells, caves, palette)
        decorations = Decorations(level, cells, palette, caves)
        self._cave_walls = [
            self._built([walls.walls()], BOXES),
            self._built([walls.pillars()], BOXES).as_garnish(),
        ]
        self._hollows = [
            self._built(walls.pillar_edges(), BLENDED).as_garnish(),
            self._built([walls.mouths()], BLENDED),
            stamped(canvas, decorations.cave_walls(walls.opaque)).as_garnish(),
            self._built(hollows.pits(cells, palette) if level.has_down else [], BLENDED),
        ]
        self._plants = stamped(canvas, decorations.plants())
        blocks, cut_cells = earth.fill(cells, strata, outlines, palette)
        self._blocks = self._built([blocks], BOXES)
        self._layers = [
            self._built([cut_cells, *earth.seams(strata, palette)], BLENDED),
            stamped(canvas, decorations.buried(strata)).as_garnish(),
            self._built((border.rind(cells, palette) for border in self._borders), RIBBON),
            self._built((part for b in self._borders for part in b.turf(cells, palette)), RIBBON),
            self._built([ice.sheets(cells, palette)], BOXES),
            self._built(ice.glints(cells, palette), BLENDED),
            self._built(ice.rims(cells, palette), RIBBON),
        ]
        hiding = shrunk(cells.blocks | cells.wet | walls.opaque)
        above = np.zeros_like(hiding[:1])
        self._skyline = (np.append(hiding, above, axis=0).argmin(axis=0) - cells.origin[1]).tolist()

    def hides_below(self, view: CameraView) -> float:
        """The height under which land, water or a cave hides the backdrop all across a view."""
        first = math.floor(view.x - view.reach[0]) + self._cells.origin[0]
        last = math.ceil(view.x + view.reach[0]) + self._cells.origin[0]
        is_inside = first >= 0 and last <= len(self._skyline)
        return float(min(self._skyline[first:last])) if is_inside else -math.inf

    def draw_hollows(self, frame: Frame) -> None:
        """The dark behind pits and caves, which goes under everything that moves."""
        if not frame.style.high_contrast:
            frame.canvas.static_alone(*self._cave_walls)
            for layer in self._hollows:
                frame.canvas.static(layer)

    def draw_plants(self, frame: Frame) -> None:
        if not frame.style.high_contrast:
            frame.canvas.animate_stamps(frame.idle_time, frame.world.leader.centre)
            frame.canvas.static(self._plants)

    def draw(self, frame: Frame) -> None:
        if frame.world.level.has_down:
            _draw_side_walls(frame)
        frame.canvas.static_alone(self._blocks)
        for layer in self._layers:
            frame.canvas.static(layer)
        if frame.style.high_contrast:
            frame.canvas.static(self._lines)

    @cached_property
    def _lines(self) -> StaticMesh:
        return self._built((border.line() for border in self._borders), RIBBON)

    def _built(self, parts: Iterable[Vertices], shading: Shading) -> StaticMesh:
        return StaticMesh(self._canvas.ctx, self._cells.placed(mesh.join(parts)), shading)


def _draw_side_walls(frame: Frame) -> None:
    """They are slick and as high as the sky, so they show as panes of ice."""
    view = frame.view
    for edge, side in ((0, -1), (frame.world.level.grid.width, 1)):
        if (view.x - edge) * side + view.reach[0] > 0.2:
            ends = view.y - view.reach[1], view.y + view.reach[1]
            stops = ((0, WHITE), (0.1, WHITE), (0.1, faded(ICE, 0.7)), (2.5, faded(ICE, 0)))
            rails = (mesh.rail([(edge + side * x, y) for y in ends], colour) for x, colour in stops)
            frame.canvas.triangles(mesh.between(*rails))
