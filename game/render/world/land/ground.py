"""The land on the screen: one mesh for each layer, which holds that of every chunk in view."""

import math

import numpy as np

from game.level.ground.regions import Box
from game.level.model import Level
from game.render.gfx import mesh
from game.render.gfx.cameras import CameraView
from game.render.gfx.canvas import Canvas
from game.render.gfx.gpu import BLENDED, BLOT, BOXES, GLOW, RIBBON, STAMP, StaticMesh
from game.render.palettes import glaze_of
from game.render.world.frame import Frame
from game.render.world.land.chunk import Chunk, Layer
from game.render.world.land.chunks import Chunks
from game.render.world.land.masks import Window
from game.render.world.land.side_walls import SideWalls
from game.render.world.limelight import noticed

_SHADINGS = (
    (BOXES, (Layer.CAVE_WALLS, Layer.PILLARS, Layer.EARTH)),
    (BLOT, (Layer.PILLAR_EDGES, Layer.CAVE_MOUTHS, Layer.SEAMS, Layer.SLICK_ENDS)),
    (BLENDED, (Layer.PITS,)),
    (STAMP, (Layer.CAVE_STONES, Layer.PLANTS, Layer.SPIKES, Layer.BRIGHT_SPIKES, Layer.BURIED)),
    (STAMP, (Layer.HALOS,)),
    (GLOW, (Layer.SILHOUETTE,)),
    (RIBBON, (Layer.RIND, Layer.TURF, Layer.GLAZE, Layer.GLEAMS)),
)
_GARNISH, _DETAIL = (Layer.PILLARS, Layer.PILLAR_EDGES), (Layer.CAVE_STONES, Layer.BURIED)


class Ground:
    def __init__(self, canvas: Canvas, level: Level) -> None:
        self.chunks = Chunks(level, canvas.regions)
        self._canvas, self._side_walls = canvas, SideWalls(canvas, glaze_of(level))
        self._meshes = {
            layer: StaticMesh(canvas.ctx, mesh.NO_VERTICES, shading)
            for shading, layers in _SHADINGS
            for layer in layers
        }
        for layer in _GARNISH:
            self._meshes[layer].as_garnish()
        for layer in _DETAIL:
            self._meshes[layer].as_detail()
        self._lines = StaticMesh(canvas.ctx, mesh.NO_VERTICES, RIBBON)
        self._shown: list[Chunk] = []
        self._lined: list[Chunk] = []

    def show(self, view: CameraView) -> None:
        """Call before drawing any of it."""
        if (chunks := self.chunks.in_view(view)) == self._shown:
            return
        self._shown = chunks
        for layer, held in self._meshes.items():
            held.hold([chunk.layers[layer] for chunk in chunks if layer in chunk.layers])
        self._window = Window(*chunks[0].window[:2], *chunks[-1].window[2:])
        self._hiding = np.zeros(self._window.shape, bool)
        for chunk in chunks:
            self._hiding[self._window.place_of(chunk.window)] = chunk.hiding

    def leaves_open(self, view: CameraView) -> Box:
        """Outside this, land, water or a cave hides all of the backdrop that is in a view."""
        across, up = view.reach
        low, high = (view.x - across, view.y - up), (view.x + across, view.y + up)
        seen = Window(*map(math.floor, low), *map(math.ceil, high))
        is_hidden = self._hiding[self._window.place_of(seen)]
        (left, right), (bottom, top) = (
            _ends(np.logical_and.reduce(is_hidden, axis).tolist()) for axis in (0, 1)
        )
        return seen.left + left, seen.bottom + bottom, seen.right - right, seen.top - top

    def draw_hollows(self, frame: Frame) -> None:
        """The dark behind pits and caves, which goes under everything that moves."""
        if not frame.style.high_contrast:
            frame.canvas.static_alone(self._meshes[Layer.CAVE_WALLS], self._meshes[Layer.PILLARS])
            self._draw(Layer.PILLAR_EDGES, Layer.CAVE_MOUTHS, Layer.CAVE_STONES, Layer.PITS)

    def draw_plants(self, frame: Frame) -> None:
        if not frame.style.high_contrast:
            brushers = [jelly.centre for jelly in noticed(frame.world)]
            frame.canvas.animate_stamps(frame.idle_time, brushers)
            self._draw(Layer.PLANTS)

    def draw_spikes(self, frame: Frame) -> None:
        self._draw(Layer.BRIGHT_SPIKES if frame.style.high_contrast else Layer.SPIKES)

    def draw(self, frame: Frame) -> None:
        if frame.world.level.has_down:
            self._side_walls.draw(frame)
        frame.canvas.static_alone(self._meshes[Layer.EARTH])
        self._draw(Layer.SEAMS, Layer.BURIED, Layer.RIND, Layer.SLICK_ENDS)
        self._draw(Layer.TURF, Layer.GLAZE, Layer.GLEAMS)
        if frame.style.high_contrast:
            if self._lined is not self._shown:
                self._lined = self._shown
                self._lines.hold([chunk.line for chunk in self._shown])
            frame.canvas.static(self._lines)
        else:
            self._draw(Layer.HALOS)

    @property
    def shows_caves(self) -> bool:
        return any(Layer.CAVE_WALLS in chunk.layers for chunk in self._shown)

    @property
    def silhouette(self) -> StaticMesh:
        """Of the ground in view. It is empty unless the level is underground."""
        return self._meshes[Layer.SILHOUETTE]

    def _draw(self, *layers: Layer) -> None:
        for layer in layers:
            self._canvas.static(self._meshes[layer])


def _ends(marks: list[bool]) -> tuple[float, float]:
    """How many are marked at each end, or minus infinity for none, so that nothing is cut off."""
    first, last = ([*run, False].index(False) or -math.inf for run in (marks, marks[::-1]))
    return first, last
