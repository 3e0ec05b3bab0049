"""The shaders, and the buffers that feed them."""

from array import array
from pathlib import Path

import numpy as np
from arcade.gl import BufferDescription, Context, Geometry, Program
from numpy.typing import NDArray

from game.render.mesh import Vertices

_SHADERS = Path(__file__).with_name("shaders")
_ANY_WHOLE_ROWS = 4 * 8 * 12 * 13  # bytes; arcade wants a multiple of every layout's row
_MESH_LAYOUT = ("2f 2f 4f", ["position", "nudge", "colour"])


def load_program(ctx: Context, name: str) -> Program:
    vertex, fragment = (_SHADERS / f"{name}.glsl").read_text().split("// fragment")
    view = (_SHADERS / "view.glsl").read_text()
    return ctx.program(
        vertex_shader=f"#version 330\n{view}{vertex}", fragment_shader=f"#version 330\n{fragment}"
    )


class Stream:
    """A buffer that is filled again for every draw."""

    def __init__(self, ctx: Context, program: str, layout: tuple[str, list[str]] | None) -> None:
        """With a layout, each row is a quad; with none, each is a mesh vertex."""
        self.program = load_program(ctx, program)
        self._buffer = ctx.buffer(reserve=_ANY_WHOLE_ROWS, usage="stream")
        self._quads = layout is not None
        if layout:
            corners = ctx.buffer(data=array("f", [-1, -1, 1, -1, -1, 1, 1, 1]))
            content = [
                BufferDescription(corners, "2f", ["corner"]),
                BufferDescription(self._buffer, *layout, instanced=True),
            ]
            self._geometry = ctx.geometry(content, mode=ctx.TRIANGLE_STRIP)
        else:
            self._geometry = ctx.geometry([BufferDescription(self._buffer, *_MESH_LAYOUT)])

    def draw(self, rows: NDArray[np.float32]) -> None:
        self._buffer.orphan(rows.nbytes)
        self._buffer.write(rows.tobytes())
        if self._quads:
            self._geometry.render(self.program, vertices=4, instances=len(rows))
        else:
            self._geometry.render(self.program, vertices=len(rows))


class StaticMesh:
    """Triangles that never change, sorted by x so that only those in view are drawn."""

    def __init__(self, ctx: Context, vertices: Vertices) -> None:
        triangles = vertices.reshape(-1, 3, 8)
        lefts, rights = triangles[:, :, 0].min(axis=1), triangles[:, :, 0].max(axis=1)
        order = np.argsort(lefts, kind="stable")
        self._lefts = lefts[order].astype(float)
        self._rights = np.maximum.accumulate(rights[order]).astype(float)
        self._geometry: Geometry | None = None
        if len(vertices):
            buffer = ctx.buffer(data=triangles[order].tobytes())
            self._geometry = ctx.geometry([BufferDescription(buffer, *_MESH_LAYOUT)])

    def draw(self, program: Program, left: float, right: float) -> None:
        first, last = int(self._rights.searchsorted(left)), int(self._lefts.searchsorted(right))
        if self._geometry and last > first:
            self._geometry.render(program, first=3 * first, vertices=3 * (last - first))
