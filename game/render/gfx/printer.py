"""Copies pictures, or parts of them, straight to the screen, whatever the camera."""

from typing import NamedTuple

import numpy as np
from arcade.gl import BufferDescription, Context, Texture2D

from game.render.gfx.gpu import load_program
from game.render.gfx.occlusion import Box

_CORNERS = [(0, 1), (2, 1), (0, 3), (2, 1), (2, 3), (0, 3)]  # of two triangles, as sides of a box


class Print(NamedTuple):
    texture: Texture2D
    whole: Box
    parts: list[Box]  # only these are drawn


class Printer:
    def __init__(self, ctx: Context) -> None:
        self._program = load_program(ctx, "print")
        self._buffer = ctx.buffer(reserve=16, usage="stream")
        layout = BufferDescription(self._buffer, "2f 2f", ["position", "texel"])
        self._geometry = ctx.geometry([layout])

    def draw(self, prints: list[Print], screen: tuple[int, int]) -> None:
        rows = np.array([part + each.whole for each in prints for part in each.parts], np.float32)
        corners, top_left, bottom_right = rows[:, _CORNERS], rows[:, [(4, 7)]], rows[:, [(6, 5)]]
        vertices = np.dstack((corners, (corners - top_left) / (bottom_right - top_left)))
        self._buffer.orphan(vertices.nbytes)
        self._buffer.write(vertices.tobytes())
        self._program["screen"], first = screen, 0
        for each in prints:
            count = len(each.parts) * len(_CORNERS)
            each.texture.use()
            self._geometry.render(self._program, first=first, vertices=count)
            first += count
