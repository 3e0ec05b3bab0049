"""What everything draws on. Calls of one kind in a row are batched into one draw."""

import contextlib
import math
import struct
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Literal

import numpy as np
from arcade import ArcadeContext
from arcade.gl import Program, Texture2D
from numpy.typing import NDArray
from PIL import Image
from pyglet import gl

from game.render.colours import WHITE, Colour
from game.render.gfx import gpu, lettering
from game.render.gfx.atlas import Atlas
from game.render.gfx.cameras import HEIGHT, UI_VIEW, WIDTH, Cameras, CameraView
from game.render.gfx.gpu import StaticMesh, Stream, add_mipmaps, is_software, load_program
from game.render.gfx.mesh import Floats, Point, Vertices, between, rail
from game.render.gfx.occlusion import Box
from game.render.gfx.printer import Print, Printer
from game.render.gfx.sparing import ScreenCopy
from game.render.gfx.texture_cache import TextureCache

_SMALL_SCREEN = 900  # pixels high; up to this, sprites at half size are as sharp
_UNCLIPPED: tuple[float, ...] = -1, -1, 1, 1  # left, bottom, right and top, in half screens
_UNPLACED = struct.pack("4f", 0, 0, 1, 0)  # as `camera.glsl` reads it; bytes are quickest to send
_STATIC_PROGRAMS = "blot", "boxes", "stamp"

Align = Literal["left", "centre", "right"]


class Canvas:
    def __init__(self, ctx: ArcadeContext, sprites: Path) -> None:
        self.ctx = ctx
        self.cameras = Cameras()
        self.is_software = is_software(ctx.info.RENDERER)
        self.view = UI_VIEW  # what the camera shows, in the units of what is being drawn
        self.omits_garnish = False
        self.detail = 1.0  # from 0 to 1: how strongly the meshes marked as such are drawn
        self._stamp_fade = 0.0  # as the shader has it
        self.size = WIDTH, HEIGHT  # of the picture, in pixels
        self.painted = TextureCache(ctx)
        self._meshes = Stream(ctx, gpu.BLENDED)
        self._ribbons = Stream(ctx, gpu.RIBBON)
        self._shapes = Stream(ctx, gpu.SHAPE, of_quads=True)
        self._sprites = Stream(ctx, gpu.SPRITE, of_quads=True)
        self._streams: dict[str, Stream] = {}
        self._printer = Printer(ctx)
        self._programs = {name: load_program(ctx, name) for name in _STATIC_PROGRAMS}
        self._programs |= {"mesh": self._meshes.program, "ribbon": self._ribbons.program}
        self._packing, self._reduction = Atlas(sprites), 2
        self.regions = self._packing.regions
        self._atlas = self.texture(self._packing.sheet(self._reduction))
        self._view_wanted = UI_VIEW
        self._view_in_use: CameraView | None = None
        self._placement = _UNPLACED
        self._placements_sent: dict[Program, bytes] = {}
        self._screen: tuple[int, ...] | None = None  # the viewport, asked for once a frame
        self._clip = _UNCLIPPED
        self._scissor: tuple[int, ...] | None = None  # the clip in pixels
        self._pending: Stream | None = None
        self._rows: list[tuple[float, ...]] = []
        self._triangles: list[Vertices] = []
        self._copy = ScreenCopy(ctx)

    def begin(self) -> None:
        """Start a picture in the active framebuffer. It must all be painted but for the bars."""
        target, window = self.ctx.active_framebuffer, self.ctx.window
        width, height = window.size if target.is_default else target.size
        self.cameras.letterbox(width, height)
        box = self.cameras.ui.viewport
        if box.size != (width, height):
            target.clear(color=(0, 0, 0), viewport=(0, 0, width, height))
        target.viewport = box.lbwh_int  # `fill` and `clipped` may come before any camera is used
        ratio = window.get_pixel_ratio() if target.is_default else 1
        self.size = _, pixels_high = round(box.width * ratio), round(box.height * ratio)
        self.painted.begin_frame()
        if pixels_high > _SMALL_SCREEN and self._reduction > 1:
            self._reduction, self._atlas = 1, self.texture(self._packing.sheet(1))
        for stream in (self._meshes, self._shapes):
            stream.program["pixels_high"] = pixels_high
        self._screen = self._view_in_use = None
        self.detail = 1.0
        self.ctx.enable_only(self.ctx.BLEND)
        self.ctx.blend_func = self.ctx.ONE, self.ctx.ONE_MINUS_SRC_ALPHA
        self.use_camera(UI_VIEW)

    @property
    def pixel(self) -> float:
        """The size of one, in the units of the present view."""
        return self.view.height / self.size[1]

    def use_camera(self, view: CameraView) -> None:
        """Draw through the UI's camera for `UI_VIEW`, and through the world's for any other."""
        if view != self._view_wanted:
            self.flush()
        self.view = self._view_wanted = view

    @contextlib.contextmanager
    def placed(self, x: float, y: float, angle: float = 0.0, scale: float = 1.0) -> Iterator[None]:
        """Draw in the units of something at a place, turned and enlarged. These do not nest."""
        self.flush()
        view, self.view = self.view, self.view.seen_from(x, y, angle, scale)
        self._placement = struct.pack("4f", x, y, math.cos(angle) * scale, math.sin(angle) * scale)
        try:
            yield
            self.flush()
        finally:
            self.view, self._placement = view, _UNPLACED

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

    def ribbons(self, vertices: Vertices) -> None:
        """As `Ribbon.laid` makes them, for an outline that moves."""
        self._switch_to(self._ribbons)
        self._triangles.append(vertices)

    def veil(self, colour: Colour) -> None:
        """Tint the whole screen. As a mesh it costs a third of what a box would."""
        sides = (rail([(x, 0), (x, HEIGHT)], colour) for x in (0, WIDTH))
        self.triangles(between(*sides))

    def static(self, mesh: StaticMesh) -> None:
        if not (spans := self._spans(mesh)):
            return
        self.flush()
        program = self._programs[mesh.shading.program]
        self._prepare(program)
        if mesh.shading.program == "stamp":
            self._atlas.use()
            if (fade := (1 - self.detail) * mesh.is_detail) != self._stamp_fade:
                program["fade"] = self._stamp_fade = fade
        if mesh.shading.opaque:
            gl.glDisable(gl.GL_BLEND)  # saves a third of the cost of each pixel, in software
        mesh.draw(program, spans)
        if mesh.shading.opaque:
            gl.glEnable(gl.GL_BLEND)

    def static_alone(self, *meshes: StaticMesh) -> None:
        """Draw big boxes by themselves. Mesa's quick fill is only for where nothing else lies."""
        if seen := [mesh for mesh in meshes if self._spans(mesh)]:
            self.submit()
            for mesh in seen:
                self.static(mesh)
            self.submit()

    def shapes(self, rows: NDArray[np.float32]) -> None:
        """Many boxes at once, each a row as `shape.glsl` reads it."""
        self._draw(self._shapes, rows)

    def sprites(self, rows: NDArray[np.float32]) -> None:
        """Many sprites at once, each a row as `sprite.glsl` reads it."""
        self._draw(self._sprites, rows)

    def opaque(self, vertices: Vertices) -> None:
        """As `triangles`, but cheaper for a large area that hides what is behind it."""
        self.flush()
        gl.glDisable(gl.GL_BLEND)
        self._draw(self._meshes, vertices)
        gl.glEnable(gl.GL_BLEND)

    def stream(self, shading: gpu.Shading) -> Stream:
        """For a shader that few levels need. It is compiled when it is first asked for."""
        if shading.program not in self._streams:
            self._streams[shading.program] = stream = Stream(self.ctx, shading)
            self._programs[shading.program] = stream.program  # for static meshes too
        return self._streams[shading.program]

    def streamed(self, stream: Stream, vertices: Vertices) -> None:
        self._draw(stream, vertices)

    def animate_stamps(self, seconds: float, brushers: Sequence[Point] = ()) -> None:
        """Set the clock by which stamps move, and up to four points that they lean away from."""
        program = self._programs["stamp"]
        xs, ys = zip(*(*brushers, *[(0.0, -1e6)] * 4)[:4], strict=True)
        program["time"], program["brusher_xs"], program["brusher_ys"] = seconds, xs, ys

    def fill(self, colour: Colour) -> None:
        """Paint the whole screen, which costs less than any shape that covers it."""
        self.flush()
        gl.glClearColor(*colour)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)

    @contextlib.contextmanager
    def clipped(self, left: float, bottom: float, right: float, top: float) -> Iterator[None]:
        """Draw only inside a box, given in the units of the present view.

        A turned view is not clipped at all, since the box would not be upright on the screen.
        """
        view = self.view
        offsets = left - view.x, bottom - view.y, right - view.x, top - view.y
        shares = (a / b for a, b in zip(offsets, view.reach * 2, strict=True))
        with self._clipped_to(_UNCLIPPED if view.angle else shares):
            yield

    def clipped_to_pixels(self, box: Box) -> contextlib.AbstractContextManager[None]:
        return self._clipped_to(2 * a / b - 1 for a, b in zip(box, self.size * 2, strict=True))

    @contextlib.contextmanager
    def sparing(self, triangles: Floats) -> Iterator[None]:
        """Draw anywhere but in some triangles, given by triangle, corner and axis."""
        if len(triangles):
            self.flush()
        is_copied = len(triangles) and self._copy.take(triangles, self.view, self._viewport())
        yield
        if is_copied:
            self.flush()
            self._prepare(self._copy.program)
            self._copy.put_back(triangles)

    def picture(
        self, texture: Texture2D, x: float, y: float, height: float, tint: Colour = WHITE
    ) -> None:
        self.flush()
        half_width = height * texture.width / texture.height / 2
        row = (x, y, half_width, height / 2, 0, 0, 1, 1, *tint, self.view.angle)
        self._prepare(self._sprites.program)
        texture.use()
        self._sprites.draw(np.array([row], np.float32))

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        colour: Colour,
        align: Align = "centre",
        *,
        is_fleeting: bool = False,
    ) -> None:
        """One line, with `y` at the middle of its capitals. A fleeting one will not come again."""
        pixel = self.pixel
        pixels = max(1.0, size / pixel)
        texture = self.painted.get(lettering.letter, text, pixels, is_fleeting=is_fleeting)
        width = lettering.text_width(text, pixels)
        start = x / pixel - {"left": 0, "centre": width / 2, "right": width}[align]
        left = round(start) - lettering.margin_at(pixels)  # on a whole pixel, so that it is sharp
        x, y = (left + texture.width / 2) * pixel, round(y / pixel) * pixel
        self.picture(texture, x, y, texture.height * pixel, colour)

    def prints(self, prints: list[Print]) -> None:
        """By themselves, as `static_alone` draws its boxes."""
        if prints:
            self.submit()
            self._printer.draw(prints, self.size)
            self.submit()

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

    def submit(self) -> None:
        """Let a software renderer begin on what is drawn, while Python prepares the rest."""
        if self.is_software:
            self.flush()
            gl.glFlush()

    @contextlib.contextmanager
    def _clipped_to(self, sides: Iterable[float]) -> Iterator[None]:
        """Left, bottom, right and top, in half screens from the middle."""
        self.flush()
        screen = self._viewport()
        self._clip = tuple(max(-1.0, min(1.0, side)) for side in sides)
        x, y, far_x, far_y = (
            screen[side % 2] + round(screen[2 + side % 2] * (share + 1) / 2)
            for side, share in enumerate(self._clip)
        )
        self._scissor = x, y, max(0, far_x - x), max(0, far_y - y)
        gl.glScissor(*self._scissor)
        try:
            yield
            self.flush()
        finally:
            self._clip, self._scissor = _UNCLIPPED, None
            gl.glScissor(*screen)

    def _viewport(self) -> tuple[int, ...]:
        if not self._screen:
            gl.glGetIntegerv(gl.GL_VIEWPORT, viewport := (gl.GLint * 4)())
            self._screen = tuple(viewport)
        return self._screen

    def _spans(self, mesh: StaticMesh) -> list[range]:
        if (mesh.is_garnish and self.omits_garnish) or (mesh.is_detail and not self.detail):
            return []
        view, (across, up) = self.view, self.view.reach
        left, bottom, right, top = _UNCLIPPED if view.angle else self._clip
        x, y = view.x, view.y
        return mesh.spans(x + across * left, y + up * bottom, x + across * right, y + up * top)

    def _draw(self, stream: Stream, rows: NDArray[np.float32]) -> None:
        if len(rows):
            self.flush()
            self._prepare(stream.program)
            if stream is self._sprites:
                self._atlas.use()
            stream.draw(rows)

    def _switch_to(self, stream: Stream) -> None:
        if self._pending is not stream:
            self.flush()
            self._pending = stream

    def _prepare(self, program: Program) -> None:
        """Left until something is drawn, since using a camera costs as much as a few draws."""
        if self._view_in_use != self._view_wanted:
            self._view_in_use = self._view_wanted
            self.cameras.showing(self._view_wanted).use()
            if self._scissor:  # the camera has reset it
                gl.glScissor(*self._scissor)
        if self._placements_sent.get(program) != self._placement:
            program["placement"] = self._placements_sent[program] = self._placement
