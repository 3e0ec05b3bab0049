"""A last coat of light over the whole picture, for when a GPU is drawing it."""

import numpy as np

from game.render.colours import INK, faded
from game.render.gfx import mesh
from game.render.gfx.cameras import HEIGHT, UI_VIEW, WIDTH
from game.render.gfx.canvas import Canvas
from game.render.gfx.gpu import StaticMesh
from game.render.palettes import Palette


class GlowAndVignette:
    def __init__(self, canvas: Canvas, palette: Palette) -> None:
        middle = np.array((WIDTH, HEIGHT)) / 2
        stops = ((0.85, 0.0), (1.15, 0.07), (1.5, 0.26))
        rails = (mesh.rail(middle + mesh.circle(48) * middle * r, faded(INK, a)) for r, a in stops)
        vignette = mesh.between(*rails, closed=True)
        glow = {HEIGHT * 0.55: faded(palette.sun, 0), HEIGHT: faded(palette.sun, 0.06)}
        self._coats = [StaticMesh(canvas.ctx, c) for c in (mesh.upright(0, WIDTH, glow), vignette)]

    def draw(self, canvas: Canvas) -> None:
        canvas.use_camera(UI_VIEW)
        for coat in self._coats:
            canvas.static(coat)
