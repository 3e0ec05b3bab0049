"""Landmarks on the screen: built a coat at a time as the view comes near, and then kept.

Water is painted solid, over a landmark. So the landmark is painted again over the water, faintly,
which changes nothing where it is dry.
"""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from game.level.model import Level
from game.level.things import Landmark
from game.render.colours import mix
from game.render.gfx import mesh
from game.render.gfx.cameras import CameraView
from game.render.gfx.canvas import Canvas
from game.render.gfx.gpu import BLENDED, OPAQUE, Shading, SortedTriangles, StaticMesh
from game.render.gfx.mesh import Vertices
from game.render.palettes import Palette
from game.render.work import Work
from game.render.world.frame import Frame
from game.render.world.land.ground import Ground
from game.render.world.land.hollows import cave_colour
from game.render.world.land.masks import Window
from game.render.world.landmarks.catalogue import in_the_earth, picture_in, room_of
from game.render.world.landmarks.cutting import cut, fading_foot, halo
from game.render.world.landmarks.picture import HEIGHT, Motion, Picture

THROUGH_WATER = 0.72  # how much of a landmark shows there
_AHEAD = 30.0  # tiles round the view within which one is built
_BAND = 2.0  # tiles; it is culled in rows this high


class _Piece(NamedTuple):
    """A part that moves, about its own pivot."""

    motion: Motion
    dry: StaticMesh
    wet: StaticMesh


class Landmarks:
    def __init__(
        self, canvas: Canvas, level: Level, palette: Palette, ground: Ground | None
    ) -> None:
        self._all = [
            _Standing(canvas, level, each, palette, ground) for each in level.all(Landmark)
        ]
        self._shown: list[_Standing] = []
        self._buried: list[_Standing] = []

    def draw_behind_water(self, frame: Frame, lowest: float) -> None:
        """Under `lowest`, water or land will cover all that is in view."""
        is_plain = frame.style.high_contrast
        seen = [] if is_plain else [it for it in self._all if it.gap(frame.view) < 0]
        self._shown = [it for it in seen if not it.is_buried]
        self._buried = [it for it in seen if it.is_buried]
        for each in self._shown:
            each.draw_body(frame.canvas, lowest)

    def draw_over_water(self, frame: Frame, highest: float) -> None:
        """`highest` is the top of the water that is in view."""
        for each in self._shown:
            each.draw_sunken(frame.canvas, highest)
            each.draw_life(frame)

    def draw_over_land(self, frame: Frame) -> None:
        for each in self._buried:
            each.draw_body(frame.canvas, -math.inf)
            each.draw_life(frame)

    def look_ahead(self, view: CameraView) -> None:
        for each in self._all:
            if not each.is_built and each.gap(view) < _AHEAD:
                each.build(1)
                return

    def build_step(self) -> bool:
        """However far off. False once all are built."""
        unbuilt = next((each for each in self._all if not each.is_built), None)
        if unbuilt:
            unbuilt.build(1)
        return bool(unbuilt)


class _Standing:
    def __init__(
        self, canvas: Canvas, level: Level, spec: Landmark, palette: Palette, ground: Ground | None
    ) -> None:
        self._spec, self._room, self._ground = spec, room_of(spec), ground
        self._unit, self._way = spec.height / HEIGHT, -1 if spec.flip else 1
        self._pieces: list[_Piece] = []
        self._work = self._building(canvas, picture_in(level, spec), palette)
        self.is_built, self.is_buried = False, spec.buried

    def gap(self, view: CameraView) -> float:
        (left, bottom, right, top), (across, up) = self._room, view.reach
        aside, over = max(left - view.x, view.x - right), max(bottom - view.y, view.y - top)
        return max(aside - across, over - up)

    def build(self, steps: float) -> None:
        while steps > 0 and not self.is_built:
            steps -= 1
            next(self._work, None)

    def draw_body(self, canvas: Canvas, lowest: float) -> None:
        self.build(math.inf)  # so that no picture depends on timing
        self._draw_between(canvas, self._body, lowest, math.inf)

    def draw_sunken(self, canvas: Canvas, highest: float) -> None:
        self._draw_between(canvas, self._faint, -math.inf, highest)

    def draw_life(self, frame: Frame) -> None:
        """Lights, and the parts that move. Each of those is wet or dry as a whole."""
        canvas, spec, unit = frame.canvas, self._spec, self._unit
        for motion, dry, wet in self._pieces:
            rise, angle, scale = motion.at(frame.idle_time)
            x, y = spec.x + motion.x * unit * self._way, spec.y + motion.y * unit
            with canvas.placed(x, y + rise * unit, angle * self._way, scale):
                canvas.static(wet if frame.is_wet(x, y) else dry)
        with canvas.placed(spec.x, spec.y):
            canvas.static(self._lights)

    def _draw_between(
        self, canvas: Canvas, meshes: list[StaticMesh], low: float, high: float
    ) -> None:
        if low < self._room[3] and high > self._room[1]:
            with (
                canvas.clipped(-math.inf, low, math.inf, high),
                canvas.placed(self._spec.x, self._spec.y),
            ):
                for each in meshes:
                    canvas.static(each)

    def _building(self, canvas: Canvas, picture: Picture, palette: Palette) -> Iterator[None]:
        ctx, palette = canvas.ctx, (yield from self._in_its_place(palette))
        for part in picture.parts:
            fillings, fringes = [], []
            yield
            for coat in cut(part.coats, palette):
                fillings.append(self._in_tiles(coat[0], part.motion))
                fringes.append(self._in_tiles(coat[1], part.motion))
                yield
            filling, fringe = mesh.join(fillings), mesh.join(fringes[::-1])
            lights = self._in_tiles(mesh.join(halo(it, palette) for it in part.glows), part.motion)
            if part is picture.parts[0]:
                foot = self._in_tiles(fading_foot(picture, palette), part.motion)
                self._body = [
                    _in_rows(canvas, filling, OPAQUE),
                    _in_rows(canvas, fringe).as_detail(),
                    StaticMesh(ctx, foot),
                ]
                self._lights = StaticMesh(ctx, lights)
                yield
                # Edges are faint under water, and half of the triangles are their fringes.
                filling = mesh.join((filling, foot))
                faint = (filling,) if canvas.is_software else (filling, fringe)
                self._faint = [_in_rows(canvas, _faint(each)) for each in faint]
            else:
                body = mesh.join((filling, fringe))
                wholes = (mesh.join((each, lights)) for each in (body, _faint(body)))
                dry, wet = (StaticMesh(ctx, each, BLENDED, margin=math.inf) for each in wholes)
                self._pieces.append(_Piece(part.motion, dry, wet))
        self.is_built = True

    def _in_its_place(self, palette: Palette) -> Work[Palette]:
        """Before the back of a cave its haze is that colour, or it would seem to be solid."""
        if self.is_buried:
            return in_the_earth(palette)
        if not self._ground:
            return palette
        x, y, half = round(self._spec.x), round(self._spec.y), round(self._spec.height / 2)
        share = yield from self._ground.chunks.cave_share(
            Window(x - half, y, x + half, y + 2 * half)
        )
        middle, near = (
            mix(it, cave_colour(palette), share) for it in (palette.middle, palette.near)
        )
        return replace(palette, middle=middle, near=near)

    def _in_tiles(self, vertices: Vertices, motion: Motion) -> Vertices:
        """From its pivot, and the right way round."""
        vertices[:, :2] = (vertices[:, :2] - (motion.x, motion.y)) * self._unit
        vertices[:, (0, 2)] *= self._way
        return vertices


def _in_rows(canvas: Canvas, vertices: Vertices, shading: Shading = BLENDED) -> StaticMesh:
    held = StaticMesh(canvas.ctx, mesh.NO_VERTICES, shading)
    held.hold([SortedTriangles(vertices, band=_BAND)])
    return held


def _faint(vertices: Vertices) -> Vertices:
    faint = vertices.copy()
    faint[:, 7] *= THROUGH_WATER
    return faint
