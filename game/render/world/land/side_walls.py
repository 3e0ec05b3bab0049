"""The map's two sides. They are slick and as high as the sky, so they show as posts of glaze."""

import numpy as np

from game.render.colours import INK, mix
from game.render.gfx.canvas import Canvas
from game.render.gfx.gpu import RIBBON, StaticMesh
from game.render.gfx.ribbon import PERIOD, Ribbon
from game.render.palettes import Glaze
from game.render.world.frame import Frame

_WIDTH, _LINE = 1.1, 0.075  # tiles
_CLEARANCE = 0.04  # tiles; keeps its smoothed edge off the map
_BULGE = 2.5  # tiles from each to the next
_REPEAT = PERIOD * _BULGE
_HEIGHTS = np.arange(-4, 5) * _REPEAT  # past the top and the bottom of any view


class SideWalls:
    def __init__(self, canvas: Canvas, glaze: Glaze) -> None:
        dark, pale = mix(glaze.coat, INK, 0.7), mix(glaze.coat, glaze.shine, 0.45)
        ribbons = (
            (_WIDTH, -1, Ribbon(dark, pale, _LINE, _WIDTH / 2)),
            (0.0, 1, Ribbon(dark, glaze.coat, _LINE, _WIDTH * 0.5, scallop=abs(glaze.hem))),
            (0.22, 1, Ribbon(glaze.shine, glaze.shine, 0.0, -0.07, scallop=0.24)),
        )
        parts = [
            ribbon.laid(
                np.stack(np.broadcast_arrays(x, _HEIGHTS), axis=1),
                _HEIGHTS / _BULGE,
                np.array((way, 0.0)),
            )
            for x, way, ribbon in ribbons
        ]
        self._post = StaticMesh(canvas.ctx, np.concatenate(parts), RIBBON, margin=np.inf)

    def draw(self, frame: Frame) -> None:
        view = frame.view
        for edge, side in (0, -1), (frame.world.level.grid.width, 1):
            if (view.x - edge) * side + view.reach[0] > 0:
                y = round(view.y / _REPEAT) * _REPEAT
                with frame.canvas.placed(edge + side * _CLEARANCE, y, angle=np.pi * (side < 0)):
                    frame.canvas.static(self._post)
