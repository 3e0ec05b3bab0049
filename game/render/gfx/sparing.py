"""Keeps a part of the screen, of any outline, from being drawn on: it is copied, and put back.

A stencil would do this, but it comes with a depth buffer, which slows every fill in software.
"""

import numpy as np
from arcade.gl import BufferDescription, Context, Texture2D
from pyglet import gl

from game.render.gfx.cameras import CameraView
from game.render.gfx.gpu import load_program
from game.render.gfx.mesh import Floats


class ScreenCopy:
    def __init__(self, ctx: Context) -> None:
        self.program = load_program(ctx, "spared")
        self._ctx = ctx
        self._texture: Texture2D = ctx.texture((1, 1))
        self._buffer = ctx.buffer(reserve=8, usage="stream")
        self._geometry = ctx.geometry([BufferDescription(self._buffer, "2f", ["position"])])

    def take(self, triangles: Floats, view: CameraView, viewport: tuple[int, ...]) -> bool:
        """Copy the box round them, unless it is off the screen."""
        corner, size = np.array(viewport[:2]), np.array(viewport[2:])
        cos, sin = np.cos(view.angle), np.sin(view.angle)
        offsets = (triangles.reshape(-1, 2) - (view.x, view.y)) @ ((cos, -sin), (sin, cos))
        pixels = offsets * size / (view.width, view.height) + size / 2
        low, high = (pixels.min(axis=0) - 1).clip(0, size), (pixels.max(axis=0) + 2).clip(0, size)
        x, y = (corner + low.astype(int)).tolist()
        width, height = (high.astype(int) - low.astype(int)).tolist()
        if not (width and height):
            return False
        if self._texture.size != (needed := tuple((corner + size).tolist())):
            self._texture = self._ctx.texture(needed)
        self._texture.use()
        gl.glCopyTexSubImage2D(gl.GL_TEXTURE_2D, 0, x, y, x, y, width, height)
        return True

    def put_back(self, triangles: Floats) -> None:
        data = triangles.astype(np.float32).tobytes()
        self._buffer.orphan(len(data))
        self._buffer.write(data)
        self._texture.use()
        gl.glDisable(gl.GL_BLEND)
        self._geometry.render(self.program, vertices=3 * len(triangles))
        gl.glEnable(gl.GL_BLEND)
