"""The shaders, and the buffers that feed them."""

import bisect
from array import array
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from arcade.gl import Buffer, BufferDescription, Context, Program, Texture2D
from numpy.typing import NDArray
from PIL import Image
from pyglet import gl

from game.render.gfx.mesh import Vertices

_SHADERS = Path(__file__).with_name("shaders")
_ANY_WHOLE_ROWS = 4 * 8 * 11 * 12 * 13  # bytes; arcade wants a multiple of every layout's row
_MESH_LAYOUT = ("2f 2f 4f", ["position", "nudge", "colour"])
_SOFTWARE_RENDERERS = ("llvmpipe", "softpipe", "swiftshader", "software", "basic render")
_MIPMAPS = 4
_BAND = 24  # tiles; a static mesh is culled in bands of this height


@dataclass(frozen=True)
class Shading:
    """How a mesh's vertices are read and drawn."""

    program: str
    layout: tuple[str, list[str]]
    opaque: bool = False


BLENDED = Shading("mesh", _MESH_LAYOUT)
OPAQUE = Shading("mesh", _MESH_LAYOUT, opaque=True)
BOXES = Shading("boxes", _MESH_LAYOUT, opaque=True)  # only upright ones: the cheapest of all
BLOT = Shading("blot", ("2f 1f 3f", ["position", "height", "colour"]))
RIBBON = Shading("ribbon", ("2f 3f 4f 4f 3f", ["position", "place", "depths", "outer", "inner"]))
SHAPE = Shading("shape", ("4f 4f 4f", ["box", "style", "colour"]))
SPRITE = Shading("sprite", ("4f 4f 4f 1f", ["box", "region", "colour", "angle"]))
GLOW = Shading("glow", _MESH_LAYOUT)
WATERLINE = Shading("waterline", ("2f 2f", ["position", "water"]))
FALL = Shading("fall", ("2f 2f 4f 3f", ["position", "place", "shape", "state"]))
STAMP = Shading(
    "stamp", ("2f 2f 2f 4f 4f 1f", ["position", "arm", "texel", "colour", "motion", "phase"])
)


def is_software(renderer: str) -> bool:
    return any(name in renderer.lower() for name in _SOFTWARE_RENDERERS)


def load_program(ctx: Context, name: str) -> Program:
    vertex, fragment = (_SHADERS / f"{name}.glsl").read_text().split("// fragment")
    camera = (_SHADERS / "camera.glsl").read_text()
    version = "#version 330\n"
    return ctx.program(vertex_shader=version + camera + vertex, fragment_shader=version + fragment)


def add_mipmaps(texture: Texture2D, image: Image.Image) -> None:
    """Made here, because a software driver would first compile a shader to make them."""
    texture.use()
    levels = min(_MIPMAPS, min(image.size).bit_length() - 1)
    for level in range(1, levels + 1):
        image = image.resize((image.width // 2, image.height // 2), Image.Resampling.BOX)
        layout = gl.GL_RGBA8, *image.size, 0, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE
        gl.glTexImage2D(gl.GL_TEXTURE_2D, level, *layout, image.tobytes())
    gl.glTexParameteri(gl.GL_TEXTURE_2D, gl.GL_TEXTURE_MAX_LEVEL, levels)


class Stream:
    """A buffer that is filled again for every draw."""

    def __init__(self, ctx: Context, shading: Shading, of_quads: bool = False) -> None:
        """Each row is a vertex, or else a whole quad."""
        self.program, layout = load_program(ctx, shading.program), shading.layout
        self._buffer = ctx.buffer(reserve=_ANY_WHOLE_ROWS, usage="stream")
        self._quads = of_quads
        if of_quads:
            corners = ctx.buffer(data=array("f", [-1, -1, 1, -1, -1, 1, 1, 1]))
            content = [
                BufferDescription(corners, "2f", ["corner"]),
                BufferDescription(self._buffer, *layout, instanced=True),
            ]
            self._geometry = ctx.geometry(content, mode=ctx.TRIANGLE_STRIP)
        else:
            self._geometry = ctx.geometry([BufferDescription(self._buffer, *layout)])

    def draw(self, rows: NDArray[np.float32]) -> None:
        self._buffer.orphan(rows.nbytes)
        self._buffer.write(rows.tobytes())
        if self._quads:
            self._geometry.render(self.program, vertices=4, instances=len(rows))
        else:
            self._geometry.render(self.program, vertices=len(rows))


class SortedTriangles:
    """Sorted by place, so that those in view are a few runs."""

    def __init__(self, vertices: Vertices, margin: float = 0.0, band: float = _BAND) -> None:
        """`margin` is how far the shader may move a vertex. If it is infinite nothing is culled,
        and triangles that overlap keep their order."""
        self.data = b""
        self.count = len(vertices) // 3
        self.bands: list[_Band] = []
        if not self.count:
            return
        triangles = vertices.reshape(-1, 3, vertices.shape[1])
        first, second, third = (triangles[:, corner, :2].astype(float) for corner in range(3))
        low = np.minimum(np.minimum(first, second), third) - margin
        high = np.maximum(np.maximum(first, second), third) + margin
        bands = np.maximum(low[:, 1], -1e6) // band
        if bands.max() - bands.min() < 2:
            bands[:] = 0  # a second run would cost more than it saved
        order = np.lexsort((low[:, 0], bands))
        start = 0
        for run in np.split(order, np.flatnonzero(np.diff(bands[order])) + 1):
            lefts, rights = array("d", low[run, 0].tobytes()), np.maximum.accumulate(high[run, 0])
            bottom, top = float(low[run, 1].min()), float(high[run, 1].max())
            self.bands.append(_Band(start, bottom, top, lefts, array("d", rights.tobytes())))
            start += len(run)
        self.data = triangles.take(order, axis=0).astype(np.float32, copy=False).tobytes()


class StaticMesh:
    """Triangles that stay in one buffer from frame to frame. Only those in view are drawn."""

    def __init__(
        self, ctx: Context, vertices: Vertices, shading: Shading = BLENDED, margin: float = 0.0
    ) -> None:
        self.shading = shading
        self.is_garnish = self.is_detail = False
        self._ctx = ctx
        self._buffer: Buffer | None = None
        self._bands: list[tuple[int, _Band]] = []  # each with where its part begins
        self.hold([SortedTriangles(vertices, margin)])

    def as_garnish(self) -> "StaticMesh":
        """Mark it as something that a slow machine can go without."""
        self.is_garnish = True
        return self

    def as_detail(self) -> "StaticMesh":
        """Garnish that also goes with `Canvas.detail`. Stamps fade, and anything else just goes."""
        self.is_detail = True
        return self.as_garnish()

    def hold(self, parts: Sequence[SortedTriangles]) -> None:
        """In place of what it held. However many they are, they make one draw."""
        self._bands = []
        size = sum(len(part.data) for part in parts)
        if self._buffer:
            self._buffer.orphan(size or 1)
        elif size:
            self._buffer = self._ctx.buffer(reserve=size)
            layout = BufferDescription(self._buffer, *self.shading.layout)
            self._geometry = self._ctx.geometry([layout])
        start = offset = 0
        for part in parts:
            if self._buffer and part.count:
                self._buffer.write(part.data, offset)
                self._bands += [(start, band) for band in part.bands]
                start, offset = start + part.count, offset + len(part.data)

    def spans(self, left: float, bottom: float, right: float, top: float) -> list[range]:
        """The runs of triangles that may show inside a box."""
        spans = []
        for start, band in self._bands:
            if band.bottom < top and band.top > bottom:
                first, last = bisect.bisect(band.rights, left), bisect.bisect(band.lefts, right)
                if first < last:
                    spans.append(range(start + band.start + first, start + band.start + last))
        return spans

    def draw(self, program: Program, spans: list[range]) -> None:
        """arcade would make a draw of each span."""
        row = gl.GLint * len(spans)
        firsts, counts = (3 * span.start for span in spans), (3 * len(span) for span in spans)
        program.use()  # type: ignore[no-untyped-call]
        gl.glBindVertexArray(self._geometry.instance(program).glo)  # type: ignore[attr-defined]
        gl.glMultiDrawArrays(gl.GL_TRIANGLES, row(*firsts), row(*counts), len(spans))


@dataclass(frozen=True)
class _Band:
    start: int
    bottom: float
    top: float
    lefts: Sequence[float]  # of each triangle, ascending
    rights: Sequence[float]  # the farthest that any triangle up to this one reaches
