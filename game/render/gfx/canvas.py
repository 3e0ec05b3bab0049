"""What everything draws on. Calls of one kind in a row are batched into one draw."""

import contextlib
import functools
import math
import struct
from collections import OrderedDict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

import numpy as np
from arcade.gl import Context, Program, Texture2D
from numpy.typing import NDArray
from PIL import Image
from pyglet import gl

from game.level.grid import Point
from game.render.colours import WHITE, Colour
from game.render.gfx import lettering
from game.render.gfx.atlas import Atlas
from game.render.gfx.gpu import StaticMesh, Stream, add_mipmaps, is_software, load_program
from game.render.gfx.mesh import Vertices, between, rail

WIDTH, HEIGHT = 1280, 720  # the screen in layout units, whatever its real size
_KEPT_TEXTS = 160
_SMALL_SCREEN = 900  # pixels high; up to this, sprites at half size are as sharp
_UNCLIPPED: tuple[float, ...] = -1, -1, 1, 1  # left, bottom, right and top, in half screens

Align = Literal["left", "centre", "right"]


@dataclass(frozen=True)
class View:
    """The part of a plane that fills the screen."""

    x: float
    y: float
    height: float
    angle: float = 0.0

    @property
    def width(self) -> float:
        return self.height * WIDTH / HEIGHT

    @functools.cached_property
    def reach(self) -> Point:
        """How far from its middle the view extends, along x and along y."""
        cos, sin = abs(math.cos(self.angle)), abs(math.sin(self.angle))
        return (cos * self.width + sin * self.height) / 2, (
            sin * self.width + cos * self.height
        ) / 2

    def sees(self, x: float, y: float, margin: float) -> bool:
        across, up = self.reach
        return abs(x - self.x) < across + margin and abs(y - self.y) < up + margin

    def is_crossed_by_circle(self, x: float, y: float, radius: float) -> bool:
        (across, up), dx, dy = self.reach, abs(x - self.x), abs(y - self.y)
        nearest = math.hypot(max(0.0, dx - across), max(0.0, dy - up))
        return nearest - 0.2 < radius < math.hypot(dx + across, dy + up) + 0.2

    def seen_from(self, x: float, y: float, angle: float, scale: float) -> "View":
        """The same view in the units of something at a place, turned and enlarged."""
        cos, sin, dx, dy = math.cos(angle), math.sin(angle), self.x - x, self.y - y
        x, y = (dx * cos + dy * sin) / scale, (dy * cos - dx * sin) / scale
        return View(x, y, self.height / scale, self.angle - angle)

    def from_screen(self, x: float, y: float) -> Point:
        scale, cos, sin = self.height / HEIGHT, math.cos(self.angle), math.sin(self.angle)
        x, y = (x - WIDTH / 2) * scale, (y - HEIGHT / 2) * scale
        return self.x + x * cos - y * sin, self.y + x * sin + y * cos


SCREEN = View(WIDTH / 2, HEIGHT / 2, HEIGHT)


class Canvas:
    def __init__(self, ctx: Context) -> None:
        self.ctx = ctx
        self.is_software = is_software(ctx.info.RENDERER)
        self.view = SCREEN
        self.is_spare = False
        self._pixels_high = HEIGHT
        self._meshes = Stream(ctx, "mesh", None)
        self._shapes = Stream(ctx, "shape", ("4f 4f 4f", ["box", "style", "colour"]))
        self._sprites = Stream(ctx, "sprite", ("4f 4f 4f 1f", ["box", "region", "colour", "angle"]))
        self._programs = {name: load_program(ctx, name) for name in ("boxes", "ribbon", "stamp")}
        self._programs["mesh"] = self._meshes.program
        self._packing, self._reduction = Atlas(), 2
        self.regions = self._packing.regions
        self._atlas = self.texture(self._packing.sheet(self._reduction))
        self._texts: OrderedDict[tuple[str, int], tuple[Texture2D, int]] = OrderedDict()
        self._views_sent: dict[Program, View] = {}
        self._screen: tuple[int, ...] | None = None  # the viewport, asked for once a frame
        self._clip = _UNCLIPPED
        self._pending: Stream | None = None
        self._rows: list[tuple[float, ...]] = []
        self._triangles: list[Vertices] = []

    def begin(self, pixels_high: int) -> None:
        self._pixels_high = pixels_high
        if pixels_high > _SMALL_SCREEN and self._reduction > 1:
            self._reduction, self._atlas = 1, self.texture(self._packing.sheet(1))
        for stream in (self._meshes, self._shapes):
            stream.program["pixels_high"] = pixels_high
        self._screen = None
        self.ctx.enable_only(self.ctx.BLEND)
        self.ctx.blend_func = self.ctx.ONE, self.ctx.ONE_MINUS_SRC_ALPHA
        self.view = SCREEN

    @property
    def pixel(self) -> float:
        """The size of one, in the units of the present view."""
        return self.view.height / self._pixels_high

    def look(self, view: View) -> None:
        self.flush()
        self.view = view

    def box(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        colour: Colour,
        *,
        radius: float = 0.0,
        angle: float = 0.0,
        outline: float = 0.0,
        blur: float = 0.0,
    ) -> None:
        self._switch_to(self._shapes)
        radius = min(radius, width / 2, height / 2)
        self._rows.append((x, y, width / 2, height / 2, radius, angle, outline, blur, *colour))

    def disc(
        self, x: float, y: float, radius: float, colour: Colour, outline: float = 0, blur: float = 0
    ) -> None:
        self.box(x, y, 2 * radius, 2 * radius, colour, radius=radius, outline=outline, blur=blur)

    def oval(
        self, x: float, y: float, width: float, height: float, colour: Colour, angle: float = 0.0
    ) -> None:
        self.box(x, y, width, height, colour, radius=-1.0, angle=angle)

    def line(self, start: Point, end: Point, width: float, colour: Colour) -> None:
        dx, dy = end[0] - start[0], end[1] - start[1]
        length, angle = math.hypot(dx, dy) + width, math.atan2(dy, dx)
        x, y = start[0] + dx / 2, start[1] + dy / 2
        self.box(x, y, length, width, colour, radius=width, angle=angle)

    def sprite(
        self,
        name: str,
        x: float,
        y: float,
        height: float,
        *,
        angle: float = 0.0,
        stretch: float = 1.0,
        tint: Colour = WHITE,
    ) -> None:
        self._switch_to(self._sprites)
        region = self.regions[name]
        half_width = height * region.aspect * stretch / 2
        self._rows.append((x, y, half_width, height / 2, *region.corners, *tint, angle))

    def triangles(self, vertices: Vertices) -> None:
        self._switch_to(self._meshes)
        self._triangles.append(vertices)

    def veil(self, colour: Colour) -> None:
        """Tint the whole screen. As a mesh it costs a third of what a box would."""
        sides = (rail([(x, 0), (x, HEIGHT)], colour) for x in (0, WIDTH))
        self.triangles(between(*sides))

    def static(self, mesh: StaticMesh) -> None:
        if not (spans := self._spans(mesh)):
            return
        self.flush()
        program = self._programs[mesh.paint.program]
        self._send_view(program)
        if mesh.paint.program == "stamp":
            self._atlas.use()
        if mesh.paint.opaque:
            gl.glDisable(gl.GL_BLEND)  # saves a third of the cost of each pixel, in software
        mesh.draw(program, spans)
        if mesh.paint.opaque:
            gl.glEnable(gl.GL_BLEND)

    def apart(self, *meshes: StaticMesh) -> None:
        """Draw big boxes by themselves. Mesa's quick fill is only for where nothing else lies."""
        if seen := [mesh for mesh in meshes if self._spans(mesh)]:
            self.hand_over()
            for mesh in seen:
                self.static(mesh)
            self.hand_over()

    def shapes(self, rows: NDArray[np.float32]) -> None:
        """Many boxes at once, each a row as `shape.glsl` reads it."""
        self._draw(self._shapes, rows)

    def sprites(self, rows: NDArray[np.float32]) -> None:
        """Many sprites at once, each a row as `sprite.glsl` reads it."""
        self._draw(self._sprites, rows)

    def stir(self, seconds: float, brusher: Point = (0.0, -1e6)) -> None:
        """Set the clock by which stamps move, and the point that they lean away from."""
        self._programs["stamp"]["stir"] = *brusher, seconds

    def fill(self, colour: Colour) -> None:
        """Paint the whole screen, which costs less than any shape that covers it."""
        self.flush()
        gl.glClearColor(*colour)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)

    @contextlib.contextmanager
    def clipped(self, left: float, bottom: float, right: float, top: float) -> Iterator[None]:
        """Draw only inside a box, given in the units of the present view, which must be level."""
        self.flush()
        if not self._screen:
            gl.glGetIntegerv(gl.GL_VIEWPORT, viewport := (gl.GLint * 4)())
            self._screen = tuple(viewport)
        view, screen = self.view, self._screen
        offsets = left - view.x, bottom - view.y, right - view.x, top - view.y
        self._clip = tuple(
            max(-1.0, min(1.0, a / b)) for a, b in zip(offsets, view.reach * 2, strict=True)
        )
        x, y, far_x, far_y = (
            screen[side % 2] + round(screen[2 + side % 2] * (share + 1) / 2)
            for side, share in enumerate(self._clip)
        )
        gl.glScissor(x, y, max(0, far_x - x), max(0, far_y - y))
        try:
            yield
            self.flush()
        finally:
            self._clip = _UNCLIPPED
            gl.glScissor(*screen)

    def picture(
        self, texture: Texture2D, x: float, y: float, height: float, tint: Colour = WHITE
    ) -> None:
        self.flush()
        half_width = height * texture.width / texture.height / 2
        row = (x, y, half_width, height / 2, 0, 0, 1, 1, *tint, self.view.angle)
        self._send_view(self._sprites.program)
        texture.use()
        self._sprites.draw(np.array([row], np.float32))

    def text(
        self, text: str, x: float, y: float, size: float, colour: Colour, align: Align = "centre"
    ) -> None:
        """One line, with `y` at the middle of its capitals."""
        scale = self._pixels_high / self.view.height
        pixels = max(4, round(size * scale))
        texture, margin = self._lettered(text, pixels)
        unit = size / pixels
        x += {"left": 1, "centre": 0, "right": -1}[align] * (texture.width / 2 - margin) * unit
        self.picture(texture, x, y, texture.height * unit, colour)

    def texture(self, image: Image.Image) -> Texture2D:
        premultiplied = image if image.mode == "RGBa" else image.convert("RGBa")
        texture = self.ctx.texture(image.size, data=premultiplied.tobytes())
        add_mipmaps(texture, premultiplied)
        texture.filter = self.ctx.LINEAR_MIPMAP_NEAREST, self.ctx.LINEAR
        texture.wrap_x = texture.wrap_y = self.ctx.CLAMP_TO_EDGE
        return texture

    def flush(self) -> None:
        stream, self._pending = self._pending, None
        if stream is None:
            return
        rows = np.array(self._rows, np.float32) if self._rows else np.concatenate(self._triangles)
        self._rows, self._triangles = [], []
        self._draw(stream, rows)

    def hand_over(self) -> None:
        """Let a software renderer begin on what is drawn, while Python prepares the rest."""
        if self.is_software:
            self.flush()
            gl.glFlush()

    def _spans(self, mesh: StaticMesh) -> list[range]:
        if mesh.is_garnish and self.is_spare:
            return []
        view, (across, up) = self.view, self.view.reach
        left, bottom, right, top = self._clip
        return mesh.spans(
            view.x + across * left, view.y + up * bottom, view.x + across * right, view.y + up * top
        )

    def _draw(self, stream: Stream, rows: NDArray[np.float32]) -> None:
        if len(rows):
            self.flush()
            self._send_view(stream.program)
            if stream is self._sprites:
                self._atlas.use()
            stream.draw(rows)

    def _switch_to(self, stream: Stream) -> None:
        if self._pending is not stream:
            self.flush()
            self._pending = stream

    def _send_view(self, program: Program) -> None:
        view = self.view
        if self._views_sent.get(program) is not view:
            self._views_sent[program], scale = view, 2 / view.height
            turn = math.cos(view.angle) * scale, math.sin(view.angle) * scale
            program["view"] = struct.pack("4f", view.x, view.y, *turn)  # arcade's quick form

    def _lettered(self, text: str, pixels: int) -> tuple[Texture2D, int]:
        key = text, pixels
        if key not in self._texts:
            drawn = lettering.letter(text, pixels)
            texture = self.ctx.texture(drawn.mask.size, components=1, data=drawn.mask.tobytes())
            texture.swizzle = "RRRR"
            texture.wrap_x = texture.wrap_y = self.ctx.CLAMP_TO_EDGE
            self._texts[key] = texture, drawn.margin
            if len(self._texts) > _KEPT_TEXTS:
                self._texts.popitem(last=False)
        self._texts.move_to_end(key)
        return self._texts[key]
