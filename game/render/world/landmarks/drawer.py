"""Landmarks on the screen: built a coat at a time as the view comes near, and then kept.

Water is painted solid, over a landmark. So the landmark is painted again over the water, faintly,
which changes nothing where it is dry.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

from game.level.model import Level
from game.level.things import Landmark
from game.render.gfx import mesh
from game.render.gfx.cameras import CameraView
from game.render.gfx.canvas import Canvas
from game.render.gfx.gpu import BLENDED, OPAQUE, StaticMesh
from game.render.gfx.mesh import Vertices
from game.render.palettes import Palette
from game.render.world.frame import Frame
from game.render.world.landmarks.catalogue import picture_of, room_of
from game.render.world.landmarks.cutting import cut, halo
from game.render.world.landmarks.picture import HEIGHT, Motion, Picture

THROUGH_WATER = 0.5  # how much of a landmark shows there
_AHEAD = 30.0  # tiles round the view within which one is built
_ROUGHNESS = 0.012  # tiles by which a curve may be cut short


class _Piece(NamedTuple):
    """A part that moves, about its own pivot."""

    motion: Motion
    dry: StaticMesh
    wet: StaticMesh


class Landmarks:
    def __init__(self, canvas: Canvas, level: Level, palette: Palette) -> None:
        self._all = [_Standing(canvas, each, palette) for each in level.all(Landmark)]
        self._shown: list[_Standing] = []

    def draw_behind_water(self, frame: Frame) -> None:
        is_plain = frame.style.high_contrast
        self._shown = [] if is_plain else [it for it in self._all if it.gap(frame.view) < 0]
        for each in self._shown:
            each.draw_body(frame.canvas)

    def draw_over_water(self, frame: Frame, highest: float) -> None:
        """`highest` is the top of the water that is in view."""
        for each in self._shown:
            each.draw_sunken(frame.canvas, highest)
            each.draw_life(frame)

    def look_ahead(self, view: CameraView) -> None:
        for each in self._all:
            if not each.is_built and each.gap(view) < _AHEAD:
                each.build(1)
                return


class _Standing:
    def __init__(self, canvas: Canvas, spec: Landmark, palette: Palette) -> None:
        self._spec, self._room = spec, room_of(spec)
        self._unit, self._way = spec.height / HEIGHT, -1 if spec.flip else 1
        self._pieces: list[_Piece] = []
        self._work = self._building(canvas, picture_of(spec.look), palette)
        self.is_built = False

    def gap(self, view: CameraView) -> float:
        (left, bottom, right, top), (across, up) = self._room, view.reach
        aside, over = max(left - view.x, view.x - right), max(bottom - view.y, view.y - top)
        return max(aside - across, over - up)

    def build(self, steps: float) -> None:
        while steps > 0 and not self.is_built:
            steps -= 1
            next(self._work, None)

    def draw_body(self, canvas: Canvas) -> None:
        self.build(math.inf)  # so that no picture depends on timing
        with canvas.placed(self._spec.x, self._spec.y):
            canvas.static(self._filling)
            canvas.static(self._fringe)

    def draw_sunken(self, canvas: Canvas, highest: float) -> None:
        if highest > self._room[1]:
            top = math.inf if canvas.view.angle else highest
            with (
                canvas.clipped(-math.inf, -math.inf, math.inf, top),
                canvas.placed(self._spec.x, self._spec.y),
            ):
                for faint in self._faint:
                    canvas.static(faint)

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

    def _building(self, canvas: Canvas, picture: Picture, palette: Palette) -> Iterator[None]:
        ctx = canvas.ctx
        for part in picture.parts:
            fillings, fringes = [], []
            yield
            for coat in cut(part.coats, palette, _ROUGHNESS / self._unit):
                fillings.append(self._in_tiles(coat[0], part.motion))
                fringes.append(self._in_tiles(coat[1], part.motion))
                yield
            filling, fringe = mesh.join(fillings), mesh.join(fringes[::-1])
            lights = self._in_tiles(mesh.join(halo(it, palette) for it in part.glows), part.motion)
            if part is picture.parts[0]:
                self._filling = StaticMesh(ctx, filling, OPAQUE)
                self._fringe, self._lights = StaticMesh(ctx, fringe), StaticMesh(ctx, lights)
                yield
                self._faint = [StaticMesh(ctx, _faint(each)) for each in (filling, fringe)]
            else:
                body = mesh.join((filling, fringe))
                wholes = (mesh.join((each, lights)) for each in (body, _faint(body)))
                dry, wet = (StaticMesh(ctx, each, BLENDED, margin=math.inf) for each in wholes)
                self._pieces.append(_Piece(part.motion, dry, wet))
        self.is_built = True

    def _in_tiles(self, vertices: Vertices, motion: Motion) -> Vertices:
        """From its pivot, and the right way round."""
        vertices[:, :2] = (vertices[:, :2] - (motion.x, motion.y)) * self._unit
        vertices[:, (0, 2)] *= self._way
        return vertices


def _faint(vertices: Vertices) -> Vertices:
    faint = vertices.copy()
    faint[:, 7] *= THROUGH_WATER
    return faint
